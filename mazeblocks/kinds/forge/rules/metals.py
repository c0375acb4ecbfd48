"""The six metals: how they are spelt, and how the shift solver looks for them."""

from collections.abc import Iterable, Mapping

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import shown
from mazeblocks.core.grid import Cell, Grid
from mazeblocks.core.i18n import N_, _
from mazeblocks.kinds._shifting.rules.bitsets import Patterns, feature

Metal = int
Metals = Grid[Metal]

ANY: Metal = 0  # a gap in a stack, or a cell of a mould that takes any metal
LETTERS = ".ICBSGT"
NAMES = (N_("any metal"), N_("iron"), N_("copper"), N_("brass"), N_("steel"), N_("gold"), N_("tin"))
METALS = range(1, len(LETTERS))
IRON, COPPER, BRASS, STEEL, GOLD, TIN = METALS

_BY_LETTER = {letter: metal for metal in METALS for letter in (LETTERS[metal], LETTERS[metal].lower())}


def name_of(metal: Metal) -> str:
    """In the player's language. `NAMES` has the English, which also names files."""
    return _(NAMES[metal])


def _choices() -> str:
    return ", ".join(f"{LETTERS[metal]} ({name_of(metal)})" for metal in METALS)


def read_metal(word: str) -> Metal:
    if word not in _BY_LETTER:
        raise LevelError(
            _("found {word}; expected a metal: {choices}").format(word=shown(word), choices=_choices())
        )
    return _BY_LETTER[word]


def read_wanted(word: str) -> Metal:
    if word != LETTERS[ANY] and word not in _BY_LETTER:
        raise LevelError(
            _('found {word}; expected a metal: {choices}, or "." for any').format(
                word=shown(word), choices=_choices()
            )
        )
    return _BY_LETTER.get(word, ANY)


def letters_of(metals: Metals) -> list[list[str]]:
    return [[LETTERS[metal] for metal in row] for row in metals.rows()]


def lines_of(metals: Metals) -> list[str]:
    return [" ".join(row) for row in letters_of(metals)]


_FEATURES = tuple(feature(metal.__eq__) for metal in METALS)


def metal_patterns(width: int, patterns: Iterable[Mapping[Cell, Metal]]) -> Patterns:
    return Patterns(
        _FEATURES,
        [[(y * width + x, METALS.index(metal)) for (x, y), metal in one.items()] for one in patterns],
    )
