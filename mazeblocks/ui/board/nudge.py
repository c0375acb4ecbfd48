"""What a nudge points out on the board, and how that is drawn."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from mazeblocks.core.grid import Cell
from mazeblocks.themes.colour import rgb
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.icons import IconArt
from mazeblocks.ui.toolkit.pen import Pen, arc
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp
from mazeblocks.ui.toolkit.viewpoint import Viewpoint

NUDGE_COLOUR = rgb(0x9CFFD9)
_MIDDLE = (12, 12)
_ROOM_FOR_FOUR_DOTS = 56  # points to a cell
_CLEAR_OF_ENDS = 0.3  # cells, so that what the route joins stays in sight


class Nudge(NamedTuple):
    """Something that a way to win comes to."""

    aim: Hashable  # the same for every way that comes to it, and from every position on those
    words: str  # to follow `Nudge:`
    cells: tuple[Cell, ...]


def signpost(pen: Pen) -> None:
    """Dots that lead to a flag."""
    for x, y in ((3, 20.5), (7.7, 20.5)):
        pen.disc((x, y), 1.5)
    pen.line([(12.5, 21), (12.5, 3)])
    pen.outline([(12.5, 3), (22, 7.5), (12.5, 12)])


def _dot(pen: Pen) -> None:
    pen.disc(_MIDDLE, 11.5, skin.SHADE.faded(0.85))
    pen.disc(_MIDDLE, 7.2, NUDGE_COLOUR)


def _dotted_ring(pen: Pen) -> None:
    places = arc(_MIDDLE, 10.4, 0, 360)[:-1:2]
    for radius, colour in ((1.5, skin.SHADE.faded(0.85)), (1.05, NUDGE_COLOUR)):
        for place in places:
            pen.disc(place, radius, colour)


def draw_trail(canvas: Canvas, viewpoint: Viewpoint, route: Sequence[Cell]) -> None:
    steps = 4 if viewpoint.cell_size >= _ROOM_FOR_FOUR_DOTS else 2
    size = clamp(0.14 * viewpoint.cell_size, 6, 22)
    for leg, (here, there) in enumerate(pairwise(route)):
        for share in (step / steps for step in range(steps)):
            if _CLEAR_OF_ENDS < leg + share < len(route) - 1 - _CLEAR_OF_ENDS:
                spot = here.x + (there.x - here.x) * share, here.y + (there.y - here.y) * share
                if viewpoint.area.holds(point := viewpoint.project(spot)):
                    canvas.icon(_dot, point, size)


def draw_rings(canvas: Canvas, viewpoint: Viewpoint, points: Iterable[Point], scale: float = 1) -> None:
    """`scale` may change from frame to frame, so the rings are stretched and not painted anew."""
    for point in filter(viewpoint.area.holds, points):
        art = IconArt(_dotted_ring, max(1, round(viewpoint.cell_size * canvas.scale)))
        side = viewpoint.cell_size * scale
        canvas.stretched(art, Rect.around(point, side, side))
