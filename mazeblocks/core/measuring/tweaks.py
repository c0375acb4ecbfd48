"""The single edits that a kind offers for a level. `revised(level, **changes)` makes one."""

from collections.abc import Mapping
from typing import NamedTuple

from mazeblocks.core.grid import Cell


class Tweak(NamedTuple):
    """It need not give a valid level: those that do not are passed over."""

    description: str  # such as "Lock 1,1"
    cells: tuple[Cell, ...]  # that it touches
    changes: Mapping[str, object]


class Removable(NamedTuple):
    """A piece that a level could do without, and the changes that take it away."""

    what: str  # lock, pivot, pair, stop, gate, block or wall
    where: str  # as a level file spells it: a cell, or a cell and a side for a pair or a wall
    cells: tuple[Cell, ...]  # for a wall, those of the board that it borders
    changes: Mapping[str, object]

    def __str__(self) -> str:
        return f"{self.what} {self.where}"

    @property
    def removal(self) -> Tweak:
        return Tweak(f"Remove the {self.what} at {self.where}", self.cells, self.changes)
