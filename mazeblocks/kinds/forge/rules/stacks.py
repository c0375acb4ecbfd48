"""A stack's shape, spelling and places, and what a round draws by chance: refills and new stacks.

Saved rounds are replayed from their seed. So every roll here, and their order, is part of format 1.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import shown
from mazeblocks.core.grid import Cell, Grid
from mazeblocks.core.i18n import _
from mazeblocks.kinds._shifting.rules.moves import FixedParts, Layout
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
        raise LevelError(
            _('found {value}; expected a stack in quotes, such as "I./CB"').format(value=shown(value))
        )
    rows = ["".join(row.split()) for row in value.split("/")]
    _check_rows(rows, value)
    return Stack(Grid.from_rows([[LETTERS.index(letter) for letter in row.upper()] for row in rows]))


def _check_rows(rows: list[str], value: str) -> None:
    strays = (letter for row in rows for letter in row if letter not in LETTERS + LETTERS.lower())
    if stray := next(strays, ""):
        raise LevelError(
            _(
                'found {value}, in which {stray} is no metal; expected I, C, B, S, G or T, or "." for a gap'
            ).format(value=shown(value), stray=shown(stray))
        )
    if (height := len(rows)) not in HEIGHTS:
        raise LevelError(
            _(
                "found {value}, which is {height} high; "
                'a stack is {least} to {most} high, with "/" between rows'
            ).format(value=shown(value), height=height, least=HEIGHTS[0], most=HEIGHTS[-1])
        )
    if len(set(map(len, rows))) > 1:
        raise LevelError(
            _('found {value}, whose rows differ in length; write "." for each gap').format(value=shown(value))
        )
    if (width := len(rows[0])) not in WIDTHS:
        raise LevelError(
            _("found {value}, which is {width} wide; a stack is {least} to {most} columns wide").format(
                value=shown(value), width=width, least=WIDTHS[0], most=WIDTHS[-1]
            )
        )
    columns = ["".join(column).lstrip(".") for column in zip(*rows, strict=True)]
    if not all(columns):
        raise LevelError(
            _(
                "found {value}, which has an empty column; every column needs a piece on the bottom row"
            ).format(value=shown(value))
        )
    if any("." in column for column in columns):
        raise LevelError(
            _(
                "found {value}, which has a hole; "
                "every column stands on the bottom row, with gaps only above it"
            ).format(value=shown(value))
        )
    if not rows[0].strip("."):
        raise LevelError(
            _("found {value}, whose top row is empty; leave that row out").format(value=shown(value))
        )


def read_stacks(value: object) -> tuple[Stack, ...]:
    if not isinstance(value, list | tuple):
        raise LevelError(
            _('found {value}; expected a list of stacks such as ["I/C", "C./BS"]').format(value=shown(value))
        )
    return tuple(map(read_stack, value))


Span = tuple[int, int]  # least and most

_WALKS = (2, 3, 4)  # moves
_MOST_TRIES = 40


class Site(NamedTuple):
    """A place where a stack of some size can stand."""

    corner: Cell
    room: tuple[int, ...]  # how high each column may be before it meets a lock


class Order(NamedTuple):
    stack: Stack
    known_moves: tuple[str, ...] | None  # moves after which the grid shows it, if any are known


def free_metal(fixed_parts: FixedParts, metals: Metals, without: Collection[Cell] = ()) -> Counter[Metal]:
    """The pieces that a stack may use."""
    pieces = zip(metals.cells(), metals.items, strict=True)
    return Counter(metal for cell, metal in pieces if cell not in fixed_parts.fixed and cell not in without)


def refilled(
    fixed_parts: FixedParts,
    layout: Layout,
    used: Collection[Cell],
    remaining: Iterable[Stack],
    stock: Sequence[Metal],
    dice: Dice,
) -> Layout:
    """New pieces on the used cells: first what the remaining stacks would lack, then any from the stock."""
    needs: Counter[Metal] = Counter()
    for stack in remaining:
        needs |= stack.needs
    owed = sorted((needs - free_metal(fixed_parts, layout.pieces, without=used)).elements())
    drawn = [dice.pick(stock) for _ in range(len(used) - len(owed))]
    pieces = layout.pieces.replace(dict(zip(used, dice.shuffled(owed + drawn), strict=True)))
    kept = (link for link in layout.links if not any(end in used for end in link.ends(fixed_parts.size)))
    return Layout(pieces, frozenset(kept))


@lru_cache(maxsize=8)
def sites_by_size(fixed_parts: FixedParts, heights: Span, widths: Span) -> list[list[Site]]:
    """For each size of stack that fits somewhere, the places where it does."""
    sizes = product(range(heights[0], heights[1] + 1), range(widths[0], widths[1] + 1))
    return [sites for height, width in sizes if (sites := _sites(fixed_parts, width, height))]


def _sites(fixed_parts: FixedParts, width: int, height: int) -> list[Site]:
    def room(x: int, bottom: int) -> int:
        return next((up for up in range(height) if Cell(x, bottom - up) in fixed_parts.fixed), height)

    sites = (
        Site(Cell(x, y), tuple(room(x + column, y + height - 1) for column in range(width)))
        for y in range(fixed_parts.size[1] - height + 1)
        for x in range(fixed_parts.size[0] - width + 1)
    )
    return [site for site in sites if min(site.room) > 0 and max(site.room) == height]


def drawn_order(
    fixed_parts: FixedParts,
    layout: Layout,
    sites: Sequence[Sequence[Site]],
    on_order: Collection[Stack],
    dice: Dice,
) -> Order:
    """Prefers a stack that the grid does not show yet, then one that is not on order already."""
    fallback = None
    for _try in range(_MOST_TRIES):
        moves, walked = fixed_parts.walk(layout, dice.pick(_WALKS), dice)
        stack = _read_off(walked.pieces, dice.pick(dice.pick(sites)), dice)
        order = Order(stack, tuple(map(str, moves)))
        if not stack.shown_at(fixed_parts, layout.pieces):
            if stack not in on_order:
                return order
            fallback = order
    return fallback or order


def _read_off(metals: Metals, site: Site, dice: Dice) -> Stack:
    height = max(site.room)
    tallest = dice.pick([column for column, room in enumerate(site.room) if room == height])
    heights = [height if column == tallest else 1 + dice.below(room) for column, room in enumerate(site.room)]
    left, top = site.corner
    rows = [
        [metals[Cell(left + x, top + y)] if height - y <= own else ANY for x, own in enumerate(heights)]
        for y in range(height)
    ]
    return Stack(Grid.from_rows(rows))
