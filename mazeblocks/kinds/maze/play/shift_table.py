"""A maze on a shifting board."""

from typing import cast

from mazeblocks.core.history import Step
from mazeblocks.gui.rect import Rect
from mazeblocks.gui.viewpoint import Viewpoint
from mazeblocks.gui.widgets import Card
from mazeblocks.kinds.maze.play import texts as maze_texts
from mazeblocks.kinds.maze.play.picture import MazePicture
from mazeblocks.kinds.maze.play.table import path_card
from mazeblocks.kinds.maze.rules.shift_puzzle import ShiftMaze
from mazeblocks.kinds.shifting.play import texts
from mazeblocks.kinds.shifting.play.look import CHEVRON_HEADROOM
from mazeblocks.kinds.shifting.play.table import ShiftTable
from mazeblocks.kinds.shifting.rules.layout import Layout
from mazeblocks.tabletop import timings
from mazeblocks.tabletop.motion import Timer
from mazeblocks.tabletop.table import Change, Host

_AFTER = {"move": texts.MAZE_MOVED, "scramble": maze_texts.SCRAMBLED}


class ShiftMazeTable(ShiftTable):
    subtitle = texts.MAZE_SUBTITLE
    scramble_text = maze_texts.SCRAMBLE

    def __init__(self, host: Host) -> None:
        self._maze = cast(ShiftMaze, host.history.puzzle)
        super().__init__(host, self._maze.chassis, self._maze.start)
        self._celebration = Timer(timings.CELEBRATION)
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
            self.chassis.locked,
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
        if self.host.animated and step.cause == "move" and self._connected and not was_connected:
            self._celebration.start()

    def tick(self, seconds: float) -> bool:
        return super().tick(seconds) | (not self.motion.gliding and self._celebration.tick(seconds))
