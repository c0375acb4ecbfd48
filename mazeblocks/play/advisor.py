"""What is known of the ways to win one puzzle, and the search for what is not known yet."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from mazeblocks.core.puzzle import Puzzle
from mazeblocks.core.solution import Solution
from mazeblocks.play.jobs import Job, JobRunner
from mazeblocks.play.ways import SolutionCache
from mazeblocks.play.worker import solve_job


class _Enquiry(NamedTuple):
    state: Hashable
    seconds: float
    job: Job


class Advisor:
    """Answers belong to states, so one that comes after the player has moved on is never taken for a hint."""

    def __init__(self, puzzle: Puzzle[Any], runner: JobRunner) -> None:
        self._puzzle = puzzle
        self._runner = runner
        self._ways = SolutionCache(puzzle)
        self._seconds_given: dict[Hashable, float] = {}
        self._running: _Enquiry | None = None
        self.trouble: str | None = None  # why the last search failed

    def answer(self, state: Hashable) -> Solution | None:
        return self._ways.answer(state)

    def is_dead(self, state: Hashable) -> bool:
        answer = self.answer(state)
        return answer is not None and answer.status == "unsolvable"

    def note_dead(self, state: Hashable) -> None:
        self._ways.learn(state, Solution.impossible())

    def has_tried(self, state: Hashable, seconds: float) -> bool:
        """True once there is a proof, or a search of that length has ended without one."""
        answer = self.answer(state)
        return (answer is not None and answer.proved) or self._seconds_given.get(state, 0) >= seconds

    def search(self, state: Hashable, seconds: float) -> None:
        """Makes this the running search, unless it is that already."""
        if self._running is None or (self._running.state, self._running.seconds) != (state, seconds):
            self.stop()
            self._ways.borrow(state)
            job = self._runner.submit(solve_job, self._puzzle, state, seconds, True)
            self._running, self.trouble = _Enquiry(state, seconds, job), None

    def retry(self, state: Hashable) -> None:
        self._seconds_given.pop(state, None)

    def stop(self) -> None:
        if self._running is not None:
            self._running.job.cancel()
            self._running = None

    def poll(self) -> bool:
        """True if there is news."""
        if self._running is None:
            return False
        state, seconds, job = self._running
        if not job.poll():
            return False
        if job.latest is not None:
            self._ways.learn(state, job.latest)
        if job.done:
            self._seconds_given[state], self._running, self.trouble = seconds, None, job.error
        return True

    def carry_over(self, state: Hashable) -> None:
        """So that following a hint needs no new search, unless its way may be far longer than par."""
        known, after = self.answer(state), self._ways.carry_over(state)
        if known is None or after is None:
            return
        if not self._puzzle.has_par or len(known.moves or ()) <= 2 * (known.lower_bound or 0):
            self._seconds_given[after] = max(self._seconds_given.get(one, 0) for one in (state, after))
