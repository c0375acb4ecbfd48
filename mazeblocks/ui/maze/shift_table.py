"""A maze on a shifting board."""

from typing import cast

from mazeblocks.history import Step
from mazeblocks.puzzles.maze.shift_rules import ShiftMaze
from mazeblocks.puzzles.shifting.layout import Layout
from mazeblocks.ui import theme
from mazeblocks.ui.maze.picture import MazePicture
from mazeblocks.ui.maze.table import path_card
from mazeblocks.ui.motion import Timer
from mazeblocks.ui.rect import Rect
from mazeblocks.ui.shifting.table import ShiftTable
from mazeblocks.ui.table import Change, Host
from mazeblocks.ui.texts import maze as maze_texts
from mazeblocks.ui.texts import shifting as texts
from mazeblocks.ui.theme.forge import CHEVRON_HEADROOM
from mazeblocks.ui.viewpoint import Viewpoint
from mazeblocks.ui.widgets import Card

_AFTER = {"move": texts.MAZE_MOVED, "scramble": maze_texts.SCRAMBLED}


class ShiftMazeTable(ShiftTable):
    subtitle = texts.MAZE_SUBTITLE
    scramble_text = maze_texts.SCRAMBLE

    def __init__(self, host: Host) -> None:
        self._maze = cast(ShiftMaze, host.history.puzzle)
        super().__init__(host, self._maze.frame, self._maze.start)
        self._celebration = Timer(theme.CELEBRATION)
        self._connected = host.history.status == "won"

    @property
    def layout(self) -> Layout:
        return cast(Layout, self.host.history.now.state)

    def arrange(self, area: Rect) -> Rect:
        headroom = CHEVRON_HEADROOM * Viewpoint.fitting(self.size, area).cell_size
        return Rect.between(area.x, area.y + headroom, area.right, area.bottom)

    def picture(self, hint: str | None) -> MazePicture:
        return MazePicture(
            self.layout.pieces,
            self._maze.start,
            self._maze.goal,
            self.frame.locked,
            selected=self.selected,
            cursor=self.shown_cursor,
            hovered=self.hovered,
            offsets=tuple(self.offsets().items()),
            celebration=self._celebration.progress,
            fittings=self.fittings(hint),
        )

    def cards(self) -> list[Card]:
        return [path_card(self._connected)]

    def message(self) -> str:
        if self.selected is not None:
            return self.selection_message
        if self._connected:
            return maze_texts.CONNECTED
        return _AFTER.get(self.last_action, self.opening_message(texts.MAZE_START))

    def changed(self, change: Change, step: Step) -> None:
        super().changed(change, step)
        was_connected, self._connected = self._connected, self.host.history.status == "won"
        self._celebration.finish()
        if self.host.animated and step.action == "move" and self._connected and not was_connected:
            self._celebration.start()

    def tick(self, seconds: float) -> bool:
        return super().tick(seconds) | (not self.motion.gliding and self._celebration.tick(seconds))
