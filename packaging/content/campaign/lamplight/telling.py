"""A way to win, played out so that a trick can be looked for in it.

Time 0 is the start, and move `t` leads from time `t` to time `t + 1`. A room is named by its first cell.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from mazeblocks.core.grid import Cell
from mazeblocks.core.puzzle import Moved
from mazeblocks.kinds.maze.rules.lamplight.events import KeyTaken, Rolled
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.paths import route


class Stretch(NamedTuple):
    """A chain of joined rooms from the orb, at the time when it served."""

    time: int
    cells: tuple[Cell, ...]


def steps_between(cell: Cell, other: Cell) -> int:
    return abs(cell.x - other.x) + abs(cell.y - other.y)


class Telling:
    def __init__(self, rules: Lamplight, moves: Sequence[str]) -> None:
        self.rules, self.moves, self.par = rules, moves, len(moves)
        self.states = [rules.first_state]
        self.shapes = rules.first_state.layout.pieces  # by room
        self.moved: list[dict[Cell, Cell]] = []  # by move: from where to where
        self.room_at = [{cell: cell for cell in self.shapes.cells()}]  # by time
        self.rolls: list[Stretch] = []
        self.fetches: list[Stretch] = []  # to each key that is taken
        for move in moves:
            self._play(move)
        self.last_leg = self._leg(self.par, rules.goal)
        self.legs = [*self.rolls, self.last_leg]

    def _play(self, move: str) -> None:
        turn, rooms = self.rules.play(self.states[-1], move), self.room_at[-1]
        self.states.append(turn.state)
        self.moved.append({event.source: event.target for event in turn.events if isinstance(event, Moved)})
        self.room_at.append(rooms | {target: rooms[source] for source, target in self.moved[-1].items()})
        for event in turn.events:
            if isinstance(event, Rolled):
                self.rolls.append(Stretch(len(self.moved), event.route))
            elif isinstance(event, KeyTaken):
                self.fetches.append(self._leg(len(self.moved), event.cell))

    def _leg(self, time: int, end: Cell) -> Stretch:
        state = self.states[time]
        return Stretch(time, tuple(route(state.layout.pieces, state.orb, end, self.rules.shut(state))))

    @cached_property
    def lit(self) -> list[frozenset[Cell]]:
        """By time."""
        return [self.rules.lit(state) for state in self.states]

    @cached_property
    def tracks(self) -> dict[Cell, list[Cell]]:
        """By room: the cells that it stands on, one more for each time that it moves."""
        tracks = {room: [room] for room in self.room_at[0]}
        for rooms, moved in zip(self.room_at, self.moved, strict=False):
            for source, target in moved.items():
                tracks[rooms[source]].append(target)
        return tracks

    @cached_property
    def reaches(self) -> list[Stretch]:
        """By move: the light's shortest chain to a room that it moves."""
        return [
            min((self._leg(time, cell) for cell in moved if cell in self.lit[time]), key=_length)
            for time, moved in enumerate(self.moved)
        ]

    @cached_property
    def road(self) -> set[Cell]:
        """The cells that the orb rolls over."""
        return {cell for leg in self.legs for cell in leg.cells}

    @cached_property
    def road_rooms(self) -> set[Cell]:
        return {room for leg in self.legs for room in self.rooms_of(leg)}

    @cached_property
    def orb_moves(self) -> list[int]:
        """The moves that change the room under the orb."""
        return [time for time, moved in enumerate(self.moved) if self.states[time].orb in moved]

    def rooms_of(self, leg: Stretch) -> dict[Cell, Cell]:
        """Each room of the leg, with its cell at that time."""
        return {self.room_at[leg.time][cell]: cell for cell in leg.cells}

    def settled_at(self, cell: Cell) -> int:
        """The time from which the cell keeps its room."""
        return max((time for time, moved in enumerate(self.moved, 1) if cell in moved), default=0)

    def relaid(self, earlier: Iterable[Stretch], later: Stretch) -> int:
        """How many of a leg's rooms have served in an earlier one, on another cell."""
        places = self.rooms_of(later)
        served = (item for leg in earlier for item in self.rooms_of(leg).items())
        return len({room for room, cell in served if places.get(room, cell) != cell})


def _length(leg: Stretch) -> int:
    return len(leg.cells)


class Sign(NamedTuple):
    """Something that a way can show. It is counted, so that a climb can tell when it is getting warmer."""

    counted: Callable[[Telling], int]
    least: int = 1

    def at_least(self, least: int) -> "Sign":
        return self._replace(least=least)

    def shortfall(self, way: Telling) -> float:
        """From 0, when the way shows it, to 1."""
        return max(0, 1 - self.counted(way) / self.least)
