"""The main road's island: a terrace for each world, with its landmark, and stairs up to the lighthouse.

The game draws the road's light over the picture, so nothing here may stand in front of the road.
"""

import math
from itertools import pairwise
from random import Random

from content.scenery.map.islands import waterfall
from content.scenery.map.lights import WARMTH, WINDOW, Wiring
from content.scenery.pen import Coat, Finish, Position, SolidPen
from content.scenery.props import (
    BRASS,
    STONE,
    TIMBER,
    TRIM,
    arcade,
    boat,
    boulder,
    dome,
    fireflies,
    flame,
    house,
    lamp_post,
    opening,
    pennant,
    pine,
    water_wheel,
)
from content.scenery.shapes import doorway, shoreline
from mazeblocks.themes.cutouts import LANTERN, TERRACE_SIDE, TERRACES

ROCK, SNOW = Coat(0x8C94B4, Finish.COURSES), Coat(0xF4FAFF, glow=0.22)
ICE = Coat(0x90D0F4, Finish.CRYSTAL)
_TURF, _PAVING, _ROAD = Coat(0x58949C, Finish.TURF), Coat(0x8088A8, Finish.TURF), Coat(0x444868)
_SLATE, _TILE = Coat(0x7088D0, Finish.COURSES), Coat(0xF09080, Finish.COURSES)
_PLASTER, _NEEDLES, _POOL = Coat(0xFFE4C8), Coat(0x70D0B8), Coat(0x2C70B8, Finish.TURF, 0.35)
_HALF, _DEEP = TERRACE_SIDE / 2, -6


def _down_to_the_mist(pen: SolidPen) -> float:
    return _DEEP - pen.position[2]


def _terrace(pen: SolidPen, ground: Coat) -> None:
    pen.coated(STONE).up(-0.2).box(TERRACE_SIDE - 0.3, TERRACE_SIDE - 0.3, _down_to_the_mist(pen))
    pen.coated(TRIM).up(-0.02).box(TERRACE_SIDE, TERRACE_SIDE, -0.24)
    pen.coated(ground).box(TERRACE_SIDE - 0.26, TERRACE_SIDE - 0.26, -0.1)
    storeys = [(-1.75, 1.2), (-3.3, 0.95)]
    if pen.position[2] < 1:  # the lower one would be in the mist
        storeys.pop()
    for wall in pen.faces(_HALF - 0.15):
        for foot, height in storeys:
            for niche in wall.up(foot).along(3, 0.8):
                opening(niche, 0.4, height, WINDOW)
        wall.coated(TRIM).up(-1.95).box(TERRACE_SIDE - 0.2, 0.12, -0.1)
        wall.at(0, -1.2, -1).shine(3, 0x905828)
    pen.at(0.5, -0.5, 1.8).shine(4.4, WARMTH)


def _flight(origin: SolidPen, start: Position, end: Position) -> None:
    """Stairs over an arch, and the paved road to either side of them."""
    (x, y, z), length, rise = start, math.dist(start[:2], end[:2]), end[2] - start[2]
    pen = origin.at(*start).turned(math.degrees(math.atan2(end[1] - y, end[0] - x)))
    gap, steps = length - TERRACE_SIDE, round(rise / 0.16)
    arcade(pen.coated(STONE).at(length / 2, 0, -0.2), 1, gap + 0.3, z - _DEEP, 1.1, 0.34)
    for step in range(steps):
        tread = pen.at(_HALF + gap * (step + 0.5) / steps, 0, rise * (step + 0.5) / steps)
        tread.coated(TRIM).box(gap / steps, 1.3, -0.2 - rise * (step + 0.5) / steps)
        tread.coated(_ROAD).up(0.01).box(gap / steps + 0.02, 0.62, -rise / steps)
    pen.coated(_ROAD).at(_HALF / 2).box(_HALF, 0.62, 0.012)
    pen.coated(_ROAD).at(length - _HALF / 2, 0, rise).box(_HALF, 0.62, 0.012)


