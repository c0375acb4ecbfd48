"""Where the mountain that the main road climbs stands in the window, and the side islands round it."""

import math
from itertools import pairwise
from typing import NamedTuple

from mazeblocks.play.progress import ROAD
from mazeblocks.themes.cutouts import (
    FORESHORTENING,
    FRAMES,
    ISLAND_SIDE,
    TERRACE_SIDE,
    TERRACES,
    Position,
    projected,
)
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp

# In the units of the mountain's model, from its lowest terrace
TOP, _FOOT, _HALF_WIDTH = -26.4, 5.2, 13.6
_BESIDE = {"maze": (-1, -12.5), "forge": (1, -5.4), "cloud": (0.88, -19)}  # a share of the spread, and down
_SPREADS, _BESIDE_SIZES = (18.2, 22), (0.7, 0.82)  # in a narrow window, and in a wide one
_BELOW = {"maze": (-9.1, 9.2), "forge": (0, 13.4), "cloud": (9.1, 9.2)}
_BELOW_SIZE, _BELOW_FOOT = 0.64, 20.6

_ISLAND_HALF = ISLAND_SIDE / math.sqrt(2) + 0.2  # in its own units
_ISLAND_ROAD = (ISLAND_SIDE - 1.9) / math.sqrt(2)  # across, from the road's bend to either end


class Island(NamedTuple):
    """Where one stands in the window."""

    region: str
    origin: Point
    unit: float  # of its model, in points
    sharpness: float = 1  # how much larger its pictures are painted than shown

    @classmethod
    def filling(cls, region: str, centre: Point, height: float) -> "Island":
        frame = FRAMES[art.REGION_LOOKS[region].island]
        unit = height / frame.height
        return cls(region, (centre[0], centre[1] - (frame.top + frame.height / 2) * unit), unit)

    def at(self, across: float, down: float) -> Point:
        return self.origin[0] + across * self.unit, self.origin[1] + down * self.unit

    def area(self, left: float, top: float, right: float, bottom: float) -> Rect:
        return Rect.between(*self.at(left, top), *self.at(right, bottom))

    def road_spot(self, along: float, worlds: int) -> Point:
        """`along` counts worlds from the start of its road."""
        if self.region != ROAD:
            across = _ISLAND_ROAD * (2 * along / worlds - 1)
            return self.at(across, (_ISLAND_ROAD - abs(across)) * FORESHORTENING)
        along *= len(FLIGHTS) / worlds
        flight = FLIGHTS[number := min(int(along), len(FLIGHTS) - 1)]
        across = flight[0][0] + (flight[-1][0] - flight[0][0]) * (along - number)
        start, end = min(pairwise(flight), key=lambda ends: abs(ends[0][0] + ends[1][0] - 2 * across))
        return self.at(across, start[1] + (end[1] - start[1]) * (across - start[0]) / (end[0] - start[0]))


class MapLayout(NamedTuple):
    mountain: Island
    sides: dict[str, Island]  # by region
    is_tall: bool  # the side islands are below the mountain, not beside it

    @classmethod
    def within(cls, room: Rect) -> "MapLayout":
        margin = _ISLAND_HALF * _BESIDE_SIZES[0]
        wide = min(room.width / 2 / (_SPREADS[0] + margin), room.height / (_FOOT - TOP))
        tall = min(room.width / 2 / _HALF_WIDTH, room.height / (_BELOW_FOOT - TOP))
        unit = max(1, wide, tall)
        if is_tall := tall > wide:
            spots, size, foot = _BELOW, _BELOW_SIZE, _BELOW_FOOT
        else:
            roominess = clamp((room.width / 2 / unit - margin - _SPREADS[0]) / 7, 0, 1)
            spread, size = (least + (most - least) * roominess for least, most in (_SPREADS, _BESIDE_SIZES))
            spots = {region: (share * spread, down) for region, (share, down) in _BESIDE.items()}
            foot = _FOOT
        mountain = Island(ROAD, (room.centre[0], room.centre[1] - (TOP + foot) / 2 * unit), unit)
        return cls(
            mountain,
            {name: Island(name, mountain.at(*at), unit * size) for name, at in spots.items()},
            is_tall,
        )

    def zoomed(self, factor: float, most: float, spot: Point, to: Point) -> "MapLayout":
        """Enlarged, and moved so that what was at `spot` is at `to`.

        Its pictures are painted for the `most` that it is enlarged, so that a moving view paints none anew.
        """

        def moved(island: Island) -> Island:
            x, y = (to[axis] + (island.origin[axis] - spot[axis]) * factor for axis in (0, 1))
            return Island(island.region, (x, y), island.unit * factor, most / factor)

        sides = {region: moved(island) for region, island in self.sides.items()}
        return MapLayout(moved(self.mountain), sides, self.is_tall)

    def click_area(self, region: str) -> Rect:
        """No two overlap."""
        if region != ROAD:
            return self.sides[region].area(-_ISLAND_HALF, -7.4, _ISLAND_HALF, 8.6)
        if self.is_tall:
            return self.mountain.area(-_HALF_WIDTH, TOP, _HALF_WIDTH, 4.4)
        reach = (self.click_area("cloud").x - self.mountain.origin[0] - 1) / self.mountain.unit
        return self.mountain.area(-min(reach, _HALF_WIDTH), TOP, min(reach, _HALF_WIDTH), _FOOT)

    def label_centre(self, region: str) -> Point:
        if region != ROAD:
            return self.sides[region].at(0, 6.9)
        x, y = self.mountain.at(0, 2.3 if self.is_tall else 2.8)
        return x, y + 20


def _flight(start: Position, end: Position) -> list[Point]:
    """The road from one terrace to the next: level, up the stairs, and level again."""
    level = TERRACE_SIDE / 2 / math.dist(start[:2], end[:2])
    return [
        projected((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share, height))
        for share, height in ((0, start[2]), (level, start[2]), (1 - level, end[2]), (1, end[2]))
    ]


FLIGHTS = [_flight(start, end) for start, end in pairwise(TERRACES)]
