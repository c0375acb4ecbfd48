"""A nudge shows what to aim for, and gives no move away. It stays for as long as it can still be reached."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.grid import Cell
from mazeblocks.core.history import History, Step

Moves = tuple[str, ...]
_LONGEST_DETOUR = 24  # moves that the solution may grow by, since it is replayed after every move


class Nudge(NamedTuple):
    """Something that a solution reaches on its way, such as a lit route."""

    aim: Hashable  # tells whether two solutions reach the same thing
    words: str  # to follow `Nudge:`
    cells: tuple[Cell, ...]


class NudgeSource(Protocol):
    """Each kind of puzzle has nudges of its own."""

    def nudges(self, solution: Sequence[str], /) -> Iterable[Nudge]:
        """What the solution reaches from the present position, in order."""

    def inverse_of(self, move: str, /) -> str | None:
        """The move that would take this one back, in a kind that has such moves."""


class NudgeTracker:
    def __init__(self, history: History, source: NudgeSource) -> None:
        self._history, self._source = history, source
        self.asked = False  # at this position
        self.shown: Nudge | None = None
        self.solution: Moves = ()  # that reaches the nudge on show
        self.suspended: Nudge | None = None  # hidden after a stray move, until a new solution reaches it
        self._longest = 0
        self._last_offered: Moves | None = None

    def dismiss(self) -> None:
        self.shown = self.suspended = self._last_offered = None
        self.asked = False

    def offer(self, solution: Moves, *, is_hinted: bool) -> None:
        """Takes up a new solution. A nudge follows a hinted one, so that the two never disagree."""
        if solution == self._last_offered:
            return
        if (self.asked and self.shown is None) or (self.shown and is_hinted):
            self.shown = next(iter(self._source.nudges(solution)), None)
        elif self.suspended is not None:
            self.shown = self._reached_by(solution, self.suspended)
            if self.shown is not None:
                self.suspended = None
        else:
            return
        self.solution, self._last_offered, self._longest = solution, solution, len(solution) + _LONGEST_DETOUR

    def changed(self, step: Step, *, undone: bool) -> None:
        before = self.shown
        self.dismiss()
        if before is None or step.cause != "move" or self._history.status != "playing":
            return
        for solution in self._solutions_after(step.played[0], undone=undone):
            if len(solution) <= self._longest and (found := self._reached_by(solution, before)):
                self.shown, self.solution = found, solution
                return
        if undone or self.solution[0] != step.played[0]:  # or else the player has reached it
            self.suspended = before

    def _solutions_after(self, move: str, *, undone: bool) -> Iterator[Moves]:
        """Guesses at what is left of the solution: all but that move, or all of it after a step back."""
        back = self._source.inverse_of(move)
        made, taken_back = (back, move) if undone else (move, back)
        if made in self.solution:
            place = self.solution.index(made)
            yield self.solution[:place] + self.solution[place + 1 :]
        if taken_back is not None and (undone or move != self.solution[0]):
            yield taken_back, *self.solution

    def _reached_by(self, solution: Moves, sought: Nudge) -> Nudge | None:
        if not self._works(solution):
            return None
        return next((nudge for nudge in self._source.nudges(solution) if nudge.aim == sought.aim), None)

    def _works(self, solution: Moves) -> bool:
        """Like the solver's own solutions, it must end in a win or at a checkpoint."""
        puzzle, state, checkpoint = self._history.puzzle, self._history.now.state, False
        try:
            for move in solution:
                turn = puzzle.play(state, move)
                state, checkpoint = turn.state, turn.checkpoint
        except IllegalMove:
            return False
        return checkpoint or puzzle.status(state) == "won"
