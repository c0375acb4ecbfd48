"""The things on the table. A view lists them afresh as props, and only those that differ are touched."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from panda3d.core import NodePath
from ursina import Entity

from mazeblocks.core.kind import kind_named
from mazeblocks.engine import startup
from mazeblocks.engine.drawing.meshes import MeshBuilder
from mazeblocks.engine.drawing.shading import shader_of
from mazeblocks.engine.drawing.textures import texture_of
from mazeblocks.ui.board.picture import Picture
from mazeblocks.ui.toolkit.canvas import Art
from mazeblocks.ui.toolkit.viewpoint import Spot

Inputs = tuple[tuple[str, tuple[float, ...]], ...]


@dataclass(frozen=True)
class Part:
    """One mesh with one shader. `build(builder, *arguments)` makes the mesh."""

    shader: Path
    build: Callable[..., None]
    arguments: tuple[Hashable, ...] = ()
    veil: int | None = None  # for a translucent part, its place in the drawing order
    beneath: bool = False  # most of it is hidden, so it is drawn after what hides it, which spares shading it


Model = tuple[Part, ...]


class Prop(NamedTuple):
    """How a thing stands. A `live` one is drawn every frame, over the board; the rest when they change."""

    thing: type[Thing]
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


class Thing(Entity):
    """An entity on the table. Each sort is a subclass, whose class methods make its props."""

    def __init__(self) -> None:
        super().__init__(add_to_scene_entities=False)  # Ursina's loop has nothing to do for it
        self.prop: Prop | None = None

    def take_on(self, prop: Prop) -> None:
        old, self.prop = self.prop, prop
        if old is None or prop.model != old.model:
            self.node().remove_all_children()
            _node_of(prop.model).instance_to(self)
        self.set_pos_hpr_scale(
            (prop.spot[0], prop.height, -prop.spot[1]), (-prop.turn, prop.tilt, 0), (prop.scale,) * 3
        )
        if old is None or prop.inputs != old.inputs:
            self.set_shader_inputs(**dict(prop.inputs))
        if old is None or prop.fenced != old.fenced:
            self.set_shader_input("fenced", (float(prop.fenced),))
        if prop.art is not None:
            self.set_shader_input("art", texture_of(prop.art, shrinks=True))


def props_for(picture: Picture, *, fine: bool) -> Props:
    """`fine` is False where cells are too small, or the graphics set too low, for bevels and glass."""
    kind = kind_named(picture.kind)
    props: Props = kind.load(kind.view)(picture, fine)
    return props


@lru_cache(maxsize=256)
def _node_of(model: Model) -> NodePath:
    node = NodePath("model")
    for part in model:
        _mesh_of(part).instance_to(node)
    return node


@lru_cache(maxsize=256)
def _mesh_of(part: Part) -> NodePath:
    builder = MeshBuilder()
    part.build(builder, *part.arguments)
    mesh = builder.mesh()
    startup.apply_shader(mesh, shader_of("table", part.shader))
    if part.beneath:
        mesh.set_bin("transparent", 0)
    if part.veil is not None:
        mesh.set_bin("fixed", part.veil)
        mesh.set_depth_write(False)
        mesh.set_attrib(startup.PREMULTIPLIED)
    return mesh
