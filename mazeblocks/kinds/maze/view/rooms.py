"""The rooms of a maze, and the slab that they stand on."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from mazeblocks.core.grid import Side
from mazeblocks.engine.entities import BoardEntity, EntitySpec, Part, ShaderInputs, flat_model
from mazeblocks.engine.meshes import Corner, MeshBuilder, OutlinePoint, ProfilePoint, filleted, rounded_square
from mazeblocks.kinds.maze.rules.rooms import Openings
from mazeblocks.kinds.maze.view import SHADERS
from mazeblocks.kinds.maze.view.carved_meshes import TRENCH_FLOOR, carved_model
from mazeblocks.kinds.maze.view.walled_meshes import walled_model
from mazeblocks.themes import classic
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.themes.materials import Material
from mazeblocks.themes.theme import (
    EMBER,
    FLOOD,
    GLAZE,
    GRAPHITE,
    LOCKED_FLOOR,
    LOCKED_METAL,
    RIME,
    Palette,
    Theme,
)
from mazeblocks.ui.board.motion import LIFT
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.viewpoint import BASE_DEPTH, BASE_RIM, WALL_TOP, Spot

FULLY_LIT = 2.0  # a front that has passed every corner of a room

_GHOST = flat_model(SHADERS / "carved/ghost.frag", 0.5, order=15)
# Both lie under the markers.
_PLAN_GHOST, _LIFTED_GHOST = (flat_model(SHADERS / "carved/plan_ghost.frag", 0.5, order) for order in (9, 11))
_SHADOW = flat_model(SHADERS / "shadow.frag", 0.75, order=1)
_DUSK = rgb(0xD0D0D8)  # evens out the floors that are out of reach, from theme to theme
_SUNK = 0.62  # how much of their height the walls of a room that is out of reach lose
_SLAB_DEPTH, _TOWER_DEPTH = 0.22, 1.2


class LightFront(NamedTuple):
    """How far a light has run into a room, in cells from the door that it comes in by."""

    entry: Side | None = None
    distance: float = 0.0

    @property
    def uniform(self) -> tuple[float, float, float]:
        dx, dy = self.entry.offset if self.entry else (0, 0)
        return dx, -dy, self.distance


class RoomLook(NamedTuple):
    openings: Openings
    joined: Openings = 0
    flood: LightFront = LightFront()  # the blue light, which floods the corridors from the orb
    route: Openings = 0  # the doors that the winning route uses
    win_glow: LightFront = LightFront()
    selected: bool = False
    locked: bool = False
    unpowered: float = 0.0  # it sinks and fades as this runs to 1
    lit_neighbours: Openings = 0  # the sides on which a lit neighbour shines on it
    lamp: LightFront = LightFront()
    frost: LightFront = LightFront()


@dataclass(frozen=True, eq=False)
class BoardLook:
    """What all the rooms of a board share. Every room looks it up in every frame, so it goes by identity."""

    palette: Palette
    material: Material
    trimmed: bool
    has_lamp: bool
    detailed: bool


@lru_cache(maxsize=4)
def board_look(theme: Theme, *, has_lamp: bool, has_frost: bool, detailed: bool) -> BoardLook:
    return BoardLook(
        theme.palette, Material(theme.material, icy=has_frost), theme.trimmed, has_lamp, detailed
    )


class Room(BoardEntity):
    """Classic's rooms have walls; all others are corridors carved into a block."""

    @classmethod
    def carved(cls, board: BoardLook, look: RoomLook, spot: Spot, height: float) -> EntitySpec:
        full = board.has_lamp or board.material.icy
        model = carved_model(
            look.openings, look.joined, locked=look.locked, detailed=board.detailed, full=full
        )
        art = board.material if board.detailed else None
        return EntitySpec(cls, model, spot, height, _carved_inputs(board, look), art=art)

    @classmethod
    def walled(cls, board: BoardLook, look: RoomLook, spot: Spot, height: float) -> EntitySpec:
        return EntitySpec(
            cls, walled_model(look.openings, board.detailed), spot, height, _walled_inputs(look)
        )


