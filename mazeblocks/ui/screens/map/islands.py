"""Draws the mountain and the side islands, as far as the light has come."""

import math
from collections.abc import Sequence
from functools import partial

from mazeblocks.play.progress import ROAD, WorldProgress
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.themes.cutouts import (
    FORESHORTENING,
    ISLAND_WINDOWS,
    LANTERN,
    WINDOWS_WIDTH,
    projected,
)
from mazeblocks.themes.theme import FLOOD
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.screens.map.base import is_open
from mazeblocks.ui.screens.map.light import MapLight, WorldLight, brightness, lit_stretches
from mazeblocks.ui.screens.map.map_layout import FLIGHTS, Island, MapLayout
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.ornaments import Haze
from mazeblocks.ui.toolkit.rect import Rect, clamp

_FLAME, _NIGHT_SKY = rgb(0xFFC470), rgb(0x606880)
_BEAM_REACH = 42  # in the mountain's units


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
    sides = [island for region, island in layout.sides.items() if region in regions]
    for island in sides:
        _draw_crossing(canvas, layout, island, lit=any(one.road for one in light.regions[island.region]))
    for island in [*sides, layout.mountain] if ROAD in regions else sides:
        draw_island(canvas, island, regions[island.region], light)


def draw_island(canvas: Canvas, island: Island, worlds: list[WorldProgress], light: MapLight) -> None:
    """With its lights, its road, and a stone for each world."""
    lights, is_mountain = light.regions[island.region], island.region == ROAD
    if is_mountain:
        _draw_mountain(canvas, island, light)
    else:
        _draw_side_island(canvas, island, light)
    size = island.unit * (1.3 if is_mountain else min(1.1, 8 / len(worlds)))
    for number, (world, lit) in enumerate(zip(worlds, lights, strict=True)):
        is_gold = is_mountain and light.gold * len(worlds) >= len(worlds) - number
        colour = (art.ROAD_GOLD if is_gold else FLOOD) if lit.road else None
        spot = island.road_spot(number, len(worlds))
        art.draw_stone(canvas, spot, size, colour, locked=not is_open(world), starred=lit.windows > 0)
    if is_mountain and light.beacon:
        _draw_beacon(canvas, island, light)


def _draw_mountain(canvas: Canvas, mountain: Island, light: MapLight) -> None:
    terraces, count = _by_terrace(light.regions[ROAD]), len(FLIGHTS)
    day = max(0.75 * brightness(terraces), light.beacon)
    _draw_layer(canvas, mountain, "", art.UNLIT.mixed(skin.WHITE, day))
    _draw_layer(canvas, mountain, "-fires", skin.WHITE.faded(light.beacon))
    for number, lit in enumerate(terraces):
        _draw_layer(canvas, mountain, f"-{number}", skin.WHITE.faded(lit.windows))
    for number, (flight, lit) in enumerate(zip(FLIGHTS, terraces, strict=True)):
        points = [mountain.at(*point) for point in flight]
        draw = partial(art.draw_road, canvas, points, mountain.unit * 0.36, sharpness=mountain.sharpness)
        gold = clamp(light.gold * count - (count - 1 - number), 0, 1)
        draw(None, (lit.road, 1))
        draw(FLOOD, (0, min(lit.road, 1 - gold)))
        draw(art.ROAD_GOLD, (1 - gold, 1))
        if 0 < lit.road < 1:
            art.draw_spark(canvas, mountain.road_spot(number + lit.road, count), mountain.unit * 0.5)


def _draw_side_island(canvas: Canvas, island: Island, light: MapLight) -> None:
    lights = light.regions[island.region]
    day = brightness(lights) ** 0.4
    _draw_layer(canvas, island, "", art.UNLIT.mixed(skin.WHITE, max(day, 0.4 * light.beacon)))
    _draw_layer(canvas, island, "-fires", skin.WHITE.faded(day))
    for stretch in lit_stretches([one.windows for one in lights]):
        with canvas.clipped(_windows_between(canvas, island, stretch)):
            _draw_layer(canvas, island, "-windows", skin.WHITE)
    points = [island.road_spot(along, 2) for along in range(3)]
    draw = partial(art.draw_road, canvas, points, island.unit * 0.26, sharpness=island.sharpness)
    stretches = list(lit_stretches([one.road for one in lights]))
    if stretches != [(0, 1)]:
        draw(None)
    for stretch in stretches:
        draw(FLOOD, stretch)


def _draw_layer(canvas: Canvas, island: Island, suffix: str, tint: Colour) -> None:
    if tint.alpha:
        art.draw_cutout(
            canvas,
            art.REGION_LOOKS[island.region].island + suffix,
            island.origin,
            island.unit,
            tint,
            island.sharpness,
        )


def _by_terrace(lights: Sequence[WorldLight]) -> list[WorldLight]:
    """One each, unless a world's files are missing."""
    return [lights[terrace * len(lights) // len(FLIGHTS)] for terrace in range(len(FLIGHTS))]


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
