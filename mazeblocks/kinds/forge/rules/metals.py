"""The six metals, and how they are spelt."""

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import shown
from mazeblocks.core.grid import Grid

Metal = int
Metals = Grid[Metal]

ANY: Metal = 0  # a gap in a stack, or a cell of a mould that takes any metal
LETTERS = ".ICBSGT"
NAMES = ("any metal", "iron", "copper", "brass", "steel", "gold", "tin")
METALS = range(1, len(LETTERS))
IRON, COPPER, BRASS, STEEL, GOLD, TIN = METALS

_CHOICES = ", ".join(f"{LETTERS[metal]} ({NAMES[metal]})" for metal in METALS)
_BY_LETTER = {letter: metal for metal in METALS for letter in (LETTERS[metal], LETTERS[metal].lower())}


def read_metal(word: str) -> Metal:
    if word not in _BY_LETTER:
        raise LevelError(f"found {shown(word)}; expected a metal: {_CHOICES}")
    return _BY_LETTER[word]


def read_wanted(word: str) -> Metal:
    if word != LETTERS[ANY] and word not in _BY_LETTER:
        raise LevelError(f'found {shown(word)}; expected a metal: {_CHOICES}, or "." for any')
    return _BY_LETTER.get(word, ANY)


def letters_of(metals: Metals) -> list[list[str]]:
    return [[LETTERS[metal] for metal in row] for row in metals.rows()]


def lines_of(metals: Metals) -> list[str]:
    return [" ".join(row) for row in letters_of(metals)]
