"""The meshes of Classic's walled rooms. rooms.glsl repeats these measures, to draw the walls' shadows."""

from functools import cache

from mazeblocks.core.grid import Side
from mazeblocks.engine.entities import Model, Part
from mazeblocks.engine.meshes import MeshBuilder, OutlinePoint, ProfilePoint, corner, rounded_square
from mazeblocks.kinds.maze.rules.rooms import Openings
from mazeblocks.kinds.maze.view import SHADERS
from mazeblocks.ui.toolkit.viewpoint import FLOOR_HEIGHT, WALL_TOP

_WALL_LINE = 0.405  # from the room's centre to the middle of a wall
_HALF_THICKNESS = 0.05
_CORNER_RADIUS = 0.058
_HALF_DOOR = 0.175
_LAMP = 0.024  # the lit end of a wall, on each side of a door
_BEVEL = 0.014
_SIDES = list(Side)
_LAMP_MARK, _BLOCK_MARK = 1.0, -1.0  # as walls.frag reads them

_DETAILED_WALL = (
    ProfilePoint(_HALF_THICKNESS, FLOOR_HEIGHT, 90),
    ProfilePoint(_HALF_THICKNESS, WALL_TOP - _BEVEL, 88),
    ProfilePoint(_HALF_THICKNESS - _BEVEL, WALL_TOP, 2),
    ProfilePoint(_BEVEL - _HALF_THICKNESS, WALL_TOP, -2),
    ProfilePoint(-_HALF_THICKNESS, WALL_TOP - _BEVEL, -88),
    ProfilePoint(-_HALF_THICKNESS, FLOOR_HEIGHT, -90),
)
_PLAIN_WALL = (
    _DETAILED_WALL[0],
    ProfilePoint(_HALF_THICKNESS, WALL_TOP, 20),
    ProfilePoint(-_HALF_THICKNESS, WALL_TOP, -20),
    _DETAILED_WALL[-1],
)
_BLOCK = (ProfilePoint(_HALF_THICKNESS, 0, 90), ProfilePoint(_HALF_THICKNESS, FLOOR_HEIGHT, 90))


@cache
def walled_model(openings: Openings, detailed: bool) -> Model:
    solid = (
        Part(SHADERS / "walled/walls.frag", _build_walls, (openings, detailed)),
        Part(SHADERS / "walled/floor.frag", _build_floor, (openings, detailed)),
    )
    return (*solid, Part(SHADERS / "walled/roof.frag", _build_roof, order=5)) if detailed else solid


def _outline(detailed: bool) -> list[OutlinePoint]:
    return rounded_square(_WALL_LINE, _CORNER_RADIUS, 4 if detailed else 1)


def _on_side(side: Side, clockwise: float) -> OutlinePoint:
    out_x, out_z = side.offset[0], -side.offset[1]
    return OutlinePoint(
        out_x * _WALL_LINE + out_z * clockwise, out_z * _WALL_LINE - out_x * clockwise, out_x, out_z
    )


def _build_walls(builder: MeshBuilder, openings: Openings, detailed: bool) -> None:
    profile = _DETAILED_WALL if detailed else _PLAIN_WALL
    builder.sweep(_outline(detailed), _BLOCK, _BLOCK_MARK)
    doors = [place for place, side in enumerate(_SIDES) if openings & side]
    if not doors:
        builder.sweep(_outline(detailed), profile)
    for door, next_door in zip(doors, doors[1:] + doors[:1], strict=True):
        first_lamp = [_on_side(_SIDES[door], along) for along in (_HALF_DOOR, _HALF_DOOR + _LAMP)]
        last_lamp = [_on_side(_SIDES[next_door], -along) for along in (_HALF_DOOR + _LAMP, _HALF_DOOR)]
        quarters = range(door, next_door if next_door > door else next_door + 4)
        corners = (corner(quarter, _WALL_LINE, _CORNER_RADIUS, 4 if detailed else 1) for quarter in quarters)
        builder.sweep([first_lamp[1], *(point for bend in corners for point in bend), last_lamp[0]], profile)
        builder.sweep(first_lamp, profile, _LAMP_MARK)
        builder.sweep(last_lamp, profile, _LAMP_MARK)
        builder.cap(first_lamp[0], profile, at_start=True, mark=_LAMP_MARK / 3)
        builder.cap(last_lamp[1], profile, at_start=False, mark=_LAMP_MARK / 3)


def _build_floor(builder: MeshBuilder, openings: Openings, detailed: bool) -> None:
    edge = _BLOCK[1]
    builder.fan([edge.on(point) for point in _outline(detailed)[:-1]])
    # A sill at each door meets the next room's, so that joined rooms make one corridor.
    sill = (edge._replace(out=0.5 - _WALL_LINE, lean=0), edge._replace(lean=0))
    for side in Side:
        if openings & side:
            builder.sweep([_on_side(side, -_HALF_DOOR), _on_side(side, _HALF_DOOR)], sill)


def _build_roof(builder: MeshBuilder) -> None:
    builder.fan(
        [ProfilePoint(-0.02, WALL_TOP + 0.002, 0).on(point) for point in _outline(detailed=True)[:-1]]
    )
