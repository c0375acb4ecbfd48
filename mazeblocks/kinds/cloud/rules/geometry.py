"""Directions and edges, and the steps that each cell of a board offers."""

from __future__ import annotations

from enum import IntEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from mazeblocks.core.grid import Cell, Side

OFF_BOARD = -1


class Direction(IntEnum):
    """A side or corner of the board, in eighths of a turn clockwise."""

    N, NE, E, SE, S, SW, W, NW = range(8)

    @property
    def tilted(self) -> bool:
        return self % 2 == 1

    @property
    def sides(self) -> tuple[Side, ...]:
        """The sides by which a step this way leaves its cell."""
        return tuple(Side[letter] for letter in self.name)

    @property
    def offset(self) -> tuple[int, int]:
        return sum(side.offset[0] for side in self.sides), sum(side.offset[1] for side in self.sides)

    def turned(self, eighths: int) -> Direction:
        return Direction((self + eighths) % 8)

    def from_cell(self, cell: Cell) -> Cell:
        dx, dy = self.offset
        return Cell(cell.x + dx, cell.y + dy)

    def place_on_screen(self, cell: Cell) -> tuple[int, int]:
        """With this direction down: how low the cell is, and how far to the right."""
        dx, dy = self.offset
        return cell.x * dx + cell.y * dy, cell.x * dy - cell.y * dx


def directions(diagonal: bool) -> tuple[Direction, ...]:
    return tuple(direction for direction in Direction if diagonal or not direction.tilted)


class Edge(NamedTuple):
    cell: Cell
    side: Side

    def __str__(self) -> str:
        return f"{self.cell}:{self.side.name}"

    @classmethod
    def at(cls, cell: Cell, side: Side) -> Edge:
        """An edge under its standard name: an E or S side, unless it is on the top or left rim."""
        if (side is Side.N and cell.y > 0) or (side is Side.W and cell.x > 0):
            return cls(cell.step(side), side.opposite)
        return cls(cell, side)

    @property
    def reading_order(self) -> tuple[int, int, Side]:
        return self.cell.y, self.cell.x, self.side


class Hop(NamedTuple):
    """One cell's step to a neighbour. Cells and edges are numbered as `Lattice` numbers them."""

    direction: Direction
    target: int  # or OFF_BOARD
    exits: tuple[int, ...]  # the edges by which it leaves
    entries: tuple[int, ...]  # of a diagonal step on the board: the target's two edges that face it


class Lattice:
    """Numbers a board's cells and edges, and works out once what every turn needs to know of them."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells = [Cell(x, y) for y in range(height) for x in range(width)]
        self.edges = list(dict.fromkeys(Edge.at(cell, side) for cell in self.cells for side in Side))
        self.edge_numbers = {edge: number for number, edge in enumerate(self.edges)}
        self._cell_numbers = {cell: number for number, cell in enumerate(self.cells)}

    def on_rim(self, edge: Edge) -> bool:
        return edge.cell.step(edge.side) not in self._cell_numbers

    @cached_property
    def visits(self) -> list[list[int]]:
        """For each direction that may be down, the cells in the order of their visits."""
        orders = (sorted(self.cells, key=down.place_on_screen) for down in Direction)
        return [[self._cell_numbers[cell] for cell in order] for order in orders]

    @cached_property
    def steps(self) -> list[list[Hop]]:
        """For each direction, the step from each cell."""
        sides = [{side: self.edge_numbers[Edge.at(cell, side)] for side in Side} for cell in self.cells]
        return [self._steps_towards(direction, sides) for direction in Direction]

    def _steps_towards(self, direction: Direction, sides: list[dict[Side, int]]) -> list[Hop]:
        (dx, dy), leaving = direction.offset, direction.sides
        steps = []
        for (x, y), own in zip(self.cells, sides, strict=True):
            target = self._cell_numbers.get(Cell(x + dx, y + dy), OFF_BOARD)
            cornered = direction.tilted and target != OFF_BOARD
            entries = tuple(sides[target][side.opposite] for side in leaving) if cornered else ()
            steps.append(Hop(direction, target, tuple(own[side] for side in leaving), entries))
        return steps


@lru_cache(maxsize=16)
def lattice_of(width: int, height: int) -> Lattice:
    return Lattice(width, height)
