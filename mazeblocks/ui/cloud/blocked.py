"""The `Blocked!` labels."""

from collections.abc import Iterable

from mazeblocks.puzzles.cloud.events import Blocked
from mazeblocks.ui import theme
from mazeblocks.ui.cloud.frame import Frame
from mazeblocks.ui.rect import Rect
from mazeblocks.ui.sheet import Sheet
from mazeblocks.ui.texts import cloud as texts
from mazeblocks.ui.viewpoint import Viewpoint

_MOST_LABELS = 24


def draw_blocked(sheet: Sheet, viewpoint: Viewpoint, frame: Frame, stops: Iterable[Blocked]) -> None:
    """Each stands between a block and what stopped it. One that would cover another is left out."""
    width = sheet.text_width(texts.BLOCKED, theme.CAPTION) + 12
    drawn: list[Rect] = []
    for stop in stops:
        between = (stop.cell.x + stop.by.x) / 2, (stop.cell.y + stop.by.y) / 2
        label = Rect.around(viewpoint.project(frame.spot(between)), width, 18)
        if viewpoint.area.holds(label.centre) and not any(map(label.overlaps, drawn)):
            drawn.append(label)
            sheet.panel(label, theme.SOLID_PANEL.faded(0.92), theme.RED)
            sheet.label(texts.BLOCKED, label, theme.CAPTION)
        if len(drawn) == _MOST_LABELS:
            return
