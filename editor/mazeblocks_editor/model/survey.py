"""Checks a pack's levels in the background, one after another, by the standards of `mazeblocks check`."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level, rules_of
from mazeblocks.core.measuring.intended import judge_solution
from mazeblocks.play.jobs import Job, JobRunner
from mazeblocks_editor import texts
from mazeblocks_editor.model.analysis import Review, review_job

_TIME_LIMIT = 10.0  # seconds for each level


class Fitness(NamedTuple):
    """An `error` bars an export. Each is a few words for a card, and `detail` says more."""

    par: int | None = None
    error: str = ""
    warning: str = ""
    detail: str = ""


class PackSurvey:
    def __init__(self, runner: JobRunner) -> None:
        self._runner = runner
        self._fitnesses: dict[Level, Fitness] = {}
        self._waiting: deque[Level] = deque()
        self._in_hand: tuple[Level, Job] | None = None

    def of(self, level: Level) -> Fitness | None:
        return self._fitnesses.get(level)

    def stop(self) -> None:
        if self._in_hand is not None:
            self._in_hand[1].cancel()
        self._in_hand = None

    def take(self, levels: Iterable[Level]) -> None:
        """In place of those that were waiting."""
        begun = self._in_hand[0] if self._in_hand else None
        self._waiting = deque(level for level in levels if level not in self._fitnesses and level != begun)

    @property
    def is_complete(self) -> bool:
        return self._in_hand is None and not self._waiting

    def tick(self) -> bool:
        """True if there is news."""
        if self._in_hand is None:
            if not self._waiting:
                return False
            level = self._waiting.popleft()
            self._in_hand = level, self._runner.submit(review_job, level, _TIME_LIMIT)
        level, job = self._in_hand
        if job.poll() and job.done:
            self._fitnesses[level] = _fitness(level, job.result or Review(trouble=job.error))
            self._in_hand = None
        return self._in_hand is None


def _fitness(level: Level, review: Review) -> Fitness:
    par = level.par if review.par is None else review.par
    judgement = judge_solution(rules_of(level), level.solution, review.solution)
    if review.unsolvable and review.solution is not None:
        return Fitness(None, _("Unsolvable"), detail=review.solution.reason or _("No moves win this level."))
    if level.par is not None and review.rules_out(level.par):
        return Fitness(review.par, _("Wrong par"), detail=texts.wrong_par(level.par))
    if judgement.broken:
        return Fitness(par, _("Broken solution"), detail=texts.solution_broken(judgement.broken))
    if review.starts_won:
        return Fitness(par, warning=_("Starts won"))
    if judgement.bypassed:
        detail = texts.solution_shortcut(len(judgement.shorter), len(level.solution or ()))
        return Fitness(par, warning=_("Has a shortcut"), detail=detail)
    if review.par is None and (review.has_par or not review.moves):
        return Fitness(par, warning=_("Undecided"), detail=review.trouble or _("The search ran out of time."))
    return Fitness(par, warning=_("Has a warning") * bool(review.warnings), detail=" ".join(review.warnings))
