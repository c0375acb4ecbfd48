"""A harbour on a festival night: swept roofs on stilts, a junk, and lanterns in strings and afloat."""

import math
from itertools import pairwise
from random import Random

from content.scenery.pen import Coat, Finish, Position, SolidPen
from content.scenery.props import HOLLOW, LAMPLIGHT, LIT, STONE, TIMBER, boat, slung, stairs
from content.scenery.shapes import arc
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(light=0x7478B0, shade=0x181430, mist=(-2.8, 1), pitch=28, water=True)
_TILES, _LACQUER = Coat(0x78A8B8, Finish.COURSES), Coat(0xF06858)
_PLANKS, _SAIL = Coat(0xD0A078, Finish.COURSES), Coat(0xE86850, glow=0.16)
_PAPERS = 0xF8B070, 0xF07858, 0xF8D098, 0xF07858
_DECK = 0.9


def build(site: BuildingSite) -> None:
    chance = site.chance
    first, second = site.landmarks()
    _pagoda(first.at(0.4, -0.4), chance)
    _junk(second.at(0.6, -0.6).turned(62), chance)
    outskirts = site.outskirts()
    for index, pen in enumerate(outskirts[:9]):
        if index in (3, 6):
            _sampan(pen.turned(chance.uniform(10, 80)), chance)
        else:
            _stilt_house(pen.scaled(0.85).turned(90 * (index % 2)), chance)
    for mark, top in ((first.at(0.4, -0.4), 6.2), (second.at(0.6, -0.6), 7.2)):
        near = sorted(outskirts[:9], key=lambda pen: math.dist(pen.position, mark.position))
        for pen in [pen for pen in near if outskirts.index(pen) not in (3, 6)][:2]:
            _string(site.origin, mark.up(top).position, pen.up(3).position, 1.6, chance)
    for pen in site.scattered(130):
        if site.from_landmarks(pen) > 5 and all(math.dist(pen.position, o.position) > 3 for o in outskirts):
            _afloat(pen.scaled(chance.uniform(0.6, 1.1)), chance)


def _lantern(pen: SolidPen, radius: float, chance: Random) -> None:
    """It hangs from the pen."""
    paper = chance.choice(_PAPERS)
    middle = pen.up(-radius * 1.35).scaled(radius)
    middle.coated(Coat(paper, glow=0.92)).lathe(arc(1, -62, 62, 8), 14)
    middle.coated(HOLLOW).up(-1.05).drum(0.46, 2.1, 8)
    middle.coated(_LACQUER).up(-1).drum(0.1, -0.9, 4)
    middle.halo(5.5, LAMPLIGHT, 0.34)
    middle.halo(1.1, 0xFFE8C0, 0.55)


def _string(pen: SolidPen, start: Position, end: Position, sag: float, chance: Random) -> None:
    knots = slung(start, end, sag, max(3, round(math.dist(start, end) / 0.95)))
    for a, b in pairwise(knots):
        pen.coated(TIMBER).rod(a, b, 0.018)
    for knot in knots[1:-1]:
        _lantern(pen.at(*knot), chance.uniform(0.16, 0.22), chance)


def _afloat(pen: SolidPen, chance: Random) -> None:
    paper, raft = chance.choice(_PAPERS), pen.turned(chance.uniform(0, 90))
    raft.coated(HOLLOW).box(0.36, 0.36, 0.07)
    raft.coated(Coat(paper, glow=0.7)).up(0.07).lathe([(0.15, 0), (0.19, 0.3), (0, 0.3)], 4)
    pen.up(0.25).halo(1.1, LAMPLIGHT, 0.26)
    pen.up(0.25).halo(0.24, 0xFFE8C0, 0.5)


def _storey(pen: SolidPen, width: float, height: float, chance: Random) -> SolidPen:
    """Paper walls under a swept roof, with a lantern at each corner. Gives the pen on top."""
    pen.coated(_PLANKS).box(width, width, height)
    for wall in pen.faces(width / 2):
        for pane in wall.up(height * 0.2).along(int(width / 0.62), 0.56):
            pane.coated(LIT._replace(glow=chance.uniform(0.55, 0.9))).box(0.42, 0.04, height * 0.5)
            pane.coated(HOLLOW).box(0.03, 0.06, height * 0.5)
            pane.coated(HOLLOW).up(height * 0.3).box(0.42, 0.06, 0.03)
    eaves, reach = pen.up(height).turned(45), width * 0.707 + 0.95
    sweep = [(reach, -0.04), (reach * 0.82, 0.1), (reach * 0.6, 0.4), (reach * 0.36, 0.85), (0, 1.5)]
    eaves.coated(_TILES).lathe([(0, -0.1), *sweep], 4)
    for corner in eaves.around(4):
        hip = [(reach + 0.3, 0.26), *sweep]
        for (a, low), (b, high) in pairwise(hip):
            corner.coated(_TILES).rod((a, 0, low + 0.03), (b, 0, high + 0.03), 0.06)
        corner.coated(_LACQUER).at(width * 0.707).drum(0.1, -height, 8)
        _lantern(corner.at(reach + 0.05, 0, -0.05), 0.21, chance)
    return pen.up(height + 0.55)


