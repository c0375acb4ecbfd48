"""What `mazeblocks_editor.model.kind_editor` asks of the forge."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from mazeblocks.core.fields import LARGEST_NUMBER
from mazeblocks.core.grid import Cell, Grid
from mazeblocks.kinds.forge.play.look import PITCH
from mazeblocks.kinds.forge.play.mould_controller import placed_card
from mazeblocks.kinds.forge.play.picture import ForgePicture
from mazeblocks.kinds.forge.play.smithy.plates import draw_order
from mazeblocks.kinds.forge.rules.generator import scramble_to_par
from mazeblocks.kinds.forge.rules.level import SLOTS
from mazeblocks.kinds.forge.rules.metals import ANY, METALS
from mazeblocks.kinds.forge.rules.stacks import HEIGHTS, WIDTHS
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect, clamp
from mazeblocks.ui.toolkit.viewpoint import Viewpoint
from mazeblocks.ui.toolkit.widgets import Card
from mazeblocks_editor.kinds.forge.layout import ForgeLayout
from mazeblocks_editor.kinds.forge.toolbox import MOULD_TOOLS, ROUND_TOOLS, metal_tool_name
from mazeblocks_editor.model import rows
from mazeblocks_editor.model.kind_editor import KindEditor, Marks, Scrambler
from mazeblocks_editor.model.regions import Carriage
from mazeblocks_editor.model.remap import Remap, Size
from mazeblocks_editor.model.tools import Target, Tool

_BLANK_SIDE, _BLANK_METALS = 5, 4
_CARD_WIDTH = 88
_FROM_0, _FROM_1 = range(LARGEST_NUMBER + 1), range(1, LARGEST_NUMBER + 1)
_NUMBERS = (
    ("marks", "Marks", _FROM_1, "Blows that win the round"),
    ("cooling", "Cooling (seconds, 0 = untimed)", _FROM_0, "Seconds of heat; 0 is untimed"),
    ("slots", "Slots", SLOTS, "Stacks on order at once"),
    ("seed", "Seed", _FROM_0, "Fixes refills and drawn stacks"),
)
_SPANS = (
    ("stack_height", "Height of drawn stacks", HEIGHTS),
    ("stack_width", "Width of drawn stacks", WIDTHS),
)
_METAL_OF_TOOL = {metal_tool_name(metal): metal for metal in METALS}


class ForgeEditor(KindEditor[ForgeLayout]):
    starts_won = "This mould starts filled. Scramble it to make it a puzzle."
    pitch = PITCH

    def blank(self) -> ForgeLayout:
        sides = range(_BLANK_SIDE)
        return ForgeLayout(Grid.from_rows([[METALS[(x + y) % _BLANK_METALS] for x in sides] for y in sides]))

    def to_table(self, layout: ForgeLayout) -> dict[str, Any]:
        return layout.to_table()

    def from_table(self, table: Mapping[str, Any]) -> ForgeLayout:
        return ForgeLayout.from_table(table)

    def size(self, layout: ForgeLayout) -> Size:
        return layout.size

    def remapped(self, layout: ForgeLayout, remap: Remap) -> ForgeLayout:
        return layout.remapped(remap)

    def emptied(self, layout: ForgeLayout, cells: Sequence[Cell]) -> ForgeLayout:
        return layout.emptied(cells)

    def pasted(
        self, layout: ForgeLayout, source: ForgeLayout, carriage: Carriage, *, moving: bool
    ) -> ForgeLayout:
        return layout.with_region(source, carriage)

    def tools(self, layout: ForgeLayout) -> Sequence[Tool[ForgeLayout]]:
        return ROUND_TOOLS if layout.mould is None else MOULD_TOOLS

    def picked(self, layout: ForgeLayout, target: Target) -> str:
        return metal_tool_name(layout.metals[target.cell])

    def likeness(self, layout: ForgeLayout, cell: Cell, tool: Tool[ForgeLayout]) -> int:
        return (layout.mould if layout.mould and tool.group == "Mould" else layout.metals)[cell]

    def picture(self, layout: ForgeLayout, marks: Marks[ForgeLayout]) -> ForgePicture:
        cell, metal = marks.aim and marks.aim.cell, _METAL_OF_TOOL.get(marks.tool.name)
        return ForgePicture(
            layout.metals,
            layout.fittings,
            layout.mould,
            bare=True,
            cursor=marks.cursor,
            hovered=cell if marks.cursor is None else None,
            ghost=(cell, metal) if cell and metal and metal != layout.metals[cell] else None,
        )

    def cards(self, layout: ForgeLayout) -> list[Card]:
        if layout.mould is None:
            return []
        pairs = [pair for pair in zip(layout.mould.items, layout.metals.items, strict=True) if pair[0] != ANY]
        return [placed_card(len(pairs), sum(wanted != metal for wanted, metal in pairs))]

    def settings(self, layout: ForgeLayout) -> Sequence[rows.Row]:
        is_mould, orders = layout.mould is not None, layout.orders
        game = rows.Choice("game", "Game", is_mould, {False: "Round", True: "Mould"}, layout.with_mould)
        if is_mould:
            return [game]
        return [
            game,
            rows.Text("stacks", "First stacks", orders.stacks, layout.with_stacks, "I/C  C./BS", lines=2),
            *(
                rows.Number(
                    key, title, getattr(orders, key), allowed, partial(layout.with_orders, key), tip=tip
                )
                for key, title, allowed, tip in _NUMBERS
            ),
            *(
                rows.Span(key, title, getattr(orders, key), allowed, partial(layout.with_orders, key))
                for key, title, allowed in _SPANS
            ),
        ]

    def scrambler(self, layout: ForgeLayout) -> Scrambler | None:
        return None if layout.mould is None else scramble_to_par

    def arrange(self, layout: ForgeLayout, area: Rect) -> Rect:
        """A round always keeps the strip for its stacks, so that the first one does not move the board."""
        top = area.y if layout.mould is not None else _strip(area).bottom + skin.GAP
        return Rect.between(area.x, top, area.right, area.bottom)

    def draw(self, canvas: Canvas, layout: ForgeLayout, viewpoint: Viewpoint, area: Rect) -> None:
        if layout.mould is not None:
            return
        strip, stacks = _strip(area), layout.orders.readable_stacks()
        if not stacks:
            canvas.paragraph(
                "No stacks are listed, so all are drawn from the seed.", strip, skin.SMALL, skin.QUIET
            )
            return
        shown = list(enumerate(stacks))[-max(1, int(strip.width // _CARD_WIDTH)) :]
        cards = Rect.around(strip.centre, len(shown) * _CARD_WIDTH, strip.height).columns(len(shown), 6)
        for (number, stack), card in zip(shown, cards, strict=True):
            formed = bool(stack.shown_at(layout.fittings.fixed_parts, layout.metals))
            draw_order(canvas, card, str(number + 1), stack, formed=formed)


def _strip(area: Rect) -> Rect:
    return area._replace(height=clamp(0.18 * area.height, 56, 112))


KIND = ForgeEditor()
