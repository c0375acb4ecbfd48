"""The regions that an edit covers."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple, Self, TypeVar

from mazeblocks.core.grid import Cell, Grid, Side
from mazeblocks.core.remap import Size

T = TypeVar("T")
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
