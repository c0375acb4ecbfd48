"""The cloud's tools, and its `KindEditor`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from PIL import Image

from mazeblocks.core.errors import Refused
from mazeblocks.core.grid import MAX_SIDE, Cell, Grid, Side
from mazeblocks.core.i18n import N_, _, pgettext
from mazeblocks.core.level import Level
from mazeblocks.core.remap import Remap, Size
from mazeblocks.kinds.cloud.play.drawing import Piece, icon_of
from mazeblocks.kinds.cloud.play.guide import entry_for
from mazeblocks.kinds.cloud.play.picture import CloudPicture, ShownBlock, ShownWall
from mazeblocks.kinds.cloud.play.placement import Placement
from mazeblocks.kinds.cloud.rules.geometry import Edge, lattice_of
from mazeblocks.kinds.cloud.rules.pieces import BLOCK_TYPES, COUNTERS, RAIN, Block, Counter, Quota, Wall
from mazeblocks.kinds.cloud.view.places import LAND, Baked, place_for
from mazeblocks.themes.theme import Theme
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.icons import exchange, up
from mazeblocks.ui.toolkit.pen import Pen
from mazeblocks.ui.toolkit.widgets import Card
from mazeblocks_editor.icons import eraser
from mazeblocks_editor.kinds.cloud.layout import CloudLayout
from mazeblocks_editor.model.kind_editor import KindEditor, Marks, StrokeStep, Target, Tool
from mazeblocks_editor.model.regions import CellMap
from mazeblocks_editor.model.rows import Number, Row, Span, Switch

CloudStep = StrokeStep[CloudLayout]


def edge_of(target: Target) -> Edge:
    return Edge.at(target.cell, cast(Side, target.side))


def tool_name(piece: Piece) -> str:
    return f"wall:{piece.key}" if isinstance(piece, Wall) else f"block:{piece.letter}"


def _paint_block(block: Block | None, layout: CloudLayout, step: CloudStep) -> CloudLayout:
    return layout.with_blocks({step.target.cell: block})


def _paint_wall(wall: Wall | None, layout: CloudLayout, step: CloudStep) -> CloudLayout:
    removing = step.before.wall_at(edge_of(step.first)) is wall
    return layout.with_walls({edge_of(step.target): None if removing else wall})


def _carry(layout: CloudLayout, step: CloudStep) -> CloudLayout:
    held, under = (step.before.blocks[target.cell] for target in (step.first, step.target))
    return step.before.with_blocks({step.first.cell: under, step.target.cell: held})


def _reverse(layout: CloudLayout, step: CloudStep) -> CloudLayout:
    if (block := step.before.blocks[step.target.cell]) is not None:
        return layout.with_blocks({step.target.cell: block.turned})
    if step.target == step.first and step.previous is None:
        raise Refused(_("There is no block in this cell to reverse."))
    return layout


def _wall_the_rim(layout: CloudLayout, step: CloudStep) -> CloudLayout:
    board, walls = lattice_of(*layout.size), dict(step.before.walls)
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
    is_wall = isinstance(piece, Wall)

    def help_text() -> str:
        how = (
            _("Click or drag along edges; again to remove it.")
            if is_wall
            else _("Click or drag to paint it.")
        )
        return f"{entry_for(piece).sentence} {how}"

    return Tool(
        tool_name(piece),
        lambda: entry_for(piece).name,
        help_text,
        icon_of(piece),
        partial(_paint_wall, piece) if isinstance(piece, Wall) else partial(_paint_block, piece),
        group=N_("Walls") if is_wall else N_("Blocks"),
        key=key,
        on_edges=is_wall,
        is_piece=True,
        covers=not is_wall,
    )


PIECES: dict[str, Piece] = {tool_name(piece): piece for piece in (*map(Block, BLOCK_TYPES), *Wall)}
_PIECE_KEYS = {"block:R": "b"} | {tool_name(wall): str(wall.value) for wall in Wall}
TOOLS: tuple[Tool[CloudLayout], ...] = (
    *(_piece_tool(piece, _PIECE_KEYS.get(name)) for name, piece in PIECES.items()),
    Tool(
        "erase",
        lambda: _("Erase"),
        lambda: _("Click or drag to take blocks away."),
        eraser,
        partial(_paint_block, None),
        key="e",
        covers=True,
    ),
    Tool(
        "open",
        lambda: pgettext("tool", "Open"),
        lambda: _("Click or drag along edges to take walls of any kind away."),
        _gap_icon,
        partial(_paint_wall, None),
        key="o",
        on_edges=True,
    ),
    Tool(
        "move",
        lambda: pgettext("tool", "Move"),
        lambda: _("Drag a block to any other cell."),
        exchange,
        _carry,
        key="v",
    ),
    Tool(
        "reverse",
        lambda: _("Reverse"),
        lambda: _("Click a block to reverse its way, or to put it right again."),
        up,
        _reverse,
        key="u",
        covers=True,
    ),
    Tool(
        "rim",
        lambda: _("Rim"),
        lambda: _("Click the board to close every gap in its rim with a solid wall; again to open it."),
        _rim_icon,
        _wall_the_rim,
        key="i",
    ),
)


_AMOUNTS = range(MAX_SIDE**2 + 1)
_TURNS = range(1000)  # 0 for no limit


class CloudEditor(KindEditor[CloudLayout]):
    pitch = 90
    takes_scenery = False

    def blank(self) -> CloudLayout:
        empty = CloudLayout(Grid(4, 4, (None,) * 16), (Quota("water", 1, 1),))
        return empty.with_blocks({Cell(1, 1): Block(RAIN)})

    def to_table(self, layout: CloudLayout) -> dict[str, Any]:
        return layout.to_table()

    def from_table(self, table: Mapping[str, Any]) -> CloudLayout:
        return CloudLayout.from_table(table)

    def scenery(self, level: Level, theme: Theme) -> Image.Image:
        place = place_for(theme)
        land = Baked(place.name, halved=True).paint()
        land = land.resize((land.width // 2, land.height // 2))
        sky = Image.new("RGB", (1, len(place.sky)))
        sky.putdata([colour.as_bytes[:3] for colour in place.sky])
        height = round(land.width * 0.5)
        horizon = height - round(land.height * LAND.bottom / LAND.height)
        image = Image.new("RGB", (land.width, height), sky.getpixel((0, -1)))
        image.paste(sky.resize((land.width, horizon), Image.Resampling.BILINEAR))
        # The land's colours are multiplied by its outline already.
        image, land = (
            image.convert("RGBA"),
            Image.frombytes("RGBa", land.size, land.tobytes()).convert("RGBA"),
        )
        image.alpha_composite(land, (0, height - land.height))
        return image

    def size(self, layout: CloudLayout) -> Size:
        return layout.size

    def remapped(self, layout: CloudLayout, remap: Remap) -> CloudLayout:
        return layout.remapped(remap)

    def emptied(self, layout: CloudLayout, cells: Sequence[Cell]) -> CloudLayout:
        return layout.emptied(cells)

    def pasted(
        self, layout: CloudLayout, source: CloudLayout, cell_map: CellMap, *, moving: bool
    ) -> CloudLayout:
        return layout.with_region(source, cell_map)

    def tools(self, layout: CloudLayout) -> Sequence[Tool[CloudLayout]]:
        return TOOLS

    def picked(self, layout: CloudLayout, target: Target) -> str:
        wall = layout.wall_at(edge_of(target)) if target.side else None
        piece = wall or layout.blocks[target.cell]
        return "erase" if piece is None else tool_name(piece)

    def picture(self, layout: CloudLayout, marks: Marks[CloudLayout]) -> CloudPicture:
        blocks = zip(layout.blocks.cells(), layout.blocks.items, strict=True)
        return CloudPicture(
            Placement(layout.size, ringed=False),
            tuple(ShownBlock(block, cell) for cell, block in blocks if block),
            tuple(ShownWall(wall, edge) for edge, wall in layout.walls),
            cursor=marks.cursor,
            hovered=marks.aim.cell if marks.aim and not (marks.cursor or marks.aim.side) else None,
            ghost=_ghost(layout, marks),
        )

    def cards(self, layout: CloudLayout) -> list[Card]:
        """What the board holds, against what the target asks for."""
        cards = []
        for quota in layout.target:
            supply = layout.supply_of(quota.counter)
            colour = skin.RED if supply < quota.least else skin.WHITE
            title, wanted = _counter_texts(quota.counter)[0], _("target {amount}").format(amount=quota.wanted)
            cards.append(Card(quota.counter.upper(), title, str(supply), colour, wanted))
        return cards

    def settings(self, layout: CloudLayout) -> Sequence[Row]:
        """The rules come first, since the target's rows grow and would push them out of sight."""
        return [*_rule_rows(layout), *_target_rows(layout)]


