"""The base of the dialogs that pick a file: the game's Import, and the editor's Open, Save As and Export."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import TOUCH
from mazeblocks.ui.toolkit.text.field import TextField


class FileRow(NamedTuple):
    path: Path
    is_folder: bool


class FileChooser(Screen, ABC):
    """A scrolling list of a folder, and a field to type in. A subclass lays them out and draws each row."""

    is_overlay = True
    row_height: float = TOUCH
    row_gap = 0
    row_margin = 18  # both sides together, with room for the scroll bar

    def __init__(self, shell: Shell, text: str = "") -> None:
        super().__init__(shell)
        self.field = TextField(text)
        self.folder = Path()
        self.show_rows([])

    @abstractmethod
    def list_folder(self, folder: Path) -> list[FileRow]: ...

    @abstractmethod
    def choose(self, file: Path) -> None:
        """A file in the list was clicked."""

    @abstractmethod
    def draw_row(self, canvas: Canvas, rect: Rect, row: FileRow, click: Callable[[], object]) -> None: ...

    def browse(self, folder: Path) -> None:
        self.folder = folder
        self.show_rows(self.list_folder(folder))

    def show_rows(self, rows: list[FileRow]) -> None:
        self.rows, self.scroller = rows, Scroller()

    @property
    def go_up(self) -> Callable[[], object] | None:
        """None at the root."""
        return None if self.folder.parent == self.folder else partial(self.browse, self.folder.parent)

    def rows_to_draw(self, window: Rect) -> range:
        """Only those in or near the window, since a folder may hold thousands."""
        pitch = self.row_height + self.row_gap
        first = max(0, int(self.scroller.offset / pitch) - 1)
        return range(first, min(len(self.rows), first + int(window.height / pitch) + 4))

    def draw_list(self, canvas: Canvas, window: Rect) -> None:
        pitch = self.row_height + self.row_gap
        with canvas.scrolling(self.scroller, window, len(self.rows) * pitch + self.row_gap) as top:
            first = Rect(window.x + 4, top + self.row_gap, window.width - self.row_margin, self.row_height)
            for number in self.rows_to_draw(window):
                row = self.rows[number]
                click = partial(self.browse if row.is_folder else self.choose, row.path)
                self.draw_row(canvas, first.moved(0, number * pitch), row, click)


def printable_path(path: Path | str) -> str:
    """A file name need not be valid Unicode."""
    return str(path).encode(errors="replace").decode()
