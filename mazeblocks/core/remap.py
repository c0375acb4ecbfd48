"""How cells move when a board is resized, rotated or mirrored."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self, TypeVar

from mazeblocks.core.grid import Cell, Grid, Side

T = TypeVar("T")
Size = tuple[int, int]

_SIDE_WITH_OFFSET = {side.offset: side for side in Side}


@dataclass(frozen=True)
class Remap:
    size: Size  # of the new board
    origin: tuple[int, int] = (0, 0)  # where cell 0,0 goes
    east: Side = Side.E  # what the east side becomes
    south: Side = Side.S

    @classmethod
    def grown(cls, size: Size, side: Side, count: int) -> Self:
        """Adds rows or columns on that side, or with a negative count takes them away."""
        dx, dy = side.offset
        origin = count * (dx < 0), count * (dy < 0)
        return cls((size[0] + count * abs(dx), size[1] + count * abs(dy)), origin)

    @classmethod
    def rotated(cls, size: Size, *, clockwise: bool) -> Self:
        width, height = size
        if clockwise:
            return cls((height, width), (height - 1, 0), Side.S, Side.W)
        return cls((height, width), (0, width - 1), Side.N, Side.E)

    @classmethod
    def mirrored(cls, size: Size, *, left_right: bool) -> Self:
        if left_right:
            return cls(size, (size[0] - 1, 0), east=Side.W)
        return cls(size, (0, size[1] - 1), south=Side.N)

    @property
    def mirrors(self) -> bool:
        east, south = self.east.offset, self.south.offset
        return east[0] * south[1] < east[1] * south[0]

    def side(self, side: Side) -> Side:
        return _SIDE_WITH_OFFSET[self._turned(*side.offset)]

    def sides(self, sides: int) -> int:
        """A set of sides, such as a room's openings."""
        return self._openings[sides]

    def cell(self, cell: Cell) -> Cell:
        """Where the cell goes, which may be off the new board."""
        dx, dy = self._turned(*cell)
        return Cell(self.origin[0] + dx, self.origin[1] + dy)

    def keeps(self, cell: Cell) -> bool:
        x, y = self.cell(cell)
        return 0 <= x < self.size[0] and 0 <= y < self.size[1]

    def nearest(self, cell: Cell) -> Cell:
        """Where the cell goes; if it is cut off, the closest cell that is left."""
        x, y = self.cell(cell)
        return Cell(max(0, min(self.size[0] - 1, x)), max(0, min(self.size[1] - 1, y)))

    def cells(self, cells: Iterable[Cell]) -> frozenset[Cell]:
        """Those that are cut off are dropped."""
        return frozenset(self.cell(cell) for cell in cells if self.keeps(cell))

    def grid(self, grid: Grid[T], blank: T, turned: Callable[[T], T] = lambda piece: piece) -> Grid[T]:
        """`blank` fills new cells. `turned` is for pieces that have sides of their own."""
        sources, items = _sources(self, (grid.width, grid.height)), grid.items
        return Grid(
            *self.size, tuple([blank if index is None else turned(items[index]) for index in sources])
        )

    @cached_property
    def _openings(self) -> list[int]:
        return [sum(self.side(side) for side in Side if sides & side) for sides in range(16)]

    def _turned(self, x: int, y: int) -> tuple[int, int]:
        east, south = self.east.offset, self.south.offset
        return x * east[0] + y * south[0], x * east[1] + y * south[1]


@lru_cache(maxsize=64)
def symmetries(size: Size) -> tuple[Remap, ...]:
    """0 to 3 are quarter turns clockwise, and 4 to 7 the same of the mirror image. Dailies rely on it."""
    found = []
    for remap in Remap(size), Remap.mirrored(size, left_right=True):
        for _ in range(4):
            found.append(remap)
            turn = Remap.rotated(remap.size, clockwise=True)
            origin = turn.cell(Cell(*remap.origin))
            remap = Remap(turn.size, origin, turn.side(remap.east), turn.side(remap.south))
    return tuple(found)


@lru_cache(maxsize=256)
def _sources(remap: Remap, size: Size) -> tuple[int | None, ...]:
    """For each cell of the new board, the index that it has on the old one."""
    old = enumerate(Cell(x, y) for y in range(size[1]) for x in range(size[0]))
    indexes = {remap.cell(cell): index for index, cell in old}
    return tuple(indexes.get(Cell(x, y)) for y in range(remap.size[1]) for x in range(remap.size[0]))
