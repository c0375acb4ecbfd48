"""The maze drawn flat: icons for its pieces, and thumbnails.

A key and its gates share a symbol as well as a colour.
"""

import math
from collections.abc import Collection
from dataclasses import replace
from functools import cache

from PIL import Image

from mazeblocks.core.grid import Cell, Side
from mazeblocks.kinds._shifting.play.drawing import draw_fittings
from mazeblocks.kinds.maze.play.light import BEND, joins
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.paths import reached
from mazeblocks.kinds.maze.rules.rooms import Openings, Rooms
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.themes.theme import EMBER, FLOOD, GLAZE, GOLD, GRAPHITE, RIME, Palette
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.pen import Pen, arc, spikes
from mazeblocks.ui.toolkit.rect import Point

KEY_COLOURS = {"A": rgb(0xFF5FAE), "B": rgb(0x62E58E), "C": rgb(0xB996FF)}
_STONE_GREY, _IRON = rgb(0x3C4660), rgb(0x5C382C)

SYMBOLS = {"A": ((1, 0.5), 3), "B": ((1, 0.707), 4), "C": ((1, 1, 0.42, 1), 4)}
_STONE = [(-0.68, 0.94), (-0.52, -0.58), (-0.1, -0.96), (0.48, -0.7), (0.68, 0.94)]
_WELD = [
    (1, 4.2),
    (1.7, 4.9),
    (1.05, 5.5),
    (2.1, 6.5),
    (1.1, 7.2),
    (1.7, 8.1),
    (1.1, 8.8),
    (1.5, 10),
    (0.4, 10.8),
]
# Strokes on a grid 6 wide and 10 high, round 0,0
DIGITS: dict[int, list[list[Point]]] = {
    1: [[(-2.2, -3), (0.8, -5), (0.8, 5)]],
    2: [[*arc((0, -2.3), 2.8, 190, 395), (-3, 5), (3.2, 5)]],
    3: [arc((0, -2.6), 2.5, 205, 450), arc((0, 2.4), 2.7, -90, 155)],
    4: [[(1.6, 5), (1.6, -5), (-3.6, 2.2), (3.6, 2.2)]],
    5: [[(2.8, -5), (-2, -5), *arc((0, 1.9), 3.1, -140, 150)]],
    6: [[(1.6, -5), (-2.5, 0.4)], arc((0, 2.1), 3, 0, 360)],
    7: [[(-3, -5), (3.2, -5), (-0.9, 5)]],
}


def draw_stop(pen: Pen, number: int, centre: Point, radius: float) -> None:
    stone = [(centre[0] + radius * right, centre[1] + radius * down) for right, down in _STONE]
    pen.outline(stone, 0.14 * radius, RIME)
    pen.shape(stone, _STONE_GREY)
    centre, unit = (centre[0], centre[1] + 0.14 * radius), radius / 12
    for stroke in DIGITS[number]:
        pen.line([(centre[0] + x * unit, centre[1] + y * unit) for x, y in stroke], 2.2 * unit)


def draw_seal(pen: Pen, letter: str, centre: Point, radius: float) -> None:
    colour = KEY_COLOURS[letter]
    dark = colour.mixed(skin.SHADE, 0.8)
    pen.disc(centre, radius, dark)
    pen.disc(centre, 0.92 * radius, colour.mixed(skin.WHITE, 0.55))
    pen.disc((centre[0] + 0.03 * radius, centre[1] + 0.04 * radius), 0.86 * radius, colour)
    radii, repeats = SYMBOLS[letter]
    pen.shape(spikes(centre, [0.62 * radius * fraction for fraction in radii], repeats), dark)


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


def draw_lamp(pen: Pen, centre: Point, radius: float) -> None:
    def shape(colour: Colour, *right_half: Point) -> None:
        corners = [*right_half, *((-x, y) for x, y in reversed(right_half))]
        pen.shape([(centre[0] + radius * x, centre[1] + radius * y) for x, y in corners], colour)

    shape(skin.SHADE, (0.2, -1), (0.9, -0.28), (0.66, -0.2), (0.52, 0.62), (0.64, 0.68), (0.64, 1))
    shape(
        EMBER.mixed(_IRON, 0.45),
        (0.14, -0.88),
        (0.7, -0.36),
        (0.4, -0.36),
        (0.4, 0.72),
        (0.52, 0.76),
        (0.52, 0.9),
    )
    shape(EMBER, (0.52, -0.28), (0.38, 0.64))
    shape(skin.WHITE, (0, -0.2), (0.22, 0.24), (0.14, 0.52))


