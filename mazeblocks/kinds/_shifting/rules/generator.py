"""Moves a solved board away from its goal until its par is exactly the one asked for.

A move changes par by at most one, since it can be taken back. So from par `p`, a walk of `target - p` moves
cannot overshoot, and it has arrived once the solver proves that no solution is shorter than the target.
"""

from collections.abc import Iterable
from functools import partial
from typing import TypeVar

from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import Candidate, Climber, Request, climb, require_par_in_range
from mazeblocks.core.i18n import _
from mazeblocks.core.solution import ShareSpent
from mazeblocks.kinds._shifting.rules.exact import shortest
from mazeblocks.kinds._shifting.rules.moves import Layout
from mazeblocks.kinds._shifting.rules.puzzle import ShiftPuzzle

P = TypeVar("P", bound=ShiftPuzzle)

MOST_CLIMBS = 40
_WORK = 900_000
_TRIES_PER_STEP = 25  # walks that fail to raise par before a climb is given up


class ShiftClimber(Climber):
    def __init__(self, request: Request) -> None:
        require_par_in_range(request.par)
        super().__init__(request, _WORK)

    def first_of(self, puzzles: Iterable[P], failure: str) -> tuple[P, Layout]:
        """The first puzzle that climbs to the par, and its layout there. `failure` begins the error."""
        try:
            for puzzle in puzzles:
                start = Candidate(self._solved(puzzle), 0)
                for layout, par in climb(start, partial(self._after_a_walk, puzzle), _TRIES_PER_STEP):
                    if par == self.par:
                        return puzzle, layout
                    self.reached(par)
        except ShareSpent:
            advice = _(
                "The highest proved in time was {highest}. Try a lower par or a smaller board."
            ).format(highest=self.highest)
        else:
            advice = _("The highest was {highest}. Try a lower par or a larger board.").format(
                highest=self.highest
            )
        raise CannotGenerate(f"{failure} {advice}")

    def _solved(self, puzzle: ShiftPuzzle) -> Layout:
        layout = puzzle.first_state
        answer = next(answer for answer in puzzle.search(layout, self.budget) if answer.status != "unknown")
        if answer.moves is None:
            raise CannotGenerate(_("This level cannot be solved. {reason}").format(reason=answer.reason))
        return puzzle.after_moves(layout, answer.moves)

    def _after_a_walk(self, puzzle: ShiftPuzzle, here: Candidate[Layout]) -> Candidate[Layout] | None:
        moves, there = puzzle.fixed_parts.walk(here.board, self.par - here.score, self.dice)
        self.budget.spend(len(moves) * (1 + len(there.pieces.items) // 200))
        shorter = shortest(puzzle.fixed_parts, there, puzzle.target, self.budget, most=self.par - 1)
        if shorter is not None:
            return Candidate(there, len(shorter))
        return Candidate(there, self.par) if there.fits_a_file else None
