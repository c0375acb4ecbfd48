"""Finds ways to form a stack. Its work is fixed, so it finds the same way on every machine."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from mazeblocks.puzzles.forge.patterns import metal_patterns
from mazeblocks.puzzles.forge.stacks import Stack
from mazeblocks.puzzles.shifting.frame import Frame
from mazeblocks.puzzles.shifting.layout import Layout
from mazeblocks.puzzles.shifting.solver.allowance import Allowance, UsedUp
from mazeblocks.puzzles.shifting.solver.exact import shortest
from mazeblocks.puzzles.shifting.solver.stages import SteppingStones, spelt
from mazeblocks.puzzles.solution import Budget, OutOfBudget

_WORK_FOR_THE_SHORTEST = 25_000
_WORK_FOR_ANY_WAY = 35_000


def ways(
    frame: Frame, layout: Layout, stacks: Iterable[Stack], budget: Budget, known: Sequence[str] | None = None
) -> Iterator[list[str] | None]:
    """Ever shorter ways to a grid that shows one of the stacks, from the `known` one on.

    None is a proof that there is no way.
    """
    laid = (stack.laid_at(corner) for stack in stacks for corner in stack.places(frame))
    goal = metal_patterns(frame.size[0], laid)
    if known is not None:
        yield list(known)
    with suppress(UsedUp):
        way = shortest(frame, layout, goal, Allowance(budget, _WORK_FOR_THE_SHORTEST))
        yield None if way is None else spelt(way)
        return
    way = SteppingStones(frame, layout, goal).go_on(Allowance(budget, _WORK_FOR_ANY_WAY), _WORK_FOR_ANY_WAY)
    if way is not None and (known is None or len(way) < len(known)):
        yield spelt(way)


def unformed(frame: Frame, layout: Layout, stacks: Iterable[Stack], budget: Budget) -> list[Stack]:
    """The stacks to which no way is found, whether for lack of one or of time."""
    left = dict.fromkeys(stacks)
    with suppress(OutOfBudget):
        for stack in list(left):
            if any(way is not None for way in ways(frame, layout, [stack], budget)):
                del left[stack]
    return list(left)
