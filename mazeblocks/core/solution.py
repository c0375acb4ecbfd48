"""What a search may spend, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

SolutionStatus = Literal["optimal", "found", "unsolvable", "unknown"]


@dataclass(frozen=True)
class Solution:
    """`optimal` and `unsolvable` are proved. `found` works but may not be shortest; `unknown` has no way."""

    status: SolutionStatus
    moves: list[str] | None = None
    lower_bound: int | None = 0  # None when unsolvable
    seconds: float = 0.0
    reason: str | None = None  # why it is unsolvable or the search gave up, where that can be named

    @classmethod
    def bounded(cls, moves: list[str] | None, lower_bound: int) -> "Solution":
        """The best way known and a proved lower bound. It is optimal only where they meet."""
        if moves is None:
            return cls("unknown", None, lower_bound)
        if lower_bound >= len(moves):
            return cls("optimal", moves, len(moves))
        return cls("found", moves, lower_bound)

    @classmethod
    def impossible(cls, reason: str | None = None) -> "Solution":
        return cls("unsolvable", None, None, reason=reason)

    @property
    def proved(self) -> bool:
        return self.status in ("optimal", "unsolvable")

    @property
    def par(self) -> int | None:
        """The fewest moves, once that is proved."""
        return self.lower_bound if self.status == "optimal" else None


class OutOfBudget(Exception):
    """Unwinds a search whose work is used up, or that was told to stop."""


class Budget:
    """Counts a search's work, in units of very roughly ten microseconds.

    A limit on `work` alone ends a search at the same point on every machine. `stop` is how a clock or a
    cancel button gets in.
    """

    _WORK_BETWEEN_POLLS = 50

    def __init__(self, work: int | None = None, stop: Callable[[], bool] | None = None) -> None:
        self.spent = 0
        self.is_spent = False  # whether it has raised OutOfBudget
        self._work = work
        self._stop = stop
        self._next_poll = self._WORK_BETWEEN_POLLS

    def spend(self, work: int = 1) -> None:
        self.spent += work
        if self._work is not None and self.spent > self._work:
            self.is_spent = True
            raise OutOfBudget
        if self.spent >= self._next_poll:
            if self._stop is not None and self._stop():
                self.is_spent = True
                raise OutOfBudget
            self._next_poll = self.spent + self._WORK_BETWEEN_POLLS
