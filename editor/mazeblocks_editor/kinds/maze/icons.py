"""The pictures in the maze's toolbox."""

from functools import cache

from mazeblocks.core.grid import Side
from mazeblocks.gui import skin
from mazeblocks.gui.icons import Icon
from mazeblocks.gui.pen import Pen
from mazeblocks.kinds.maze.rules.rooms import Openings
from mazeblocks.themes import classic
from mazeblocks.themes.palette import FLOOD, GOLD

_MIDDLE = (12, 12)


@cache
def room(shape: Openings) -> Icon:
    def draw(pen: Pen) -> None:
        pen.box(1, 1, 22, 22, 4, classic.METAL)
        pen.box(3.4, 3.4, 17.2, 17.2, 2, classic.FLOOR)
        open_sides = [side.offset for side in Side if shape & side]
        for dx, dy in open_sides:
            pen.box(
                12 + 9.4 * dx - 1.6 - 3 * abs(dy),
                12 + 9.4 * dy - 1.6 - 3 * abs(dx),
                3.2 + 6 * abs(dy),
                3.2 + 6 * abs(dx),
                0,
                classic.FLOOR,
            )
        for dx, dy in open_sides:
            pen.line([_MIDDLE, (12 + 9.7 * dx, 12 + 9.7 * dy)], 2.8, FLOOD.mixed(skin.WHITE, 0.35))

    return draw


def corridor(pen: Pen) -> None:
    pen.line([(4, 5), (12, 5), (12, 19), (20, 19)], 2.6)
    pen.disc((4, 5), 3)
    pen.disc((20, 19), 3)


def door(pen: Pen) -> None:
    pen.line([(17, 7), (17, 3), (3, 3), (3, 21), (17, 21), (17, 17)], 2.2)
    pen.line([(10, 12), (22, 12)], 2.2)


def start(pen: Pen) -> None:
    pen.disc(_MIDDLE, 10.5, FLOOD.faded(0.35))
    pen.disc(_MIDDLE, 7, FLOOD.mixed(skin.WHITE, 0.3))


def goal(pen: Pen) -> None:
    for radius, colour in ((10.5, GOLD), (8, skin.CLEAR), (5, GOLD)):
        pen.disc(_MIDDLE, radius, colour)
