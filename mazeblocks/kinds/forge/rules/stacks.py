"""A stack: its shape, its spelling, and where it fits on a grid."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import shown
from mazeblocks.core.grid import Cell, Grid
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds.forge.rules.metals import ANY, LETTERS, Metal, Metals, letters_of

HEIGHTS, WIDTHS = range(2, 6), range(1, 4)


@dataclass(frozen=True)
class Stack:
    pattern: Metals  # with ANY for a gap

    def __str__(self) -> str:
        return "/".join(map("".join, letters_of(self.pattern)))

    @cached_property
    def pieces(self) -> dict[Cell, Metal]:
        """From the top-left corner, row by row."""
        return {cell: self.pattern[cell] for cell in self.pattern.cells() if self.pattern[cell] != ANY}

    @property
    def needs(self) -> Counter[Metal]:
        return Counter(self.pieces.values())

    def laid_at(self, corner: Cell) -> dict[Cell, Metal]:
        return {Cell(corner.x + x, corner.y + y): metal for (x, y), metal in self.pieces.items()}

    def places(self, fixed_parts: FixedParts) -> Iterator[Cell]:
        """Every corner from which it lies on the board and on no locked piece."""
        for y in range(fixed_parts.size[1] - self.pattern.height + 1):
            for x in range(fixed_parts.size[0] - self.pattern.width + 1):
                if fixed_parts.fixed.isdisjoint(self.laid_at(Cell(x, y))):
                    yield Cell(x, y)

    def shown_at(self, fixed_parts: FixedParts, metals: Metals) -> list[Cell]:
        """The corners at which it can be hammered."""
        return [
            corner
            for corner in self.places(fixed_parts)
            if all(metals[cell] == metal for cell, metal in self.laid_at(corner).items())
        ]


def read_stack(value: object) -> Stack:
    if isinstance(value, Stack):
        return value
    if not isinstance(value, str):
        raise LevelError(f'found {shown(value)}; expected a stack in quotes, such as "I./CB"')
    rows = ["".join(row.split()) for row in value.split("/")]
    if fault := _fault_in(rows):
        raise LevelError(f"found {shown(value)}, {fault}")
    return Stack(Grid.from_rows([[LETTERS.index(letter) for letter in row.upper()] for row in rows]))


def _fault_in(rows: list[str]) -> str | None:
    if stray := next(
        (letter for row in rows for letter in row if letter not in LETTERS + LETTERS.lower()), ""
    ):
        return f'in which {shown(stray)} is no metal; expected I, C, B, S, G or T, or "." for a gap'
    if len(rows) not in HEIGHTS:
        return (
            f'which is {len(rows)} high; a stack is {HEIGHTS[0]} to {HEIGHTS[-1]} high, with "/" between rows'
        )
    if len(set(map(len, rows))) > 1:
        return 'whose rows differ in length; write "." for each gap'
    if len(rows[0]) not in WIDTHS:
        return f"which is {len(rows[0])} wide; a stack is {WIDTHS[0]} to {WIDTHS[-1]} columns wide"
    columns = ["".join(column).lstrip(".") for column in zip(*rows, strict=True)]
    if not all(columns):
        return "which has an empty column; every column needs a piece on the bottom row"
    if any("." in column for column in columns):
        return "which has a hole; every column stands on the bottom row, with gaps only above it"
    return None if rows[0].strip(".") else "whose top row is empty; leave that row out"


def read_stacks(value: object) -> tuple[Stack, ...]:
    if not isinstance(value, list | tuple):
        raise LevelError(f'found {shown(value)}; expected a list of stacks such as ["I/C", "C./BS"]')
    return tuple(map(read_stack, value))
