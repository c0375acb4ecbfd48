"""Endless play: the difficulty follows the player, and puzzles are made before they are asked for."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from functools import cache
from secrets import randbits
from typing import NamedTuple

from mazeblocks.core.endless import Difficulty, EndlessMode
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import Request
from mazeblocks.core.kind import Kind, every_kind
from mazeblocks.core.level import Level, fingerprint
from mazeblocks.core.solution import OutOfBudget
from mazeblocks.play.jobs import Job, JobRunner
from mazeblocks.store.endless import EndlessRecord, Standing
from mazeblocks.store.player import PlayerData

_FORM_FOR_A_STEP = 2
_POOR = -1


def difficulty_of(standing: Standing) -> Difficulty:
    return Difficulty(standing.size, standing.par)


def after_win(
    mode: EndlessMode, standing: Standing, stars: int, *, hinted: bool, points: int, adapts: bool
) -> Standing:
    """Only a round that was won unaided and against the clock adds its points to the run."""
    if mode.scored:
        gain = 0 if hinted else _best_gain(mode)
        run = standing.run + points * (stars == 3)
        standing = standing.model_copy(update={"run": run, "best_run": max(run, standing.best_run)})
    else:
        gain = _POOR if hinted or stars < 2 else _best_gain(mode) * (stars == 3)
    return _with_gain(mode, standing, gain * adapts)


def after_defeat(mode: EndlessMode, standing: Standing, *, adapts: bool) -> Standing:
    """Time ran out, or the player began a puzzle and then asked for another."""
    return _with_gain(mode, standing.model_copy(update={"run": 0}), _POOR * adapts)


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


ALL_MET = "You have met every puzzle that was found at this size and par. Try another."
_MOST_REPEATS, _MOST_FAILURES = 30, 3


class Wish(NamedTuple):
    mode: str
    difficulty: Difficulty


@dataclass
class Baking:
    """A wish on its way. It is over once it has a level or an error."""

    job: Job
    progress: float = 0
    level: Level | None = None
    error: str | None = None

    def catch_up(self) -> None:
        for update in self.job.poll():
            if update.done:
                self.level, self.error = update.value, update.error
            else:
                self.progress = update.value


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
    def __init__(self, player: PlayerData, runner: JobRunner) -> None:
        self._player, self._runner = player, runner
        self._bakings: dict[Wish, Baking] = {}

    def stock(self, wishes: Iterable[Wish]) -> None:
        """Starts on these, and stops work on any others. What is ready is kept."""
        wishes = list(wishes)
        for wish, baking in list(self._bakings.items()):
            baking.catch_up()
            if baking.level is None and (baking.error or wish not in wishes):
                self._bakings.pop(wish).job.cancel()
        for wish in wishes:
            self._baking_for(wish)

    def take(self, wish: Wish) -> Baking:
        """A baking that is over leaves the larder, and its level counts as met. Until then, ask again."""
        baking = self._baking_for(wish)
        baking.catch_up()
        if baking.level is None and baking.error is None:
            return baking
        del self._bakings[wish]
        if baking.level is not None:
            if self._player.has_met(baking.level):  # since it was ordered
                return self._baking_for(wish)
            self._player.note_met(baking.level)
        return baking

    def _baking_for(self, wish: Wish) -> Baking:
        if wish not in self._bakings:
            met = EndlessRecord(self._player).puzzles_met()
            self._bakings[wish] = Baking(self._runner.submit(fresh_level_job, wish, randbits(31), met))
        return self._bakings[wish]


def fresh_level_job(
    wish: Wish,
    seed: int,
    met: Container[str],
    *,
    report: Callable[[float], None],
    cancelled: Callable[[], bool],
) -> Level:
    """Reports how much is done, from 0 to 1. `met` has fingerprints."""
    (kind, mode), (size, par), failures = every_mode()[wish.mode], wish.difficulty, 0
    for attempt in range(_MOST_REPEATS):
        try:
            level: Level = kind.load(mode.generator)(
                size, size, Request(par, seed + attempt, cancelled, report)
            )
        except OutOfBudget:
            raise CannotGenerate("Generating was cancelled.") from None
        except CannotGenerate:
            if (failures := failures + 1) == _MOST_FAILURES:
                raise
        else:
            if fingerprint(level) not in met:
                return level
    raise CannotGenerate(ALL_MET)
