"""What the solver has found out about the draft, and the jobs that the editor gives the worker."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from mazeblocks.core.errors import LevelError
from mazeblocks.core.level import Level, rules_of
from mazeblocks.core.solution import Solution
from mazeblocks.play.jobs import Job, JobRunner
from mazeblocks.play.solving import budget_of, disproof, solve_from
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.model.faults import in_words

# Seconds
_SETTLING = 0.08  # without an edit, before the solver is asked
_TIME_LIMIT = 30.0
_TIME_FOR_WARNINGS = 2.0
_LAST_LOOK = 0.3
_REMEMBERED = 200


@dataclass(frozen=True)
class Review:
    solution: Solution | None = None
    has_par: bool = True
    warnings: tuple[str, ...] = ()
    fault: str | None = None  # why the puzzle would not load
    trouble: str | None = None  # why the search broke off
    done: bool = False

    @property
    def par(self) -> int | None:
        return self.solution.par if self.solution is not None and self.has_par else None

    @property
    def moves(self) -> list[str]:
        return (self.solution.moves or []) if self.solution is not None else []

    @property
    def unsolvable(self) -> bool:
        return self.solution is not None and self.solution.status == "unsolvable"

    @property
    def starts_won(self) -> bool:
        return self.solution is not None and self.solution.moves == []

    def rules_out(self, par: int) -> bool:
        return self.solution is not None and self.has_par and disproof(par, self.solution) is not None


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


class Analysis:
    """Reviews belong to puzzles, so one that arrives after an edit is never shown for the new draft."""

    def __init__(self, runner: JobRunner) -> None:
        self._runner = runner
        self._reviews: dict[Draft, Review] = {}
        self._pars: dict[Draft, int] = {}  # proved elsewhere than in a review
        self._puzzle: Draft | None = None
        self._job: Job | None = None
        self._settled = 0.0

    def review_of(self, draft: Draft) -> Review:
        review = self._reviews.get(draft.unlabelled, Review())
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
        solution = solve_from(puzzle, puzzle.first_state, _LAST_LOOK)
        better = solution.proved or review.solution is None
        return replace(review, solution=solution, has_par=puzzle.has_par) if better else review

    def note_proved(self, draft: Draft, par: int) -> None:
        self._pars[draft.unlabelled] = par

    def stop(self) -> None:
        """Cancels the review in hand. The next tick begins it again."""
        if self._job is not None:
            self._job.cancel()
            self._job = None

    def tick(self, draft: Draft, seconds: float) -> bool:
        """True if there is news."""
        puzzle = draft.unlabelled
        if puzzle != self._puzzle:
            self.stop()
            self._puzzle, self._settled = puzzle, 0.0
            return False
        self._settled += seconds
        if self._job is not None and self._job.pending:
            return self._poll(self._job, puzzle)
        known = self._reviews.get(puzzle, Review())
        if known.done or self._settled < _SETTLING:
            return False
        try:
            self._job = self._runner.submit(review_job, puzzle.level(), _TIME_LIMIT)
        except LevelError as fault:
            self._remember(puzzle, Review(fault=in_words(fault), done=True))
            return True
        return self._poll(self._job, puzzle)

    def _poll(self, job: Job, puzzle: Draft) -> bool:
        if news := job.poll():
            review = job.latest or self._reviews.get(puzzle, Review())
            self._remember(puzzle, replace(review, done=job.done, trouble=job.error))
        return news

    def _remember(self, puzzle: Draft, review: Review) -> None:
        self._reviews[puzzle] = review
        if len(self._reviews) > _REMEMBERED:
            del self._reviews[next(iter(self._reviews))]
