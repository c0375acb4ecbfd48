"""The maze's controllers: what every maze has in common, then swapping rooms, then shifting them."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.history import Step
from mazeblocks.core.i18n import _
from mazeblocks.core.plan import PlanStep
from mazeblocks.core.puzzle import Moved
from mazeblocks.kinds._shifting.play.controller import ShiftController
from mazeblocks.kinds._shifting.rules.moves import Layout, Move
from mazeblocks.kinds.maze.play.animation import MazeAnimation, layout_of
from mazeblocks.kinds.maze.play.guide import maze_rules
from mazeblocks.kinds.maze.play.picture import MazePicture
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.rooms import read_swap
from mazeblocks.ui.board.controller import BoardController, Change, Host
from mazeblocks.ui.board.cursor import CursorController, Drag
from mazeblocks.ui.board.guide import Gesture, RuleCard, draw_trail
from mazeblocks.ui.board.motion import LIFT, Offset
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.input.prompts import KeyRow
from mazeblocks.ui.toolkit.rect import Rect, clamp
from mazeblocks.ui.toolkit.viewpoint import Spot, Viewpoint, cell_at
from mazeblocks.ui.toolkit.widgets import Card

# In cells
_OVERSHOOT = 0.25  # a drag that ends this far outside the neighbour still means it
_CHEVRON_HEADROOM = 0.14  # above a shifting maze, whose far chevrons stand clear of its walls


def controller_for(host: Host) -> BoardController:
    shifts = cast(MazeLevel, host.history.level).movement == "shift"
    return ShiftMazeController(host) if shifts else SwapMazeController(host)


def path_card(connected: bool) -> Card:
    value, colour = (_("YES"), skin.GREEN) if connected else (_("NO"), skin.YELLOW)
    return Card("PATH", _("PATH"), value, colour)


class MazeController(CursorController):
    """The light, the win and the help, however the rooms move."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._level = cast(MazeLevel, host.history.level)
        self._animation = MazeAnimation(host)
        self.cursor = self._level.start

    @property
    @abstractmethod
    def selection_message(self) -> str: ...

    @abstractmethod
    def _idle_message(self) -> str:
        """At the start, or after a move that did not win."""

    @property
    def frozen_message(self) -> str:
        return _("That room is frozen fast. It cannot move again.")

    @property
    def scramble_text(self) -> str | None:
        return None if isinstance(self.host.history.puzzle, Lamplight) else _("Scramble Rooms")

    @property
    def celebrating(self) -> bool:
        return self._animation.celebrating

    @property
    def progress(self) -> float:
        return self._animation.progress

    def cards(self) -> list[Card]:
        return [path_card(self._animation.won)]

    def message(self) -> str:
        if self.selected is not None:
            return self.selection_message
        if self._animation.won:
            return _("Maze connected! You formed a path from blue to gold.")
        if self.last_cause == "scramble":
            return _("Scrambled — move rooms to connect the path.")
        return self._idle_message()

    def rules(self) -> list[RuleCard]:
        return maze_rules(self.host)

    def draw_step(self, canvas: Canvas, step: PlanStep, moment: float) -> None:
        if step.say == "route":
            draw_trail(canvas, self.host.viewpoint, step.cells, moment)
            super().draw_step(canvas, step._replace(cells=step.cells[-1:]), moment)
        elif (board := canvas.board) and not self.motion.gliding:  # or it would mark the wrong room
            draw_trail(canvas, self.host.viewpoint, step.route, 0, faint=True)
            picture = replace(cast(MazePicture, board.picture), plan_step=(step, moment))
            canvas.board = board._replace(picture=picture)

    def changed(self, change: Change, step: Step) -> None:
        super().changed(change, step)
        self._animation.changed(change, step)

    def tick(self, seconds: float) -> bool:
        return super().tick(seconds) | self._animation.tick(seconds, gliding=self.motion.gliding)

    def skip(self) -> None:
        self._animation.skip()

    def _picture(self, moving: Iterable[Cell]) -> MazePicture:
        return replace(
            self._animation.picture(moving),
            selected=self.selected,
            cursor=self.shown_cursor,
            hovered=self.hovered,
            offsets=tuple(self.offsets().items()),
        )

    def _frozen(self) -> frozenset[Cell]:
        maze = self.host.history.puzzle
        return maze.frozen(self.host.history.now.state) if isinstance(maze, Lamplight) else frozenset()

    def _select(self, cell: Cell | None) -> None:
        if cell is not None and self._refuse_frozen((cell,)):
            self.host.say(self.frozen_message)
            self.host.sound("refuse")
        else:
            super()._select(cell)

    def _refuse_frozen(self, cells: tuple[Cell, ...]) -> bool:
        """True if it is the frost that holds them. A lock speaks for itself."""
        if not (cells and (self._frozen() - self.fixed_cells).issuperset(cells)):
            return False
        self._shake(cells)
        self._drag = None  # it has barely given, and its glide back would cut the shake short
        self._animation.mark_refused(frozen=cells)
        return True

    def _refuse_dark(self, cells: tuple[Cell, ...]) -> None:
        self._shake(cells)
        self._animation.mark_refused(dark=cells)

    def _shake(self, cells: tuple[Cell, ...]) -> None:
        if self.host.animated:
            self.motion.shake(cells)
        self.selected = None  # or the next click, meant to start afresh, would spend a move