class GhostRoom(BoardEntity):
    """One that is about to be painted, or that a nudge moves."""

    @classmethod
    def at(cls, spot: Spot, openings: Openings) -> EntitySpec:
        return EntitySpec(cls, _GHOST, spot, WALL_TOP, shape_inputs(openings), live=True)

    @classmethod
    def of_plan(cls, spot: Spot, openings: Openings, tint: Colour, *, lifted: bool = False) -> EntitySpec:
        ghost = cls.at(spot, openings)
        return ghost._replace(
            model=_LIFTED_GHOST if lifted else _PLAN_GHOST, inputs=(*ghost.inputs, ("tint", tuple(tint)))
        )


class Plinth(BoardEntity):
    @classmethod
    def under(cls, board: BoardLook, width: int, height: int) -> EntitySpec:
        model = (
            Part(SHADERS / "plinth.frag", _build_slab, (width, height), beneath=True),
            Part(SHADERS / "arcade.frag", _build_tower, (width, height), order=0),
        )
        middle, inputs = ((width - 1) / 2, (height - 1) / 2), (("trim", (float(board.trimmed),)),)
        return EntitySpec(cls, model, middle, inputs=inputs, art=board.material)


class ClassicPlinth(BoardEntity):
    """The plate under Classic's rooms."""

    @classmethod
    def under(cls, width: int, height: int) -> EntitySpec:
        model = (
            Part(SHADERS / "base.frag", _build_base, (width, height), beneath=True),
            Part(SHADERS / "base_shadow.frag", _build_base_shadow, (width, height), order=0),
        )
        return EntitySpec(cls, model, ((width - 1) / 2, (height - 1) / 2))


class Shadow(BoardEntity):
    """What a carried room casts on those under it."""

    @classmethod
    def under(cls, spot: Spot, lift: float) -> EntitySpec:
        inputs = (("strength", (0.55 * min(1.0, lift / LIFT),)),)
        return EntitySpec(cls, _SHADOW, spot, WALL_TOP + 0.005, inputs, cast_from=0.55 * lift)


@cache
def _sides(room: Openings) -> tuple[float, ...]:
    return tuple(float(bool(room & side)) for side in Side)


@cache
def shape_inputs(openings: Openings) -> ShaderInputs:
    north, east, south, west = sides = _sides(openings)
    shape = (east - west, north - south, float(sum(sides) == 2 and north != south), float(sum(sides) == 1))
    return ("openings", sides), ("shape", shape)


@lru_cache(maxsize=1024)
def _carved_inputs(board: BoardLook, look: RoomLook) -> ShaderInputs:
    # Its shape chooses its part of the material, so it keeps its grain wherever it goes.
    swatch = 0.25 + look.openings % 2 / 2, 0.25 + look.openings // 2 % 2 / 2
    return (
        *shape_inputs(look.openings),
        *_colours(board.palette, look.selected, look.locked, look.unpowered),
        ("shuttered", _sides(look.openings & ~look.joined)),
        ("offRoute", _sides(look.openings & ~look.route)),
        ("litNeighbours", _sides(look.lit_neighbours)),
        ("flood", look.flood.uniform),
        ("winGlow", look.win_glow.uniform),
        ("lamp", look.lamp.uniform),
        ("frost", look.frost.uniform),
        ("locked", (float(look.locked),)),
        ("inReach", (1 - look.unpowered,)),
        ("pressed", (TRENCH_FLOOR, _SUNK * look.unpowered if board.detailed else 0.0)),
        ("swatch", swatch),
        ("trim", (float(board.trimmed),)),
        ("hasLamp", (float(board.has_lamp),)),
    )


@lru_cache(maxsize=32)
def _colours(palette: Palette, selected: bool, locked: bool, unpowered: float) -> ShaderInputs:
    block, inlay = palette.block, palette.inlay
    if locked:
        block, inlay = block.mixed(GRAPHITE, 0.8), inlay.mixed(GRAPHITE, 0.8)
    if selected:
        block = block.mixed(palette.rim, 0.1)
    near_and_far = {
        "blockColour": (block, _drained(block, 0.54)),
        "inlayColour": (inlay, _drained(inlay.mixed(block, 0.5), 0.54)),
        "floorColour": (palette.floor, _drained(palette.floor.mixed(_DUSK, 0.5), 0.74)),
        "shutterColour": (palette.shutter, _drained(palette.shutter, 0.68)),
    }
    return tuple((name, near.mixed(far, unpowered)[:3]) for name, (near, far) in near_and_far.items())


