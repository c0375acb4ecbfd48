"""A cloud as lines of text."""

from collections.abc import Mapping

from mazeblocks.core.grid import Cell, Grid, Side
from mazeblocks.kinds.cloud.rules.geometry import Edge
from mazeblocks.kinds.cloud.rules.pieces import Block, Wall, spell_block

_SIGNS = {
    Wall.STRAIGHT: "=",
    Wall.DIAGONAL: "/",
    Wall.BRITTLE: ":",
    Wall.GATE: "o",
    Wall.TRAMPOLINE: "~",
    Wall.SPONGE: "%",
}


def drawn(blocks: Grid[Block | None], walls: Mapping[Edge, Wall]) -> list[str]:
    """The board with N at the top, and a key to its special walls."""

    def sign(cell: Cell, side: Side) -> str:
        wall = walls.get(Edge.at(cell, side))
        return " " if wall is None else _SIGNS.get(wall, "─" if side in (Side.N, Side.S) else "│")

    def across(y: int, side: Side) -> str:
        return "·" + "".join(sign(Cell(x, y), side) * 3 + "·" for x in range(blocks.width))

    lines = [across(0, Side.N)]
    for y, row in enumerate(blocks.rows()):
        cells = (f" {spell_block(block):2}{sign(Cell(x, y), Side.E)}" for x, block in enumerate(row))
        lines += [(sign(Cell(0, y), Side.W) + "".join(cells)).rstrip(), across(y, Side.S)]
    key = "  ".join(f"{mark} {wall.key}" for wall, mark in _SIGNS.items() if wall in walls.values())
    return [*lines, key] if key else lines
