"""The cloud's blocks, walls and tools."""

from collections.abc import Callable
from functools import partial
from typing import cast

from mazeblocks.core.grid import Side
from mazeblocks.core.i18n import _
from mazeblocks.kinds.cloud.play.legend import entry_for
from mazeblocks.kinds.cloud.play.pieces.art import Piece, icon_of
from mazeblocks.kinds.cloud.rules.geometry import Edge, lattice_of
from mazeblocks.kinds.cloud.rules.pieces import NATURES, Block, Wall
from mazeblocks.ui.toolkit.icons import Icon, exchange
from mazeblocks.ui.toolkit.pen import Pen
from mazeblocks_editor.icons import eraser, up
from mazeblocks_editor.kinds.cloud import texts
from mazeblocks_editor.kinds.cloud.layout import CloudLayout
from mazeblocks_editor.model.tools import Dab, Refused, Target, Tool

CloudDab = Dab[CloudLayout]


def edge_of(target: Target) -> Edge:
    return Edge.at(target.cell, cast(Side, target.side))


def tool_name(piece: Piece) -> str:
    return f"wall:{piece.key}" if isinstance(piece, Wall) else f"block:{piece.letter}"


def _paint_block(block: Block | None, layout: CloudLayout, dab: CloudDab) -> CloudLayout:
    return layout.with_blocks({dab.target.cell: block})


def _paint_wall(wall: Wall | None, layout: CloudLayout, dab: CloudDab) -> CloudLayout:
    removing = dab.before.wall_at(edge_of(dab.first)) is wall
    return layout.with_walls({edge_of(dab.target): None if removing else wall})


def _carry(layout: CloudLayout, dab: CloudDab) -> CloudLayout:
    held, under = (dab.before.blocks[target.cell] for target in (dab.first, dab.target))
    return dab.before.with_blocks({dab.first.cell: under, dab.target.cell: held})


def _reverse(layout: CloudLayout, dab: CloudDab) -> CloudLayout:
    if (block := dab.before.blocks[dab.target.cell]) is not None:
        return layout.with_blocks({dab.target.cell: block.turned})
    if dab.target == dab.first and dab.previous is None:
        raise Refused(_("There is no block in this cell to reverse."))
    return layout


def _wall_the_rim(layout: CloudLayout, dab: CloudDab) -> CloudLayout:
    board, walls = lattice_of(*layout.size), dict(dab.before.walls)
    rim = [edge for edge in board.edges if board.on_rim(edge)]
    if gaps := [edge for edge in rim if edge not in walls]:
        return layout.with_walls(dict.fromkeys(gaps, Wall.SOLID))
    return layout.with_walls({edge: None for edge in rim if walls[edge] is Wall.SOLID})


def _gap_icon(pen: Pen) -> None:
    pen.line([(2, 12), (7, 12)], 3.5)
    pen.line([(17, 12), (22, 12)], 3.5)


def _rim_icon(pen: Pen) -> None:
    pen.outline([(3.5, 3.5), (20.5, 3.5), (20.5, 20.5), (3.5, 20.5)], 3)


def _piece_tool(piece: Piece, key: str | None) -> Tool[CloudLayout]:
    entry, is_wall = entry_for(piece), isinstance(piece, Wall)
    return Tool(
        tool_name(piece),
        entry.name,
        f"{entry.sentence} {_('Click or drag along edges; again to remove it.') if is_wall else _('Click or drag to paint it.')}",
        icon_of(piece),
        partial(_paint_wall, piece) if isinstance(piece, Wall) else partial(_paint_block, piece),
        group=_("Walls") if is_wall else _("Blocks"),
        key=key,
        on_edges=is_wall,
        is_piece=True,
        covers=not is_wall,
    )


def _tool(
    words: tuple[str, str],
    icon: Icon,
    apply: Callable[[CloudLayout, CloudDab], CloudLayout],
    key: str,
    *,
    on_edges: bool = False,
    covers: bool = False,
) -> Tool[CloudLayout]:
    return Tool(words[0].lower(), *words, icon, apply, _("Tools"), key, on_edges, covers=covers)


PIECES: dict[str, Piece] = {tool_name(piece): piece for piece in (*map(Block, NATURES), *Wall)}
_PIECE_KEYS = {"block:R": "b"} | {tool_name(wall): str(wall.value) for wall in Wall}
TOOLS = (
    *(_piece_tool(piece, _PIECE_KEYS.get(name)) for name, piece in PIECES.items()),
    _tool(texts.ERASE, eraser, partial(_paint_block, None), "e", covers=True),
    _tool(texts.OPEN, _gap_icon, partial(_paint_wall, None), "o", on_edges=True),
    _tool(texts.MOVE, exchange, _carry, "v"),
    _tool(texts.REVERSE, up, _reverse, "u", covers=True),
    _tool(texts.RIM, _rim_icon, _wall_the_rim, "i"),
)
