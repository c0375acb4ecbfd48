"""What is drawn flat over any board: its coordinates, the outline of a region, and tags on idle pieces."""

import math
from collections.abc import Sequence
from itertools import pairwise

from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.i18n import _
from mazeblocks.core.measuring.tweaks import Removable
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Point, Rect
from mazeblocks.ui.toolkit.viewpoint import BASE_RIM, WALL_TOP, Viewpoint
from mazeblocks_editor.model.regions import Region

RULER = 16  # points that the numbers need, above the board and beside it
_FONT = skin.Font(12, halo=True)
_TAG_FONT = skin.Font(12)
_DOT, _DOT_PITCH = 4, 9


def draw_rulers(canvas: Canvas, viewpoint: Viewpoint, area: Rect) -> None:
    """Of small cells, only every second or fifth is numbered. Zoomed in, the numbers keep to the rim."""
    step = next((step for step in (1, 2) if step * viewpoint.cell_size >= 20), 5)
    for axis in (0, 1):
        for number in range(0, viewpoint.size[axis], step):
            if area.holds(centre := _place_of(viewpoint, axis, number)):
                canvas.label(str(number), Rect.around(centre, 24, RULER), _FONT, skin.SOFT.faded(0.8))


def draw_coordinates(canvas: Canvas, viewpoint: Viewpoint, cell: Cell) -> None:
    """At the foot of the cell, or below it if that is small."""
    x, y = viewpoint.project((cell.x, cell.y + 0.42))
    tag = Rect.around((x, y + (-12 if viewpoint.cell_size > 60 else 14)), 11 + 7 * len(str(cell)), 18)
    canvas.panel(tag, skin.SHADE.faded(0.75), skin.CLEAR)
    # In three parts, whose lettering is made once, rather than anew for each cell.
    place = tag.inset(7, 0)
    for part in (str(cell.x), ",", str(cell.y)):
        canvas.label(part, place._replace(width=20), _TAG_FONT, skin.CREAM, "left")
        place = place.moved(canvas.text_width(part, _TAG_FONT), 0)


def draw_outline(canvas: Canvas, viewpoint: Viewpoint, region: Region) -> None:
    """Dotted, since perspective slants its sides and a canvas has no slanting lines."""
    left, top = region.corner.x - 0.5, region.corner.y - 0.5
    right, bottom = left + region.size[0], top + region.size[1]
    spots = (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
    for start, end in pairwise(map(viewpoint.project, spots)):
        count = max(1, round(math.dist(start, end) / _DOT_PITCH))
        for step in range(count):
            x, y = (start[axis] + (end[axis] - start[axis]) * step / count for axis in (0, 1))
            canvas.panel(Rect.around((x, y), _DOT + 2, _DOT + 2), skin.YELLOW, skin.INK)


def _place_of(viewpoint: Viewpoint, axis: int, number: int) -> Point:
    area, rim = viewpoint.area, -0.5 - BASE_RIM
    if axis == 0:
        x, y = viewpoint.project((number, -0.5), WALL_TOP)
        y = min(y, viewpoint.project((number, rim), 0)[1])
        if y < area.y - 1:
            x, y = viewpoint.project((number, viewpoint.spot_at(area[:2])[1]))[0], area.y
        return x, y - RULER / 2
    return max(area.x, viewpoint.project((rim, number), 0)[0]) - RULER / 2, viewpoint.project((0, number))[1]


def draw_idle(canvas: Canvas, viewpoint: Viewpoint, pieces: Sequence[Removable]) -> None:
    """A tag at the head of a cell, or on the side that a pair or a wall lies on."""
    for piece in pieces:
        cell, _colon, side = piece.where.partition(":")
        (x, y), (dx, dy) = map(int, cell.split(",")), Side[side].offset if side else (0, -0.6)
        centre, roomy = viewpoint.project((x + dx / 2, y + dy / 2), WALL_TOP), viewpoint.cell_size > 48
        tag = Rect.around(centre, *((34, 17) if roomy else (9, 9)))
        canvas.panel(tag, skin.SOFT, skin.INK)
        canvas.label(_("idle") * roomy, tag, skin.Font(11, bold=True), skin.INK)
