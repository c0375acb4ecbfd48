"""Decides whether the rooms can make any route at all, however many swaps it takes.

Swaps can put the rooms of a region in any order. So a level is solvable exactly when there is a route whose
cells can each be allotted a different fitting room from their own region, and only counts of shapes matter.

When a route cannot be supplied, Hall's theorem names the cause: a set of shapes that is too small for the
cells that nothing else fits. That shortage limits every route, so it is kept, and the search starts again
with one more limit. It ends with a route that can be supplied, or with none that respects the limits.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.puzzles.maze.rooms import SHAPES, Room
from mazeblocks.puzzles.maze.solver.board import FAR, OPPOSITE, Board, Need, Route, fits
from mazeblocks.puzzles.maze.solver.walks import Tolls, tolls_to_goal
from mazeblocks.puzzles.solution import Budget

_MOST_DEAD_ENDS_REMEMBERED = 200_000


class Plan(NamedTuple):
    route: Route
    shapes: dict[int, Room]  # what each of its cells is to hold


class _Shortage(NamedTuple):
    """At most `rooms` cells of the region can have one of these needs."""

    region: int
    needs: frozenset[Need]
    rooms: int
    ahead: Tolls  # the fewest such cells between an exit and the goal


class _Step(NamedTuple):
    cell: int
    entry: int  # a side, or 0 at the start
    rooms_left: tuple[int, ...]  # by shortage


@dataclass
class _Visit:
    step: _Step
    onward: Iterator[_Step]
    blockers: int = 0  # a bit for each cell that turned the search back because it was on the route already


class Supply:
    """Keeps the shortages that it has learnt, so a search that ran out of budget loses little."""

    def __init__(self, board: Board, budget: Budget) -> None:
        self._board, self._budget = board, budget
        self._fitting: list[dict[Need, list[Room]]] = [{} for _ in board.stock]
        self._shortages: list[_Shortage] = []
        self._steps_ahead = tolls_to_goal(
            board, lambda cell, need: 1 if self._shapes_for(cell, need) else FAR, budget
        )

    def plan(self) -> Plan | None:
        """A route with the rooms for it, or None if the level is unsolvable."""
        while (route := self._route()) is not None:
            if (shapes := self._allot(route)) is not None:
                return Plan(route, shapes)
        return None

    def _shapes_for(self, cell: int, need: Need) -> list[Room]:
        region = self._board.region[cell]
        if need not in self._fitting[region]:
            self._fitting[region][need] = [shape for shape in self._board.stock[region] if fits(shape, need)]
        return self._fitting[region][need]

    def _route(self) -> Route | None:
        """Depth first. A dead end stays one for as long as the cells that blocked it are on the route."""
        first = _Step(self._board.start, 0, tuple(shortage.rooms for shortage in self._shortages))
        visits, drawn = [_Visit(first, self._steps_from(first))], 1 << first.cell
        dead_ends: dict[_Step, int] = {}
        while visits:
            self._budget.spend(1 + len(self._shortages) // 8)
            visit = visits[-1]
            if (step := next(visit.onward, None)) is None:
                visits.pop()
                drawn ^= 1 << visit.step.cell
                if len(dead_ends) > _MOST_DEAD_ENDS_REMEMBERED:
                    dead_ends.clear()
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

    def _steps_from(self, step: _Step) -> Iterator[_Step]:
        """The steps that no shortage rules out: nearest the goal first, then easiest on the scarcest rooms."""
        ranked = []
        region = self._board.region[step.cell]
        for side, cell in self._board.exits[step.cell].items():
            way_out, need = (step.cell, side), step.entry | side
            if (
                side == step.entry
                or way_out not in self._steps_ahead
                or not self._shapes_for(step.cell, need)
            ):
                continue
            left, to_spare = [], []
            for shortage, rooms in zip(self._shortages, step.rooms_left, strict=True):
                left.append(rooms - (shortage.region == region and need in shortage.needs))
                to_spare.append(left[-1] - shortage.ahead[way_out])
            if (tightest := min(to_spare, default=0)) >= 0:
                ranked.append(
                    (self._steps_ahead[way_out], -tightest, _Step(cell, OPPOSITE[side], tuple(left)))
                )
        return (step for _, _, step in sorted(ranked))

    def _allot(self, route: Route) -> dict[int, Room] | None:
        """A shape for each cell. If there are too few, learns the shortage instead."""
        holders: dict[tuple[int, Room], list[int]] = defaultdict(list)

        def claim(cell: int, asked: set[Room]) -> bool:
            self._budget.spend()
            region, shapes = self._board.region[cell], self._shapes_for(cell, route[cell])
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
            used_up: set[Room] = set()
            if not claim(cell, used_up):
                self._learn(cell, used_up)
                return None
        return {cell: shape for (_, shape), cells in holders.items() for cell in cells}

    def _learn(self, short_cell: int, shapes: set[Room]) -> None:
        board, region = self._board, self._board.region[short_cell]
        needs = frozenset(need for need in SHAPES if shapes.issuperset(self._shapes_for(short_cell, need)))

        def toll(cell: int, need: Need) -> int:
            return board.region[cell] == region and need in needs if self._shapes_for(cell, need) else FAR

        rooms = sum(board.stock[region][shape] for shape in shapes)
        self._shortages.append(_Shortage(region, needs, rooms, tolls_to_goal(board, toll, self._budget)))


def _route_of(steps: list[_Step]) -> Route:
    exits = [*(OPPOSITE[step.entry] for step in steps[1:]), 0]
    return {step.cell: step.entry | side for step, side in zip(steps, exits, strict=True)}
