"""A screen with a table on it: the pointer goes to the table, or zooms and pans the view of it."""

from mazeblocks.core.grid import Cell
from mazeblocks.ui.board.controller import BoardController
from mazeblocks.ui.board.framing import Framing
from mazeblocks.ui.keymap import GAME_KEYS
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.input.keys import Action, Button, Keymap
from mazeblocks.ui.toolkit.rect import NOWHERE, Point, Rect
from mazeblocks.ui.toolkit.viewpoint import SMALLEST_CELL, Viewpoint


class TableScreen(Screen):
    controller: BoardController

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
        size, area = self.controller.size, self.controller.arrange(room)
        cramped = (
            Viewpoint.fitting(size, area, self.controller.pitch).cell_size * canvas.scale < SMALLEST_CELL
        )
        self._table_area = room.joined_with(area)
        return self.framing.fit(size, area, self.controller.pitch, zoomable=zoomable or cramped)

    def follow(self, cell: Cell) -> None:
        self.framing.follow(cell)

    def act(self, action: Action) -> bool:
        return self.framing.act(action) or self.controller.act(action)

    def hover(self, point: Point | None) -> None:
        on_board = point is not None and self._table_area.holds(point)
        self.controller.hover(self.viewpoint.spot_at(point) if point and on_board else None)

    def press(self, point: Point, button: Button) -> None:
        if self._table_area.holds(point):
            if button != "left":
                self.framing.grip(point)
            if not self.framing.panning:
                self.controller.press(self.viewpoint.spot_at(point), button)

    def drag(self, point: Point) -> None:
        self.framing.pan_to(point)
        self.controller.drag(self.viewpoint.spot_at(point))

    def release(self, point: Point) -> None:
        self.framing.grip(None)
        self.controller.release(self.viewpoint.spot_at(point))

    def wheel(self, point: Point, steps: float) -> None:
        self.framing.zoom(steps, point)
