"""The cursor, the selection and dragging, for any board whose pieces are moved about a grid."""

import math
from abc import abstractmethod
from dataclasses import dataclass

from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.history import Cause, Step
from mazeblocks.core.puzzle import Moved
from mazeblocks.ui.board.controller import BoardController, Change, Host
from mazeblocks.ui.board.motion import Motion, Offset
from mazeblocks.ui.toolkit.input.keys import SIDES, Action, Button
from mazeblocks.ui.toolkit.viewpoint import Spot, cell_at

# In cells
_DRAG_BEGINS = 0.14
_AXIS_LOCKS = 0.3  # until it has gone this far, a drag can change between across and down


@dataclass
class Drag:
    """The pointer is down on a piece. If it hardly moves, this turns out to be a tap."""

    start: Spot
    now: Spot
    across: bool | None = None  # the axis that it keeps to; None until it has moved

    @property
    def cell(self) -> Cell:
        return cell_at(self.start)

    @property
    def left_start(self) -> bool:
        return math.dist(self.start, self.now) > _DRAG_BEGINS

    @property
    def distance(self) -> float:
        """Along its axis, east or south."""
        return self.now[0] - self.start[0] if self.across else self.now[1] - self.start[1]

    @property
    def side(self) -> Side:
        onward = Side.E if self.across else Side.S
        return onward if self.distance >= 0 else onward.opposite

    @property
    def steps(self) -> int:
        return math.floor(abs(self.distance) + 0.5)

    def move_to(self, spot: Spot) -> None:
        before, self.now = self.distance, spot
        if self.across is None:
            choose_axis = self.left_start
        else:
            choose_axis = max(abs(before), abs(self.distance)) < _AXIS_LOCKS
        if choose_axis:
            self.across = abs(spot[0] - self.start[0]) >= abs(spot[1] - self.start[1])


class CursorController(BoardController):
    """A piece is moved by a drag, or by selecting it and then tapping a neighbour or pressing a direction.

    Such a move is spelled `x,y:SIDE`. What it does to the board is up to the kind.
    """

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.selected: Cell | None = None
        self.cursor = Cell(0, 0)
        self.cursor_shown = False  # it appears with the first key, and the pointer hides it again
        self.motion = Motion()
        self.last_cause: Cause = "start"  # of the step that the message speaks of
        self._pointer: Spot | None = None  # None unless it is over the board
        self._drag: Drag | None = None

    @property
    @abstractmethod
    def fixed_cells(self) -> frozenset[Cell]:
        """Those whose pieces never move."""

    @property
    @abstractmethod
    def locked_message(self) -> str:
        """What to say when the player selects a locked piece."""

    @abstractmethod
    def _move_selected(self, cell: Cell, side: Side) -> None:
        """Handles a direction key while `cell` is selected."""

    @abstractmethod
    def _drag_offsets(self) -> dict[Cell, Offset]:
        """How far the present drag has pulled pieces from their cells."""

    @abstractmethod
    def _drop(self, drag: Drag) -> None:
        """Ends a drag: plays its moves, or passes it to `_tap`."""

    @abstractmethod
    def _animate_move(self, step: Step, *, undone: bool) -> None: ...

    @property
    def game_over(self) -> bool:
        """No more moves are taken. Most boards stay playable after a win."""
        return False

    @property
    def busy(self) -> bool:
        return self.selected is not None or self._drag is not None

    @property
    def shown_cursor(self) -> Cell | None:
        return self.cursor if self.cursor_shown else None

    @property
    def hovered(self) -> Cell | None:
        return None if self._pointer is None or self.motion.gliding else cell_at(self._pointer)

    def on_board(self, cell: Cell) -> bool:
        width, height = self.size
        return 0 <= cell.x < width and 0 <= cell.y < height

    def offsets(self) -> dict[Cell, Offset]:
        """Of every piece that is off its cell, whether animated or dragged."""
        return self.motion.offsets() | self._drag_offsets()

    def changed(self, change: Change, step: Step) -> None:
        self.motion.finish()
        if self.host.animated and change not in ("open", "time"):
            if any(isinstance(event, Moved) for event in step.events):
                self._animate_move(step, undone=change == "undo")
            elif change == "scramble":
                width, height = self.size
                self.motion.deal({Cell(x, y) for x in range(width) for y in range(height)} - self.fixed_cells)
        self.selected = self._drag = None
        self.last_cause = "start" if change in ("open", "undo") else step.cause

    def refused(self, held_by: tuple[Cell, ...]) -> str | None:
        if self.host.animated:
            self.motion.shake(held_by)
        return None

    def cancel(self) -> None:
        self._cancel_drag()
        self._select(None)

    def tick(self, seconds: float) -> bool:
        return self.motion.tick(seconds)

    def act(self, action: Action) -> bool:
        if action.name == "confirm":
            if not action.held:
                self._select(self.cursor if self.selected is None else None)
        elif (side := SIDES.get(action.name)) is None:
            return False
        elif self.selected is not None:
            self._move_selected(self.selected, side)
        elif self.on_board(target := self.cursor.step(side)):
            self.cursor = target
        self._show_cursor()
        return True

    def hover(self, spot: Spot | None) -> None:
        self._pointer = spot if spot is not None and self._takes_pointer(spot) else None

    def press(self, spot: Spot, button: Button) -> None:
        if button == "left" and self._takes_pointer(spot):
            self._drag, self.cursor_shown = Drag(spot, spot), False
        elif self.selected is not None:
            self._select(None)

    def drag(self, spot: Spot) -> None:
        if self._drag is not None:
            self._drag.move_to(spot)

    def release(self, spot: Spot) -> None:
        self.drag(spot)
        if self._drag is not None:
            self._drop(self._drag)
            self.hover(spot)

    def _takes_pointer(self, spot: Spot) -> bool:
        return self.on_board(cell_at(spot)) and not self.game_over

    def _show_cursor(self) -> None:
        self.cursor = self.selected or self.cursor
        self.cursor_shown, self._pointer = True, None
        self.host.follow(self.cursor)

    def _play(self, cell: Cell, verb: str) -> bool:
        return self.host.play(f"{cell}:{verb}")

    def _tap(self, spot: Spot) -> None:
        cell = cell_at(spot)
        if self.selected is not None and (side := self.selected.side_towards(cell)):
            self._play(self.selected, side.name)
        else:
            self._select(None if cell == self.selected else cell)

    def _select(self, cell: Cell | None) -> None:
        self.selected = None
        if cell is None or self.game_over:
            self.host.say(None)
        elif cell in self.fixed_cells:
            self.refused((cell,))
            self.host.say(self.locked_message)
            self.host.sound("refuse")
        else:
            self.selected = cell
            self.host.say(None)
            self.host.sound("select")

    def _cancel_drag(self) -> None:
        """Whatever it has pulled glides back."""
        if (offsets := self._drag_offsets()) and self.host.animated:
            self.motion.settle(offsets)
        self._drag = None
