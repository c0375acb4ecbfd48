"""Everything that the scene is told of a maze."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from mazeblocks.core.grid import Cell
from mazeblocks.core.plan import PlanStep
from mazeblocks.kinds._shifting.play.drawing import Fittings
from mazeblocks.kinds.maze.rules.lamplight.lighting import Lighting, LightState
from mazeblocks.kinds.maze.rules.rooms import Openings, Rooms
from mazeblocks.ui.board.motion import Offset
from mazeblocks.ui.board.picture import Picture

# The fractions of a celebration at which the route is ablaze, and at which the orb has arrived
ABLAZE, ARRIVED = 0.28, 0.72
GATE_REACHED = 0.6  # the fraction of its flight at which a key gets to its gates


class Flood(NamedTuple):
    """The light stops short of the `moved` cells, and then runs on through them."""

    moved: frozenset[Cell] = frozenset()
    front: float = math.inf  # how many rooms it has run; 0 while those rooms are still moving
    was_unpowered: frozenset[Cell] = frozenset()
    settled: float = 1.0  # how far rooms have risen or sunk since then


class Roll(NamedTuple):
    route: tuple[Cell, ...]
    fraction: float


class Flight(NamedTuple):
    """A key on its way to its gates, which fall as it gets there."""

    letter: str
    fraction: float


@dataclass(frozen=True)
class LamplightMarks:
    """What a lamplight maze adds."""

    powered: bool
    orb: Cell
    stops: tuple[tuple[Cell, int], ...] = ()  # those still ahead, with their numbers
    keys: tuple[tuple[Cell, str], ...] = ()  # not yet taken
    gates: tuple[tuple[Cell, str], ...] = ()  # shut
    lamp: Cell | None = None
    frost: frozenset[Cell] = frozenset()  # where it spreads from
    roll: Roll | None = None
    flight: Flight | None = None


def marks_of(maze: Lighting, state: LightState) -> LamplightMarks:
    keys, gates = (
        tuple((cell, letter) for cell, letter in marks.items() if letter not in state.taken)
        for marks in (maze.keys, maze.gates)
    )
    stops = tuple((cell, number) for number, cell in enumerate(maze.stops, 1))[state.passed :]
    return LamplightMarks(maze.powered, state.orb, stops, keys, gates, maze.lamp, maze.frost)


@dataclass(frozen=True)
class MazePicture(Picture):
    kind = "maze"

    rooms: Rooms
    start: Cell
    goal: Cell
    locked: frozenset[Cell] = frozenset()
    selected: Cell | None = None
    cursor: Cell | None = None
    hovered: Cell | None = None
    hinted: tuple[Cell, ...] = ()
    offsets: tuple[tuple[Cell, Offset], ...] = ()
    flood: Flood = Flood()  # noqa: RUF009 - it is immutable
    celebration: float | None = ABLAZE  # how far a win, if there is one, has been shown: from 0 to 1
    dark: tuple[Cell, ...] = ()  # the rooms of a move that was refused for want of light
    held: tuple[Cell, ...] = ()  # the frozen rooms of a move that was refused
    ghost: tuple[Cell, Openings] | None = None  # a room that is about to be painted
    plan_step: tuple[PlanStep, float] | None = None  # and the moment of its animation
    fittings: Fittings | None = None  # for a maze whose rooms shift
    marks: LamplightMarks | None = None

    @property
    def orb(self) -> Cell:
        """The cell that the blue light comes from."""
        return self.marks.orb if self.marks else self.start

    @property
    def powered(self) -> bool:
        return self.marks is not None and self.marks.powered

    @property
    def shut(self) -> frozenset[Cell]:
        return frozenset(cell for cell, _ in self.marks.gates) if self.marks else frozenset()

    @property
    def in_motion(self) -> bool:
        return bool(self.offsets)

    def relit(self, fraction: float) -> Self:
        flood = Flood(frozenset([self.orb]), 0.01 + fraction * (self.rooms.width + self.rooms.height))
        return replace(self, selected=None, cursor=None, hovered=None, flood=flood, celebration=None)
