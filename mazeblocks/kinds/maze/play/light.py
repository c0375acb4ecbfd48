"""Where the light and the frost are in a maze, in the detail that its picture needs."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import filterfalse
from typing import NamedTuple

from mazeblocks.core.grid import Cell, Side
from mazeblocks.kinds._shifting.rules.moves import Move
from mazeblocks.kinds.maze.play.picture import MazePicture
from mazeblocks.kinds.maze.rules.paths import route, walk
from mazeblocks.kinds.maze.rules.rooms import Openings, Rooms
from mazeblocks.ui.toolkit.viewpoint import Spot

BEND = 0.25  # the radius of an elbow's middle line, in cells


class Beam(NamedTuple):
    """How the light comes into a room."""

    entry: Side | None  # None in the one that it starts from
    depth: float  # how many rooms it has to cross first


@lru_cache(maxsize=32)
def beams(rooms: Rooms, origin: Cell, shut: frozenset[Cell], moved: frozenset[Cell]) -> dict[Cell, Beam]:
    """Every lit room. One that the light reaches without passing a `moved` cell is lit from the start."""
    steady = {} if origin in moved else walk(rooms, origin, shut | moved)
    lit: dict[Cell, Beam] = {}
    for index, before in walk(rooms, origin, shut).items():
        cell, source = rooms.cell(index), rooms.cell(before)
        depth = max(0, lit[source].depth + 1) if lit else 0
        lit[cell] = Beam(cell.side_towards(source), -math.inf if index in steady else depth)
    return lit


def beams_of(picture: MazePicture) -> dict[Cell, Beam]:
    return beams(picture.rooms, picture.orb, picture.shut, picture.flood.moved)


def lamp_beams(picture: MazePicture) -> dict[Cell, Beam]:
    lamp = picture.marks.lamp if picture.marks else None
    return beams(picture.rooms, lamp, picture.shut, picture.flood.moved) if lamp else {}


def frost_beams(picture: MazePicture) -> dict[Cell, Beam]:
    """A room freezes from the side that the frost gets to first."""
    frozen: dict[Cell, Beam] = {}
    for origin in picture.marks.frost if picture.marks else ():
        for cell, beam in beams(picture.rooms, origin, picture.shut, picture.flood.moved).items():
            if cell not in frozen or beam.depth < frozen[cell].depth:
                frozen[cell] = beam
    return frozen


def power_beams(picture: MazePicture) -> dict[Cell, Beam]:
    """The light that moves rooms."""
    return lamp_beams(picture) or beams_of(picture)


@lru_cache(maxsize=4)
def joins(rooms: Rooms, moving: frozenset[Cell]) -> tuple[Openings, ...]:
    """For each room, row by row, the openings that meet another. A moving room meets none."""
    width = rooms.width
    doors = list(rooms.items)
    for cell in moving:
        doors[rooms.index(cell)] = 0
    met = [0] * len(doors)
    for here, room in enumerate(doors):
        if room & 2 and (here + 1) % width and doors[here + 1] & 8:
            met[here], met[here + 1] = met[here] | 2, met[here + 1] | 8
        if room & 4 and here + width < len(doors) and doors[here + width] & 1:
            met[here], met[here + width] = met[here] | 4, met[here + width] | 1
    return tuple(met)


def winning_route(picture: MazePicture) -> tuple[Cell, ...]:
    """From the orb to the goal, for as long as a win is being shown."""
    if picture.celebration is None or (picture.marks and picture.marks.stops):
        return ()
    cells = _route(picture.rooms, picture.orb, picture.goal, picture.shut)
    return () if picture.flood.front == 0 and not picture.flood.moved.isdisjoint(cells) else cells


@lru_cache(maxsize=2)
def _route(rooms: Rooms, orb: Cell, goal: Cell, shut: frozenset[Cell]) -> tuple[Cell, ...]:
    return tuple(route(rooms, orb, goal, shut))


def doors_used(cells: tuple[Cell, ...]) -> dict[Cell, Openings]:
    return {
        cell: sum(cell.side_towards(other) or 0 for other in cells[max(0, place - 1) : place + 2])
        for place, cell in enumerate(cells)
    }


def spot_along(cells: tuple[Cell, ...], fraction: float) -> Spot:
    """Part of the way along a route, with its corners cut as an elbow's are."""
    last = len(cells) - 1

    def straight(along: float) -> Spot:
        leg, part = divmod(min(max(along, 0), last), 1)
        here, there = cells[int(leg)], cells[min(int(leg) + 1, last)]
        return here.x + (there.x - here.x) * part, here.y + (there.y - here.y) * part

    along = fraction * last
    reach = min(BEND, along, last - along)
    xs, ys = zip(*(straight(along + reach * step / 2) for step in range(-2, 3)), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def forbidding(picture: MazePicture) -> Callable[[Move], bool]:
    """Tells whether the dark or the frost forbids a shift, a spin or a flip."""
    lit, frozen = power_beams(picture).keys(), frost_beams(picture).keys()
    return lambda move: (
        not frozen.isdisjoint(move.targets) or (picture.powered and lit.isdisjoint(move.targets))
    )


def unpowered(picture: MazePicture) -> frozenset[Cell]:
    """The dark rooms of a powered maze that no move can reach. A frozen room shows its ice instead."""
    if not picture.powered:
        return frozenset()
    lit, frozen = power_beams(picture).keys(), frost_beams(picture).keys()
    if picture.fittings is None:
        fixed = picture.locked.union(frozen)
        movable = {cell.step(side) for cell in lit - fixed for side in Side} - fixed
    else:
        moves = filterfalse(forbidding(picture), picture.fittings.fixed_parts.moves(picture.fittings.links))
        movable = {cell for move in moves for cell in move.targets}
    return frozenset(picture.rooms.cells()) - movable - lit - frozen
