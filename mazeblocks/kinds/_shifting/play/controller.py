"""Sliding rows and columns, spinning pivots and flipping pairs, whatever the pieces are."""

import math
from abc import abstractmethod
from contextlib import suppress
from typing import Protocol, cast

from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.history import Step
from mazeblocks.core.i18n import _
from mazeblocks.kinds._shifting.play.drawing import Fittings, Marked
from mazeblocks.kinds._shifting.rules.moves import (
    ANTICLOCKWISE,
    CLOCKWISE,
    FLIP,
    SHIFTS,
    SPINS,
    FixedParts,
    Layout,
    Move,
    read_move,
    wrapped,
)
from mazeblocks.ui.board.controller import Change, Host
from mazeblocks.ui.board.cursor import CursorController, Drag
from mazeblocks.ui.board.guide import Gesture
from mazeblocks.ui.board.motion import Offset, Timer
from mazeblocks.ui.toolkit.input.keys import Action, Button
from mazeblocks.ui.toolkit.input.prompts import KeyRow
from mazeblocks.ui.toolkit.rect import Point
from mazeblocks.ui.toolkit.viewpoint import Spot, cell_at

_VERBS = {"spin anticlockwise": ANTICLOCKWISE, "spin clockwise": CLOCKWISE, "flip": FLIP}
_BLOCKERS_MARKED = 1.1  # seconds
_JITTER = 2  # points; a pointer that has gone no farther has not been moved
# In cells
_GIVE = 0.05  # how far a line that cannot move yields to a drag
_RIM_REACH = 0.45  # how far beyond the board's edge a click is on its arrows
_LINK_REACH, _LINK_BREADTH = 0.22, 0.42  # of the area that takes a click on a link


class _ShiftingPuzzle(Protocol):
    fixed_parts: FixedParts


