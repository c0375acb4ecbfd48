"""The props of a forge."""

from functools import cache

from mazeblocks.core.grid import Cell
from mazeblocks.gui import icons, skin
from mazeblocks.gui.colour import Colour
from mazeblocks.kinds.forge.play.ingots import CROWNS, OUTLINES, IngotArt, OutlineArt
from mazeblocks.kinds.forge.play.look import EMBER, HEARTH, HEARTH_HEIGHT, METALS, SPARK
from mazeblocks.kinds.forge.play.picture import ForgePicture
from mazeblocks.kinds.forge.rules.metals import ANY, Metal
from mazeblocks.kinds.forge.view import SHADERS
from mazeblocks.kinds.shifting.view.meshes import BAR, METAL_SHADER, faceted
from mazeblocks.kinds.shifting.view.props import fitting_props, pivot_ring, wrapping
from mazeblocks.scene import furniture
from mazeblocks.scene.meshes import MeshBuilder, Rib, rounded_square
from mazeblocks.scene.props import Model, Part, Prop, Props, Thing
from mazeblocks.tabletop.motion import AT_REST, Offset
from mazeblocks.themes.palette import LOCKED_METAL

_FLASH = furniture.flat(SHADERS / "flash.frag", 0.9, veil=16)
_SELECTED_LIFT = 0.08
_TOP = 0.25
_MARK_HEIGHT = 0.08
_SMALLER = 0.8  # a piece leaves room for the floor of a mould, a pivot's ring or a padlock
_ART_PIXELS = 96


class Hearth(Thing):
    """One cell of the floor."""


class Ingot(Thing):
    """A piece of metal."""


class Flash(Thing):
    """The light and sparks of a blow."""


def forge_props(picture: ForgePicture, fine: bool) -> Props:
    offsets = dict(picture.offsets)
    props: Props = {"base": furniture.base(picture.palette, *picture.fittings.chassis.size)}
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


_TILE = (Part(SHADERS / "hearth.frag", _build_tile),)


@cache
def _ingot(metal: Metal, shadowed: bool) -> Model:
    body = Part(METAL_SHADER, _build_ingot, (metal,))
    return (body, Part(SHADERS / "stain.frag", _build_shadow, (metal,), veil=3)) if shadowed else (body,)


def _floor(picture: ForgePicture, cell: Cell, *, settled: bool) -> Props:
    chassis, wanted = picture.fittings.chassis, ANY if picture.mould is None else picture.mould[cell]
    locked = cell in chassis.locked - chassis.pivots
    right = settled and wanted == picture.metals[cell]
    if wanted != ANY:
        colour, glow = (
            HEARTH.mixed(METALS[wanted], 0.15 if cell in chassis.pivots else 0.4),
            METALS[wanted].mixed(skin.WHITE, 0.3).faded(0.7 * right),
        )
    else:
        lit = picture.mould is None and cell not in chassis.fixed
        colour, glow = HEARTH.mixed(LOCKED_METAL, 0.25 * locked), EMBER.faded(0.5 * picture.heat * lit)
    inputs = (("floorColour", (*colour[:3], float(locked))), ("glowColour", tuple(glow)))
    props: Props = {("floor", cell): Prop(Hearth, _TILE, cell, inputs=inputs)}
    height = HEARTH_HEIGHT + 0.008
    if wanted != ANY:
        sign = furniture.decal(icons.tick, (cell.x - 0.33, cell.y + 0.34), height, 0.23, skin.WHITE)
        emblem = sign._replace(art=OutlineArt(wanted, _ART_PIXELS), scale=0.27)
        props["wanted", cell] = sign if right else emblem
    if cell in chassis.pivots:
        props["pivot", cell] = pivot_ring(cell, height, 0.98)
    elif locked:
        props["lock", cell] = furniture.decal(
            icons.padlock, (cell.x + 0.32, cell.y + 0.31), 0.1, 0.27, skin.WHITE
        )
    return props


def _piece(picture: ForgePicture, cell: Cell, offset: Offset, fine: bool) -> Props:
    chassis, metal, selected = picture.fittings.chassis, picture.metals[cell], cell == picture.selected
    height = max(offset.lift, _SELECTED_LIFT * selected)
    glowing = (1 - picture.blow) ** 2 * (cell in picture.struck)
    colour = METALS[metal].mixed(skin.WHITE, 0.2 * selected).mixed(EMBER.mixed(SPARK, 0.4), glowing)
    scale = _SMALLER ** (
        (picture.mould is not None or cell in chassis.fixed) + 0.6 * (cell in chassis.pivots)
    )
    spot = cell.x + offset.x, cell.y + offset.y
    inputs = (("tint", (*colour[:3], 1 + 0.7 * glowing)),)
    foot = HEARTH_HEIGHT * (1 - scale)
    prop = Prop(Ingot, _ingot(metal, fine and not height), spot, height + foot, inputs, scale)
    return wrapping(cell, prop, chassis.size)


def _marks(picture: ForgePicture) -> Props:
    def one(cell: Cell | None) -> tuple[Cell, ...]:
        return () if cell is None else (cell,)

    groups: list[tuple[tuple[Cell, ...], Colour, furniture.MarkStyle]] = [
        (one(picture.hovered), skin.WHITE.faded(0.4), "frame"),
        (one(picture.selected), skin.WHITE, "frame"),
        (picture.formed, skin.GREEN, "frame"),
        (picture.aimed, skin.GREEN if set(picture.aimed) <= set(picture.formed) else skin.SOFT, "corners"),
        (picture.hinted, skin.YELLOW, "dashes"),
        (one(picture.cursor), skin.WHITE, "corners"),
    ]
    props: Props = {
        ("mark", number, cell): furniture.mark(cell, colour, style, _MARK_HEIGHT)
        for number, (cells, colour, style) in enumerate(groups)
        for cell in cells
    }
    flash = (("tint", tuple(SPARK)), ("progress", (picture.blow,)))
    props |= {
        ("flash", cell): Prop(Flash, _FLASH, cell, _MARK_HEIGHT, flash, live=True) for cell in picture.struck
    }
    if picture.ghost is not None:
        cell, metal = picture.ghost
        ghost = furniture.decal(icons.tick, cell, _TOP, 0.8, skin.WHITE.faded(0.85), live=True)
        props["ghost"] = ghost._replace(art=IngotArt(metal, _ART_PIXELS))
    return props