def _ledge(pen: SolidPen, radius: float, top: Coat = _TURF) -> SolidPen:
    """A stack of rock under the pen, wider at each step down."""
    seed = sum(pen.position)
    pen.coated(top).up(-0.03).prism(shoreline(radius + 0.04, seed, 0.11, 11), -0.14)
    for step in range(3):
        under = pen.up(-0.1 - 1.7 * step)
        under.coated(ROCK).prism(
            shoreline(radius + 0.22 * step, seed + step, 0.11, 11), _down_to_the_mist(under)
        )
    return pen.up(-0.03)


def _peak(tip: SolidPen, slope: float, chance: Random) -> None:
    tip = tip.turned(chance.uniform(0, 90))
    foot = _down_to_the_mist(tip)
    tip.coated(ROCK).lathe([(slope * 5.6, foot), (slope * 4.6, -5), (slope * 1.5, -1.5), (0, 0)], 6)
    tip.coated(SNOW).up(0.04).lathe([(slope * 1.56, -1.5), (0, 0)], 6)
    for tongue in tip.turned(30).around(6, slope * 1.3):
        tongue.coated(SNOW).up(-1.46).tipped(-math.degrees(math.atan(slope * 0.86))).slab(
            [(-slope * 0.76, 0), (chance.uniform(-0.2, 0.2), -chance.uniform(0.4, 1.1)), (slope * 0.76, 0)],
            0.14,
        )


def _wood(pen: SolidPen, count: int, radius: float, chance: Random, coat: Coat = _NEEDLES) -> None:
    for number in range(count):
        tree = pen.turned(number * 137.5).at(radius * math.sqrt((number + 0.4) / count))
        pine(tree, chance.uniform(1.6, 2.7), coat, chance)


def _gate(pen: SolidPen, chance: Random) -> None:
    gate = _ledge(pen.at(-2.1, -0.4), 1.1).at(0.1, 0.5).turned(90)
    arcade(gate.coated(STONE).up(2), 1, 1.7, 2, 0.5, 0.42)
    gate.coated(TRIM).up(2).box(2, 0.7, 0.16)
    flame(gate.up(1.2), 0.13, 2.6)
    lamp_post(pen.at(-1.1, 1.1))


def _cabin(pen: SolidPen, chance: Random) -> None:
    ledge = _ledge(pen.at(2.5, 0.9, -0.5), 1.35)
    house(ledge.coated(_PLASTER).at(0, -0.2).scaled(0.75), (1.7, 1.3, 1.2), _TILE, chance, lit=1)
    _wood(_ledge(pen.at(-2, 1.9), 1), 2, 0.6, chance)
    fireflies(ledge, 6, 1.5, 0x70E0A0, chance)


def _waystones(pen: SolidPen, chance: Random) -> None:
    ledge = _ledge(pen.at(2.6, 0.9, -0.4), 1.45)
    for stone in ledge.turned(20).around(6, 0.95):
        height = chance.uniform(0.9, 1.4)
        stone.coated(TRIM).scaled(1, 0.7, 1).lathe([(0.3, 0), (0.24, height), (0, height + 0.15)], 4)
    flame(ledge.up(0.3), 0.16, 2.6)
    _wood(_ledge(pen.at(-2, 1.9), 0.9), 1, 0.3, chance)


def _quay(pen: SolidPen, chance: Random) -> None:
    jetty = pen.at(-0.2, _HALF + 0.9, -0.1)
    for plank in jetty.coated(TIMBER).turned(90).along(7, 0.3):
        plank.box(0.26, 1.5, -0.1)
    for x, y in ((-0.65, 0.8), (0.65, 0.8), (0.65, -0.3)):
        jetty.coated(TIMBER).at(x, y, 0.2).drum(0.08, -6, 8)
        lamp_post(jetty.at(x, y), 1.4)
    harbour = _ledge(pen.at(1.7, 1.2, -1.1), 1.75)
    harbour.coated(_POOL).prism(shoreline(1.5, 5, 0.05), 0.02)
    boat(harbour.at(0.7, 0).turned(90).scaled(0.8), SNOW)
    lamp_post(pen.at(-1.15, 1.15), 1.4)


