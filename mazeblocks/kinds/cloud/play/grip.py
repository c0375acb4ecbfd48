"""The pointer's hold on the board, and how far a drag turns it."""

import math
from dataclasses import dataclass
from itertools import pairwise

from mazeblocks.kinds.cloud.play.placement import Placement, shortest
from mazeblocks.ui.toolkit.viewpoint import Spot

_HUB = 0.2  # the share of the table's width, from its middle, within which a drag is damped
_PARTS = 32  # of one move of the pointer, so that a quick drag turns as far as a slow one


@dataclass
class DialGrip:
    last: Spot
    repeated: bool  # the second half of a double click, which may drag but does not click
    dragged: bool = False

    def move_to(self, spot: Spot, placement: Placement) -> float:
        """Gives the degrees to turn clockwise.

        The board follows the pointer's bearing. Near the middle, where a small move swings that right round,
        it follows less and less.
        """
        start, self.last = self.last, spot
        hub = _HUB * placement.span
        x, y = start[0] - placement.middle[0], start[1] - placement.middle[1]
        across, down = (spot[0] - start[0]) / _PARTS, (spot[1] - start[1]) / _PARTS
        path = [(x + across * part, y + down * part) for part in range(_PARTS + 1)]
        return sum(
            shortest(_bearing(after) - _bearing(before))
            * min(1.0, math.hypot(*before) * math.hypot(*after) / hub**2)
            for before, after in pairwise(path)
        )


def _bearing(offset: Spot) -> float:
    return math.degrees(math.atan2(offset[1], offset[0]))
