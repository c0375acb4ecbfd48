"""A pointer that is down on a shifting board."""

import math
from dataclasses import dataclass

from mazeblocks.core.grid import Cell, Side
from mazeblocks.ui.toolkit.viewpoint import Spot

# In cells
_DRAG_BEGINS = 0.14
_MAY_TURN = 0.3  # until the line has gone this far, a drag can change between row and column


@dataclass
class LineGrip:
    cell: Cell
    pressed: Spot
    across: bool | None = None  # None until it is dragged
    distance: float = 0.0  # east or south

    def move_to(self, spot: Spot) -> None:
        right, down = spot[0] - self.pressed[0], spot[1] - self.pressed[1]
        if self.across is None and math.hypot(right, down) <= _DRAG_BEGINS:
            return
        if self.across is None or max(abs(self.distance), abs(right if self.across else down)) < _MAY_TURN:
            self.across = abs(right) >= abs(down)
        self.distance = right if self.across else down

    @property
    def side(self) -> Side:
        onward = Side.E if self.across else Side.S
        return onward if self.distance >= 0 else onward.opposite

    @property
    def steps(self) -> int:
        return math.floor(abs(self.distance) + 0.5)
