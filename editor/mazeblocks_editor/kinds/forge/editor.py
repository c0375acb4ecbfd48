"""The forge's tools, and its `KindEditor`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PIL import Image, ImageOps

from mazeblocks.core.errors import Refused
from mazeblocks.core.fields import LARGEST_NUMBER
from mazeblocks.core.grid import Cell, Grid
from mazeblocks.core.i18n import N_, _, pgettext
from mazeblocks.core.level import Level, grids_of
from mazeblocks.core.remap import Remap, Size
from mazeblocks.kinds.forge.play.controller import placed_card
from mazeblocks.kinds.forge.play.drawing import FileArt, ingot_file, resized
from mazeblocks.kinds.forge.play.picture import PITCH, SANDS, ForgePicture
from mazeblocks.kinds.forge.play.plates import draw_stack_plate
from mazeblocks.kinds.forge.rules.generator import scramble_to_par
from mazeblocks.kinds.forge.rules.level import SLOTS
from mazeblocks.kinds.forge.rules.metals import ANY, LETTERS, METALS, NAMES, Metal
from mazeblocks.kinds.forge.rules.stacks import HEIGHTS, WIDTHS, Stack
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.theme import Theme
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.pen import Pen
from mazeblocks.ui.toolkit.rect import Rect, clamp
from mazeblocks.ui.toolkit.viewpoint import Viewpoint
from mazeblocks.ui.toolkit.widgets import Card, Option
from mazeblocks_editor.kinds.fittings import LOCK, SHIFT_TOOLS
from mazeblocks_editor.kinds.forge.layout import ForgeLayout
from mazeblocks_editor.model import rows
from mazeblocks_editor.model.kind_editor import (
    KindEditor,
    Marks,
    Scrambler,
    StrokeStep,
    Target,
    Tool,
)
from mazeblocks_editor.model.regions import CellMap

ForgeStep = StrokeStep[ForgeLayout]
_MOULD_GROUP = N_("Mould")
_DOTS = 40  # across an icon


def metal_tool_name(metal: Metal) -> str:
    return f"metal:{LETTERS[metal]}"


def _draw_ingot(pen: Pen, metal: Metal, size: float, ink: Colour | None = None) -> None:
    """A pen takes no pictures, so the baked one is laid dot by dot. With `ink`, only its shape shows."""
    image, dot = resized(ingot_file(metal), _DOTS), size / _DOTS
    parts = [part / 255 for part in image.tobytes()]
    for number in range(_DOTS**2):
        colour = Colour(*parts[4 * number : 4 * number + 4])
        if colour.alpha > (0.5 if ink else 0):
            x, y = (12 - size / 2 + dot * along for along in (number % _DOTS, number // _DOTS))
            pen.shape([(x, y), (x + dot, y), (x + dot, y + dot), (x, y + dot)], ink or colour)


def _metal_icon(metal: Metal, pen: Pen) -> None:
    _draw_ingot(pen, metal, 24)


def _floor_icon(metal: Metal, pen: Pen) -> None:
    pen.box(1, 1, 22, 22, 2, SANDS[metal].mixed(skin.WHITE, 0.1))
    if metal != ANY:
        _draw_ingot(pen, metal, 20, SANDS[metal].mixed(skin.SHADE, 0.75))


def _stack_icon(pen: Pen) -> None:
    for x, y in ((4.5, 1), (4.5, 8.5), (4.5, 16), (12.5, 16)):
        pen.box(x, y, 7, 6.5, 1.5)


def _paint(metal: Metal, layout: ForgeLayout, step: ForgeStep) -> ForgeLayout:
    return replace(layout, metals=layout.metals.replace({step.target.cell: metal}))


def _want(metal: Metal, layout: ForgeLayout, step: ForgeStep) -> ForgeLayout:
    return replace(layout, mould=layout.mould and layout.mould.replace({step.target.cell: metal}))


def _match(layout: ForgeLayout, step: ForgeStep) -> ForgeLayout:
    return _want(layout.metals[step.target.cell], layout, step)


def _carry(layout: ForgeLayout, step: ForgeStep) -> ForgeLayout:
    source, target, metals = step.first.cell, step.target.cell, step.before.metals
    return replace(layout, metals=metals.replace({source: metals[target], target: metals[source]}))


def _list_stack(layout: ForgeLayout, step: ForgeStep) -> ForgeLayout:
    """A click, or a drag along one row, takes in the next row too, which makes the lowest stack."""
    xs, ys = (range(min(ends), max(ends) + 1) for ends in zip(step.first.cell, step.target.cell, strict=True))
    if layout.metals.height < HEIGHTS[0]:
        text = _("A stack is at least {height} high, and this grid is too low for one.")
        raise Refused(text.format(height=HEIGHTS[0]))
    if len(xs) > WIDTHS[-1] or len(ys) > HEIGHTS[-1]:
        text = _("A stack is at most {height} high and {width} wide. The last block that fitted is listed.")
        raise Refused(text.format(height=HEIGHTS[-1], width=WIDTHS[-1]))
    if len(ys) < HEIGHTS[0]:
        top = min(ys[0], layout.metals.height - HEIGHTS[0])
        ys = range(top, top + HEIGHTS[0])
    stack = Stack(Grid.from_rows([[layout.metals[Cell(x, y)] for x in xs] for y in ys]))
    return step.before.with_stacks(f"{step.before.orders.stacks.rstrip()} {stack}")


def _metal_title(metal: Metal) -> str:
    return (_("Iron"), _("Copper"), _("Brass"), _("Steel"), _("Gold"), _("Tin"))[METALS.index(metal)]


def _metal_tool(metal: Metal) -> Tool[ForgeLayout]:
    def help_text() -> str:
        text = _(
            "Click or drag to paint {metal}. {turn_key} takes the next metal, and a right click picks one up."
        )
        return text.replace("{metal}", _(NAMES[metal]))  # the key is filled in later

    return Tool(
        metal_tool_name(metal),
        partial(_metal_title, metal),
        help_text,
        partial(_metal_icon, metal),
        partial(_paint, metal),
        group=N_("Metals"),
        key=str(metal),
        is_piece=True,
        covers=True,
        turned=metal_tool_name(metal % len(METALS) + 1),
    )


def _floor_tool(metal: Metal) -> Tool[ForgeLayout]:
    return Tool(
        f"floor:{LETTERS[metal]}",
        lambda: _("Floor for {metal}").format(metal=_(NAMES[metal])),
        lambda: _("Click or drag to make the mould take {metal} there.").format(metal=_(NAMES[metal])),
        partial(_floor_icon, metal),
        partial(_want, metal),
        group=_MOULD_GROUP,
        is_piece=True,
        covers=True,
    )


_MOVE = Tool[ForgeLayout](
    "move",
    lambda: pgettext("tool", "Move"),
    lambda: _("Drag a piece onto any other to trade their places."),
    icons.exchange,
    _carry,
    key="v",
)
_MATCH = Tool[ForgeLayout](
    "match",
    lambda: _("Match"),
    lambda: _("Click or drag to make the mould want the metals that lie on it."),
    icons.tick,
    _match,
    group=_MOULD_GROUP,
    key="c",
    covers=True,
)
_STACK = Tool[ForgeLayout](
    "stack",
    lambda: _("Stack"),
    lambda: _(
        "Drag over a block 2 to 5 high and 1 to 3 wide to list it as a stack. A click lists two pieces."
    ),
    _stack_icon,
    _list_stack,
    key="k",
)

_COMMON = (*map(_metal_tool, METALS), _MOVE, LOCK, *SHIFT_TOOLS)
ROUND_TOOLS = (*_COMMON, _STACK)
MOULD_TOOLS = (*_COMMON, *map(_floor_tool, (*METALS, ANY)), _MATCH)


_BLANK_SIDE, _BLANK_METALS = 5, 4
_CARD_WIDTH = 88
_FROM_0, _FROM_1 = range(LARGEST_NUMBER + 1), range(1, LARGEST_NUMBER + 1)
_NUMBERS = (
    ("marks", N_("Marks"), _FROM_1, N_("Blows that win the round")),
    ("cooling", N_("Cooling (seconds, 0 = untimed)"), _FROM_0, N_("Seconds of heat; 0 is untimed")),
    ("slots", N_("Slots"), SLOTS, N_("Stacks on order at once")),
    ("seed", N_("Seed"), _FROM_0, N_("Fixes refills and drawn stacks")),
)
_SPANS = (
    ("stack_height", N_("Height of drawn stacks"), HEIGHTS),
    ("stack_width", N_("Width of drawn stacks"), WIDTHS),
)
_METAL_OF_TOOL = {metal_tool_name(metal): metal for metal in METALS}


class ForgeEditor(KindEditor[ForgeLayout]):
    starts_won = N_("This mould starts filled. Scramble it to make it a puzzle.")
    pitch = PITCH

    def blank(self) -> ForgeLayout:
        sides = range(_BLANK_SIDE)
        return ForgeLayout(Grid.from_rows([[METALS[(x + y) % _BLANK_METALS] for x in sides] for y in sides]))

    def to_table(self, layout: ForgeLayout) -> dict[str, Any]:
        return layout.to_table()

    def from_table(self, table: Mapping[str, Any]) -> ForgeLayout:
        return ForgeLayout.from_table(table)

    def scenery(self, level: Level, theme: Theme) -> Image.Image | None:
        if theme.scenery is not None:
            return None
        ground, tool = (
            ("sand.jpg", "crucible.png") if "mould" in grids_of(level) else ("stones.jpg", "anvil.png")
        )
        shades = ImageOps.autocontrast(ImageOps.fit(FileArt(ground).paint().convert("L"), (480, 270)))
        dark, light = theme.palette.corners, theme.palette.mist.mixed(theme.palette.glow, 0.6)
        image = ImageOps.colorize(shades, dark.as_bytes[:3], light.as_bytes[:3]).convert("RGBA")
        image.alpha_composite(FileArt(tool).paint().convert("RGBA").resize((130, 130)), (12, 100))
        return image

    def size(self, layout: ForgeLayout) -> Size:
        return layout.size

    def remapped(self, layout: ForgeLayout, remap: Remap) -> ForgeLayout:
        return layout.remapped(remap)

    def emptied(self, layout: ForgeLayout, cells: Sequence[Cell]) -> ForgeLayout:
        return layout.emptied(cells)

    def pasted(
        self, layout: ForgeLayout, source: ForgeLayout, cell_map: CellMap, *, moving: bool
    ) -> ForgeLayout:
        return layout.with_region(source, cell_map)

    def tools(self, layout: ForgeLayout) -> Sequence[Tool[ForgeLayout]]:
        return ROUND_TOOLS if layout.mould is None else MOULD_TOOLS

    def picked(self, layout: ForgeLayout, target: Target) -> str:
        return metal_tool_name(layout.metals[target.cell])

    def likeness(self, layout: ForgeLayout, cell: Cell, tool: Tool[ForgeLayout]) -> int:
        return (layout.mould if layout.mould and tool.group == _MOULD_GROUP else layout.metals)[cell]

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
        games = {False: Option("Round", _("Round")), True: Option("Mould", _("Mould"))}
        game = rows.Choice("game", _("Game"), is_mould, games, layout.with_mould)
        if is_mould:
            return [game]
        return [
            game,
            rows.Text("stacks", _("First stacks"), orders.stacks, layout.with_stacks, "I/C  C./BS", lines=2),
            *(
                rows.Number(
                    key, _(title), getattr(orders, key), allowed, partial(layout.with_orders, key), tip=_(tip)
                )
                for key, title, allowed, tip in _NUMBERS
            ),
            *(
                rows.Span(key, _(title), getattr(orders, key), allowed, partial(layout.with_orders, key))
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
                _("No stacks are listed, so all are drawn from the seed."), strip, skin.SMALL, skin.QUIET
            )
            return
        shown = list(enumerate(stacks))[-max(1, int(strip.width // _CARD_WIDTH)) :]
        cards = Rect.around(strip.centre, len(shown) * _CARD_WIDTH, strip.height).columns(len(shown), 6)
        for (number, stack), card in zip(shown, cards, strict=True):
            formed = bool(stack.shown_at(layout.fittings.fixed_parts, layout.metals))
            draw_stack_plate(canvas, card, str(number + 1), stack, formed=formed)


def _strip(area: Rect) -> Rect:
    return area._replace(height=clamp(0.18 * area.height, 56, 112))


KIND = ForgeEditor()
