"""An attempt is a level with all that was played on it, in order and with its times."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self, cast, get_args

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import shown
from mazeblocks.core.i18n import _, with_separators
from mazeblocks.core.level import Level

MOST_STEPS = 5000

# "relaxed" and "timed" switch a timed puzzle's clock off and on.
StepAction = Literal["move", "undo", "redo", "reset", "scramble", "hint", "timeout", "relaxed", "timed"]
_WORDS = frozenset(get_args(StepAction)) - {"move"}
_LINE = re.compile(r"([0-9]{1,9}) ((?:scramble|hint)(?: \S+)+|\S+)")


class AttemptStep(str):
    """A move's spelling, or a word such as `undo`. The moves of a hint or a scramble follow its word."""

    seconds: float  # of play, since the attempt began

    def __new__(cls, text: str, seconds: float = 0.0) -> Self:
        step = super().__new__(cls, text)
        step.seconds = seconds
        return step

    @property
    def action(self) -> StepAction:
        word = self.partition(" ")[0]
        return cast(StepAction, word if word in _WORDS else "move")

    @property
    def moves(self) -> list[str]:
        """The move that was made or hinted, or those of a scramble."""
        return [str(self)] if self.action == "move" else self.split(" ")[1:]


@dataclass(frozen=True)
class Attempt:
    level: Level
    steps: list[AttemptStep]

    @classmethod
    def untimed(cls, level: Level, steps: Iterable[str]) -> Self:
        return cls(level, list(map(AttemptStep, steps)))


class Log(NamedTuple):
    """Steps as they are stored: a line for each, after the tenths of a second since the one before.

    It is kept as text so that a save has nothing to convert, and is immutable so that a copy of a `History`
    can be walked without a trace.
    """

    text: str = ""
    length: int = 0
    tenths: int = 0  # the time of the last step
    relaxed: bool = False

    @classmethod
    def of(cls, steps: Iterable[AttemptStep]) -> "Log":
        log = cls()
        for step in steps:
            log = log.after(step, step.seconds)
        return log

    @property
    def overflowed(self) -> bool:
        """It went past the limit, and its text was dropped."""
        return self.length > MOST_STEPS

    def after(self, step: str, seconds: float) -> "Log":
        tenths = max(self.tenths, round(min(seconds, 1e7) * 10))
        text = f"{self.text}{tenths - self.tenths} {step}\n" if self.length < MOST_STEPS else ""
        return Log(text, self.length + 1, tenths, {"relaxed": True, "timed": False}.get(step, self.relaxed))


def read_steps(text: str) -> list[AttemptStep]:
    """Of a log's text. Raises LevelError."""
    lines = text.splitlines()
    check_step_limit(len(lines))
    steps, tenths = [], 0
    for number, line in enumerate(lines, 1):
        if (parts := _LINE.fullmatch(line)) is None:
            raise LevelError(_("step {number}, {step}, is no step").format(number=number, step=shown(line)))
        tenths += int(parts[1])
        steps.append(AttemptStep(parts[2], tenths / 10))
    return steps


def check_step_limit(steps: int) -> None:
    if steps > MOST_STEPS:
        problem = _("the attempt has {count} steps; the limit is {limit}")
        raise LevelError(problem.format(count=with_separators(steps), limit=with_separators(MOST_STEPS)))
