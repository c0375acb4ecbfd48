"""Searches against the clock, which the rules themselves never read."""

import time
from collections.abc import Callable
from dataclasses import replace

from mazeblocks.core.level import Level, rules_of
from mazeblocks.core.puzzle import Puzzle, State
from mazeblocks.core.search import best_answer
from mazeblocks.core.solution import Budget, Solution

TIME_LIMIT = 10.0


def solve(
    level: Level, time_limit: float = TIME_LIMIT, *, on_progress: Callable[[Solution], None] | None = None
) -> Solution:
    """The fewest moves that win the level, or the best that is known after `time_limit` seconds."""
    puzzle = rules_of(level)
    return solve_from(puzzle, puzzle.first_state, time_limit, on_progress=on_progress)


def warnings_of(level: Level, time_limit: float = TIME_LIMIT) -> list[str]:
    """What the level's kind has to tell its designer."""
    return rules_of(level).warnings(budget_of(time_limit))


def require_time_limit(seconds: float) -> None:
    if not isinstance(seconds, int | float) or not seconds >= 0:
        raise ValueError(f"The time limit must be 0 seconds or more, not {seconds!r}.")


def budget_of(seconds: float, cancelled: Callable[[], bool] = lambda: False) -> Budget:
    deadline = time.perf_counter() + seconds
    return Budget(stop=lambda: time.perf_counter() >= deadline or cancelled())


def solve_from(
    puzzle: Puzzle[State],
    state: State,
    time_limit: float,
    *,
    on_progress: Callable[[Solution], None] | None = None,
    cancelled: Callable[[], bool] = lambda: False,
    for_hint: bool = False,
) -> Solution:
    require_time_limit(time_limit)
    search = puzzle.search_for_hint if for_hint else puzzle.search
    answers = search(
        state, budget_of(time_limit, cancelled)
    )  # this may import the solver, which is no search
    began = time.perf_counter()
    answer = best_answer(answers, on_progress)
    return replace(answer, seconds=time.perf_counter() - began)
