"""Flat quads, which a shader places in the window's pixels."""

from functools import cache
from pathlib import Path

from panda3d.core import NodePath, OmniBoundingVolume
from ursina import Entity, Mesh

from mazeblocks.engine import startup
from mazeblocks.engine.drawing.shading import shader_of
from mazeblocks.engine.meshes import MeshBuilder
from mazeblocks.ui.toolkit.rect import Rect


class FlatLayer(Entity):
    """A parent of flat quads, which a shader places in the window's pixels."""

    def __init__(self, parent: NodePath, *, in_scene_entities: bool = False) -> None:
        super().__init__(add_to_scene_entities=in_scene_entities, parent=parent, eternal=True)
        self.node().set_bounds(OmniBoundingVolume())
        self.node().set_final(True)
        self.set_depth_test(False)
        self.set_depth_write(False)
        self.set_two_sided(True)
        self.set_attrib(startup.PREMULTIPLIED)

    def resize(self, pixels: tuple[int, int]) -> None:
        self.set_shader_input("window", pixels)


class FlatQuad(Entity):
    def __init__(self, layer: Entity, order: int, *, behind: bool = False) -> None:
        """A higher `order` is drawn later. What is `behind` comes before the board."""
        super().__init__(add_to_scene_entities=False, parent=layer)
        _square().instance_to(self)
        self.set_bin("background" if behind else "fixed", order)

    def place(
        self, fragment: Path, rect: Rect, clip: Rect | None = None, vertex: str = "flat", **inputs: object
    ) -> None:
        startup.apply_shader(self, shader_of(vertex, fragment))
        self.set_shader_inputs(rect=tuple(rect), shown=tuple(rect.cut_to(clip or rect)), **inputs)


def strips_round(hole: Rect, whole: Rect) -> tuple[Rect, ...]:
    """The four that cover all but the hole."""
    return (
        Rect.between(whole.x, whole.y, whole.right, hole.y),
        Rect.between(whole.x, hole.y, hole.x, hole.bottom),
        Rect.between(hole.right, hole.y, whole.right, hole.bottom),
        Rect.between(whole.x, hole.bottom, whole.right, whole.bottom),
    )


@cache
def _square() -> Mesh:
    builder = MeshBuilder()
    builder.fan([(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)])
    return builder.mesh()
