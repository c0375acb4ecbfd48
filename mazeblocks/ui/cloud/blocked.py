"""The `Blocked!` labels, or dots where labels would hide the board."""

from collections.abc import Iterable

from mazeblocks.puzzles.cloud.events import Blocked
from mazeblocks.ui import theme
from mazeblocks.ui.cloud.frame import Frame
from mazeblocks.ui.rect import Point, Rect
from mazeblocks.ui.sheet import Sheet
from mazeblocks.ui.texts import cloud as texts
from mazeblocks.ui.theme import cloud as look
from mazeblocks.ui.viewpoint import Viewpoint

_MOST_LABELS = 24
_MOST_DOTS = 300
_DOT = 0.45  # cells across


def draw_blocked(sheet: Sheet, viewpoint: Viewpoint, frame: Frame, stops: Iterable[Blocked]) -> None:
    """Each stands between a block and what stopped it."""
    places = (((stop.cell.x + stop.by.x) / 2, (stop.cell.y + stop.by.y) / 2) for stop in stops)
    points = [
        point for place in places if viewpoint.area.holds(point := viewpoint.project(frame.spot(place)))
    ]
    cell = viewpoint.cell_size * frame.scale
    if cell >= look.LEAST_LABELLED_CELL:
        _draw_labels(sheet, points)
    else:
        for point in points[:_MOST_DOTS]:
            sheet.panel(Rect.around(point, _DOT * cell, _DOT * cell), theme.RED, theme.INK)


def _draw_labels(sheet: Sheet, points: Iterable[Point]) -> None:
    """One that would cover another is left out."""
    width = sheet.text_width(texts.BLOCKED, theme.CAPTION) + 12
    drawn: list[Rect] = []
    for point in points:
        label = Rect.around(point, width, 18)
        if not any(map(label.overlaps, drawn)):
            drawn.append(label)
            sheet.panel(label, theme.SOLID_PANEL.faded(0.92), theme.RED)
            sheet.label(texts.BLOCKED, label, theme.CAPTION)
        if len(drawn) == _MOST_LABELS:
            return
