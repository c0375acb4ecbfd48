"""What a shift maze and a mould share: the three moves, one goal, a par and a scramble."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.i18n import _
from mazeblocks.core.puzzle import Puzzle, Turn
from mazeblocks.core.solution import Budget, Solution
from mazeblocks.kinds._shifting.rules.bitsets import Patterns, WinTest
from mazeblocks.kinds._shifting.rules.exact import shortest
from mazeblocks.kinds._shifting.rules.moves import FixedParts, Layout, read_move
from mazeblocks.kinds._shifting.rules.solver import search, spelt

_MOVES_PER_NINE_PIECES = 20
_MOST_TRIES = 200
# These keep the worst case on the largest board to about a second.
_MOST_PIECES_CARRIED, _MOST_LINKS_CARRIED = 6_000_000, 40_000


@dataclass(frozen=True)
class ShiftPuzzle(Puzzle[Layout]):
    first_state: Layout
    fixed_parts: FixedParts

    @property
    @abstractmethod
    def target(self) -> WinTest:
        """What `status` asks, in the solver's form."""

    @abstractmethod
    def obstacle(self, state: Layout, budget: Budget) -> str | None:
        """Why no moves at all can win, where that is plain without trying them."""

    @abstractmethod
    def winning_pattern(self, state: Layout, budget: Budget) -> Patterns | None:
        """A goal that wins too, and that can be met piece by piece. None if none is known."""

    def legal_moves(self, state: Layout) -> list[str]:
        return spelt(list(self.fixed_parts.moves(state.links)))

    def play(self, state: Layout, move: str) -> Turn[Layout]:
        made = self.fixed_parts.move(state.links, *read_move(move))
        return Turn(str(made), made.applied_to(state), made.events)

    def search(self, state: Layout, budget: Budget) -> Iterator[Solution]:
        if self.status(state) == "won":
            yield Solution.bounded([], 0)
        elif (reason := self.obstacle(state, budget)) is not None:
            yield Solution.impossible(reason)
        else:
            yield from search(
                self.fixed_parts, state, self.target, partial(self.winning_pattern, state), budget
            )

    def wins_within(self, state: Layout, moves: int, budget: Budget) -> bool:
        return moves >= 0 and shortest(self.fixed_parts, state, self.target, budget, moves) is not None

    def scramble(self, state: Layout, dice: Dice) -> list[str]:
        """Prefers a board that one move does not win, then one that differs from the present one."""
        if not self.fixed_parts.moves(state.links):
            raise IllegalMove(_("Nothing to scramble — no piece is free to move."))
        cells = len(state.pieces.items)
        length = min(
            _MOVES_PER_NINE_PIECES * max(9, cells) // 9, _MOST_LINKS_CARRIED // (len(state.links) or 1)
        )
        fallback: list[str] = []
        for _try in range(min(_MOST_TRIES, max(2, _MOST_PIECES_CARRIED // (length * cells)))):
            # Odd and even lengths both, or half of all arrangements might never be dealt.
            moves, dealt = self.fixed_parts.walk(state, length + dice.below(2), dice)
            if self.status(dealt) == "won":
                continue
            changed = dealt.pieces != state.pieces
            nearby = (move.applied_to(dealt) for move in self.fixed_parts.moves(dealt.links))
            if changed and all(self.status(layout) != "won" for layout in nearby):
                return spelt(moves)
            if changed or not fallback:
                fallback = spelt(moves)
        if not fallback:
            raise IllegalMove(_("Could not scramble — every deal that was tried came out solved."))
        return fallback
