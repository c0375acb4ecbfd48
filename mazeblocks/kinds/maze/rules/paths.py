"""How rooms join: two neighbours are joined when each opens towards the other.

`walk` follows that on one board, and `flood` on many at once for the solvers. Both read `doors_of`.
Cells are indexes into `rooms.items` here, because this runs after every move, edit and step of a search.
"""

from collections.abc import Container, Sequence
from functools import lru_cache

from mazeblocks.core.grid import Cell, Side
from mazeblocks.kinds._shifting.rules.bitsets import Boards, Planes, feature
from mazeblocks.kinds.maze.rules.rooms import CLOSED, Rooms

Doors = Sequence[Sequence[tuple[int, int, int]]]  # by cell: a side, the neighbour there, and its facing side

OPEN_SIDES = tuple(feature(side.__and__) for side in Side)  # the features of a room that `flood` needs


@lru_cache(maxsize=16)
def doors_of(width: int, height: int) -> Doors:
    """Sides are numbered from 0, clockwise from north."""
    offsets = [side.offset for side in Side]
    return [
        [
            (side, (y + dy) * width + x + dx, (side + 2) % 4)
            for side, (dx, dy) in enumerate(offsets)
            if 0 <= x + dx < width and 0 <= y + dy < height
        ]
        for y in range(height)
        for x in range(width)
    ]


def walk(rooms: Rooms, origin: Cell, shut: frozenset[Cell] = frozenset()) -> dict[int, int]:
    """Every cell joined to `origin`, nearest first, with the cell before it. It enters no cell of `shut`."""
    doors, first = doors_of(rooms.width, rooms.height), rooms.index(origin)
    shapes = rooms.replace(dict.fromkeys(shut, CLOSED)).items if shut else rooms.items
    came_from, queue = {first: first}, [first]
    for here in queue:  # grows as it is read
        room = shapes[here]
        for side, there, facing in doors[here]:
            if room >> side & shapes[there] >> facing & 1 and there not in came_from:
                came_from[there] = here
                queue.append(there)
    return came_from


def flood(
    doors: Doors, planes: Planes, lit: list[Boards], queue: list[int], ends: Container[int] = ()
) -> Boards:
    """Spreads `lit`, which has a set of boards for each cell, from the cells in `queue`.

    It stops as soon as some boards get to a cell of `ends`, and returns those.
    """
    waiting = set(queue)
    for here in queue:  # grows as it is read
        waiting.discard(here)
        light, room = lit[here], planes[here]
        for side, there, facing in doors[here]:
            through = light & room[side] & planes[there][facing]
            if through and (more := lit[there] | through) != lit[there]:
                if there in ends:
                    return through
                lit[there] = more
                if there not in waiting:
                    waiting.add(there)
                    queue.append(there)
    return 0


def reached(rooms: Rooms, origin: Cell, shut: frozenset[Cell] = frozenset()) -> frozenset[Cell]:
    """The cells that a walker can get to from `origin`."""
    return frozenset(map(rooms.cell, walk(rooms, origin, shut)))


def route(rooms: Rooms, start: Cell, goal: Cell, shut: frozenset[Cell] = frozenset()) -> list[Cell]:
    """A shortest chain of joined rooms from start to goal, or nothing if they are not connected."""
    came_from = walk(rooms, goal, shut)
    here = rooms.index(start)
    if here not in came_from:
        return []
    cells = [start]
    while came_from[here] != here:
        here = came_from[here]
        cells.append(rooms.cell(here))
    return cells


def connected(rooms: Rooms, start: Cell, goal: Cell) -> bool:
    return rooms.index(goal) in walk(rooms, start)
