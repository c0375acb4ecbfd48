"""What is asked of a level generator, and the hill climb that all of them use."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf
from typing import Any, Generic, NamedTuple, TypeVar

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.i18n import _
from mazeblocks.core.solution import Budget

Board = TypeVar("Board")

HIGHEST_PAR = 200


@dataclass(frozen=True)
class Request:
    """A generator raises CannotGenerate if it fails, and OutOfBudget once `stop` says so."""

    par: int
    seed: int
    stop: Callable[[], bool] | None = None
    on_progress: Callable[[float], None] | None = None  # told a share from 0 to 1

    def report(self, work_used: float, highest_par: int = 0) -> None:
        """The end is near when the work runs out or the par is close. The last moves of par cost most."""
        if self.on_progress is not None:
            self.on_progress(min(1.0, max((highest_par / self.par) ** 3, work_used)))


def require_par_in_range(par: int) -> None:
    if not 1 <= par <= HIGHEST_PAR:
        raise CannotGenerate(_("Par must be from 1 to {most}, not {par}.").format(most=HIGHEST_PAR, par=par))


class Candidate(NamedTuple, Generic[Board]):
    board: Board
    score: Any  # a number or a tuple; higher is better


def climb(
    start: Candidate[Board],
    edit: Callable[[Candidate[Board]], Candidate[Board] | None],
    patience: float | Callable[[Any], int] = inf,
    *,
    keep_worse: bool = False,
) -> Iterator[Candidate[Board]]:
    """Hill climbing: yields the current candidate after each edit, until the caller has what it wants.

    An edit is kept if it scores no worse, so the climb can cross level ground. `edit` returns None to reject
    one itself. The climb ends after `patience` edits without a new best score; that may depend on the score.
    """
    here, best, tries = start, start.score, 0
    while tries < (patience(best) if callable(patience) else patience):
        there, tries = edit(here), tries + 1
        if there is not None and (keep_worse or there.score >= here.score):
            here = there
        if here.score > best:
            best, tries = here.score, 0
        yield here


class Climber:
    """One request's dice, work and progress. Its budget raises ShareSpent when the work is used up.

    Seeds are shared between players, so the order of dice rolls and of spending must never change.
    """

    def __init__(self, request: Request, work: int) -> None:
        self.par = request.par
        self.dice = Dice(request.seed)
        self.budget = Budget(stop=request.stop).share(work)
        self.highest = 0  # the highest par so far
        self._request, self._work = request, work

    def reached(self, par: int) -> None:
        self.highest = max(self.highest, par)
        self._request.report(self.budget.spent / self._work, self.highest)
