"""A way to a pattern by cheap steps only: the pairs go first, and then the other pieces a few at a time."""

from contextlib import suppress
from dataclasses import replace

from mazeblocks.core.dice import Dice
from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.layout import Layout
from mazeblocks.kinds._shifting.rules.solver.allowance import Allowance, UsedUp
from mazeblocks.kinds._shifting.rules.solver.cycles import way_by_a_cycle
from mazeblocks.kinds._shifting.rules.solver.exact import Way, shortest
from mazeblocks.kinds._shifting.rules.solver.patterns import Patterns

_WORK, _WORK_FOR_A_STRIDE = 100_000, 700
_MOST_CELLS = 144  # the crossings of a larger board take too long to list
_DETOUR = 4  # random moves with which every try but the first begins


def quick_way(fixed_parts: FixedParts, origin: Layout, goal: Patterns, budget: Budget) -> Way | None:
    """Where the cheap steps end, a fresh start costs less than a deeper search would."""
    if len(origin.pieces.items) > _MOST_CELLS:
        return None
    allowance, dice = Allowance(budget, _WORK), Dice(0)
    detour, start = fixed_parts.walk(origin, 0, dice)
    with suppress(UsedUp):
        while (way := _tried_from(fixed_parts, start, goal, allowance)) is None:
            detour, start = fixed_parts.walk(origin, _DETOUR, dice)
        return detour + way
    return None


def _tried_from(fixed_parts: FixedParts, origin: Layout, goal: Patterns, budget: Budget) -> Way | None:
    if (parked := _pairs_parked(fixed_parts, origin, goal, budget)) is None:
        return None
    way, here = parked
    fused = {end for link in here.links for end in link.ends(fixed_parts.size)}
    round_the_pairs = replace(fixed_parts, locked=fixed_parts.locked | fused)
    while not goal.met_by(pieces := bytes(here.pieces.items)):
        nearer, step = goal.nearer(pieces), None
        with suppress(UsedUp):
            stride = Allowance(budget, _WORK_FOR_A_STRIDE)
            step = shortest(round_the_pairs, Layout(here.pieces), nearer, stride)
        if (step := step or way_by_a_cycle(fixed_parts, here, nearer, budget)) is None:
            return None
        for move in step:
            here = move.applied_to(here)
        way += step
    return way


def _pairs_parked(
    fixed_parts: FixedParts, origin: Layout, goal: Patterns, budget: Budget
) -> tuple[Way, Layout] | None:
    """The fewest moves after which no fused piece is out of place, or needed elsewhere.

    No cycle could put one right.
    """
    found: list[tuple[Way, Layout]] = [([], origin)]
    seen = set()
    for way, here in found:
        budget.spend(3)
        ends = [here.pieces.index(end) for link in here.links for end in link.ends(fixed_parts.size)]
        fused = {cell: here.pieces.items[cell] for cell in ends}
        if goal.allows(here.pieces.items, fused):
            return way, here
        if (key := (here.links, frozenset(fused.items()))) not in seen:
            seen.add(key)
            found += (([*way, move], move.applied_to(here)) for move in fixed_parts.moves(here.links))
    return None
