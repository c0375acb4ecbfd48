"""The `powered`, `stops`, `keys` and `gates` keys of a level file."""

from collections.abc import Iterable, Iterator, Mapping

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import read_cell, require_on_board, shown
from mazeblocks.core.grid import Cell
from mazeblocks.core.i18n import N_, _, ngettext
from mazeblocks.kinds.maze.rules.rooms import Rooms

LETTERS = ("A", "B", "C")
MOST_STOPS = 7

# By what is on the cell already
_TAKEN = {
    "start": N_(
        'found "{cell}", which holds the start already; '
        "a cell holds one of start, goal, stop, key and gate, but the goal may be gated"
    ),
    "goal": N_(
        'found "{cell}", which holds the goal already; '
        "a cell holds one of start, goal, stop, key and gate, but the goal may be gated"
    ),
    "stops": N_(
        'found "{cell}", which holds a stop already; '
        "a cell holds one of start, goal, stop, key and gate, but the goal may be gated"
    ),
    "keys": N_(
        'found "{cell}", which holds a key already; '
        "a cell holds one of start, goal, stop, key and gate, but the goal may be gated"
    ),
    "gates": N_(
        'found "{cell}", which holds a gate already; '
        "a cell holds one of start, goal, stop, key and gate, but the goal may be gated"
    ),
}


class LetteredCells(Mapping[Cell, str]):
    """Keys or gates: immutable, and in one order however they were listed."""

    def __init__(self, letters: Iterable[tuple[Cell, str]] = ()) -> None:
        self._letters = dict(sorted(letters, key=lambda item: (item[1], item[0].y, item[0].x)))

    def __getitem__(self, cell: Cell) -> str:
        return self._letters[cell]

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._letters)

    def __len__(self) -> int:
        return len(self._letters)

    def __hash__(self) -> int:
        return hash(tuple(self._letters.items()))

    def __repr__(self) -> str:
        return f"LetteredCells({list(self._letters.items())})"


def spell_lettered(letters: Mapping[Cell, str]) -> list[str]:
    return [f"{cell}:{letter}" for cell, letter in letters.items()]


def lamps_table(
    powered: bool, stops: Iterable[Cell], keys: Mapping[Cell, str], gates: Mapping[Cell, str]
) -> dict[str, object]:
    """The four keys as a file holds them, without those at their defaults."""
    table = {
        "powered": powered,
        "stops": [str(stop) for stop in stops],
        "keys": spell_lettered(keys),
        "gates": spell_lettered(gates),
    }
    return {key: value for key, value in table.items() if value}


def read_stops(value: object) -> tuple[Cell, ...]:
    if not isinstance(value, list | tuple):
        raise LevelError(
            _('found {value}; expected a list of cells in order, such as ["2,0", "0,2"]').format(
                value=shown(value)
            )
        )
    if len(value) > MOST_STOPS:
        raise LevelError(
            ngettext(
                "found {count} stop; the limit is {most}, so {extra} is too many",
                "found {count} stops; the limit is {most}, so {extra} is too many",
                len(value),
            ).format(count=len(value), most=MOST_STOPS, extra=shown(value[MOST_STOPS]))
        )
    return tuple(map(read_cell, value))


def read_lettered(value: object) -> LetteredCells:
    if isinstance(value, Mapping) and all(isinstance(cell, Cell) for cell in value) and value:
        value = spell_lettered(value)
    elif isinstance(value, LetteredCells):
        return value
    if not isinstance(value, list | tuple):
        raise LevelError(
            _('found {value}; expected a list of cells with letters, such as ["0,2:A"]').format(
                value=shown(value)
            )
        )
    letters: dict[Cell, str] = {}
    for cell, letter in map(_read_lettered_cell, value):
        if cell in letters:
            raise LevelError(_('found "{cell}" twice; list each cell once').format(cell=cell))
        letters[cell] = letter
    return LetteredCells(letters.items())


def _read_lettered_cell(value: object) -> tuple[Cell, str]:
    cell, _colon, letter = value.partition(":") if isinstance(value, str) else ("", "", "")
    fault = LevelError(
        _('found {value}; expected a cell and a letter from A to C, such as "0,2:A"').format(
            value=shown(value)
        )
    )
    if (letter := letter.strip().upper()) not in LETTERS:
        raise fault
    try:
        return read_cell(cell), letter
    except LevelError:
        raise fault from None


def check_marks(
    rooms: Rooms,
    start: Cell,
    goal: Cell,
    stops: Iterable[Cell],
    keys: Mapping[Cell, str],
    gates: Mapping[Cell, str],
) -> None:
    """Raises LevelError for a stop, key or gate that cannot be where it is."""
    holders = {start: "start", goal: "goal"}
    for key, cells in ("stops", stops), ("keys", keys), ("gates", gates):
        for cell in cells:
            require_on_board(cell, rooms, key)
            if cell in holders and (key, cell) != ("gates", goal):
                raise LevelError(_(_TAKEN[holders[cell]]).format(cell=cell), key=key)
            holders[cell] = key
    homes: dict[str, Cell] = {}
    for cell, letter in keys.items():
        if homes.setdefault(letter, cell) != cell:
            raise LevelError(
                _('found "{cell}:{letter}", but key {letter} is at "{home}"; each letter has one key').format(
                    cell=cell, letter=letter, home=homes[letter]
                ),
                key="keys",
            )


def require_keys(keys: Mapping[Cell, str], gates: Mapping[Cell, str]) -> None:
    for cell, letter in gates.items():
        if letter not in keys.values():
            raise LevelError(
                _('found "{cell}:{letter}", but there is no key {letter}; each gate needs its key').format(
                    cell=cell, letter=letter
                ),
                key="gates",
            )
