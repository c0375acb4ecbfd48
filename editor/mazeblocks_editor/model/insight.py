"""The ways, endings and idle pieces of the draft, sought once its par is proved and the designer pauses."""

from mazeblocks.core.measuring.inspection import Inspection
from mazeblocks.play.jobs import Job, JobRunner
from mazeblocks.play.solving import inspect_job
from mazeblocks_editor.model.analysis import Review
from mazeblocks_editor.model.draft import Draft

# Seconds
_PAUSE = 0.3
_TIME_LIMIT = 30.0
_REMEMBERED = 50


class LiveInsight:
    """Like a review, an inspection belongs to its puzzle."""

    def __init__(self, runner: JobRunner) -> None:
        self._runner = runner
        self._finished: dict[Draft, Inspection] = {}
        self._puzzle: Draft | None = None
        self._latest = Inspection()
        self._job: Job | None = None
        self._paused = 0.0

    def of(self, draft: Draft) -> Inspection:
        puzzle = draft.unlabelled
        return self._finished.get(puzzle) or (self._latest if puzzle == self._puzzle else Inspection())

    def is_finished(self, draft: Draft) -> bool:
        return draft.unlabelled in self._finished

    def stop(self) -> None:
        """The next tick begins again."""
        if self._job is not None:
            self._job.cancel()
        self._job, self._paused = None, 0.0

    def tick(self, draft: Draft, review: Review, seconds: float) -> bool:
        """True if there is news."""
        if (puzzle := draft.unlabelled) != self._puzzle:
            self.stop()
            self._puzzle, self._latest = puzzle, Inspection()
        self._paused += seconds
        if self._paused < _PAUSE or not review.par or puzzle in self._finished:
            return False
        self._job = self._job or self._runner.submit(inspect_job, puzzle.level(), _TIME_LIMIT)
        news = self._job.poll()
        self._latest = self._job.latest or self._latest
        if self._job.done:
            self._finished[puzzle] = self._latest
        if len(self._finished) > _REMEMBERED:
            del self._finished[next(iter(self._finished))]
        return news
