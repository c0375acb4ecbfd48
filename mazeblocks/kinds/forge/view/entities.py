"""A forge's entities: the iron frame, the pieces on their slabs or in their mould, and the marks."""

import math

from mazeblocks.core.grid import Cell, Side
from mazeblocks.engine.entities import (
    BoardEntity,
    EntitySpec,
    EntitySpecs,
    MarkStyle,
    Part,
    cell_marker,
    decal,
    flat_model,
)
from mazeblocks.engine.meshes import MeshBuilder
from mazeblocks.kinds._shifting.view.entities import pivot_ring, shifting_specs, wrapping
from mazeblocks.kinds.forge.play.animation import share_of
from mazeblocks.kinds.forge.play.drawing import FileArt, ingot_file
from mazeblocks.kinds.forge.play.picture import FROST, LOOSE, SANDS, SPARK, ForgePicture, Patch
from mazeblocks.kinds.forge.rules.metals import ANY, IRON, Metal
from mazeblocks.kinds.forge.view import SHADERS
from mazeblocks.themes.colour import Colour
from mazeblocks.ui.board.motion import AT_REST, Offset, eased
from mazeblocks.ui.toolkit import icons, skin

# Everything is flat and translucent, and is drawn in this order.
_FRAME, _FLOOR, _RESTING, _LIFTED, _OUTLINE, _GLORY = -3, -2, -1, 8, 12, 40
_PIECE, _LIFTED_PIECE = (flat_model(SHADERS / "metal.frag", 0.5, order) for order in (_RESTING, _LIFTED))
_HOLLOW = flat_model(SHADERS / "hollow.frag", 0.5, _FLOOR)
_PATCH = flat_model(SHADERS / "patch.frag", 0.62, _OUTLINE)
_NO_SLAB = "slab", (0.0, 0.0, 0.0, 0.0)
_HEIGHT = 0.04
_FRAME_REACH = 0.42  # cells beyond the grid, with its glow
_WHOLE, _SPARE, _ON_A_PIVOT = 0.9, 0.72, 0.62  # sizes of a piece
_SEATING = 0.35  # cells from its hollow, at which a piece begins to sink in


class IronFrame(BoardEntity):
    """The iron frame of the grid, and the coals or the runners within it."""


class Hollow(BoardEntity):
    """A cell of a mould."""


class Ingot(BoardEntity):
    """A piece of metal. In a round it rides on a slab."""


class PatchEdge(BoardEntity):
    """One cell's share of the line round a stack."""


class WinGlow(BoardEntity):
    """The light behind a finished sword."""


def forge_entities(picture: ForgePicture, detailed: bool) -> EntitySpecs:
    offsets, hot = dict(picture.offsets), {cell for patch in picture.formed for cell in patch}
    specs = _frame(picture)
    for cell in picture.metals.cells():
        offset = offsets.get(cell, AT_REST)
        if picture.mould is None:
            piece = _on_slab(picture, cell, offset, formed=cell in hot)
        else:
            specs["hollow", cell], piece = _in_mould(picture, picture.mould[cell], cell, offset)
        specs |= wrapping(cell, piece, picture.fittings.fixed_parts.size) | _signs(picture, cell)
    fittings = shifting_specs(picture.fittings, offsets, _CLASP, _HEIGHT)
    if picture.mould is None and (picture.triumph or picture.chill):  # nothing slides any more
        fittings = {key: spec for key, spec in fittings.items() if spec.model == _CLASP}
    return specs | fittings | _marks(picture)


def _build_sheet(builder: MeshBuilder, across: float, down: float) -> None:
    builder.fan([(-across, 0, down), (across, 0, down), (across, 0, -down), (-across, 0, -down)])


_CLASP = (Part(SHADERS / "clasp.frag", _build_sheet, (1, 0.5), _OUTLINE + 1),)


def _frame(picture: ForgePicture) -> EntitySpecs:
    width, height = picture.fittings.fixed_parts.size
    middle, halves = (
        ((width - 1) / 2, (height - 1) / 2),
        (width / 2 + _FRAME_REACH, height / 2 + _FRAME_REACH),
    )
    is_mould = picture.mould is not None
    state = picture.heat, picture.chill, float(is_mould), _pour_front(picture) if is_mould else 0.0
    model = (Part(SHADERS / "frame.frag", _build_sheet, halves, _FRAME),)
    specs: EntitySpecs = {"frame": EntitySpec(IronFrame, model, middle, inputs=(("state", state),))}
    if not is_mould and (glory := eased(share_of(picture.triumph, 0.2, 0.7))):
        model = (Part(SHADERS / "glory.frag", _build_sheet, halves, _GLORY),)
        specs["glory"] = EntitySpec(WinGlow, model, middle, 0.25, (("glory", (glory,)),), live=glory < 1)
    return specs


def _pour_front(picture: ForgePicture) -> float:
    """How many cells the melt has run from the middle of a filled mould."""
    return share_of(picture.triumph, 0.25, 1) * (math.hypot(*picture.fittings.fixed_parts.size) / 2 + 2.5)


