"""The flat cards that a cloud is made of. Their veils are the order in which they are laid."""

from functools import lru_cache

from mazeblocks.engine.drawing.meshes import MeshBuilder
from mazeblocks.engine.props import Model, Part, Prop, Thing
from mazeblocks.kinds.cloud.view import SHADERS
from mazeblocks.themes.colour import Colour
from mazeblocks.ui.toolkit.icons import Icon, IconArt
from mazeblocks.ui.toolkit.viewpoint import TOUCH_HEIGHT, Spot

_SHADE, _FLOOR, _GLOW, _GHOST, _TRAIL, _WALL_SIDE, _WALL, _BLOCK, _SIGN = range(9)
_OVERLAP = 0.02  # cells, so that no seam shows


class HollowFloor(Thing):
    """The floor of the cloud."""


class Barrier(Thing):
    """A wall."""


class Bead(Thing):
    """A block."""


class Trail(Thing):
    """A straight part of a block's course."""


class Signal(Thing):
    """An arrow or another small sign."""


def _build_card(builder: MeshBuilder, half_width: float, top: float, bottom: float) -> None:
    builder.fan(
        [(-half_width, 0, top), (half_width, 0, top), (half_width, 0, bottom), (-half_width, 0, bottom)]
    )


def _card(shader: str, half_width: float, half_height: float, veil: int) -> Part:
    return Part(SHADERS / f"{shader}.frag", _build_card, (half_width, half_height, -half_height), veil)


PLAIN_WALL = (_card("wall", 0.5, 0.11, _WALL),)
WALL = (_card("wall_side", 0.56, 0.16, _WALL_SIDE), *PLAIN_WALL)
PLAIN_BLOCK = (_card("block", 0.5, 0.5, _BLOCK),)
BLOCK = (_card("glow", 0.62, 0.62, _GLOW), *PLAIN_BLOCK)
GHOST = (_card("block", 0.5, 0.5, _GHOST),)
_SIGNAL = (_card("sign", 0.5, 0.5, _SIGN),)


def _build_frame(builder: MeshBuilder, half_width: float, half_height: float, margin: float) -> None:
    corners = ((-1, 1), (1, 1), (1, -1), (-1, -1), (-1, 1))
    inner, outer = (
        [(x * (half_width + out), 0.0, z * (half_height + out)) for x, z in corners]
        for out in (-_OVERLAP, margin)
    )
    for side in range(4):
        builder.fan([inner[side], outer[side], outer[side + 1], inner[side + 1]])


def hollow(half_width: float, half_height: float, margin: float) -> Model:
    shade = Part(SHADERS / "hollow_shade.frag", _build_frame, (half_width, half_height, margin), _SHADE)
    return shade, _card("hollow", half_width, half_height, _FLOOR)


@lru_cache(maxsize=128)
def trail(length: float) -> Model:
    """It runs up the screen from its origin."""
    return (Part(SHADERS / "trail.frag", _build_card, (0.05, length, 0), _TRAIL),)


def sign(icon: Icon, spot: Spot, size: float, colour: Colour) -> Prop:
    return Prop(Signal, _SIGNAL, spot, TOUCH_HEIGHT, (("tint", tuple(colour)),), size, art=IconArt(icon, 96))
