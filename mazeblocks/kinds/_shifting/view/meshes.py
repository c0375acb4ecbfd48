"""The meshes of a link, which lies across the seam of a pair, and of the solids that it is made from."""

import math
from collections.abc import Sequence
from itertools import pairwise

from mazeblocks.engine.drawing.meshes import MeshBuilder, Vector
from mazeblocks.engine.props import Model, Part
from mazeblocks.kinds._shifting.view import SHADERS
from mazeblocks.ui.toolkit.pen import spikes
from mazeblocks.ui.toolkit.rect import Point
from mazeblocks.ui.toolkit.viewpoint import WALL_TOP

METAL_SHADER = SHADERS / "ingot.frag"

Tier = tuple[float, float]  # its size beside the outline's, and its height


def faceted(
    builder: MeshBuilder, outline: Sequence[Point], tiers: Sequence[Tier], centre: Point = (0, 0)
) -> None:
    """Stacks copies of an outline, which runs clockwise on the table, and closes the last."""
    rings = [
        [(centre[0] + x * share, height, -centre[1] - y * share) for x, y in (*outline, outline[0])]
        for share, height in tiers
    ]
    for lower, upper in pairwise(rings):
        for (first, first_top), (second, second_top) in pairwise(zip(lower, upper, strict=True)):
            builder.fan([first, second, second_top, first_top], _normal(first, second, first_top))
    builder.fan([(centre[0], tiers[-1][1], -centre[1]), *rings[-1]], mark=1)


def _normal(origin: Vector, along: Vector, up: Vector) -> Vector:
    (ax, ay, az), (bx, by, bz) = ([end[axis] - origin[axis] for axis in range(3)] for end in (along, up))
    x, y, z = ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx
    length = math.hypot(x, y, z)
    return x / length, y / length, z / length


def _bar(half_length: float, half_width: float) -> list[Point]:
    end = [(half_length - 0.035, -half_width), (half_length, -half_width + 0.035)]
    end += [(x, -y) for x, y in reversed(end)]
    return [*end, *((-x, -y) for x, y in end)]


def _build_straps(builder: MeshBuilder) -> None:
    top = WALL_TOP + 0.045
    for aside in (-0.3, 0.3):
        faceted(builder, _bar(0.23, 0.075), [(1, 0.1), (1, top - 0.02), (0.85, top)], (0, aside))
        for along in (-0.13, 0.13):
            faceted(builder, spikes((0, 0), [0.04], 8), [(1, top), (0.6, top + 0.02)], (along, aside))


def _build_band(builder: MeshBuilder, height: float) -> None:
    builder.fan([(-1, height, 0.52), (1, height, 0.52), (1, height, -0.52), (-1, height, -0.52)])


# Straps leave the door between two rooms in view.
STRAPS: Model = (
    Part(METAL_SHADER, _build_straps),
    Part(SHADERS / "band.frag", _build_band, (WALL_TOP + 0.004,), veil=6),
)
