"""Checks a pack's levels in the background, for their cards."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level
from mazeblocks.play.checking import check_level
from mazeblocks.play.jobs import Job, JobRunner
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
