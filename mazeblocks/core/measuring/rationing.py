"""Shares one budget between many questions, so that a hard one does not keep the easy ones waiting."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from mazeblocks.core.solution import Budget, OutOfBudget

Question = TypeVar("Question")
Reply = TypeVar("Reply")

_GROWTH = 6


class Postponed(Exception):
    """Leaves a question for the next round."""


class _Ration(Budget):
    def __init__(self, whole: Budget, work: int) -> None:
        super().__init__()
        self._whole, self._most = whole, work

    def spend(self, work: int = 1) -> None:
        self._whole.spend(work)
        self.spent += work
        if self.spent > self._most:
            raise Postponed


def in_turns(
    questions: Iterable[Question], ask: Callable[[Question, Budget], Reply], budget: Budget, work: int
) -> Iterator[tuple[Question, Reply]]:
    """Gives each question that much work, and those left over more each round, until the budget ends."""
    while True:
        waiting = []
        for question in questions:
            try:
                yield question, ask(question, _Ration(budget, work))
            except Postponed:
                waiting.append(question)
            except OutOfBudget:  # which a solver that has no more memory raises too
                if budget.is_spent:
                    return
        if not waiting:
            return
        questions, work = waiting, work * _GROWTH
