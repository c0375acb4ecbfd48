"""The rules of a mould: every piece must come to lie on its own metal."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from mazeblocks.core.grid import Cell
from mazeblocks.core.i18n import _
from mazeblocks.core.puzzle import Status
from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules.bitsets import Patterns
from mazeblocks.kinds._shifting.rules.moves import Layout
from mazeblocks.kinds._shifting.rules.puzzle import ShiftPuzzle
from mazeblocks.kinds.forge.rules.metals import (
    ANY,
    Metal,
    Metals,
    letters_of,
    lines_of,
    metal_patterns,
    name_of,
)


@dataclass(frozen=True)
class Mould(ShiftPuzzle):
    floor: Metals

    @cached_property
    def wanted(self) -> dict[Cell, Metal]:
        return {cell: self.floor[cell] for cell in self.floor.cells() if self.floor[cell] != ANY}

    @cached_property
    def target(self) -> Patterns:
        return metal_patterns(self.floor.width, [self.wanted])

    def winning_pattern(self, state: Layout, budget: Budget) -> Patterns:
        return self.target

    def misplaced(self, state: Layout) -> int:
        pairs = zip(self.floor.items, state.pieces.items, strict=True)
        return sum(wanted not in (ANY, metal) for wanted, metal in pairs)

    def status(self, state: Layout) -> Status:
        return "playing" if self.misplaced(state) else "won"

    def board(self, state: Layout) -> list[list[str]]:
        return letters_of(state.pieces)

    def details(self, state: Layout) -> dict[str, object]:
        return {}

    def draw(self, state: Layout) -> str:
        rows = zip(lines_of(state.pieces), lines_of(self.floor), strict=True)
        legend = ["metals | mould", *self.fixed_parts.legend(state.links)]
        return "\n".join([*map("  |  ".join, rows), "  ".join(legend)])

    def obstacle(self, state: Layout, budget: Budget) -> str | None:
        held = Counter(state.pieces.items)
        for metal, count in Counter(self.wanted.values()).items():
            if count > held[metal]:
                return _("The mould wants {count} {metal}, and the grid holds {held}.").format(
                    count=count, metal=name_of(metal), held=held[metal]
                )
        for region in self.fixed_parts.regions(state.links):
            wanted = Counter(self.wanted[cell] for cell in region if cell in self.wanted)
            if lacking := wanted - Counter(state.pieces[cell] for cell in region):
                metal = min(lacking)
                cell = min(cell for cell in region if self.floor[cell] == metal)
                if len(region) == 1:
                    return _("The piece at {cell} can never move, and the mould wants {metal} there.").format(
                        cell=cell, metal=name_of(metal)
                    )
                return _("Too little {metal} can get to the part of the mould around {cell}.").format(
                    metal=name_of(metal), cell=cell
                )
        return None
