"""Where a stack lands when the player points at the grid."""

import math
from collections.abc import Sequence

from mazeblocks.core.grid import Cell
from mazeblocks.gui.viewpoint import Spot, cell_at
from mazeblocks.kinds.forge.rules.stacks import Stack


def middle_of(stack: Stack, corner: Cell) -> Spot:
    return corner.x + (stack.pattern.width - 1) / 2, corner.y + (stack.pattern.height - 1) / 2


def corner_under(stack: Stack, spot: Spot, formed: Sequence[Cell]) -> Cell:
    """The stack hangs from the pointer by its middle, but any part of a `formed` place will do."""
    x, y = cell_at(spot)
    width, height = stack.pattern.width, stack.pattern.height
    near = [corner for corner in formed if 0 <= x - corner.x < width and 0 <= y - corner.y < height]
    if near:
        return min(near, key=lambda corner: math.dist(spot, middle_of(stack, corner)))
    return cell_at((spot[0] - (width - 1) / 2, spot[1] - (height - 1) / 2))


def corner_at_cursor(stack: Stack, cursor: Cell, formed: Sequence[Cell]) -> Cell:
    """The cursor is on the stack's top-left corner, or else on any piece of a `formed` place."""
    covering = (corner for corner in formed if cursor in stack.laid_at(corner))
    return cursor if cursor in formed else next(covering, cursor)
