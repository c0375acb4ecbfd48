"""A maze on a shifting board."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import cast

from mazeblocks.core.grid import Cell
from mazeblocks.core.history import Step
from mazeblocks.core.i18n import _
from mazeblocks.kinds._shifting.play.controller import ShiftController
from mazeblocks.kinds._shifting.play.look import CHEVRON_HEADROOM
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.layout import Layout
from mazeblocks.kinds._shifting.rules.moves import Move
from mazeblocks.kinds.maze.play.controller import path_card
from mazeblocks.kinds.maze.play.guide import maze_rules
from mazeblocks.kinds.maze.play.nudges import routes_along
from mazeblocks.kinds.maze.play.picture import MazePicture
from mazeblocks.kinds.maze.play.show import MazeShow, layout_of
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.shift_puzzle import ShiftMaze
from mazeblocks.ui.board.controller import Change, Host
from mazeblocks.ui.board.guide import RuleCard
from mazeblocks.ui.board.nudge import Nudge, draw_trail
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.viewpoint import Viewpoint
from mazeblocks.ui.toolkit.widgets import Card

_AFTER = {
    "move": _("Rooms moved — keep building the path"),
    "scramble": _("Scrambled — move rooms to connect the path."),
}


class ShiftMazeController(ShiftController):
    subtitle = _("Rows and columns wrap — slide them to connect the maze")
    scramble_text: str | None = _("Scramble Rooms")

    def __init__(self, host: Host) -> None:
        self._show = MazeShow(host)
        maze = cast(ShiftMaze | Lamplight, host.history.puzzle)
        super().__init__(host, cast(FixedParts, maze.fixed_parts), maze.start)
        if isinstance(maze, Lamplight):
            self.scramble_text = None

    @property
    def layout(self) -> Layout:
        return layout_of(self.host.history.now.state)

    @property
    def celebrating(self) -> bool:
        return self._show.celebrating

    @property
    def reach(self) -> float:
        return self._show.reach

    def skip(self) -> None:
        self._show.skip()

    def arrange(self, area: Rect) -> Rect:
        headroom = CHEVRON_HEADROOM * Viewpoint.fitting(self.size, area).cell_size
        return Rect.between(area.x, area.y + headroom, area.right, area.bottom)

    def picture(self, hint: str | None) -> MazePicture:
        offsets = self.offsets()
        return replace(
            self._show.picture(moving=self.dragged_cells),
            selected=self.selected,
            cursor=self.shown_cursor,
            hovered=self.hovered,
            offsets=tuple(offsets.items()),
            fittings=self.fittings(hint),
        )

    def cards(self) -> list[Card]:
        return [path_card(self._show.won)]

    def rules(self) -> list[RuleCard]:
        return maze_rules(self.host)

    def nudges(self, way: Sequence[str]) -> Iterable[Nudge]:
        return routes_along(self.host.history, way)

    def draw_nudge(self, canvas: Canvas, nudge: Nudge) -> None:
        draw_trail(canvas, self.host.viewpoint, nudge.cells)

    def message(self) -> str:
        if self.selected is not None:
            return self.selection_message
        if self._show.won:
            return _("Maze connected! You formed a path from blue to gold.")
        return _AFTER.get(
            self.last_action, self.opening_message(_("Drag a row or a column to slide its rooms"))
        )

    def changed(self, change: Change, step: Step) -> None:
        super().changed(change, step)
        self._show.changed(change, step)

    def refused(self, held_by: tuple[Cell, ...]) -> str | None:
        if not self._in_the_dark(held_by):
            return super().refused(held_by)
        if self.host.animated:
            self.motion.shake(held_by)
        self.selected = None
        self._show.mark_dark(held_by)
        return _("Those rooms are all dark. Only the light can move a room.")

    def tick(self, seconds: float) -> bool:
        return super().tick(seconds) | self._show.tick(seconds, gliding=self.motion.gliding)

    def barred(self, move: Move) -> bool:
        return self._in_the_dark(tuple(move.targets))

    def _in_the_dark(self, cells: tuple[Cell, ...]) -> bool:
        maze = self._show.maze
        if not (
            cells
            and isinstance(maze, Lamplight)
            and maze.powered
            and self.fixed_parts.fixed.isdisjoint(cells)
        ):
            return False
        return maze.lit(self.host.history.now.state).isdisjoint(cells)
