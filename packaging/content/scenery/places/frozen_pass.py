"""Snowy peaks under an aurora, with a hut, a rope bridge and a gate of prayer flags."""

import math
from itertools import pairwise
from random import Random

from content.scenery.pen import Coat, Finish, SolidPen
from content.scenery.props import (
    CLIFF,
    FOOTING,
    LAMPLIGHT,
    STONE,
    TIMBER,
    boulder,
    house,
    lamp_post,
    pine,
    slung,
)
from content.scenery.shapes import Spot, polar, shoreline, swell
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(light=0xD0ECFF, shade=0x2C3C78, mist=(-7.5, -0.5), pitch=22, sun=(-0.55, -0.6, 0.58))
_SNOW, _ROCK = Coat(0xFFFFFF), Coat(0x606888)
_NEEDLES = Coat(0x508888), Coat(0x88B8B8), Coat(0xD8F0F0)
_ICE = Coat(0x88D0F0, Finish.CRYSTAL)
_FLAGS = 0xFF7060, 0xFFD080, 0x80E0B0, 0xFFFFFF, 0x70A0FF
_SKY = -22  # behind every peak


def build(site: BuildingSite) -> None:
    chance = site.chance
    first, second = site.landmarks()
    across, up = site.half_size
    _hut(site, first.up(-1.4))
    _gate(site, second.up(-1.4))
    skyline = up - 9.5
    for step in range(-6, 7):
        spot = step * 5.2 + chance.uniform(-1, 1), skyline - 3 + chance.uniform(-1, 1) + abs(step) * 0.2
        _peak(site.under(spot, -5.6), chance.uniform(4.4, 5.8), chance.uniform(4, 6), chance)
    for pen in site.outskirts(-3):
        if site.spot_of(pen)[1] < skyline - 4 and abs(site.spot_of(pen)[0]) > 6:
            _grove(_ledge(pen, 2.2, chance), 1.4, 4, chance)
    _aurora(site, up - 6.6, 0.3, 0.6)
    _aurora(site, up - 4.4, 4.0, 0.2)
    for pen in site.scattered(700, _SKY):
        if site.spot_of(pen)[1] > skyline:
            pen.halo(chance.uniform(0.06, 0.14), 0xD0DCFF, chance.uniform(0.3, 1))
    for flake in site.scattered(round(across * up), 14):
        flake.halo(chance.uniform(0.07, 0.2), 0xE0F0FF, chance.uniform(0.25, 0.7))


def _aurora(site: BuildingSite, height: float, phase: float, strength: float) -> None:
    """A curtain of rays, green at its hem and violet above."""
    width = 0.05
    count = round(site.half_size[0] / width)
    for x in (step * width for step in range(-count, count + 1)):
        hem = site.under((x, height + 1.5 * math.sin(x * 0.21 + phase) + 0.7 * swell(x * 0.6, phase)), _SKY)
        rays = 0.72 + 0.2 * swell(x * 2.3, phase) + 0.12 * swell(x * 9, phase)
        bright = strength * rays * (0.75 + 0.4 * swell(x * 0.3, phase + 2))
        hem.streak(width, 7.5 * rays, 0x38F0A0, bright)
        hem.streak(width, -0.9, 0x38F0A0, bright)
        hem.up(3.2).streak(width, 7 * rays, 0x9040E0, bright * 0.45)
        hem.up(3.2).streak(width, -4, 0x9040E0, bright * 0.45)


def _peak(pen: SolidPen, radius: float, height: float, chance: Random) -> None:
    """Rings of rough ground, whose facets hold snow where they are high or gentle."""
    sides, rings = 11, []
    for ring in range(11):
        share = ring / 5
        rings.append([
            (
                *polar(radius * share**1.15 * chance.uniform(0.82, 1.15), 360 * (side + ring / 2) / sides),
                height * (1 - share + (chance.uniform(-0.06, 0.06) if ring else 0)),
            )
            for side in range(sides)
        ])  # fmt: skip
    for ring, (upper, lower) in enumerate(pairwise(rings)):
        for side in range(sides):
            for facet in (
                (upper[side - 1], lower[side - 1], upper[side]),
                (upper[side], lower[side - 1], lower[side]),
            ):
                pen.coated(_SNOW if chance.random() < 1.25 - 0.3 * ring else _ROCK).facet(*facet)


