"""Runs the solver's stages in turn, and reports each time that either bound on par improves.

From below: for 1, 2, 3... swaps, `exact` finds a solution or proves that there is none, pruned by `bounds`.
From above: `planner` finds a route that the rooms can make, or proves that there is none. In `heuristics`,
`gather` turns that route into a solution, and ever wider beam searches shorten it.

Stages take turns by the work that they have spent, never by the clock, so all machines answer alike.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from mazeblocks.core.grid import Cell
from mazeblocks.core.search import until_proved
from mazeblocks.core.solution import Budget, ShareSpent, Solution
from mazeblocks.kinds.maze.rules.paths import connected
from mazeblocks.kinds.maze.rules.rooms import Rooms, spell_swap
from mazeblocks.kinds.maze.rules.solver.board import FAR, Board, Swap
from mazeblocks.kinds.maze.rules.solver.exact import Routes
from mazeblocks.kinds.maze.rules.solver.heuristics import BeamSearch, gather
from mazeblocks.kinds.maze.rules.solver.planner import RoutePlanner, why_unsolvable

_FIRST_TURN = 2_000  # work
_SUPPLY_TURN_PER_CELL = 100
_WIDEST_BEAM = 4_096
_PROOF_WORK_PER_BEAM_WORK = 6
_SLOW_DEPTH = 1_500  # work: enough to tell which end is the better one to draw routes from


def search(
    rooms: Rooms, start: Cell, goal: Cell, locked: frozenset[Cell], budget: Budget
) -> Iterator[Solution]:
    """Ever better answers, the last of them proved, unless the budget raises OutOfBudget first."""
    if connected(rooms, start, goal):
        yield Solution.bounded([], 0)
        return
    yield from until_proved(_Search(rooms, Board(rooms, start, goal, locked), budget).answers())


def connects_within(
    rooms: Rooms, start: Cell, goal: Cell, locked: frozenset[Cell], swaps: int, budget: Budget
) -> bool:
    if connected(rooms, start, goal):
        return swaps >= 0
    budget.spend(len(rooms.items))
    return swaps > 0 and Routes(Board(rooms, start, goal, locked), budget).solution_within(swaps) is not None


class _Search:
    def __init__(self, rooms: Rooms, board: Board, budget: Budget) -> None:
        self._rooms, self._board, self._budget = rooms, board, budget.share(None)
        self._lower_bound = 1
        self._moves: list[str] | None = None
        self._unsolvable = False
        self._beam_width, self._beam_work = 2, 0
        self._has_tried_both_ends = False

    def answers(self) -> Iterator[Solution]:
        """Never ends: the caller stops at the first proved answer."""
        planner = RoutePlanner(self._board, self._budget)
        work = _FIRST_TURN + _SUPPLY_TURN_PER_CELL * self._board.size
        while True:
            # Nearly always the first turn settles this. Where it is hard, a short solution may still be easy.
            with self._turn(work):
                self._try_planner(planner)
            yield self._answer()
            if self._moves is not None:
                break
            with self._turn(work):
                self._widen_beam()
            yield self._answer()
            with self._turn(work):
                while self._moves is None or self._lower_bound < len(self._moves):
                    self._deepen()
            yield self._answer()
            work *= 2
        self._lower_bound = max(self._lower_bound, self._routes.fewest_swaps(len(self._moves)))
        yield self._answer()
        while True:
            if self._is_beams_turn():
                self._widen_beam()
            elif self._budget.spent <= _FIRST_TURN:
                self._deepen()  # forwards, so that quick searches answer as they do in released versions
            else:
                self._deepen_hard_board()
            yield self._answer()

    @contextmanager
    def _turn(self, work: int) -> Iterator[None]:
        """Cuts a stage short after that much work, without ending the search."""
        self._budget.limit = limit = self._budget.spent + work
        try:
            yield
        except ShareSpent:
            if self._budget.spent <= limit:
                raise  # it is the caller's share that has run out
        finally:
            self._budget.limit = None

    def _answer(self) -> Solution:
        if self._unsolvable:
            return Solution.impossible(why_unsolvable(self._board, self._budget))
        return Solution.bounded(self._moves, self._lower_bound)

    def _try_planner(self, planner: RoutePlanner) -> None:
        if (plan := planner.plan()) is None:
            self._unsolvable = True
        else:
            self._offer(gather(self._board, plan, self._budget))

    def _deepen(self, *, backwards: bool = False) -> None:
        """Finds a solution as short as the lower bound, or raises the bound."""
        if (swaps := self._routes.solution_within(self._lower_bound, backwards=backwards)) is None:
            self._lower_bound += 1
        else:
            self._offer(swaps)

    def _deepen_hard_board(self) -> None:
        """Routes that meet their dearest cells first fail soonest, so one end tends to be cheaper throughout.

        The first slow depth is refuted again from the goal, which takes over if it needs no more work.
        """
        depth, began = self._lower_bound, self._budget.spent
        self._deepen(backwards=True)
        work = self._budget.spent - began
        if work > _SLOW_DEPTH and self._lower_bound > depth and not self._has_tried_both_ends:
            self._has_tried_both_ends = True
            with self._turn(work):
                from_goal = Routes(self._board.from_goal(), self._budget)
                from_goal.solution_within(depth, backwards=True)
                self._routes = from_goal

    def _is_beams_turn(self) -> bool:
        proof_work = self._budget.spent - self._beam_work
        return self._beam_width <= _WIDEST_BEAM and proof_work > _FIRST_TURN + (
            _PROOF_WORK_PER_BEAM_WORK * self._beam_work
        )

    def _widen_beam(self) -> None:
        began = self._budget.spent
        swaps = self._beam.search(self._beam_width, FAR if self._moves is None else len(self._moves))
        if swaps is not None:
            self._offer(swaps)
        self._beam_width *= 2
        self._beam_work += self._budget.spent - began

    def _offer(self, swaps: list[Swap]) -> None:
        if self._moves is None or len(swaps) < len(self._moves):
            self._moves = [spell_swap(*map(self._rooms.cell, swap)) for swap in swaps]

    @cached_property
    def _routes(self) -> Routes:
        return Routes(self._board, self._budget)

    @cached_property
    def _beam(self) -> BeamSearch:
        return BeamSearch(self._board, self._budget)
