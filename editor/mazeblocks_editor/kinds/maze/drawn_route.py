"""The route that the designer drew: a scramble that keeps it, and the route that a solution takes."""

from collections.abc import Sequence
from typing import Any, cast

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import CannotGenerate, IllegalMove
from mazeblocks.core.generation import Request
from mazeblocks.core.grid import Cell
from mazeblocks.core.i18n import _
from mazeblocks.core.inspection import judge_solution
from mazeblocks.core.level import level_as_dict, revised, rules_of
from mazeblocks.core.puzzle import Puzzle
from mazeblocks.core.solution import Budget, OutOfBudget
from mazeblocks.kinds._shifting.rules.moves import Layout
from mazeblocks.kinds.maze.rules.lamplight.lighting import LightState, Rolled
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.paths import route
from mazeblocks_editor.kinds.maze.layout import MazeLayout

_WORK = 800_000
_MOST_CLIMBS = 200


def route_taken(level: MazeLevel, moves: Sequence[str]) -> list[Cell]:
    """The cells that the orb passes, from the start by each stop to the goal. The moves must win."""
    puzzle, (lighting, lit) = rules_of(level), MazeLayout.from_table(level_as_dict(level)).lighting
    state, events = puzzle.first_state, [*lighting.settled(LightState(lit.layout, level.start))[1]]
    for move in moves:
        turn = puzzle.play(state, move)
        state = turn.state
        events += turn.events
    end = state if isinstance(state, LightState) else LightState(_as_layout(state), level.start)
    rolled = [cell for event in events if isinstance(event, Rolled) for cell in event.route]
    return rolled + route(end.layout.pieces, end.orb, level.goal, lighting.shut(end))


def scramble_keeping_route(level: MazeLevel, request: Request) -> MazeLevel:
    """Moves away from the drawing, one move at a time, as long as undoing them all stays a shortest solution.

    Those undoing moves become the level's `solution`.
    """
    dice, budget, highest = Dice(request.seed), Budget(_WORK, request.stop), 0
    try:
        for _climb in range(_MOST_CLIMBS):
            here: MazeLevel | None = cast(MazeLevel, revised(level, par=0, solution=None))
            while here is not None:
                if here.par == request.par:
                    return here
                highest = max(highest, here.par or 0)
                request.report(budget.spent / _WORK, highest)
                here = _one_further(here, dice, budget)
    except OutOfBudget:
        if budget.spent <= _WORK:
            raise
    text = _(
        "Found no layout with par {par} that keeps your route; the highest was {highest}. "
        "Try a lower par, fewer spare rooms, or another route."
    )
    raise CannotGenerate(text.format(par=request.par, highest=highest))


def _one_further(level: MazeLevel, dice: Dice, budget: Budget) -> MazeLevel | None:
    rules, solution = rules_of(level), level.solution or ()
    plain: Puzzle[Any] = rules.plain if isinstance(rules, Lamplight) else rules
    before = plain.first_state
    for move in sorted(plain.legal_moves(before), key=lambda _: dice.roll()):
        budget.spend(20 + len(level.rooms.items))
        if (after := plain.play(before, move).state) == before:
            continue
        backs = (back for back in (move, *plain.legal_moves(after)) if _leads(plain, after, back, before))
        if (back := next(backs, None)) is None:
            continue
        pieces, links = _as_layout(after)
        further = revised(level, rooms=pieces, fused=links, par=len(solution) + 1, solution=(back, *solution))
        puzzle = rules_of(further)
        if not judge_solution(puzzle, further.solution, None).broken and not puzzle.wins_within(
            puzzle.first_state, len(solution), budget
        ):
            return cast(MazeLevel, further)
    return None


def _leads(puzzle: Puzzle[Any], state: object, move: str, wanted: object) -> bool:
    try:
        return bool(puzzle.play(state, move).state == wanted)
    except IllegalMove:
        return False


def _as_layout(state: Any) -> Layout:
    return state if isinstance(state, Layout) else Layout(state)
