"""Finds ways to form a stack. Its work is fixed, so it finds the same way on every machine."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from mazeblocks.core.solution import Budget, OutOfBudget
from mazeblocks.kinds.forge.rules.patterns import metal_patterns
from mazeblocks.kinds.forge.rules.stacks import Stack
from mazeblocks.kinds.shifting.rules.chassis import Chassis
from mazeblocks.kinds.shifting.rules.layout import Layout
from mazeblocks.kinds.shifting.rules.solver.allowance import Allowance, UsedUp
from mazeblocks.kinds.shifting.rules.solver.exact import shortest
from mazeblocks.kinds.shifting.rules.solver.stages import SteppingStones, spelt

_WORK_FOR_THE_SHORTEST = 25_000
_WORK_FOR_ANY_WAY = 35_000


def ways(
    chassis: Chassis,
    layout: Layout,
    stacks: Iterable[Stack],
    budget: Budget,
    known: Sequence[str] | None = None,
) -> Iterator[list[str] | None]:
    """Ever shorter ways to a grid that shows one of the stacks, from the `known` one on.

    None is a proof that there is no way.
    """
    laid = (stack.laid_at(corner) for stack in stacks for corner in stack.places(chassis))
    goal = metal_patterns(chassis.size[0], laid)
    if known is not None:
        yield list(known)
    with suppress(UsedUp):
        way = shortest(chassis, layout, goal, Allowance(budget, _WORK_FOR_THE_SHORTEST))
        yield None if way is None else spelt(way)
        return
    way = SteppingStones(chassis, layout, goal).go_on(Allowance(budget, _WORK_FOR_ANY_WAY), _WORK_FOR_ANY_WAY)
    if way is not None and (known is None or len(way) < len(known)):
        yield spelt(way)


def unformed(chassis: Chassis, layout: Layout, stacks: Iterable[Stack], budget: Budget) -> list[Stack]:
    """The stacks to which no way is found, whether for lack of one or of time."""
    left = dict.fromkeys(stacks)
    with suppress(OutOfBudget):
        for stack in list(left):
            if any(way is not None for way in ways(chassis, layout, [stack], budget)):
                del left[stack]
    return list(left)
