"""Layers of flat quads, which a shader places in the window's pixels."""

from typing import Any

from panda3d.core import Camera, NodePath, OmniBoundingVolume

from mazeblocks.scene import engine
from mazeblocks.scene.meshes import MeshBuilder
from mazeblocks.ui.rect import Rect


class FlatLayer:
    def __init__(self, window: Any, sort: int) -> None:
        self.root = NodePath("flat")
        self.root.node().set_bounds(OmniBoundingVolume())
        self.root.node().set_final(True)
        self.root.set_depth_test(False)
        self.root.set_depth_write(False)
        self.root.set_two_sided(True)
        self.root.set_attrib(engine.PREMULTIPLIED)
        self.region = window.make_display_region()
        self.region.set_sort(sort)
        self.region.set_camera(self.root.attach_new_node(Camera("flat")))
        builder = MeshBuilder()
        builder.fan([(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)])
        self._square = builder.mesh()
        self._count = 0

    def resize(self, pixels: tuple[int, int]) -> None:
        self.root.set_shader_input("window", pixels)

    def add_quad(self) -> Any:
        """A new quad, drawn over those made before it."""
        quad = engine.entity(self.root)
        self._square.instance_to(quad)
        quad.set_bin("fixed", self._count)
        self._count += 1
        return quad


def place(quad: NodePath, fragment: str, rect: Rect, clip: Rect | None = None, **inputs: object) -> None:
    quad.set_shader(engine.shader("flat", fragment))
    quad.set_shader_inputs(rect=tuple(rect), shown=tuple(rect.cut_to(clip or rect)), **inputs)
