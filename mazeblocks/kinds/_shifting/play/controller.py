"""Selecting, dragging, spinning and flipping, whatever the pieces are."""

import math
from abc import abstractmethod

from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.grid import Cell
from mazeblocks.core.history import Step
from mazeblocks.core.i18n import _
from mazeblocks.core.puzzle import Moved
from mazeblocks.kinds._shifting.play import look, texts
from mazeblocks.kinds._shifting.play.grip import LineGrip
from mazeblocks.kinds._shifting.play.motion import ShiftMotion
from mazeblocks.kinds._shifting.play.picture import Fittings, Marked
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.layout import Layout, wrapped
from mazeblocks.kinds._shifting.rules.moves import (
    ANTICLOCKWISE,
    CLOCKWISE,
    FLIP,
    SHIFTS,
    SPINS,
    Move,
    read_move,
)
from mazeblocks.ui.board.controller import BoardController, Change, Gesture, Host
from mazeblocks.ui.board.motion import Offset, Timer
from mazeblocks.ui.toolkit.input.keys import SIDES, Action, Button
from mazeblocks.ui.toolkit.input.prompts import KeyRow
from mazeblocks.ui.toolkit.rect import Point
from mazeblocks.ui.toolkit.viewpoint import Spot, cell_at

_VERBS = {"spin anticlockwise": ANTICLOCKWISE, "spin clockwise": CLOCKWISE, "flip": FLIP}
# In cells
_GIVE = 0.05  # how far a line that is held yields to a drag
_LINK_REACH, _LINK_BREADTH = 0.22, 0.42
_JITTER = 2  # points; a pointer that has gone no farther has not been moved


