"""The `powered`, `stops`, `keys` and `gates` keys of a level file."""

from collections.abc import Iterable, Iterator, Mapping

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import read_cell, require_on_board, shown
from mazeblocks.core.grid import Cell
from mazeblocks.kinds.maze.rules.rooms import Rooms

LETTERS = ("A", "B", "C")
MOST_STOPS = 7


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
        raise LevelError(f'found {shown(value)}; expected a list of cells in order, such as ["2,0", "0,2"]')
    if len(value) > MOST_STOPS:
        raise LevelError(
            f"found {len(value)} stops; the limit is {MOST_STOPS}, so {shown(value[MOST_STOPS])} is too many"
        )
    return tuple(map(read_cell, value))


def read_lettered(value: object) -> LetteredCells:
    if isinstance(value, Mapping) and all(isinstance(cell, Cell) for cell in value) and value:
        value = spell_lettered(value)
    elif isinstance(value, LetteredCells):
        return value
    if not isinstance(value, list | tuple):
        raise LevelError(f'found {shown(value)}; expected a list of cells with letters, such as ["0,2:A"]')
    letters: dict[Cell, str] = {}
    for cell, letter in map(_read_lettered_cell, value):
        if cell in letters:
            raise LevelError(f'found "{cell}" twice; list each cell once')
        letters[cell] = letter
    return LetteredCells(letters.items())


def _read_lettered_cell(value: object) -> tuple[Cell, str]:
    cell, _, letter = value.partition(":") if isinstance(value, str) else ("", "", "")
    fault = LevelError(f'found {shown(value)}; expected a cell and a letter from A to C, such as "0,2:A"')
    if (letter := letter.strip().upper()) not in LETTERS:
        raise fault
    try:
        return read_cell(cell), letter
    except LevelError:
        raise fault from None


def check_lamps(
    rooms: Rooms,
    start: Cell,
    goal: Cell,
    stops: Iterable[Cell],
    keys: Mapping[Cell, str],
    gates: Mapping[Cell, str],
) -> None:
    """Raises LevelError for a stop, key or gate that cannot be where it is."""
    holders = {start: "the start", goal: "the goal"}
    for key, cells, holder in ("stops", stops, "a stop"), ("keys", keys, "a key"), ("gates", gates, "a gate"):
        for cell in cells:
            require_on_board(cell, rooms, key)
            if cell in holders and (key, cell) != ("gates", goal):
                raise LevelError(
                    f'found "{cell}", which holds {holders[cell]} already; a cell holds one of start, goal, '
                    "stop, key and gate, but the goal may be gated",
                    key=key,
                )
            holders[cell] = holder
    homes: dict[str, Cell] = {}
    for cell, letter in keys.items():
        if homes.setdefault(letter, cell) != cell:
            raise LevelError(
                f'found "{cell}:{letter}", but key {letter} is at "{homes[letter]}"; each letter has one key',
                key="keys",
            )


def require_keys(keys: Mapping[Cell, str], gates: Mapping[Cell, str]) -> None:
    for cell, letter in gates.items():
        if letter not in keys.values():
            raise LevelError(
                f'found "{cell}:{letter}", but there is no key {letter}; each gate needs its key', key="gates"
            )
