"""Decides whether the rooms can make any route at all, however many swaps it takes.

Swaps can put the rooms of a region in any order. So a level is solvable exactly when there is a route whose
cells can each be allotted a different fitting room from their own region, and only counts of shapes matter.

When a route cannot be supplied, Hall's theorem names the cause: a set of shapes that is too small for the
cells that nothing else fits. That shortage limits every route, so it is kept, and the search starts again
with one more limit. It ends with a route that can be supplied, or with none that respects the limits.

Two limits can each be met and yet rule out every route together, and then no route arrives to teach the
shortage of their union. So a search that stalls learns the likely shortages of the scarce regions unasked.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.rooms import Openings
from mazeblocks.kinds.maze.rules.solver.board import FAR, OPPOSITE, Floorplan, Route
from mazeblocks.kinds.maze.rules.solver.shortages import Shortage, Weights, likely_weights, weigh
from mazeblocks.kinds.maze.rules.solver.walks import tolls_to_goal

_MOST_DEAD_ENDS_REMEMBERED = 200_000
_LEARNT_PER_STALL = 8
_PATIENCE_PER_CELL = 4  # dead ends before the search counts as stalled


class Plan(NamedTuple):
    route: Route
    shapes: dict[int, Openings]  # what each of its cells is to hold


class _Leg(NamedTuple):
    cell: int
    entry: int  # a side, or 0 at the start
    stock_left: tuple[int, ...]  # by shortage


@dataclass
class _Visit:
    step: _Leg
    onward: Iterator[_Leg]
    blockers: int = 0  # a bit for each cell that turned the search back because it was on the route already


class _Stalled(Exception):
    pass


class Supply:
    """Keeps the shortages that it has learnt, so a search that ran out of budget loses little."""

    def __init__(self, board: Floorplan, budget: Budget) -> None:
        self._board, self._budget = board, budget
        self._shortages: list[Shortage] = []
        self._unlearnt: dict[int, list[Weights]] = {}  # by region, once it has run short
        self._steps_ahead = tolls_to_goal(
            board, lambda cell, need: 1 if board.shapes_for(cell, need) else FAR, budget
        )

    def plan(self) -> Plan | None:
        """A route with the rooms for it, or None if the level is unsolvable."""
        while True:
            try:
                if (route := self._route()) is None:
                    return None
                if (shapes := self._allot(route)) is not None:
                    return Plan(route, shapes)
            except _Stalled:
                self._learn_ahead()

    def _route(self) -> Route | None:
        """Depth first. A dead end stays one for as long as the cells that blocked it are on the route."""
        first = _Leg(self._board.start, 0, tuple(shortage.stock for shortage in self._shortages))
        visits, drawn = [_Visit(first, self._steps_from(first))], 1 << first.cell
        dead_ends: dict[_Leg, int] = {}
        while visits:
            self._budget.spend(1 + len(self._shortages) // 12)
            visit = visits[-1]
            if (step := next(visit.onward, None)) is None:
                visits.pop()
                drawn ^= 1 << visit.step.cell
                self._take_stock(dead_ends)
                dead_ends[visit.step] = visit.blockers & drawn
                if visits:
                    visits[-1].blockers |= visit.blockers & drawn
            elif step.cell == self._board.goal:
                return _route_of([*(visit.step for visit in visits), step])
            elif drawn >> step.cell & 1:
                visit.blockers |= 1 << step.cell
            elif step in dead_ends and not dead_ends[step] & ~drawn:
                visit.blockers |= dead_ends[step]
            else:
                visits.append(_Visit(step, self._steps_from(step)))
                drawn |= 1 << step.cell
        return None

    def _take_stock(self, dead_ends: dict[_Leg, int]) -> None:
        if len(dead_ends) > _PATIENCE_PER_CELL * self._board.size and any(self._unlearnt.values()):
            raise _Stalled
        if len(dead_ends) > _MOST_DEAD_ENDS_REMEMBERED:
            dead_ends.clear()

    def _steps_from(self, step: _Leg) -> Iterator[_Leg]:
        """The steps that no shortage rules out: nearest the goal first, then easiest on scarce rooms."""
        ranked = []
        region = self._board.region[step.cell]
        for side, cell in self._board.exits[step.cell].items():
            way_out, need = (step.cell, side), step.entry | side
            if (
                side == step.entry
                or way_out not in self._steps_ahead
                or not self._board.shapes_for(step.cell, need)
            ):
                continue
            left, to_spare = [], []
            for shortage, stock in zip(self._shortages, step.stock_left, strict=True):
                left.append(stock - (shortage.charge[need] if shortage.region == region else 0))
                to_spare.append(left[-1] - shortage.ahead[way_out])
            if (tightest := min(to_spare, default=0)) >= 0:
                ranked.append(
                    (self._steps_ahead[way_out], -tightest, _Leg(cell, OPPOSITE[side], tuple(left)))
                )
        return (step for _, _, step in sorted(ranked))

    def _allot(self, route: Route) -> dict[int, Openings] | None:
        """A shape for each cell. If there are too few, learns the shortage instead."""
        holders: dict[tuple[int, Openings], list[int]] = defaultdict(list)

        def claim(cell: int, asked: set[Openings]) -> bool:
            self._budget.spend()
            region, shapes = self._board.region[cell], self._board.shapes_for(cell, route[cell])
            for shape in shapes:
                if len(holders[region, shape]) < self._board.stock[region][shape]:
                    holders[region, shape].append(cell)
                    return True
            for shape in shapes:
                if shape not in asked:
                    asked.add(shape)
                    for place, holder in enumerate(holders[region, shape]):
                        if claim(holder, asked):
                            holders[region, shape][place] = cell
                            return True
            return False

        for cell in route:
            used_up: set[Openings] = set()
            if not claim(cell, used_up):
                self._learn(self._board.region[cell], dict.fromkeys(used_up, 1))
                return None
        return {cell: shape for (_, shape), cells in holders.items() for cell in cells}

    def _learn_ahead(self) -> None:
        """Learns a few at a time, since each slows the search and the first few are often enough."""
        for region, unlearnt in self._unlearnt.items():
            for weights in unlearnt[:_LEARNT_PER_STALL]:
                self._learn(region, weights)

    def _learn(self, region: int, weights: Weights) -> None:
        self._shortages.append(weigh(self._board, region, weights, self._budget))
        if region not in self._unlearnt:
            self._unlearnt[region] = likely_weights(self._board.stock[region])
        self._unlearnt[region] = [other for other in self._unlearnt[region] if other != weights]


def _route_of(steps: list[_Leg]) -> Route:
    exits = [*(OPPOSITE[step.entry] for step in steps[1:]), 0]
    return {step.cell: step.entry | side for step, side in zip(steps, exits, strict=True)}
