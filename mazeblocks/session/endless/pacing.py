"""How the difficulty follows the player. Each result moves their form, and enough form moves the par."""

from mazeblocks.core.endless import Difficulty, EndlessMode
from mazeblocks.store.endless import Standing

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
