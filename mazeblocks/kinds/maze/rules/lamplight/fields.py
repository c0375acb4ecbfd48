"""The `powered`, `stops`, `keys`, `gates`, `lamp` and `frost` keys of a level file."""

from collections.abc import Iterable, Iterator, Mapping

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import read_cell, read_cells, require_on_board, shown
from mazeblocks.core.grid import Cell, row_by_row
from mazeblocks.core.i18n import N_, _, ngettext
from mazeblocks.kinds.maze.rules.rooms import Rooms

LETTERS = ("A", "B", "C")
MOST_STOPS = 7
MOST_FROST = 4

# By the file's key for what is on the cell already
_HOLDS = {
    "start": N_('found "{cell}", which holds the start already'),
    "goal": N_('found "{cell}", which holds the goal already'),
    "stops": N_('found "{cell}", which holds a stop already'),
    "keys": N_('found "{cell}", which holds a key already'),
    "gates": N_('found "{cell}", which holds a gate already'),
    "lamp": N_('found "{cell}", which holds the lamp already'),
}
_ONE_MARK = N_("{fault}; a cell holds one of start, goal, stop, key and gate, but the goal may be gated")
_OWN_CELL = N_("{fault}; the lamp and each frost need a cell of their own")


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


def lamplight_table(
    powered: bool,
    stops: Iterable[Cell],
    keys: Mapping[Cell, str],
    gates: Mapping[Cell, str],
    lamp: Cell | None,
    frost: Iterable[Cell],
) -> dict[str, object]:
    """The keys as a file holds them, without those at their defaults."""
    table = {
        "powered": powered,
        "stops": [str(stop) for stop in stops],
        "keys": spell_lettered(keys),
        "gates": spell_lettered(gates),
        "lamp": lamp and str(lamp),
        "frost": [str(cell) for cell in row_by_row(frost)],
    }
    return {key: value for key, value in table.items() if value}


def read_lamp(value: object) -> Cell | None:
    return None if value is None else read_cell(value)


def read_frost(value: object) -> frozenset[Cell]:
    if len(cells := read_cells(value)) > MOST_FROST:
        raise LevelError(
            _("found {count} cells of frost; the limit is {most}").format(count=len(cells), most=MOST_FROST)
        )
    return cells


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


def check_marks(rooms: Rooms, marks: Mapping[str, Iterable[Cell]]) -> None:
    """Raises LevelError for a mark that cannot be where it is. They are by the file's key."""
    holders: dict[Cell, str] = {}
    for key, cells in marks.items():
        for cell in cells:
            require_on_board(cell, rooms, key)
            if cell in holders and (key, holders[cell]) != ("gates", "goal"):
                rule = _OWN_CELL if key in ("lamp", "frost") else _ONE_MARK
                raise LevelError(_(rule).format(fault=_(_HOLDS[holders[cell]]).format(cell=cell)), key=key)
            holders[cell] = key


def require_one_key_each(keys: Mapping[Cell, str]) -> None:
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
