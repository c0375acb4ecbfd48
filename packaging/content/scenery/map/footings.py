"""What a world's levels stand on, and what joins them.

A footing's top is at the origin. A span runs along x and faces the camera; the game slants it to fit.
"""

from itertools import pairwise
from random import Random

from content.scenery.map.lights import WARMTH, WINDOW
from content.scenery.map.mountain import ICE, ROCK, SNOW, battlements, crystals
from content.scenery.pen import Coat, Finish, SolidPen
from content.scenery.props import BRASS, IRON, STONE, TRIM, arcade, flame, gear, lamp_post, opening, pine
from content.scenery.shapes import shoreline
from mazeblocks.themes.cutouts import FOOTING_SIDE

_PAVING, _TURF = Coat(0x807C90), Coat(0x70A898, Finish.TURF)
_PLANK, _BEAM = Coat(0xE0B890), Coat(0xA88068)
_VAPOUR = Coat(0xFFF4F8, glow=0.3)
_HALF, _LENGTH, _DEPTH = FOOTING_SIDE / 2, 4, 8


def _windows(walls: list[SolidPen], width: float, height: float) -> None:
    for wall in walls:
        opening(wall, width, height, WINDOW)


def _tower(pen: SolidPen, chance: Random) -> None:
    pen.coated(STONE).up(-0.2).box(FOOTING_SIDE - 0.24, FOOTING_SIDE - 0.24, -_DEPTH)
    pen.coated(TRIM).up(-0.01).box(FOOTING_SIDE, FOOTING_SIDE, -0.22)
    pen.coated(_PAVING).box(FOOTING_SIDE - 0.2, FOOTING_SIDE - 0.2, -0.1)
    _windows([one for wall in pen.faces(_HALF - 0.12) for one in wall.up(-2.1).along(2, 0.74)], 0.36, 1.4)


def _arcade(pen: SolidPen, chance: Random) -> None:
    arcade(pen.coated(STONE).up(-0.16), 4, 1.2, _DEPTH, 0.62)
    pen.coated(TRIM).up(-0.01).box(_LENGTH, 1, -0.16)
    pen.coated(_PAVING).box(_LENGTH, 0.8, -0.1)


def _turret(pen: SolidPen, chance: Random) -> None:
    pen.coated(STONE).up(-0.3).drum(1.08, -_DEPTH)
    battlements(pen, 1.28, 12)
    pen.coated(_PAVING).drum(1.1, 0.01)
    _windows(pen.turned(45).up(-2.1).around(8, 1.07), 0.26, 0.95)


def _rampart(pen: SolidPen, chance: Random) -> None:
    pen.coated(STONE).up(-0.02).box(_LENGTH, 1, -_DEPTH)
    pen.coated(_PAVING).box(_LENGTH, 0.8, -0.1)
    for y in (-0.52, 0.52):
        pen.coated(TRIM).at(0, y).box(_LENGTH, 0.14, -0.3)
        for merlon in pen.coated(TRIM).at(0, y).along(8, 0.5):
            merlon.box(0.28, 0.14, 0.2)


def _deck(pen: SolidPen, length: float, width: float, chance: Random) -> None:
    for plank in pen.along(round(length / 0.3), 0.3):
        shade = 0x080808 * chance.randrange(4)
        plank.coated(Coat(_PLANK.colour - shade)).box(0.26, width + chance.uniform(0, 0.1), -0.12)


def _pier(pen: SolidPen, chance: Random) -> None:
    _deck(pen, 2.1, 2, chance)
    pen.coated(_BEAM).up(-0.12).box(1.9, 1.9, -0.2)
    for pile in pen.turned(45).around(4, 1.28):
        pile.coated(_BEAM).up(0.2).drum(0.13, -_DEPTH, 10)
    lamp_post(pen.at(-0.9, 0.9).scaled(1.5), 1.15, 3)


def _boardwalk(pen: SolidPen, chance: Random) -> None:
    _deck(pen, _LENGTH, 1, chance)
    for pile in (*pen.at(0, -0.5).along(2, 1.1), *pen.at(0, 0.5).along(2, 1.1)):
        pile.coated(_BEAM).up(0.16).drum(0.07, -_DEPTH, 8)


def _stack(pen: SolidPen, radius: float, top: Coat, seed: float) -> None:
    pen.coated(top).prism(shoreline(radius + 0.05, seed, 0.08, 10), -0.16)
    for step in range(4):
        outline = shoreline(radius * (1 - 0.11 * step), seed + step, 0.1, 10)
        pen.coated(ROCK).up(-0.1 - 0.9 * step).prism(outline, -0.9 if step < 3 else -_DEPTH)


def _crag(pen: SolidPen, chance: Random) -> None:
    _stack(pen, 1.3, _TURF, 2)
    pine(pen.at(-1, 0.55), 1.7, Coat(0x80D8C8), chance)
    cairn = pen.at(-0.4, 1)
    cairn.coated(TRIM).lathe([(0.24, 0), (0.16, 0.6), (0.24, 0.66), (0, 0.66)], 5)
    flame(cairn.up(0.8), 0.13, 3)


def _stepping_stones(pen: SolidPen, chance: Random) -> None:
    for number, stone in enumerate(pen.along(3, 0.98)):
        _stack(stone, 0.42, _TURF, number)


