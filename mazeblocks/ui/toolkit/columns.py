"""Lays a dialog's rows out in as many columns as the window has room for. What does not fit scrolls."""

from collections.abc import Iterator
from contextlib import contextmanager

from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.rect import Rect, clamp

_ROW = skin.TOUCH + 10
_BESIDE = 56  # a dialog's padding and margin, on both sides
_FOCUS_RING, _BAR = 5, 14


class ColumnedRows:
    def __init__(self, count: int, column: float, gap: float, window: Rect, most_columns: int = 2) -> None:
        self._count, self._gap = count, gap
        self._columns = int(clamp((window.width - _BESIDE + gap) // (column + gap), 1, most_columns))
        self._rows = -(-count // self._columns)
        self.width = self._columns * (column + gap) - gap
        self.height = self._rows * _ROW - (_ROW - skin.TOUCH)

    @contextmanager
    def rows(self, canvas: Canvas, scroller: Scroller, inside: Rect) -> Iterator[list[Rect]]:
        """Down the first column, and then down the next."""
        window = inside.inset(-_BAR, -_FOCUS_RING)
        with canvas.scrolling(scroller, window, self.height + 2 * _FOCUS_RING - 0.01) as top:
            first = Rect(inside.x, top + _FOCUS_RING, inside.width, skin.TOUCH)
            columns = first.columns(self._columns, self._gap)
            places = (divmod(number, self._rows) for number in range(self._count))
            yield [columns[column].moved(0, row * _ROW) for column, row in places]