def draw_frost(pen: Pen, centre: Point, radius: float) -> None:
    """Three shards."""
    for lean, length in ((-0.55, 1.35), (0.55, 1.3), (0, 1.8)):
        sin, cos = radius * math.sin(lean), radius * math.cos(lean)
        foot, left, tip, right = (
            (centre[0] + aside * cos + up * sin, centre[1] + 0.88 * radius + aside * sin - up * cos)
            for aside, up in ((0, 0), (-0.3, 0.72 * length), (0, length), (0.3, 0.72 * length))
        )
        pen.outline([foot, left, tip, right], 0.16 * radius, skin.SHADE)
        pen.shape([foot, left, tip], skin.WHITE)
        pen.shape([foot, right, tip], RIME.mixed(FLOOD, 0.55))


def lamp_icon(pen: Pen) -> None:
    draw_lamp(pen, (12, 12), 11.5)


def frost_icon(pen: Pen) -> None:
    draw_frost(pen, (12, 12), 11.5)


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


def snowflake(pen: Pen) -> None:
    for radius, colour in ((11.8, skin.SHADE), (11, RIME), (9.6, GLAZE.mixed(skin.SHADE, 0.5))):
        pen.disc((12, 12), radius, colour)
    for angle in range(30, 390, 60):
        (left, *_, right), fork = (
            arc((12, 12), 7, angle - 20, angle + 20),
            arc((12, 12), 4.6, angle, angle)[0],
        )
        pen.line([(12, 12), arc((12, 12), 7.8, angle, angle)[0]], 1.1, RIME)
        pen.line([left, fork, right], 0.9, RIME)


def weld(pen: Pen) -> None:
    """The ice on a seam that runs up the middle, with a gap for the door."""
    for way in (-1, 1):
        for side, colour in ((-1, RIME), (1, RIME.mixed(GLAZE, 0.22))):
            edge = [(12 + side * out, 12 + way * along) for out, along in _WELD]
            pen.shape([(12, edge[0][1]), *edge, (12, edge[-1][1])], colour)