class SwapMazeController(MazeController):
    hint_patience = 0.45

    @property
    def size(self) -> tuple[int, int]:
        return self._level.rooms.width, self._level.rooms.height

    @property
    def fixed_cells(self) -> frozenset[Cell]:
        return self._level.locked

    @property
    def subtitle(self) -> str:
        return _("Every square is a room — move rooms to connect the maze")

    @property
    def footer(self) -> str:
        return _("Desktop: click two neighboring rooms · Mobile: tap two rooms")

    @property
    def selection_message(self) -> str:
        return _("Now tap a neighboring room to move it")

    @property
    def locked_message(self) -> str:
        return _("That room is locked — it never moves.")

    def _idle_message(self) -> str:
        if self.last_cause == "move":
            return _("Rooms swapped — keep building the path")
        return _("Tap a room, then tap a neighboring room to swap them")

    def picture(self, hint: str | None) -> MazePicture:
        dragged = self._drag_offsets()
        picture = self._picture(moving=dragged if len(dragged) > 1 else ())
        if self._drag and dragged:
            picture = replace(picture, selected=self._drag.cell, hovered=None)
        return replace(picture, hinted=read_swap(hint)) if hint else picture

    def hint_text(self, move: str) -> str:
        return _("swap the two marked rooms")

    def gesture(self, move: str) -> Gesture:
        first, second = read_swap(move)
        return Gesture((second, first) if self.selected == second else (first, second))

    def inverse_of(self, move: str) -> str:
        return move

    def key_rows(self) -> list[KeyRow]:
        prompts = self.host.prompts
        return [
            KeyRow(prompts.steering_keycaps(), _("Move the cursor, or swap the selected room")),
            KeyRow(prompts.keycaps("confirm"), _("Select or deselect")),
        ]

    def refused(self, held_by: tuple[Cell, ...]) -> str | None:
        if self._refuse_frozen(held_by):
            return self.frozen_message
        if held_by and self.fixed_cells.isdisjoint(held_by):
            self._refuse_dark(held_by)
            if self._level.lamp:
                return _("The lamp lights neither room. Only its light can move a room.")
            return _("Both rooms are dark. Only the light can move a room.")
        super().refused(held_by)
        return self.locked_message if held_by else None

    def _select(self, cell: Cell | None) -> None:
        if cell not in self.fixed_cells:
            self.last_cause = "start"  # so that deselecting brings the first message back
        super()._select(cell)

    def _move_selected(self, cell: Cell, side: Side) -> None:
        if self.on_board(target := cell.step(side)) and self._play(cell, side.name):
            self.cursor = target

    def _drag_offsets(self) -> dict[Cell, Offset]:
        """The dragged room rises, and its neighbour slides under it."""
        drag = self._drag
        if drag is None or not drag.left_start or drag.cell in (held := self.fixed_cells | self._frozen()):
            return {}
        side, along, _aside = _heading(drag.start, drag.now)
        (dx, dy), neighbour = side.offset, drag.cell.step(side)
        if not self.on_board(neighbour) or neighbour in held:
            return {drag.cell: Offset(0.04 * dx, 0.04 * dy, 0.04)}
        along = min(1.0, along)
        lift = LIFT * clamp(4 * along, 0, 1)
        return {drag.cell: Offset(along * dx, along * dy, lift), neighbour: Offset(-along * dx, -along * dy)}

    def _drop(self, drag: Drag) -> None:
        side, along, aside = _heading(drag.cell, drag.now)
        if cell_at(drag.now) == drag.cell or not drag.left_start:
            self._tap(drag.start)
        elif self.on_board(drag.cell.step(side)) and along < 1.5 + _OVERSHOOT and aside < 0.5 + _OVERSHOOT:
            self._play(drag.cell, side.name)
        self._cancel_drag()

    def _animate_move(self, step: Step, *, undone: bool) -> None:
        moves = [event for event in step.events if isinstance(event, Moved)]
        if undone:
            moves = [Moved(target, source) for source, target in moves]
        self.motion.glide(moves, self._drag_offsets(), carried=moves[0].target)


def _heading(origin: Spot, spot: Spot) -> tuple[Side, float, float]:
    """The side of `origin` that `spot` is on, how far it is that way, and how far off that line."""
    across, down = spot[0] - origin[0], spot[1] - origin[1]
    if abs(across) >= abs(down):
        return Side.E if across > 0 else Side.W, abs(across), abs(down)
    return Side.S if down > 0 else Side.N, abs(down), abs(across)


class ShiftMazeController(ShiftController, MazeController):
    @property
    def layout(self) -> Layout:
        return layout_of(self.host.history.now.state)

    @property
    def subtitle(self) -> str:
        return _("Rows and columns wrap — slide them to connect the maze")

    def _idle_message(self) -> str:
        if self.last_cause == "move":
            return _("Rooms moved — keep building the path")
        return self.fittings_message() or _("Drag a row or a column to slide its rooms")

    def arrange(self, area: Rect) -> Rect:
        headroom = _CHEVRON_HEADROOM * Viewpoint.fitting(self.size, area).cell_size
        return Rect.between(area.x, area.y + headroom, area.right, area.bottom)

    def picture(self, hint: str | None) -> MazePicture:
        return replace(self._picture(moving=self.dragged_cells), fittings=self.fittings(hint))

    def refused(self, held_by: tuple[Cell, ...]) -> str | None:
        if self._refuse_frozen(held_by):
            return _("A frozen room holds the others fast.")
        if not self._all_dark(held_by):
            return super().refused(held_by)
        self._refuse_dark(held_by)
        if self._level.lamp:
            return _("The lamp lights none of those rooms. Only its light can move a room.")
        return _("Those rooms are all dark. Only the light can move a room.")

    def forbids(self, move: Move) -> bool:
        history = self.host.history
        return str(move) not in history.puzzle.legal_moves(history.now.state)

    def _all_dark(self, cells: tuple[Cell, ...]) -> bool:
        maze = self.host.history.puzzle
        if not (cells and isinstance(maze, Lamplight) and maze.powered):
            return False
        return self.fixed_cells.isdisjoint(cells) and maze.lit(self.host.history.now.state).isdisjoint(cells)
