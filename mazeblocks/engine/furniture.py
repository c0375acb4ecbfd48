"""Props that every kind of puzzle uses: the base, shadows, marks on cells, and pictures that lie flat."""

from pathlib import Path
from typing import Literal

from mazeblocks.engine.drawing.meshes import MeshBuilder, Rib, Station, rounded_square
from mazeblocks.engine.drawing.shading import COMMON_SHADERS
from mazeblocks.engine.props import Model, Part, Prop, Thing
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.theme import Palette
from mazeblocks.ui.board.motion import LIFT
from mazeblocks.ui.toolkit.icons import Icon, IconArt
from mazeblocks.ui.toolkit.viewpoint import BASE_DEPTH, BASE_RIM, WALL_TOP, Spot

MarkStyle = Literal["frame", "corners", "dashes"]
_DECAL_PIXELS = 96


class Base(Thing):
    """The plate under the pieces."""


class Shadow(Thing):
    """What a carried piece casts on those under it."""


class Marker(Thing):
    """An outline round a cell: the cursor, the selection or a hint."""


class Decal(Thing):
    """A sign that lies flat."""


def flat(shader: Path, half: float, veil: int) -> Model:
    """A translucent square that its shader draws on."""
    return (Part(shader, MeshBuilder.square, (half,), veil),)


_SHADOW = flat(COMMON_SHADERS / "shadow.frag", 0.75, veil=1)
_MARK = flat(COMMON_SHADERS / "mark.frag", 0.62, veil=20)
_DECAL = flat(COMMON_SHADERS / "decal.frag", 0.5, veil=2)
_LIVE_DECAL = flat(COMMON_SHADERS / "decal.frag", 0.5, veil=30)


def base(palette: Palette, width: int, height: int) -> Prop:
    model = (
        Part(COMMON_SHADERS / "base.frag", _build_base, (width, height), beneath=True),
        Part(COMMON_SHADERS / "base_shadow.frag", _build_base_shadow, (width, height), veil=0),
    )
    return Prop(Base, model, ((width - 1) / 2, (height - 1) / 2), inputs=(("colour", palette.block[:3]),))


def shadow(spot: Spot, lift: float) -> Prop:
    inputs = (("strength", (0.55 * min(1.0, lift / LIFT),)),)
    return Prop(Shadow, _SHADOW, (spot[0] + 0.3 * lift, spot[1] + 0.3 * lift), WALL_TOP + 0.005, inputs)


def mark(spot: Spot, colour: Colour, style: MarkStyle, height: float = WALL_TOP) -> Prop:
    """An outline round a cell. The styles differ in shape, so that none relies on its colour."""
    styles = tuple(float(style == other) for other in ("corners", "dashes"))
    return Prop(Marker, _MARK, spot, height, (("tint", tuple(colour)), ("style", styles)), live=True)


def decal(icon: Icon, spot: Spot, height: float, size: float, colour: Colour, *, live: bool = False) -> Prop:
    model, art = _LIVE_DECAL if live else _DECAL, IconArt(icon, _DECAL_PIXELS)
    return Prop(Decal, model, spot, height, (("tint", tuple(colour)),), size, art=art, live=live)


def _base_outline(width: int, height: int, rim: float) -> list[Station]:
    return [
        station._replace(
            x=station.x + (width - 1) / 2 * (1 if station.x > 0 else -1),
            z=station.z + (height - 1) / 2 * (1 if station.z > 0 else -1),
        )
        for station in rounded_square(0.5 + rim, 0.24, 6)
    ]


def _build_base(builder: MeshBuilder, width: int, height: int) -> None:
    outline = _base_outline(width, height, BASE_RIM)
    profile = [Rib(0, -BASE_DEPTH, 90), Rib(0, -0.025, 80), Rib(-0.025, 0, 10)]
    builder.sweep(outline, profile)
    builder.fan([profile[-1].on(station) for station in outline[:-1]])


def _build_base_shadow(builder: MeshBuilder, width: int, height: int) -> None:
    outline = _base_outline(width, height, BASE_RIM)
    builder.sweep(outline, [Rib(0.4, -BASE_DEPTH, 0), Rib(-0.02, -BASE_DEPTH, 0)])
