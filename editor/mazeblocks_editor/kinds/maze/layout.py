"""A maze in the making."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from mazeblocks.core.fields import read_cell, read_grid, read_word, require_on_board
from mazeblocks.core.grid import Cell, Side
from mazeblocks.kinds.maze.rules.rooms import CLOSED, NAMES, Openings, Rooms, read_room
from mazeblocks_editor.kinds.fittings import Fitted
from mazeblocks_editor.model.remap import Remap, Size


def turned_room(room: Openings, remap: Remap) -> Openings:
    return sum(remap.side(side) for side in Side if room & side)


def _last_cell(rooms: Rooms) -> Cell:
    return Cell(rooms.width - 1, rooms.height - 1)


@dataclass(frozen=True)
class MazeLayout(Fitted):
    rooms: Rooms
    start: Cell
    goal: Cell
    movement: str = "swap"

    @property
    def size(self) -> Size:
        return self.rooms.width, self.rooms.height

    @classmethod
    def from_table(cls, table: Mapping[str, Any]) -> Self:
        rooms = read_grid(table["rooms"], read_room)
        start, goal = read_cell(table.get("start", "0,0")), read_cell(table.get("goal", _last_cell(rooms)))
        for cell in (start, goal):
            require_on_board(cell, rooms, "rooms")
        movement = read_word(table.get("movement", "swap"), ["swap", "shift"])
        return cls(rooms, start, goal, movement).fitted_from(table, rooms)

    def to_table(self) -> dict[str, Any]:
        return {
            "rooms": [" ".join(NAMES[room] for room in row) for row in self.rooms.rows()],
            "start": str(self.start),
            "goal": str(self.goal),
            "movement": self.movement,
            **self.fittings_table(),
        }

    def with_movement(self, movement: str) -> Self:
        """Rooms that swap have no pairs, and their pivots are plain locks."""
        if movement == "shift":
            return replace(self, movement=movement)
        locked = self.locked | self.pivots
        return replace(self, movement=movement, locked=locked, pivots=frozenset(), fused=frozenset())

    def with_rooms(self, changes: Mapping[Cell, Openings]) -> Self:
        return replace(self, rooms=self.rooms.replace(changes))

    def remapped(self, remap: Remap) -> Self:
        rooms = remap.grid(self.rooms, CLOSED, lambda room: turned_room(room, remap))
        start, goal = remap.nearest(self.start), remap.nearest(self.goal)
        if not any(self.rooms.items) and remap.size != (self.rooms.width, self.rooms.height):
            # Nothing is drawn yet, so markers that stand in the usual corners stay in them.
            in_corners = (self.start, self.goal) == (Cell(0, 0), _last_cell(self.rooms))
            if in_corners and (remap.east, remap.south) == (Side.E, Side.S):
                start, goal = Cell(0, 0), _last_cell(rooms)
        if start == goal:  # the one that was cut off makes way
            beside = next(cell for _, cell in rooms.neighbours(start))
            start, goal = (beside, goal) if remap.keeps(self.goal) else (start, beside)
        return replace(self.with_fittings_remapped(remap), rooms=rooms, start=start, goal=goal)
