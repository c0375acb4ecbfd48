"""The editor's background jobs: solving and inspecting the draft, checking a pack, and scrambling."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from mazeblocks.core.errors import LevelError
from mazeblocks.core.generation import Request
from mazeblocks.core.i18n import _
from mazeblocks.core.inspection import Inspection
from mazeblocks.core.level import Level, revised, rules_of
from mazeblocks.core.solution import Solution
from mazeblocks.play.checking import SearchResult, check_level
from mazeblocks.play.jobs import Job, JobRunner, Update
from mazeblocks.play.solving import budget_of, inspect_job, solve_from
from mazeblocks_editor import texts
from mazeblocks_editor.model.draft import Draft, in_words
from mazeblocks_editor.model.kind_editor import DrawnRoute, Scrambler

# Seconds
_PAUSE_BEFORE_REVIEW = 0.08  # without an edit
_PAUSE_BEFORE_INSPECTION = 0.3
_TIME_LIMIT = 30.0
_TIME_FOR_WARNINGS = 2.0
_TIME_BEFORE_SAVING = 0.3
_TIME_PER_PACK_LEVEL = 10.0
_TIME_AFTER_SCRAMBLING = 10.0


@dataclass(frozen=True)
class Review(SearchResult):
    warnings: tuple[str, ...] = ()
    fault: str | None = None  # why the puzzle would not load
    error: str | None = None  # why the search broke off
    done: bool = False


def review_job(
    level: Level, time_limit: float, *, report: Callable[[Review], None], cancelled: Callable[[], bool]
) -> Review:
    puzzle = rules_of(level)
    warnings = puzzle.warnings(budget_of(min(time_limit, _TIME_FOR_WARNINGS), cancelled))
    review = Review(has_par=puzzle.has_par, warnings=tuple(warnings))
    report(review)
    solution = solve_from(
        puzzle,
        puzzle.first_state,
        time_limit,
        on_progress=lambda better: report(replace(review, solution=better)),
        cancelled=cancelled,
    )
    return replace(review, solution=solution)


class _PuzzleJobs:
    """One job for each puzzle, started once the designer pauses.

    Jobs are kept by puzzle, so an answer that arrives after an edit is never shown for the new draft, and
    an undo finds its answer ready.
    """

    def __init__(self, start: Callable[[Draft], Job], pause: float, most: int) -> None:
        self._start, self._pause, self._most = start, pause, most
        self._jobs: dict[Draft, Job] = {}
        self._puzzle: Draft | None = None
        self._waited = 0.0

    def job_for(self, draft: Draft) -> Job | None:
        return self._jobs.get(draft.unlabelled)

    def stop(self) -> None:
        """Cancels the running job. It starts again after the next pause."""
        if self._puzzle is not None and (job := self._jobs.get(self._puzzle)) and job.pending:
            job.cancel()
        self._waited = 0.0

    def tick(self, draft: Draft, seconds: float, *, wanted: bool = True) -> bool:
        """True if there is news."""
        if (puzzle := draft.unlabelled) != self._puzzle:
            self.stop()
            self._puzzle = puzzle
            return False
        self._waited += seconds
        job = self._jobs.get(puzzle)
        if job is not None and not job.cancelled:
            return job.poll()
        if not wanted or self._waited < self._pause:
            return False
        cancelled = job
        self._jobs[puzzle] = job = self._start(puzzle)
        if cancelled is not None:
            job.progress = cancelled.progress  # shown until the new job reports
        if len(self._jobs) > self._most:
            del self._jobs[next(iter(self._jobs))]
        return job.poll()


class Analysis(_PuzzleJobs):
    """What the solver has found out about each draft."""

    def __init__(self, runner: JobRunner) -> None:
        super().__init__(self._submit, _PAUSE_BEFORE_REVIEW, most=200)
        self._runner = runner
        self._pars: dict[Draft, int] = {}  # proved by a scramble or a suggestion

    def review_of(self, draft: Draft) -> Review:
        review = Review()
        if job := self.job_for(draft):
            review = replace(job.latest or review, done=job.done, error=job.error)
        if review.par is None and (par := self._pars.get(draft.unlabelled)) is not None:
            moves = review.moves if len(review.moves) == par else None
            return replace(review, solution=Solution("optimal", moves, par))
        return review

    def best_review_of(self, draft: Draft) -> Review:
        """For a save, which may come before the worker has answered: spends a moment on a proof."""
        review = self.review_of(draft)
        if review.done or (review.solution is not None and review.solution.proved):
            return review
        puzzle = rules_of(draft.unlabelled.level())
        solution = solve_from(puzzle, puzzle.first_state, _TIME_BEFORE_SAVING)
        better = solution.proved or review.solution is None
        return replace(review, solution=solution, has_par=puzzle.has_par) if better else review

    def note_proved(self, draft: Draft, par: int) -> None:
        self._pars[draft.unlabelled] = par

    def _submit(self, puzzle: Draft) -> Job:
        try:
            return self._runner.submit(review_job, puzzle.level(), _TIME_LIMIT)
        except LevelError as fault:  # there is nothing to search, so the job is done already
            job = Job(review_job, ())
            job.post(Update(Review(fault=in_words(fault)), done=True))
            return job


class Inspections(_PuzzleJobs):
    """The shortest solutions, endings and idle pieces of each draft."""

    def __init__(self, runner: JobRunner) -> None:
        def submit(puzzle: Draft) -> Job:
            return runner.submit(inspect_job, puzzle.level(), _TIME_LIMIT)

        super().__init__(submit, _PAUSE_BEFORE_INSPECTION, most=50)

    def of(self, draft: Draft) -> Inspection:
        job = self.job_for(draft)
        return (job and job.latest) or Inspection()

    def is_finished(self, draft: Draft) -> bool:
        job = self.job_for(draft)
        return job is not None and job.done


class LevelStatus(NamedTuple):
    """An `error` prevents an export. It and `warning` are a few words for a card; `detail` says more."""

    par: int | None = None
    error: str = ""
    warning: str = ""
    detail: str = ""


class PackChecker:
    """Checks a pack's levels in the background, one after another."""

    def __init__(self, runner: JobRunner) -> None:
        self._runner = runner
        self._statuses: dict[Level, LevelStatus] = {}
        self._waiting: deque[Level] = deque()
        self._current: tuple[Level, Job] | None = None

    def of(self, level: Level) -> LevelStatus | None:
        return self._statuses.get(level)

    def stop(self) -> None:
        if self._current is not None:
            self._current[1].cancel()
        self._current = None

    def take(self, levels: Iterable[Level]) -> None:
        """In place of those that were waiting."""
        begun = self._current[0] if self._current else None
        self._waiting = deque(level for level in levels if level not in self._statuses and level != begun)

    @property
    def is_complete(self) -> bool:
        return self._current is None and not self._waiting

    def tick(self) -> bool:
        """True if there is news."""
        if self._current is None:
            if not self._waiting:
                return False
            level = self._waiting.popleft()
            self._current = level, self._runner.submit(review_job, level, _TIME_PER_PACK_LEVEL)
        level, job = self._current
        if job.poll() and job.done:
            self._statuses[level] = _status_of(level, job.result or Review(error=job.error))
            self._current = None
        return self._current is None


