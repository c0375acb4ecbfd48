"""Solving, inspecting and generating against the clock, which the rules themselves never read."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mazeblocks.core.errors import CannotGenerate, LevelError
from mazeblocks.core.fields import read_word, require_size
from mazeblocks.core.generation import Request
from mazeblocks.core.i18n import _
from mazeblocks.core.inspection import Inspection, inspections
from mazeblocks.core.kind import every_kind
from mazeblocks.core.level import Level, rules_of
from mazeblocks.core.puzzle import Puzzle, State
from mazeblocks.core.search import best_answer
from mazeblocks.core.solution import Budget, OutOfBudget, Solution
from mazeblocks.play import texts

TIME_LIMIT = 10.0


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
    answers = search(state, budget_of(time_limit, cancelled))
    began = time.perf_counter()  # after the call, which may have had to import the solver
    answer = best_answer(answers, on_progress)
    return replace(answer, seconds=time.perf_counter() - began)


def solve_job(
    puzzle: Puzzle[State],
    state: State,
    time_limit: float,
    for_hint: bool = False,
    *,
    report: Callable[[Solution], None],
    cancelled: Callable[[], bool],
) -> Solution:
    """Reports each better answer, and returns the last."""
    return solve_from(puzzle, state, time_limit, on_progress=report, cancelled=cancelled, for_hint=for_hint)


def disproof(par: int, answer: Solution) -> str | None:
    """Why that par is wrong, for a terminal. Even an unfinished search's bounds can rule it out."""
    if answer.lower_bound is None:
        return "the level cannot be won"
    if answer.par is not None:
        return None if answer.par == par else f"the proved par is {answer.par}"
    if answer.moves is not None and len(answer.moves) < par:
        return f"the level can be won in {texts.moves(len(answer.moves))}"
    if answer.lower_bound > par:
        return f"the level needs at least {texts.moves(answer.lower_bound)}"
    return None


def generate(
    width: int,
    height: int,
    par: int,
    *,
    seed: int = 0,
    kind: str = "maze",
    movement: str | None = None,
    powered: bool = False,
    lamp: bool = False,
    frost: bool = False,
    on_progress: Callable[[float], None] | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Level:
    """A level with exactly that proved par, the same for the same seed. Raises CannotGenerate.

    A `lamp` brings power with it. `on_progress` is told how much of the work is done, from 0 to 1.
    """
    try:
        require_size(width, height)
    except LevelError as fault:
        raise CannotGenerate(f"Cannot use that size: {fault.problem}.") from None
    generator = generator_for(kind, movement, powered=powered, lamp=lamp, frost=frost)
    try:
        return generator(width, height, Request(par, seed, cancelled, on_progress))
    except OutOfBudget:
        raise CannotGenerate(_("Generating was cancelled.")) from None


def generator_for(
    kind: str, movement: str | None, *, powered: bool = False, lamp: bool = False, frost: bool = False
) -> Callable[[int, int, Request], Level]:
    """Raises CannotGenerate if there is none."""
    makers = {known.name: known for known in every_kind() if known.generators}
    maker = makers[_one_of(list(makers), kind, "kind")]
    movements = list(maker.generators)
    movement = movements[0] if movement is None else _one_of(movements, movement, "movement")
    if not (powered or lamp or frost):
        plain: Callable[[int, int, Request], Level] = maker.load(maker.generators[movement])
        return plain
    if movement not in maker.lamplight_generators:
        cannot = "be powered" if powered else "have a lamp or frost"
        raise CannotGenerate(f"A {maker.name} level cannot {cannot}.")
    generator = maker.load(maker.lamplight_generators[movement])
    return partial(generator, powered=powered or lamp, lamp=lamp, frost=frost)


def _one_of(choices: list[str], word: str, what: str) -> str:
    try:
        return read_word(word, choices)
    except LevelError as fault:
        raise CannotGenerate(f"Unknown {what}: {fault.problem}.") from None


def inspect_job(
    level: Level, time_limit: float, *, report: Callable[[Inspection], None], cancelled: Callable[[], bool]
) -> Inspection:
    """Reports par, then the solutions, then each idle piece, and returns all that is known."""
    require_time_limit(time_limit)
    known = Inspection()
    for known in inspections(level, budget_of(time_limit, cancelled)):
        report(known)
    return known