def _drained(colour: Colour, light: float) -> Colour:
    """Greyer and cooler, with that much of its light."""
    grey = 0.22 * colour.red + 0.58 * colour.green + 0.1 * colour.blue
    return rgb(0).mixed(colour.mixed(Colour(0.94 * grey, grey, 1.2 * grey), 0.55), light)


@lru_cache(maxsize=512)
def _walled_inputs(look: RoomLook) -> ShaderInputs:
    floor, metal = classic.FLOOR, classic.METAL
    if look.selected:
        floor, metal = classic.SELECTED_FLOOR, classic.SELECTED_METAL
    elif look.locked:
        floor, metal = LOCKED_FLOOR, LOCKED_METAL
    track = classic.TRACK.mixed(skin.WHITE, 0.7 if look.selected else 0.4)
    warm, frozen = (min(1.0, front.distance) for front in (look.lamp, look.frost))
    floor, metal = floor.mixed(EMBER, 0.3 * warm).mixed(GLAZE, frozen), metal.mixed(RIME, frozen)
    track = track.mixed(EMBER, warm)
    floor, metal, track = (
        colour.mixed(skin.SHADE, 0.55 * look.unpowered) for colour in (floor, metal, track)
    )
    green = look.win_glow.distance >= FULLY_LIT / 2
    return (
        ("openings", _sides(look.openings)),
        ("joined", _sides(look.joined)),
        ("route", _sides(look.route if green else 0)),
        ("floorColour", (*floor[:3], float(look.locked))),
        ("metalColour", metal[:3]),
        ("trackColour", track[:3]),
        ("glowColour", (*FLOOD[:3], look.flood.distance / FULLY_LIT)),
        ("routeColour", (*classic.GREEN[:3], float(green))),
    )


def _corners(width: int, height: int, rim: float, radius: float) -> list[Corner]:
    x, z = width / 2 + rim, height / 2 + rim
    return [Corner(x, z, radius), Corner(x, -z, radius), Corner(-x, -z, radius), Corner(-x, z, radius)]


def _build_slab(builder: MeshBuilder, width: int, height: int) -> None:
    outline = filleted(_corners(width, height, BASE_RIM, 0.26))
    profile = [
        ProfilePoint(0, -_SLAB_DEPTH, 90),
        ProfilePoint(0, -0.03, 86),
        ProfilePoint(-0.012, -0.008, 45),
        ProfilePoint(-0.03, 0, 4),
    ]
    builder.sweep(outline, profile)
    builder.fan([profile[-1].on(point) for point in outline[:-1]])


def _build_tower(builder: MeshBuilder, width: int, height: int) -> None:
    outline = filleted(_corners(width, height, BASE_RIM - 0.09, 0.14))
    builder.sweep(outline, [ProfilePoint(0, -_TOWER_DEPTH, 90), ProfilePoint(0, -_SLAB_DEPTH, 90)])


def _base_outline(width: int, height: int) -> list[OutlinePoint]:
    return [
        point._replace(
            x=point.x + (width - 1) / 2 * (1 if point.x > 0 else -1),
            z=point.z + (height - 1) / 2 * (1 if point.z > 0 else -1),
        )
        for point in rounded_square(0.5 + BASE_RIM, 0.24, 6)
    ]


def _build_base(builder: MeshBuilder, width: int, height: int) -> None:
    outline = _base_outline(width, height)
    profile = [ProfilePoint(0, -BASE_DEPTH, 90), ProfilePoint(0, -0.025, 80), ProfilePoint(-0.025, 0, 10)]
    builder.sweep(outline, profile)
    builder.fan([profile[-1].on(point) for point in outline[:-1]])


def _build_base_shadow(builder: MeshBuilder, width: int, height: int) -> None:
    outline = _base_outline(width, height)
    builder.sweep(outline, [ProfilePoint(0.4, -BASE_DEPTH, 0), ProfilePoint(-0.02, -BASE_DEPTH, 0)])
