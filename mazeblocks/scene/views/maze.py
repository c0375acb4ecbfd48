"""The props of a maze."""

from functools import cache, lru_cache

from mazeblocks.grid import Cell, Side
from mazeblocks.puzzles.maze.paths import reached, route
from mazeblocks.puzzles.maze.rooms import Room, Rooms
from mazeblocks.scene.props import Inputs, Prop, Props
from mazeblocks.scene.views import furniture
from mazeblocks.scene.views.room_meshes import room_model
from mazeblocks.scene.views.shifting import fitting_props, pivot_ring, wrapping
from mazeblocks.scene.views.shifting_meshes import STRAPS
from mazeblocks.ui import icons, theme
from mazeblocks.ui.maze.picture import MazePicture
from mazeblocks.ui.motion import AT_REST
from mazeblocks.ui.rect import clamp

_ORB = furniture.flat("orb", 0.5, veil=12)
_GOAL = furniture.flat("goal", 1.0, veil=11)
_GHOST = furniture.flat("ghost", 0.5, veil=15)
_BADGE = furniture.flat("badge", 0.5, veil=29)
_SELECTED_LIFT = 0.05
_MARKER_HEIGHT = theme.FLOOR_HEIGHT + 0.05
_GREEN_ARRIVES = 0.45  # the share of a celebration in which the green runs from start to goal


def maze_props(picture: MazePicture, fine: bool) -> Props:
    rooms = picture.rooms
    lit, way = _paths(rooms, picture.start, picture.goal)
    green = dict(way[: int(len(way) * clamp(picture.celebration / _GREEN_ARRIVES, 0, 1))])
    offsets, fittings = dict(picture.offsets), picture.fittings
    pivots = fittings.frame.pivots if fittings else frozenset()
    props: Props = {"base": furniture.base(rooms.width, rooms.height)}
    for cell, room in zip(rooms.cells(), rooms.items, strict=True):
        selected, locked = cell == picture.selected, cell in picture.locked or cell in pivots
        x, y, lift = offsets.get(cell, AT_REST)
        spot, height = (cell.x + x, cell.y + y), max(lift, _SELECTED_LIFT * selected)
        inputs = _room_inputs(room, green.get(cell, 0), cell in lit, selected, locked)
        props[cell] = Prop(room_model(room, fine), spot, height, inputs)
        if fittings and cell in offsets:
            props |= wrapping(cell, props[cell], fittings.frame.size)
        if cell in pivots:
            props["pivot", cell] = pivot_ring(spot, theme.FLOOR_HEIGHT + 0.06, 0.72)
        elif locked:
            corner = spot[0] + 0.215, spot[1] - 0.2
            props["lock", cell] = furniture.decal(
                icons.padlock, corner, theme.FLOOR_HEIGHT + 0.01, 0.27, theme.SOFT
            )
        if selected:
            props["selection"] = furniture.mark(spot, theme.WHITE, "frame", theme.WALL_TOP + height)
        if lift and (x or y):
            props["shadow", cell] = furniture.shadow(spot, lift)
    if fittings:
        props |= fitting_props(fittings, offsets, STRAPS)
    return props | _markers(picture, bool(way)) | _marks(picture)


@lru_cache(maxsize=2)
def _paths(rooms: Rooms, start: Cell, goal: Cell) -> tuple[frozenset[Cell], list[tuple[Cell, Room]]]:
    """What the start reaches; and the route to the goal, with the openings that it uses in each room."""
    cells = route(rooms, start, goal)
    used = [
        sum(cell.side_towards(other) or 0 for other in cells[max(0, place - 1) : place + 2])
        for place, cell in enumerate(cells)
    ]
    return reached(rooms, start), list(zip(cells, used, strict=True))


def _sides(room: Room) -> tuple[float, ...]:
    return tuple(float(bool(room & side)) for side in Side)


@cache
def _room_inputs(room: Room, on_route: Room, lit: bool, selected: bool, locked: bool) -> Inputs:
    floor, metal = theme.FLOOR, theme.METAL
    if selected:
        floor, metal = theme.SELECTED_FLOOR, theme.SELECTED_METAL
    elif locked:
        floor, metal = theme.LOCKED_FLOOR, theme.LOCKED_METAL
    return (
        ("openings", _sides(room)),
        ("route", _sides(on_route)),
        ("floorColour", (*floor[:3], float(locked))),
        ("metalColour", metal[:3]),
        ("trackColour", theme.TRACK.mixed(theme.WHITE, 0.55 * selected)[:3]),
        ("glowColour", (*theme.GLOW[:3], float(lit))),
        ("routeColour", (*theme.GREEN[:3], float(bool(on_route)))),
    )


def _markers(picture: MazePicture, connected: bool) -> Props:
    ripple = (picture.celebration - _GREEN_ARRIVES) / (1 - _GREEN_ARRIVES)
    colour = theme.GREEN if connected and ripple >= 0 else theme.GOLD
    goal = (("tint", tuple(colour)), ("ripple", (clamp(ripple, 0, 1) if colour == theme.GREEN else 1.0,)))
    orb = (("tint", tuple(theme.GLOW)),)
    return {
        "start": Prop(_ORB, picture.start, _MARKER_HEIGHT + 0.04, orb, tilt=90 - theme.PITCH, live=True),
        "goal": Prop(_GOAL, picture.goal, _MARKER_HEIGHT, goal, live=True),
    }


def _marks(picture: MazePicture) -> Props:
    props: Props = {("hint", cell): furniture.mark(cell, theme.YELLOW, "dashes") for cell in picture.hinted}
    if len(picture.hinted) == 2:
        first, second = picture.hinted
        between = (first.x + second.x) / 2, (first.y + second.y) / 2
        arrows = furniture.decal(icons.exchange, between, theme.WALL_TOP, 0.2, theme.INK, live=True)
        props["hint arrows"] = arrows._replace(turn=90 * (first.x == second.x))
        props["hint badge"] = Prop(
            _BADGE, between, theme.WALL_TOP, (("tint", tuple(theme.YELLOW)),), 0.28, live=True
        )
    if picture.hovered is not None and picture.hovered != picture.selected:
        props["hover"] = furniture.mark(
            picture.hovered, theme.GLOW.mixed(theme.WHITE, 0.4).faded(0.6), "frame"
        )
    if picture.cursor is not None:
        props["cursor"] = furniture.mark(picture.cursor, theme.WHITE, "corners")
    if picture.ghost is not None:
        cell, room = picture.ghost
        inputs = (("openings", _sides(room)), ("tint", tuple(theme.WHITE.faded(0.85))))
        props["ghost"] = Prop(_GHOST, cell, theme.WALL_TOP, inputs, live=True)
    return props
