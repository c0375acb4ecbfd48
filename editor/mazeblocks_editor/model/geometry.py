"""How cells move when a board is resized, rotated or mirrored, and the regions that an edit covers."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self, TypeVar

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

    def cell(self, cell: Cell) -> Cell:
        """Where the cell goes, which may be off the new board."""
        dx, dy = self._turned(*cell)
        return Cell(self.origin[0] + dx, self.origin[1] + dy)

    def keeps(self, cell: Cell) -> bool:
        return self.nearest(cell) == self.cell(cell)

    def nearest(self, cell: Cell) -> Cell:
        """Where the cell goes; if it is cut off, the closest cell that is left."""
        x, y = self.cell(cell)
        return Cell(max(0, min(self.size[0] - 1, x)), max(0, min(self.size[1] - 1, y)))

    def cells(self, cells: Iterable[Cell]) -> frozenset[Cell]:
        """Those that are cut off are dropped."""
        return frozenset(self.cell(cell) for cell in cells if self.keeps(cell))

    def grid(self, grid: Grid[T], blank: T, turned: Callable[[T], T] = lambda piece: piece) -> Grid[T]:
        """`blank` fills new cells. `turned` is for pieces that have sides of their own."""
        width, height = self.size
        kept = {self.cell(cell): turned(grid[cell]) for cell in grid.cells() if self.keeps(cell)}
        return Grid(width, height, (blank,) * (width * height)).replace(kept)

    def _turned(self, x: int, y: int) -> tuple[int, int]:
        east, south = self.east.offset, self.south.offset
        return x * east[0] + y * south[0], x * east[1] + y * south[1]


CellMap = Mapping[Cell, Cell]  # where each cell of a region goes


class Region(NamedTuple):
    corner: Cell  # the top left
    size: Size

    @classmethod
    def between(cls, one: Cell, other: Cell) -> Self:
        corner = Cell(min(one.x, other.x), min(one.y, other.y))
        return cls(corner, (abs(one.x - other.x) + 1, abs(one.y - other.y) + 1))

    def cells(self) -> list[Cell]:
        (left, top), (width, height) = self
        return [Cell(left + x, top + y) for y in range(height) for x in range(width)]

    def holds(self, cell: Cell) -> bool:
        return all(0 <= cell[axis] - self.corner[axis] < self.size[axis] for axis in (0, 1))

    def near(self, corner: Cell, board: Size) -> "Region":
        """The same size, as close to that corner as the board allows."""
        x, y = (max(0, min(board[axis] - self.size[axis], corner[axis])) for axis in (0, 1))
        return Region(Cell(x, y), self.size)

    def carried_to(self, other: "Region") -> CellMap:
        return dict(zip(self.cells(), other.cells(), strict=True))


def carried(onto: Grid[T], source: Grid[T], cell_map: CellMap) -> Grid[T]:
    return onto.replace({there: source[here] for here, there in cell_map.items()})


def patch_around(origin: Cell, board: Size, likeness: Callable[[Cell], Hashable]) -> list[Cell]:
    """The cell, and all that are like it and joined to it side by side."""
    whole, wanted = Region(Cell(0, 0), board), likeness(origin)
    patch, seen = [origin], {origin}
    for cell in patch:
        beside = [other for side in Side if (other := cell.step(side)) not in seen and whole.holds(other)]
        seen.update(beside)
        patch.extend(other for other in beside if likeness(other) == wanted)
    return patch