def battlements(pen: SolidPen, radius: float, merlons: int) -> None:
    pen.coated(TRIM).lathe([(radius - 0.18, -0.55), (radius, -0.3), (radius, 0), (0, 0)])
    for merlon in pen.coated(TRIM).around(merlons, radius - 0.09):
        merlon.box(radius * 3.4 / merlons, 0.17, 0.26)


def _keep(pen: SolidPen, chance: Random) -> None:
    ledge = _ledge(pen.at(-1.5, 2.3), 1.6, _PAVING)
    ledge.coated(STONE).drum(1.0, 2.7)
    battlements(ledge.up(2.9), 1.18, 10)
    for angle, foot in ((45, 0), (5, 1.4), (45, 1.4), (85, 1.4)):
        opening(
            ledge.turned(angle).at(0, -0.99, foot), 0.28 if foot else 0.55, 0.65 if foot else 0.95, WINDOW
        )
    turret = ledge.at(0.8, 0.9)
    turret.coated(STONE).drum(0.45, 3.3)
    turret.coated(_TILE).up(3.3).cone(0.62, 1.1)
    pennant(ledge.up(2.9), Coat(0xFF8070, glow=0.3), 1.3)


def _mine(pen: SolidPen, chance: Random) -> None:
    adit = pen.at(-_HALF - 0.1, 0.2).turned(90)
    boulder(adit.at(0, 1.7, 0.3).coated(ROCK), 1.5, Random(5))
    adit.coated(ROCK).at(0, 0.6).box(1.7, 1.2, 1.45)
    adit.coated(Coat(0xFFA850, glow=1)).slab(doorway(0.95, 1.2), 0.08)
    for post in adit.coated(TIMBER).along(2, 1.15):
        post.box(0.2, 0.3, 1.3)
    adit.coated(TIMBER).up(1.25).box(1.7, 0.36, 0.22)
    adit.at(0, -0.3, 0.6).halo(1.7, WARMTH, 0.5)


def crystals(pen: SolidPen, count: int, size: float, chance: Random, coat: Coat = ICE) -> None:
    for number in range(count):
        shard = pen.coated(coat).turned(number * 137.5).at(0, -0.12 * number * size).tipped(9 * number)
        height = size * chance.uniform(1.7, 2) * 0.86**number
        shard.lathe([(0.2 * size, -0.3), (0.26 * size, height * 0.75), (0, height)], 5)


def _pass(pen: SolidPen, chance: Random) -> None:
    cluster = pen.at(-1.15, 1.15)
    crystals(cluster, 6, 1.05, chance)
    cluster.up(1).halo(2, 0x60C8FF, 0.7)
    for wall in pen.faces(_HALF):
        for icicle in wall.up(-0.2).along(9, 0.33):
            icicle.coated(SNOW).cone(0.09, -chance.uniform(0.2, 0.7), 5)


def _mill(pen: SolidPen, chance: Random) -> None:
    ledge = _ledge(pen.at(-0.5, -2.6, -1.3), 1.4)
    house(ledge.coated(_PLASTER).at(-0.3, 0.1).scaled(0.72), (1.9, 1.5, 1.4), _SLATE, chance, lit=1)
    water_wheel(ledge.at(0.3, -1.35, 0).coated(Coat(0xE0B088)), 1, 0.4)
    waterfall(ledge.at(0.3, -1.7, -0.5), 0x58B8F0, 3.4)


def _observatory(pen: SolidPen, chance: Random) -> None:
    ledge = _ledge(pen.at(-2.1, -0.4), 1.55, _PAVING).at(-0.1, 0)
    ledge.coated(STONE).drum(1.1, 1.4)
    ledge.coated(TRIM).up(1.4).drum(1.25, 0.14)
    dome(ledge.up(1.7), 1.1, Coat(0x88E0D0, Finish.METAL))
    ledge.coated(BRASS).rod((0, 0, 1.9), (-0.7, -1.4, 3.3), 0.2, 12)
    for wall in ledge.up(0.3).around(10, 1.09):
        opening(wall, 0.3, 0.8, WINDOW)


