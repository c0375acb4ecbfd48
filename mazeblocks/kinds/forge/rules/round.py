"""The rules of a smithing round: form the stacks on order, and hammer them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import IllegalMove, MalformedMove
from mazeblocks.core.grid import Cell
from mazeblocks.core.i18n import N_, _
from mazeblocks.core.puzzle import Puzzle, Status, Turn
from mazeblocks.core.solution import Budget, Solution
from mazeblocks.kinds._shifting.rules.moves import FixedParts, Layout, read_move, split_move
from mazeblocks.kinds.forge.rules.metals import letters_of, lines_of
from mazeblocks.kinds.forge.rules.solver import moves_to_a_stack, search_all_blows, unformed_stacks
from mazeblocks.kinds.forge.rules.stacks import Order, Span, Stack, drawn_order, refilled, sites_by_size

_POINTS = 10
_MOST_MOVES_KEPT = 200
_HAMMER = re.compile(r"hammer\s*([0-9]{1,6})")
_NEW_SEED = re.compile(r"seed=([0-9]{1,20})")
_MALFORMED = N_(
    "{move} is not a move. "
    'Write a cell and N, E, S, W, cw, ccw, flip or hammer1, such as "0,2:E" or "1,2:hammer1".'
)


class Blow(NamedTuple):
    """The event of a stack that was hammered."""

    slot: int  # from 0
    cells: tuple[Cell, ...]
    points: int
    chain: int


@dataclass(frozen=True)
class RoundState:
    layout: Layout
    stacks: tuple[Stack, ...]  # on order
    dice: int
    marks: int = 0
    score: int = 0
    chain: int = 0  # blows since the last shift, spin or flip
    # Moves that form the newest stack: undo whatever was played since, then the walk that it was drawn from.
    known_moves: tuple[str, ...] | None = field(default=None, compare=False)


def spell_blow(corner: Cell, slot: int) -> str:
    return f"{corner}:hammer{slot + 1}"


def read_blow(move: str) -> tuple[Cell, int] | None:
    """The corner and the slot, from 0, if the move is a blow."""
    cell, word = split_move(move, _MALFORMED)
    return (cell, int(match[1]) - 1) if (match := _HAMMER.fullmatch(word)) else None


@dataclass(frozen=True)
class Round(Puzzle[RoundState]):
    origin: Layout
    fixed_parts: FixedParts
    marks: int
    cooling: int
    slots: int
    listed: tuple[Stack, ...]
    heights: Span
    widths: Span
    seed: int

    @cached_property
    def first_state(self) -> RoundState:  # type: ignore[override]
        return self._opened(self.seed)

    @property
    def has_par(self) -> bool:
        return False

    @property
    def time_allowed(self) -> float | None:
        return float(self.cooling) or None

    @property
    def largest_stack(self) -> tuple[int, int]:
        """The width and the height that no stack of this round exceeds."""
        sizes = [(stack.pattern.width, stack.pattern.height) for stack in self.listed]
        sizes.append(
            (min(self.widths[1], self.fixed_parts.size[0]), min(self.heights[1], self.fixed_parts.size[1]))
        )
        return max(width for width, _ in sizes), max(height for _, height in sizes)

    def blows(self, state: RoundState) -> list[str]:
        return [
            spell_blow(corner, slot)
            for slot, stack in enumerate(state.stacks)
            for corner in stack.shown_at(self.fixed_parts, state.layout.pieces)
        ]

    def legal_moves(self, state: RoundState) -> list[str]:
        if self.status(state) == "won":
            return []
        return [*map(str, self.fixed_parts.moves(state.layout.links)), *self.blows(state)]

    def play(self, state: RoundState, move: str) -> Turn[RoundState]:
        blow = read_blow(move)
        if self.status(state) == "won":
            raise IllegalMove(_("The round is over: the anvil has all its marks."))
        if blow is not None:
            return self._hammer(state, *blow)
        made = self.fixed_parts.move(state.layout.links, *read_move(move, _MALFORMED))
        if state.known_moves is None or len(state.known_moves) > _MOST_MOVES_KEPT:
            known_moves = None
        else:
            known_moves = (
                state.known_moves[1:]
                if state.known_moves[:1] == (str(made),)
                else (made.undoing, *state.known_moves)
            )
        after = replace(state, layout=made.applied_to(state.layout), chain=0, known_moves=known_moves)
        return Turn(str(made), after, made.events)

    def status(self, state: RoundState) -> Status:
        return "won" if state.marks >= self.marks else "playing"

    def board(self, state: RoundState) -> list[list[str]]:
        return letters_of(state.layout.pieces)

    def details(self, state: RoundState) -> dict[str, object]:
        return {"stacks": list(map(str, state.stacks)), "marks": state.marks, "score": state.score}

    def draw(self, state: RoundState) -> str:
        legend = [f"marks {state.marks} of {self.marks}", f"score {state.score}"]
        return "\n".join(
            [
                " ".join(["stacks", *map(str, state.stacks)]),
                *lines_of(state.layout.pieces),
                "  ".join(legend + self.fixed_parts.legend(state.layout.links)),
            ]
        )

    def points(self, state: RoundState) -> int:
        return state.score

    def stars(self, moves: int, par: int | None, *, hinted: bool, timed: bool = False) -> int:
        if hinted:
            return 1
        return 3 if timed else 2

    def scramble(self, state: RoundState, dice: Dice) -> list[str]:
        return [f"seed={dice.roll()}"]

    def after_moves(self, state: RoundState, deal: Sequence[str]) -> RoundState:
        if not (match := _NEW_SEED.fullmatch(" ".join(deal))):
            raise MalformedMove(_("A new round needs a seed."))
        return self._opened(int(match[1]))

    def search_for_hint(self, state: RoundState, budget: Budget) -> Iterator[Solution]:
        if self.status(state) == "won":
            yield Solution.bounded([], 0)
            return
        # The known moves come first, so that even a search that is cut short has an answer.
        for moves in moves_to_a_stack(
            self.fixed_parts, state.layout, state.stacks, budget, state.known_moves
        ):
            if moves is None:
                yield Solution.impossible(_("No stack on order can be formed."))
            else:
                yield Solution("found", [*moves, self._best_blow(super().after_moves(state, moves))], 1)

    def search(self, state: RoundState, budget: Budget) -> Iterator[Solution]:
        """Stack after stack. Other blows bring other refills, so once stuck it goes back and tries those."""
        origin = state
        moves: list[str] = []
        least = self.marks - state.marks
        yield Solution("unknown", None, least)
        while self.status(state) != "won":
            budget.spend(20 + len(state.layout.pieces.items))
            found = [answer.moves for answer in self.search_for_hint(state, budget)]
            if found and found[-1] is None and not moves:
                yield Solution.impossible(_("No stack on order can be formed."))
                return
            if not found or found[-1] is None:
                yield search_all_blows(self, origin, least, len(state.layout.pieces.items), budget)
                return
            moves += found[-1]
            state = super().after_moves(state, found[-1])
        yield Solution("found", moves, least)

    def warnings(self, budget: Budget) -> list[str]:
        unformed = unformed_stacks(self.fixed_parts, self.origin, self.listed, budget)
        return [
            _('The solver found no way to form "{stack}" from the starting grid.').format(stack=stack)
            for stack in unformed
        ]

    def _best_blow(self, state: RoundState) -> str:
        slots = sorted(range(self.slots), key=lambda slot: -_worth(state.stacks[slot]))
        return next(
            spell_blow(corner, slot)
            for slot in slots
            for corner in state.stacks[slot].shown_at(self.fixed_parts, state.layout.pieces)
        )

    def _opened(self, seed: int) -> RoundState:
        dice, known_moves = Dice(seed), None
        stacks: list[Stack] = []
        for number in range(self.slots):
            stack, known_moves = self._order(number, self.origin, stacks, dice)
            stacks.append(stack)
        return RoundState(self.origin, tuple(stacks), dice.state, known_moves=known_moves)

    def _order(self, number: int, layout: Layout, on_order: Sequence[Stack], dice: Dice) -> Order:
        if number < len(self.listed):
            return Order(self.listed[number], None)
        sites = sites_by_size(self.fixed_parts, self.heights, self.widths)
        return drawn_order(self.fixed_parts, layout, sites, on_order, dice)

    def _hammer(self, state: RoundState, corner: Cell, slot: int) -> Turn[RoundState]:
        if slot not in range(self.slots):
            raise IllegalMove(
                _("There is no stack {number}; they are numbered from 1 to {slots}.").format(
                    number=slot + 1, slots=self.slots
                )
            )
        stack, stacks = state.stacks[slot], list(state.stacks)
        used = self._cells_under(stack, corner, state.layout)
        del stacks[slot]
        number, dice = self.slots + state.marks, Dice(state.dice)
        stock = sorted(set(self.origin.pieces.items))
        layout = refilled(self.fixed_parts, state.layout, used, {*stacks, *self.listed[number:]}, stock, dice)
        order = self._order(number, layout, stacks, dice)
        stacks.insert(slot, order.stack)
        chain = state.chain + 1
        points = _worth(stack) * chain
        after = RoundState(
            layout, tuple(stacks), dice.state, state.marks + 1, state.score + points, chain, order.known_moves
        )
        return Turn(spell_blow(corner, slot), after, (Blow(slot, used, points, chain),), checkpoint=True)

    def _cells_under(self, stack: Stack, corner: Cell, layout: Layout) -> tuple[Cell, ...]:
        laid = stack.laid_at(corner)
        if not all(cell in layout.pieces for cell in laid):
            raise IllegalMove(
                _("From {corner} the stack would hang over the edge, and stacks do not wrap.").format(
                    corner=corner
                )
            )
        if locks := tuple(cell for cell in laid if cell in self.fixed_parts.fixed):
            raise IllegalMove(
                _("A stack cannot use the locked piece at {cell}.").format(cell=locks[0]), held_by=locks
            )
        if wrong := tuple(cell for cell, metal in laid.items() if layout.pieces[cell] != metal):
            raise IllegalMove(
                _("The grid does not show that stack there: {cell} differs.").format(cell=wrong[0]),
                held_by=wrong,
            )
        return tuple(laid)


def _worth(stack: Stack) -> int:
    return _POINTS * len(stack.pieces) * stack.pattern.width
