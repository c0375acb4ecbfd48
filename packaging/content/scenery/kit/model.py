"""Everything that has been built, in the form that the engine draws."""

from array import array
from enum import IntEnum
from typing import NamedTuple

from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    Mat4,
    OmniBoundingVolume,
)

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
    """White takes the mood's own colours. `glow` runs from lit by the scene, 0, to its own light, 1."""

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


class Soup:
    """Loose triangles."""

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
        node = GeomNode("soup")
        node.set_bounds(OmniBoundingVolume())
        node.set_final(True)
        if self._forms:
            data = GeomVertexData("soup", _COATED, Geom.UH_static)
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
        self.solids = Soup()
        self.halos = Soup()  # a corner's normal is where it lies in its halo, whose radius is 1
        self.lamps: list[PointLamp] = []