@cache
def owed_icon(stops: int) -> Icon:
    """A little stone for each stop that the ring waits for."""
    rows = [stops] if stops < 4 else [stops // 2, stops - stops // 2] if stops < 7 else [2, 3, 2]
    size = {1: 6.6, 2: 5.4, 3: 4.2, 4: 4, 7: 3}.get(stops, 3.6)

    def draw(pen: Pen) -> None:
        for row, count in enumerate(rows):
            for place in range(count):
                x, y = (
                    12 + 1.6 * size * (place - (count - 1) / 2),
                    12 + 2.25 * size * (row - (len(rows) - 1) / 2),
                )
                pen.shape([(x + size * right, y + size * down) for right, down in _STONE], RIME)

    return draw


_HALF_PATH = 0.16
_ORB = rgb(0x1084D0)
# By an elbow's corner, the angle at which its arc begins
_QUARTERS = {(1, -1): 90, (-1, -1): 0, (-1, 1): 270, (1, 1): 180}


def paint_thumbnail(level: MazeLevel, palette: Palette, pixels: int) -> Image.Image:
    rooms, maze = level.rooms, level._rules()
    pen = Pen(pixels, (rooms.width, rooms.height))
    if isinstance(maze, Lamplight):
        state = maze.first_state
        lamplit, frozen = maze.lit(state) if maze.lamp else (), maze.frozen(state)
        draw_rooms(pen, palette, rooms, maze.reach(state), level.locked, lamplit=lamplit, frozen=frozen)
    else:
        draw_rooms(pen, palette, rooms, reached(rooms, level.start), level.locked)
    draw_fittings(pen, level._fixed_parts(), level.fused)
    draw_orb(pen, level.start)
    draw_goal(pen, level.goal)
    if isinstance(maze, Lamplight):
        for number, cell in enumerate(maze.stops, 1):
            draw_stop(pen, number, _middle(cell), 0.36)
        for cell, letter in maze.keys.items():
            draw_key(pen, letter, _middle(cell), 0.8)
        for cell, letter in maze.gates.items():
            draw_gate(pen, letter, _middle(cell), 0.45)
        for cell in maze.frost:
            draw_frost(pen, _middle(cell), 0.36)
        if maze.lamp:
            draw_lamp(pen, _middle(maze.lamp), 0.38)
    return pen.picture()


def draw_rooms(
    pen: Pen,
    palette: Palette,
    rooms: Rooms,
    lit: Collection[Cell],
    locked: Collection[Cell],
    *,
    lamplit: Collection[Cell] = (),
    frozen: Collection[Cell] = (),
) -> None:
    """`lit` is the orb's cells."""
    icy = replace(palette, block=GLAZE, rim=RIME, floor=RIME)
    for cell, room, joined in zip(rooms.cells(), rooms.items, joins(rooms, frozenset()), strict=True):
        colours = icy if cell in frozen else palette
        floor = EMBER if cell in lamplit else FLOOD if cell in lit else colours.floor
        draw_room(pen, colours, _middle(cell), room, joined, floor, locked=cell in locked)
        if cell in frozen:
            for right, down in _QUARTERS:
                x, y = cell.x + 0.5 + 0.47 * right, cell.y + 0.5 + 0.47 * down
                pen.shape([(x, y), (x - 0.22 * right, y), (x, y - 0.22 * down)], RIME)


def draw_orb(pen: Pen, cell: Cell) -> None:
    for radius, colour in ((0.3, _ORB), (0.13, skin.WHITE)):
        pen.disc(_middle(cell), radius, colour)


def draw_goal(pen: Pen, cell: Cell) -> None:
    for radius, colour in ((0.32, GOLD), (0.21, skin.SHADE), (0.1, GOLD)):
        pen.disc(_middle(cell), radius, colour)


def draw_room(
    pen: Pen,
    palette: Palette,
    centre: Point,
    room: Openings,
    joined: Openings,
    floor: Colour,
    *,
    locked: bool = False,
    size: float = 1,
) -> None:
    """`size` is a cell's side in the pen's units."""

    def at(x: float, y: float) -> Point:
        return centre[0] + x * size, centre[1] + y * size

    def strip(side: Side, near: float, far: float, colour: Colour) -> None:
        dx, dy = side.offset
        corners = ((near, -_HALF_PATH), (far, -_HALF_PATH), (far, _HALF_PATH), (near, _HALF_PATH))
        pen.shape([at(dx * along - dy * aside, dy * along + dx * aside) for along, aside in corners], colour)

    block = GRAPHITE if locked else palette.block
    pen.box(
        *at(-0.47, -0.47),
        0.94 * size,
        0.94 * size,
        0 if locked else 0.12 * size,
        block.mixed(palette.rim, 0.06),
    )
    sides = [side for side in Side if room & side]
    corner = sum(side.offset[0] for side in sides), sum(side.offset[1] for side in sides)
    elbow = len(sides) == 2 and corner in _QUARTERS
    if elbow:
        begins = _QUARTERS[corner]
        pen.line(
            arc(at(corner[0] * BEND, corner[1] * BEND), BEND * size, begins, begins + 90), 0.32 * size, floor
        )
    elif len(sides) == 1:
        pen.disc(centre, 0.235 * size, floor)
    for side in sides:
        strip(side, BEND if elbow else 0, 0.5 if joined & side else 0.4, floor)
        if not joined & side:
            strip(side, 0.39, 0.47, palette.shutter)
    if locked:
        pen.box(*at(0.24, -0.41), 0.17 * size, 0.17 * size, 0.03 * size, skin.WHITE)


def _middle(cell: Cell) -> Point:
    return cell.x + 0.5, cell.y + 0.5