class ShiftController(BoardController):
    hint_patience = look.HINT_PATIENCE

    def __init__(self, host: Host, fixed_parts: FixedParts, cursor: Cell) -> None:
        super().__init__(host)
        self.fixed_parts = fixed_parts
        self.selected: Cell | None = None
        self.cursor = cursor
        self.cursor_shown = False
        self.motion = ShiftMotion()
        self.last_action = "start"  # of the step that the message speaks of
        self._pointer: Spot | None = None
        self._rested_at: Point | None = None
        self._grip: LineGrip | None = None
        self._tried = ""  # the verb of the move that is being played
        self._alarm = Timer(look.ALARM)
        self._holding: tuple[Cell, ...] = ()
        extras = [_("Click a ring to spin, right-click for back")] * bool(fixed_parts.pivots) + [
            _("Click a link to flip")
        ] * bool(self.layout.links)
        self.footer = " · ".join(
            [_("Drag a row or column"), *(extras or [_("What leaves one edge returns on the other")])]
        )

    @property
    @abstractmethod
    def layout(self) -> Layout: ...

    @property
    def frozen(self) -> bool:
        """The game is over, and takes no more moves."""
        return False

    @property
    def size(self) -> tuple[int, int]:
        return self.fixed_parts.size

    @property
    def busy(self) -> bool:
        return self.selected is not None or self._grip is not None

    @property
    def shown_cursor(self) -> Cell | None:
        return self.cursor if self.cursor_shown else None

    @property
    def hovered(self) -> Cell | None:
        if self._pointer is None or self._grip or self.motion.gliding or self._offered(self._pointer):
            return None
        return cell_at(self._pointer)

    @property
    def pointed(self) -> Cell | None:
        """The cell under the pointer, unless the keyboard's cursor has moved since."""
        return None if self._pointer is None or self.cursor_shown else cell_at(self._pointer)

    @property
    def selection_message(self) -> str:
        fused = self.selected is not None and self.layout.link_at(self.selected)
        if fused and not self.cursor_shown:
            return _("Tap its partner to flip the pair, or another neighbor to slide")
        if self.host.prompts.pad:
            return _("Now use the D-pad, or tap a neighbor, to slide its row or column")
        return _("Now use the arrows, or tap a neighbor, to slide its row or column")

    @property
    def dragged_cells(self) -> list[Cell]:
        """Those that a drag has taken off their places."""
        offsets, holding = self._dragged()
        return [] if holding or len(offsets) < 2 else list(offsets)

    def barred(self, move: Move) -> bool:
        """Whether the kind forbids a move that the chassis allows."""
        return False

    def opening_message(self, plain: str) -> str:
        """Names the moves that the board has besides shifts, by their looks."""
        if self.fixed_parts.pivots:
            return (
                _("Click a ring of arrows to spin or a pink link to flip, or drag a row or column")
                if self.layout.links
                else _("Click a ring of arrows to spin its four neighbors, or drag a row or column")
            )
        return (
            _("Click a pink link to flip its pair, or drag a row or column") if self.layout.links else plain
        )

    def offsets(self) -> dict[Cell, Offset]:
        return self.motion.offsets() | self._dragged()[0]

    def fittings(self, hint: str | None) -> Fittings:
        idle = self._pointer is not None and self._grip is None
        return Fittings(
            self.fixed_parts,
            self.layout.links,
            hinted=Marked(*read_move(hint)) if hint else None,
            offered=self._offered(self._pointer) if idle and self._pointer else None,
            holding=self._dragged()[1] or (self._holding if self._alarm.running else ()),
        )

    def key_rows(self) -> list[KeyRow]:
        prompts = self.host.prompts
        return [
            KeyRow(prompts.steering_keycaps(), _("Move the cursor, or slide the selected piece")),
            KeyRow(prompts.keycaps("confirm"), _("Select or deselect")),
            KeyRow(
                prompts.keycaps("spin anticlockwise", "spin clockwise"),
                _("Spin a pivot anticlockwise, clockwise"),
            ),
            KeyRow(prompts.keycaps("flip"), _("Flip a fused pair")),
        ]

    def advice(self, move: str) -> str:
        return texts.HINTS[read_move(move)[1]]

    def undoing(self, move: str) -> str | None:
        try:
            return self._move(*read_move(move)).undoing
        except IllegalMove:
            return None  # it is a move of the kind's own

    def gesture(self, move: str) -> Gesture:
        cell, verb = read_move(move)
        if verb in SHIFTS:
            side, middle = SHIFTS[verb], Cell(self.size[0] // 2, self.size[1] // 2)
            end = Cell(middle.x, cell.y) if side.offset[0] else Cell(cell.x, middle.y)
            if end.step(side.opposite) not in self.layout.pieces:
                end = end.step(side)
            return Gesture((end.step(side.opposite), end), dragged=True)
        if verb == FLIP and (link := self.layout.link_at(cell)):
            dx, dy = link.side.offset
            return Gesture(((link.cell.x + dx / 2, link.cell.y + dy / 2),))
        return Gesture((cell,))

    def changed(self, change: Change, step: Step) -> None:
        self.selected = self._grip = None
        self.last_action = "start" if change in ("open", "undo") else step.cause
        self.motion.finish()
        self._alarm.finish()
        if not self.host.animated or change in ("open", "time"):
            return
        if any(isinstance(event, Moved) for event in step.events):
            move = self._move(*read_move(step.played[0]))
            self.motion.show(self._move(*read_move(move.undoing)) if change == "undo" else move)
        elif change == "scramble":
            self.motion.deal(
                cell for cell in self.layout.pieces.cells() if cell not in self.fixed_parts.fixed
            )

    def refused(self, held_by: tuple[Cell, ...]) -> str | None:
        self._holding = held_by
        self._alarm.start()
        if self.host.animated:
            self.motion.shake(held_by)
        if self.frozen:
            return self.message()
        if self._tried in SPINS:
            return (
                _("The pivot cannot turn while a neighbor is locked, fused or a pivot.")
                if held_by
                else _("Only a pivot spins. Put the cursor on one first.")
            )
        if self._tried in SHIFTS and self.fixed_parts.pivots.issuperset(held_by):
            return _("A pivot holds that line. Click its ring of arrows to spin it.")
        if self._tried in SHIFTS:
            return (
                _("The marked piece is locked, and holds that line.")
                if self.fixed_parts.fixed.issuperset(held_by)
                else _("A fused pair ties that line to one that cannot move.")
            )
        return _("Only a fused pair flips. Put the cursor on one first.") if self._tried == FLIP else None

    def cancel(self) -> None:
        self._let_go()
        self._select(None)

    def tick(self, seconds: float) -> bool:
        return self.motion.tick(seconds) | self._alarm.tick(seconds)

    def act(self, action: Action) -> bool:
        self.cursor = self.selected or self.cursor
        if action.name == "confirm":
            if not action.held:
                self._select(self.cursor if self.selected is None else None)
        elif action.name in _VERBS:
            if not action.held:
                self._play(self.cursor, _VERBS[action.name])
        elif action.name not in SIDES:
            return False
        elif self.selected is None:
            target = self.cursor.step(SIDES[action.name])
            self.cursor = target if target in self.layout.pieces else self.cursor
        elif self._play(self.cursor, (side := SIDES[action.name]).name):
            self.cursor = wrapped(self.cursor.step(side), self.size)
            self.selected = self.cursor if self.host.history.status == "playing" else None
        self.cursor_shown, self._pointer = True, None
        self.host.follow(self.cursor)
        return True

    def hover(self, spot: Spot | None) -> None:
        on_board = spot is not None and cell_at(spot) in self.layout.pieces
        self._pointer = spot if on_board and not self.frozen else None
        # A window reports the pointer with every key, whether it has moved or not.
        point = None if spot is None else self.host.viewpoint.project(spot)
        if point and (self._rested_at is None or math.dist(point, self._rested_at) > _JITTER):
            self._rested_at = point
            self.cursor_shown &= not on_board

    def press(self, spot: Spot, button: Button) -> None:
        cell, self.cursor_shown = cell_at(spot), False
        viewpoint = self.host.viewpoint
        if viewpoint.zoomed and not viewpoint.area.holds(viewpoint.project(spot)):
            return  # that part of the board is out of sight
        if button == "right" and cell in self.fixed_parts.pivots:
            self._play(cell, ANTICLOCKWISE)
        elif button == "left" and cell in self.layout.pieces and not self.frozen:
            self._grip = LineGrip(cell, spot)
        elif self.selected is not None:
            self._select(None)

    def drag(self, spot: Spot) -> None:
        if self._grip is not None:
            self._grip.move_to(spot)

    def release(self, spot: Spot) -> None:
        self.drag(spot)
        if (grip := self._grip) is None:
            return
        if grip.across is None or (not grip.steps and grip.cell in self.fixed_parts.pivots):
            self._grip = None
            self._tap(grip.pressed)
        else:
            self._drop(grip)
        self.hover(spot)

    def _move(self, cell: Cell, verb: str) -> Move:
        return self.fixed_parts.move(self.layout.links, cell, verb)

    def _play(self, cell: Cell, verb: str) -> bool:
        self._tried = verb
        played = self.host.play(f"{cell}:{verb}")
        self._tried = ""
        return played

    def _drop(self, grip: LineGrip) -> None:
        """Each whole step is a move, and the line snaps home from what is left over."""
        offsets, holding = self._dragged()
        self._grip = None
        if holding:
            self._play(grip.cell, grip.side.name)
            return
        made = 0
        while made < grip.steps and self._play(grip.cell, grip.side.name):
            made += 1
        if self.host.animated and not (grip.steps and not made):
            (dx, dy), left = grip.side.offset, max(abs(x + y) for x, y, _ in offsets.values()) - made
            self.motion.settle(dict.fromkeys(offsets, Offset(dx * left, dy * left)))

    def _let_go(self) -> None:
        if (offsets := self._dragged()[0]) and self.host.animated:
            self.motion.settle(offsets)
        self._grip = None

    def _dragged(self) -> tuple[dict[Cell, Offset], tuple[Cell, ...]]:
        """Where a drag has the pieces, and what holds them back."""
        grip = self._grip
        if grip is None or grip.across is None:
            return {}, ()
        dx, dy = grip.side.offset
        try:
            move = self._move(grip.cell, grip.side.name)
        except IllegalMove as refusal:
            give = {} if grip.cell in self.fixed_parts.fixed else {grip.cell: Offset(_GIVE * dx, _GIVE * dy)}
            return give, tuple(Cell(*cell) for cell in refusal.held_by)
        far = _GIVE if self.barred(move) else abs(grip.distance)
        return dict.fromkeys(move.targets, Offset(dx * far, dy * far)), ()

    def _offered(self, spot: Spot) -> Marked | None:
        """What a click there would do, other than select."""
        cell = cell_at(spot)
        if cell in self.fixed_parts.pivots:
            return Marked(cell, CLOCKWISE)
        if (link := self.layout.link_at(cell)) is None:
            return None
        dx, dy = (link.side if cell == link.cell else link.side.opposite).offset
        right, down = spot[0] - cell.x, spot[1] - cell.y
        along, aside = right * dx + down * dy, abs(right * dy + down * dx)
        return Marked(link.cell, FLIP) if along > 0.5 - _LINK_REACH and aside < _LINK_BREADTH else None

    def _tap(self, spot: Spot) -> None:
        cell = cell_at(spot)
        if offered := self._offered(spot):
            self._play(*offered)
        elif (link := self.layout.link_at(cell)) and {self.selected, cell} == set(link.ends(self.size)):
            self._play(cell, FLIP)
        elif self.selected is not None and (side := self.selected.side_towards(cell)):
            self._play(self.selected, side.name)
        else:
            self._select(None if cell == self.selected else cell)

    def _select(self, cell: Cell | None) -> None:
        self.selected = None
        if cell is None or self.frozen:
            self.host.say(None)
        elif cell in self.fixed_parts.pivots:
            self._play(cell, CLOCKWISE)
        elif cell in self.fixed_parts.locked:
            self.refused((cell,))
            self.host.say(_("That piece is locked — it never moves."))
            self.host.sound("refuse")
        else:
            self.selected = cell
            self.host.say(None)
            self.host.sound("select")
