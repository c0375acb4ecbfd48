"""What a round draws by chance: refills and new stacks.

Saved rounds are replayed from their seed. So every roll here, and their order, is part of format 1.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from mazeblocks.core.dice import Dice
from mazeblocks.core.grid import Cell, Grid
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.layout import Layout
from mazeblocks.kinds.forge.rules.metals import ANY, Metal, Metals
from mazeblocks.kinds.forge.rules.stacks import Stack

Span = tuple[int, int]  # least and most

_WALKS = (2, 3, 4)  # moves
_MOST_TRIES = 40


class Site(NamedTuple):
    """A place where a stack of some size can stand."""

    corner: Cell
    room: tuple[int, ...]  # how high each column may be before it meets a lock


class Order(NamedTuple):
    stack: Stack
    way: tuple[str, ...] | None  # moves after which the grid shows it, if any are known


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
    for _ in range(_MOST_TRIES):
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
