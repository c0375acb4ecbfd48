"""Finds ways to form a stack. Its work is fixed, so it finds the same way on every machine."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from mazeblocks.core.solution import Budget, OutOfBudget
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.layout import Layout
from mazeblocks.kinds._shifting.rules.solver.allowance import Allowance, UsedUp
from mazeblocks.kinds._shifting.rules.solver.exact import shortest
from mazeblocks.kinds._shifting.rules.solver.stages import SteppingStones, spelt
from mazeblocks.kinds.forge.rules.patterns import metal_patterns
from mazeblocks.kinds.forge.rules.stacks import Stack

_WORK_FOR_THE_SHORTEST = 25_000
_WORK_FOR_ANY_WAY = 35_000


def ways(
    fixed_parts: FixedParts,
    layout: Layout,
    stacks: Iterable[Stack],
    budget: Budget,
    known: Sequence[str] | None = None,
) -> Iterator[list[str] | None]:
    """Ever shorter ways to a grid that shows one of the stacks, from the `known` one on.

    None is a proof that there is no way.
    """
    laid = (stack.laid_at(corner) for stack in stacks for corner in stack.places(fixed_parts))
    goal = metal_patterns(fixed_parts.size[0], laid)
    if known is not None:
        yield list(known)
    with suppress(UsedUp):
        way = shortest(fixed_parts, layout, goal, Allowance(budget, _WORK_FOR_THE_SHORTEST))
        yield None if way is None else spelt(way)
        return
    way = SteppingStones(fixed_parts, layout, goal).go_on(
        Allowance(budget, _WORK_FOR_ANY_WAY), _WORK_FOR_ANY_WAY
    )
    if way is not None and (known is None or len(way) < len(known)):
        yield spelt(way)


def unformed(fixed_parts: FixedParts, layout: Layout, stacks: Iterable[Stack], budget: Budget) -> list[Stack]:
    """The stacks to which no way is found, whether for lack of one or of time."""
    left = dict.fromkeys(stacks)
    with suppress(OutOfBudget):
        for stack in list(left):
            if any(way is not None for way in ways(fixed_parts, layout, [stack], budget)):
                del left[stack]
    return list(left)
