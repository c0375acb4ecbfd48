"""A region of a maze, with its markers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from mazeblocks.core.grid import Cell
from mazeblocks.kinds.maze.rules.lamplight.fields import MOST_STOPS, LetteredCells
from mazeblocks.kinds.maze.rules.rooms import CLOSED
from mazeblocks_editor.kinds.maze.layout import MazeLayout
from mazeblocks_editor.model.regions import Carriage, carried
from mazeblocks_editor.model.tools import Refused


def emptied(layout: MazeLayout, cells: Sequence[Cell]) -> MazeLayout:
    """The start and the goal stay, since a maze cannot be without them."""
    marked = {*layout.stops, *layout.keys, *layout.gates}.intersection(cells)
    return reduce(MazeLayout.cleared, marked, layout.freed(*cells).with_rooms(dict.fromkeys(cells, CLOSED)))


def pasted(layout: MazeLayout, source: MazeLayout, carriage: Carriage, *, moving: bool) -> MazeLayout:
    """There is only one start, one goal and one of each key, so those come over even with a copy."""
    layout = emptied(layout, list(carriage.values())).with_fittings_of(source, carriage)
    keys, gates = (
        {carriage[cell]: letter for cell, letter in marks.items() if cell in carriage}
        for marks in (source.keys, source.gates)
    )
    other_keys = (item for item in layout.keys.items() if item[1] not in keys.values())
    layout = replace(
        layout,
        rooms=carried(layout.rooms, source.rooms, carriage),
        stops=_stops(layout, source, carriage, moving=moving),
        keys=LetteredCells([*other_keys, *keys.items()]),
        gates=LetteredCells([*layout.gates.items(), *gates.items()]),
    )
    start, goal = carriage.get(source.start, layout.start), carriage.get(source.goal, layout.goal)
    if start == goal:  # they trade places, as with their own tools
        start, goal = (start, layout.start) if source.start in carriage else (layout.goal, goal)
    return layout.with_ends(start, goal).with_movement(layout.movement)


def _stops(layout: MazeLayout, source: MazeLayout, carriage: Carriage, *, moving: bool) -> tuple[Cell, ...]:
    """Stops that move keep their order, and copies come last."""
    if moving:
        return tuple(
            carriage.get(stop, stop) for stop in source.stops if stop in carriage or stop in layout.stops
        )
    stops = (*layout.stops, *(carriage[stop] for stop in source.stops if stop in carriage))
    if len(stops) > MOST_STOPS:
        raise Refused(f"That would make {len(stops)} stops, and a maze has at most {MOST_STOPS}.")
    return stops
