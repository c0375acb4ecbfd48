"""Lays out and draws the mountain that the main road climbs, and the side islands round it."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from mazeblocks.play.progress import ROAD, WorldProgress
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.themes.cutouts import (
    FORESHORTENING,
    FRAMES,
    ISLAND_SIDE,
    ISLAND_WINDOWS,
    LANTERN,
    TERRACE_SIDE,
    TERRACES,
    WINDOWS_WIDTH,
    Position,
    projected,
)
from mazeblocks.themes.theme import FLOOD
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.screens.map.base import is_open
from mazeblocks.ui.screens.map.light import MapLight, WorldLight, brightness, lit_stretches
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.ornaments import Haze
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp

_FLAME, _NIGHT_SKY = rgb(0xFFC470), rgb(0x606880)

# In the units of the mountain's model, from its lowest terrace
_TOP, _FOOT, _HALF_WIDTH = -26.4, 5.2, 13.6
_BESIDE = {"maze": (-1, -12.5), "forge": (1, -5.4), "cloud": (0.88, -19)}  # a share of the spread, and down
_SPREADS, _BESIDE_SIZES = (18.2, 22), (0.7, 0.82)  # in a narrow window, and in a wide one
_BELOW = {"maze": (-9.1, 9.2), "forge": (0, 13.4), "cloud": (9.1, 9.2)}
_BELOW_SIZE, _BELOW_FOOT = 0.64, 20.6
_BEAM_REACH = 42

_ISLAND_HALF = ISLAND_SIDE / math.sqrt(2) + 0.2  # in its own units
_ISLAND_ROAD = (ISLAND_SIDE - 1.9) / math.sqrt(2)  # across, from the road's bend to either end


class Island(NamedTuple):
    """Where one stands in the window."""

    origin: Point
    unit: float  # of its model, in points

    @classmethod
    def filling(cls, region: str, centre: Point, height: float) -> "Island":
        frame = FRAMES[art.REGION_LOOKS[region].island]
        unit = height / frame.height
        return cls((centre[0], centre[1] - (frame.top + frame.height / 2) * unit), unit)

    def at(self, across: float, down: float) -> Point:
        return self.origin[0] + across * self.unit, self.origin[1] + down * self.unit

    def area(self, left: float, top: float, right: float, bottom: float) -> Rect:
        return Rect.between(*self.at(left, top), *self.at(right, bottom))


class MapLayout(NamedTuple):
    mountain: Island
    sides: dict[str, Island]  # by region
    is_tall: bool  # the side islands are below the mountain, not beside it

    @classmethod
    def within(cls, room: Rect) -> "MapLayout":
        margin = _ISLAND_HALF * _BESIDE_SIZES[0]
        wide = min(room.width / 2 / (_SPREADS[0] + margin), room.height / (_FOOT - _TOP))
        tall = min(room.width / 2 / _HALF_WIDTH, room.height / (_BELOW_FOOT - _TOP))
        unit = max(1, wide, tall)
        if is_tall := tall > wide:
            spots, size, foot = _BELOW, _BELOW_SIZE, _BELOW_FOOT
        else:
            roominess = clamp((room.width / 2 / unit - margin - _SPREADS[0]) / 7, 0, 1)
            spread, size = (least + (most - least) * roominess for least, most in (_SPREADS, _BESIDE_SIZES))
            spots = {region: (share * spread, down) for region, (share, down) in _BESIDE.items()}
            foot = _FOOT
        mountain = Island((room.centre[0], room.centre[1] - (_TOP + foot) / 2 * unit), unit)
        return cls(
            mountain, {name: Island(mountain.at(*at), unit * size) for name, at in spots.items()}, is_tall
        )

    def zoomed(self, factor: float, spot: Point, to: Point) -> "MapLayout":
        """Enlarged, and moved so that what was at `spot` is at `to`."""

        def moved(island: Island) -> Island:
            x, y = (to[axis] + (island.origin[axis] - spot[axis]) * factor for axis in (0, 1))
            return Island((x, y), island.unit * factor)

        sides = {region: moved(island) for region, island in self.sides.items()}
        return MapLayout(moved(self.mountain), sides, self.is_tall)

    def click_area(self, region: str) -> Rect:
        """No two overlap."""
        if region != ROAD:
            return self.sides[region].area(-_ISLAND_HALF, -7.4, _ISLAND_HALF, 8.6)
        if self.is_tall:
            return self.mountain.area(-_HALF_WIDTH, _TOP, _HALF_WIDTH, 4.4)
        reach = (self.click_area("cloud").x - self.mountain.origin[0] - 1) / self.mountain.unit
        return self.mountain.area(-min(reach, _HALF_WIDTH), _TOP, min(reach, _HALF_WIDTH), _FOOT)

    def label_centre(self, region: str) -> Point:
        if region != ROAD:
            return self.sides[region].at(0, 6.9)
        x, y = self.mountain.at(0, 2.3 if self.is_tall else 2.7)
        return x, y + 20

    def road_spot(self, region: str, along: float, worlds: int) -> Point:
        """`along` counts worlds from the start of the region's road."""
        if region != ROAD:
            across = _ISLAND_ROAD * (2 * along / worlds - 1)
            return self.sides[region].at(across, (_ISLAND_ROAD - abs(across)) * FORESHORTENING)
        along *= len(_FLIGHTS) / worlds
        flight = _FLIGHTS[number := min(int(along), len(_FLIGHTS) - 1)]
        across = flight[0][0] + (flight[-1][0] - flight[0][0]) * (along - number)
        start, end = min(pairwise(flight), key=lambda ends: abs(ends[0][0] + ends[1][0] - 2 * across))
        return self.mountain.at(
            across, start[1] + (end[1] - start[1]) * (across - start[0]) / (end[0] - start[0])
        )


