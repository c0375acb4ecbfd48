"""A screen with a table on it: the pointer goes to the table, or zooms and pans the view of it."""

from mazeblocks.core.grid import Cell
from mazeblocks.gui.canvas import Canvas
from mazeblocks.gui.input.actions import Action, Keymap
from mazeblocks.gui.input.keys import Button
from mazeblocks.gui.rect import NOWHERE, Point, Rect
from mazeblocks.gui.viewpoint import SMALLEST_CELL, Viewpoint
from mazeblocks.screens.keymap import GAME_KEYS
from mazeblocks.screens.screen import Screen
from mazeblocks.screens.shell import Shell
from mazeblocks.tabletop.framing import Framing
from mazeblocks.tabletop.table import Table


class TableScreen(Screen):
    table: Table

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.framing = Framing()
        self._table_area = NOWHERE

    @property
    def keymap(self) -> Keymap:
        return GAME_KEYS

    @property
    def viewpoint(self) -> Viewpoint:
        return self.framing.viewpoint

    def place_table(self, canvas: Canvas, room: Rect, *, zoomable: bool) -> Viewpoint:
        """A board that would be cramped can always be zoomed."""
        size, area = self.table.size, self.table.arrange(room)
        cramped = Viewpoint.fitting(size, area, self.table.pitch).cell_size * canvas.scale < SMALLEST_CELL
        self._table_area = room.joined_with(area)
        return self.framing.fit(size, area, self.table.pitch, zoomable=zoomable or cramped)

    def follow(self, cell: Cell) -> None:
        self.framing.follow(cell)

    def act(self, action: Action) -> bool:
        return self.framing.act(action) or self.table.act(action)

    def hover(self, point: Point | None) -> None:
        on_board = point is not None and self._table_area.holds(point)
        self.table.hover(self.viewpoint.spot_at(point) if point and on_board else None)

    def press(self, point: Point, button: Button) -> None:
        if self._table_area.holds(point):
            if button != "left":
                self.framing.grip(point)
            if not self.framing.panning:
                self.table.press(self.viewpoint.spot_at(point), button)

    def drag(self, point: Point) -> None:
        self.framing.pan_to(point)
        self.table.drag(self.viewpoint.spot_at(point))

    def release(self, point: Point) -> None:
        self.framing.grip(None)
        self.table.release(self.viewpoint.spot_at(point))

    def wheel(self, point: Point, steps: float) -> None:
        self.framing.zoom(steps, point)
