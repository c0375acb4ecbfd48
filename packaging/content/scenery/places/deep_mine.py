"""A crystal cavern, with timbered adits and rails on trestles."""

from random import Random

from content.scenery.pen import Coat, Finish, SolidPen
from content.scenery.props import FOOTING, IRON, TIMBER, boulder, fireflies, lamp_post
from content.scenery.shapes import shoreline
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(light=0x9480BC, shade=0x1A1238, mist=(-8.5, 1.5))
_ROCK = Coat(0xA8A0C0, Finish.COURSES)
_WOOD = Coat(0xFFB888)
_AMETHYST, _JADE = 0xD070F0, 0x58D0C0


def build(site: BuildingSite) -> None:
    chance = site.chance
    first, second = site.landmarks()
    for pen, tint in ((first.turned(90), _JADE), (second.up(-0.9), _AMETHYST)):
        _stack(pen, 4.2, chance)
        _adit(pen.at(0, 1.2), chance)
        _railway(pen.at(0, -19, 0.02).turned(90), 40)
        _cart(pen.at(0, -2.3, 0.2).turned(90), tint, chance)
        _cart(pen.at(0, -9, 0.2).turned(90), tint, chance)
        lamp_post(pen.at(1.3, -1), 1.6, 4.5)
        _crystals(pen.at(-2.5, -1.2), 2.6, tint, chance)
        _crystals(pen.at(2.8, 0.2), 1.5, tint, chance)
        _crystals(pen.at(0.2, 2.4, 3.8), 3.6, _AMETHYST, chance)
        fireflies(pen, 8, 7, tint, chance)
    for index, pen in enumerate(site.outskirts(-2.8)):
        _stack(pen, chance.uniform(1.5, 2.6), chance)
        tint = _JADE if index % 3 == 1 else _AMETHYST
        _crystals(pen.at(-0.4, 0.4).tipped(chance.uniform(-14, 14)), chance.uniform(1.4, 3.6), tint, chance)
        boulder(pen.at(0.9, -0.5).coated(_ROCK), 0.6, chance)
    for pen in site.distance(-5, 4.5):
        _stack(pen, 2.2, chance)
        _crystals(pen, 3, _AMETHYST, chance)
    for pen in site.scattered(90, -9):
        spire = pen.coated(_ROCK).turned(chance.uniform(0, 90)).scaled(chance.uniform(0.6, 1.1))
        spire.lathe([(1.7, 0), (1.1, 2.6), (0.55, 4.4), (0, 7)], 6)


def _stack(pen: SolidPen, radius: float, chance: Random) -> None:
    for tier in range(8):
        outline = shoreline(radius * (1 + 0.05 * tier), chance.random(), 0.11, 11)
        pen.coated(_ROCK).up(-1.3 * tier).prism(outline, -1.3)


def _adit(pen: SolidPen, chance: Random) -> None:
    for tier, radius in enumerate((2.7, 2.5, 2.1, 1.6)):
        outline = [(x, max(y, -1.35)) for x, y in shoreline(radius, chance.random(), 0.1, 7)]
        pen.coated(_ROCK).at(0, 1.4, tier).prism(outline, 1)
    pen.coated(Coat(0x0C0614, glow=1)).box(1.7, 0.1, 2.1)
    for frame in (pen.at(0, -0.2), pen.at(0, -1.1)):
        for side in (-1, 1):
            frame.coated(_WOOD).at(side * 0.95).box(0.24, 0.24, 2.2)
            frame.coated(_WOOD).rod((side * 0.95, 0, 1.6), (side * 0.4, 0, 2.2), 0.09, 4)
        frame.coated(_WOOD).up(2.2).box(2.6, 0.3, 0.26)
    for rock in pen.coated(_ROCK).at(0, -0.3).along(2, 3.6):
        boulder(rock, 0.6, chance)


def _railway(pen: SolidPen, length: float) -> None:
    for sleeper in pen.coated(_WOOD).along(round(length / 0.5), 0.5):
        sleeper.box(0.2, 1.3, 0.08)
    for side in (-0.4, 0.4):
        pen.coated(Coat(0xFFFFFF, Finish.METAL)).at(0, side, 0.08).box(length, 0.08, 0.1)
        pen.coated(TIMBER).at(0, side).box(length, 0.2, -0.25)
    for bent in pen.coated(_WOOD).along(round(length / 2.5), 2.5):
        for side in (-1, 1):
            bent.rod((0, side * 0.45, -0.1), (0, side * 1.6, -FOOTING), 0.12, 4)
            for top in (-0.3, -2.6):
                bent.rod((0, side * 0.6, top), (side * 2.5, side * 0.7, top - 2.3), 0.07, 4)
        bent.up(-2.6).box(0.16, 1.7, 0.16)


def _cart(pen: SolidPen, tint: int, chance: Random) -> None:
    tub = pen.coated(IRON).up(0.22).scaled(1.4, 1, 1).turned(45)
    tub.lathe([(0, 0), (0.55, 0), (0.72, 0.65), (0.78, 0.65), (0.78, 0.74), (0.64, 0.74), (0, 0.5)], 4)
    for axle in pen.coated(IRON).up(0.2).along(2, 0.75):
        axle.tipped(90).up(-0.5).drum(0.2, 1, 12)
    for lump in pen.up(0.85).coated(Coat(tint, glow=0.45)).along(3, 0.36):
        boulder(lump, 0.34, chance)


def _crystals(pen: SolidPen, height: float, tint: int, chance: Random) -> None:
    for index in range(9):
        length = height * (chance.uniform(0.35, 0.72) if index else 1)
        shard = pen.turned(index * 47).at(0, -0.1 * height * bool(index))
        shard = shard.tipped(chance.uniform(18, 52) if index else 6).scaled(length)
        shard.coated(Coat(tint, Finish.CRYSTAL)).lathe([(0.1, -0.1), (0.15, 0.74), (0, 1)], 6)
    pen.up(height * 0.45).halo(height * 1.3, tint, 0.2)
    pen.up(height * 0.4).shine(height * 1.5, tint)