def _flight(start: Position, end: Position) -> list[Point]:
    """The road from one terrace to the next: level, up the stairs, and level again."""
    level = TERRACE_SIDE / 2 / math.dist(start[:2], end[:2])
    return [
        projected((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share, height))
        for share, height in ((0, start[2]), (level, start[2]), (1 - level, end[2]), (1, end[2]))
    ]


_FLIGHTS = [_flight(start, end) for start, end in pairwise(TERRACES)]


def draw_map_sky(canvas: Canvas, layout: MapLayout, light: MapLight, final: MapLight) -> None:
    """It is painted once, for the `final` light, and dimmed to suit the present one."""
    mountain, lit = layout.mountain, brightness(final.regions.get(ROAD, ()))
    banks = [
        (mountain.area(-60, -14, 60, 22), rgb(0x38406C, 0.62)),
        (mountain.area(-26, -32, 26, 14), art.REGION_LOOKS[ROAD].glow.faded(round(0.25 + 0.65 * lit, 1))),
    ]
    for region, island in layout.sides.items():
        strength = round(0.8 * math.sqrt(brightness(final.regions.get(region, ()))), 1)
        banks.append((island.area(-18, -10, 18, 16), art.REGION_LOOKS[region].glow.faded(strength)))
    if final.beacon:
        banks.append((mountain.area(-64, -46, 64, 10), rgb(0x34248C, 0.8)))
        banks.append((mountain.area(-46, -6, 46, 18), rgb(0x8C3878, 0.7)))
    art.draw_sky(canvas, banks, skin.WHITE.mixed(_NIGHT_SKY, final.beacon - light.beacon))


def draw_islands(
    canvas: Canvas, layout: MapLayout, regions: dict[str, list[WorldProgress]], light: MapLight
) -> None:
    sides = {region: island for region, island in layout.sides.items() if region in regions}
    for region, island in sides.items():
        _draw_crossing(canvas, layout, island, lit=any(one.road for one in light.regions[region]))
    if ROAD in regions:
        draw_island(canvas, ROAD, layout.mountain, light)
        _draw_main_road(canvas, layout, light)
    for region, island in sides.items():
        draw_island(canvas, region, island, light)
        _draw_side_road(canvas, layout, region, light.regions[region])
    for region, worlds in regions.items():
        size = layout.mountain.unit * (1.3 if region == ROAD else min(0.9, 6.6 / len(worlds)))
        for number, (world, lit) in enumerate(zip(worlds, light.regions[region], strict=True)):
            spot = layout.road_spot(region, number, len(worlds))
            is_gold = region == ROAD and light.gold * len(worlds) >= len(worlds) - number
            colour = (art.ROAD_GOLD if is_gold else FLOOD) if lit.road else None
            art.draw_stone(canvas, spot, size, colour, locked=not is_open(world), starred=lit.windows > 0)
    if light.beacon:
        _draw_beacon(canvas, layout.mountain, light)


