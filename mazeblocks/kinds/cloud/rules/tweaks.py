"""The single edits of a cloud's blocks and walls."""

from collections.abc import Iterator

from mazeblocks.core.grid import Cell, Grid
from mazeblocks.core.measuring.tweaks import Removable, Tweak
from mazeblocks.kinds.cloud.rules.geometry import Edge, lattice_of
from mazeblocks.kinds.cloud.rules.pieces import CODES, RAIN, Block, Wall

PlacedWalls = tuple[tuple[Edge, Wall], ...]


def removable_pieces(blocks: Grid[Block | None], walls: PlacedWalls) -> Iterator[Removable]:
    for cell in blocks.cells():
        if blocks[cell] is not None:
            yield Removable("block", str(cell), (cell,), {"blocks": blocks.replace({cell: None})})
    for edge, _ in walls:
        others = tuple(wall for wall in walls if wall[0] != edge)
        yield Removable("wall", str(edge), _beside(edge, blocks), {"walls": others})


def other_pieces(blocks: Grid[Block | None], walls: PlacedWalls) -> Iterator[Tweak]:
    """Every block in every cell and every wall on every edge. Those that the level has already come first."""
    placed = dict(walls)
    known_blocks, known_walls = {Block(RAIN), *blocks.items}, {Wall.SOLID, *placed.values()}
    for known in True, False:
        for wall in (wall for wall in Wall if (wall in known_walls) == known):
            for edge in lattice_of(blocks.width, blocks.height).edges:
                if placed.get(edge) is not wall:
                    changes = {"walls": tuple({**placed, edge: wall}.items())}
                    yield Tweak(f"Put a {wall.key} wall at {edge}", _beside(edge, blocks), changes)
        for block in (block for block in CODES if (block in known_blocks) == known):
            for cell in blocks.cells():
                if blocks[cell] != block:
                    yield Tweak(
                        f"Put block {block} at {cell}", (cell,), {"blocks": blocks.replace({cell: block})}
                    )


def _beside(edge: Edge, blocks: Grid[Block | None]) -> tuple[Cell, ...]:
    return tuple(cell for cell in (edge.cell, edge.cell.step(edge.side)) if cell in blocks)