def _pagoda(pen: SolidPen, chance: Random) -> None:
    pen.coated(STONE).box(6, 6, _DECK)
    top = pen.up(_DECK)
    stairs(top.coated(STONE).at(0, -3), 1.8, 0.8, 1.1, 0.1)
    for side in top.coated(_LACQUER).around(4, 2.85):
        for stretch in side.along(2, 3.9):
            stretch.up(0.42).box(1.9, 0.07, 0.07)
            for post in stretch.along(4, 0.6):
                post.box(0.08, 0.08, 0.55)
    for wall in top.faces(3):
        wall.up(1.1).shine(5.5, LAMPLIGHT)
    top.at(2.8, -2.8, 4.6).shine(6, 0xC07848)
    for width, height in ((3.4, 2), (2.6, 1.7), (1.9, 1.6)):
        top = _storey(top, width, height, chance)
    top.coated(Coat(0xFFC888, Finish.METAL)).up(0.8).lathe([(0.2, 0), (0.07, 0.3), (0.17, 0.5), (0, 1.4)], 12)
    _sampan(pen.at(4.6, -2).turned(85), chance)


def _stilt_house(pen: SolidPen, chance: Random) -> None:
    for plank in pen.coated(_PLANKS).at(0.6, 0, _DECK).along(15, 0.3):
        plank.box(0.27, 3, -0.1)
    for side in (-1.4, 1.4):
        for pile in pen.coated(TIMBER).at(0.6, side).along(4, 1.4):
            pile.drum(0.08, _DECK + 0.3, 8)
    _storey(pen.up(_DECK), 2, 1.5, chance)
    for x, y in ((2.2, 0.8), (2.3, 0.2)):
        pen.coated(TIMBER).at(x, y, _DECK).lathe([(0.2, 0), (0.26, 0.28), (0.2, 0.56), (0, 0.56)], 12)
    pen.at(1.9, -1.7, 2).shine(4.4, LAMPLIGHT)


def _sampan(pen: SolidPen, chance: Random) -> None:
    boat(pen.scaled(1.5), None)
    pen.coated(_PLANKS).at(-0.1, 0, 0.4).turned(90).slab(arc(0.46, 0, 180), 1.1)
    pen.coated(TIMBER).rod((0.9, 0, 0.3), (1.5, 0, 1.7), 0.025)
    _lantern(pen.at(1.5, 0, 1.7), 0.19, chance)
    pen.at(1.2, -0.4, 1.3).shine(3, LAMPLIGHT)


def _junk(pen: SolidPen, chance: Random) -> None:
    sheer = [(x / 2, 1 + (x / 2 + 0.3) ** 2 * 0.075) for x in range(-8, 9)]
    pen.coated(_PLANKS).slab([(3, 0), *reversed(sheer), (-2.9, 0)], 2)
    for side in (-1, 1):
        for (a, low), (b, high) in pairwise(sheer):
            pen.coated(_LACQUER).rod((a, side, low + 0.06), (b, side, high + 0.06), 0.09)
    _storey(pen.at(2.9, 0, 1.7).scaled(0.62), 2.2, 1.7, chance)
    for x, height in ((0, 7.3), (-2.7, 5.4)):
        pen.coated(TIMBER).at(x).drum(0.07, height, 8)
        sail, size = pen.at(x, -0.12, 2.1).turned(-14), (height - 2.1) / 5
        battens = [
            ((-0.7 * size, 0.68 * rib * size), ((2.2 - 0.11 * (rib - 1.6) ** 2) * size, 1.02 * rib * size))
            for rib in range(6)
        ]
        for (luff, leech), (next_luff, next_leech) in pairwise(battens):
            hollow = (leech[0] + next_leech[0]) / 2 - 0.14, (leech[1] + next_leech[1]) / 2 - 0.05
            sail.coated(_SAIL).slab([luff, leech, hollow, next_leech, next_luff], 0.03)
        for luff, leech in battens:
            sail.coated(HOLLOW).rod((luff[0], -0.03, luff[1]), (leech[0], -0.03, leech[1]), 0.035)
    _string(pen, (0, 0, 7.3), (-2.7, 0, 5.4), 0.3, chance)
    _string(pen, (-2.7, 0, 5.4), (-4.4, 0, 2.2), 0.2, chance)
    _string(pen, (-3.6, -1.15, 1.9), (2, -1.15, 1.6), 0.3, chance)
    for x in (-2, 1.4):
        pen.at(x, -2.2, 2.4).shine(6, LAMPLIGHT)
