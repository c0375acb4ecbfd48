"""Ramparts, round towers and a great keep, by torchlight."""

from random import Random

from content.scenery.pen import Coat, Finish, SolidPen
from content.scenery.props import (
    FOOTING,
    HOLLOW,
    LIT,
    STONE,
    TRIM,
    arcade,
    flame,
    opening,
    pennant,
    portcullis,
)
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(light=0xB08CB0, shade=0x221840, mist=(-8.5, 2))
_SLATE, _BANNER = Coat(0x8890D0, Finish.COURSES), Coat(0xFF5868, glow=0.12)
_CURTAIN = 9.5


def build(site: BuildingSite) -> None:
    chance = site.chance
    first, second = site.landmarks()
    _donjon(first.up(-0.5), chance)
    _gatehouse(second.up(-0.5), chance)
    for pen, ways in ((first, (0, 90, 180, 270)), (second, (0, 180))):
        for way in ways:
            for stretch in range(3):
                start = pen.turned(way).at(_CURTAIN * stretch, 0, -1 - 1.9 * stretch)
                _rampart(start.at(_CURTAIN / 2), _CURTAIN)
                _tower(start.at(_CURTAIN, 0, 1.3), 1.1, chance, roofed=(stretch + way // 90) % 2 == 1)
    for pen in site.distance(-4, 5.5) + [pen.scaled(0.6) for pen in site.outskirts(-4.6)[:2]]:
        _tower(pen, 1.2, chance, roofed=True)
        _rampart(pen.at(1.6, 0, -1.8), 3)
        _tower(pen.at(3, 0, -1), 0.9, chance, roofed=True)


def _merlons(pen: SolidPen, length: float) -> None:
    pen.coated(TRIM).box(length, 0.2, 0.22)
    for merlon in pen.coated(TRIM).along(round(length / 0.66), 0.66):
        merlon.box(0.38, 0.21, 0.52)


def _rampart(pen: SolidPen, length: float) -> None:
    pen.coated(STONE).box(length, 1.3, -FOOTING)
    for side in (-0.65, 0.65):
        _merlons(pen.at(0, side, -0.05), length)


def _causeway(pen: SolidPen) -> None:
    arcade(pen.coated(STONE), 12, 2.6, FOOTING, 1.7)
    for side in (-0.85, 0.85):
        _merlons(pen.at(0, side, -0.05), 31.2)


def _tower(pen: SolidPen, radius: float, chance: Random, *, roofed: bool) -> None:
    pen.coated(STONE).lathe(
        [(radius, -FOOTING), (radius, -0.8), (radius * 1.22, -0.45), (radius * 1.22, 0), (0, 0)]
    )
    for drop, turn in ((2, 25), (3.8, 65)):
        opening(pen.turned(turn).at(0, -radius, -drop), 0.24, 0.75, LIT if chance.random() < 0.4 else HOLLOW)
    if roofed:
        pen.coated(_SLATE).scaled(radius).lathe([(1.42, 0), (0.85, 0.75), (0.4, 1.7), (0, 2.8)])
        pennant(pen.up(radius * 2.7), _BANNER, 0.9)
    else:
        for merlon in pen.coated(TRIM).around(10, radius * 1.11):
            merlon.box(radius * 0.42, 0.22, 0.42)
        pen.coated(HOLLOW).lathe([(0.1, 0), (0.3, 0.35)], 8)
        flame(pen.up(0.5), 0.14, 2.6)


def _banner(pen: SolidPen) -> None:
    pen.coated(_BANNER).slab([(-0.36, 0), (0.36, 0), (0.36, -2), (0, -1.65), (-0.36, -2)], 0.1)
    pen.coated(TRIM).up(-0.75).slab([(0, 0.28), (0.18, 0), (0, -0.28), (-0.18, 0)], 0.13)


def _block(pen: SolidPen, width: float) -> None:
    pen.coated(STONE).box(width, width, -FOOTING)
    for side in pen.around(4, width / 2):
        _merlons(side.up(-0.05), width)


def _donjon(pen: SolidPen, chance: Random) -> None:
    _block(pen.up(0.2), 6.2)
    _block(pen.up(4.2), 3.6)
    for corner in pen.turned(45).up(4.9).around(4, 2.55)[1::2]:
        _tower(corner, 0.62, chance, roofed=True)
    _tower(pen.at(-0.5, 0.5, 6.6), 0.85, chance, roofed=True)
    for wall in pen.faces(1.8):
        _banner(wall.up(3.8))
        for window in wall.up(2.2).along(2, 1.7):
            opening(window, 0.32, 0.9, LIT)
        flame(wall.at(0, -0.6, 0.9), 0.11, 3.6)


def _gatehouse(pen: SolidPen, chance: Random) -> None:
    _block(pen.up(2.8), 3.6)
    front = pen.at(0, -1.8, -1.4)
    opening(front, 1.8, 2.8, Coat(0xB87048, glow=0.9))
    portcullis(front.coated(HOLLOW).at(0, -0.05, 0.9).scaled(0.7), 2.1, 2.3)
    front.at(0, -1, 1).shine(5, 0xE89058)
    _causeway(front.at(0, -15.6).turned(90))
    for tower in pen.at(0, -1.2, 4.2).along(2, 4.4):
        _tower(tower, 1.1, chance, roofed=True)
    _banner(pen.faces(1.8)[1].at(0.8, 0, 2.4))
