"""What stays put on a shifting board, and so which moves it allows."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.grid import Cell, Side, row_by_row
from mazeblocks.kinds._shifting.rules.layout import Layout, Links, Size, in_order, wrapped
from mazeblocks.kinds._shifting.rules.moves import (
    SHIFTS,
    SPINS,
    Move,
    flip,
    line_of,
    runs_across,
    shift,
    spin,
)


@dataclass(frozen=True)
class FixedParts:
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
            raise IllegalMove(f"There is no piece at {cell} on this {self.size[0]}x{self.size[1]} board.")
        if verb in SHIFTS:
            return self._shift(links, cell, SHIFTS[verb])
        if verb in SPINS:
            return self._spin(links, cell, verb)
        for link in links:
            if cell in link.ends(self.size):
                return flip(self.size, link)
        raise IllegalMove(f"The piece at {cell} is not fused, so it cannot flip.")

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
        line = "row" if runs_across(side) else "column"
        if in_line := [lock for lock in locks if line_of(lock, side) == own]:
            raise IllegalMove(f"That {line} is held by {self._named(in_line[0])}.", held_by=tuple(in_line))
        ties = [
            end
            for link in in_order(links)
            if runs_across(link.side) != runs_across(side) and line_of(link.cell, side) in lines
            for end in link.ends(self.size)
        ]
        raise IllegalMove(
            f"That {line} is fused to one that is held by {self._named(locks[0])}.", held_by=(*locks, *ties)
        )

    def _spin(self, links: Links, cell: Cell, verb: str) -> Move:
        if cell not in self.pivots:
            raise IllegalMove(f"The piece at {cell} is not a pivot, so it cannot spin.")
        move = spin(self.size, cell, verb)
        if held_by := self._jams(move, links):
            raise IllegalMove(f"That pivot is held by {self._named(held_by[0])}.", held_by=held_by)
        return move

    def _jams(self, turn: Move, links: Links) -> tuple[Cell, ...]:
        fused = {end for link in links for end in link.ends(self.size)}
        return tuple(arm for arm in turn.targets if arm in self.fixed or arm in fused)

    def _named(self, cell: Cell) -> str:
        what = "pivot" if cell in self.pivots else "locked piece" if cell in self.locked else "fused piece"
        return f"the {what} at {cell}"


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
