"""The pictures in the maze's palette."""

from functools import cache

from mazeblocks.grid import Side
from mazeblocks.puzzles.maze.rooms import Room
from mazeblocks.ui import theme
from mazeblocks.ui.icons import Icon
from mazeblocks.ui.pen import Pen

_MIDDLE = (12, 12)


@cache
def room(shape: Room) -> Icon:
    def draw(pen: Pen) -> None:
        pen.box(1, 1, 22, 22, 4, theme.METAL)
        pen.box(3.4, 3.4, 17.2, 17.2, 2, theme.FLOOR)
        open_sides = [side.offset for side in Side if shape & side]
        for dx, dy in open_sides:
            pen.box(
                12 + 9.4 * dx - 1.6 - 3 * abs(dy),
                12 + 9.4 * dy - 1.6 - 3 * abs(dx),
                3.2 + 6 * abs(dy),
                3.2 + 6 * abs(dx),
                0,
                theme.FLOOR,
            )
        for dx, dy in open_sides:
            pen.line([_MIDDLE, (12 + 9.7 * dx, 12 + 9.7 * dy)], 2.8, theme.GLOW.mixed(theme.WHITE, 0.35))

    return draw


def corridor(pen: Pen) -> None:
    pen.line([(4, 5), (12, 5), (12, 19), (20, 19)], 2.6)
    pen.disc((4, 5), 3)
    pen.disc((20, 19), 3)


def door(pen: Pen) -> None:
    pen.line([(17, 7), (17, 3), (3, 3), (3, 21), (17, 21), (17, 17)], 2.2)
    pen.line([(10, 12), (22, 12)], 2.2)


def start(pen: Pen) -> None:
    pen.disc(_MIDDLE, 10.5, theme.GLOW.faded(0.35))
    pen.disc(_MIDDLE, 7, theme.GLOW.mixed(theme.WHITE, 0.3))


def goal(pen: Pen) -> None:
    for radius, colour in ((10.5, theme.GOLD), (8, theme.CLEAR), (5, theme.GOLD)):
        pen.disc(_MIDDLE, radius, colour)
