"""The things on the table. A view lists them afresh, and only those that differ are touched."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from panda3d.core import BoundingBox, NodePath

from mazeblocks.scene import engine
from mazeblocks.scene.meshes import MeshBuilder
from mazeblocks.scene.textures import texture_of
from mazeblocks.ui.sheet import Art
from mazeblocks.ui.viewpoint import Spot

Extent = tuple[tuple[float, ...], tuple[float, ...]]  # a box's least and greatest corners
Inputs = tuple[tuple[str, tuple[float, ...]], ...]


@dataclass(frozen=True)
class Part:
    """One mesh with one shader. `build(builder, *arguments)` makes the mesh."""

    shader: str
    build: Callable[..., None]
    arguments: tuple[Hashable, ...] = ()
    veil: int | None = None  # for a translucent part, its place in the drawing order


Model = tuple[Part, ...]


class Prop(NamedTuple):
    """A `live` prop is drawn every frame, over the board. The rest are drawn when one of them changes."""

    model: Model
    spot: Spot
    height: float = 0.0
    inputs: Inputs = ()
    scale: float = 1.0
    turn: float = 0.0  # degrees clockwise, seen from above
    tilt: float = 0.0  # degrees towards the player
    art: Art | None = None
    live: bool = False
    fenced: bool = False  # cut off at the board's edge


Props = dict[Hashable, Prop]


@lru_cache(maxsize=128)
def _node_of(model: Model) -> NodePath:
    node = NodePath("model")
    for part in model:
        builder = MeshBuilder()
        part.build(builder, *part.arguments)
        mesh = builder.mesh()
        mesh.reparent_to(node)
        mesh.set_shader(engine.shader("table", part.shader))
        if part.veil is not None:
            mesh.set_bin("fixed", part.veil)
            mesh.set_depth_write(False)
            mesh.set_attrib(engine.PREMULTIPLIED)
    return node


class PropPool:
    def __init__(self, root: NodePath) -> None:
        self._root = root
        self._shown: dict[Hashable, tuple[Prop, Any]] = {}
        self._spare: list[Any] = []

    def show(self, props: Mapping[Hashable, Prop]) -> tuple[int, Extent | None]:
        """Gives the number of props that were added, changed or taken away, and the space that they took."""
        gone, space = self._shown.keys() - props.keys(), BoundingBox()
        for key in gone:
            entity = self._shown.pop(key)[1]
            space.extend_by(entity.get_bounds())
            entity.detach_node()
            self._spare.append(entity)
        touched = len(gone)
        for key, prop in props.items():
            old, entity = self._shown.get(key) or (None, self._take_entity())
            if prop != old:
                if old is not None:
                    space.extend_by(entity.get_bounds())
                _update(entity, prop, old)
                space.extend_by(entity.get_bounds())
                self._shown[key] = prop, entity
                touched += 1
        return touched, None if space.is_empty() else (tuple(space.get_min()), tuple(space.get_max()))

    def _take_entity(self) -> Any:
        if not self._spare:
            return engine.entity(self._root)
        entity = self._spare.pop()
        entity.reparent_to(self._root)
        entity.clear_shader()
        return entity


def _update(entity: Any, prop: Prop, old: Prop | None) -> None:
    if old is None or prop.model != old.model:
        entity.node().remove_all_children()
        _node_of(prop.model).instance_to(entity)
    entity.set_pos_hpr_scale(
        (prop.spot[0], prop.height, -prop.spot[1]), (-prop.turn, prop.tilt, 0), (prop.scale,) * 3
    )
    if old is None or prop.inputs != old.inputs:
        entity.set_shader_inputs(**dict(prop.inputs))
    if old is None or prop.fenced != old.fenced:
        entity.set_shader_input("fenced", (float(prop.fenced),))
    if prop.art is not None:
        entity.set_shader_input("art", texture_of(prop.art, shrinks=True))
