"""Checks a pack's levels in the background, for their cards."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mazeblocks.core.i18n import _
from mazeblocks.core.inspection import Inspection
from mazeblocks.core.level import Level
from mazeblocks.play.checking import check_level
from mazeblocks.play.jobs import Job, JobRunner
from mazeblocks.play.solving import inspect_job
from mazeblocks_editor import texts
from mazeblocks_editor.model.analysis import Review, review_job, why_unsolvable

_TIME_PER_PACK_LEVEL = 10.0  # seconds


class LevelStatus(NamedTuple):
    """An `error` prevents an export. It and `warning` are a few words for a card; `detail` says more."""

    par: int | None = None
    error: str = ""
    warning: str = ""
    detail: str = ""


class PackChecker:
    """Solves a pack's levels one after another, those in view first.

    Beside that it inspects those in view, for their solutions and idle pieces. No export waits for that.
    """

    def __init__(self, runner: JobRunner) -> None:
        self._runner = runner
        self._statuses: dict[Level, LevelStatus] = {}
        self._inspections: dict[Level, Inspection] = {}
        self._waiting: deque[Level] = deque()  # some may have had their turn, while they were in view
        self._solving: tuple[Level, Job] | None = None
        self._inspecting: tuple[Level, Job] | None = None

    def of(self, level: Level) -> LevelStatus | None:
        return self._statuses.get(level)

    def inspection_of(self, level: Level) -> Inspection | None:
        if self._inspecting is not None and self._inspecting[0] == level:
            progress: Inspection | None = self._inspecting[1].latest
            return progress
        return self._inspections.get(level)

    def stop(self) -> None:
        for _level, job in filter(None, (self._solving, self._inspecting)):
            job.cancel()
        self._solving = self._inspecting = None

    def take(self, levels: Iterable[Level]) -> None:
        """In place of those that were waiting."""
        self._waiting = deque(levels)

    @property
    def is_complete(self) -> bool:
        while self._waiting and self._waiting[0] in self._statuses:
            self._waiting.popleft()
        return not self._waiting

    def tick(self, in_view: Sequence[Level]) -> bool:
        """True if there is news."""
        return self._solve(in_view) | self._inspect(in_view)

    def _solve(self, in_view: Sequence[Level]) -> bool:
        if self._solving is None:
            if self.is_complete:
                return False
            level = next((level for level in in_view if level not in self._statuses), self._waiting[0])
            self._solving = level, self._runner.submit(review_job, level, _TIME_PER_PACK_LEVEL)
        level, job = self._solving
        if job.poll() and job.done:
            self._statuses[level] = _status_of(level, job.result or Review(error=job.error))
            self._solving = None
        return self._solving is None

    def _inspect(self, in_view: Sequence[Level]) -> bool:
        if self._inspecting is not None and self._inspecting[0] not in in_view:
            self._inspecting[1].cancel()
            self._inspecting = None
        if self._inspecting is None:
            if (level := next(filter(self._needs_inspecting, in_view), None)) is None:
                return False
            self._inspecting = level, self._runner.submit(inspect_job, level, _TIME_PER_PACK_LEVEL)
        level, job = self._inspecting
        news = job.poll()
        if job.done:
            self._inspections[level], self._inspecting = job.latest or Inspection(), None
        return news

    def _needs_inspecting(self, level: Level) -> bool:
        status = self._statuses.get(level)
        return status is not None and bool(status.par) and level not in self._inspections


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
