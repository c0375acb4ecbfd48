"""A maze as a level file holds it."""

from collections.abc import Iterable, Iterator, Mapping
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
from mazeblocks.core.grid import Cell, row_by_row
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level, Removable, Tweak, View, must_be_finished
from mazeblocks.core.remap import symmetries
from mazeblocks.core.solution import ShortestSolutions
from mazeblocks.kinds._shifting.rules.fittings import (
    check_fittings,
    exchanges,
    fittings_table,
    new_locks,
    new_pivots_and_pairs,
    read_links,
    removable_fittings,
    turned_fittings,
)
from mazeblocks.kinds._shifting.rules.moves import FixedParts, Layout, Links
from mazeblocks.kinds.maze.rules.lamplight.fields import (
    LetteredCells,
    check_marks,
    lamplight_table,
    read_frost,
    read_lamp,
    read_lettered,
    read_stops,
    require_keys,
    require_one_key_each,
    spell_lettered,
)
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.measures import forces_setback
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.rooms import CLOSED, GLYPHS, NAMES, Rooms, read_room
from mazeblocks.kinds.maze.rules.shift_puzzle import ShiftMaze
from mazeblocks.kinds.maze.rules.tweaks import moved_marks, other_rooms, removable_marks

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
    lamp: Annotated[Cell | None, PlainValidator(read_lamp)] = None
    frost: Annotated[frozenset[Cell], PlainValidator(read_frost)] = frozenset()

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
                    _('found this key in a maze whose rooms swap; it needs movement = "shift"'), key=key
                )
        check_fittings(self.rooms, self._fixed_parts(), self.fused)
        if self.start == self.goal:
            raise LevelError(
                _('found start and goal both at "{goal}"; expected two different cells').format(
                    goal=self.goal
                ),
                key="goal",
            )
        check_marks(self.rooms, self._marks())
        require_one_key_each(self.gate_keys)
        if self.lamp and not self.powered:
            raise LevelError(_("found a lamp in a maze without power; it needs powered = true"), key="lamp")
        if must_be_finished(info):
            require_keys(self.gate_keys, self.gates)
        return self

    def _marks(self) -> dict[str, Iterable[Cell]]:
        return {
            "start": [self.start],
            "goal": [self.goal],
            "stops": self.stops,
            "keys": self.gate_keys,
            "gates": self.gates,
            "lamp": [self.lamp] if self.lamp else [],
            "frost": row_by_row(self.frost),
        }

    def _fixed_parts(self) -> FixedParts:
        return FixedParts((self.rooms.width, self.rooms.height), self.locked, self.pivots)

    def _is_lamplight(self) -> bool:
        return bool(self.powered or self.stops or self.gate_keys or self.frost)

    def _rules(self) -> Maze | ShiftMaze | Lamplight:
        return self._lamplight_rules() if self._is_lamplight() else self._plain_rules()

    def _lamplight_rules(self) -> Lamplight:
        marks = self.stops, self.gate_keys, self.gates, self.lamp, self.frost
        return Lamplight(self._plain_rules(), self.powered, *marks)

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
        yield from removable_marks(self._lamplight_rules())

    def _tweaks(self) -> Iterator[Tweak]:
        yield from new_locks(self.rooms, self._fixed_parts())
        yield from exchanges(self.rooms, "rooms")
        yield from other_rooms(self.rooms)
        if self.movement == "shift":
            yield from new_pivots_and_pairs(self.rooms, self._fixed_parts(), self.fused)
        yield from moved_marks(self.rooms, self._lamplight_rules())

    def _views(self) -> Iterator[View]:
        fixed_parts = self._fixed_parts()
        for remap in symmetries(fixed_parts.size)[1:]:
            changes = {
                "rooms": remap.grid(self.rooms, CLOSED, remap.sides),
                "start": remap.cell(self.start),
                "goal": remap.cell(self.goal),
                "stops": tuple(map(remap.cell, self.stops)),
                "lamp": self.lamp and remap.cell(self.lamp),
                "frost": remap.cells(self.frost),
            }
            for key, letters in ("keys", self.gate_keys), ("gates", self.gates):
                if letters:
                    changes[key] = LetteredCells((remap.cell(cell), letters[cell]) for cell in letters)
            yield remap, changes | turned_fittings(fixed_parts, self.fused, remap)

    def _setback(self, solutions: ShortestSolutions[Any]) -> bool:
        return forces_setback(self._rules(), solutions)

    def _puzzle_table(self) -> dict[str, object]:
        names = [[NAMES[room] for room in row] for row in self.rooms.rows()]
        table: dict[str, object] = {"rooms": write_grid(names)}
        if self.start != TOP_LEFT:
            table["start"] = str(self.start)
        if self.goal != _bottom_right(self.rooms):
            table["goal"] = str(self.goal)
        if self.movement != "swap":
            table["movement"] = self.movement
        marks = lamplight_table(self.powered, self.stops, self.gate_keys, self.gates, self.lamp, self.frost)
        return table | fittings_table(self._fixed_parts(), self.fused) | marks
