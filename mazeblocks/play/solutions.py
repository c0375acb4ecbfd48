"""What the solver has found out about one game's positions and its par, and the search in progress."""

from collections.abc import Hashable
from typing import NamedTuple

from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.history import History
from mazeblocks.core.solution import Solution
from mazeblocks.play.jobs import Job, JobRunner
from mazeblocks.play.solving import disproof, require_time_limit, solve_from, solve_job


class _Search(NamedTuple):
    state: Hashable
    seconds: float
    job: Job


class SolutionCache:
    """Solutions are filed by state, so one that comes after the player has moved on misleads nobody."""

    def __init__(self, history: History, runner: JobRunner) -> None:
        self._history, self._puzzle, self._runner = history, history.puzzle, runner
        self._solutions: dict[Hashable, Solution] = {}
        self._seconds_searched: dict[Hashable, float] = {}
        self._running: _Search | None = None
        self.error: str | None = None  # why the last search failed

    def get(self, state: Hashable) -> Solution | None:
        return self._solutions.get(state)

    def is_dead_end(self, state: Hashable) -> bool:
        known = self.get(state)
        return known is not None and known.status == "unsolvable"

    def has_searched(self, state: Hashable, seconds: float) -> bool:
        """True once there is a proof, or a search of that length has ended without one."""
        known = self.get(state)
        return (known is not None and known.proved) or self._seconds_searched.get(state, 0) >= seconds

    @property
    def from_start(self) -> Solution | None:
        """From where this run began: the level's own board, or a scramble."""
        return self.get(self._history.now.run.origin)

    @property
    def par(self) -> int | None:
        """The proved par; until then the level's own, as long as the search does not contradict it."""
        if not self._puzzle.has_par:
            return None
        claimed = None if self._history.now.run.scrambled else self._history.level.par
        if (known := self.from_start) is None:
            return claimed
        if known.proved:
            return known.par
        return None if claimed is None or disproof(claimed, known) else claimed

    @property
    def par_or_lower_bound(self) -> int | None:
        """Par, or else its lower bound. Stars counted from that are never too many."""
        if (par := self.par) is not None or not self._puzzle.has_par:
            return par
        return max(1, known.lower_bound or 0) if (known := self.from_start) else 1

    def add(self, state: Hashable, new: Solution) -> None:
        """Keeps the higher lower bound and the shorter solution: of two alike the old, so a plan holds."""
        old = self.get(state)
        if old is not None and old.proved:
            return
        if old is not None and new.status != "unsolvable":
            found = [moves for moves in (old.moves, new.moves) if moves is not None]
            bound = max(old.lower_bound or 0, new.lower_bound or 0)
            new = Solution.bounded(min(found, key=len, default=None), bound)
        self._solutions[state] = new

    def forget_reasons(self) -> None:
        """They are in the language of their search."""
        for state in [state for state, known in self._solutions.items() if known.reason]:
            del self._solutions[state]
            self._seconds_searched.pop(state, None)

    def carry_over(self, state: Hashable) -> None:
        """Files the rest of the state's solution under the state that its first move leads to.

        Following a hint then needs no new search, and unproved hints cannot lead in a circle.
        """
        known = self.get(state)
        # A solution that is used up says nothing of what comes next: it may have ended at a checkpoint.
        if known is None or known.moves is None or len(known.moves) < 2:
            return
        after, bound = self._puzzle.play(state, known.moves[0]).state, known.lower_bound or 0
        self.add(after, Solution.bounded(known.moves[1:], max(0, bound - 1)))
        may_be_far_from_par = self._puzzle.has_par and len(known.moves) > 2 * bound
        if not may_be_far_from_par:
            self._seconds_searched[after] = max(self._seconds_searched.get(one, 0) for one in (state, after))

    def adapt(self, state: Hashable, move: str, inverse: str | None) -> None:
        """After another move than its solution's first, files what still works of that solution.

        That is the rest of it, if the move was one of its later ones; or all of it, after a step back.
        """
        if (known := self.get(state)) is None or not known.moves or known.moves[0] == move:
            return
        after, guesses = self._puzzle.play(state, move).state, [[inverse, *known.moves]] if inverse else []
        if move in known.moves:
            guesses.append([*known.moves[: (place := known.moves.index(move))], *known.moves[place + 1 :]])
        for moves in guesses:
            if self._works(after, moves):
                self.add(after, Solution.bounded(moves, max(0, (known.lower_bound or 0) - 1)))

    def search(self, state: Hashable, seconds: float) -> None:
        """Searches in the background, in place of any other search."""
        if self._running is None or (self._running.state, self._running.seconds) != (state, seconds):
            self.stop()
            self._borrow_from_neighbours(state)
            job = self._runner.submit(solve_job, self._puzzle, state, seconds, True)
            self._running, self.error = _Search(state, seconds, job), None

    def search_now(self, state: Hashable, seconds: float, *, for_hint: bool = True) -> Solution:
        """For a caller that can wait. Gives the best that is then known."""
        require_time_limit(seconds)
        if (known := self.get(state)) is None or not known.proved:
            self.add(state, solve_from(self._puzzle, state, seconds, for_hint=for_hint))
        return self._solutions[state]

    def allow_retry(self, state: Hashable) -> None:
        self._seconds_searched.pop(state, None)

    def stop(self) -> None:
        if self._running is not None:
            self._running.job.cancel()
            self._running = None

    def poll(self) -> bool:
        """True if the background search has news."""
        if self._running is None or not self._running.job.poll():
            return False
        state, seconds, job = self._running
        if job.latest is not None:
            self.add(state, job.latest)
        if job.done:
            self._seconds_searched[state], self._running, self.error = seconds, None, job.error
        return True

    def _works(self, state: Hashable, moves: list[str]) -> bool:
        """Like the solver's own solutions, it must end in a win or at a checkpoint, and not before."""
        ends = []
        try:
            for move in moves:
                state = (turn := self._puzzle.play(state, move)).state
                ends.append(turn.checkpoint or self._puzzle.status(state) == "won")
        except IllegalMove:
            return False
        return ends[-1] and not any(ends[:-1])

    def _borrow_from_neighbours(self, state: Hashable) -> None:
        """On a large board, one move back onto a known solution may beat any search."""
        unproved = (known for known in self._solutions.values() if known.moves and not known.proved)
        if not (self._puzzle.has_par and any(unproved)):
            return
        for move in self._puzzle.legal_moves(state):
            known = self.get(self._puzzle.play(state, move).state)
            if known is not None and known.moves is not None:
                self.add(state, Solution.bounded([move, *known.moves], 0))
