from itertools import count

import pytest

from mazeblocks.core.kind import level_from_table
from mazeblocks.core.level import rules_of
from mazeblocks.core.puzzle import Puzzle, Turn
from mazeblocks.core.search import best_answer, breadth_first
from mazeblocks.core.solution import Budget, OutOfBudget, ShareSpent, Solution
from tests.support.random_mazes import wins


class Counting(Puzzle):
    """No maze at all: add one or double, from 1 up to a target, without landing on a trap."""

    first_state = 1

    def __init__(self, target, traps=()):
        self.target, self.traps = target, traps

    def legal_moves(self, state):
        return ["add", "double"]

    def play(self, state, move):
        return Turn(move, state + 1 if move == "add" else state * 2, ())

    def status(self, state):
        if state == self.target:
            return "won"
        return "lost" if state > self.target or state in self.traps else "playing"

    def board(self, state):
        return [[str(state)]]

    def details(self, state):
        return {}

    def draw(self, state):
        return str(state)

    def search(self, state, budget):
        return breadth_first(self, state, budget)


def searched(puzzle, work=None, on_progress=None):
    return best_answer(breadth_first(puzzle, puzzle.first_state, Budget(work)), on_progress)


@pytest.mark.parametrize("target", [1, 2, 7, 64, 100, 255])
def test_finds_the_fewest_moves_in_any_kind_of_puzzle(target):
    answer = searched(Counting(target))
    doublings, additions = target.bit_length() - 1, target.bit_count() - 1
    assert answer.par == doublings + additions
    assert wins(Counting(target), answer.moves)


def test_does_not_play_on_from_a_lost_state():
    assert searched(Counting(8, traps={4})).moves[1:] == ["add", "double", "add", "add"]


def test_running_out_of_states_proves_there_is_no_solution():
    assert searched(Counting(8, traps={2})) == Solution.impossible()


def test_solves_the_classic_maze():
    maze = rules_of(level_from_table({"rooms": "NE EW ES\nNEW NESW SW\nNW NS NES"}))
    assert searched(maze).par == 2


def test_a_short_budget_leaves_a_true_lower_bound():
    seen = []
    answer = searched(Counting(255), work=60, on_progress=seen.append)
    assert answer.status == "unknown"
    assert 1 < answer.lower_bound < 14
    assert [step.lower_bound for step in seen] == list(range(1, answer.lower_bound + 1))


def test_an_answer_is_optimal_only_where_its_bounds_meet():
    assert Solution.bounded(["a", "b"], 2).par == 2
    assert Solution.bounded(["a", "b"], 1).status == "found"
    assert Solution.bounded(["a", "b"], 1).par is None
    assert not Solution.bounded(None, 5).proved


def test_a_budget_allows_exactly_its_work():
    budget = Budget(10)
    budget.spend(10)
    with pytest.raises(OutOfBudget):
        budget.spend()


def test_stop_ends_a_search_with_no_limit_on_work():
    polls, puzzle = count(), Counting(10**9 + 1)
    answer = best_answer(puzzle.search(1, Budget(stop=lambda: next(polls) == 3)))
    assert answer.status == "unknown"
    assert next(polls) == 4


def test_a_share_spends_from_its_budget_and_runs_out_alone():
    budget = Budget(10)
    with pytest.raises(ShareSpent):
        budget.share(3).spend(4)
    assert (budget.spent, budget.is_spent) == (4, False)
    with pytest.raises(OutOfBudget):
        budget.share(100).spend(7)