def _piece(
    picture: ForgePicture, cell: Cell, offset: Offset, size: float, glow: float, light: float
) -> EntitySpec:
    fixed_parts = picture.fittings.fixed_parts
    if cell in fixed_parts.pivots:
        size = min(size, _ON_A_PIVOT)
    elif cell in fixed_parts.locked:
        size = min(size, _SPARE)
    if cell == picture.selected:
        size, light = 1.1 * size, light + 0.2
    return EntitySpec(
        Ingot,
        _LIFTED_PIECE if offset.lift > 0 else _PIECE,
        (cell.x + offset.x, cell.y + offset.y),
        _HEIGHT + offset.lift,
        (("piece", (size, glow, picture.chill, light)), _NO_SLAB),
        art=FileArt(ingot_file(picture.metals[cell])),
    )


def _on_slab(picture: ForgePicture, cell: Cell, offset: Offset, *, formed: bool) -> EntitySpec:
    """A new piece comes up out of the coals, and cools."""
    fixed_parts, risen = picture.fittings.fixed_parts, picture.refill if cell in picture.struck else 1.0
    glow, slab_glow, light = (1 - risen) ** 0.7, 2 * (1 - risen), 0.8 + 0.2 * picture.heat
    if formed:
        glow, slab_glow, light = max(glow, 0.6 * picture.flare), slab_glow + 1 + picture.flare, light + 0.15
    spec = _piece(picture, cell, offset, _WHOLE, glow, light)
    held = 2.0 if cell in fixed_parts.pivots else float(cell in fixed_parts.locked)
    slab = "slab", (1.0, picture.heat, slab_glow, held)
    return spec._replace(inputs=(spec.inputs[0], slab), scale=max(0.01, 1 - (1 - min(1.0, 2 * risen)) ** 3))


def _in_mould(
    picture: ForgePicture, wanted: Metal, cell: Cell, offset: Offset
) -> tuple[EntitySpec, EntitySpec]:
    fixed_parts = picture.fittings.fixed_parts
    seated = max(0.0, 1 - math.hypot(*offset) / _SEATING) if wanted == picture.metals[cell] else 0.0
    behind = _pour_front(picture) - math.dist(cell, [(length - 1) / 2 for length in fixed_parts.size])
    glow = math.sin(math.pi * share_of(behind, 0, 2.4)) ** 2 if picture.triumph < 1 else 0.0
    if wanted == ANY:
        piece = _piece(picture, cell, offset, LOOSE, 0.0, 0.8 - 0.3 * share_of(behind, 0, 2.4))
    else:
        piece = _piece(picture, cell, offset, LOOSE + (_WHOLE - LOOSE) * seated, glow, 0.95 + 0.1 * seated)
    locked = cell in fixed_parts.locked - fixed_parts.pivots
    hollowed = wanted != ANY and cell not in fixed_parts.pivots
    inputs = (
        ("sand", SANDS[ANY if cell in fixed_parts.pivots else wanted][:3]),
        ("hollow", (float(hollowed), seated, float(locked), glow)),
    )
    return EntitySpec(Hollow, _HOLLOW, cell, _HEIGHT, inputs, art=FileArt(ingot_file(wanted or IRON))), piece


def _signs(picture: ForgePicture, cell: Cell) -> EntitySpecs:
    fixed_parts = picture.fittings.fixed_parts
    if cell in fixed_parts.pivots:
        return {("pivot", cell): pivot_ring(cell, _HEIGHT, 0.96)}
    if cell in fixed_parts.locked:
        spot, ink = (cell.x + 0.32, cell.y + 0.31), skin.WHITE.mixed(FROST, picture.chill)
        return {("lock", cell): decal(icons.padlock, spot, _HEIGHT, 0.27, ink)}
    return {}


def _outline(
    name: object, patch: Patch, colour: Colour, weight: float, *, dashed: bool = False
) -> EntitySpecs:
    specs: EntitySpecs = {}
    for cell in patch:
        open_sides = tuple(float(cell.step(side) in patch) for side in (Side.W, Side.E, Side.S, Side.N))
        inputs = ("tint", tuple(colour)), ("joined", open_sides), ("stroke", (weight, float(dashed)))
        specs[name, cell] = EntitySpec(PatchEdge, _PATCH, cell, _HEIGHT, inputs)
    return specs


def _marks(picture: ForgePicture) -> EntitySpecs:
    specs: EntitySpecs = {}
    for patch in picture.formed:
        if patch not in (picture.aimed, picture.hinted):
            specs |= _outline(patch, patch, SPARK, 1 + picture.flare)
    if picture.aimed != picture.hinted:
        specs |= _outline("hinted", picture.hinted, skin.YELLOW, 1.8, dashed=True)
    lands = picture.aimed in picture.formed
    specs |= _outline(
        "aimed", picture.aimed, skin.WHITE if lands else skin.SOFT, 1.8 if lands else 0.8, dashed=not lands
    )
    singles: list[tuple[Cell | None, Colour, MarkStyle]] = [
        (picture.hovered, skin.WHITE.faded(0.4), "frame"),
        (picture.selected, skin.WHITE, "frame"),
        (picture.cursor, skin.WHITE, "corners"),
    ]
    for number, (cell, colour, style) in enumerate(singles):
        if cell is not None:
            specs["mark", number] = cell_marker(cell, colour, style, _HEIGHT)
    if picture.ghost is not None:
        cell, metal = picture.ghost
        ghost = decal(icons.tick, cell, _HEIGHT, _WHOLE, skin.WHITE.faded(0.85), live=True)
        specs["ghost"] = ghost._replace(art=FileArt(ingot_file(metal)))
    return specs
