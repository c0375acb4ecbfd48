"""A way to a pattern by cheap steps only: the pairs go first, and then the other pieces a few at a time."""

from contextlib import suppress
from dataclasses import replace

from mazeblocks.puzzles.dice import Dice
from mazeblocks.puzzles.shifting.frame import Frame
from mazeblocks.puzzles.shifting.layout import Layout
from mazeblocks.puzzles.shifting.solver.allowance import Allowance, UsedUp
from mazeblocks.puzzles.shifting.solver.cycles import way_by_a_cycle
from mazeblocks.puzzles.shifting.solver.exact import Way, shortest
from mazeblocks.puzzles.shifting.solver.patterns import Patterns
from mazeblocks.puzzles.solution import Budget

_WORK, _WORK_FOR_A_STRIDE = 100_000, 700
_MOST_CELLS = 144  # the crossings of a larger board take too long to list
_DETOUR = 4  # random moves with which every try but the first begins


def quick_way(frame: Frame, origin: Layout, goal: Patterns, budget: Budget) -> Way | None:
    """Where the cheap steps end, a fresh start costs less than a deeper search would."""
    if len(origin.pieces.items) > _MOST_CELLS:
        return None
    allowance, dice = Allowance(budget, _WORK), Dice(0)
    detour, start = frame.walk(origin, 0, dice)
    with suppress(UsedUp):
        while (way := _tried_from(frame, start, goal, allowance)) is None:
            detour, start = frame.walk(origin, _DETOUR, dice)
        return detour + way
    return None


def _tried_from(frame: Frame, origin: Layout, goal: Patterns, budget: Budget) -> Way | None:
    if (parked := _pairs_parked(frame, origin, goal, budget)) is None:
        return None
    way, here = parked
    fused = {end for link in here.links for end in link.ends(frame.size)}
    round_the_pairs = replace(frame, locked=frame.locked | fused)
    while not goal.met_by(pieces := bytes(here.pieces.items)):
        nearer, step = goal.nearer(pieces), None
        with suppress(UsedUp):
            stride = Allowance(budget, _WORK_FOR_A_STRIDE)
            step = shortest(round_the_pairs, Layout(here.pieces), nearer, stride)
        if (step := step or way_by_a_cycle(frame, here, nearer, budget)) is None:
            return None
        for move in step:
            here = move.applied_to(here)
        way += step
    return way


def _pairs_parked(frame: Frame, origin: Layout, goal: Patterns, budget: Budget) -> tuple[Way, Layout] | None:
    """The fewest moves after which no fused piece is out of place, or needed elsewhere.

    No cycle could put one right.
    """
    found: list[tuple[Way, Layout]] = [([], origin)]
    seen = set()
    for way, here in found:
        budget.spend(3)
        ends = [here.pieces.index(end) for link in here.links for end in link.ends(frame.size)]
        fused = {cell: here.pieces.items[cell] for cell in ends}
        if goal.allows(here.pieces.items, fused):
            return way, here
        if (key := (here.links, frozenset(fused.items()))) not in seen:
            seen.add(key)
            found += (([*way, move], move.applied_to(here)) for move in frame.moves(here.links))
    return None