def _counter_texts(counter: Counter) -> tuple[str, str, str]:
    """The titles of its card, its switch and its amount."""
    return {
        "water": (_("WATER"), _("Water target"), _("Water to let out")),
        "co2": (_("CO2"), _("CO2 target"), _("CO2 to let out")),
        "heat": (_("HEAT"), _("Heat target"), _("Heat to let out")),
    }[counter]


def _target_rows(layout: CloudLayout) -> Iterator[Row]:
    def switch(counter: Counter, on: bool) -> CloudLayout:
        supply = layout.supply_of(counter)
        return layout.with_quota(counter, (supply, supply) if on else None)

    amounts = {counter: (least, most) for counter, least, most in layout.target}
    for counter in COUNTERS:
        _card_title, switch_title, amount_title = _counter_texts(counter)
        yield Switch(
            f"count {counter}",
            switch_title,
            counter in amounts,
            partial(switch, counter),
            tip=_("Whether a win depends on how much of this has left"),
        )
        if counter in amounts:
            yield Span(counter, amount_title, amounts[counter], _AMOUNTS, partial(layout.with_quota, counter))


def _rule_rows(layout: CloudLayout) -> Iterator[Row]:
    def limit(turns: int) -> CloudLayout:
        return replace(layout, turns=turns or None)

    yield Number(
        "turns",
        _("Turn limit (0 for none)"),
        layout.turns or 0,
        _TURNS,
        limit,
        tip=_("The level is lost once its turns are used up"),
    )
    yield Switch(
        "diagonal",
        _("Diagonals"),
        layout.diagonal,
        lambda on: replace(layout, diagonal=on),
        tip=_("Corners can point down too"),
    )
    yield Switch(
        "returns",
        _("Returns"),
        layout.returns,
        lambda on: replace(layout, returns=on),
        tip=_("Blocks that leave come back when their cell is free"),
    )


def _ghost(layout: CloudLayout, marks: Marks[CloudLayout]) -> ShownBlock | ShownWall | None:
    piece, aim = PIECES.get(marks.tool.name), marks.aim
    if piece is None or aim is None:
        return None
    if isinstance(piece, Wall):
        return None if layout.wall_at(edge_of(aim)) is piece else ShownWall(piece, edge_of(aim))
    return None if layout.blocks[aim.cell] == piece else ShownBlock(piece, aim.cell)


KIND = CloudEditor()
