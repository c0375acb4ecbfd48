"""Runs the proof and, where that is slow to come, the stages that give bounds meanwhile.

Stages take turns by the work that they have spent, never by the clock, so all machines answer alike.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import count

from mazeblocks.core.measuring.solutions import ShortestSolutions
from mazeblocks.core.solution import Budget, Solution
from mazeblocks.kinds._shifting.rules.solver.allowance import Allowance, UsedUp
from mazeblocks.kinds.maze.rules.lamplight.lighting import LampState, Lighting
from mazeblocks.kinds.maze.rules.lamplight.solver.beam import LightBeam
from mazeblocks.kinds.maze.rules.lamplight.solver.legs import leg_by_leg, longest_leg, obstacle
from mazeblocks.kinds.maze.rules.lamplight.solver.sweep import Sweep
from mazeblocks.kinds.maze.rules.lamplight.solver.wiring import Wiring

_PROOF_BEFORE_OBSTACLE = 600  # work
_OBSTACLE_WORK_PER_CELL = 100
_PROOF_ALONE, _MOST_CELLS_FOR_PROOF_ALONE = 30_000, 25
_PROOF_WORK_PER_OTHER_WORK = 4  # once a way is known; until then the shares are equal
_FIRST_WIDTH = 16
_FIRST_LEGS_WORK, _MOST_DOUBLINGS_FOR_LEGS = 2_000, 7

_IN_THE_DARK = "The light cannot fetch the rooms that a path needs."
_NO_BOARD_WINS = "None of the boards that the moves can make wins."


def search(maze: Lighting, state: LampState, budget: Budget) -> Iterator[Solution]:
    """Ever better answers, the last of them proved, unless the budget raises OutOfBudget first."""
    if maze.is_won(state):
        yield Solution.bounded([], 0)
        return
    answer = Solution.bounded(None, 1)
    yield answer
    for latest in _LampSearch(maze, state, budget).answers():
        if latest != answer:
            yield (answer := latest)
        if answer.proved:
            return


def shortest_solutions(
    maze: Lighting, state: LampState, budget: Budget, most: int | None
) -> ShortestSolutions[LampState]:
    wiring, began, asked = Wiring(maze, state.layout.size), budget.spent, False
    sweep = Sweep(wiring, wiring.node(state), budget, every_way=True)
    for _ in sweep.run():
        if most is not None and sweep.lower_bound > most:
            break
        if not asked and budget.spent - began > _PROOF_BEFORE_OBSTACLE:
            asked = True
            if _plain_obstacle(maze, state, budget):
                break
    state_of = cache(wiring.state)
    steps = {
        state_of(node): {move: state_of(child) for move, child in onward.items()}
        for node, onward in sweep.steps.items()
    }
    return ShortestSolutions(state, sweep.par, steps)


def _plain_obstacle(maze: Lighting, state: LampState, budget: Budget) -> str | None:
    work = _OBSTACLE_WORK_PER_CELL * len(state.layout.pieces.items) * (1 + len(maze.stops) + len(maze.keys))
    with suppress(UsedUp):
        return obstacle(maze, state, Allowance(budget, work))
    return None


class _LampSearch:
    def __init__(self, maze: Lighting, state: LampState, budget: Budget) -> None:
        self._maze, self._state, self._budget = maze, state, budget
        self._wiring = Wiring(maze, state.layout.size)
        self._sweep = Sweep(self._wiring, self._wiring.node(state), budget)
        self._legs_make_a_way = not maze.powered and maze.fixed_parts is None
        self._lower_bound = 1
        self._moves: list[str] | None = None
        self._reason: str | None = None
        self._proof_work = 0

    def answers(self) -> Iterator[Solution]:
        others, budget = self._other_stages(), self._budget
        credit, mark = -_PROOF_BEFORE_OBSTACLE, budget.spent  # the work that the other stages are owed
        for _ in self._sweep.run():
            yield self._answer()
            work, mark = budget.spent - mark, budget.spent
            self._proof_work += work
            credit += work if self._moves is None else work // _PROOF_WORK_PER_OTHER_WORK
            while credit > 0:
                if not next(others, False):
                    credit = 0
                yield self._answer()
                credit, mark = credit - (budget.spent - mark), budget.spent
        if self._sweep.par is not None:
            yield Solution.bounded(self._sweep.way(), self._sweep.par)
        else:
            reason = _plain_obstacle(self._maze, self._state, self._budget)
            yield Solution.impossible(reason or (_IN_THE_DARK if self._maze.powered else _NO_BOARD_WINS))

    def _answer(self) -> Solution:
        if self._reason is not None:
            return Solution.impossible(self._reason)
        return Solution.bounded(self._moves, max(self._lower_bound, self._sweep.lower_bound))

    def _other_stages(self) -> Iterator[bool]:
        """Pauses with True while it has more to do at once, and with False to wait for the proof."""
        maze, state, budget = self._maze, self._state, self._budget
        self._reason = _plain_obstacle(maze, state, budget)
        yield True
        if self._legs_make_a_way:
            self._try_legs(_FIRST_LEGS_WORK * self._wiring.cells, width=4)
            yield True
        while self._wiring.cells <= _MOST_CELLS_FOR_PROOF_ALONE and self._proof_work < _PROOF_ALONE:
            yield False
        beam = LightBeam(self._wiring, self._sweep.origin, budget)
        for doublings in count():
            width, work = _FIRST_WIDTH << doublings, _FIRST_LEGS_WORK << doublings
            if doublings <= _MOST_DOUBLINGS_FOR_LEGS:
                self._lower_bound = max(self._lower_bound, longest_leg(maze, state, budget, work))
                yield True
                if self._legs_make_a_way:
                    self._try_legs(_FIRST_LEGS_WORK * self._wiring.cells << doublings, width)
            elif width > beam.widest and self._moves is not None:
                return
            for moves in beam.run(min(width, beam.widest), None if self._moves is None else len(self._moves)):
                self._offer(moves)
                yield True
            yield False

    def _try_legs(self, work: int, width: int) -> None:
        with suppress(UsedUp):
            self._offer(leg_by_leg(self._maze, self._state, Allowance(self._budget, work), width))

    def _offer(self, moves: list[str] | None) -> None:
        if moves is not None and (self._moves is None or len(moves) < len(self._moves)):
            self._moves = moves
