from itertools import pairwise

import pytest

from mazeblocks import load_level
from mazeblocks.core.dice import Dice
from mazeblocks.core.level import revised, rules_of
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.measures import forces_setback, gap, gap_between, light_matters
from mazeblocks.store.files import parse_level
from tests.support.lamplight import (
    counted_by_brute_force,
    gap_by_trying_every_route,
    random_level,
    shortest_solutions,
)

SCAFFOLD = parse_level('powered = true\nrooms = "ES NE EW\\nES NE NS\\nEW NE SW"')


def test_scaffold_has_one_long_solution_and_six_short_ones_without_power():
    maze, plain = rules_of(SCAFFOLD), rules_of(revised(SCAFFOLD, powered=False))
    ways, plain_ways = shortest_solutions(maze, Budget()), shortest_solutions(plain, Budget())
    assert (ways.par, ways.count, plain_ways.par, plain_ways.count) == (11, 1, 3, 6)
    assert forces_setback(maze, ways)
    assert light_matters(maze, 11, Budget())
    assert light_matters(maze, 11, Budget(1)) is None
    assert light_matters(plain, 3, Budget()) is False
    assert shortest_solutions(maze, Budget(), most=10).par is None


def test_the_gap_is_that_of_the_best_route():
    dice, gaps = Dice(1), set()
    for _ in range(300):
        level = random_level(dice, 1 + dice.below(4), 2 + dice.below(3), shapes=range(16))
        ends = level.rooms, level.start, level.goal
        gaps.add(found := gap_between(*ends))
        assert found == gap_by_trying_every_route(*ends)
    assert gaps >= {0, 1, 2, 3, 4}


def test_the_gap_is_to_the_next_stop_and_ignores_gates():
    maze = rules_of(
        parse_level('rooms = "E EW EW W . ."\nstops = ["2,0"]\nkeys = ["4,0:A"]\ngates = ["1,0:A"]')
    )
    assert gap(maze, maze.first_state) == 0
    plain = rules_of(load_level("classic"))
    assert gap(plain, plain.first_state) == gap_by_trying_every_route(
        plain.first_state, plain.start, plain.goal
    )


@pytest.mark.parametrize("mix", [{}, {"stops": 1}, {"keys": 1}, {"movement": "shift", "stops": 1}], ids=str)
def test_setback_and_the_light_are_as_defined(mix):
    dice, verdicts = Dice(3), set()
    for _ in range(20):
        level = random_level(dice, 3, 2, corners=True, **mix)
        maze = rules_of(level)
        ways = shortest_solutions(maze, Budget())
        if ways.par is None:
            assert not forces_setback(maze, ways)
            continue
        expected = all(sets_back(maze, solution) for solution in ways)
        assert forces_setback(maze, ways) == expected
        verdicts.add(expected)
        plain_par = counted_by_brute_force(rules_of(revised(level, powered=False)), 5000)[0]
        assert light_matters(maze, ways.par, Budget()) == (plain_par <= ways.par - 2)
    assert verdicts == {True, False}


def sets_back(maze, solution):
    states = [maze.after_moves(maze.first_state, solution[:count]) for count in range(len(solution) + 1)]
    gaps = [
        (state.passed, gap_by_trying_every_route(state.layout.pieces, state.orb, maze.target(state)))
        for state in states
    ]
    return any(before[0] == after[0] and before[1] < after[1] for before, after in pairwise(gaps))
