"""Moves a solved board away from its goal until its par is exactly the one asked for.

A move changes par by at most one, since it can be taken back. So from par `p`, a walk of `target - p` moves
cannot overshoot, and it has arrived once the solver proves that no way is shorter than the target.
"""

from collections.abc import Iterable
from typing import TypeVar

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import Request
from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules.layout import Layout
from mazeblocks.kinds._shifting.rules.puzzle import ShiftPuzzle
from mazeblocks.kinds._shifting.rules.solver.allowance import Allowance, UsedUp
from mazeblocks.kinds._shifting.rules.solver.exact import shortest

P = TypeVar("P", bound=ShiftPuzzle)

MOST_CLIMBS = 40
_WORK = 900_000
_TRIES_PER_STEP = 25  # walks that fail to raise par before a climb is given up
_HIGHEST_PAR = 200


class ShiftClimber:
    def __init__(self, request: Request) -> None:
        if not 1 <= request.par <= _HIGHEST_PAR:
            raise CannotGenerate(f"Par must be from 1 to {_HIGHEST_PAR}, not {request.par}.")
        self.dice = Dice(request.seed)
        self._budget = Allowance(Budget(stop=request.stop), _WORK)
        self._request, self._par = request, request.par
        self._highest = 0

    def first_of(self, puzzles: Iterable[P], what: str) -> tuple[P, Layout]:
        """The first of the puzzles that climbs to the par, and the layout that it gets to."""
        try:
            for puzzle in puzzles:
                if (layout := self._climb(puzzle)) is not None:
                    return puzzle, layout
        except UsedUp:
            advice = f"The highest proved in time was {self._highest}. Try a lower par or a smaller board."
        else:
            advice = f"The highest was {self._highest}. Try a lower par or a larger board."
        raise CannotGenerate(f"Found no {what} with par {self._par}. {advice}")

    def _solved(self, puzzle: ShiftPuzzle) -> Layout:
        layout = puzzle.first_state
        answer = next(answer for answer in puzzle.search(layout, self._budget) if answer.status != "unknown")
        if answer.moves is None:
            raise CannotGenerate(f"This level cannot be solved. {answer.reason}")
        return puzzle.dealt(layout, answer.moves)

    def _climb(self, puzzle: ShiftPuzzle) -> Layout | None:
        here, height, tries = self._solved(puzzle), 0, 0
        while (tries := tries + 1) <= _TRIES_PER_STEP:
            moves, there = puzzle.fixed_parts.walk(here, self._par - height, self.dice)
            self._budget.spend(len(moves) * (1 + len(here.pieces.items) // 200))
            way = shortest(puzzle.fixed_parts, there, puzzle.target, self._budget, most=self._par - 1)
            # A level file cannot hold a pair that starts across the wrap.
            if way is None and not any(link.wraps(there.size) for link in there.links):
                return there
            if way is not None and len(way) >= height:
                tries = 0 if len(way) > height else tries
                here, height = there, len(way)
            self._report(height)
        return None

    def _report(self, height: int) -> None:
        self._highest = max(self._highest, height)
        self._request.report(self._budget.spent / _WORK, self._highest)
