"""Runs the solver's stages in turn, and reports each time that either bound on par improves.

From below: for one number of swaps after another, `routes` lists the routes that the bounds of `matching` and
`outlook` leave possible, and `ordering` finds real swaps for one of them or refutes them all.

From above: `supply` finds a route that the rooms can make, or proves that there is none; `gather` turns it
into a solution, and ever wider runs of `beam` shorten that.

Stages take turns by the work that they have spent, never by the clock, so all machines answer alike.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from mazeblocks.core.grid import Cell
from mazeblocks.core.solution import Budget, Solution
from mazeblocks.kinds.maze.rules.paths import connected
from mazeblocks.kinds.maze.rules.rooms import Rooms
from mazeblocks.kinds.maze.rules.solver.beam import BeamSearch
from mazeblocks.kinds.maze.rules.solver.board import FAR, Floorplan, Swap
from mazeblocks.kinds.maze.rules.solver.gather import gather
from mazeblocks.kinds.maze.rules.solver.reasons import why_unsolvable
from mazeblocks.kinds.maze.rules.solver.routes import Routes
from mazeblocks.kinds.maze.rules.solver.supply import Supply
from mazeblocks.kinds.maze.rules.swaps import spell_swap

_FIRST_TURN = 2_000  # work
_SUPPLY_TURN_PER_CELL = 100
_WIDEST_BEAM = 4_096
_PROOF_WORK_PER_BEAM_WORK = 6


def search(
    rooms: Rooms, start: Cell, goal: Cell, locked: frozenset[Cell], budget: Budget
) -> Iterator[Solution]:
    """Ever better answers, the last of them proved, unless the budget raises OutOfBudget first."""
    if connected(rooms, start, goal):
        yield Solution.bounded([], 0)
        return
    answer = Solution.bounded(None, 1)
    yield answer
    for latest in _Search(rooms, Floorplan(rooms, start, goal, locked), budget).answers():
        if latest != answer:
            yield (answer := latest)
        if answer.proved:
            return


def connects_within(
    rooms: Rooms, start: Cell, goal: Cell, locked: frozenset[Cell], swaps: int, budget: Budget
) -> bool:
    if connected(rooms, start, goal):
        return swaps >= 0
    budget.spend(len(rooms.items))
    return (
        swaps > 0 and Routes(Floorplan(rooms, start, goal, locked), budget).solution_within(swaps) is not None
    )


class _TurnOver(Exception):
    pass


class _Turns(Budget):
    """Passes work on to the real budget, and can cut one stage short without ending the search."""

    def __init__(self, budget: Budget) -> None:
        super().__init__()
        self._budget = budget
        self._turn_ends: int | None = None

    def spend(self, work: int = 1) -> None:
        self._budget.spend(work)
        self.spent += work
        if self._turn_ends is not None and self.spent > self._turn_ends:
            raise _TurnOver

    @contextmanager
    def turn(self, work: int) -> Iterator[None]:
        self._turn_ends = self.spent + work
        try:
            yield
        except _TurnOver:
            pass
        finally:
            self._turn_ends = None


class _Search:
    def __init__(self, rooms: Rooms, board: Floorplan, budget: Budget) -> None:
        self._rooms, self._board, self._budget = rooms, board, _Turns(budget)
        self._lower_bound = 1
        self._moves: list[str] | None = None
        self._unsolvable = False
        self._beam_width, self._beam_work = 2, 0

    def answers(self) -> Iterator[Solution]:
        """Never ends: the caller stops at the first proved answer."""
        supply = Supply(self._board, self._budget)
        work = _FIRST_TURN + _SUPPLY_TURN_PER_CELL * self._board.size
        while True:
            # Nearly always the first turn settles this. Where it is hard, a short solution may still be easy.
            with self._budget.turn(work):
                self._consult(supply)
            yield self._answer()
            if self._moves is not None:
                break
            with self._budget.turn(work):
                self._widen_beam()
            yield self._answer()
            with self._budget.turn(work):
                while self._moves is None or self._lower_bound < len(self._moves):
                    self._deepen()
            yield self._answer()
            work *= 2
        self._lower_bound = max(self._lower_bound, self._routes.fewest_swaps(len(self._moves)))
        yield self._answer()
        while True:
            if self._is_beams_turn():
                self._widen_beam()
            else:
                self._deepen()
            yield self._answer()

    def _answer(self) -> Solution:
        if self._unsolvable:
            return Solution.impossible(why_unsolvable(self._board, self._budget))
        return Solution.bounded(self._moves, self._lower_bound)

    def _consult(self, supply: Supply) -> None:
        if (plan := supply.plan()) is None:
            self._unsolvable = True
        else:
            self._offer(gather(self._board, plan, self._budget))

    def _deepen(self) -> None:
        """Finds a solution as short as the lower bound, or raises the bound."""
        if (swaps := self._routes.solution_within(self._lower_bound)) is None:
            self._lower_bound += 1
        else:
            self._offer(swaps)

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
