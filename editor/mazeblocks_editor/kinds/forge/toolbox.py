"""The forge's tools: metals, the floors of a mould, and a way to list a stack by pointing at it."""

from dataclasses import replace
from functools import partial

from mazeblocks.core.grid import Cell, Grid
from mazeblocks.kinds.forge.play.baked import ingot_file, resized
from mazeblocks.kinds.forge.play.look import SANDS
from mazeblocks.kinds.forge.rules.metals import ANY, LETTERS, METALS, NAMES, Metal
from mazeblocks.kinds.forge.rules.stacks import HEIGHTS, WIDTHS, Stack
from mazeblocks.themes.colour import Colour
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.pen import Pen
from mazeblocks_editor.kinds.fittings import LOCK, SHIFT_TOOLS
from mazeblocks_editor.kinds.forge.layout import ForgeLayout
from mazeblocks_editor.model.tools import Dab, Refused, Tool

ForgeDab = Dab[ForgeLayout]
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


def _paint(metal: Metal, layout: ForgeLayout, dab: ForgeDab) -> ForgeLayout:
    return replace(layout, metals=layout.metals.replace({dab.target.cell: metal}))


def _want(metal: Metal, layout: ForgeLayout, dab: ForgeDab) -> ForgeLayout:
    return replace(layout, mould=layout.mould and layout.mould.replace({dab.target.cell: metal}))


def _match(layout: ForgeLayout, dab: ForgeDab) -> ForgeLayout:
    return _want(layout.metals[dab.target.cell], layout, dab)


def _carry(layout: ForgeLayout, dab: ForgeDab) -> ForgeLayout:
    source, target, metals = dab.first.cell, dab.target.cell, dab.before.metals
    return replace(layout, metals=metals.replace({source: metals[target], target: metals[source]}))


def _list_stack(layout: ForgeLayout, dab: ForgeDab) -> ForgeLayout:
    """A click, or a drag along one row, takes in the next row too, which makes the lowest stack."""
    xs, ys = (range(min(ends), max(ends) + 1) for ends in zip(dab.first.cell, dab.target.cell, strict=True))
    if layout.metals.height < HEIGHTS[0]:
        raise Refused(f"A stack is at least {HEIGHTS[0]} high, and this grid is too low for one.")
    if len(xs) > WIDTHS[-1] or len(ys) > HEIGHTS[-1]:
        raise Refused(
            f"A stack is at most {HEIGHTS[-1]} high and {WIDTHS[-1]} wide. "
            "The last block that fitted is listed."
        )
    if len(ys) < HEIGHTS[0]:
        top = min(ys[0], layout.metals.height - HEIGHTS[0])
        ys = range(top, top + HEIGHTS[0])
    stack = Stack(Grid.from_rows([[layout.metals[Cell(x, y)] for x in xs] for y in ys]))
    return dab.before.with_stacks(f"{dab.before.orders.stacks.rstrip()} {stack}")


_METALS = tuple(
    Tool[ForgeLayout](
        metal_tool_name(metal),
        NAMES[metal].capitalize(),
        f"Click or drag to paint {NAMES[metal]}. R takes the next metal, and a right click picks one up.",
        partial(_metal_icon, metal),
        partial(_paint, metal),
        group="Metals",
        key=str(metal),
        is_piece=True,
        covers=True,
        turned=metal_tool_name(metal % len(METALS) + 1),
    )
    for metal in METALS
)
_FLOORS = tuple(
    Tool[ForgeLayout](
        f"floor:{LETTERS[metal]}",
        f"Floor for {NAMES[metal]}",
        f"Click or drag to make the mould take {NAMES[metal]} there.",
        partial(_floor_icon, metal),
        partial(_want, metal),
        group="Mould",
        is_piece=True,
        covers=True,
    )
    for metal in (*METALS, ANY)
)
_MOVE = Tool[ForgeLayout](
    "move", "Move", "Drag a piece onto any other to trade their places.", icons.exchange, _carry, key="v"
)
_MATCH = Tool[ForgeLayout](
    "match",
    "Match",
    "Click or drag to make the mould want the metals that lie on it.",
    icons.tick,
    _match,
    group="Mould",
    key="c",
    covers=True,
)
_STACK = Tool[ForgeLayout](
    "stack",
    "Stack",
    "Drag over a block 2 to 5 high and 1 to 3 wide to list it as a stack. A click lists two pieces.",
    _stack_icon,
    _list_stack,
    key="k",
)

_COMMON = (*_METALS, _MOVE, LOCK, *SHIFT_TOOLS)
ROUND_TOOLS = (*_COMMON, _STACK)
MOULD_TOOLS = (*_COMMON, *_FLOORS, _MATCH)
