"""The best that is known of the way to win from each state of one puzzle."""

from collections.abc import Hashable
from typing import Any

from mazeblocks.core.puzzle import Puzzle
from mazeblocks.core.solution import Solution


class SolutionCache:
    def __init__(self, puzzle: Puzzle[Any]) -> None:
        self._puzzle = puzzle
        self._answers: dict[Hashable, Solution] = {}

    def answer(self, state: Hashable) -> Solution | None:
        return self._answers.get(state)

    def learn(self, state: Hashable, new: Solution) -> Solution:
        """Keeps the shorter way and the higher bound, and returns what is now known."""
        old = self._answers.get(state)
        if old is not None and old.proved:
            return old
        if old is not None and not new.proved:
            ways = [moves for moves in (old.moves, new.moves) if moves is not None]
            new = Solution.bounded(
                min(ways, key=len, default=None), max(old.lower_bound or 0, new.lower_bound or 0)
            )
        self._answers[state] = new
        return new

    def borrow(self, state: Hashable) -> None:
        """Learns a way through a neighbouring state, which on a large board may beat any search."""
        if not self._puzzle.has_par or all(
            answer.proved or not answer.moves for answer in self._answers.values()
        ):
            return
        for move in self._puzzle.legal_moves(state):
            known = self._answers.get(self._puzzle.play(state, move).state)
            if known is not None and known.moves is not None:
                self.learn(state, Solution.bounded([move, *known.moves], 0))

    def carry_over(self, state: Hashable) -> Hashable | None:
        """Files the rest of the way from `state` under the state after its first move, which it returns.

        Ways that are not proved shortest could lead in a circle, unless each hint keeps to the last one's.
        The rules say where the move leads, so this is true whatever the player does next.
        """
        known = self._answers.get(state)
        # A way that is used up says nothing of what comes next: it may have ended at a checkpoint.
        if known is None or known.moves is None or len(known.moves) < 2:
            return None
        after: Hashable = self._puzzle.play(state, known.moves[0]).state
        self.learn(after, Solution.bounded(known.moves[1:], max(0, (known.lower_bound or 0) - 1)))
        return after
