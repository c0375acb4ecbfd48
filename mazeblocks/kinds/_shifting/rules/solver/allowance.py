"""Gives one part of a search a fixed amount of work."""

from mazeblocks.core.solution import Budget


class UsedUp(Exception):
    """An allowance has run out, though the budget that it is part of has not."""


class Allowance(Budget):
    """A fixed part of a budget."""

    def __init__(self, whole: Budget, work: int) -> None:
        super().__init__()
        self._whole = whole
        self._most = work

    def spend(self, work: int = 1) -> None:
        self._whole.spend(work)
        self.spent += work
        if self.spent > self._most:
            raise UsedUp
