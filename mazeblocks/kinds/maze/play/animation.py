"""What follows a move, phase by phase: light and frost spread, keys fly, the orb rolls, a win is shown."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple, cast

from mazeblocks.core.grid import Cell
from mazeblocks.core.history import Step
from mazeblocks.core.puzzle import Moved
from mazeblocks.kinds._shifting.play.drawing import Fittings
from mazeblocks.kinds._shifting.rules.moves import Layout
from mazeblocks.kinds.maze.play import light
from mazeblocks.kinds.maze.play.picture import (
    ABLAZE,
    GATE_REACHED,
    Flight,
    Flood,
    LamplightMarks,
    MazePicture,
    Roll,
    marks_of,
)
from mazeblocks.kinds.maze.rules.lamplight.lighting import KeyTaken, Rolled
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight, LightState
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.rooms import Rooms
from mazeblocks.kinds.maze.rules.shift_puzzle import ShiftMaze
from mazeblocks.ui.board import motion
from mazeblocks.ui.board.controller import Change, Host
from mazeblocks.ui.board.motion import Timer
from mazeblocks.ui.toolkit.rect import clamp

# Seconds
_FLOOD_PER_ROOM, _LONGEST_FLOOD = 0.07, 0.6
_FROST_PER_ROOM, _LONGEST_FROST = 0.2, 1.1
_RISE, _SLOWEST_RISE = 0.2, 0.35  # of a room that comes within reach
_ROLL_PER_ROOM, _LONGEST_ROLL = 0.11, 1.2
_FLIGHT = 0.75
_SHORTEST_WIN, _WIN_PER_ROOM, _LONGEST_WIN = 1.2, 0.07, 2.4
_REFUSAL_MARKS = 1.2

_Cues = tuple[tuple[float, str], ...]  # a phase's sounds, and how far into the phase they come
_ROLL_CUES = (0, "roll"), (0.95, "stop")
_FLIGHT_CUES = (0, "key"), (GATE_REACHED, "gate")
_WIN_CUES = ((ABLAZE, "roll"),)


class _Phase(NamedTuple):
    what: Literal["flood", "roll", "flight", "win"]
    seconds: float
    marks: LamplightMarks | None  # as they are when it begins
    cues: _Cues
    flood: Flood = Flood()  # as it is when it ends
    event: Rolled | KeyTaken | None = None


def layout_of(state: object) -> Layout:
    """The rooms and links in the state of any sort of maze."""
    if isinstance(state, LightState):
        return state.layout
    return state if isinstance(state, Layout) else Layout(cast(Rooms, state), frozenset())


class MazeAnimation:
    """The game is already in its new state, so skipping any of this loses nothing."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._maze = cast(Maze | ShiftMaze | Lamplight, host.history.puzzle)
        self._phases: deque[_Phase] = deque()
        self._elapsed = 0.0
        self._dark: tuple[Cell, ...] = ()
        self._held: tuple[Cell, ...] = ()
        self._refusal = Timer(_REFUSAL_MARKS)
        self._jump_to_present()

    @property
    def celebrating(self) -> bool:
        return self.won and bool(self._phases)

    @property
    def progress(self) -> float:
        """The lit rooms, as a fraction of those on a path right across the board."""
        at_rest = self._at_rest
        lit = light.beams_of(at_rest)
        return clamp((len(lit) - 1) / (at_rest.rooms.width + at_rest.rooms.height), 0, 1)

    def picture(self, moving: Iterable[Cell]) -> MazePicture:
        """`moving` are the rooms that are off their cells."""
        at_rest = (
            replace(self._at_rest, dark=self._dark, held=self._held)
            if self._refusal.running
            else self._at_rest
        )
        if not self._phases:
            return replace(at_rest, flood=Flood(moved, 0)) if (moved := frozenset(moving)) else at_rest
        phase = self._phases[0]
        fraction, shown = self._elapsed / phase.seconds, replace(at_rest, marks=phase.marks, celebration=None)
        if phase.what == "win":
            return replace(shown, celebration=fraction)
        if phase.what == "flood":
            # Rooms do not wait for slow frost: while they rise or sink, most of the board is drawn again.
            settled = min(1.0, self._elapsed / min(phase.seconds, _SLOWEST_RISE))
            return replace(
                shown, flood=phase.flood._replace(front=fraction * phase.flood.front, settled=settled)
            )
        marks = cast(LamplightMarks, phase.marks)
        if isinstance(phase.event, Rolled):
            return replace(shown, marks=replace(marks, roll=Roll(phase.event.route, fraction)))
        return replace(
            shown, marks=replace(marks, flight=Flight(cast(KeyTaken, phase.event).letter, fraction))
        )

    def changed(self, change: Change, step: Step) -> None:
        before, was_won = self._at_rest, self.won
        self._jump_to_present()
        if not self._host.animated or step.cause != "move" or change == "open":
            return
        moved = frozenset(event.target for event in step.events if isinstance(event, Moved))
        if change == "undo":
            self._queue_flood(before, self._at_rest.marks, moved, heard=False)
        elif not (self.won and was_won):
            self._queue_flood(before, before.marks, moved)
            if before.marks is not None:
                self._queue_events(before.marks, step)
        if self.won and not was_won:
            rooms = len(light.winning_route(self._at_rest))
            seconds = min(_LONGEST_WIN, _SHORTEST_WIN + _WIN_PER_ROOM * rooms)
            if not self._host.theme.presentation.grand_win:
                seconds = motion.CELEBRATION
            self._phases.append(_Phase("win", seconds, self._at_rest.marks, _WIN_CUES))

    def mark_refused(self, *, dark: tuple[Cell, ...] = (), frozen: tuple[Cell, ...] = ()) -> None:
        self._dark, self._held = dark, frozen
        self._refusal.start()

    def skip(self) -> None:
        self._phases.clear()
        self._elapsed = 0.0

    def tick(self, seconds: float, *, gliding: bool) -> bool:
        """The phases wait until the rooms have landed."""
        marked = self._refusal.tick(seconds)
        if gliding or not self._phases:
            return marked
        phase, before = self._phases[0], self._elapsed
        self._elapsed += seconds
        for fraction, cue in phase.cues:
            if before <= fraction * phase.seconds < self._elapsed and self._host.theme.presentation.grand_win:
                self._host.sound(cue)
        if self._elapsed >= phase.seconds:
            self._phases.popleft()
            self._elapsed = 0.0
        return True

    def _jump_to_present(self) -> None:
        maze, state = self._maze, self._host.history.now.state
        self.won = self._host.history.status == "won"
        layout, plain = layout_of(state), maze.plain if isinstance(maze, Lamplight) else maze
        self._at_rest = MazePicture(
            layout.pieces,
            maze.start,
            maze.goal,
            maze.fixed_parts.locked if isinstance(maze, ShiftMaze) else maze.locked,
            celebration=1.0 if self.won else None,
            fittings=Fittings(plain.fixed_parts, layout.links) if isinstance(plain, ShiftMaze) else None,
            marks=marks_of(maze, state) if isinstance(maze, Lamplight) else None,
        )
        self._refusal.finish()
        self.skip()

    def _queue_flood(
        self, before: MazePicture, marks: LamplightMarks | None, moved: frozenset[Cell], *, heard: bool = True
    ) -> None:
        """The orb's light, the lamp's and the frost all run on together from the cells that have changed."""
        after = replace(self._at_rest, marks=marks, flood=Flood(moved))
        lamp, frost, was_unpowered = (
            light.lamp_beams(after),
            light.frost_beams(after),
            light.unpowered(before),
        )
        depths = [beam.depth for beams in (light.beams_of(after), lamp, frost) for beam in beams.values()]
        rooms = max(0.0, max(depths) + 1.5)
        seconds = clamp(rooms * _FLOOD_PER_ROOM, 0.01, _LONGEST_FLOOD)
        if was_unpowered != light.unpowered(after):
            seconds = max(seconds, _RISE)
        cues: _Cues = ()
        if len(lamp) > len(light.lamp_beams(before)):
            cues += ((0, "lamp"),)
        if len(frost) > len(light.frost_beams(before)):
            seconds = min(rooms * _FROST_PER_ROOM, _LONGEST_FROST)  # it creeps
            cues += ((0, "freeze"),)
        self._phases.append(
            _Phase("flood", seconds, marks, cues if heard else (), Flood(moved, rooms, was_unpowered))
        )

    def _queue_events(self, marks: LamplightMarks, step: Step) -> None:
        for event in step.events:
            if isinstance(event, Rolled):
                seconds = min(_LONGEST_ROLL, _ROLL_PER_ROOM * (len(event.route) + 1))
                self._phases.append(_Phase("roll", seconds, marks, _ROLL_CUES, event=event))
                marks = replace(marks, orb=event.route[-1], stops=marks.stops[1:])
            elif isinstance(event, KeyTaken):
                self._phases.append(_Phase("flight", _FLIGHT, marks, _FLIGHT_CUES, event=event))
                before = replace(self._at_rest, marks=marks)
                opened = frozenset(cell for cell, letter in marks.gates if letter == event.letter)
                keys = tuple(key for key in marks.keys if key[1] != event.letter)
                marks = replace(
                    marks, keys=keys, gates=tuple(gate for gate in marks.gates if gate[0] not in opened)
                )
                self._queue_flood(before, marks, opened)
