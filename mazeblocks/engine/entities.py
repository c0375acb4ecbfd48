"""The entities on the board.

A kind's view describes them all afresh for each picture, as `EntitySpec`s, and a pool changes only the
entities whose spec differs.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from panda3d.core import BoundingBox, NodePath
from ursina import Entity

from mazeblocks.core.kind import kind_named
from mazeblocks.engine import startup
from mazeblocks.engine.drawing.shading import COMMON_SHADERS, shader_of
from mazeblocks.engine.drawing.textures import texture_of
from mazeblocks.engine.meshes import MeshBuilder
from mazeblocks.themes.colour import Colour
from mazeblocks.ui.board.picture import Picture
from mazeblocks.ui.toolkit.canvas import Art
from mazeblocks.ui.toolkit.icons import Icon, IconArt
from mazeblocks.ui.toolkit.viewpoint import WALL_TOP, Spot

ShaderInputs = tuple[tuple[str, tuple[float, ...]], ...]


@dataclass(frozen=True)
class Part:
    """One mesh with one shader. `build(builder, *arguments)` makes the mesh."""

    shader: Path
    build: Callable[..., None]
    arguments: tuple[Hashable, ...] = ()
    order: int | None = None  # a part that has one is translucent, and is drawn in this order
    beneath: bool = False  # most of it is hidden, so it is drawn after what hides it, which spares shading it


Model = tuple[Part, ...]


class EntitySpec(NamedTuple):
    """What an entity should look like, and where."""

    entity: type[BoardEntity]
    model: Model
    spot: Spot
    height: float = 0.0
    inputs: ShaderInputs = ()
    scale: float = 1.0
    turn: float = 0.0  # degrees clockwise, seen from above
    tilt: float = 0.0  # degrees towards the player
    art: Art | None = None
    live: bool = False  # drawn in every frame, over the cached board
    fenced: bool = False  # cut off at the board's edge
    cast_from: float = 0.0  # for a shadow, the height of what casts it: the key light then moves it


EntitySpecs = dict[Hashable, EntitySpec]


class BoardEntity(Entity):
    """Each sort of entity is a subclass, so that it has a name in the scene graph."""

    def __init__(self) -> None:
        super().__init__(add_to_scene_entities=False)  # Ursina's loop has nothing to do for it
        self.spec: EntitySpec | None = None

    def apply(self, spec: EntitySpec) -> None:
        old, self.spec = self.spec, spec
        if old is None or spec.model != old.model:
            self.node().remove_all_children()
            _node_of(spec.model).instance_to(self)
        self.set_pos_hpr_scale(
            (spec.spot[0], spec.height, -spec.spot[1]), (-spec.turn, spec.tilt, 0), (spec.scale,) * 3
        )
        if old is None or spec.inputs != old.inputs:
            self.set_shader_inputs(**dict(spec.inputs))
        if old is None or spec.fenced != old.fenced:
            self.set_shader_input("fenced", (float(spec.fenced),))
        if spec.art is not None and (old is None or spec.art != old.art):
            self.set_shader_input("art", texture_of(spec.art, shrinks=True))


def entities_for(picture: Picture, *, detailed: bool) -> EntitySpecs:
    """`detailed` is False where cells are too small, or the graphics set too low, for bevels and glass."""
    kind = kind_named(picture.kind)
    specs: EntitySpecs = kind.load(kind.view)(picture, detailed)
    return specs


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
    startup.apply_shader(mesh, shader_of("board", part.shader))
    if part.beneath:
        mesh.set_bin("transparent", 0)
    if part.order is not None:
        mesh.set_bin("fixed", part.order)
        mesh.set_depth_write(False)
        mesh.set_attrib(startup.PREMULTIPLIED)
    return mesh


Extent = tuple[tuple[float, ...], tuple[float, ...]]  # a box's least and greatest corners


class EntityPool(Entity):
    """Entities that are taken away wait to be used again, as Ursina 8 leaks those that it destroys."""

    def __init__(self, parent: Entity, name: str) -> None:
        super().__init__(add_to_scene_entities=False, parent=parent, name=name)
        self.entities: dict[Hashable, BoardEntity] = {}
        self._spare: defaultdict[type[BoardEntity], list[BoardEntity]] = defaultdict(list)

    def present(self, specs: EntitySpecs) -> tuple[int, Extent | None]:
        """Gives how many entities were added, changed or removed, and the space that they took."""
        space = BoundingBox()
        gone = [
            key
            for key, entity in self.entities.items()
            if key not in specs or specs[key].entity is not type(entity)
        ]
        for key in gone:
            entity = self.entities.pop(key)
            space.extend_by(entity.get_bounds())
            entity.detach_node()
            self._spare[type(entity)].append(entity)
        touched = len(gone)
        for key, spec in specs.items():
            if (shown := self.entities.get(key)) is None:
                shown = self.entities[key] = self._take(spec.entity)
            elif shown.spec == spec:
                continue
            else:
                space.extend_by(shown.get_bounds())
            shown.apply(spec)
            space.extend_by(shown.get_bounds())
            touched += 1
        return touched, None if space.is_empty() else (tuple(space.get_min()), tuple(space.get_max()))

    def _take(self, sort: type[BoardEntity]) -> BoardEntity:
        entity = self._spare[sort].pop() if self._spare[sort] else sort()
        entity.reparent_to(self)
        return entity


MarkStyle = Literal["frame", "corners", "dashes"]
_DECAL_PIXELS = 96


class Marker(BoardEntity):
    """An outline round a cell: the cursor, the selection or a hint."""


class Decal(BoardEntity):
    """A sign that lies flat."""


def flat_model(shader: Path, half: float, order: int) -> Model:
    """A translucent square that its shader draws on."""
    return (Part(shader, MeshBuilder.square, (half,), order),)


_MARK = flat_model(COMMON_SHADERS / "mark.frag", 0.62, order=20)
_DECAL = flat_model(COMMON_SHADERS / "decal.frag", 0.5, order=2)
_LIVE_DECAL = flat_model(COMMON_SHADERS / "decal.frag", 0.5, order=30)


def cell_marker(spot: Spot, colour: Colour, style: MarkStyle, height: float = WALL_TOP) -> EntitySpec:
    """An outline round a cell. The styles differ in shape, so that none relies on its colour."""
    styles = tuple(float(style == other) for other in ("corners", "dashes"))
    return EntitySpec(Marker, _MARK, spot, height, (("tint", tuple(colour)), ("style", styles)), live=True)


def decal(
    icon: Icon, spot: Spot, height: float, size: float, colour: Colour, *, live: bool = False
) -> EntitySpec:
    model, art = _LIVE_DECAL if live else _DECAL, IconArt(icon, _DECAL_PIXELS)
    return EntitySpec(Decal, model, spot, height, (("tint", tuple(colour)),), size, art=art, live=live)
