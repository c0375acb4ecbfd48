"""The editor's background jobs: solving and inspecting the draft, suggesting edits, and scrambling."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from mazeblocks.core.errors import LevelError
from mazeblocks.core.generation import Request
from mazeblocks.core.i18n import _
from mazeblocks.core.inspection import Inspection
from mazeblocks.core.level import Level, revised, rules_of
from mazeblocks.core.solution import Solution
from mazeblocks.core.suggestions import Aim, Suggestions, suggestions
from mazeblocks.play.checking import SearchResult
from mazeblocks.play.jobs import Job, JobRunner, Update
from mazeblocks.play.solving import budget_of, inspect_job, solve_from
from mazeblocks_editor.model.draft import Draft, in_words
from mazeblocks_editor.model.kind_editor import DrawnRoute, Scrambler

# Seconds
_PAUSE_BEFORE_REVIEW = 0.08  # without an edit
_PAUSE_BEFORE_INSPECTION = 0.3
_TIME_LIMIT = 30.0
_TIME_FOR_WARNINGS = 2.0
_TIME_BEFORE_SAVING = 0.3
_TIME_AFTER_SCRAMBLING = 10.0
_TIME_BETWEEN_REPORTS = 0.2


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


def count_job(
    level: Level, time_limit: float, *, report: Callable[[Inspection], None], cancelled: Callable[[], bool]
) -> Inspection:
    """Says nothing until it has counted, so that a job that starts again takes no count off the screen."""
    return inspect_job(
        level, time_limit, report=lambda known: report(known) if known.ways else None, cancelled=cancelled
    )


class Inspections(_PuzzleJobs):
    """The shortest solutions, endings and idle pieces of each draft."""

    def __init__(self, runner: JobRunner) -> None:
        def submit(puzzle: Draft) -> Job:
            return runner.submit(count_job, puzzle.level(), _TIME_LIMIT)

        super().__init__(submit, _PAUSE_BEFORE_INSPECTION, most=50)

    def of(self, draft: Draft) -> Inspection:
        job = self.job_for(draft)
        return (job and job.latest) or Inspection()

    def is_finished(self, draft: Draft) -> bool:
        job = self.job_for(draft)
        return job is not None and job.done


def suggest_job(
    level: Level,
    aim: Aim,
    time_limit: float,
    *,
    report: Callable[[Suggestions], None],
    cancelled: Callable[[], bool],
) -> Suggestions:
    """Reports whenever the best few change, and a few times a second for progress. Returns the last."""
    told, told_at = Suggestions(), 0.0
    latest = told
    for latest in suggestions(level, budget_of(time_limit, cancelled), aim):
        if latest.best != told.best or time.perf_counter() - told_at > _TIME_BETWEEN_REPORTS:
            report(latest)
            told, told_at = latest, time.perf_counter()
    return latest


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
