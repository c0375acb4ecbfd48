"""The three moves: how each is spelt, and where it takes the pieces."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from mazeblocks.core.errors import LevelError, MalformedMove
from mazeblocks.core.fields import read_cell, shown
from mazeblocks.core.grid import Cell, Grid, Side
from mazeblocks.core.puzzle import Moved
from mazeblocks.kinds._shifting.rules.layout import Layout, Link, Links, Size, wrapped

CLOCKWISE, ANTICLOCKWISE, FLIP = "cw", "ccw", "flip"
SPINS = (CLOCKWISE, ANTICLOCKWISE)
SHIFTS = {side.name: side for side in Side}
_OPPOSITES = {"N": "S", "S": "N", "E": "W", "W": "E", "cw": "ccw", "ccw": "cw", "flip": "flip"}
_VERBS = {verb.lower(): verb for verb in _OPPOSITES}
_SPELLING = 'Write a cell and N, E, S, W, cw, ccw or flip, such as "0,2:E".'


@dataclass(frozen=True, eq=False)
class Move:
    cell: Cell  # the first of a shift's lines, the pivot, or the pair's first piece
    verb: str
    targets: Mapping[Cell, Cell]  # where each piece that moves ends up
    places: tuple[tuple[int, int], ...]  # the same, as indexes into a grid's items
    period: int  # this many in a row put every piece back

    def __str__(self) -> str:
        return f"{self.cell}:{self.verb}"

    @property
    def undoing(self) -> str:
        """The move that takes this one back. It is always legal, since no move changes what holds it."""
        return f"{self.cell}:{_OPPOSITES[self.verb]}"

    @property
    def events(self) -> tuple[Moved, ...]:
        return tuple(Moved(*navigator) for navigator in self.targets.items())

    def links_after(self, links: Links) -> Links:
        if not links or self.verb not in SHIFTS:
            return links
        return frozenset(Link(self.targets.get(cell, cell), side) for cell, side in links)

    def applied_to(self, layout: Layout) -> Layout:
        before = layout.pieces
        items = list(before.items)
        for source, target in self.places:
            items[target] = before.items[source]
        return Layout(Grid(before.width, before.height, tuple(items)), self.links_after(layout.links))


def _move(size: Size, cell: Cell, verb: str, targets: Mapping[Cell, Cell], period: int) -> Move:
    width = size[0]
    places = tuple((old.y * width + old.x, new.y * width + new.x) for old, new in targets.items())
    return Move(cell, verb, targets, places, period)


def runs_across(side: Side) -> bool:
    return side in (Side.E, Side.W)


def line_of(cell: Cell, side: Side) -> int:
    """The number of the row or column that a shift towards that side moves."""
    return cell.y if runs_across(side) else cell.x


@lru_cache(maxsize=1024)
def shift(size: Size, lines: tuple[int, ...], side: Side) -> Move:
    across = runs_across(side)
    length = size[0] if across else size[1]
    cells = [Cell(along, line) if across else Cell(line, along) for line in lines for along in range(length)]
    return _move(size, cells[0], side.name, {cell: wrapped(cell.step(side), size) for cell in cells}, length)


@lru_cache(maxsize=1024)
def spin(size: Size, pivot: Cell, verb: str) -> Move:
    arms = [pivot.step(side) for side in Side]
    onward = 1 if verb == CLOCKWISE else -1
    return _move(size, pivot, verb, {arm: arms[(place + onward) % 4] for place, arm in enumerate(arms)}, 4)


@lru_cache(maxsize=1024)
def flip(size: Size, link: Link) -> Move:
    first, second = link.ends(size)
    return _move(size, first, FLIP, {first: second, second: first}, 2)


def split_move(move: str, advice: str = _SPELLING) -> tuple[Cell, str]:
    """The cell of a move, and the word after it in lower case."""
    cell_text, _, word = move.partition(":") if isinstance(move, str) else ("", "", "")
    try:
        return read_cell(cell_text), word.strip().lower()
    except LevelError:
        raise MalformedMove(f"{shown(move)} is not a move. {advice}") from None


def read_move(move: str, advice: str = _SPELLING) -> tuple[Cell, str]:
    """The cell and the verb of a shift, spin or flip."""
    cell, word = split_move(move, advice)
    if word not in _VERBS:
        raise MalformedMove(f"{shown(move)} is not a move. {advice}")
    return cell, _VERBS[word]
