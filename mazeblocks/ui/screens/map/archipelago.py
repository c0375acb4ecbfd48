"""Where the overview's islands float, and where the worlds stand on each."""

import math
from typing import NamedTuple

from mazeblocks.themes.cutouts import FORESHORTENING, ISLAND_SIDE
from mazeblocks.ui.toolkit.rect import Point, Rect

# In the baker's units
BRIDGE = 4.4
_STRIDE = (ISLAND_SIDE + BRIDGE) * math.sqrt(0.5)  # across, from one island to the next
_RISE = _STRIDE * FORESHORTENING
_DROP = 6.9  # down a tall window, where no bridges hold them together
_WIDTH = ISLAND_SIDE * math.sqrt(2) + 0.5
_ABOVE, _BELOW = 7.4, 7.5  # an island's middle: for its landmark, and for its name
_ROAD = (ISLAND_SIDE - 1.9) * math.sqrt(0.5)  # across, from the road's bend to either end
_LONGEST_STEP = 0.5  # from world to world, as a share of that


class MapLayout(NamedTuple):
    centres: list[Point]
    unit: float  # in points
    upright: bool  # the islands go down the window, not across it

    @classmethod
    def within(cls, room: Rect, count: int) -> "MapLayout":
        across = [(place * _STRIDE, -(place % 2) * _RISE) for place in range(count)]
        down = [(place % 2 * _STRIDE, place * _DROP) for place in range(count)]
        layouts = cls._fitted(across, room, upright=False), cls._fitted(down, room, upright=True)
        return max(layouts, key=lambda layout: layout.unit)

    @classmethod
    def _fitted(cls, spots: list[Point], room: Rect, *, upright: bool) -> "MapLayout":
        span = Rect.holding(spots)
        span = Rect.between(
            span.x - _WIDTH / 2, span.y - _ABOVE, span.right + _WIDTH / 2, span.bottom + _BELOW
        )
        unit = max(1, min(room.width / span.width, room.height / span.height))
        left, top = (room.centre[axis] - span.centre[axis] * unit for axis in (0, 1))
        return cls([(left + x * unit, top + y * unit) for x, y in spots], unit, upright)

    def at(self, island: int, across: float, down: float) -> Point:
        x, y = self.centres[island]
        return x + across * self.unit, y + down * self.unit

    def target(self, island: int) -> Rect:
        """Where a click means it, name and all. They are in rank, so that the arrows go through in order."""
        (x, y), unit = self.centres[island], self.unit
        if self.upright:
            left = x + (-_STRIDE / 2 if island % 2 else -_WIDTH / 2) * unit
            return Rect(
                left + 1, y - _DROP * unit + 1, (_STRIDE + _WIDTH) / 2 * unit - 2, 2 * _DROP * unit - 2
            )
        foot = self.centres[0][1] + _BELOW * unit
        top = foot - (_BELOW + _RISE + _ABOVE) * unit
        return Rect.between(x - _STRIDE * unit / 2 + 1, top, x + _STRIDE * unit / 2 - 1, foot)

    def name_place(self, island: int) -> Point:
        return self.at(island, 3.1 if island % 2 else -3.1, 4.7) if self.upright else self.at(island, 0, 6.1)

    def stops(self, island: int, count: int) -> list[Point]:
        """Along its two front edges, one of them on the bend."""
        before = (count - 1) // 2
        step = _ROAD * min(_LONGEST_STEP, 1 / max(1, count - 1 - before))
        along = [(place - before) * step for place in range(count)]
        return [self.at(island, x, (_ROAD - abs(x)) * FORESHORTENING) for x in along]
