"""The rules of a maze whose rooms shift, spin and flip."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from mazeblocks.core.grid import Cell
from mazeblocks.core.puzzle import Status
from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules.layout import Layout
from mazeblocks.kinds._shifting.rules.puzzle import ShiftPuzzle
from mazeblocks.kinds._shifting.rules.solver.allowance import Allowance, UsedUp
from mazeblocks.kinds._shifting.rules.solver.exact import shortest
from mazeblocks.kinds._shifting.rules.solver.patterns import Patterns
from mazeblocks.kinds._shifting.rules.solver.stages import spelt
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.shift_goal import JoinedToGoal, corridor

_WORK_FOR_AN_OBSTACLE = 3_000
_WORK_FOR_A_BLUEPRINT = 25_000


@dataclass(frozen=True)
class ShiftMaze(ShiftPuzzle):
    start: Cell
    goal: Cell

    @cached_property
    def _maze(self) -> Maze:
        """All but the moves is as in a maze whose rooms swap."""
        return Maze(self.first_state.pieces, self.start, self.goal)

    @cached_property
    def target(self) -> JoinedToGoal:
        return JoinedToGoal(self.first_state.pieces, self.start, self.goal)

    def blueprint(self, state: Layout, budget: Budget) -> Patterns | None:
        """The corridor that wins from the level's own start, so a scrambled board can make it as well."""
        if state == self.first_state:
            return None  # that is the very search which asks
        with suppress(UsedUp):
            way = shortest(
                self.fixed_parts, self.first_state, self.target, Allowance(budget, _WORK_FOR_A_BLUEPRINT)
            )
            if way is not None:
                return corridor(self.dealt(self.first_state, spelt(way)).pieces, self.start, self.goal)
        return None

    def status(self, state: Layout) -> Status:
        return self._maze.status(state.pieces)

    def board(self, state: Layout) -> list[list[str]]:
        return self._maze.board(state.pieces)

    def details(self, state: Layout) -> dict[str, object]:
        return self._maze.details(state.pieces)

    def draw(self, state: Layout) -> str:
        return "  ".join([self._maze.draw(state.pieces), "shift", *self.fixed_parts.legend(state.links)])

    @cached_property
    def by_swaps(self) -> Maze:
        """A maze whose swaps can make every board that these moves can.

        That needs a pivot's four neighbours to be joined round its corners. Where locks might cut them
        apart, the swaps ignore every lock.
        """
        fixed = self.fixed_parts.fixed
        corners = {
            Cell(x + dx, y + dy) for x, y in self.fixed_parts.pivots for dx in (-1, 1) for dy in (-1, 1)
        }
        return replace(self._maze, locked=fixed if fixed.isdisjoint(corners) else frozenset())

    def obstacle(self, state: Layout, budget: Budget) -> str | None:
        """What swaps cannot connect, nothing can."""
        with suppress(UsedUp):
            answers = self.by_swaps.search(state.pieces, Allowance(budget, _WORK_FOR_AN_OBSTACLE))
            return next(answer for answer in answers if answer.status != "unknown").reason
        return None
