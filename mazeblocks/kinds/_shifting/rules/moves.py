"""A shifting board: its pieces and fused pairs, the three moves, and the locks and pivots that limit them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import IllegalMove, LevelError, MalformedMove
from mazeblocks.core.fields import read_cell, shown
from mazeblocks.core.grid import Cell, Grid, Side, row_by_row
from mazeblocks.core.i18n import N_, _
from mazeblocks.core.puzzle import Moved

Size = tuple[int, int]


def wrapped(cell: Cell, size: Size) -> Cell:
    return Cell(cell.x % size[0], cell.y % size[1])


class Link(NamedTuple):
    """Fuses the piece at `cell` with the next one east or south, which may lie across the wrap."""

    cell: Cell
    side: Side

    @classmethod
    def towards(cls, cell: Cell, side: Side) -> "Link":
        return cls(cell, side) if side in (Side.E, Side.S) else cls(cell.step(side), side.opposite)

    def __str__(self) -> str:
        return f"{self.cell}:{self.side.name}"

    def ends(self, size: Size) -> tuple[Cell, Cell]:
        return self.cell, wrapped(self.cell.step(self.side), size)

    def wraps(self, size: Size) -> bool:
        return self.ends(size)[1] != self.cell.step(self.side)


Links = frozenset[Link]


def in_order(links: Iterable[Link]) -> list[Link]:
    return sorted(links, key=lambda link: (link.cell.y, link.cell.x, link.side))


class Layout(NamedTuple):
    pieces: Grid[int]  # rooms or metals
    links: Links = frozenset()

    @property
    def size(self) -> Size:
        return self.pieces.width, self.pieces.height

    @property
    def fits_a_file(self) -> bool:
        """A level file cannot hold a pair that starts across the wrap."""
        return not any(link.wraps(self.size) for link in self.links)

    def link_at(self, cell: Cell) -> Link | None:
        return next((link for link in self.links if cell in link.ends(self.size)), None)


CLOCKWISE, ANTICLOCKWISE, FLIP = "cw", "ccw", "flip"
SPINS = (CLOCKWISE, ANTICLOCKWISE)
SHIFTS = {side.name: side for side in Side}
_OPPOSITES = {"N": "S", "S": "N", "E": "W", "W": "E", "cw": "ccw", "ccw": "cw", "flip": "flip"}
_VERBS = {verb.lower(): verb for verb in _OPPOSITES}
_MALFORMED = N_('{move} is not a move. Write a cell and N, E, S, W, cw, ccw or flip, such as "0,2:E".')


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
        return tuple(Moved(source, target) for source, target in self.targets.items())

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


def split_move(move: str, malformed: str = _MALFORMED) -> tuple[Cell, str]:
    """The cell of a move, and the word after it in lower case."""
    cell_text, _colon, word = move.partition(":") if isinstance(move, str) else ("", "", "")
    try:
        return read_cell(cell_text), word.strip().lower()
    except LevelError:
        raise MalformedMove(_(malformed).format(move=shown(move))) from None


def read_move(move: str, malformed: str = _MALFORMED) -> tuple[Cell, str]:
    """The cell and the verb of a shift, spin or flip."""
    cell, word = split_move(move, malformed)
    if word not in _VERBS:
        raise MalformedMove(_(malformed).format(move=shown(move)))
    return cell, _VERBS[word]


# Refusals, by what holds the move
_ROW_HELD = {
    "pivot": N_("That row is held by the pivot at {cell}."),
    "lock": N_("That row is held by the locked piece at {cell}."),
}
_COLUMN_HELD = {
    "pivot": N_("That column is held by the pivot at {cell}."),
    "lock": N_("That column is held by the locked piece at {cell}."),
}
_ROW_TIED = {
    "pivot": N_("That row is fused to one that is held by the pivot at {cell}."),
    "lock": N_("That row is fused to one that is held by the locked piece at {cell}."),
}
_COLUMN_TIED = {
    "pivot": N_("That column is fused to one that is held by the pivot at {cell}."),
    "lock": N_("That column is fused to one that is held by the locked piece at {cell}."),
}
_PIVOT_HELD = {
    "pivot": N_("That pivot is held by the pivot at {cell}."),
    "lock": N_("That pivot is held by the locked piece at {cell}."),
    "pair": N_("That pivot is held by the fused piece at {cell}."),
}


@dataclass(frozen=True)
class FixedParts:
    """What stays put on a shifting board, and so which moves it allows."""

    size: Size
    locked: frozenset[Cell] = frozenset()
    pivots: frozenset[Cell] = frozenset()

    @cached_property
    def fixed(self) -> frozenset[Cell]:
        """Every cell whose piece is locked, as a pivot is."""
        return self.locked | self.pivots

    def moves(self, links: Links) -> tuple[Move, ...]:
        """Every legal move once. Stored rounds depend on this order: rows, columns, spins, flips."""
        return _legal_moves(self, links)

    def move(self, links: Links, cell: Cell, verb: str) -> Move:
        """Raises IllegalMove, with the cells that hold the move."""
        if wrapped(cell, self.size) != cell:
            raise IllegalMove(
                _("There is no piece at {cell} on this {width}x{height} board.").format(
                    cell=cell, width=self.size[0], height=self.size[1]
                )
            )
        if verb in SHIFTS:
            return self._shift(links, cell, SHIFTS[verb])
        if verb in SPINS:
            return self._spin(links, cell, verb)
        for link in links:
            if cell in link.ends(self.size):
                return flip(self.size, link)
        raise IllegalMove(_("The piece at {cell} is not fused, so it cannot flip.").format(cell=cell))

    def tied_lines(self, links: Links, side: Side) -> list[tuple[int, ...]]:
        """For each row, or each column, all the lines that shift with it."""
        count = self.size[1] if runs_across(side) else self.size[0]
        groups = [frozenset([line]) for line in range(count)]
        for link in links:
            first, second = (line_of(end, side) for end in link.ends(self.size))
            joined = groups[first] | groups[second]
            for line in joined:
                groups[line] = joined
        return [tuple(sorted(group)) for group in groups]

    def walk(self, layout: Layout, length: int, dice: Dice) -> tuple[list[Move], Layout]:
        """Random legal moves, and where they lead. None takes back the last while there is another."""
        moves: list[Move] = []
        while len(moves) < length and (legal := self.moves(layout.links)):
            move = dice.pick(legal)
            if moves and len(legal) > 1 and str(move) == moves[-1].undoing:
                continue
            moves.append(move)
            layout = move.applied_to(layout)
        return moves, layout

    def regions(self, links: Links) -> list[frozenset[Cell]]:
        """Sets of cells that no piece ever leaves. Pairs only forbid shifts and spins, but they do flip."""
        width, height = self.size
        region_of = {Cell(x, y): frozenset([Cell(x, y)]) for y in range(height) for x in range(width)}
        for move in (*self.moves(frozenset()), *(flip(self.size, link) for link in links)):
            joined = frozenset[Cell]().union(*{region_of[cell] for cell in move.targets})
            region_of.update(dict.fromkeys(joined, joined))
        return list(dict.fromkeys(region_of.values()))

    def legend(self, links: Links) -> list[str]:
        """The locks, pivots and pairs, for a drawing in text."""
        parts: dict[str, Iterable[object]] = {
            "locked": row_by_row(self.locked - self.pivots),
            "pivots": row_by_row(self.pivots),
            "fused": in_order(links),
        }
        return [" ".join([name, *map(str, items)]) for name, items in parts.items() if items]

    def _shift(self, links: Links, cell: Cell, side: Side) -> Move:
        own = line_of(cell, side)
        lines = self.tied_lines(links, side)[own]
        locks = row_by_row(lock for lock in self.fixed if line_of(lock, side) in lines)
        if not locks:
            return shift(self.size, lines, side)
        held, tied = (_ROW_HELD, _ROW_TIED) if runs_across(side) else (_COLUMN_HELD, _COLUMN_TIED)
        if in_line := [lock for lock in locks if line_of(lock, side) == own]:
            raise self._refusal(held, tuple(in_line))
        ties = [
            end
            for link in in_order(links)
            if runs_across(link.side) != runs_across(side) and line_of(link.cell, side) in lines
            for end in link.ends(self.size)
        ]
        raise self._refusal(tied, (*locks, *ties))

    def _spin(self, links: Links, cell: Cell, verb: str) -> Move:
        if cell not in self.pivots:
            raise IllegalMove(_("The piece at {cell} is not a pivot, so it cannot spin.").format(cell=cell))
        move = spin(self.size, cell, verb)
        if held_by := self._jams(move, links):
            raise self._refusal(_PIVOT_HELD, held_by)
        return move

    def _jams(self, turn: Move, links: Links) -> tuple[Cell, ...]:
        fused = {end for link in links for end in link.ends(self.size)}
        return tuple(arm for arm in turn.targets if arm in self.fixed or arm in fused)

    def _refusal(self, texts: Mapping[str, str], held_by: tuple[Cell, ...]) -> IllegalMove:
        cell = held_by[0]
        holder = "pivot" if cell in self.pivots else "lock" if cell in self.locked else "pair"
        return IllegalMove(_(texts[holder]).format(cell=cell), held_by=held_by)


@lru_cache(maxsize=2048)
def _legal_moves(fixed_parts: FixedParts, links: Links) -> tuple[Move, ...]:
    moves: list[Move] = []
    for side in (Side.E, Side.S):
        stuck = {line_of(cell, side) for cell in fixed_parts.fixed}
        for lines in dict.fromkeys(fixed_parts.tied_lines(links, side)):
            if stuck.isdisjoint(lines):
                moves += shift(fixed_parts.size, lines, side), shift(fixed_parts.size, lines, side.opposite)
    turns = (
        spin(fixed_parts.size, pivot, verb) for pivot in row_by_row(fixed_parts.pivots) for verb in SPINS
    )
    moves += (turn for turn in turns if not fixed_parts._jams(turn, links))
    return (*moves, *(flip(fixed_parts.size, link) for link in in_order(links)))
