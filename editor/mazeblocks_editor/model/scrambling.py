"""The job that scrambles a level to a par."""

from collections.abc import Callable
from typing import NamedTuple

from mazeblocks.core.generation import Request
from mazeblocks.core.level import Level, revised, rules_of
from mazeblocks.play.solving import solve_from
from mazeblocks_editor.model.kind_editor import RouteKeeper, Scrambler

_TIME_FOR_A_WAY = 10.0  # seconds


class Scrambled(NamedTuple):
    level: Level  # with no `solution` but one that the scramble has made
    bypassed: bool = False  # a shortest way takes another route than the drawn one


def scramble_job(
    scramble: Scrambler,
    drawn: RouteKeeper | None,
    level: Level,
    par: int,
    seed: int,
    *,
    report: Callable[[float], None],
    cancelled: Callable[[], bool],
) -> Scrambled:
    dealt = scramble(revised(level, solution=None), Request(par, seed, cancelled, report))
    if drawn is None or dealt.solution:
        return Scrambled(dealt)
    puzzle = rules_of(dealt)
    moves = solve_from(puzzle, puzzle.first_state, _TIME_FOR_A_WAY, cancelled=cancelled).moves
    return Scrambled(
        dealt, moves is not None and drawn.route_taken(dealt, moves) != drawn.route_taken(level, ())
    )