def draw_island(canvas: Canvas, region: str, island: Island, light: MapLight, alpha: float = 1) -> None:
    """With its windows and fires, but no road."""
    name, lights = art.REGION_LOOKS[region].island, light.regions[region]
    lit = brightness(lights)
    day = max(0.75 * lit, light.beacon) if region == ROAD else max(lit**0.4, 0.4 * light.beacon)
    art.draw_cutout(canvas, name, *island, art.UNLIT.mixed(skin.WHITE, day).faded(alpha))
    if region == ROAD:
        glows = {f"{name}-{number}": one.windows for number, one in enumerate(_by_terrace(lights))}
        glows[f"{name}-fires"] = light.beacon
    else:
        glows = {f"{name}-fires": math.sqrt(lit)}
        for stretch in lit_stretches(one.windows for one in lights):
            with canvas.clipped(_windows_between(canvas, island, [end / len(lights) for end in stretch])):
                art.draw_cutout(canvas, f"{name}-windows", *island, skin.WHITE.faded(alpha))
    for glow, strength in glows.items():
        if strength:
            art.draw_cutout(canvas, glow, *island, skin.WHITE.faded(strength * alpha))


def _by_terrace(lights: Sequence[WorldLight]) -> list[WorldLight]:
    """One each, unless a world's files are missing."""
    return [lights[terrace * len(lights) // len(_FLIGHTS)] for terrace in range(len(_FLIGHTS))]


def _windows_between(canvas: Canvas, island: Island, shares: Sequence[float]) -> Rect:
    """A strip of the window that holds only whole ones. At either end of the row it takes in their glow."""
    places = [round(share * ISLAND_WINDOWS) / ISLAND_WINDOWS - 0.5 for share in shares]
    left, right = (
        island.at(place * WINDOWS_WIDTH * (2 if abs(place) == 0.5 else 1), 0)[0] for place in places
    )
    return Rect.between(left, 0, right, canvas.window.bottom)


def _draw_crossing(canvas: Canvas, layout: MapLayout, island: Island, *, lit: bool) -> None:
    """Dots from the mountain, as for a side branch in a world."""
    (x, y), (to_x, to_y) = layout.mountain.at(0, -4 if layout.is_tall else -8), island.origin
    unit, length = layout.mountain.unit, math.dist((x, y), island.origin)
    for step in range(round((length - 4 * island.unit) / unit), 9, -1):
        share = step * unit / length
        spot = x + (to_x - x) * share, y + (to_y - y) * share
        art.draw_dot(canvas, spot, unit * 0.26, FLOOD if lit else skin.CREAM.faded(0.45))


def _draw_main_road(canvas: Canvas, layout: MapLayout, light: MapLight) -> None:
    mountain, count = layout.mountain, len(_FLIGHTS)
    for number, (flight, lit) in enumerate(zip(_FLIGHTS, _by_terrace(light.regions[ROAD]), strict=True)):
        points, width = [mountain.at(*point) for point in flight], mountain.unit * 0.36
        gold = clamp(light.gold * count - (count - 1 - number), 0, 1)
        if gold < 1:
            art.draw_road(canvas, points, width, FLOOD, (0, lit.road))
        art.draw_road(canvas, points, width, art.ROAD_GOLD, (1 - gold, 1))
        if 0 < lit.road < 1:
            art.draw_spark(canvas, layout.road_spot(ROAD, number + lit.road, count), mountain.unit * 0.5)


def _draw_side_road(canvas: Canvas, layout: MapLayout, region: str, lights: list[WorldLight]) -> None:
    points, width = (
        [layout.road_spot(region, along, 2) for along in range(3)],
        layout.sides[region].unit * 0.26,
    )
    stretches = [
        (start / len(lights), end / len(lights)) for start, end in lit_stretches(one.road for one in lights)
    ]
    if stretches != [(0, 1)]:
        art.draw_road(canvas, points, width, None)
    for stretch in stretches:
        art.draw_road(canvas, points, width, FLOOD, stretch)


def _draw_beacon(canvas: Canvas, mountain: Island, light: MapLight) -> None:
    lantern, unit = mountain.at(*projected(LANTERN)), mountain.unit
    reach = 2 * _BEAM_REACH * unit * light.beacon
    glows: list[tuple[art.Beams | Haze, float, float, Colour]] = [
        (art.Beams.turned(light.turn), reach, reach * FORESHORTENING, _FLAME.faded(0.6)),
        (Haze(4), 14 * unit, 14 * unit, rgb(0xFF9850, 0.42)),
        (Haze(4), reach * 0.32, 0.42 * unit, skin.CREAM.faded(0.8)),
        (Haze(4), 3.6 * unit, 3.2 * unit, rgb(0xFFF4D8)),
    ]
    for stencil, width, height, colour in glows:
        canvas.stretched(stencil, Rect.around(lantern, width, height), colour.faded(light.beacon))
