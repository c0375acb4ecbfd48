"""A position as the stages see it: cells are indexes, and distances go round the locks."""

from collections import Counter
from collections.abc import Collection, Sequence
from copy import copy
from typing import NamedTuple, Self

from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.rooms import Openings, Rooms

FAR = 1_000_000  # the distance to somewhere that cannot be reached
SIDES = tuple(side.value for side in Side)
OPPOSITE = {side.value: side.opposite.value for side in Side}

Need = int  # the sides that a cell's room must have open, summed as in a Room
Route = dict[int, Need]  # cells from the start to the goal, in order
Swap = tuple[int, int]


def fits(room: Openings, need: Need) -> bool:
    return room & need == need


class Travel(NamedTuple):
    """How far a room must travel between one cell and the others."""

    nearest_first: list[int]  # the cells that can be reached
    distance: list[int]  # by cell
    count_within: list[int]  # by distance: how many cells are no farther


class Floorplan:
    """Locks cut the board into regions that each keep their own rooms. A locked cell is a region of one."""

    def __init__(self, rooms: Rooms, start: Cell, goal: Cell, locked: frozenset[Cell]) -> None:
        self.width, self.height, self.size = rooms.width, rooms.height, len(rooms.items)
        self.rooms = bytes(rooms.items)
        self.start, self.goal = rooms.index(start), rooms.index(goal)
        self.locked = frozenset(map(rooms.index, locked))
        self.exits = [self._exits(cell) for cell in range(self.size)]  # by cell: side to neighbour
        self.partners = [  # by cell: the cells that it can swap with
            [] if cell in self.locked else [other for other in exits.values() if other not in self.locked]
            for cell, exits in enumerate(self.exits)
        ]
        self._surroundings: dict[int, Travel] = {}
        self._shapes: dict[tuple[int, Need], list[Openings]] = {}
        self.region = [-1] * self.size  # by cell: an index into `stock`
        self.stock: list[Counter[Openings]] = []
        for cell in range(self.size):
            if self.region[cell] < 0:
                self._add_region(cell)

    def rearranged(self, rooms: bytes) -> Self:
        """The board after some legal swaps, which change no distance and no region's stock."""
        board = copy(self)
        board.rooms = rooms
        return board

    def avoiding(self, cells: Collection[int]) -> Self:
        """The board with no route through those cells. Rooms still move through them."""
        board = copy(self)
        board.exits = [
            {side: other for side, other in exits.items() if cell not in cells and other not in cells}
            for cell, exits in enumerate(self.exits)
        ]
        return board

    def shapes_for(self, cell: int, need: Need) -> list[Openings]:
        """The shapes that fit, among the rooms that can get to the cell."""
        key = self.region[cell], need
        if key not in self._shapes:
            self._shapes[key] = [shape for shape in self.stock[key[0]] if fits(shape, need)]
        return self._shapes[key]

    def context(self, cell: int, budget: Budget) -> Travel:
        if cell not in self._surroundings:
            budget.spend(1 + self.size // 30)
            self._surroundings[cell] = self.spread([cell])
        return self._surroundings[cell]

    def spread(self, origins: Sequence[int]) -> Travel:
        """Distances from the nearest of `origins`."""
        distance = [FAR] * self.size
        for cell in origins:
            distance[cell] = 0
        nearest_first = list(origins)
        count_within: dict[int, int] = {}
        for count, cell in enumerate(nearest_first, 1):  # grows as it is read
            count_within[distance[cell]] = count
            for other in self.partners[cell]:
                if distance[other] == FAR:
                    distance[other] = distance[cell] + 1
                    nearest_first.append(other)
        return Travel(nearest_first, distance, list(count_within.values()))

    def _exits(self, cell: int) -> dict[int, int]:
        y, x = divmod(cell, self.width)
        north, east, south, west = SIDES
        steps = (
            (north, y > 0, -self.width),
            (east, x < self.width - 1, 1),
            (south, y < self.height - 1, self.width),
            (west, x > 0, -1),
        )
        return {side: cell + step for side, on_board, step in steps if on_board}

    def _add_region(self, origin: int) -> None:
        cells = self.spread([origin]).nearest_first
        for cell in cells:
            self.region[cell] = len(self.stock)
        self.stock.append(Counter(self.rooms[cell] for cell in cells))
