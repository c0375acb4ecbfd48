"""Where a walker can get to through joined rooms."""

from collections import deque

from mazeblocks.core.grid import Cell
from mazeblocks.kinds.maze.rules.rooms import CLOSED, Rooms


def walk(rooms: Rooms, origin: Cell, shut: frozenset[Cell] = frozenset()) -> dict[int, int]:
    """Every cell that a walker gets to from `origin`, nearest first, with the cell that it came from.

    It enters no cell of `shut`.
    Cells are indexes into `rooms.items`: this runs after every move, edit and step of the general search.
    """
    width, shapes = rooms.width, rooms.items
    north, east, south, west = 1, 2, 4, 8
    first = rooms.index(origin)
    if shut:
        shapes = rooms.replace(dict.fromkeys(shut, CLOSED)).items
    came_from, frontier = {first: first}, deque([first])
    while frontier:
        here = frontier.popleft()
        room, x = shapes[here], here % width
        for leads_out, there, door in (
            (room & north and here >= width, here - width, south),
            (room & east and x < width - 1, here + 1, west),
            (room & south and here + width < len(shapes), here + width, north),
            (room & west and x > 0, here - 1, east),
        ):
            if leads_out and shapes[there] & door and there not in came_from:
                came_from[there] = here
                frontier.append(there)
    return came_from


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
