"""A maze as a level file holds it, and the single edits to suggest for it."""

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
from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.i18n import N_, _
from mazeblocks.core.level import Level, Removable, Tweak, must_be_finished
from mazeblocks.core.solution import ShortestSolutions
from mazeblocks.kinds._shifting.rules.fittings import (
    check_fittings,
    exchanges,
    fittings_table,
    new_locks,
    new_pivots_and_pairs,
    read_links,
    removable_fittings,
)
from mazeblocks.kinds._shifting.rules.moves import FixedParts, Layout, Links
from mazeblocks.kinds.maze.rules.lamplight.fields import (
    LetteredCells,
    check_marks,
    lamps_table,
    read_lettered,
    read_stops,
    require_keys,
    spell_lettered,
)
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.measures import forces_setback
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.rooms import CLOSED, GLYPHS, NAMES, SHAPES, Openings, Rooms, read_room
from mazeblocks.kinds.maze.rules.shift_puzzle import ShiftMaze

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
        check_marks(self.rooms, self.start, self.goal, self.stops, self.gate_keys, self.gates)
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
        lamps = lamps_table(self.powered, self.stops, self.gate_keys, self.gates)
        return table | fittings_table(self._fixed_parts(), self.fused) | lamps


_OPEN: dict[int, str] = {
    Side.N: N_("Open the north door of {cell}"),
    Side.E: N_("Open the east door of {cell}"),
    Side.S: N_("Open the south door of {cell}"),
    Side.W: N_("Open the west door of {cell}"),
}
_CLOSE: dict[int, str] = {
    Side.N: N_("Close the north door of {cell}"),
    Side.E: N_("Close the east door of {cell}"),
    Side.S: N_("Close the south door of {cell}"),
    Side.W: N_("Close the west door of {cell}"),
}
_TURNS = {
    1: N_("Turn {cell} clockwise"),
    2: N_("Turn {cell} half round"),
    3: N_("Turn {cell} counterclockwise"),
}


def removable_lamps(stops: tuple[Cell, ...], gates: Mapping[Cell, str]) -> Iterator[Removable]:
    for stop in stops:
        yield Removable("stop", str(stop), (stop,), {"stops": tuple(one for one in stops if one != stop)})
    for cell in gates:
        others = LetteredCells(gate for gate in gates.items() if gate[0] != cell)
        yield Removable("gate", str(cell), (cell,), {"gates": others})


def other_rooms(rooms: Rooms) -> Iterator[Tweak]:
    """Every other shape in every cell: one door at a time, then turns, then the rest."""
    for size in range(3):
        for cell in rooms.cells():
            for shape in SHAPES:
                if shape != rooms[cell] and (change := _change(rooms[cell], shape, cell))[0] == size:
                    yield Tweak(change[1], (cell,), {"rooms": rooms.replace({cell: shape})})


def _change(old: Openings, new: Openings, cell: Cell) -> tuple[int, str]:
    """How large the change is, from 0 to 2, and its label."""
    if (door := old ^ new) in _OPEN:
        return 0, _(_OPEN[door] if new & door else _CLOSE[door]).format(cell=cell)
    for quarters, text in _TURNS.items():
        if (old << quarters | old >> 4 - quarters) & 0b1111 == new:
            return 1, _(text).format(cell=cell)
    if new == CLOSED:
        return 2, _("Make {cell} solid").format(cell=cell)
    return 2, _("Give {cell} the doors {doors}").format(cell=cell, doors=NAMES[new])


def moved_marks(
    rooms: Rooms,
    start: Cell,
    goal: Cell,
    stops: tuple[Cell, ...],
    keys: Mapping[Cell, str],
    gates: Mapping[Cell, str],
) -> Iterator[Tweak]:
    """The start, the goal and each stop, key and gate in every free cell; and a new stop or gate there."""
    for cell in rooms.cells():
        if cell in (start, goal, *stops, *keys, *gates):
            continue
        yield Tweak(_("Move the start to {cell}").format(cell=cell), (start, cell), {"start": cell})
        yield Tweak(_("Move the goal to {cell}").format(cell=cell), (goal, cell), {"goal": cell})
        for at, stop in enumerate(stops):
            moved = (*stops[:at], cell, *stops[at + 1 :])
            yield Tweak(
                _("Move stop {number} to {cell}").format(number=at + 1, cell=cell),
                (stop, cell),
                {"stops": moved},
            )
        for at in range(len(stops) + 1):
            text = N_("Add stop {number} at {cell}") if stops else N_("Add a stop at {cell}")
            yield Tweak(
                _(text).format(number=at + 1, cell=cell), (cell,), {"stops": (*stops[:at], cell, *stops[at:])}
            )
        for key, letters, text in (
            ("keys", keys, N_("Move key {letter} to {cell}")),
            ("gates", gates, N_("Move gate {letter} to {cell}")),
        ):
            for old, letter in letters.items():
                after = LetteredCells((cell if one == old else one, its) for one, its in letters.items())
                yield Tweak(_(text).format(letter=letter, cell=cell), (old, cell), {key: after})
        for letter in keys.values():
            more = LetteredCells([*gates.items(), (cell, letter)])
            yield Tweak(
                _("Add gate {letter} at {cell}").format(letter=letter, cell=cell), (cell,), {"gates": more}
            )
