"""Selecting, dragging and swapping rooms."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import cast

from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.history import Step
from mazeblocks.core.i18n import _
from mazeblocks.core.puzzle import Moved
from mazeblocks.kinds.maze.play.guide import maze_rules
from mazeblocks.kinds.maze.play.nudges import routes_along
from mazeblocks.kinds.maze.play.picture import MazePicture
from mazeblocks.kinds.maze.play.show import MazeShow
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.rooms import Rooms
from mazeblocks.kinds.maze.rules.swaps import read_swap
from mazeblocks.ui.board.controller import BoardController, Change, Gesture, Host
from mazeblocks.ui.board.guide import RuleCard
from mazeblocks.ui.board.motion import LIFT, Motion, Offset, moves_of
from mazeblocks.ui.board.nudge import Nudge, draw_trail
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.input.keys import SIDES, Action, Button
from mazeblocks.ui.toolkit.input.prompts import KeyRow
from mazeblocks.ui.toolkit.rect import clamp
from mazeblocks.ui.toolkit.viewpoint import Spot, cell_at
from mazeblocks.ui.toolkit.widgets import Card

# In cells
_DRAG_BEGINS = 0.14
_OVERSHOOT = 0.25  # a drag that ends this far outside the neighbour still means it


@dataclass
class _RoomGrip:
    cell: Cell
    pressed: Spot
    now: Spot

    def heading(self, origin: Spot) -> tuple[Side, float, float]:
        """The side that the pointer is on, seen from `origin`; how far along it is, and how far aside."""
        across, down = self.now[0] - origin[0], self.now[1] - origin[1]
        if abs(across) >= abs(down):
            return Side.E if across > 0 else Side.W, abs(across), abs(down)
        return Side.S if down > 0 else Side.N, abs(down), abs(across)

    @property
    def dragged(self) -> bool:
        return math.dist(self.pressed, self.now) > _DRAG_BEGINS


class MazeController(BoardController):
    subtitle = _("Every square is a room — move rooms to connect the maze")
    footer = _("Desktop: click two neighboring rooms · Mobile: tap two rooms")
    scramble_text: str | None = _("Scramble Rooms")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._show = MazeShow(host)
        self._maze = cast(Maze | Lamplight, host.history.puzzle)
        if isinstance(self._maze, Lamplight):
            self.scramble_text = None
        self.selected: Cell | None = None
        self.cursor = self._maze.start
        self.cursor_shown = False
        self._hovered: Cell | None = None
        self._grip: _RoomGrip | None = None
        self._motion = Motion()
        self._idle_message = _("Tap a room, then tap a neighboring room to swap them")

    @property
    def _rooms(self) -> Rooms:
        return self._show.layout.pieces

    @property
    def size(self) -> tuple[int, int]:
        return self._rooms.width, self._rooms.height

    @property
    def busy(self) -> bool:
        return self.selected is not None or self._grip is not None

    @property
    def celebrating(self) -> bool:
        return self._show.celebrating

    @property
    def reach(self) -> float:
        return self._show.reach

    def skip(self) -> None:
        self._show.skip()

    def picture(self, hint: str | None) -> MazePicture:
        held = self._held()
        return replace(
            self._show.picture(moving=held if len(held) > 1 else ()),
            selected=self._grip.cell if self._grip and held else self.selected,
            cursor=self.cursor if self.cursor_shown else None,
            hovered=None if held or self._motion.gliding else self._hovered,
            hinted=read_swap(hint) if hint else (),
            offsets=tuple((self._motion.offsets() | held).items()),
        )

    def cards(self) -> list[Card]:
        return [path_card(self._show.won)]

    def rules(self) -> list[RuleCard]:
        return maze_rules(self.host)

    def nudges(self, way: Sequence[str]) -> Iterable[Nudge]:
        return routes_along(self.host.history, way)

    def draw_nudge(self, canvas: Canvas, nudge: Nudge) -> None:
        draw_trail(canvas, self.host.viewpoint, nudge.cells)

    def undoing(self, move: str) -> str:
        return move

    def key_rows(self) -> list[KeyRow]:
        prompts = self.host.prompts
        return [
            KeyRow(prompts.steering_keycaps(), _("Move the cursor, or swap the selected room")),
            KeyRow(prompts.keycaps("confirm"), _("Select or deselect")),
        ]

    def message(self) -> str:
        if self.selected is not None:
            return _("Now tap a neighboring room to move it")
        return (
            _("Maze connected! You formed a path from blue to gold.")
            if self._show.won
            else self._idle_message
        )

    def advice(self, move: str) -> str:
        return _("swap the two marked rooms")

    def gesture(self, move: str) -> Gesture:
        first, second = read_swap(move)
        return Gesture((second, first) if self.selected == second else (first, second))

    def changed(self, change: Change, step: Step) -> None:
        held = self._held()
        self._show.changed(change, step)
        self.selected = self._grip = None
        after = {
            "move": _("Rooms swapped — keep building the path"),
            "scramble": _("Scrambled — move rooms to connect the path."),
        }
        self._idle_message = after.get(
            "" if change in ("open", "undo") else step.cause,
            _("Tap a room, then tap a neighboring room to swap them"),
        )
        self._motion.finish()
        if not self.host.animated or change == "open":
            return
        if step.cause == "move":
            moves = moves_of(step, change)
            self._motion.glide(moves, held, carried=moves[0].target)
        elif change == "scramble":
            self._motion.deal(cell for cell in self._rooms.cells() if cell not in self._maze.locked)

    def refused(self, held_by: tuple[Cell, ...]) -> str | None:
        if self.host.animated:
            self._motion.shake(held_by)
        if held_by and self._maze.locked.isdisjoint(held_by):
            self.selected = None  # or the next click, meant to start afresh, would spend a move
            self._show.mark_dark(held_by)
            return _("Both rooms are dark. Only the light can move a room.")
        return _("That room is locked — it never moves.") if held_by else None

    def cancel(self) -> None:
        self._let_go()
        self._select(None)

    def tick(self, seconds: float) -> bool:
        return self._motion.tick(seconds) | self._show.tick(seconds, gliding=self._motion.gliding)

    def act(self, action: Action) -> bool:
        if action.name == "confirm":
            if not action.held:
                self._select(self.cursor if self.selected is None else None)
        elif action.name in SIDES:
            origin = self.cursor if self.selected is None else self.selected
            target = origin.step(SIDES[action.name])
            if target in self._rooms and (self.selected is None or self._swap(origin, target)):
                self.cursor = target
        else:
            return False
        self.cursor_shown, self._hovered = True, None
        self.cursor = self.selected or self.cursor
        self.host.follow(self.cursor)
        return True

    def hover(self, spot: Spot | None) -> None:
        self._hovered = cell_at(spot) if spot is not None and cell_at(spot) in self._rooms else None

    def press(self, spot: Spot, button: Button) -> None:
        if button == "left" and cell_at(spot) in self._rooms:
            self._grip, self.cursor_shown = _RoomGrip(cell_at(spot), spot, spot), False
        elif self.selected is not None:
            self._select(None)

    def drag(self, spot: Spot) -> None:
        if self._grip is not None:
            self._grip.now = spot

    def release(self, spot: Spot) -> None:
        self.drag(spot)
        if (grip := self._grip) is None:
            return
        side, along, aside = grip.heading(grip.cell)
        neighbour = grip.cell.step(side)
        if cell_at(spot) == grip.cell or not grip.dragged:
            self._tap(grip.cell)
        elif neighbour in self._rooms and along < 1.5 + _OVERSHOOT and aside < 0.5 + _OVERSHOOT:
            self._swap(grip.cell, neighbour)
        self._let_go()
        self.hover(spot)

    def _tap(self, cell: Cell) -> None:
        if self.selected is not None and self.selected.side_towards(cell):
            self._swap(self.selected, cell)
        else:
            self._select(None if cell == self.selected else cell)

    def _select(self, cell: Cell | None) -> None:
        if cell is not None and cell in self._maze.locked:
            self.selected = None
            self.host.say(self.refused((cell,)))
            self.host.sound("refuse")
            return
        self.selected, self._idle_message = cell, _("Tap a room, then tap a neighboring room to swap them")
        self.host.say(None)
        if cell is not None:
            self.host.sound("select")

    def _swap(self, first: Cell, second: Cell) -> bool:
        side = cast(Side, first.side_towards(second))
        return self.host.play(f"{first}:{side.name}")

    def _held(self) -> dict[Cell, Offset]:
        """Where a drag has the gripped room, and the neighbour that makes way for it."""
        grip = self._grip
        if grip is None or not grip.dragged or grip.cell in self._maze.locked:
            return {}
        side, along, _ = grip.heading(grip.pressed)
        (dx, dy), neighbour = side.offset, grip.cell.step(side)
        if neighbour not in self._rooms or neighbour in self._maze.locked:
            return {grip.cell: Offset(0.04 * dx, 0.04 * dy, 0.04)}
        along = min(1.0, along)
        lift = LIFT * clamp(4 * along, 0, 1)
        return {grip.cell: Offset(along * dx, along * dy, lift), neighbour: Offset(-along * dx, -along * dy)}

    def _let_go(self) -> None:
        if (held := self._held()) and self.host.animated:
            self._motion.glide([Moved(cell, cell) for cell in held], held, carried=None)
        self._grip = None


def path_card(connected: bool) -> Card:
    return (
        Card("PATH", _("PATH"), _("YES"), skin.GREEN)
        if connected
        else Card("PATH", _("PATH"), _("NO"), skin.YELLOW)
    )
