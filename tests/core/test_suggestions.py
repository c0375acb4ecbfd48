"""Suggest's aims, against every single edit measured by brute force."""

from contextlib import suppress
from functools import cache

import pytest

from mazeblocks import LevelError, inspect, load_level, solve
from mazeblocks.core.inspection import judge_solution
from mazeblocks.core.kind import level_from_table
from mazeblocks.core.level import fingerprint, revised, rules_of, tweaks_of
from mazeblocks.core.solution import Budget
from mazeblocks.core.suggestions import Aim, suggestions
from tests.core.test_inspection import KINDS, brute_force, seeded


def suggested(level, *aim, **more):
    *_, last = suggestions(level, Budget(), Aim(*aim, **more))
    assert last.complete
    return last


def wins(level, moves):
    return not judge_solution(rules_of(level), moves, None).broken


@cache
def case(kind):
    """A level with an intended solution, and each of its edits with that one's par."""
    level = next(level for level in seeded(kind, 40) if brute_force(level)[0] == 2)
    level, edited = revised(level, solution=solve(level).moves), []
    for tweak in tweaks_of(level):
        with suppress(LevelError):
            edited.append(revised(level, **tweak.changes))
    assert fingerprint(level) not in map(fingerprint, edited)
    return level, [(one, brute_force(one)[0]) for one in edited]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("aim", [("harder",), ("easier",), ("fewer",), ("par", 3)])
def test_every_card_is_true_and_those_that_break_least_come_first(kind, aim):
    level, _edits = case(kind)
    best, before = suggested(level, *aim).best, inspect(level)
    for one in best:
        after = inspect(one.level)
        assert (one.level.par, one.depth.ways) == brute_force(one.level)[:2]
        assert one.depth == (after.par, after.solutions, after.ways, bool(after.setback))
        assert (one.intended == "broken") == (not wins(one.level, level.solution))
        assert (one.intended == "shortcut") == (wins(one.level, level.solution) and after.par < 2)
        assert one.idle_settled
        assert set(map(str, one.idle)) == set(after.idle) - set(before.idle)
        assert {
            "harder": 2 <= after.par <= 4
            and (after.par > 2 or after.solutions < before.solutions or after.setback),
            "easier": after.par == 1 or after.solutions > before.solutions or before.setback,
            "fewer": after.par >= 2 and after.solutions < before.solutions,
            "par": after.par == 3,
        }[aim[0]]
    assert [one.harm for one in best] == sorted(one.harm for one in best)


@pytest.mark.parametrize("kind", KINDS)
def test_no_aim_misses_what_one_edit_can_do(kind):
    level, edits = case(kind)
    pars = {par for _one, par in edits if par}
    assert any(one.depth.par > 2 for one in suggested(level, "harder").best) == bool(pars & {3, 4})
    assert any(one.depth.par == 1 for one in suggested(level, "easier").best) == (1 in pars)
    assert {one.depth.par for one in suggested(level, "par", 30).best} == {max(pars)} - {1, 2}
    kept = suggested(level, "easier", keep=level.solution).best
    assert all(wins(one.level, level.solution) for one in kept)
    assert any(one.depth.par == 1 for one in kept) == any(
        par == 1 and wins(one, level.solution) for one, par in edits
    )


def test_harder_with_the_solution_kept_closes_a_shortcut():
    table = {"rooms": ["E . W", ". EW .", "EW . ."], "goal": "2,0", "solution": "0,2:E 1,1:S 1,0:S"}
    level = level_from_table(table)
    assert solve(level).par == 1
    first = suggested(level, "harder", keep=level.solution).best[0]
    assert (first.depth.par > 1, first.intended) == (True, None)


def test_an_edit_that_makes_a_gate_idle_says_so_and_ranks_below_one_that_does_not():
    best = suggested(load_level("two-wards"), "par", 7).best
    assert [list(map(str, one.idle)) for one in best] == [[], ["gate 0,1"]]


def test_an_unsolvable_level_is_offered_edits_that_mend_it_and_the_best_so_far_come_early():
    level = level_from_table({"rooms": "E W\n. .", "goal": "1,1", "name": "Mine"})
    early = next(report for report in suggestions(level, Budget()) if report.best)
    assert (early.complete, early.before.par, early.best[0].level.name) == (False, None, "Mine")
    assert brute_force(early.best[0].level)[0] == early.best[0].depth.par > 0


def test_it_ends_quietly_wherever_the_budget_does():
    level = load_level("two-wards")
    for work in (int(1.7**step) for step in range(5, 19)):
        *_, last = suggestions(level, Budget(work))
        assert not last.complete


@pytest.mark.parametrize("aim", [("harder",), ("par", 4)])
def test_a_turn_limit_is_raised_just_as_far_as_a_suggestion_needs(aim):
    level = next(level for level in seeded("cloud", 12) if brute_force(level)[0] == 1)
    one = suggested(revised(level, turns=1), *aim).best[0]
    assert one.level.turns == one.level.par == brute_force(one.level)[0] > 1
    assert one.description.endswith(f"and allow {one.level.turns} turns")
