"""Solids as packed triangles: for each corner, its position and its normal."""

import math
from array import array
from functools import cache
from itertools import pairwise

from panda3d.core import Triangulator

from content.scenery.kit.outlines import Spot, polar

_SMOOTH = math.cos(math.radians(24))  # faces that meet at less than this are shaded as one curve
_QUAD = (0, 1, 2, 0, 2, 3)


@cache
def extruded(outline: tuple[Spot, ...], height: float) -> bytes:
    floats = array("f")
    for (a, a_normal), (b, b_normal) in _edges((outline[-1], *outline, *outline[:2]))[1:-1]:
        corners = (a, 0, a_normal), (b, 0, b_normal), (b, height, b_normal), (a, height, a_normal)
        for spot, z, normal in (corners[corner] for corner in _QUAD):
            floats.extend((*spot, z, *normal, 0))
    cap = _triangulated(outline)
    for z in (0, height):
        for spot in cap:
            floats.extend((*spot, z, 0, 0, 1))
    return floats.tobytes()


@cache
def revolved(profile: tuple[Spot, ...], sides: int) -> bytes:
    """`profile` is radii and heights. With few sides, the solid is faceted."""
    floats = array("f")
    for low, high in _edges(profile):
        for side in range(sides):
            corners = (low, side), (low, side + 1), (high, side + 1), (high, side)
            for ((radius, z), (out, up)), step in (corners[corner] for corner in _QUAD):
                facing = step if sides > 9 else side + 0.5
                floats.extend((*polar(radius, 360 * step / sides), z, *polar(out, 360 * facing / sides), up))
    return floats.tobytes()


def _edges(path: tuple[Spot, ...]) -> list[tuple[tuple[Spot, Spot], tuple[Spot, Spot]]]:
    """The two ends of each edge, with their normals."""
    normals = []
    for a, b in pairwise(path):
        length = math.dist(a, b) or 1
        normals.append(((b[1] - a[1]) / length, (a[0] - b[0]) / length))
    padded = [normals[0], *normals, normals[-1]]
    return [
        ((a, _blended(own, before)), (b, _blended(own, after)))
        for (a, b), before, own, after in zip(pairwise(path), padded, normals, padded[2:], strict=False)
    ]


def _blended(own: Spot, other: Spot) -> Spot:
    if own[0] * other[0] + own[1] * other[1] < _SMOOTH:
        return own
    return (own[0] + other[0]) / 2, (own[1] + other[1]) / 2


def _triangulated(outline: tuple[Spot, ...]) -> list[Spot]:
    cutter = Triangulator()
    for spot in outline:
        cutter.add_polygon_vertex(cutter.add_vertex(*spot))
    cutter.triangulate()
    corners = cutter.get_triangle_v0, cutter.get_triangle_v1, cutter.get_triangle_v2
    return [outline[corner(triangle)] for triangle in range(cutter.get_num_triangles()) for corner in corners]
