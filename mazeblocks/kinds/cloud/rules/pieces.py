"""The kinds of block and wall, and the targets that count them, as data."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Literal, NamedTuple

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import shown
from mazeblocks.core.i18n import _

Counter = Literal["water", "co2", "heat"]
COUNTERS: tuple[Counter, ...] = ("water", "co2", "heat")
EMPTY = "."


class Hold(Enum):
    """When a block is held still."""

    WHILE_TILTED = auto()
    WHILE_STRAIGHT = auto()
    ONCE_STEPPED = auto()
    BESIDE_RAIN = auto()
    UNLESS_UNDER_RAIN = auto()


@dataclass(frozen=True, slots=True)
class BlockType:
    counter: Counter | None
    hold: Hold | None = None
    rises: bool = False
    slides: bool = False
    stays_aboard: bool = False
    must_not_leave: bool = False


RAIN = "R"
BLOCK_TYPES = {
    RAIN: BlockType("water"),
    "O": BlockType("water", Hold.WHILE_TILTED),
    "D": BlockType("water", Hold.WHILE_STRAIGHT),
    "T": BlockType("water", Hold.ONCE_STEPPED),
    "K": BlockType("water", Hold.BESIDE_RAIN),
    "P": BlockType("water", Hold.UNLESS_UNDER_RAIN),
    "L": BlockType("water", slides=True),
    "I": BlockType(None, stays_aboard=True),
    "X": BlockType(None, must_not_leave=True),
    "G": BlockType("co2", rises=True),
    "H": BlockType("heat", rises=True),
}


class Block(NamedTuple):
    letter: str
    reversed: bool = False

    def __str__(self) -> str:
        return f"{self.letter}^" if self.reversed else self.letter

    @property
    def nature(self) -> BlockType:
        return BLOCK_TYPES[self.letter]

    @property
    def rises(self) -> bool:
        return self.nature.rises != self.reversed

    @property
    def turned(self) -> Block:
        return Block(self.letter, not self.reversed)


# A state holds each block as one byte, and 0 for an empty cell.
BLOCKS = dict(enumerate((Block(letter, flipped) for letter in BLOCK_TYPES for flipped in (False, True)), 1))
CODES = {block: code for code, block in BLOCKS.items()}
_BY_SPELLING = {str(block): block for block in CODES}


def read_block(word: str) -> Block | None:
    if word == EMPTY:
        return None
    if not word.isascii() or word.upper() not in _BY_SPELLING:
        raise LevelError(
            _(
                "found {word}; expected a block: "
                'one of {letters}, with "^" after it if it is reversed, or "{empty}" for none'
            ).format(word=shown(word), letters=" ".join(BLOCK_TYPES), empty=EMPTY)
        )
    return _BY_SPELLING[word.upper()]


def spell_block(block: Block | None) -> str:
    return EMPTY if block is None else str(block)


class Wall(IntEnum):
    """A state holds each wall as one byte, and 0 for an open edge."""

    SOLID = auto()
    STRAIGHT = auto()
    DIAGONAL = auto()
    BRITTLE = auto()
    GATE = auto()
    TRAMPOLINE = auto()
    SPONGE = auto()

    @property
    def key(self) -> str:
        return self.name.lower()

    def stands(self, tilted: bool) -> bool:
        """Whether it is in a block's way."""
        return self not in (Wall.GATE, Wall.STRAIGHT if tilted else Wall.DIAGONAL)


class Quota(NamedTuple):
    counter: Counter
    least: int
    most: int

    def count_in(self, counters: tuple[int, ...]) -> int:
        return counters[COUNTERS.index(self.counter)]

    def miss(self, counters: tuple[int, ...]) -> int:
        """Negative for too little, positive for too much, and 0 on target."""
        count = self.count_in(counters)
        return min(0, count - self.least) + max(0, count - self.most)

    @property
    def wanted(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least}–{self.most}"


Target = tuple[Quota, ...]
