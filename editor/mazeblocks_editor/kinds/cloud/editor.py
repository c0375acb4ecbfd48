"""What `mazeblocks_editor.model.kind_editor` asks of the cloud."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from mazeblocks.core.grid import MAX_SIDE, Cell, Grid
from mazeblocks.core.i18n import _
from mazeblocks.kinds.cloud.play import texts as game_texts
from mazeblocks.kinds.cloud.play.picture import CloudPicture, ShownBlock, ShownWall
from mazeblocks.kinds.cloud.play.placement import Placement
from mazeblocks.kinds.cloud.rules.pieces import COUNTERS, RAIN, Block, Counter, Wall
from mazeblocks.kinds.cloud.rules.target import Quota
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.widgets import Card
from mazeblocks_editor.kinds.cloud import texts
from mazeblocks_editor.kinds.cloud.layout import CloudLayout
from mazeblocks_editor.kinds.cloud.toolbox import PIECES, TOOLS, edge_of, tool_name
from mazeblocks_editor.model.kind_editor import KindEditor, Marks
from mazeblocks_editor.model.regions import Carriage
from mazeblocks_editor.model.remap import Remap, Size
from mazeblocks_editor.model.rows import Number, Row, Span, Switch
from mazeblocks_editor.model.tools import Target, Tool

_AMOUNTS = range(MAX_SIDE**2 + 1)
_TURNS = range(1000)  # 0 for no limit


class CloudEditor(KindEditor[CloudLayout]):
    pitch = 90

    def blank(self) -> CloudLayout:
        empty = CloudLayout(Grid(4, 4, (None,) * 16), (Quota("water", 1, 1),))
        return empty.with_blocks({Cell(1, 1): Block(RAIN)})

    def to_table(self, layout: CloudLayout) -> dict[str, Any]:
        return layout.to_table()

    def from_table(self, table: Mapping[str, Any]) -> CloudLayout:
        return CloudLayout.from_table(table)

    def size(self, layout: CloudLayout) -> Size:
        return layout.size

    def remapped(self, layout: CloudLayout, remap: Remap) -> CloudLayout:
        return layout.remapped(remap)

    def emptied(self, layout: CloudLayout, cells: Sequence[Cell]) -> CloudLayout:
        return layout.emptied(cells)

    def pasted(
        self, layout: CloudLayout, source: CloudLayout, carriage: Carriage, *, moving: bool
    ) -> CloudLayout:
        return layout.with_region(source, carriage)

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
            cards.append(
                Card(
                    quota.counter.upper(),
                    game_texts.COUNTERS[quota.counter],
                    str(supply),
                    colour,
                    texts.wanted(quota.wanted),
                )
            )
        return cards

    def settings(self, layout: CloudLayout) -> Sequence[Row]:
        """The rules come first, since the target's rows grow and would push them out of sight."""
        return [*_rule_rows(layout), *_target_rows(layout)]


def _target_rows(layout: CloudLayout) -> Iterator[Row]:
    def switch(counter: Counter, on: bool) -> CloudLayout:
        supply = layout.supply_of(counter)
        return layout.with_quota(counter, (supply, supply) if on else None)

    amounts = {counter: (least, most) for counter, least, most in layout.target}
    for counter in COUNTERS:
        title = texts.COUNTERS[counter]
        yield Switch(
            f"count {counter}",
            texts.target(title),
            counter in amounts,
            partial(switch, counter),
            tip=_("Whether a win depends on how much of this has left"),
        )
        if counter in amounts:
            yield Span(
                counter, texts.amount(title), amounts[counter], _AMOUNTS, partial(layout.with_quota, counter)
            )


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