def _cottage(pen: SolidPen, chance: Random) -> None:
    ledge = _ledge(pen.at(-2.2, 0.7), 1.3)
    house(ledge.coated(_PLASTER).turned(90).scaled(0.7), (2, 1.4, 1.3), _TILE, chance, lit=1)


def _lighthouse(origin: SolidPen) -> None:
    x, y, lantern = LANTERN
    summit = origin.at(*TERRACES[-1])
    _terrace(summit, _PAVING)
    foot = _ledge(origin.at(x, y, TERRACES[-1][2]), 2, _PAVING)
    foot.coated(TRIM).drum(1.3, 0.25)
    storey = (lantern - 0.75 - foot.position[2]) / 5
    for number in range(5):
        radii = 1.12 - 0.09 * number, 1.03 - 0.09 * number
        wall = foot.up(storey * number)
        wall.coated(Coat(0xF07868) if number % 2 else SNOW).lathe([(radii[0], 0), (radii[1], storey)])
        opening(
            wall.turned(45).at(0, -radii[0] + 0.02, 0.25),
            0.28 if number else 0.5,
            0.55 if number else 0.85,
            WINDOW,
        )
    gallery = origin.at(x, y, lantern - 0.75).coated(TRIM)
    gallery.lathe([(0.66, -0.3), (1.05, 0), (1.05, 0.14), (0, 0.14)])
    gallery.up(0.46).ring(0.97, 1.02, 0.04)
    for post in (*gallery.around(16, 1), *gallery.up(0.7).around(6, 0.57)):
        post.drum(0.028, 0.6 if post.position[2] > lantern - 0.5 else 0.46, 6)
    gallery.coated(Coat(0xFFF4D0, glow=1)).drum(0.53, 1.3)
    gallery.coated(Coat(0xF07868)).up(1.3).cone(0.85, 0.9)
    gallery.at(1.6, -1.6, -1).shine(6, WARMTH)


_LANDMARKS = _gate, _cabin, _waystones, _quay, _keep, _mine, _pass, _mill, _observatory, _cottage
_GROUNDS = {_cabin: _TURF, _waystones: _TURF, _pass: SNOW}
_PEAKS = (-9.2, 9.4, 8.6, 0.6), (-9.6, 13.4, 7.6, 0.56), (-12.2, 18.2, 6.4, 0.5)
_WOODS = (  # where, how wide, and how many pines
    ((-5.2, -1.5, -0.6), 1.6, 2),
    ((-8.2, -2.4, 0.2), 1.7, 4),
    ((-12.2, -0.9, 2.2), 1.6, 3),
    ((-15.2, 0.1, 3.2), 1.4, 3),
    ((-13.6, -3.2, 0.4), 1.2, 2),
    ((-2.8, 17.2, 0.4), 1.3, 2),
)


def mountain(wired: Wiring, chance: Random) -> None:
    """The groups of lights are the terraces' numbers, and `fires` for the lighthouse."""
    land = wired("")
    for start, end in pairwise(TERRACES):
        _flight(land, start, end)
    for number, (place, landmark) in enumerate(zip(TERRACES, _LANDMARKS, strict=False)):
        pen = wired(str(number)).at(*place)
        _terrace(pen, _GROUNDS.get(landmark, _PAVING))
        landmark(pen, chance)
    _lighthouse(wired("fires"))
    for x, y, z, slope in _PEAKS:
        _peak(land.at(x, y, z), slope, chance)
    for place, radius, pines in _WOODS:
        _wood(_ledge(land.at(*place), radius), pines, radius * 0.7, chance)
    tarn = _ledge(land.at(-8.4, 0.9, 0.5), 2.3)
    tarn.coated(_POOL).prism(shoreline(1.9, 3), 0.02)
    boat(tarn.at(0.9, -0.1).scaled(0.55), None)
