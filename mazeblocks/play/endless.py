"""Endless play: the difficulty follows the player, and puzzles are made before they are asked for."""

from collections.abc import Callable, Container, Iterable
from functools import cache
from secrets import randbits
from typing import NamedTuple

from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import Request
from mazeblocks.core.i18n import _
from mazeblocks.core.kind import Difficulty, EndlessMode, Kind, every_kind
from mazeblocks.core.level import Level, fingerprint
from mazeblocks.core.solution import OutOfBudget
from mazeblocks.play.jobs import Job, JobRunner
from mazeblocks.store.endless import EndlessRecord, Standing
from mazeblocks.store.player import PlayerData

# Each result adds to the player's form or takes from it. Enough form either way changes the difficulty.
_FORM_FOR_A_STEP = 2
_POOR = -1
_MOST_REPEATS, _MOST_FAILURES = 30, 3  # in making one puzzle


def difficulty_of(standing: Standing) -> Difficulty:
    return Difficulty(standing.size, standing.par)


def after_win(
    mode: EndlessMode, standing: Standing, stars: int, *, hinted: bool, points: int, adapts: bool
) -> Standing:
    """Only a round that was won unaided and against the clock adds its points to the run."""
    if mode.scored:
        gain = 0 if hinted else _best_gain(mode)
        run = standing.run + points if stars == 3 else standing.run
        standing = standing.model_copy(update={"run": run, "best_run": max(run, standing.best_run)})
    elif hinted or stars < 2:
        gain = _POOR
    else:
        gain = _best_gain(mode) if stars == 3 else 0
    return _with_gain(mode, standing, gain if adapts else 0)


def after_defeat(mode: EndlessMode, standing: Standing, *, adapts: bool) -> Standing:
    """Time ran out, or the player began a puzzle and then asked for another."""
    return _with_gain(mode, standing.model_copy(update={"run": 0}), _POOR if adapts else 0)


def may_come_next(mode: EndlessMode, standing: Standing, *, adapts: bool) -> list[Difficulty]:
    """Whatever the next result is."""
    gains = (0, _best_gain(mode), _POOR) if adapts else (0,)
    return list(dict.fromkeys(difficulty_of(_with_gain(mode, standing, gain)) for gain in gains))


def _best_gain(mode: EndlessMode) -> int:
    """A round rises at each win, even after a loss."""
    return 2 * _FORM_FOR_A_STEP if mode.scored else 1


def _with_gain(mode: EndlessMode, standing: Standing, gain: int) -> Standing:
    form = standing.form + gain
    if not gain or abs(form) < _FORM_FOR_A_STEP:
        return standing.model_copy(update={"form": form})
    stepped = mode.stepped(difficulty_of(standing), 1 if form > 0 else -1)
    return standing.model_copy(update={"form": 0, **stepped._asdict()})


class PuzzleRequest(NamedTuple):
    mode: str
    difficulty: Difficulty


@cache
def every_mode() -> dict[str, tuple[Kind, EndlessMode]]:
    return {mode.name: (kind, mode) for kind in every_kind() for mode in _modes_of(kind)}


def mode_named(name: str) -> EndlessMode:
    """The first mode stands in for one of a later release. Loads no more kinds than it must."""
    modes = (mode for kind in every_kind() for mode in _modes_of(kind))
    return next((mode for mode in modes if mode.name == name), None) or next(iter(every_mode().values()))[1]


def _modes_of(kind: Kind) -> tuple[EndlessMode, ...]:
    return kind.load(kind.endless) if kind.endless else ()


class PuzzleQueue:
    """Each order is a job, whose progress runs from 0 to 1 and whose result is a level."""

    def __init__(self, player: PlayerData, runner: JobRunner) -> None:
        self._player, self._runner = player, runner
        self._jobs: dict[PuzzleRequest, Job] = {}

    def prepare(self, orders: Iterable[PuzzleRequest]) -> None:
        """Starts on these, and stops work on any others. What is ready is kept."""
        orders = list(orders)
        for order, job in list(self._jobs.items()):
            job.poll()
            if job.result is None and (job.error or order not in orders):
                self._jobs.pop(order).cancel()
        for order in orders:
            self._job_for(order)

    def take(self, order: PuzzleRequest) -> Job:
        """A job that is done leaves the queue, and its level counts as met. Until then, ask again."""
        job = self._job_for(order)
        job.poll()
        if not job.done:
            return job
        del self._jobs[order]
        if job.result is not None:
            if self._player.has_seen(job.result):  # since it was ordered
                return self._job_for(order)
            self._player.mark_seen(job.result)
        return job

    def _job_for(self, order: PuzzleRequest) -> Job:
        if order not in self._jobs:
            met = EndlessRecord(self._player).seen_puzzles()
            self._jobs[order] = self._runner.submit(fresh_level_job, order, randbits(31), met)
        return self._jobs[order]


def fresh_level_job(
    order: PuzzleRequest,
    seed: int,
    met: Container[str],
    *,
    report: Callable[[float], None],
    cancelled: Callable[[], bool],
) -> Level:
    """Reports how much is done, from 0 to 1. `met` has fingerprints."""
    (kind, mode), (size, par), failures = every_mode()[order.mode], order.difficulty, 0
    for attempt in range(_MOST_REPEATS):
        try:
            level: Level = kind.load(mode.generator)(
                size, size, Request(par, seed + attempt, cancelled, report)
            )
        except OutOfBudget:
            raise CannotGenerate(_("Generating was cancelled.")) from None
        except CannotGenerate:
            if (failures := failures + 1) == _MOST_FAILURES:
                raise
        else:
            if fingerprint(level) not in met:
                return level
    raise CannotGenerate(_("You have met every puzzle that was found at this size and par. Try another."))
