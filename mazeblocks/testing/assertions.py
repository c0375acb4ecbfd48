"""Assertions about levels. A failure prints the board and the moves. They work under any test runner."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mazeblocks.core.attempt import Attempt
    from mazeblocks.core.level import Level

_TIME_LIMIT = 10.0
_SOLUTIONS_SHOWN = 5


def assert_wins(level: Level | Attempt, moves: str | Iterable[str] | Attempt | None = None) -> None:
    """The moves, as a list or as words, win the level. With none given, its own `solution` must.

    An attempt must end in a win: on its own level, or in place of the moves, on the level that is given.
    """
    __tracebackhide__ = True
    from mazeblocks.core.attempt import Attempt
    from mazeblocks.core.inspection import judge_solution
    from mazeblocks.core.level import rules_of
    from mazeblocks.store.share import is_attempt_code

    if isinstance(level, str) and is_attempt_code(level):
        raise TypeError("Expected an attempt, not its code: try load_attempt(...).")
    if isinstance(level, Attempt):
        if moves is not None:
            raise TypeError("An attempt has its own moves, so assert_wins takes no others with it.")
        moves = level
        level = level.level
    if isinstance(moves, Attempt):
        _assert_ends_won(Attempt(level, moves.steps))
        return
    puzzle = rules_of(level)
    if moves is None and level.solution is None:
        raise _failure(level, "no moves were given, and the level has no solution key")
    played = (
        moves.split() if isinstance(moves, str) else list(level.solution or () if moves is None else moves)
    )
    if not played and puzzle.status(puzzle.first_state) != "won":
        raise _failure(level, "the level is not won without a move")
    if problem := judge_solution(puzzle, played, None).broken:
        raise _failure(level, problem, played)


def assert_par(level: Level, par: int | None = None, *, time_limit: float = _TIME_LIMIT) -> None:
    """The solver proves that par. With none given, the level's own `par` is meant."""
    __tracebackhide__ = True
    from mazeblocks.core.inspection import require_par
    from mazeblocks.play.game import solve
    from mazeblocks.play.solving import disproof

    require_par(level)
    answer, expected = solve(level, time_limit), level.par if par is None else par
    solutions = [answer.moves] if answer.moves else []
    if expected is None:
        raise _failure(level, "no par was given, and the level has no par key", *solutions)
    if answer.par != expected:
        truth = disproof(expected, answer) or f"{time_limit:g} seconds did not prove it; raise time_limit"
        raise _failure(level, f"expected par {expected}, but {truth}", *solutions)


def assert_unique_solution(level: Level, *, time_limit: float = _TIME_LIMIT) -> None:
    """There is exactly one shortest sequence of moves."""
    __tracebackhide__ = True
    from mazeblocks.core.inspection import inspections
    from mazeblocks.play.solving import budget_of, require_time_limit

    require_time_limit(time_limit)
    known = next((one for one in inspections(level, budget_of(time_limit)) if one.ways is not None), None)
    if known is None:
        raise _failure(level, f"{time_limit:g} seconds did not count the ways; raise time_limit")
    if known.ways != 1:
        truth = f"there are {known.ways} of par {known.par}" if known.ways else "the level cannot be won"
        raise _failure(level, f"expected one shortest way, but {truth}", *known.first_ways[:_SOLUTIONS_SHOWN])


def _assert_ends_won(attempt: Attempt) -> None:
    __tracebackhide__ = True
    from mazeblocks.core.errors import LevelError
    from mazeblocks.core.replay import history_after

    try:
        history = history_after(attempt)
    except LevelError as fault:
        raise _failure(attempt.level, fault.problem) from None
    if history.status != "won":
        ending = "out of time" if history.out_of_time else history.status
        failure = _failure(attempt.level, f"the attempt is not won: its last status is {ending}")
        steps, board = ", ".join(attempt.steps), history.puzzle.draw(history.now.state)
        raise AssertionError(f"{failure}\n\nsteps: {steps}\n\nat its end:\n{board}")


def _failure(level: Level, problem: str, *solutions: list[str]) -> AssertionError:
    """Shows the first board, the moves of each solution, and where the first of them leads."""
    from contextlib import suppress

    from mazeblocks.core.errors import IllegalMove
    from mazeblocks.core.level import rules_of

    puzzle = rules_of(level)
    state, made = puzzle.first_state, 0
    lines = [f"{level.name}: {problem}", "", puzzle.draw(state), ""]
    lines += (f"moves: {' '.join(map(str, solution))}" for solution in solutions)
    with suppress(IllegalMove):
        for move in solutions[0] if solutions else ():
            state, made = puzzle.play(state, move).state, made + 1
    if made:
        lines += ["", f"after move {made}:", puzzle.draw(state)]
    return AssertionError("\n".join(lines).rstrip())
