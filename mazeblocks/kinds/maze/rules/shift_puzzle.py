"""The rules of a maze whose rooms shift, spin and flip, and its goal in the shift solver's form."""

from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property

from mazeblocks.core.grid import Cell, Grid
from mazeblocks.core.puzzle import Status
from mazeblocks.core.solution import Budget, ShareSpent
from mazeblocks.kinds._shifting.rules.bitsets import Boards, Patterns, Planes, WinTest, feature
from mazeblocks.kinds._shifting.rules.exact import shortest
from mazeblocks.kinds._shifting.rules.moves import Layout
from mazeblocks.kinds._shifting.rules.puzzle import ShiftPuzzle
from mazeblocks.kinds._shifting.rules.solver import spelt
from mazeblocks.kinds.maze.rules.paths import OPEN_SIDES, doors_of, flood, route, walk
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.rooms import Rooms


def corridor(rooms: Rooms, start: Cell, goal: Cell) -> Patterns:
    """Asks for the rooms that a connected maze has along its route."""
    cells = route(rooms, start, goal)
    kinds = sorted({int(rooms[cell]) for cell in cells})
    pattern = [(rooms.index(cell), kinds.index(rooms[cell])) for cell in cells]
    return Patterns(tuple(feature(kind.__eq__) for kind in kinds), [pattern])


class JoinedToGoal(WinTest):
    """The start must be joined to the goal or, for a step towards that, to a cell near the goal."""

    features = OPEN_SIDES

    def __init__(self, board: Rooms, start: Cell, goal: Cell) -> None:
        self._board, self._start, self._first = board, start, board.index(start)
        self._doors = doors_of(board.width, board.height)
        self._steps_to_goal = list(map(goal.steps_to, board.cells()))
        self._ends = {board.index(goal)}
        self.effort = 30 * min(len(board.items), 4 * (board.width + board.height))

    def met(self, planes: Planes, boards: Boards) -> Boards:
        lit = [0] * len(planes)
        lit[self._first] = boards
        return flood(self._doors, planes, lit, [self._first], self._ends)

    def nearer(self, pieces: bytes) -> "JoinedToGoal":
        rooms = Grid(self._board.width, self._board.height, tuple(pieces))
        nearest = min(self._steps_to_goal[cell] for cell in walk(rooms, self._start))
        nearer = copy(self)
        nearer._ends = {cell for cell, steps in enumerate(self._steps_to_goal) if steps < nearest}
        return nearer


_WORK_FOR_AN_OBSTACLE = 3_000
_WORK_FOR_A_PATTERN = 25_000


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

    def winning_pattern(self, state: Layout, budget: Budget) -> Patterns | None:
        """The corridor that wins from the level's own start, so a scrambled board can make it as well."""
        if state == self.first_state:
            return None  # that is the very search which asks
        with suppress(ShareSpent):
            moves = shortest(
                self.fixed_parts, self.first_state, self.target, budget.share(_WORK_FOR_A_PATTERN)
            )
            if moves is not None:
                return corridor(
                    self.after_moves(self.first_state, spelt(moves)).pieces, self.start, self.goal
                )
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
        with suppress(ShareSpent):
            answers = self.by_swaps.search(state.pieces, budget.share(_WORK_FOR_AN_OBSTACLE))
            return next(answer for answer in answers if answer.status != "unknown").reason
        return None
