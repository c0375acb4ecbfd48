"""What is known of the ways to win one puzzle, and the search for what is not known yet."""

from collections.abc import Callable, Hashable
from typing import Any, Protocol

from mazeblocks.core.puzzle import Puzzle
from mazeblocks.core.solution import Solution
from mazeblocks.session.worker import Update, solve_job


class Searcher(Protocol):
    """A `Worker`, or something that stands in for one."""

    def submit(self, job: Callable[..., object], *args: object) -> None: ...

    def poll(self) -> list[Update]: ...

    def cancel(self) -> None: ...


class Advisor:
    """Answers belong to states, so one that comes after the player has moved on is never taken for a hint."""

    def __init__(self, puzzle: Puzzle[Any], searcher: Searcher) -> None:
        self._puzzle = puzzle
        self._searcher = searcher
        self._answers: dict[Hashable, Solution] = {}
        self._seconds_given: dict[Hashable, float] = {}
        self._running: tuple[Hashable, float] | None = None
        self.trouble: str | None = None  # why the last search failed

    def answer(self, state: Hashable) -> Solution | None:
        return self._answers.get(state)

    def has_tried(self, state: Hashable, seconds: float) -> bool:
        """True once there is a proof, or a search of that length has ended without one."""
        answer = self.answer(state)
        return (answer is not None and answer.proved) or self._seconds_given.get(state, 0) >= seconds

    def search(self, state: Hashable, seconds: float) -> None:
        """Makes this the running search, unless it is that already."""
        if self._running != (state, seconds):
            self._running, self.trouble = (state, seconds), None
            self._searcher.submit(solve_job, self._puzzle, state, seconds, True)

    def retry(self, state: Hashable) -> None:
        self._seconds_given.pop(state, None)

    def stop(self) -> None:
        if self._running is not None:
            self._running = None
            self._searcher.cancel()

    def poll(self) -> bool:
        """True if there is news."""
        if self._running is None:
            return False
        state, seconds = self._running
        updates = self._searcher.poll()
        for update in updates:
            if update.value is not None:
                self._learn(state, update.value)
            if update.done:
                self._seconds_given[state], self._running, self.trouble = seconds, None, update.error
        return bool(updates)

    def followed(self, before: Hashable, move: str, after: Hashable) -> None:
        """Carries a known way over to the next state, so that following hints always comes to an end."""
        known = self.answer(before)
        # A way that is used up says nothing of what comes next: it may have ended at a checkpoint.
        if known and known.moves and known.moves[0] == move and len(known.moves) > 1:
            self._learn(after, Solution.bounded(known.moves[1:], max(0, (known.lower_bound or 0) - 1)))
            # A way that may be far longer than par is worth a new search.
            if not self._puzzle.has_par or len(known.moves) <= 2 * (known.lower_bound or 0):
                self._seconds_given[after] = self._seconds_given.get(before, 0)

    def _learn(self, state: Hashable, new: Solution) -> None:
        old = self._answers.get(state)
        if old is not None and not new.proved:
            if old.proved:
                return
            ways = [moves for moves in (old.moves, new.moves) if moves is not None]
            new = Solution.bounded(
                min(ways, key=len, default=None), max(old.lower_bound or 0, new.lower_bound or 0)
            )
        self._answers[state] = new
