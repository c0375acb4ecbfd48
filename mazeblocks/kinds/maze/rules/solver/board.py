"""A position as the solver sees it: cells are indexes, and distances go round the locks."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from copy import copy
from heapq import heappop, heappush
from typing import NamedTuple, Self

from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.paths import doors_of
from mazeblocks.kinds.maze.rules.rooms import Openings, Rooms

FAR = 1_000_000  # the distance to somewhere that cannot be reached
SIDES = tuple(side.value for side in Side)
OPPOSITE = {side.value: side.opposite.value for side in Side}

Need = int  # the sides that a cell's room must have open, summed as in a Room
Route = dict[int, Need]  # cells from the start to the goal, in order
Swap = tuple[int, int]


def fits(room: Openings, need: Need) -> bool:
    return room & need == need


class Distances(NamedTuple):
    """How far a room must travel between one cell and the others."""

    nearest_first: list[int]  # the cells that can be reached
    distance: list[int]  # by cell
    count_within: list[int]  # by distance: how many cells are no farther


class Board:
    """Locks cut the board into regions that each keep their own rooms. A locked cell is a region of one."""

    def __init__(self, rooms: Rooms, start: Cell, goal: Cell, locked: frozenset[Cell]) -> None:
        self.width, self.height, self.size = rooms.width, rooms.height, len(rooms.items)
        self.rooms = bytes(rooms.items)
        self.start, self.goal = rooms.index(start), rooms.index(goal)
        self.locked = frozenset(map(rooms.index, locked))
        self.exits = [  # by cell: side to neighbour
            {SIDES[side]: there for side, there, _ in doors} for doors in doors_of(self.width, self.height)
        ]
        self.partners = [  # by cell: the cells that it can swap with
            [] if cell in self.locked else [other for other in exits.values() if other not in self.locked]
            for cell, exits in enumerate(self.exits)
        ]
        self._distances: dict[int, Distances] = {}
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

    def from_goal(self) -> Self:
        """The board with its ends exchanged, which the same swaps solve."""
        board = copy(self)
        board.start, board.goal = self.goal, self.start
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

    def distances_from(self, cell: int, budget: Budget) -> Distances:
        if cell not in self._distances:
            budget.spend(1 + self.size // 30)
            self._distances[cell] = self.spread([cell])
        return self._distances[cell]

    def spread(self, origins: Sequence[int]) -> Distances:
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
        return Distances(nearest_first, distance, list(count_within.values()))

    def _add_region(self, origin: int) -> None:
        cells = self.spread([origin]).nearest_first
        for cell in cells:
            self.region[cell] = len(self.stock)
        self.stock.append(Counter(self.rooms[cell] for cell in cells))


Costs = dict[tuple[int, int], int]  # by cell and the side it is left by; missing where no walk leads on


def costs_to_goal(board: Board, cost: Callable[[int, Need], int], budget: Budget) -> Costs:
    """The cheapest walk to the goal from each exit, where each cell has a fixed cost.

    A walk may cross itself. A cost of FAR blocks a cell.
    """
    costs: Costs = {}
    queue = sorted(
        (cost(board.goal, entry), before, OPPOSITE[entry])
        for entry, before in board.exits[board.goal].items()
    )
    while queue:
        total, cell, exit_side = heappop(queue)
        if total >= FAR or cell == board.goal or (cell, exit_side) in costs:
            continue
        budget.spend()
        costs[cell, exit_side] = total
        if cell == board.start:
            continue
        for entry, before in board.exits[cell].items():
            if entry != exit_side and (before, OPPOSITE[entry]) not in costs:
                heappush(queue, (total + cost(cell, entry | exit_side), before, OPPOSITE[entry]))
    return costs
