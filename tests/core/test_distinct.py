"""Really different solutions, against a brute force that makes every exchange in every list."""

import json
import random
from contextlib import suppress
from itertools import permutations
from math import factorial

import pytest

from mazeblocks import IllegalMove, inspect
from mazeblocks.core import inspection
from mazeblocks.core.distinct import different_solutions, same_solution
from mazeblocks.core.level import rules_of
from mazeblocks.core.puzzle import Turn
from mazeblocks.core.solution import Budget, OutOfBudget, ShortestSolutions
from mazeblocks.store.files import parse_level
from tests.core.test_inspection import KINDS, seeded
from tests.support.folders import FIXTURES


def spelt(puzzle, moves):
    """In the standard spelling, or None if one is illegal."""
    state, words = puzzle.first_state, []
    with suppress(IllegalMove):
        for move in moves:
            turn = puzzle.play(state, move)
            state, words = turn.state, [*words, turn.move]
        return tuple(words)


def every_order(puzzle, moves):
    found, waiting = {tuple(moves)}, [tuple(moves)]
    while waiting:
        one = waiting.pop()
        for at in range(len(one) - 1):
            other = (*one[:at], one[at + 1], one[at], *one[at + 2 :])
            with suppress(IllegalMove):
                ends = {puzzle.after_moves(puzzle.first_state, line[: at + 2]) for line in (one, other)}
                if len(ends) == 1 and other not in found and spelt(puzzle, other) == other:
                    found.add(other)
                    waiting.append(other)
    return frozenset(found)


def groups_of(puzzle, lists):
    groups = []
    for moves in lists:
        if not any(tuple(moves) in group for group in groups):
            groups.append(every_order(puzzle, moves))
    return groups


def check_count(level):
    """Whether the level had orders to join."""
    puzzle = rules_of(level)
    solutions = puzzle.shortest_solutions(puzzle.first_state, Budget())
    groups = groups_of(puzzle, solutions)
    total, examples = different_solutions(solutions, Budget(), 10_000)
    assert total == len(groups) == len(examples)
    assert {every_order(puzzle, moves) for moves in examples} == set(groups)
    return total < solutions.count


@pytest.mark.parametrize("kind", KINDS)
def test_the_count_agrees_with_brute_force(kind):
    for level in seeded(kind, 25):
        check_count(level)


@pytest.mark.parametrize("kind", ["swap", "shift", "cloud", "lamplight"])
def test_the_count_agrees_with_brute_force_on_deeper_levels(kind):
    cases = json.loads((FIXTURES / f"{kind}-cases.json").read_text())
    deeper = [case for case in cases if case.get("par") in (3, 4, 5)]
    joined = [check_count(parse_level(case["level"])) for case in deeper[:: 1 + len(deeper) // 12]]
    assert len(joined) >= 3
    assert any(joined) or kind == "cloud"  # whose turns seldom go in either order


@pytest.mark.parametrize("kind", KINDS)
def test_any_two_lists_are_compared_as_by_brute_force(kind):
    dice, answers = random.Random(1), set()
    for level in seeded(kind, 8):
        puzzle, moves = rules_of(level), []
        while len(moves) < 5 and (legal := puzzle.legal_moves(puzzle.after_moves(puzzle.first_state, moves))):
            moves.append(dice.choice(legal))
        orders = every_order(puzzle, moves)
        for other in set(permutations(moves)):
            answers.add(answer := same_solution(puzzle, moves, other))
            assert answer == (spelt(puzzle, other) in orders)
    assert answers == {True, False}


class Table:
    """Rules in which chance says which moves go in either order, and where."""

    first_state = 0

    def __init__(self, seed):
        dice = random.Random(seed)
        self.after = {(state, move): dice.randrange(3) for state in range(3) for move in "abcd"}

    def play(self, state, move):
        return Turn(move, self.after[state, move], ())

    def after_moves(self, state, moves):
        for move in moves:
            state = self.after[state, move]
        return state


def test_an_order_that_is_only_reached_by_a_detour_is_the_same_solution():
    for seed in range(40):
        puzzle, moves = Table(seed), "abcda"
        orders = every_order(puzzle, moves)
        assert {other for other in permutations(moves) if same_solution(puzzle, moves, other)} == orders


def test_a_move_may_be_spelt_from_either_end_and_an_illegal_one_matches_nothing():
    puzzle = rules_of(parse_level('rooms = ["W E N", "S NE NS"]'))
    assert same_solution(puzzle, ["0,0:E", "2,0:S"], ["2,1:N", "1,0:W"])
    assert not same_solution(puzzle, ["0,0:E", "2,0:S"], ["0,0:E", "9,9:S"])
    assert not same_solution(puzzle, ["0,0:E"], ["0,0:E", "2,0:S", "2,0:S"])


def test_millions_of_orders_are_counted_without_listing_them():
    moves = range(11)
    steps = {
        done: {str(move): done | 1 << move for move in moves if not done >> move & 1} for done in range(2**11)
    }
    solutions = ShortestSolutions(0, len(moves), steps)
    assert solutions.count == factorial(11)
    assert different_solutions(solutions, Budget(20_000)).total == 1
    with pytest.raises(OutOfBudget):
        different_solutions(solutions, Budget(100))


def test_inspect_gives_the_count_last_in_its_json_even_when_it_has_to_wait(monkeypatch):
    level = max(seeded("swap", 25), key=lambda one: inspect(one).ways - inspect(one).solutions)
    known = inspect(level)
    assert list(known.as_json())[-1] == "solutions"
    assert 0 < known.solutions == len(known.way_of_each_solution) < known.ways
    monkeypatch.setattr(inspection, "_WORK_TO_COUNT_AT_ONCE", 0)
    assert inspect(level) == known
