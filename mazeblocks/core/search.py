"""What the searches of every kind share, and a plain breadth-first search that serves any puzzle."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import TypeVar

from mazeblocks.core.puzzle import Puzzle, State
from mazeblocks.core.solution import Budget, OutOfBudget, ShareSpent, Solution


def best_answer(
    answers: Iterator[Solution], on_progress: Callable[[Solution], None] | None = None
) -> Solution:
    """The last answer that a search gives before it ends or its budget does."""
    best = Solution("unknown")
    with suppress(OutOfBudget):
        for best in answers:
            if on_progress is not None:
                on_progress(best)
    return best


def breadth_first(puzzle: Puzzle[State], state: State, budget: Budget) -> Iterator[Solution]:
    """Tries every move at every depth through the public rules, so it is slow but plainly right."""
    if puzzle.status(state) == "won":
        yield Solution.bounded([], 0)
        return
    came_from: dict[State, tuple[State, str] | None] = {state: None}
    layer, depth = [state], 1
    while layer:
        yield Solution.bounded(None, depth)
        next_layer = []
        for before in layer:
            for move in puzzle.legal_moves(before):
                budget.spend(2)
                after = puzzle.play(before, move).state
                if after in came_from:
                    continue
                came_from[after] = (before, move)
                status = puzzle.status(after)
                if status == "won":
                    yield Solution.bounded(moves_to(after, came_from), depth)
                    return
                if status == "playing":
                    next_layer.append(after)
        layer, depth = next_layer, depth + 1
    yield Solution.impossible()


def moves_to(state: State, came_from: dict[State, tuple[State, str] | None]) -> list[str]:
    moves = []
    while (step := came_from[state]) is not None:
        state, move = step
        moves.append(move)
    return moves[::-1]


def until_proved(answers: Iterable[Solution]) -> Iterator[Solution]:
    """The answers for an unsolved board, without repeats, up to the first that is proved."""
    last = Solution.bounded(None, 1)
    yield last
    for answer in answers:
        if answer != last:
            yield (last := answer)
        if answer.proved:
            return


Task = TypeVar("Task")
Result = TypeVar("Result")

_GROWTH = 6


class Postponed(Exception):
    """Leaves a task for the next round."""


def round_robin(
    tasks: Iterable[Task], attempt: Callable[[Task, Budget], Result], budget: Budget, work: int
) -> Iterator[tuple[Task, Result]]:
    """Shares one budget between many tasks, so that a hard one does not keep the easy ones waiting.

    Each gets `work`, and those left over get more in each later round, until the budget ends.
    """
    while True:
        waiting = []
        for task in tasks:
            try:
                yield task, attempt(task, budget.share(work))
            except (Postponed, ShareSpent):
                waiting.append(task)
            except OutOfBudget:  # a solver that is out of memory raises this too
                if budget.is_spent:
                    return
        if not waiting:
            return
        tasks, work = waiting, work * _GROWTH
