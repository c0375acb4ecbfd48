import json

import pytest

from mazeblocks import load_level
from mazeblocks.core.inspection import Measures, measure
from mazeblocks.core.level import rules_of
from mazeblocks.core.solution import Budget
from mazeblocks.store.files import parse_level
from tests.support.folders import FIXTURES
from tests.support.lamplight import counted_by_brute_force, shortest_solutions


@pytest.mark.parametrize("kind", ["swap", "shift", "cloud", "lamplight"])
def test_every_kind_is_counted_as_by_brute_force(kind):
    cases = json.loads((FIXTURES / f"{kind}-cases.json").read_text())
    short = [case for case in cases if case.get("par") in (2, 3)]
    counted = 0
    for case in short[:: 1 + len(short) // 8]:
        puzzle = rules_of(parse_level(case["level"]))
        if (truth := counted_by_brute_force(puzzle, 1200)) is None:
            continue
        counted += 1
        par, count, endings = truth
        assert measure(puzzle, Budget()) == (par, count, len(endings))
        listed = [tuple(solution) for solution in shortest_solutions(puzzle, Budget())]
        assert len(set(listed)) == len(listed) == count
        assert {puzzle.after_moves(puzzle.first_state, solution) for solution in listed} == endings
    assert counted >= 3


def test_a_won_level_has_one_solution_and_a_hopeless_one_has_none():
    won, hopeless = (rules_of(parse_level(f'rooms = "{rooms}"')) for rooms in ("E W", "N S"))
    assert (measure(won, Budget()), list(shortest_solutions(won, Budget()))) == ((0, 1, 1), [[]])
    assert (measure(hopeless, Budget()), list(shortest_solutions(hopeless, Budget()))) == ((None, 0, 0), [])


def test_what_the_budget_does_not_settle_is_none():
    hall = rules_of(load_level("great-hall"))
    assert shortest_solutions(hall, Budget(10)) is None
    assert measure(hall, Budget(10)) == Measures(None, None, None)
    for_par = Budget()
    par = hall.fewest_moves(hall.first_state, for_par)
    assert measure(hall, Budget(for_par.spent + 10)) == Measures(par, None, None)
