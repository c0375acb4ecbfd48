"""The props of a forge."""

from functools import cache

from mazeblocks.grid import Cell
from mazeblocks.puzzles.forge.metals import ANY, Metal
from mazeblocks.scene.meshes import MeshBuilder, Rib, rounded_square
from mazeblocks.scene.props import Model, Part, Prop, Props
from mazeblocks.scene.views import furniture
from mazeblocks.scene.views.shifting import fitting_props, pivot_ring, wrapping
from mazeblocks.scene.views.shifting_meshes import BAR, faceted
from mazeblocks.ui import icons, theme
from mazeblocks.ui.forge.ingots import CROWNS, OUTLINES, EmblemArt, IngotArt
from mazeblocks.ui.forge.picture import ForgePicture
from mazeblocks.ui.motion import AT_REST, Offset
from mazeblocks.ui.theme.forge import EMBER, HEARTH, HEARTH_HEIGHT, METALS, SPARK

_FLASH = furniture.flat("flash", 0.9, veil=16)
_SELECTED_LIFT = 0.08
_TOP = 0.25
_MARK_HEIGHT = 0.08
_SMALLER = 0.8  # a piece leaves room for the floor of a mould, a pivot's ring or a padlock
_ART_PIXELS = 96


def forge_props(picture: ForgePicture, fine: bool) -> Props:
    offsets = dict(picture.offsets)
    props: Props = {"base": furniture.base(*picture.fittings.frame.size)}
    for cell in picture.metals.cells():
        offset = offsets.get(cell, AT_REST)
        props |= _floor(picture, cell, settled=offset == AT_REST) | _piece(picture, cell, offset, fine)
    return props | fitting_props(picture.fittings, offsets, BAR, HEARTH_HEIGHT) | _marks(picture)


def _build_tile(builder: MeshBuilder) -> None:
    outline = rounded_square(0.47, 0.09, 3)
    profile = [Rib(0, 0, 90), Rib(0, HEARTH_HEIGHT - 0.015, 70), Rib(-0.018, HEARTH_HEIGHT, 0)]
    builder.sweep(outline, profile)
    builder.fan([profile[-1].on(station) for station in outline[:-1]])


def _build_ingot(builder: MeshBuilder, metal: Metal) -> None:
    crown = CROWNS[metal]
    shoulder = [(1, HEARTH_HEIGHT), (0.97, _TOP - 0.055), (0.92, _TOP - 0.018), (crown + 0.06, _TOP)]
    stamp = [(crown, _TOP), (crown - 0.05, _TOP - 0.016)]  # a raised rim, as on a coin
    faceted(builder, OUTLINES[metal], shoulder + stamp)


def _build_shadow(builder: MeshBuilder, metal: Metal) -> None:
    """Three layers, so that it fades from the piece's foot outwards."""
    for share, strength in ((1.16, 0.16), (1.09, 0.2), (1.02, 0.26)):
        rim = [(0.03 + x * share, HEARTH_HEIGHT + 0.004, -0.035 - y * share) for x, y in OUTLINES[metal]]
        builder.fan([(0.03, HEARTH_HEIGHT + 0.004, -0.035), *rim, rim[0]], mark=strength)


_TILE = (Part("hearth", _build_tile),)


@cache
def _ingot(metal: Metal, shadowed: bool) -> Model:
    body = Part("ingot", _build_ingot, (metal,))
    return (body, Part("stain", _build_shadow, (metal,), veil=3)) if shadowed else (body,)


def _floor(picture: ForgePicture, cell: Cell, *, settled: bool) -> Props:
    frame, wanted = picture.fittings.frame, ANY if picture.mould is None else picture.mould[cell]
    locked = cell in frame.locked - frame.pivots
    right = settled and wanted == picture.metals[cell]
    if wanted != ANY:
        colour, glow = (
            HEARTH.mixed(METALS[wanted], 0.15 if cell in frame.pivots else 0.4),
            METALS[wanted].mixed(theme.WHITE, 0.3).faded(0.7 * right),
        )
    else:
        lit = picture.mould is None and cell not in frame.fixed
        colour, glow = HEARTH.mixed(theme.LOCKED_METAL, 0.25 * locked), EMBER.faded(0.5 * picture.heat * lit)
    inputs = (("floorColour", (*colour[:3], float(locked))), ("glowColour", tuple(glow)))
    props: Props = {("floor", cell): Prop(_TILE, cell, inputs=inputs)}
    height = HEARTH_HEIGHT + 0.008
    if wanted != ANY:
        sign = furniture.decal(icons.tick, (cell.x - 0.33, cell.y + 0.34), height, 0.23, theme.WHITE)
        emblem = sign._replace(art=EmblemArt(wanted, _ART_PIXELS), scale=0.27)
        props["wanted", cell] = sign if right else emblem
    if cell in frame.pivots:
        props["pivot", cell] = pivot_ring(cell, height, 0.98)
    elif locked:
        props["lock", cell] = furniture.decal(
            icons.padlock, (cell.x + 0.32, cell.y + 0.31), 0.1, 0.27, theme.WHITE
        )
    return props


def _piece(picture: ForgePicture, cell: Cell, offset: Offset, fine: bool) -> Props:
    frame, metal, selected = picture.fittings.frame, picture.metals[cell], cell == picture.selected
    height = max(offset.lift, _SELECTED_LIFT * selected)
    glowing = (1 - picture.blow) ** 2 * (cell in picture.struck)
    colour = METALS[metal].mixed(theme.WHITE, 0.2 * selected).mixed(EMBER.mixed(SPARK, 0.4), glowing)
    scale = _SMALLER ** ((picture.mould is not None or cell in frame.fixed) + 0.6 * (cell in frame.pivots))
    spot = cell.x + offset.x, cell.y + offset.y
    inputs = (("tint", (*colour[:3], 1 + 0.7 * glowing)),)
    foot = HEARTH_HEIGHT * (1 - scale)
    prop = Prop(_ingot(metal, fine and not height), spot, height + foot, inputs, scale)
    return wrapping(cell, prop, frame.size)


def _marks(picture: ForgePicture) -> Props:
    def one(cell: Cell | None) -> tuple[Cell, ...]:
        return () if cell is None else (cell,)

    groups: list[tuple[tuple[Cell, ...], theme.Colour, furniture.MarkStyle]] = [
        (one(picture.hovered), theme.WHITE.faded(0.4), "frame"),
        (one(picture.selected), theme.WHITE, "frame"),
        (picture.formed, theme.GREEN, "frame"),
        (picture.aimed, theme.GREEN if set(picture.aimed) <= set(picture.formed) else theme.SOFT, "corners"),
        (picture.hinted, theme.YELLOW, "dashes"),
        (one(picture.cursor), theme.WHITE, "corners"),
    ]
    props: Props = {
        ("mark", number, cell): furniture.mark(cell, colour, style, _MARK_HEIGHT)
        for number, (cells, colour, style) in enumerate(groups)
        for cell in cells
    }
    flash = (("tint", tuple(SPARK)), ("progress", (picture.blow,)))
    props |= {("flash", cell): Prop(_FLASH, cell, _MARK_HEIGHT, flash, live=True) for cell in picture.struck}
    if picture.ghost is not None:
        cell, metal = picture.ghost
        ghost = furniture.decal(icons.tick, cell, _TOP, 0.8, theme.WHITE.faded(0.85), live=True)
        props["ghost"] = ghost._replace(art=IngotArt(metal, _ART_PIXELS))
    return props
