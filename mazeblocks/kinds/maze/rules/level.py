"""A maze as a level file holds it."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from pydantic import Field, PlainSerializer, PlainValidator, ValidationInfo, model_validator

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import (
    read_cell,
    read_cells,
    read_grid,
    read_switch,
    read_word,
    require_on_board,
    write_grid,
)
from mazeblocks.core.grid import Cell
from mazeblocks.core.level import Level, must_be_finished
from mazeblocks.core.measuring.solutions import ShortestSolutions
from mazeblocks.core.measuring.tweaks import Removable, Tweak
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.keys import check_fittings, fittings_table, read_links
from mazeblocks.kinds._shifting.rules.layout import Layout, Links
from mazeblocks.kinds._shifting.rules.tweaks import (
    exchanges,
    new_locks,
    new_pivots_and_pairs,
    removable_fittings,
)
from mazeblocks.kinds.maze.rules.lamplight.fields import (
    LetteredCells,
    check_lamps,
    lamps_table,
    read_lettered,
    read_stops,
    require_keys,
    spell_lettered,
)
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.measures import forces_setback
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.rooms import GLYPHS, NAMES, Rooms, read_room
from mazeblocks.kinds.maze.rules.shift_puzzle import ShiftMaze
from mazeblocks.kinds.maze.rules.tweaks import moved_marks, other_rooms, removable_lamps

TOP_LEFT = Cell(0, 0)
POWERED_THEME = "night"

_Lettered = Annotated[Mapping[Cell, str], PlainValidator(read_lettered), PlainSerializer(spell_lettered)]


def _read_rooms(value: object) -> Rooms:
    return read_grid(value, read_room, unspaced=GLYPHS)


def _bottom_right(rooms: Rooms) -> Cell:
    return Cell(rooms.width - 1, rooms.height - 1)


class MazeLevel(Level):
    kind: str = "maze"
    movement: Annotated[str, PlainValidator(lambda value: read_word(value, ["swap", "shift"]))] = "swap"
    rooms: Annotated[Rooms, PlainValidator(_read_rooms)]
    start: Annotated[Cell, PlainValidator(read_cell)] = TOP_LEFT
    goal: Annotated[Cell, PlainValidator(read_cell)]
    locked: Annotated[frozenset[Cell], PlainValidator(read_cells)] = frozenset()
    pivots: Annotated[frozenset[Cell], PlainValidator(read_cells)] = frozenset()
    fused: Annotated[Links, PlainValidator(read_links)] = frozenset()
    powered: Annotated[bool, PlainValidator(read_switch)] = False
    stops: Annotated[tuple[Cell, ...], PlainValidator(read_stops)] = ()
    # `dict(level)` would take an attribute called `keys` for the method of a mapping.
    gate_keys: _Lettered = Field(default=LetteredCells(), alias="keys")
    gates: _Lettered = LetteredCells()

    @model_validator(mode="before")
    @classmethod
    def _default_goal(cls, table: Any) -> Any:
        try:
            rooms = _read_rooms(table.get("rooms"))
        except LevelError:
            return table  # the field itself reports this, in turn with the other keys
        return {"goal": _bottom_right(rooms), **table, "rooms": rooms}

    @model_validator(mode="after")
    def _check_cells(self, info: ValidationInfo) -> Self:
        require_on_board(self.start, self.rooms, "start")
        require_on_board(self.goal, self.rooms, "goal")
        for key, found in (("pivots", self.pivots), ("fused", self.fused)):
            if found and self.movement != "shift":
                raise LevelError(
                    'found this key in a maze whose rooms swap; it needs movement = "shift"', key=key
                )
        check_fittings(self.rooms, self._fixed_parts(), self.fused)
        if self.start == self.goal:
            raise LevelError(
                f'found start and goal both at "{self.goal}"; expected two different cells', key="goal"
            )
        check_lamps(self.rooms, self.start, self.goal, self.stops, self.gate_keys, self.gates)
        if must_be_finished(info):
            require_keys(self.gate_keys, self.gates)
        return self

    def _fixed_parts(self) -> FixedParts:
        return FixedParts((self.rooms.width, self.rooms.height), self.locked, self.pivots)

    def _is_lamplight(self) -> bool:
        return bool(self.powered or self.stops or self.gate_keys)

    def _rules(self) -> Maze | ShiftMaze | Lamplight:
        if self._is_lamplight():
            return Lamplight(self._plain_rules(), self.powered, self.stops, self.gate_keys, self.gates)
        return self._plain_rules()

    def _plain_rules(self) -> Maze | ShiftMaze:
        if self.movement == "shift":
            return ShiftMaze(Layout(self.rooms, self.fused), self._fixed_parts(), self.start, self.goal)
        return Maze(self.rooms, self.start, self.goal, self.locked)

    def _family(self) -> str:
        if self._is_lamplight():
            return "lamplight"
        return self.kind if self.movement == "swap" else self.movement

    def _theme(self) -> str | None:
        return POWERED_THEME if self.powered else None

    def _grids(self) -> Mapping[str, Mapping[str, str]]:
        return {"rooms": dict(zip(NAMES, GLYPHS, strict=True))}

    def _removables(self) -> Iterator[Removable]:
        yield from removable_fittings(self._fixed_parts(), self.fused)
        yield from removable_lamps(self.stops, self.gates)

    def _tweaks(self) -> Iterator[Tweak]:
        yield from new_locks(self.rooms, self._fixed_parts())
        yield from exchanges(self.rooms, "rooms")
        yield from other_rooms(self.rooms)
        if self.movement == "shift":
            yield from new_pivots_and_pairs(self.rooms, self._fixed_parts(), self.fused)
        yield from moved_marks(self.rooms, self.start, self.goal, self.stops, self.gate_keys, self.gates)

    def _setback(self, ways: ShortestSolutions[Any]) -> bool:
        return forces_setback(self._rules(), ways)

    def _puzzle_table(self) -> dict[str, object]:
        names = [[NAMES[room] for room in row] for row in self.rooms.rows()]
        table: dict[str, object] = {"rooms": write_grid(names)}
        if self.start != TOP_LEFT:
            table["start"] = str(self.start)
        if self.goal != _bottom_right(self.rooms):
            table["goal"] = str(self.goal)
        if self.movement != "swap":
            table["movement"] = self.movement
        lamps = lamps_table(self.powered, self.stops, self.gate_keys, self.gates)
        return table | fittings_table(self._fixed_parts(), self.fused) | lamps
