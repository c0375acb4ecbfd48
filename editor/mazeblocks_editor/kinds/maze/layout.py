"""A maze as the editor holds it, and how a region of it is cleared and pasted."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from mazeblocks.core.errors import Refused
from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.i18n import N_, _
from mazeblocks.core.level import unfinished
from mazeblocks.core.remap import Remap, Size
from mazeblocks.kinds._shifting.rules.moves import Layout
from mazeblocks.kinds.maze.rules.lamplight.fields import (
    MOST_FROST,
    MOST_STOPS,
    LetteredCells,
    lamplight_table,
)
from mazeblocks.kinds.maze.rules.lamplight.lighting import Lighting, LightState
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.rooms import CLOSED, NAMES, Openings, Rooms
from mazeblocks_editor.kinds.fittings import Fitted
from mazeblocks_editor.model.regions import CellMap, carried


class Mark(NamedTuple):
    """What stands on a cell, other than the start and the goal."""

    kind: str  # "stop", "key", "gate", "lamp" or "frost"
    cell: Cell
    letter: str = ""  # of a key or a gate


_ONE_OF_EACH = ("key", "lamp")  # so a copy moves it
_LIMITS = {
    "stop": (MOST_STOPS, N_("That would make {count} stops, and a maze has at most {most}.")),
    "frost": (MOST_FROST, N_("That would make {count} cells of frost, and a maze has at most {most}.")),
}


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
    marks: tuple[Mark, ...] = ()  # one to a cell; set them by `with_marks`

    @property
    def size(self) -> Size:
        return self.rooms.width, self.rooms.height

    @classmethod
    def from_table(cls, table: Mapping[str, Any]) -> Self:
        level = unfinished(MazeLevel, table)
        layout = cls(
            level.rooms,
            level.start,
            level.goal,
            level.movement,
            level.powered,
            locked=level.locked,
            pivots=level.pivots,
            fused=level.fused,
        )
        return layout.with_marks(
            [
                *(Mark("stop", cell) for cell in level.stops),
                *(Mark("key", *key) for key in level.gate_keys.items()),
                *(Mark("gate", *gate) for gate in level.gates.items()),
                *([Mark("lamp", level.lamp)] if level.lamp else []),
                *(Mark("frost", cell) for cell in level.frost),
            ]
        )

    def marked(self, kind: str) -> dict[Cell, str]:
        """The cells of that kind of mark, in order, with their letters."""
        return {mark.cell: mark.letter for mark in self.marks if mark.kind == kind}

    def mark_at(self, cell: Cell) -> Mark | None:
        return next((mark for mark in self.marks if mark.cell == cell), None)

    @cached_property
    def lighting(self) -> tuple[Lighting, LightState]:
        """The rules of the light, and how play would begin."""
        rules = Lighting(
            Maze(self.rooms, self.start, self.goal),
            self.powered,
            tuple(self.marked("stop")),
            LetteredCells(self.marked("key").items()),
            LetteredCells(self.marked("gate").items()),
            next(iter(self.marked("lamp")), None),
            frozenset(self.marked("frost")),
        )
        return rules, rules.settled(LightState(Layout(self.rooms), self.start))[0]

    @property
    def is_lamplight(self) -> bool:
        return bool(self.powered or self.marks)

    def to_table(self) -> dict[str, Any]:
        rules = self.lighting[0]
        return {
            "rooms": [" ".join(NAMES[room] for room in row) for row in self.rooms.rows()],
            "start": str(self.start),
            "goal": str(self.goal),
            "movement": self.movement,
            **self.fittings_table(),
            **lamplight_table(self.powered, rules.stops, rules.keys, rules.gates, rules.lamp, rules.frost),
        }

    def with_marks(self, marks: Iterable[Mark]) -> Self:
        """Only stops keep their order, so that equal mazes are equal layouts. A lamp turns the power on."""
        ordered = tuple(sorted(marks, key=lambda mark: (mark.kind,) if mark.kind == "stop" else mark))
        kinds = [mark.kind for mark in ordered]
        for kind, (most, text) in _LIMITS.items():
            if kinds.count(kind) > most:
                raise Refused(_(text).format(count=kinds.count(kind), most=most))
        return replace(self, marks=ordered, powered=self.powered or "lamp" in kinds)

    def with_power(self, powered: bool) -> Self:
        if not powered and self.marked("lamp"):
            raise Refused(_("The lamp needs power. Take it away first: click it with the Lamp tool."))
        return replace(self, powered=powered)

    def with_movement(self, movement: str) -> Self:
        """Rooms that swap have no pairs, and their pivots are plain locks."""
        if movement == "shift":
            return replace(self, movement=movement)
        locked = self.locked | self.pivots
        return replace(self, movement=movement, locked=locked, pivots=frozenset(), fused=frozenset())

    def with_rooms(self, changes: Mapping[Cell, Openings]) -> Self:
        return replace(self, rooms=self.rooms.replace(changes))

    def cleared(self, *cells: Cell) -> Self:
        return self.with_marks(mark for mark in self.marks if mark.cell not in cells)

    def with_ends(self, start: Cell, goal: Cell) -> Self:
        """They replace whatever cannot share their cells."""
        layout = self.cleared(start) if goal in self.marked("gate") else self.cleared(start, goal)
        return replace(layout, start=start, goal=goal)

    def remapped(self, remap: Remap) -> Self:
        rooms = remap.grid(self.rooms, CLOSED, remap.sides)
        start, goal = remap.nearest(self.start), remap.nearest(self.goal)
        if not any(self.rooms.items) and remap.size != (self.rooms.width, self.rooms.height):
            # Nothing is drawn yet, so markers that stand in the usual corners stay in them.
            in_corners = (self.start, self.goal) == (Cell(0, 0), _last_cell(self.rooms))
            if in_corners and (remap.east, remap.south) == (Side.E, Side.S):
                start, goal = Cell(0, 0), _last_cell(rooms)
        if start == goal:  # the one that was cut off moves aside
            beside = next(cell for _, cell in rooms.neighbours(start))
            start, goal = (beside, goal) if remap.keeps(self.goal) else (start, beside)
        marks = (mark._replace(cell=remap.cell(mark.cell)) for mark in self.marks if remap.keeps(mark.cell))
        moved = replace(self.with_fittings_remapped(remap), rooms=rooms)
        return moved.with_marks(marks).with_ends(start, goal)


def emptied(layout: MazeLayout, cells: Sequence[Cell]) -> MazeLayout:
    """The start and the goal stay, since a maze cannot be without them."""
    return layout.freed(*cells).with_rooms(dict.fromkeys(cells, CLOSED)).cleared(*cells)


def pasted(layout: MazeLayout, source: MazeLayout, cell_map: CellMap, *, moving: bool) -> MazeLayout:
    """A maze has one start, one goal, one lamp and one of each key, so those come over even with a copy."""
    layout = emptied(layout, list(cell_map.values())).with_fittings_of(source, cell_map)
    brought = {
        mark: mark._replace(cell=cell_map[mark.cell]) for mark in source.marks if mark.cell in cell_map
    }
    if moving:  # stops keep their order, where copies come last
        marks = [brought.get(mark, mark) for mark in source.marks if mark in brought or mark in layout.marks]
    else:
        taken = {(mark.kind, mark.letter) for mark in brought if mark.kind in _ONE_OF_EACH}
        marks = [*(mark for mark in layout.marks if (mark.kind, mark.letter) not in taken), *brought.values()]
    layout = replace(layout, rooms=carried(layout.rooms, source.rooms, cell_map)).with_marks(marks)
    start, goal = cell_map.get(source.start, layout.start), cell_map.get(source.goal, layout.goal)
    if start == goal:  # they trade places, as with their own tools
        start, goal = (start, layout.start) if source.start in cell_map else (layout.goal, goal)
    return layout.with_ends(start, goal).with_movement(layout.movement)
