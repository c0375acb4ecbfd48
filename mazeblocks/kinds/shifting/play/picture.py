"""Everything that the scene is told of a shifting board, apart from its pieces."""

from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.core.grid import Cell
from mazeblocks.kinds.shifting.rules.chassis import Chassis
from mazeblocks.kinds.shifting.rules.layout import Links


class Marked(NamedTuple):
    """A move to point out."""

    cell: Cell
    verb: str


@dataclass(frozen=True)
class Fittings:
    chassis: Chassis
    links: Links = frozenset()
    hinted: Marked | None = None
    offered: Marked | None = None  # the spin or flip that a click would make
    holding: tuple[Cell, ...] = ()  # what holds a refused move
