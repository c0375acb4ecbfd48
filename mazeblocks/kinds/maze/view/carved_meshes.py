"""The meshes of a room that is carved from a block. carved.glsl repeats these measures, to shade it."""

import math
from functools import cache
from pathlib import Path

from mazeblocks.core.grid import Side
from mazeblocks.engine.entities import Model, Part
from mazeblocks.engine.meshes import Corner, MeshBuilder, ProfilePoint, filleted, rounded_square
from mazeblocks.kinds.maze.play.light import BEND
from mazeblocks.kinds.maze.rules.rooms import Openings
from mazeblocks.kinds.maze.view import SHADERS
from mazeblocks.ui.toolkit.viewpoint import WALL_TOP

TRENCH_FLOOR = WALL_TOP - 0.105

_HALF = 0.47
_TRENCH_HALF_WIDTH = 0.16
_CHAMBER = 0.235
_ROUND, _SQUARE, _JAMB, _JUNCTION = 0.1, 0.035, 0.028, 0.065  # the radii of corners
_BEVEL = 0.02
_SHUTTER_FROM, _SHUTTER_TO, _SHUTTER_TOP = 0.4, 0.466, TRENCH_FLOOR + 0.06
_SILL_MARK, _SHUTTER_MARK = -1.0, 1.0  # as surfaces.glsl reads them
_PROFILE = (
    ProfilePoint(0, 0, 90),
    ProfilePoint(0, WALL_TOP - _BEVEL, 86),
    ProfilePoint(-_BEVEL / 2, WALL_TOP - _BEVEL / 3, 45),
    ProfilePoint(-_BEVEL, WALL_TOP, 4),
)
_SIDES = list(Side)


@cache
def carved_model(openings: Openings, joined: Openings, *, locked: bool, detailed: bool, full: bool) -> Model:
    """`full` is for a board with a lamp or frost, whose shaders cost more."""

    def shader(surface: str) -> Path:
        return SHADERS / "carved" / (f"{surface}_full.frag" if full else f"{surface}.frag")

    if not detailed:
        return (Part(shader("flat"), _build_tile),)
    block = Part(shader("block"), _build_block, (openings, locked))
    return (block, Part(shader("floor"), _build_trench, (openings, joined))) if openings else (block,)


def _facing(quarters: int, aside: float, out: float) -> tuple[float, float]:
    """A point beside the north arm, turned clockwise to another."""
    for _ in range(quarters % 4):
        aside, out = out, -aside
    return aside, out


def _solids(openings: Openings, radius: float) -> list[list[Corner]]:
    """What is left of the block between each door and the next, clockwise."""
    doors = [quarter for quarter, side in enumerate(_SIDES) if openings & side]
    if not doors:
        return [[Corner(*_facing(quarter, _HALF, _HALF), radius) for quarter in range(4)]]
    solids = []
    for door, following in zip(doors, [*doors[1:], doors[0] + 4], strict=True):
        solids.append(
            [
                Corner(*_facing(door, _TRENCH_HALF_WIDTH, _HALF), _JAMB),
                *(Corner(*_facing(quarter, _HALF, _HALF), radius) for quarter in range(door, following)),
                Corner(*_facing(following, -_TRENCH_HALF_WIDTH, _HALF), _JAMB),
                *_trench_side(door, following - door, elbow=len(doors) == 2),
            ]
        )
    return solids


def _trench_side(door: int, quarters: int, *, elbow: bool) -> list[Corner]:
    """The corners back along the trench, to the door from the one that many quarters on."""
    if quarters == 1:
        return [
            Corner(
                *_facing(door, _TRENCH_HALF_WIDTH, _TRENCH_HALF_WIDTH),
                BEND - _TRENCH_HALF_WIDTH if elbow else _JUNCTION,
            )
        ]
    if quarters == 2:
        return []
    if quarters == 3:
        return [Corner(*_facing(door, _TRENCH_HALF_WIDTH, -_TRENCH_HALF_WIDTH), BEND + _TRENCH_HALF_WIDTH)]
    neck = math.asin(_TRENCH_HALF_WIDTH / _CHAMBER)
    angles = (-neck - (math.tau - 2 * neck) * step / 20 for step in range(21))
    return [
        Corner(
            *_facing(door, _CHAMBER * math.sin(angle), _CHAMBER * math.cos(angle)),
            0.04 if step in (0, 20) else 0,
        )
        for step, angle in enumerate(angles)
    ]


def _build_block(builder: MeshBuilder, openings: Openings, locked: bool) -> None:
    for solid in _solids(openings, _SQUARE if locked else _ROUND):
        outline = filleted(solid)
        builder.sweep(outline, _PROFILE)
        builder.polygon([_PROFILE[-1].on(point) for point in outline[:-1]])


def _build_trench(builder: MeshBuilder, openings: Openings, joined: Openings) -> None:
    middle = 0.26
    builder.square(middle + 0.01, TRENCH_FLOOR - 0.001)  # under the arms' ends, so that no crack shows
    for quarter, side in enumerate(_SIDES):
        if openings & side:
            end = 0.5 if joined & side else _HALF - 0.004
            _build_box(builder, quarter, (middle, end), (0, TRENCH_FLOOR), (0, _SILL_MARK))
        if openings & ~joined & side:
            marks = _SHUTTER_MARK, _SHUTTER_MARK
            _build_box(builder, quarter, (_SHUTTER_FROM, _SHUTTER_TO), (TRENCH_FLOOR, _SHUTTER_TOP), marks)


def _build_box(
    builder: MeshBuilder,
    quarter: int,
    reach: tuple[float, float],
    heights: tuple[float, float],
    marks: tuple[float, float],
) -> None:
    """Across an arm. Of its sides only the one that faces the player can be seen."""
    half, (foot, top) = _TRENCH_HALF_WIDTH + 0.002, heights
    xs, zs = zip(_facing(quarter, -half, reach[0]), _facing(quarter, half, reach[1]), strict=True)
    left, right, near, far = min(xs), max(xs), min(zs), max(zs)
    builder.fan([(left, top, far), (right, top, far), (right, top, near), (left, top, near)], mark=marks[0])
    if quarter or foot:
        front = [(left, top, near), (right, top, near), (right, foot, near), (left, foot, near)]
        builder.fan(front, (0, 0, -1), marks[1])


def _build_tile(builder: MeshBuilder) -> None:
    """A room too small for its trench to have depth: it is painted on a flat top."""
    builder.square(0.5, WALL_TOP)
    builder.sweep(rounded_square(0.4, 0.01, 1), (ProfilePoint(0.09, 0, 90), ProfilePoint(0.09, WALL_TOP, 90)))
