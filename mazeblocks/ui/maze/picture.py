"""Everything that the scene is told of a maze."""

from dataclasses import dataclass

from mazeblocks.grid import Cell
from mazeblocks.puzzles.maze.rooms import Room, Rooms
from mazeblocks.ui.motion import Offset
from mazeblocks.ui.shifting.picture import Fittings


@dataclass(frozen=True)
class MazePicture:
    rooms: Rooms
    start: Cell
    goal: Cell
    locked: frozenset[Cell] = frozenset()
    selected: Cell | None = None
    cursor: Cell | None = None
    hovered: Cell | None = None
    hinted: tuple[Cell, ...] = ()
    offsets: tuple[tuple[Cell, Offset], ...] = ()
    celebration: float = 1.0  # how far the green has run along a new route, and rung out from the goal
    ghost: tuple[Cell, Room] | None = None  # a room that is about to be painted
    fittings: Fittings | None = None  # for a maze whose rooms shift
