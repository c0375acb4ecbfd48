"""Everything that the scene is told of a shifting board, apart from its pieces."""

from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.grid import Cell
from mazeblocks.puzzles.shifting.frame import Frame
from mazeblocks.puzzles.shifting.layout import Links


class Marked(NamedTuple):
    """A move to point out."""

    cell: Cell
    verb: str


@dataclass(frozen=True)
class Fittings:
    frame: Frame
    links: Links = frozenset()
    hinted: Marked | None = None
    offered: Marked | None = None  # the spin or flip that a click would make
    holding: tuple[Cell, ...] = ()  # what holds a refused move
