"""Viaducts that cross at several heights, with a tower at each great junction."""

from content.scenery.pen import Coat, SolidPen
from content.scenery.props import (
    FOOTING,
    LIT,
    STONE,
    TRIM,
    arcade,
    lamp_post,
    opening,
    pavilion,
    pennant,
    pier,
)
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(light=0xC8A0CC, shade=0x2A2260, mist=(-9.5, 2.5))
_ROAD, _ROOF = Coat(0xB8B0D0), Coat(0x78D8D0)
_SPAN = 2.6


def build(site: BuildingSite) -> None:
    first, second = site.landmarks(1)
    for pen, upper in ((first.up(1), 0), (second, 90)):
        _junction(pen)
        _viaduct(pen.turned(upper), 49, lamps=True)
        _viaduct(pen.turned(upper + 90).up(-3), 49, lamps=False)
    for index, pen in enumerate(site.outskirts(-5.2)[2:6]):
        _viaduct(pen.up(-0.8 * (index % 2)).scaled(0.7).turned(90 * (index // 2)), 71, lamps=False)
        pier(pen.up(1), 1.8, 1.8)
        pavilion(pen.up(1), 1.3, _ROOF)


def _viaduct(pen: SolidPen, bays: int, *, lamps: bool) -> None:
    pen.coated(_ROAD).box(bays * _SPAN, 1.5, -0.16)
    arcade(pen.coated(STONE).up(-0.16), bays * 3, _SPAN / 3, 1.1, 1.2, 0.36)
    pen.coated(TRIM).up(-1.26).box(bays * _SPAN, 1.46, -0.14)
    arcade(pen.coated(STONE).up(-1.4), bays, _SPAN, FOOTING, 1.3)
    for side in (-0.72, 0.72):
        pen.coated(TRIM).at(0, side, -0.17).box(bays * _SPAN, 0.13, 0.36)
    if lamps:
        for post in pen.at(0, 0.72, 0.19).along(bays // 2, _SPAN * 2):
            lamp_post(post, 0.9, 2)


def _junction(pen: SolidPen) -> None:
    pier(pen.up(-3.02), 3.6, 3.6)
    pen.coated(STONE).up(-0.02).box(3, 3, -3)
    pen.coated(TRIM).up(-0.03).box(3.3, 3.3, -0.2)
    for wall in pen.up(-3).faces(1.5):
        opening(wall, 1.1, 1.7)
    for side in pen.coated(STONE).up(2.6).around(4, 1.3):
        arcade(side, 1, 3, 2.6, 0.399, 0.5)
    pen.up(1.2).shine(3.4, 0xE89058)
    pen.coated(TRIM).up(2.6).box(3.35, 3.35, 0.22)
    pen.coated(STONE).up(2.8).box(2, 2, 1.6)
    for wall in pen.up(3.15).faces(1):
        for window in wall.along(2, 0.7):
            opening(window, 0.3, 0.8, LIT)
    pen.coated(_ROOF).up(4.4).turned(45).lathe([(0, 0), (1.8, 0), (0.8, 0.7), (0, 2.3)], 4)
    pennant(pen.up(6.5), Coat(0xFF90A8))
    for corner in pen.coated(_ROOF).up(2.8).turned(45).around(4, 1.95):
        corner.cone(0.26, 0.8, 4)
