"""Everything that the scene is told of a shifting board, apart from its pieces."""

from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.core.grid import Cell
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.layout import Links


class Marked(NamedTuple):
    """A move to point out."""

    cell: Cell
    verb: str


@dataclass(frozen=True)
class Fittings:
    fixed_parts: FixedParts
    links: Links = frozenset()
    hinted: Marked | None = None
    offered: Marked | None = None  # the spin or flip that a click would make
    holding: tuple[Cell, ...] = ()  # what holds a refused move
