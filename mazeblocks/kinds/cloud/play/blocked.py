"""The `Blocked!` labels, or dots where labels would hide the board."""

from collections.abc import Iterable

from mazeblocks.gui import skin
from mazeblocks.gui.canvas import Canvas
from mazeblocks.gui.rect import Point, Rect
from mazeblocks.gui.viewpoint import Viewpoint
from mazeblocks.kinds.cloud.play import look, texts
from mazeblocks.kinds.cloud.play.placement import Placement
from mazeblocks.kinds.cloud.rules.events import Blocked

_MOST_LABELS = 24
_MOST_DOTS = 300
_DOT = 0.45  # cells across


def draw_blocked(
    canvas: Canvas, viewpoint: Viewpoint, placement: Placement, stops: Iterable[Blocked]
) -> None:
    """Each stands between a block and what stopped it."""
    places = (((stop.cell.x + stop.by.x) / 2, (stop.cell.y + stop.by.y) / 2) for stop in stops)
    points = [
        point for place in places if viewpoint.area.holds(point := viewpoint.project(placement.spot(place)))
    ]
    cell = viewpoint.cell_size * placement.scale
    if cell >= look.LEAST_LABELLED_CELL:
        _draw_labels(canvas, points)
    else:
        for point in points[:_MOST_DOTS]:
            canvas.panel(Rect.around(point, _DOT * cell, _DOT * cell), skin.RED, skin.INK)


def _draw_labels(canvas: Canvas, points: Iterable[Point]) -> None:
    """One that would cover another is left out."""
    width = canvas.text_width(texts.BLOCKED, skin.CAPTION) + 12
    drawn: list[Rect] = []
    for point in points:
        label = Rect.around(point, width, 18)
        if not any(map(label.overlaps, drawn)):
            drawn.append(label)
            canvas.panel(label, skin.SOLID_PANEL.faded(0.92), skin.RED)
            canvas.label(texts.BLOCKED, label, skin.CAPTION)
        if len(drawn) == _MOST_LABELS:
            return
