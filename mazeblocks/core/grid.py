"""Cells, sides and immutable grids. x runs right and y runs down, from 0,0 at the top left."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

MAX_SIDE = 32
MIN_CELLS = 2


class Side(IntEnum):
    """One bit each, clockwise, so that a set of sides fits in an int."""

    N = 1
    E = 2
    S = 4
    W = 8

    @property
    def offset(self) -> tuple[int, int]:
        return _OFFSETS[self]

    @property
    def opposite(self) -> Side:
        return _OPPOSITES[self]


_OFFSETS = {Side.N: (0, -1), Side.E: (1, 0), Side.S: (0, 1), Side.W: (-1, 0)}
_OPPOSITES = {Side.N: Side.S, Side.E: Side.W, Side.S: Side.N, Side.W: Side.E}


class Cell(NamedTuple):
    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x},{self.y}"

    def step(self, side: Side) -> Cell:
        dx, dy = _OFFSETS[side]
        return Cell(self.x + dx, self.y + dy)

    def steps_to(self, other: Cell) -> int:
        """The Manhattan distance."""
        return abs(self.x - other.x) + abs(self.y - other.y)

    def side_towards(self, other: Cell) -> Side | None:
        """The side that this cell shares with `other`, if they are neighbours."""
        return next((side for side in Side if self.step(side) == other), None)


def row_by_row(cells: Iterable[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: (cell.y, cell.x))


@dataclass(frozen=True, slots=True)
class Grid(Generic[T]):
    width: int
    height: int
    items: tuple[T, ...]  # row by row

    @classmethod
    def from_rows(cls, rows: Sequence[Sequence[T]]) -> Grid[T]:
        return cls(len(rows[0]), len(rows), tuple(item for row in rows for item in row))

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.width and 0 <= cell.y < self.height

    def __getitem__(self, cell: Cell) -> T:
        return self.items[self.index(cell)]

    def index(self, cell: Cell) -> int:
        """Where the cell's item is in `items`."""
        if cell not in self:
            raise IndexError(f"{cell} is off a {self.width}x{self.height} grid")
        return cell.y * self.width + cell.x

    def cell(self, index: int) -> Cell:
        return Cell(index % self.width, index // self.width)

    def cells(self) -> Iterator[Cell]:
        return (Cell(x, y) for y in range(self.height) for x in range(self.width))

    def rows(self) -> list[tuple[T, ...]]:
        return [self.items[first : first + self.width] for first in range(0, len(self.items), self.width)]

    def neighbours(self, cell: Cell) -> Iterator[tuple[Side, Cell]]:
        return ((side, neighbour) for side in Side if (neighbour := cell.step(side)) in self)

    def replace(self, changes: Mapping[Cell, T]) -> Grid[T]:
        items = list(self.items)
        for cell, item in changes.items():
            items[self.index(cell)] = item
        return Grid(self.width, self.height, tuple(items))
