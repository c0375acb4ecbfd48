"""What moves on a shifting board: its pieces, and the links that fuse some of them in pairs."""

from collections.abc import Iterable
from typing import NamedTuple

from mazeblocks.core.grid import Cell, Grid, Side

Size = tuple[int, int]


def wrapped(cell: Cell, size: Size) -> Cell:
    return Cell(cell.x % size[0], cell.y % size[1])


class Link(NamedTuple):
    """Fuses the piece at `cell` with the next one east or south, which may lie across the wrap."""

    cell: Cell
    side: Side

    @classmethod
    def towards(cls, cell: Cell, side: Side) -> "Link":
        return cls(cell, side) if side in (Side.E, Side.S) else cls(cell.step(side), side.opposite)

    def __str__(self) -> str:
        return f"{self.cell}:{self.side.name}"

    def ends(self, size: Size) -> tuple[Cell, Cell]:
        return self.cell, wrapped(self.cell.step(self.side), size)

    def wraps(self, size: Size) -> bool:
        return self.ends(size)[1] != self.cell.step(self.side)


Links = frozenset[Link]


def in_order(links: Iterable[Link]) -> list[Link]:
    return sorted(links, key=lambda link: (link.cell.y, link.cell.x, link.side))


class Layout(NamedTuple):
    pieces: Grid[int]  # rooms or metals
    links: Links = frozenset()

    @property
    def size(self) -> Size:
        return self.pieces.width, self.pieces.height

    def link_at(self, cell: Cell) -> Link | None:
        return next((link for link in self.links if cell in link.ends(self.size)), None)
