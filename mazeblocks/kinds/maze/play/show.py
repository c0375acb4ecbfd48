"""What follows a move, beat by beat: the light runs, keys fly, the orb rolls, and a win is shown."""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple, cast

from mazeblocks.core.grid import Cell
from mazeblocks.core.history import Step
from mazeblocks.core.puzzle import Moved
from mazeblocks.kinds._shifting.rules.layout import Layout
from mazeblocks.kinds.maze.play.light import beams, winning_route
from mazeblocks.kinds.maze.play.picture import (
    ABLAZE,
    GATE_REACHED,
    Flight,
    Flood,
    Lamps,
    MazePicture,
    Roll,
    lamps_of,
)
from mazeblocks.kinds.maze.rules.lamplight.events import KeyTaken, Rolled
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight, LampState
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.rooms import Rooms
from mazeblocks.kinds.maze.rules.shift_puzzle import ShiftMaze
from mazeblocks.ui.board import motion
from mazeblocks.ui.board.controller import Change, Host
from mazeblocks.ui.board.motion import Timer
from mazeblocks.ui.toolkit.rect import clamp

# Seconds
_FLOOD_A_ROOM, _LONGEST_FLOOD = 0.07, 0.6
_ROLL_A_ROOM, _LONGEST_ROLL = 0.11, 1.2
_FLIGHT = 0.75
_SHORTEST_WIN, _WIN_A_ROOM, _LONGEST_WIN = 1.2, 0.07, 2.4
_DARK_MARKS = 1.2

# By beat, the sounds and the shares of it at which they come
_CUES = {
    "roll": ((0, "roll"), (0.95, "stop")),
    "flight": ((0, "key"), (GATE_REACHED, "gate")),
    "win": ((ABLAZE, "roll"),),
}


class _Beat(NamedTuple):
    what: Literal["flood", "roll", "flight", "win"]
    seconds: float
    lamps: Lamps | None  # as they are when it begins
    cut: frozenset[Cell] = frozenset()
    rooms_to_run: float = 0
    event: Rolled | KeyTaken | None = None


def layout_of(state: object) -> Layout:
    """Of any maze's state."""
    if isinstance(state, LampState):
        return state.layout
    return state if isinstance(state, Layout) else Layout(cast(Rooms, state), frozenset())


class MazeShow:
    """The game is already in its new state, so skipping any of this loses nothing."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.maze = cast(Maze | ShiftMaze | Lamplight, host.history.puzzle)
        self._beats: deque[_Beat] = deque()
        self._elapsed = 0.0
        self._dark: tuple[Cell, ...] = ()
        self._dark_marks = Timer(_DARK_MARKS)
        self._settle()

    @property
    def celebrating(self) -> bool:
        return self.won and bool(self._beats)

    @property
    def reach(self) -> float:
        """A path across the board is about as far as the light has to go."""
        still = self._still
        lit = beams(still.rooms, still.orb, still.shut, frozenset())
        return clamp((len(lit) - 1) / (still.rooms.width + still.rooms.height), 0, 1)

    def picture(self, moving: Iterable[Cell]) -> MazePicture:
        """`moving` are the rooms that are off their cells."""
        still = replace(self._still, dark=self._dark if self._dark_marks.running else ())
        if not self._beats:
            return replace(still, flood=Flood(cut, 0)) if (cut := frozenset(moving)) else still
        beat = self._beats[0]
        share, shown = self._elapsed / beat.seconds, replace(still, lamps=beat.lamps, celebration=None)
        if beat.what == "win":
            return replace(shown, celebration=share)
        if beat.what == "flood":
            return replace(shown, flood=Flood(beat.cut, share * beat.rooms_to_run))
        lamps = cast(Lamps, beat.lamps)
        if isinstance(beat.event, Rolled):
            return replace(shown, lamps=replace(lamps, roll=Roll(beat.event.route, share)))
        return replace(shown, lamps=replace(lamps, flight=Flight(cast(KeyTaken, beat.event).letter, share)))

    def changed(self, change: Change, step: Step) -> None:
        lamps, was_won = self._still.lamps, self.won
        self._settle()
        if not self._host.animated or step.cause != "move" or change == "open":
            return
        moved = frozenset(event.target for event in step.events if isinstance(event, Moved))
        if change == "undo":
            self._flood(self._still.lamps, moved)
        elif not (self.won and was_won):
            self._flood(lamps, moved)
            if lamps is not None:
                self._follow(lamps, step)
        if self.won and not was_won:
            rooms = len(winning_route(self._still))
            seconds = min(_LONGEST_WIN, _SHORTEST_WIN + _WIN_A_ROOM * rooms)
            self._beats.append(
                _Beat(
                    "win",
                    seconds if self._host.theme.presentation.grand_win else motion.CELEBRATION,
                    self._still.lamps,
                )
            )

    def mark_dark(self, cells: tuple[Cell, ...]) -> None:
        self._dark = cells
        self._dark_marks.start()

    def skip(self) -> None:
        self._beats.clear()
        self._elapsed = 0.0

    def tick(self, seconds: float, *, gliding: bool) -> bool:
        """The beats wait until the rooms have landed."""
        marked = self._dark_marks.tick(seconds)
        if gliding or not self._beats:
            return marked
        beat, before = self._beats[0], self._elapsed
        self._elapsed += seconds
        for share, cue in _CUES.get(beat.what, ()):
            if before <= share * beat.seconds < self._elapsed and self._host.theme.presentation.grand_win:
                self._host.sound(cue)
        if self._elapsed >= beat.seconds:
            self._beats.popleft()
            self._elapsed = 0.0
        return True

    def _settle(self) -> None:
        maze, state = self.maze, self._host.history.now.state
        self.won = self._host.history.status == "won"
        self.layout = layout_of(state)
        self._still = MazePicture(
            self.layout.pieces,
            maze.start,
            maze.goal,
            maze.fixed_parts.locked if isinstance(maze, ShiftMaze) else maze.locked,
            celebration=1.0 if self.won else None,
            lamps=lamps_of(maze, state) if isinstance(maze, Lamplight) else None,
        )
        self._dark_marks.finish()
        self.skip()

    def _flood(self, lamps: Lamps | None, cut: frozenset[Cell]) -> None:
        shown = replace(self._still, lamps=lamps)
        deepest = max(beam.depth for beam in beams(shown.rooms, shown.orb, shown.shut, cut).values())
        rooms = deepest + 1.5 if deepest > -math.inf else 0
        self._beats.append(
            _Beat("flood", clamp(rooms * _FLOOD_A_ROOM, 0.01, _LONGEST_FLOOD), lamps, cut, rooms)
        )

    def _follow(self, lamps: Lamps, step: Step) -> None:
        for event in step.events:
            if isinstance(event, Rolled):
                seconds = min(_LONGEST_ROLL, _ROLL_A_ROOM * (len(event.route) + 1))
                self._beats.append(_Beat("roll", seconds, lamps, event=event))
                lamps = replace(lamps, orb=event.route[-1], stops=lamps.stops[1:])
            elif isinstance(event, KeyTaken):
                self._beats.append(_Beat("flight", _FLIGHT, lamps, event=event))
                opened = frozenset(cell for cell, letter in lamps.gates if letter == event.letter)
                keys = tuple(key for key in lamps.keys if key[1] != event.letter)
                lamps = replace(
                    lamps, keys=keys, gates=tuple(gate for gate in lamps.gates if gate[0] not in opened)
                )
                self._flood(lamps, opened)
