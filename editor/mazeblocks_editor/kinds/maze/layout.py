"""A maze as the editor holds it, and how a region of it is cleared and pasted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property, reduce
from typing import Any, Self

from mazeblocks.core.errors import Refused
from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.i18n import _
from mazeblocks.core.level import unfinished
from mazeblocks.kinds._shifting.rules.moves import Layout
from mazeblocks.kinds.maze.rules.lamplight.fields import MOST_STOPS, LetteredCells, lamplight_table
from mazeblocks.kinds.maze.rules.lamplight.lighting import Lighting, LightState
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.rooms import CLOSED, NAMES, Openings, Rooms
from mazeblocks_editor.kinds.fittings import Fitted
from mazeblocks_editor.model.geometry import CellMap, Remap, Size, carried


def turned_room(room: Openings, remap: Remap) -> Openings:
    return sum(remap.side(side) for side in Side if room & side)


def _last_cell(rooms: Rooms) -> Cell:
    return Cell(rooms.width - 1, rooms.height - 1)


@dataclass(frozen=True)
class MazeLayout(Fitted):
    """Unlike a level, it may have a gate whose key is still to come."""

    rooms: Rooms
    start: Cell
    goal: Cell
    movement: str = "swap"
    powered: bool = False
    stops: tuple[Cell, ...] = ()
    keys: Mapping[Cell, str] = LetteredCells()
    gates: Mapping[Cell, str] = LetteredCells()

    @property
    def size(self) -> Size:
        return self.rooms.width, self.rooms.height

    @classmethod
    def from_table(cls, table: Mapping[str, Any]) -> Self:
        values = dict(unfinished(MazeLevel, table))
        return cls(**{field.name: values[field.name] for field in fields(cls)})

    @cached_property
    def lighting(self) -> tuple[Lighting, LightState]:
        """The rules of the light, and how play would begin."""
        plain = Maze(self.rooms, self.start, self.goal)
        rules = Lighting(plain, self.powered, self.stops, self.keys, self.gates)
        return rules, rules.settled(LightState(Layout(self.rooms), self.start))[0]

    @property
    def is_lamplight(self) -> bool:
        return bool(self.powered or self.stops or self.keys or self.gates)

    def to_table(self) -> dict[str, Any]:
        return {
            "rooms": [" ".join(NAMES[room] for room in row) for row in self.rooms.rows()],
            "start": str(self.start),
            "goal": str(self.goal),
            "movement": self.movement,
            **self.fittings_table(),
            **lamplight_table(self.powered, self.stops, self.keys, self.gates, None, ()),
        }

    def with_movement(self, movement: str) -> Self:
        """Rooms that swap have no pairs, and their pivots are plain locks."""
        if movement == "shift":
            return replace(self, movement=movement)
        locked = self.locked | self.pivots
        return replace(self, movement=movement, locked=locked, pivots=frozenset(), fused=frozenset())

    def with_rooms(self, changes: Mapping[Cell, Openings]) -> Self:
        return replace(self, rooms=self.rooms.replace(changes))

    def cleared(self, cell: Cell) -> Self:
        """Without the stop, key or gate there."""
        keys, gates = (
            LetteredCells(item for item in marks.items() if item[0] != cell)
            for marks in (self.keys, self.gates)
        )
        return replace(self, stops=tuple(stop for stop in self.stops if stop != cell), keys=keys, gates=gates)

    def with_ends(self, start: Cell, goal: Cell) -> Self:
        """They replace whatever cannot share their cells."""
        layout = self.cleared(start)
        return replace(layout if goal in layout.gates else layout.cleared(goal), start=start, goal=goal)

    def remapped(self, remap: Remap) -> Self:
        rooms = remap.grid(self.rooms, CLOSED, lambda room: turned_room(room, remap))
        start, goal = remap.nearest(self.start), remap.nearest(self.goal)
        if not any(self.rooms.items) and remap.size != (self.rooms.width, self.rooms.height):
            # Nothing is drawn yet, so markers that stand in the usual corners stay in them.
            in_corners = (self.start, self.goal) == (Cell(0, 0), _last_cell(self.rooms))
            if in_corners and (remap.east, remap.south) == (Side.E, Side.S):
                start, goal = Cell(0, 0), _last_cell(rooms)
        if start == goal:  # the one that was cut off moves aside
            beside = next(cell for _, cell in rooms.neighbours(start))
            start, goal = (beside, goal) if remap.keeps(self.goal) else (start, beside)
        stops = tuple(remap.cell(stop) for stop in self.stops if remap.keeps(stop))
        keys, gates = (
            LetteredCells((remap.cell(cell), letter) for cell, letter in marks.items() if remap.keeps(cell))
            for marks in (self.keys, self.gates)
        )
        moved = replace(self.with_fittings_remapped(remap), rooms=rooms, stops=stops, keys=keys, gates=gates)
        return moved.with_ends(start, goal)


def emptied(layout: MazeLayout, cells: Sequence[Cell]) -> MazeLayout:
    """The start and the goal stay, since a maze cannot be without them."""
    marked = {*layout.stops, *layout.keys, *layout.gates}.intersection(cells)
    return reduce(MazeLayout.cleared, marked, layout.freed(*cells).with_rooms(dict.fromkeys(cells, CLOSED)))


def pasted(layout: MazeLayout, source: MazeLayout, cell_map: CellMap, *, moving: bool) -> MazeLayout:
    """There is only one start, one goal and one of each key, so those come over even with a copy."""
    layout = emptied(layout, list(cell_map.values())).with_fittings_of(source, cell_map)
    keys, gates = (
        {cell_map[cell]: letter for cell, letter in marks.items() if cell in cell_map}
        for marks in (source.keys, source.gates)
    )
    other_keys = (item for item in layout.keys.items() if item[1] not in keys.values())
    layout = replace(
        layout,
        rooms=carried(layout.rooms, source.rooms, cell_map),
        stops=_stops(layout, source, cell_map, moving=moving),
        keys=LetteredCells([*other_keys, *keys.items()]),
        gates=LetteredCells([*layout.gates.items(), *gates.items()]),
    )
    start, goal = cell_map.get(source.start, layout.start), cell_map.get(source.goal, layout.goal)
    if start == goal:  # they trade places, as with their own tools
        start, goal = (start, layout.start) if source.start in cell_map else (layout.goal, goal)
    return layout.with_ends(start, goal).with_movement(layout.movement)


def _stops(layout: MazeLayout, source: MazeLayout, cell_map: CellMap, *, moving: bool) -> tuple[Cell, ...]:
    """Stops that move keep their order, and copies come last."""
    if moving:
        return tuple(
            cell_map.get(stop, stop) for stop in source.stops if stop in cell_map or stop in layout.stops
        )
    stops = (*layout.stops, *(cell_map[stop] for stop in source.stops if stop in cell_map))
    if len(stops) > MOST_STOPS:
        text = _("That would make {count} stops, and a maze has at most {most}.")
        raise Refused(text.format(count=len(stops), most=MOST_STOPS))
    return stops
