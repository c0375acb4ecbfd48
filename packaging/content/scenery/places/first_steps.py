"""Garden terraces and gentle stairs, rising out of the mist at dawn."""

from content.scenery.pen import Coat, SolidPen
from content.scenery.props import (
    FOOTING,
    LIT,
    STONE,
    TRIM,
    arcade,
    cypress,
    opening,
    pavilion,
    pennant,
    pier,
    stairs,
)
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(light=0xE0B8B4, shade=0x34448C, mist=(-7.5, 2.5))
_LEAF, _LAWN, _ROOF = Coat(0x58B8B8), Coat(0x80C8C0), Coat(0xFF9C90)
_POOL = Coat(0x6CA0D0, glow=0.5)


def build(site: BuildingSite) -> None:
    first, second = site.landmarks()
    _hill(first)
    _cascade(second)
    for index, pen in enumerate(site.outskirts(-2.2)):
        _landing(pen.scaled(0.75), index)
    for index, pen in enumerate(site.distance(-4.6)):
        _landing(pen, index)


def _storey(pen: SolidPen, width: float, height: float) -> SolidPen:
    pen.coated(STONE).box(width, width, height - 0.1)
    pen.up(height).coated(TRIM).box(width + 0.2, width + 0.2, -0.18)
    for wall in pen.faces(width / 2):
        for door in wall.along(int(width / 0.95), 0.9):
            opening(door, 0.46, height * 0.62, Coat(0x78749C))
    return pen.up(height)


def _hill(pen: SolidPen) -> None:
    pier(pen, 6, 6)
    middle = _storey(pen.at(-0.9, 0.9), 4, 1.8)
    top = _storey(middle.at(-0.75, 0.75), 2.3, 1.6)
    pavilion(top, 1.55, _ROOF, lit=True)
    stairs(middle.at(-1.2, -2.5).turned(90), 1, 1.8, 2.8)
    middle.at(-1.6, -2.5, -0.01).box(0.8, 1, -1.8)
    stairs(top.at(1.55, 0.75), 0.8, 1.6, 2.3)
    top.at(1.55, 0.95, -0.01).box(0.8, 0.4, -1.6)
    pen.at(2.1, 0.9).coated(_LAWN).box(1.3, 3.8, 0.06)
    for y in (-0.4, 0.9, 2.2):
        cypress(pen.at(2.2, y), 2 + y * 0.2, _LEAF)
    stairs(pen.at(2, -3.1), 1.4, 1.8, 2.8, FOOTING)
    below = pen.at(2, -7, -1.8)
    pier(below, 2.4, 2.4)
    cypress(below.at(-0.75, -0.75), 1.7, _LEAF)
    stairs(below.at(1.3).turned(90), 1.4, 3.6, 5.4, FOOTING)


def _cascade(pen: SolidPen) -> None:
    pier(pen, 4.6, 4.6)
    pen.coated(TRIM).box(2.5, 2.5, 0.12)
    pen.coated(_POOL).box(2.15, 2.15, 0.13)
    pen.lathe([(0.2, 0), (0.1, 0.5), (0.55, 0.75), (0.1, 0.72), (0.05, 1.1), (0.25, 1.25), (0, 1.25)])
    for x, y in ((-1.8, -1.8), (1.8, 1.8), (1.8, -1.8)):
        cypress(pen.at(x, y), 1.7, _LEAF)
    upper = pen.at(-4.6, 4.2, 2.4)
    pier(upper, 3, 3)
    pavilion(upper, 1.9, _ROOF, lit=True)
    pennant(upper.up(3.5), _ROOF, 0.9)
    turn = pen.at(-0.6, 4.2, 1.5)
    pier(turn, 1.5, 1.5)
    stairs(upper.at(1.5).turned(90), 1.2, 0.9, 1.8)
    arcade(turn.at(-1.65), 1, 1.9, FOOTING, 1.18)
    stairs(turn.at(0, -0.75), 1.2, 1.5, 2, FOOTING)
    opening(upper.faces(1.52)[0].up(-3), 0.44, 2.2, LIT)
    stairs(pen.at(2.4).turned(90), 1.5, 1.6, 2.4, FOOTING)
    lower = pen.at(5.9, 0, -1.6)
    pier(lower, 2.2, 2.2)
    stairs(lower.at(0, -1.2), 1.4, 4, 6, FOOTING)


def _landing(pen: SolidPen, index: int) -> None:
    pier(pen, 3.2, 3.2)
    stairs(pen.turned(90 * (index % 2)).at(0, -1.7), 1.3, 4, 6, FOOTING)
    if index % 4 == 2:
        cypress(_storey(pen.at(-0.4, 0.4), 2.1, 1.5), 1.8, _LEAF)
    elif index % 3 == 1:
        pavilion(pen, 1.7, _ROOF)
    else:
        pen.coated(_LAWN).at(-0.5, 0.5).box(1.8, 1.8, 0.07)
        cypress(pen.at(-0.9, 0.2), 2.6, _LEAF)
        cypress(pen.at(-0.1, 0.9), 1.9, _LEAF)
