"""The props of a maze."""

from functools import lru_cache

from mazeblocks.core.grid import Cell, Side
from mazeblocks.gui import icons, skin
from mazeblocks.gui.rect import clamp
from mazeblocks.gui.viewpoint import FLOOR_HEIGHT, PITCH, WALL_TOP
from mazeblocks.kinds.maze.play.picture import MazePicture
from mazeblocks.kinds.maze.rules.paths import reached, route
from mazeblocks.kinds.maze.rules.rooms import Openings, Rooms
from mazeblocks.kinds.maze.view import SHADERS
from mazeblocks.kinds.maze.view.room_meshes import room_model
from mazeblocks.kinds.shifting.view.meshes import STRAPS
from mazeblocks.kinds.shifting.view.props import fitting_props, pivot_ring, wrapping
from mazeblocks.scene import furniture
from mazeblocks.scene.props import Inputs, Prop, Props, Thing
from mazeblocks.tabletop.motion import AT_REST
from mazeblocks.themes import classic
from mazeblocks.themes.palette import FLOOD, GOLD, LOCKED_FLOOR, LOCKED_METAL, Palette

_ORB = furniture.flat(SHADERS / "orb.frag", 0.5, veil=12)
_GOAL = furniture.flat(SHADERS / "goal.frag", 1.0, veil=11)
_GHOST = furniture.flat(SHADERS / "ghost.frag", 0.5, veil=15)
_BADGE = furniture.flat(SHADERS / "badge.frag", 0.5, veil=29)
_SELECTED_LIFT = 0.05
_MARKER_HEIGHT = FLOOR_HEIGHT + 0.05
_GREEN_ARRIVES = 0.45  # the share of a celebration in which the green runs from start to goal


class Room(Thing):
    """A block with a door at each opening."""


class Orb(Thing):
    """The start."""


class Goal(Thing):
    """A disc, and a ring that turns round it."""


def maze_props(picture: MazePicture, fine: bool) -> Props:
    rooms = picture.rooms
    lit, way = _paths(rooms, picture.start, picture.goal)
    green = dict(way[: int(len(way) * clamp(picture.celebration / _GREEN_ARRIVES, 0, 1))])
    offsets, fittings = dict(picture.offsets), picture.fittings
    pivots = fittings.chassis.pivots if fittings else frozenset()
    props: Props = {"base": furniture.base(picture.palette, rooms.width, rooms.height)}
    for cell, room in zip(rooms.cells(), rooms.items, strict=True):
        selected, locked = cell == picture.selected, cell in picture.locked or cell in pivots
        x, y, lift = offsets.get(cell, AT_REST)
        spot, height = (cell.x + x, cell.y + y), max(lift, _SELECTED_LIFT * selected)
        inputs = _room_inputs(picture.palette, room, green.get(cell, 0), cell in lit, selected, locked)
        props[cell] = Prop(Room, room_model(room, fine), spot, height, inputs)
        if fittings and cell in offsets:
            props |= wrapping(cell, props[cell], fittings.chassis.size)
        if cell in pivots:
            props["pivot", cell] = pivot_ring(spot, FLOOR_HEIGHT + 0.06, 0.72)
        elif locked:
            corner = spot[0] + 0.215, spot[1] - 0.2
            props["lock", cell] = furniture.decal(icons.padlock, corner, FLOOR_HEIGHT + 0.01, 0.27, skin.SOFT)
        if selected:
            props["selection"] = furniture.mark(spot, skin.WHITE, "frame", WALL_TOP + height)
        if lift and (x or y):
            props["shadow", cell] = furniture.shadow(spot, lift)
    if fittings:
        props |= fitting_props(fittings, offsets, STRAPS)
    return props | _markers(picture, bool(way)) | _marks(picture)


@lru_cache(maxsize=2)
def _paths(rooms: Rooms, start: Cell, goal: Cell) -> tuple[frozenset[Cell], list[tuple[Cell, Openings]]]:
    """What the start reaches; and the route to the goal, with the openings that it uses in each room."""
    cells = route(rooms, start, goal)
    used = [
        sum(cell.side_towards(other) or 0 for other in cells[max(0, place - 1) : place + 2])
        for place, cell in enumerate(cells)
    ]
    return reached(rooms, start), list(zip(cells, used, strict=True))


def _sides(room: Openings) -> tuple[float, ...]:
    return tuple(float(bool(room & side)) for side in Side)


@lru_cache(maxsize=512)
def _room_inputs(
    palette: Palette, room: Openings, on_route: Openings, lit: bool, selected: bool, locked: bool
) -> Inputs:
    floor, metal = classic.FLOOR, classic.METAL
    if selected:
        floor, metal = classic.SELECTED_FLOOR, classic.SELECTED_METAL
    elif locked:
        floor, metal = LOCKED_FLOOR, LOCKED_METAL
    return (
        ("openings", _sides(room)),
        ("route", _sides(on_route)),
        ("floorColour", (*floor[:3], float(locked))),
        ("metalColour", metal[:3]),
        ("trackColour", classic.TRACK.mixed(skin.WHITE, 0.55 * selected)[:3]),
        ("glowColour", (*FLOOD[:3], float(lit))),
        ("routeColour", (*skin.GREEN[:3], float(bool(on_route)))),
    )


def _markers(picture: MazePicture, connected: bool) -> Props:
    ripple = (picture.celebration - _GREEN_ARRIVES) / (1 - _GREEN_ARRIVES)
    colour = skin.GREEN if connected and ripple >= 0 else GOLD
    goal = (("tint", tuple(colour)), ("ripple", (clamp(ripple, 0, 1) if colour == skin.GREEN else 1.0,)))
    orb = (("tint", tuple(FLOOD)),)
    return {
        "start": Prop(Orb, _ORB, picture.start, _MARKER_HEIGHT + 0.04, orb, tilt=90 - PITCH, live=True),
        "goal": Prop(Goal, _GOAL, picture.goal, _MARKER_HEIGHT, goal, live=True),
    }


def _marks(picture: MazePicture) -> Props:
    props: Props = {("hint", cell): furniture.mark(cell, skin.YELLOW, "dashes") for cell in picture.hinted}
    if len(picture.hinted) == 2:
        first, second = picture.hinted
        between = (first.x + second.x) / 2, (first.y + second.y) / 2
        arrows = furniture.decal(icons.exchange, between, WALL_TOP, 0.2, skin.INK, live=True)
        props["hint arrows"] = arrows._replace(turn=90 * (first.x == second.x))
        props["hint badge"] = Prop(
            furniture.Decal, _BADGE, between, WALL_TOP, (("tint", tuple(skin.YELLOW)),), 0.28, live=True
        )
    if picture.hovered is not None and picture.hovered != picture.selected:
        props["hover"] = furniture.mark(picture.hovered, FLOOD.mixed(skin.WHITE, 0.4).faded(0.6), "frame")
    if picture.cursor is not None:
        props["cursor"] = furniture.mark(picture.cursor, skin.WHITE, "corners")
    if picture.ghost is not None:
        cell, room = picture.ghost
        inputs = (("openings", _sides(room)), ("tint", tuple(skin.WHITE.faded(0.85))))
        props["ghost"] = Prop(furniture.Decal, _GHOST, cell, WALL_TOP, inputs, live=True)
    return props
