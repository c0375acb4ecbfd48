"""`SolidPen` builds solids where it stands, and a `Diorama` collects them for the engine to draw.

z is up. As the camera sees them, x runs down to the right and y up to the right. A pen faces -y, which is the
lit side; turned by 45 degrees it faces the camera, and by 90 the shade.
"""

import math
from array import array
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from panda3d.core import (
    CS_zup_right,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    Mat4,
    OmniBoundingVolume,
    Point3,
    Vec3,
)

from content.scenery.shapes import Outline, arc, extruded, polygon, revolved
from mazeblocks.themes.colour import rgb

Position = tuple[float, float, float]


class Finish(IntEnum):
    """The shaders know these by number."""

    PLAIN = 0
    MASONRY = 1
    COURSES = 2  # level lines, for tiles, planks and strata
    METAL = 3
    WATER = 4
    TURF = 5
    CRYSTAL = 6


class Coat(NamedTuple):
    """White takes the lighting's own colours. `glow` runs from lit by the scene, 0, to its own light, 1."""

    colour: int
    finish: Finish = Finish.PLAIN
    glow: float = 0.0


class PointLamp(NamedTuple):
    position: Position
    reach: float
    colour: int


def _format(*arrays: dict[str, tuple[int, int]]) -> GeomVertexFormat:
    whole = GeomVertexFormat()
    for columns in arrays:
        part = GeomVertexArrayFormat()
        for name, (count, contents) in columns.items():
            part.add_column(name, count, Geom.NT_float32, contents)
        whole.add_array(part)
    return GeomVertexFormat.register_format(whole)


_FORM = {"vertex": (3, Geom.C_point), "normal": (3, Geom.C_normal)}
_BARE = _format(_FORM)
_COATED = _format(_FORM, {"coat": (4, Geom.C_other), "finish": (1, Geom.C_other)})
_CORNER_BYTES = 24


