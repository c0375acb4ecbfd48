"""Flat outlines, and the solids made from them. Angles are in degrees.

A solid is packed triangles: for each corner, its position and its normal.
"""

import math
from array import array
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from random import Random

from panda3d.core import Triangulator

Spot = tuple[float, float]
Outline = Sequence[Spot]


def polar(radius: float, angle: float) -> Spot:
    return radius * math.cos(math.radians(angle)), radius * math.sin(math.radians(angle))


def arc(radius: float, start: float, end: float, steps: int = 12, about: Spot = (0, 0)) -> list[Spot]:
    spots = (polar(radius, start + (end - start) * step / steps) for step in range(steps + 1))
    return [(about[0] + x, about[1] + y) for x, y in spots]


def polygon(radius: float, sides: int = 32) -> list[Spot]:
    return arc(radius, 0, 360, sides)[:-1]


def band(inner: float, outer: float, start: float, end: float) -> list[Spot]:
    steps = max(2, round(abs(end - start) / 3))
    return arc(outer, start, end, steps) + arc(inner, end, start, steps)


def doorway(width: float, height: float, x: float = 0, y: float = 0) -> list[Spot]:
    """Round-headed, from its left foot to its right."""
    half = width / 2
    return [(x - half, y), *arc(half, 180, 0, about=(x, y + height - half)), (x + half, y)]


def star(radius: float, waist: float, points: int) -> list[Spot]:
    return [polar(waist if tip % 2 else radius, 90 + 180 * tip / points) for tip in range(2 * points)]


def shoreline(radius: float, seed: float, roughness: float = 0.13, steps: int = 56) -> list[Spot]:
    """One seed gives one shape at every radius, so that shorelines nest like contours."""
    chance = Random(seed)
    waves = [(lobes, chance.uniform(0, math.tau), roughness * 2 / lobes) for lobes in (2, 3, 5, 7)]
    angles = [math.tau * step / steps for step in range(steps)]
    swells = [sum(size * math.sin(lobes * angle + phase) for lobes, phase, size in waves) for angle in angles]
    return [polar(radius * (1 + swell), math.degrees(a)) for a, swell in zip(angles, swells, strict=True)]


def sunflower(radius: float, count: int) -> list[Spot]:
    """Spots that fill a disc evenly, from the middle outwards."""
    return [polar(radius * math.sqrt((seed + 0.3) / count), 137.5 * seed) for seed in range(count)]


def swell(x: float, y: float) -> float:
    """Rolling ground, between about -1 and 1."""
    return (
        0.5 * math.sin(x + 1.3 * math.sin(0.7 * y))
        + 0.35 * math.sin(1.3 * y + 2 + math.sin(0.9 * x))
        + 0.15 * math.sin(2.9 * x - 2.3 * y)
    )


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