def _scaffold(pen: SolidPen, chance: Random) -> None:
    _deck(pen, 2.1, 2, chance)
    for side in pen.coated(_BEAM).around(4, 0.85):
        side.at(0.85, 0, -0.1).box(0.2, 0.2, -_DEPTH)
        for top in (-0.2, -1.7, -3.2):
            side.up(top).box(1.9, 0.14, -0.16)
            side.rod((-0.85, 0, top), (0.85, 0, top - 1.5), 0.06, 4)
    flame(pen.at(0.5, -0.5, -1.6), 0.16, 3.4)


def _trestle(pen: SolidPen, chance: Random) -> None:
    for sleeper in pen.coated(_PLANK).up(-0.06).along(10, 0.4):
        sleeper.box(0.18, 1.15, -0.1)
    for y in (-0.36, 0.36):
        pen.coated(IRON).at(0, y).box(_LENGTH, 0.08, -0.08)
        pen.coated(_BEAM).at(0, y, -0.16).box(_LENGTH, 0.14, -0.16)
    for way in (-1, 1):
        pen.coated(_BEAM).rod((0, -0.36, -0.2), (2 * way, -0.36, -2), 0.07, 4)


def _ice(pen: SolidPen, chance: Random) -> None:
    pen.coated(SNOW).prism(shoreline(1.3, 4, 0.06, 14), -0.2)
    pen.coated(ICE).up(-0.2).lathe([(0.5, -6), (0.95, -1.6), (1.2, 0)], 7)
    for icicle in pen.up(-0.2).around(15, 1.16):
        icicle.coated(SNOW).cone(0.11, -chance.uniform(0.3, 1.1), 5)
    crystals(pen.at(-0.75, 0.75), 4, 0.65, chance)
    pen.at(0.6, -0.6, -1.4).halo(1.5, 0x80D8FF, 0.6)
    pen.at(0.4, -0.4, 1.2).shine(3, WARMTH)


def _ice_bridge(pen: SolidPen, chance: Random) -> None:
    pen.coated(SNOW).box(_LENGTH, 0.9, -0.14)
    for icicle in pen.at(0, -0.2, -0.14).along(13, 0.26):
        reach = chance.uniform(0.4, 1.3)
        icicle.coated(ICE).cone(0.24, -reach, 5)


def _gear(pen: SolidPen, chance: Random) -> None:
    gear(pen.coated(BRASS).scaled(0.72).up(-0.75), 14)
    pen.coated(IRON).drum(0.95, -0.2)
    pen.coated(IRON).up(-0.5).drum(0.62, -_DEPTH)
    for collar in (-0.9, -2.5):
        pen.coated(BRASS).up(collar).drum(0.72, -0.16)
    _windows(pen.turned(45).up(-2.35).around(7, 0.61), 0.24, 0.9)


def _girder(pen: SolidPen, chance: Random) -> None:
    pen.coated(IRON).box(_LENGTH, 0.8, -0.12)
    pen.coated(BRASS).at(0, -0.4, -0.8).box(_LENGTH, 0.1, -0.1)
    corners = [(0.4 * step - 2, -0.4, -0.1 - 0.72 * (step % 2)) for step in range(11)]
    for start, end in pairwise(corners):
        pen.coated(BRASS).rod(start, end, 0.05)


def _column(pen: SolidPen, chance: Random) -> None:
    pen.coated(TRIM).lathe([(0.66, -0.9), (0.8, -0.55), (1.2, -0.25), (1.2, 0), (0, 0)])
    pen.coated(BRASS).ring(1.05, 1.24, 0.04)
    pen.coated(WINDOW).up(-0.8).drum(0.5, -_DEPTH)
    for shaft in pen.coated(TRIM).up(-0.7).around(8, 0.62):
        shaft.drum(0.12, -_DEPTH, 10)
    pen.at(0.5, -0.5, -1.8).halo(1.6, WARMTH, 0.45)


def _gallery(pen: SolidPen, chance: Random) -> None:
    arcade(pen.coated(TRIM).up(-0.1), 1, 3.2, 1.9, 0.5, 0.02)
    pen.coated(TRIM).box(_LENGTH, 0.8, -0.12)
    pen.coated(BRASS).at(0, -0.4, 0.02).box(_LENGTH, 0.08, -0.1)


def _cloud(pen: SolidPen, chance: Random) -> None:
    pen.coated(_VAPOUR).up(-0.62).scaled(1, 1, 0.55).ball(1.15)
    for puff in pen.coated(_VAPOUR).up(-0.55).around(9, 1.02):
        puff.up(chance.uniform(-0.2, 0.1)).ball(chance.uniform(0.38, 0.58))
    pen.at(1.2, -1.2, 0.6).shine(3.5, WARMTH)
    for _ in range(16):
        drop = pen.at(chance.uniform(-0.8, 0.8), chance.uniform(-0.8, 0.8), chance.uniform(-3.4, -1.6))
        drop.coated(Coat(0x90D8FF, glow=0.9)).drum(0.022, 0.45, 4)


def _wisps(pen: SolidPen, chance: Random) -> None:
    for puff in pen.coated(_VAPOUR).up(-0.2).along(7, 0.42):
        puff.at(0, chance.uniform(-0.1, 0.1)).scaled(1, 1, 0.7).ball(chance.uniform(0.24, 0.38))


FOOTINGS_AND_SPANS = {
    "tower": (_tower, _arcade),
    "turret": (_turret, _rampart),
    "pier": (_pier, _boardwalk),
    "crag": (_crag, _stepping_stones),
    "scaffold": (_scaffold, _trestle),
    "ice": (_ice, _ice_bridge),
    "gear": (_gear, _girder),
    "column": (_column, _gallery),
    "cloud": (_cloud, _wisps),
}
