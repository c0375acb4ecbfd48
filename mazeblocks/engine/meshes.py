"""Builds meshes from outlines and profiles. x runs right, y up, and z away from the player."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import Triangulator
from ursina import Mesh

Vector = tuple[float, float, float]
UP = (0.0, 1.0, 0.0)


class OutlinePoint(NamedTuple):
    """A point of an outline on the board, with the direction that points outwards there."""

    x: float
    z: float
    out_x: float
    out_z: float


class ProfilePoint(NamedTuple):
    """A point of a profile: how far out from the outline, how high, and how its surface leans."""

    out: float
    height: float
    lean: float  # degrees from straight up: 90 faces outwards, -90 inwards

    def on(self, point: OutlinePoint) -> Vector:
        return point.x + point.out_x * self.out, self.height, point.z + point.out_z * self.out


class Corner(NamedTuple):
    x: float
    z: float
    radius: float = 0.0


def filleted(corners: Sequence[Corner]) -> list[OutlinePoint]:
    """A clockwise polygon with its corners rounded, inner ones too. Closed: its last point is its first."""
    points = []
    for place, (x, z, radius) in enumerate(corners):
        before, after = corners[place - 1], corners[(place + 1) % len(corners)]
        # Each edge's outward direction, as a bearing
        first = math.atan2(x - before.x, z - before.z) - math.pi / 2
        turn = (math.atan2(after.x - x, after.z - z) - math.pi / 2 - first + math.pi) % math.tau - math.pi
        middle, radius = first + turn / 2, math.copysign(radius, turn)
        inwards = radius / math.cos(turn / 2)
        centre_x, centre_z = x - inwards * math.sin(middle), z - inwards * math.cos(middle)
        steps = math.ceil(abs(turn) * (1.5 + 9 * math.sqrt(abs(radius))))
        for bearing in [first + turn * step / steps for step in range(steps + 1)] if radius else [middle]:
            out_x, out_z = math.sin(bearing), math.cos(bearing)
            points.append(OutlinePoint(centre_x + radius * out_x, centre_z + radius * out_z, out_x, out_z))
    return [*points, points[0]]


def corner(quarter: int, half: float, radius: float, steps: int) -> list[OutlinePoint]:
    """A corner of a rounded square, clockwise from above. Corner 0 is the far right one."""
    middle = math.radians(45 + 90 * quarter)
    x, z = (math.copysign(half - radius, part) for part in (math.sin(middle), math.cos(middle)))
    angles = (math.radians(90 * (quarter + step / steps)) for step in range(steps + 1))
    return [
        OutlinePoint(x + radius * math.sin(a), z + radius * math.cos(a), math.sin(a), math.cos(a))
        for a in angles
    ]


def rounded_square(half: float, radius: float, steps: int) -> list[OutlinePoint]:
    """Closed: its last point is its first."""
    points = [point for quarter in range(4) for point in corner(quarter, half, radius, steps)]
    return [*points, points[0]]


class MeshBuilder:
    """A vertex has a position, a normal, and a `mark` that its shader may read."""

    def __init__(self) -> None:
        self._vertices: list[Vector] = []
        self._normals: list[Vector] = []
        self._marks: list[tuple[float, float]] = []
        self._triangles: list[int] = []

    def fan(self, points: Sequence[Vector], normal: Vector = UP, mark: float = 0) -> None:
        """A flat convex face. Its points run clockwise, seen from the side that shows."""
        first = len(self._vertices)
        for point in points:
            self._add(point, normal, mark)
        for second in range(first + 1, first + len(points) - 1):
            self._triangles += [first, second + 1, second]

    def polygon(self, points: Sequence[Vector]) -> None:
        """A level face that need not be convex."""
        first, cutter = len(self._vertices), Triangulator()
        for point in points:
            self._add(point, UP, 0)
            cutter.add_polygon_vertex(cutter.add_vertex(point[0], point[2]))
        cutter.triangulate()
        for number in range(cutter.get_num_triangles()):
            corners = (
                cutter.get_triangle_v0(number),
                cutter.get_triangle_v1(number),
                cutter.get_triangle_v2(number),
            )
            self._triangles += [first + corner for corner in corners]

    def sweep(
        self, outline: Sequence[OutlinePoint], profile: Sequence[ProfilePoint], mark: float = 0
    ) -> None:
        """Draws the profile, from outside to inside, along a clockwise outline."""
        first, per_point = len(self._vertices), len(profile)
        for point in outline:
            for level in profile:
                outwards, upwards = math.sin(math.radians(level.lean)), math.cos(math.radians(level.lean))
                self._add(level.on(point), (point.out_x * outwards, upwards, point.out_z * outwards), mark)
        for step in range(len(outline) - 1):
            for here in range(first + step * per_point, first + (step + 1) * per_point - 1):
                ahead = here + per_point
                self._triangles += [here, here + 1, ahead, ahead, here + 1, ahead + 1]

    def cap(
        self, point: OutlinePoint, profile: Sequence[ProfilePoint], *, at_start: bool, mark: float = 0
    ) -> None:
        """Closes one end of a sweep."""
        onward = -1 if at_start else 1
        points = [level.on(point) for level in profile][::-onward]
        self.fan(points, (onward * point.out_z, 0, -onward * point.out_x), mark)

    def ribbon(self, line: Sequence[tuple[float, float]], half: float) -> None:
        """A level strip along a line of (x, z). A vertex's mark is its distance to the line's left."""
        first = len(self._vertices)
        for place, (x, z) in enumerate(line):
            before, after = line[max(0, place - 1)], line[min(len(line) - 1, place + 1)]
            along_x, along_z = ((after[axis] - before[axis]) / math.dist(before, after) for axis in (0, 1))
            for left in half, -half:
                self._add((x - along_z * left, 0, z + along_x * left), UP, left)
        for here in range(first, len(self._vertices) - 2, 2):
            self._triangles += [here, here + 1, here + 2, here + 2, here + 1, here + 3]

    def square(self, half: float, height: float = 0) -> None:
        self.fan([(-half, height, half), (half, height, half), (half, height, -half), (-half, height, -half)])

    def mesh(self) -> Mesh:
        return Mesh(
            vertices=self._vertices, triangles=self._triangles, normals=self._normals, uvs=self._marks
        )

    def _add(self, point: Vector, normal: Vector, mark: float) -> None:
        self._vertices.append(point)
        self._normals.append(normal)
        self._marks.append((mark, 0.0))