class ShiftController(CursorController):
    hint_patience = 0.6

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.fixed_parts = cast(_ShiftingPuzzle, host.history.puzzle).fixed_parts
        self._rested_at: Point | None = None  # where the pointer last really moved to
        self._hovered_at: Spot | None = None  # on the board or off it
        self._tried = ""  # the verb of the move that is being played, for `refused`
        self._blockers: tuple[Cell, ...] = ()  # of the last refused move
        self._blockers_marked = Timer(_BLOCKERS_MARKED)

    @property
    @abstractmethod
    def layout(self) -> Layout: ...

    @property
    def size(self) -> tuple[int, int]:
        return self.fixed_parts.size

    @property
    def fixed_cells(self) -> frozenset[Cell]:
        return self.fixed_parts.fixed

    @property
    def hovered(self) -> Cell | None:
        return None if self._drag or self._offered(self._pointer) else super().hovered

    @property
    def pointed(self) -> Cell | None:
        """The cell under the pointer, unless the keyboard's cursor has moved since."""
        return None if self._pointer is None or self.cursor_shown else cell_at(self._pointer)

    @property
    def footer(self) -> str:
        tips = [_("Drag a row or column")]
        if self.fixed_parts.pivots:
            tips.append(_("Click a ring to spin, right-click for back"))
        if self.layout.links:
            tips.append(_("Click a link to flip"))
        if len(tips) == 1:
            tips.append(_("What leaves one edge returns on the other"))
        return " · ".join(tips)

    @property
    def locked_message(self) -> str:
        return _("That piece is locked — it never moves.")

    @property
    def selection_message(self) -> str:
        fused = self.selected is not None and self.layout.link_at(self.selected)
        if fused and not self.cursor_shown:
            return _("Tap its partner to flip the pair, or another neighbor to slide")
        return _("Now use the {keys}, or tap a neighbor, to slide its row or column").format(
            keys=self.host.prompts.steering_keys()
        )

    @property
    def dragged_cells(self) -> list[Cell]:
        """Those that a drag has taken off their places."""
        offsets, blockers = self._dragged()
        return [] if blockers or len(offsets) < 2 else list(offsets)

    def forbids(self, move: Move) -> bool:
        """Whether the kind's own rules forbid a move that locks, pivots and links allow."""
        return False

    def fittings_message(self) -> str | None:
        """An opening message that names the board's pivots and links by their looks. None if it has none."""
        if self.fixed_parts.pivots and self.layout.links:
            return _("Click a ring of arrows to spin or a pink link to flip, or drag a row or column")
        if self.fixed_parts.pivots:
            return _("Click a ring of arrows to spin its four neighbors, or drag a row or column")
        if self.layout.links:
            return _("Click a pink link to flip its pair, or drag a row or column")
        return None

    def fittings(self, hint: str | None) -> Fittings:
        return Fittings(
            self.fixed_parts,
            self.layout.links,
            hinted=Marked(*read_move(hint)) if hint else None,
            offered=None if self._drag else self._offered(self._pointer) or self._arrow_at(self._hovered_at),
            holding=self._dragged()[1] or (self._blockers if self._blockers_marked.running else ()),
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

    def hint_text(self, move: str) -> str:
        return {
            "N": _("slide the marked column up"),
            "S": _("slide the marked column down"),
            "E": _("slide the marked row right"),
            "W": _("slide the marked row left"),
            CLOCKWISE: _("spin the marked pivot clockwise"),
            ANTICLOCKWISE: _("spin the marked pivot anticlockwise"),
            FLIP: _("flip the marked pair"),
        }[read_move(move)[1]]

    def inverse_of(self, move: str) -> str | None:
        try:
            return self._move(*read_move(move)).undoing
        except IllegalMove:
            return None  # a move of the kind's own, such as a blow

    def gesture(self, move: str) -> Gesture:
        cell, verb = read_move(move)
        if verb in SHIFTS:
            side, middle = SHIFTS[verb], Cell(self.size[0] // 2, self.size[1] // 2)
            end = Cell(middle.x, cell.y) if side.offset[0] else Cell(cell.x, middle.y)
            if not self.on_board(end.step(side.opposite)):
                end = end.step(side)
            return Gesture((end.step(side.opposite), end), dragged=True)
        if verb == FLIP and (link := self.layout.link_at(cell)):
            dx, dy = link.side.offset
            return Gesture(((link.cell.x + dx / 2, link.cell.y + dy / 2),))
        return Gesture((cell,))

    def changed(self, change: Change, step: Step) -> None:
        super().changed(change, step)
        self._blockers_marked.finish()

    def refused(self, held_by: tuple[Cell, ...]) -> str | None:
        super().refused(held_by)
        self._blockers = held_by
        self._blockers_marked.start()
        if self.game_over:
            return self.message()
        if self._tried in SPINS:
            if held_by:
                return _("The pivot cannot turn while a neighbor is locked, fused or a pivot.")
            return _("Only a pivot spins. Put the cursor on one first.")
        if self._tried in SHIFTS:
            if self.fixed_parts.pivots.issuperset(held_by):
                return _("A pivot holds that line. Click its ring of arrows to spin it.")
            if self.fixed_cells.issuperset(held_by):
                return _("The marked piece is locked, and holds that line.")
            return _("A fused pair ties that line to one that cannot move.")
        return _("Only a fused pair flips. Put the cursor on one first.") if self._tried == FLIP else None

    def tick(self, seconds: float) -> bool:
        return super().tick(seconds) | self._blockers_marked.tick(seconds)

    def act(self, action: Action) -> bool:
        self.cursor = self.selected or self.cursor
        if action.name not in _VERBS:
            return super().act(action)
        if not action.held:
            self._play(self.cursor, _VERBS[action.name])
        self._show_cursor()
        return True

    def hover(self, spot: Spot | None) -> None:
        super().hover(spot)
        self._hovered_at = spot
        if spot is None:
            return
        # A window reports the pointer with every key, so only a real move may hide the cursor.
        point = self.host.viewpoint.project(spot)
        if self._rested_at is None or math.dist(point, self._rested_at) > _JITTER:
            self._rested_at = point
            if self.on_board(cell_at(spot)):
                self.cursor_shown = False

    def press(self, spot: Spot, button: Button) -> None:
        self.cursor_shown = False
        viewpoint = self.host.viewpoint
        if viewpoint.zoomed and not viewpoint.area.holds(viewpoint.project(spot)):
            return  # that part of the board is out of sight
        if button == "right" and cell_at(spot) in self.fixed_parts.pivots:
            self._play(cell_at(spot), ANTICLOCKWISE)
        elif button == "left" and (arrow := self._arrow_at(spot)):
            self._play(*arrow)
        else:
            super().press(spot, button)

    def _show_cursor(self) -> None:
        super()._show_cursor()
        self._hovered_at = None

    def _move(self, cell: Cell, verb: str) -> Move:
        return self.fixed_parts.move(self.layout.links, cell, verb)

    def _play(self, cell: Cell, verb: str) -> bool:
        self._tried = verb
        played = super()._play(cell, verb)
        self._tried = ""
        return played

    def _move_selected(self, cell: Cell, side: Side) -> None:
        """The piece stays selected, so that it can be steered on."""
        if self._play(cell, side.name):
            self.cursor = wrapped(cell.step(side), self.size)
            self.selected = self.cursor if self.host.history.status == "playing" else None

    def _animate_move(self, step: Step, *, undone: bool) -> None:
        move = self._move(*read_move(step.played[0]))
        if undone:
            move = self._move(*read_move(move.undoing))
        if move.verb in SHIFTS:
            dx, dy = SHIFTS[move.verb].offset
            self.motion.settle(dict.fromkeys(move.targets, Offset(-dx, -dy)))
        elif move.verb in SPINS:
            self.motion.spin(move.targets, move.cell, clockwise=move.verb == CLOCKWISE)
        else:
            self.motion.glide(move.events, {}, carried=move.cell)

    def _drop(self, drag: Drag) -> None:
        """Each whole step is a move, and the line snaps home from what is left over."""
        offsets, blockers = self._dragged()
        self._drag = None
        if drag.across is None or (not drag.steps and drag.cell in self.fixed_parts.pivots):
            self._tap(drag.start)
            return
        if blockers:
            self._play(drag.cell, drag.side.name)  # to be told why not
            return
        made = 0
        while made < drag.steps and self._play(drag.cell, drag.side.name):
            made += 1
        refused = drag.steps and not made
        if self.host.animated and not refused:
            dx, dy = drag.side.offset
            left = max(abs(offset.x + offset.y) for offset in offsets.values()) - made
            self.motion.settle(dict.fromkeys(offsets, Offset(dx * left, dy * left)))

    def _drag_offsets(self) -> dict[Cell, Offset]:
        return self._dragged()[0]

    def _dragged(self) -> tuple[dict[Cell, Offset], tuple[Cell, ...]]:
        """Where the drag has the pieces, and the cells that block it."""
        drag = self._drag
        if drag is None or drag.across is None:
            return {}, ()
        dx, dy = drag.side.offset
        try:
            move = self._move(drag.cell, drag.side.name)
        except IllegalMove as refusal:
            give = {} if drag.cell in self.fixed_cells else {drag.cell: Offset(_GIVE * dx, _GIVE * dy)}
            return give, tuple(Cell(*cell) for cell in refusal.held_by)
        far = _GIVE if self.forbids(move) else abs(drag.distance)
        return dict.fromkeys(move.targets, Offset(dx * far, dy * far)), ()

    def _offered(self, spot: Spot | None) -> Marked | None:
        """The spin or flip that a click there would make."""
        if spot is None:
            return None
        cell = cell_at(spot)
        if cell in self.fixed_parts.pivots:
            return Marked(cell, CLOCKWISE)
        if (link := self.layout.link_at(cell)) is None:
            return None
        dx, dy = (link.side if cell == link.cell else link.side.opposite).offset
        right, down = spot[0] - cell.x, spot[1] - cell.y
        along, aside = right * dx + down * dy, abs(right * dy + down * dx)
        return Marked(link.cell, FLIP) if along > 0.5 - _LINK_REACH and aside < _LINK_BREADTH else None

    def _arrow_at(self, spot: Spot | None) -> Marked | None:
        """The slide that an arrow on the rim stands for. Only a line that is free to move has arrows."""
        if spot is None or self.game_over:
            return None
        for verb, side in SHIFTS.items():
            dx, dy = side.offset
            cell = cell_at((spot[0] - _RIM_REACH * dx, spot[1] - _RIM_REACH * dy))
            if self.on_board(cell) and not self.on_board(cell_at(spot)):
                with suppress(IllegalMove):
                    return None if self.forbids(self._move(cell, verb)) else Marked(cell, verb)
        return None

    def _tap(self, spot: Spot) -> None:
        cell = cell_at(spot)
        if offered := self._offered(spot):
            self._play(*offered)
        elif (link := self.layout.link_at(cell)) and {self.selected, cell} == set(link.ends(self.size)):
            self._play(cell, FLIP)
        else:
            super()._tap(spot)

    def _select(self, cell: Cell | None) -> None:
        if cell is not None and cell in self.fixed_parts.pivots and not self.game_over:
            self.selected = None
            self._play(cell, CLOCKWISE)
        else:
            super()._select(cell)
