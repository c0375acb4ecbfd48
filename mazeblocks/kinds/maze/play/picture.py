"""Everything that the scene is told of a maze."""

from dataclasses import dataclass

from mazeblocks.core.grid import Cell
from mazeblocks.kinds.maze.rules.rooms import Openings, Rooms
from mazeblocks.kinds.shifting.play.picture import Fittings
from mazeblocks.tabletop.motion import Offset
from mazeblocks.tabletop.picture import Picture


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
    celebration: float = 1.0  # how far the green has run along a new route, and rung out from the goal
    ghost: tuple[Cell, Openings] | None = None  # a room that is about to be painted
    fittings: Fittings | None = None  # for a maze whose rooms shift