def _status_of(level: Level, review: Review) -> LevelStatus:
    search, wrong_par, intended = check_level(level, review.solution)
    par = level.par if search.par is None else search.par
    if search.unsolvable:
        return LevelStatus(None, _("Unsolvable"), detail=why_unsolvable(search))
    if wrong_par:
        text = _("Its file says par {par}, which is not so. Open it and save it, to put that right.")
        return LevelStatus(search.par, _("Wrong par"), detail=text.format(par=level.par))
    if intended.broken:
        return LevelStatus(par, _("Broken solution"), detail=texts.solution_broken(intended.broken))
    if search.starts_won:
        return LevelStatus(par, warning=_("Starts won"))
    if intended.bypassed:
        detail = texts.solution_shortcut(len(intended.shorter), len(level.solution or ()))
        return LevelStatus(par, warning=_("Has a shortcut"), detail=detail)
    if search.undecided:
        return LevelStatus(
            par, warning=_("Undecided"), detail=review.error or _("The search ran out of time.")
        )
    if review.warnings:
        return LevelStatus(par, warning=_("Has a warning"), detail=" ".join(review.warnings))
    return LevelStatus(par)


def why_unsolvable(search: SearchResult) -> str:
    return (search.solution.reason if search.solution else None) or _("No moves win this level.")


class Scrambled(NamedTuple):
    level: Level  # with no `solution` but one that the scramble has made
    bypassed: bool = False  # a shortest solution takes a different route from the drawn one


def scramble_job(
    scramble: Scrambler,
    drawn: DrawnRoute | None,
    level: Level,
    par: int,
    seed: int,
    *,
    report: Callable[[float], None],
    cancelled: Callable[[], bool],
) -> Scrambled:
    dealt = scramble(revised(level, solution=None), Request(par, seed, cancelled, report))
    if drawn is None or dealt.solution:
        return Scrambled(dealt)
    puzzle = rules_of(dealt)
    moves = solve_from(puzzle, puzzle.first_state, _TIME_AFTER_SCRAMBLING, cancelled=cancelled).moves
    return Scrambled(
        dealt, moves is not None and drawn.route_taken(dealt, moves) != drawn.route_taken(level, ())
    )
