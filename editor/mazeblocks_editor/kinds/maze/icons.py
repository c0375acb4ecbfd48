"""The pictures in the maze's toolbox."""

from functools import cache

from mazeblocks.kinds.maze.play.thumbnail import draw_room
from mazeblocks.kinds.maze.rules.rooms import Openings
from mazeblocks.themes.theme import FLOOD, GOLD, theme_named
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.pen import Pen

_MIDDLE = (12, 12)


@cache
def room(shape: Openings) -> Icon:
    palette = theme_named("first-steps").palette
    return lambda pen: draw_room(pen, palette, _MIDDLE, shape, shape, palette.floor, size=23)


def corridor(pen: Pen) -> None:
    pen.line([(4, 5), (12, 5), (12, 19), (20, 19)], 2.6)
    pen.disc((4, 5), 3)
    pen.disc((20, 19), 3)


def door(pen: Pen) -> None:
    pen.line([(17, 7), (17, 3), (3, 3), (3, 21), (17, 21), (17, 17)], 2.2)
    pen.line([(10, 12), (22, 12)], 2.2)


def seal(pen: Pen) -> None:
    pen.outline([(6, 6), (18, 6), (18, 18), (6, 18)], 2.2)
    for x, y in ((12, 1.5), (22.5, 12), (12, 22.5), (1.5, 12)):
        across, down = (3, 0) if x == 12 else (0, 3)
        pen.line([(x - across, y - down), (x + across, y + down)], 2)


def start(pen: Pen) -> None:
    pen.disc(_MIDDLE, 10.5, FLOOD.faded(0.35))
    pen.disc(_MIDDLE, 7, FLOOD.mixed(skin.WHITE, 0.3))


def goal(pen: Pen) -> None:
    for radius, colour in ((10.5, GOLD), (8, skin.CLEAR), (5, GOLD)):
        pen.disc(_MIDDLE, radius, colour)
