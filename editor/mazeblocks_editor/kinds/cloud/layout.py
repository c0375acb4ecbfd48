"""A cloud as the editor holds it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, Self

from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.level import unfinished
from mazeblocks.core.remap import Remap
from mazeblocks.kinds.cloud.rules.geometry import Edge
from mazeblocks.kinds.cloud.rules.level import Blocks, CloudLevel, target_table, walls_table
from mazeblocks.kinds.cloud.rules.pieces import COUNTERS, Block, Counter, Quota, Target, Wall, spell_block
from mazeblocks_editor.model.regions import CellMap, carried


@dataclass(frozen=True)
class CloudLayout:
    """Unlike a level, it may have no target."""

    blocks: Blocks
    target: Target
    walls: frozenset[tuple[Edge, Wall]] = frozenset()
    turns: int | None = None
    diagonal: bool = False
    returns: bool = False

    @classmethod
    def from_table(cls, table: Mapping[str, Any]) -> Self:
        level = unfinished(CloudLevel, table)
        return cls(
            level.blocks, level.target, frozenset(level.walls), level.turns, level.diagonal, level.returns
        )

    def to_table(self) -> dict[str, Any]:
        return ({} if self.turns is None else {"turns": self.turns}) | {
            "diagonal": self.diagonal,
            "returns": self.returns,
            "blocks": [" ".join(map(spell_block, row)) for row in self.blocks.rows()],
            "walls": walls_table(dict(self.walls)),
            "target": target_table(self.target),
        }

    @property
    def size(self) -> tuple[int, int]:
        return self.blocks.width, self.blocks.height

    def wall_at(self, edge: Edge) -> Wall | None:
        return next((wall for wall in Wall if (edge, wall) in self.walls), None)

    def supply_of(self, counter: Counter) -> int:
        return sum(block.nature.counter == counter for block in self.blocks.items if block)

    def with_blocks(self, changes: Mapping[Cell, Block | None]) -> Self:
        return replace(self, blocks=self.blocks.replace(changes))

    def with_walls(self, changes: Mapping[Edge, Wall | None]) -> Self:
        walls = {**dict(self.walls), **changes}
        return replace(self, walls=frozenset((edge, wall) for edge, wall in walls.items() if wall))

    def with_quota(self, counter: Counter, amount: tuple[int, int] | None) -> Self:
        quotas = [quota for quota in self.target if quota.counter != counter]
        quotas += [] if amount is None else [Quota(counter, *amount)]
        return replace(self, target=tuple(sorted(quotas, key=lambda quota: COUNTERS.index(quota.counter))))

    def emptied(self, cells: Sequence[Cell]) -> Self:
        """A region's walls are those within it and around it."""
        edges = (Edge.at(cell, side) for cell in cells for side in Side)
        return self.with_blocks(dict.fromkeys(cells)).with_walls(dict.fromkeys(edges))

    def with_region(self, source: "CloudLayout", cell_map: CellMap) -> Self:
        """A wall around the new place stays, unless the region brings one of its own."""
        walls, changes = dict(source.walls), {}
        for (here, there), side in product(cell_map.items(), Side):
            if (wall := walls.get(Edge.at(here, side))) or here.step(side) in cell_map:
                changes[Edge.at(there, side)] = wall
        return replace(self.with_walls(changes), blocks=carried(self.blocks, source.blocks, cell_map))

    def remapped(self, remap: Remap) -> Self:
        """A wall stays as long as a cell on either side of it does."""

        def names(edge: Edge) -> tuple[tuple[Cell, Side], ...]:
            return edge, (edge.cell.step(edge.side), edge.side.opposite)

        walls = frozenset(
            (Edge.at(remap.cell(cell), remap.side(side)), wall)
            for edge, wall in self.walls
            for cell, side in names(edge)
            if cell in self.blocks and remap.keeps(cell)
        )
        return replace(self, blocks=remap.grid(self.blocks, None), walls=walls)
