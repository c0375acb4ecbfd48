"""The 16 shapes of room and the swap, and how both are spelt."""

from mazeblocks.core.errors import LevelError, MalformedMove
from mazeblocks.core.fields import read_cell, shown
from mazeblocks.core.grid import Cell, Grid, Side
from mazeblocks.core.i18n import _

Openings = int  # the sum of its open sides
Rooms = Grid[Openings]

CLOSED: Openings = 0
SHAPES = range(16)
GLYPHS = ".╵╶└╷│┌├╴┘─┴┐┤┬┼"  # indexed by room
NAMES = tuple("".join(side.name for side in Side if room & side) or "." for room in SHAPES)


def read_room(word: str) -> Openings:
    if len(word) == 1 and word in GLYPHS:
        return GLYPHS.index(word)
    letters = word.upper()
    if not word.isascii() or not letters or letters.strip("NESW"):
        raise LevelError(
            _('found {word}; expected a room: its openings in the letters NESW, or "." for none').format(
                word=shown(word)
            )
        )
    repeated = next((letter for letter in "NESW" if letters.count(letter) > 1), None)
    if repeated:
        raise LevelError(
            _("found {word}, which repeats {repeated}; write each opening once").format(
                word=shown(word), repeated=repeated
            )
        )
    return sum(Side[letter] for letter in letters)


def swapped(rooms: Rooms, first: Cell, second: Cell) -> Rooms:
    return rooms.replace({first: rooms[second], second: rooms[first]})


def spell_swap(first: Cell, second: Cell) -> str:
    """The standard spelling of a swap of two neighbours: from the upper or left one."""
    return f"{min(first, second)}:{'E' if first.y == second.y else 'S'}"


def read_swap(move: str) -> tuple[Cell, Cell]:
    """The two cells of a swap such as `1,0:S`."""
    cell_text, _colon, side_text = move.partition(":") if isinstance(move, str) else ("", "", "")
    try:
        cell = read_cell(cell_text)
        return cell, cell.step(Side[side_text.strip().upper()])
    except (LevelError, KeyError):
        raise MalformedMove(
            _('{move} is not a move. Write a cell and a side (N, E, S or W), such as "1,0:S".').format(
                move=shown(move)
            )
        ) from None