def _ledge(pen: SolidPen, radius: float, chance: Random) -> SolidPen:
    """A crag with a cap of snow and a fringe of icicles. Gives the pen on top."""
    seed = chance.random()
    for tier in range(4):
        outline = shoreline(radius * (0.9 + 0.13 * tier), seed + tier, 0.1, 11)
        step = pen.up(-0.3 - 1.7 * tier)
        step.coated(_ROCK._replace(finish=Finish.COURSES)).prism(outline, -FOOTING)
        step.coated(_SNOW).prism(outline, 0.12)
    edge = shoreline(radius, seed, 0.1)
    for inset, top in ((1, -0.12), (0.97, -0.05), (0.92, 0)):
        pen.coated(_SNOW).up(top).scaled(inset, inset, 1).prism(edge, -0.25)
    for x, y in edge:
        pen.coated(_ICE).at(x * 0.97, y * 0.97, -0.3).cone(0.1, -0.2 - 1.2 * chance.random() ** 2, 5)
    return pen


def _grove(pen: SolidPen, radius: float, trees: int, chance: Random) -> None:
    for tree in pen.turned(chance.uniform(0, 90)).around(trees, radius * 0.8):
        pine(tree.at(chance.uniform(-0.4, 0.4)), chance.uniform(1.8, 3.4), chance.choice(_NEEDLES), chance)


def _bridge(pen: SolidPen, length: float) -> None:
    """Along x, from the pen down into the mist."""
    knots = slung((0, 0, 0), (length, 0, -5), 1.2, round(length / 0.32))
    for index, (a, b) in enumerate(pairwise(knots)):
        pen.coated(_SNOW if index % 5 < 2 else TIMBER).at(*a).box(0.26, 1.1, -0.07)
        for side in (-0.55, 0.55):
            rail = pen.coated(TIMBER).at(0, side, 0.7)
            rail.rod(a, b, 0.03)
            if index % 3 == 0:
                rail.at(*a).drum(0.02 if index else 0.09, -0.75, 6)


def _hut(site: BuildingSite, pen: SolidPen) -> None:
    chance = site.chance
    _peak(pen.at(-6, 4, -2.5), 6, 9.5, chance)
    top = _ledge(pen, 4.1, chance)
    house(top.at(-0.3, 0.2).coated(Coat(0xD08860, Finish.COURSES)), (3, 2.3, 2), _SNOW, chance, lit=0.9)
    for wall in top.faces(2.2):
        wall.up(1).shine(4, LAMPLIGHT)
    for puff in range(7):
        top.at(0.3 * puff - 0.8, 0.5 + 0.04 * puff**2, 3.9 + 0.4 * puff).halo(
            0.5 + 0.16 * puff, 0x90A8C0, 0.3
        )
    for x, y, height in ((-2.9, -1.1, 4.2), (-2.2, -2.4, 2.6), (1.2, 2.7, 3.8), (2.5, 1.9, 2.6)):
        pine(top.at(x, y), height, chance.choice(_NEEDLES), chance)
    lamp_post(top.at(3, -0.9), 1.4, 3.4)
    _bridge(top.at(3.6), 15)


def _gate(site: BuildingSite, pen: SolidPen) -> None:
    chance = site.chance
    _peak(pen.at(-2, 7.5, -2.5), 6, 9.5, chance)
    top = _ledge(pen, 3.8, chance)
    for post in top.along(2, 2.3):
        post.coated(STONE).box(0.85, 0.85, 0.9)
        post.coated(_SNOW).up(0.9).box(0.95, 0.95, 0.12)
        post.coated(Coat(0xE07860)).box(0.36, 0.36, 3.6)
    top.coated(Coat(0xE07860)).up(3).box(3.3, 0.26, 0.26)
    top.coated(_SNOW).up(3.6).turned(90).slab([(-0.8, 0), (0.8, 0), (0.8, 0.15), (0, 0.7), (-0.8, 0.15)], 3.9)
    bell: list[Spot] = [(0.5, 0), (0.36, 0.2), (0.3, 0.65), (0.16, 0.82), (0.04, 0.86), (0.04, 1)]
    top.coated(Coat(0xFFC888, Finish.METAL, 0.15)).up(2).lathe(bell)
    for start, end in (((1.9, 0, 3.6), (3.2, 1.4, 0.3)), ((-1.9, 0, 3.6), (-2.6, -2.3, 0.3))):
        for index, (a, b) in enumerate(pairwise(slung(start, end, 0.4, 9))):
            top.coated(TIMBER).rod(a, b, 0.015)
            top.coated(Coat(_FLAGS[index % 5], glow=0.2)).at(*b).turned(45).box(0.24, 0.02, -0.34)
    for x, y, height in ((0.4, 2.6, 3.6), (1.9, 2.5, 2.5), (-2.5, 1.4, 3)):
        pine(top.at(x, y), height, chance.choice(_NEEDLES), chance)
    for x, y in ((2.2, -1.6), (2.7, -1)):
        boulder(top.coated(CLIFF).at(x, y), chance.uniform(0.3, 0.55), chance)
    lamp_post(top.at(1, -2.2), 1.4, 5)
    _bridge(top.at(0, -3.3).turned(-90), 15)