class Triangles:
    """A growing list of triangles that share no corners."""

    def __init__(self) -> None:
        self._forms, self._coats = bytearray(), bytearray()

    def add(self, triangles: bytes, coat: Coat, transform: Mat4 | None = None) -> None:
        if transform is not None:
            data = GeomVertexData("solid", _BARE, Geom.UH_static)
            data.modify_array_handle(0).copy_data_from(triangles)
            data.transform_vertices(transform)
            triangles = data.get_array_handle(0).get_data()
        self._forms += triangles
        corner = array("f", (*rgb(coat.colour)[:3], coat.glow, coat.finish)).tobytes()
        self._coats += corner * (len(triangles) // _CORNER_BYTES)

    def node(self) -> GeomNode:
        node = GeomNode("triangles")
        node.set_bounds(OmniBoundingVolume())
        node.set_final(True)
        if self._forms:
            data = GeomVertexData("triangles", _COATED, Geom.UH_static)
            data.modify_array_handle(0).copy_data_from(self._forms)
            data.modify_array_handle(1).copy_data_from(self._coats)
            triangles = GeomTriangles(Geom.UH_static)
            triangles.add_next_vertices(data.get_num_rows())
            geom = Geom(data)
            geom.add_primitive(triangles)
            node.add_geom(geom)
        return node


class Diorama:
    def __init__(self) -> None:
        self.solids = Triangles()
        self.halos = Triangles()  # a corner's normal is where it lies in its halo, whose radius is 1
        self.lamps: list[PointLamp] = []


_CUBE = extruded(((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)), 1)
_CARD = ((-1, -1), (1, -1), (1, 1), (-1, -1), (1, 1), (-1, 1))


@dataclass(frozen=True)
class SolidPen:
    diorama: Diorama
    transform: Mat4
    coat: Coat
    towards_eye: Position

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> "SolidPen":
        return self._after(Mat4.translate_mat(x, y, z))

    def up(self, z: float) -> "SolidPen":
        return self.at(0, 0, z)

    def turned(self, degrees: float) -> "SolidPen":
        return self._after(Mat4.rotate_mat(degrees, Vec3(0, 0, 1), CS_zup_right))

    def tipped(self, degrees: float) -> "SolidPen":
        """About x. At 90, what was drawn flat stands up, and its height comes out of the pen's face."""
        return self._after(Mat4.rotate_mat(degrees, Vec3(1, 0, 0), CS_zup_right))

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> "SolidPen":
        return self._after(Mat4.scale_mat(x, y or x, z or x))

    def coated(self, coat: Coat) -> "SolidPen":
        return replace(self, coat=coat)

    def aimed(self, start: Position, end: Position) -> "SolidPen":
        """At `start`, with `end` overhead."""
        x, y, z = (to - since for since, to in zip(start, end, strict=True))
        lean = math.degrees(math.atan2(math.hypot(x, y), z))
        return self.at(*start).turned(math.degrees(math.atan2(y, x)) + 90).tipped(lean)

    def faces(self, half_width: float) -> tuple["SolidPen", "SolidPen"]:
        """On the two walls of a square tower that the camera sees."""
        return self.at(0, -half_width), self.turned(90).at(0, -half_width)

    def around(self, count: int, radius: float = 0) -> list["SolidPen"]:
        """In a circle, facing outwards."""
        return [self.turned(360 * place / count).at(0, -radius) for place in range(count)]

    def along(self, count: int, gap: float) -> list["SolidPen"]:
        """In a row that is centred on the pen."""
        return [self.at((place - (count - 1) / 2) * gap) for place in range(count)]

    @property
    def position(self) -> Position:
        x, y, z = self.transform.xform_point(Point3())
        return x, y, z

    def box(self, width: float, depth: float, height: float) -> None:
        """A negative height, here and below, builds downwards."""
        self.scaled(width, depth, height)._add(_CUBE)

    def prism(self, outline: Outline, height: float) -> None:
        self.scaled(1, 1, height)._add(extruded(tuple(outline), 1))

    def slab(self, outline: Outline, thickness: float) -> None:
        """The outline stands upright."""
        self.tipped(90).up(-thickness / 2).prism(outline, thickness)

    def facet(self, a: Position, b: Position, c: Position) -> None:
        normal = (Vec3(*b) - Vec3(*a)).cross(Vec3(*c) - Vec3(*a)).normalized()
        self._add(array("f", [part for corner in (a, b, c) for part in (*corner, *normal)]).tobytes())

    def lathe(self, profile: Outline, sides: int = 32) -> None:
        self._add(revolved(tuple(profile), sides))

    def drum(self, radius: float, height: float, sides: int = 32) -> None:
        self.scaled(radius, radius, height).prism(polygon(1, sides), 1)

    def cone(self, radius: float, height: float, sides: int = 32) -> None:
        self.scaled(radius, radius, height).lathe([(0, 0), (1, 0), (0, 1)], sides)

    def ball(self, radius: float, sides: int = 20) -> None:
        self.scaled(radius).lathe(arc(1, -90, 90, sides // 2), sides)

    def ring(self, inner: float, outer: float, height: float) -> None:
        self.lathe([(inner, 0), (outer, 0), (outer, height), (inner, height), (inner, 0)], 72)

    def rod(self, start: Position, end: Position, radius: float, sides: int = 6) -> None:
        self.aimed(start, end).drum(radius, math.dist(start, end), sides)

    def halo(self, radius: float, colour: int, strength: float = 1.0) -> None:
        """Light in the air, which lights nothing."""
        eye = Vec3(*self.towards_eye)
        right = Vec3(0, 0, 1).cross(eye).normalized()
        up, radius = eye.cross(right), radius * self._size
        centre = Vec3(*self.position) + eye * radius
        floats = [part for x, y in _CARD for part in (*centre + (right * x + up * y) * radius, x, y, 0)]
        self.diorama.halos.add(array("f", floats).tobytes(), Coat(colour, glow=strength))

    def beam(self, length: float, spread: float, colour: int, strength: float) -> None:
        """A fan of light in the air, out of the pen's face."""
        corners = (0, 0, 0, 0, 0, 1), (-spread, -length, 0, 1, -1, 1), (spread, -length, 0, 1, 1, 1)
        floats = [
            part
            for corner in corners
            for part in (*self.transform.xform_point(Point3(*corner[:3])), *corner[3:])
        ]
        self.diorama.halos.add(array("f", floats).tobytes(), Coat(colour, glow=strength))

    def streak(self, width: float, height: float, colour: int, strength: float) -> None:
        """An upright strip of light in the air, which fades from the pen to its far end."""
        right = Vec3(0, 0, 1).cross(Vec3(*self.towards_eye)).normalized() * width / 2
        foot, rise = Vec3(*self.position), Vec3(0, 0, height)
        floats = [part for x, y in _CARD for part in (*foot + right * x + rise * (y > 0), 0, y > 0, 0)]
        self.diorama.halos.add(array("f", floats).tobytes(), Coat(colour, glow=strength))

    def shine(self, reach: float, colour: int) -> None:
        """Lights the solids round about."""
        self.diorama.lamps.append(PointLamp(self.position, reach * self._size, colour))

    @property
    def _size(self) -> float:
        return float(self.transform.xform_vec(Vec3(1, 0, 0)).length())

    def _after(self, step: Mat4) -> "SolidPen":
        return SolidPen(self.diorama, step * self.transform, self.coat, self.towards_eye)

    def _add(self, solid: bytes) -> None:
        self.diorama.solids.add(solid, self.coat, self.transform)
