"""Which stack lands where when the player points at the grid."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from mazeblocks.core.grid import Cell
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds.forge.rules.metals import Metals
from mazeblocks.kinds.forge.rules.stacks import Stack
from mazeblocks.ui.toolkit.viewpoint import Spot, cell_at


class Formed(NamedTuple):
    """A place where the grid shows a stack."""

    corner: Cell
    slot: int
    cells: tuple[Cell, ...]


@lru_cache(maxsize=4)
def formed_on(stacks: tuple[Stack, ...], fixed_parts: FixedParts, metals: Metals) -> tuple[Formed, ...]:
    """Those that score most come first."""
    by_worth = sorted(enumerate(stacks), key=lambda order: -len(order[1].pieces) * order[1].pattern.width)
    return tuple(
        Formed(corner, slot, tuple(stack.laid_at(corner)))
        for slot, stack in by_worth
        for corner in stack.shown_at(fixed_parts, metals)
    )


def _middle_of(stack: Stack, corner: Cell) -> Spot:
    return corner.x + (stack.pattern.width - 1) / 2, corner.y + (stack.pattern.height - 1) / 2


def corner_under(stack: Stack, spot: Spot, formed: Sequence[Cell]) -> Cell:
    """The stack hangs from the pointer by its middle, but any part of a `formed` place will do."""
    x, y = cell_at(spot)
    width, height = stack.pattern.width, stack.pattern.height
    near = [corner for corner in formed if 0 <= x - corner.x < width and 0 <= y - corner.y < height]
    if near:
        return min(near, key=lambda corner: math.dist(spot, _middle_of(stack, corner)))
    return cell_at((spot[0] - (width - 1) / 2, spot[1] - (height - 1) / 2))


def corner_at_cursor(stack: Stack, cursor: Cell, formed: Sequence[Cell]) -> Cell:
    """The cursor is on the stack's top-left corner, or else on any piece of a `formed` place."""
    covering = (corner for corner in formed if cursor in stack.laid_at(corner))
    return cursor if cursor in formed else next(covering, cursor)


def spans(cells: Sequence[Cell], cell: Cell) -> bool:
    """Whether it is one of a stack's cells, or a gap among them."""
    return any(one.x == cell.x for one in cells) and any(one.y == cell.y for one in cells)
