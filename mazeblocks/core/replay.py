"""Plays an attempt again, step by step."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from mazeblocks.core.attempt import Attempt, check_step_limit
from mazeblocks.core.errors import IllegalMove, LevelError
from mazeblocks.core.fields import shown
from mazeblocks.core.history import History, Step
from mazeblocks.core.i18n import _


class Moment(NamedTuple):
    """How the game stood between two steps of an attempt."""

    now: Step  # with a copy of its run, as that was then
    relaxed: bool


def history_after(attempt: Attempt) -> History:
    """Raises LevelError if the attempt does not replay."""
    *_earlier, history = _replaying(attempt)
    return history


def moments_of(attempt: Attempt) -> list[Moment]:
    """The start, and one after each step. Raises LevelError if the attempt does not replay."""
    return [Moment(replace(one.now, run=replace(one.now.run)), one.relaxed) for one in _replaying(attempt)]


def _replaying(attempt: Attempt) -> Iterator[History]:
    check_step_limit(len(attempt.steps))
    yield (history := History(attempt.level))
    for number, step in enumerate(attempt.steps, 1):
        try:
            history.follow(step)
        except IllegalMove as refusal:
            problem = _("step {number}, {step}, does not replay: {reason}")
            reason = str(refusal).removesuffix(".")
            raise LevelError(problem.format(number=number, step=shown(str(step)), reason=reason)) from None
        yield history
