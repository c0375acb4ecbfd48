"""Searches against the clock, which the rules themselves never read."""

import math
import time
from collections.abc import Callable
from dataclasses import replace

from mazeblocks.puzzles.level import Level, rules_of
from mazeblocks.puzzles.puzzle import Puzzle, State
from mazeblocks.puzzles.search import best_answer
from mazeblocks.puzzles.solution import Budget, Solution

TIME_LIMIT = 10.0


def solve(
    level: Level, time_limit: float = TIME_LIMIT, *, on_progress: Callable[[Solution], None] | None = None
) -> Solution:
    """The fewest moves that win the level, or the best that is known after `time_limit` seconds."""
    puzzle = rules_of(level)
    return solve_from(puzzle, puzzle.first_state, time_limit, on_progress=on_progress)


def solve_from(
    puzzle: Puzzle[State],
    state: State,
    time_limit: float,
    *,
    on_progress: Callable[[Solution], None] | None = None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Solution:
    if math.isnan(time_limit) or time_limit < 0:
        raise ValueError(f"The time limit must be 0 seconds or more, not {time_limit}.")
    began = time.perf_counter()
    budget = Budget(stop=lambda: time.perf_counter() - began >= time_limit or cancelled())
    answer = best_answer(puzzle.search(state, budget), on_progress)
    return replace(answer, seconds=time.perf_counter() - began)
