"""Reads the values of a level file as people type them. Each fault says what was found and what would do."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import TypeVar

from mazeblocks.core.errors import LevelError
from mazeblocks.core.grid import MAX_SIDE, MIN_CELLS, Cell, Grid
from mazeblocks.core.i18n import _, ngettext

# Each is the inside of a regular expression's brackets.
CONTROLS = r"\x00-\x1f\x7f-\x9f\u2028\u2029"
DIRECTION_MARKS = r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
INVISIBLE = (
    rf"{DIRECTION_MARKS}\u00ad\u034f\u180e\u200b-\u200d\u2060-\u2064\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef"
)


def visible(text: str) -> str:
    """For what is read as a word or a number. Names keep theirs, since emoji and some scripts need them."""
    return text if text.isascii() else re.sub(f"[{INVISIBLE}]", "", text)


def one_line(text: str) -> str:
    """For text that another program shows, which it could otherwise break, cut short or reverse."""
    return re.sub(rf"[{CONTROLS}\ud800-\udfff]", " ", re.sub(f"[{DIRECTION_MARKS}]", "", text))


T = TypeVar("T")

LARGEST_NUMBER = 999_999_999
_WHOLE_NUMBER = re.compile(r"[^\S\x1c-\x1f]*[+-]?[0-9]{1,18}[^\S\x1c-\x1f]*")  # `int` refuses those four
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_EMPTY_CELL = re.compile(r",\s*,")
_FENCE_OR_QUOTING = re.compile(r"^\s*+(?:>\s*+)*+(?:(?:```|~~~)\w*+\s*+$)?|`++")
_SEPARATORS = re.compile(r"[\s,]+")


def shown(value: object) -> str:
    """A value as a message quotes it: short, and on one line."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict):
        return _("a table")
    if isinstance(value, int) and value.bit_length() > 64:
        return _("a huge number")
    if isinstance(value, list | tuple):
        items = ("[…]" if isinstance(item, list) else shown(item) for item in value[:4])
        return f"[{', '.join(items)}{', …' if len(value) > 4 else ''}]"
    whole = str(value)
    text = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in whole[:40])
    if len(whole) > 40:
        text += "…"
    return f'"{text}"' if isinstance(value, str) else text


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that a misspelt word was most likely meant to be."""
    from difflib import get_close_matches

    by_folded = {choice.casefold(): choice for choice in choices}
    return next((by_folded[match] for match in get_close_matches(word[:80].casefold(), by_folded, n=1)), None)


def unknown_key(key: str, keys: Sequence[str]) -> LevelError:
    if meant := nearest(key, keys):
        problem = _('unknown key; did you mean "{meant}"?').format(meant=meant)
    else:
        problem = _("unknown key; the keys are {keys}").format(keys=", ".join(keys))
    return LevelError(problem, key=shown(key)[1:-1])


def _integer(value: object) -> int | None:
    if isinstance(value, str) and _WHOLE_NUMBER.fullmatch(value):
        return int(value)
    return value if isinstance(value, int) and not isinstance(value, bool) else None


def read_number(value: object, least: int = 0) -> int:
    number = _integer(value)
    if number is None or not least <= number <= LARGEST_NUMBER:
        raise LevelError(
            _("found {value}; expected a whole number from {least} to {most}").format(
                value=shown(value), least=least, most=LARGEST_NUMBER
            )
        )
    return number


def read_text(value: object) -> str:
    if not isinstance(value, str):
        raise LevelError(_("found {value}; expected text in quotes").format(value=shown(value)))
    if not value.isascii() and _SURROGATE.search(value):
        raise LevelError(
            _("found {value}, which has half of a character; expected valid Unicode").format(
                value=shown(value)
            )
        )
    return value


def read_switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise LevelError(
            _("found {value}; expected true or false, without quotes").format(value=shown(value))
        )
    return value


def read_word(value: object, choices: Sequence[str]) -> str:
    word = value.strip().lower() if isinstance(value, str) else None
    if word is None or word not in choices:
        expected = reduce(_either, map(shown, choices))
        raise LevelError(
            _("found {value}; expected {expected}").format(value=shown(value), expected=expected)
        )
    return word


def _either(first: str, second: str) -> str:
    return _("{first} or {second}").format(first=first, second=second)


def read_cell(value: object) -> Cell:
    parts = value.split(",") if isinstance(value, str) else value
    if isinstance(parts, list | tuple) and len(parts) == 2:
        x, y = map(_integer, parts)
        if x is not None and y is not None and max(abs(x), abs(y)) <= LARGEST_NUMBER:
            return Cell(x, y)
    raise LevelError(
        _('found {value}; expected a cell such as "1,2" (x,y, counted from 0)').format(value=shown(value))
    )


def read_cells(value: object) -> frozenset[Cell]:
    if not isinstance(value, list | tuple | set | frozenset):
        raise LevelError(
            _('found {value}; expected a list of cells such as ["1,2", "0,0"]').format(value=shown(value))
        )
    cells: set[Cell] = set()
    for cell in map(read_cell, value):
        if cell in cells:
            raise LevelError(_('found "{cell}" twice; list each cell once').format(cell=cell))
        cells.add(cell)
    return frozenset(cells)


def require_on_board(cell: Cell, grid: Grid[T], key: str) -> None:
    if cell not in grid:
        last = Cell(grid.width - 1, grid.height - 1)
        raise LevelError(
            _(
                'found "{cell}", which is off the {width}x{height} board; '
                'expected a cell from "0,0" to "{last}"'
            ).format(cell=cell, width=grid.width, height=grid.height, last=last),
            key=key,
        )


def require_size(width: int, height: int) -> None:
    _require_few_rows(height)
    if width > MAX_SIDE:
        raise LevelError(
            ngettext(
                "found {count} column; the limit is {most} cells a side",
                "found {count} columns; the limit is {most} cells a side",
                width,
            ).format(count=width, most=MAX_SIDE)
        )
    if min(width, height) < 1 or width * height < MIN_CELLS:
        raise LevelError(
            _("found a {width}x{height} board; a board needs at least {least} cells").format(
                width=width, height=height, least=MIN_CELLS
            )
        )


def _require_few_rows(count: int) -> None:
    if count > MAX_SIDE:
        raise LevelError(
            ngettext(
                "found {count} row; the limit is {most} cells a side",
                "found {count} rows; the limit is {most} cells a side",
                count,
            ).format(count=count, most=MAX_SIDE)
        )


def read_grid(value: object, read_piece: Callable[[str], T], unspaced: str = "") -> Grid[T]:
    """Reads a grid. Pieces spelt with one character of `unspaced` need no gap between them."""
    if isinstance(value, Grid):
        require_size(value.width, value.height)
        return value
    lines = value
    if isinstance(value, str):
        lines = [_FENCE_OR_QUOTING.sub("", line) for line in value.splitlines()]
    if not isinstance(lines, list | tuple):
        raise LevelError(
            _('found {value}; expected a grid: text between """ and """, one row a line').format(
                value=shown(value)
            )
        )
    filled = [line for line in lines if not isinstance(line, str) or line.strip()]
    _require_few_rows(len(filled))
    rows = [_split_row(line, number, unspaced) for number, line in enumerate(filled, 1)]
    require_size(max(map(len, rows), default=0), len(rows))
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            problem = ngettext(
                "found {count} cell; expected {width}, as in row 1",
                "found {count} cells; expected {width}, as in row 1",
                len(row),
            )
            raise LevelError(problem.format(count=len(row), width=len(rows[0])), row=number)
    return Grid.from_rows(
        [[_read_at(word, y, x, read_piece) for x, word in enumerate(row, 1)] for y, row in enumerate(rows, 1)]
    )


def _split_row(line: object, number: int, unspaced: str) -> Sequence[object]:
    if isinstance(line, list | tuple):
        return line
    if not isinstance(line, str):
        raise LevelError(
            _("found {line}; expected a row, as text or as a list").format(line=shown(line)), row=number
        )
    if len(line.strip().splitlines()) > 1:
        raise LevelError(
            _("found {line}, which is several lines; expected one row").format(line=shown(line)), row=number
        )
    if _EMPTY_CELL.search(line.strip(", \t")):
        raise LevelError(_("found two commas with nothing between them; expected a cell there"), row=number)
    words: list[str] = []
    for word in _SEPARATORS.split(line):
        words.extend([word] if word.strip(unspaced) else word)
    return words


def _read_at(word: object, row: int, column: int, read_piece: Callable[[str], T]) -> T:
    try:
        return read_piece(read_text(word).strip())
    except LevelError as fault:
        raise LevelError(fault.problem, row=row, column=column) from None


def write_grid(rows: Sequence[Sequence[str]]) -> str:
    """The grid as a level file holds it: one row a line, in aligned columns."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in rows)
