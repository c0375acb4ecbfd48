"""Stops, keys and gates as icons. A key and its gates share a symbol as well as a colour."""

from functools import cache

from mazeblocks.themes.colour import rgb
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.pen import Pen, arc, spikes
from mazeblocks.ui.toolkit.rect import Point

KEY_COLOURS = {"A": rgb(0xFF5FAE), "B": rgb(0x62E58E), "C": rgb(0xB996FF)}
STOP_BLUE = rgb(0x0A2A78)

_SYMBOLS = {"A": ((1, 0.5), 3), "B": ((1, 0.707), 4), "C": ((1, 1, 0.42, 1), 4)}
# Strokes on a grid 6 wide and 10 high, round 0,0
_DIGITS: dict[int, list[list[Point]]] = {
    1: [[(-2.2, -3), (0.8, -5), (0.8, 5)]],
    2: [[*arc((0, -2.3), 2.8, 190, 395), (-3, 5), (3.2, 5)]],
    3: [arc((0, -2.6), 2.5, 205, 450), arc((0, 2.4), 2.7, -90, 155)],
    4: [[(1.6, 5), (1.6, -5), (-3.6, 2.2), (3.6, 2.2)]],
    5: [[(2.8, -5), (-2, -5), *arc((0, 1.9), 3.1, -140, 150)]],
    6: [[(1.6, -5), (-2.5, 0.4)], arc((0, 2.1), 3, 0, 360)],
    7: [[(-3, -5), (3.2, -5), (-0.9, 5)]],
}


def draw_stop(pen: Pen, number: int, centre: Point, radius: float) -> None:
    pen.disc(centre, radius, skin.WHITE)
    pen.disc(centre, 0.86 * radius, STOP_BLUE)
    unit = radius / 11.5
    for stroke in _DIGITS[number]:
        pen.line([(centre[0] + x * unit, centre[1] + y * unit) for x, y in stroke], 2.3 * unit)


def draw_seal(pen: Pen, letter: str, centre: Point, radius: float) -> None:
    colour = KEY_COLOURS[letter]
    dark = colour.mixed(skin.SHADE, 0.8)
    pen.disc(centre, radius, dark)
    pen.disc(centre, 0.92 * radius, colour.mixed(skin.WHITE, 0.55))
    pen.disc((centre[0] + 0.03 * radius, centre[1] + 0.04 * radius), 0.86 * radius, colour)
    radii, repeats = _SYMBOLS[letter]
    pen.shape(spikes(centre, [0.62 * radius * share for share in radii], repeats), dark)


def draw_key(pen: Pen, letter: str, centre: Point, size: float) -> None:
    def at(along: float, aside: float = 0) -> Point:
        return centre[0] + size * (0.8 * along - 0.6 * aside), centre[1] + size * (0.6 * along + 0.8 * aside)

    colour = KEY_COLOURS[letter]
    for width, paint in ((0.15, colour.mixed(skin.SHADE, 0.8)), (0.1, colour.mixed(skin.WHITE, 0.2))):
        for stroke in ([at(0), at(0.44), at(0.44, 0.15)], [at(0.28), at(0.28, 0.12)]):
            pen.line(stroke, width * size, paint)
    draw_seal(pen, letter, at(-0.2), 0.29 * size)


def draw_gate(pen: Pen, letter: str, centre: Point, radius: float) -> None:
    pen.line(arc(centre, 0.92 * radius, 0, 360), 0.16 * radius, KEY_COLOURS[letter])
    draw_seal(pen, letter, centre, 0.5 * radius)


@cache
def stop_icon(number: int) -> Icon:
    return lambda pen: draw_stop(pen, number, (12, 12), 11.5)


@cache
def seal_icon(letter: str) -> Icon:
    return lambda pen: draw_seal(pen, letter, (12, 12), 11.5)


@cache
def key_icon(letter: str) -> Icon:
    return lambda pen: draw_key(pen, letter, (12, 12), 24)


@cache
def gate_icon(letter: str) -> Icon:
    return lambda pen: draw_gate(pen, letter, (12, 12), 11.5)


def unlit(pen: Pen) -> None:
    """A lamp that is struck out."""
    pen.disc((12, 12), 11.5, skin.SHADE)
    pen.outline([(9.6, 15), *arc((12, 10), 4.6, 130, 410), (14.4, 15)], 1.5)
    pen.line([(10.3, 18), (13.7, 18)], 1.5)
    pen.line([(5.5, 5.5), (18.5, 18.5)], 1.9, skin.RED)
    pen.outline(arc((12, 12), 10.7, 0, 360), 1.3, skin.RED)
