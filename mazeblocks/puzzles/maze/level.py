"""A maze as a level file holds it."""

from typing import Annotated, Any, Self

from pydantic import PlainValidator, model_validator

from mazeblocks.grid import Cell, row_by_row
from mazeblocks.puzzles.errors import LevelError
from mazeblocks.puzzles.fields import (
    read_cell,
    read_cells,
    read_grid,
    read_word,
    require_on_board,
    write_grid,
)
from mazeblocks.puzzles.level import Level
from mazeblocks.puzzles.maze.rooms import GLYPHS, Rooms, read_room
from mazeblocks.puzzles.maze.rules import Maze

TOP_LEFT = Cell(0, 0)


def _read_rooms(value: object) -> Rooms:
    return read_grid(value, read_room, unspaced=GLYPHS)


def _bottom_right(rooms: Rooms) -> Cell:
    return Cell(rooms.width - 1, rooms.height - 1)


class MazeLevel(Level):
    kind: str = "maze"
    movement: Annotated[str, PlainValidator(lambda value: read_word(value, ["swap"]))] = "swap"
    rooms: Annotated[Rooms, PlainValidator(_read_rooms)]
    start: Annotated[Cell, PlainValidator(read_cell)] = TOP_LEFT
    goal: Annotated[Cell, PlainValidator(read_cell)]
    locked: Annotated[frozenset[Cell], PlainValidator(read_cells)] = frozenset()

    @model_validator(mode="before")
    @classmethod
    def _default_goal(cls, table: Any) -> Any:
        try:
            rooms = _read_rooms(table.get("rooms"))
        except LevelError:
            return table  # the field itself reports this, in turn with the other keys
        return {"goal": _bottom_right(rooms), **table, "rooms": rooms}

    @model_validator(mode="after")
    def _check_cells(self) -> Self:
        require_on_board(self.start, self.rooms, "start")
        require_on_board(self.goal, self.rooms, "goal")
        for cell in row_by_row(self.locked):
            require_on_board(cell, self.rooms, "locked")
        if self.start == self.goal:
            raise LevelError(
                f'found start and goal both at "{self.goal}"; expected two different cells', key="goal"
            )
        return self

    def _rules(self) -> Maze:
        return Maze(self.rooms, self.start, self.goal, self.locked)

    def _puzzle_table(self) -> dict[str, object]:
        table: dict[str, object] = {"rooms": write_grid(self._rules().board(self.rooms))}
        if self.start != TOP_LEFT:
            table["start"] = str(self.start)
        if self.goal != _bottom_right(self.rooms):
            table["goal"] = str(self.goal)
        if self.locked:
            table["locked"] = [str(cell) for cell in row_by_row(self.locked)]
        return table
