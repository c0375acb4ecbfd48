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
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from mazeblocks.core.grid import Side
from mazeblocks.core.i18n import N_, _
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.rooms import SHAPES, Openings
from mazeblocks.kinds.maze.rules.solver.board import (
    FAR,
    OPPOSITE,
    SIDES,
    Board,
    Costs,
    Need,
    Route,
    costs_to_goal,
    fits,
)

Weights = dict[Openings, int]  # shapes that are left out weigh nothing

_PASSAGES = [entry | exit_side for entry, exit_side in combinations(SIDES, 2)]
_STRAIGHTS = {side | OPPOSITE[side] for side in SIDES}


class Shortage(NamedTuple):
    """A limit that a region's stock of rooms puts on every route.

    Give each shape any weight. A route uses no room twice, so the rooms that it takes from a region weigh
    no more than the region's whole stock, and each of its cells takes at least the lightest shape that
    fits. That holds for all weights; the hard part is choosing ones that rule routes out.
    """

    region: int
    stock: int  # what all of its rooms weigh
    charge: list[int]  # by need: the least weight that meets it
    ahead: Costs  # the least weight needed from an exit to the goal


def weigh(board: Board, region: int, weights: Weights, budget: Budget) -> Shortage:
    stock = board.stock[region]
    charge = [
        min((weights.get(shape, 0) for shape in stock if fits(shape, need)), default=FAR) for need in SHAPES
    ]

    def cost(cell: int, need: Need) -> int:
        if board.region[cell] == region:
            return charge[need]
        return 0 if board.shapes_for(cell, need) else FAR

    total = sum(weight * stock[shape] for shape, weight in weights.items())
    return Shortage(region, total, charge, costs_to_goal(board, cost, budget))


def likely_weights(shapes: Collection[Openings]) -> list[Weights]:
    """Weights that often rule routes out, the most telling first."""
    # A staircase alternates two opposite corners. So a route gets no farther along a diagonal than the
    # straights and those two corners take it, nor than the straights and twice either one of them.
    straights = dict.fromkeys(_STRAIGHTS, 1)
    corners = [need for need in _PASSAGES if need not in _STRAIGHTS]
    staircases = [straights | {corner: 1, sum(SIDES) - corner: 1} for corner in corners]
    staircases += [straights | {corner: 2} for corner in corners]
    groups = [group for count in range(len(_PASSAGES), 0, -1) for group in combinations(_PASSAGES, count)]
    groups.sort(key=lambda group: -len(_STRAIGHTS.intersection(group)))
    likely: list[Weights] = []
    for by_need in staircases + [dict.fromkeys(group, 1) for group in groups]:
        heaviest = {
            shape: max(weight if fits(shape, need) else 0 for need, weight in by_need.items())
            for shape in shapes
        }
        weights = {shape: weight for shape, weight in heaviest.items() if weight}
        if weights and weights not in likely:
            likely.append(weights)
    return likely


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


class RoutePlanner:
    """Finds a route and the rooms for it. It keeps what it learns, so a restart loses little."""

    def __init__(self, board: Board, budget: Budget) -> None:
        self._board, self._budget = board, budget
        self._shortages: list[Shortage] = []
        self._unlearnt: dict[int, list[Weights]] = {}  # by region, once it has run short
        self._steps_ahead = costs_to_goal(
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
                self._check_dead_ends(dead_ends)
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

    def _check_dead_ends(self, dead_ends: dict[_Leg, int]) -> None:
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


_NO_OPENING = (
    N_("No room opens to the north, so no path can reach the goal."),
    N_("No room opens to the east, so no path can reach the goal."),
    N_("No room opens to the south, so no path can reach the goal."),
    N_("No room opens to the west, so no path can reach the goal."),
)


def why_unsolvable(board: Board, budget: Budget) -> str:
    """Tells the player why a level that is proved unsolvable is so."""
    (start_y, start_x), (goal_y, goal_x) = divmod(board.start, board.width), divmod(board.goal, board.width)
    across, down = goal_x - start_x, goal_y - start_y
    if not any(board.rooms):
        return _("Every room is closed, so no path can leave the start.")
    for side, crossed, reason in zip(SIDES, (down, across, down, across), _NO_OPENING, strict=True):
        if crossed and not any(room & side for room in board.rooms):
            return _(reason)
    if board.start in board.locked and not _has_way_out(board, board.start):
        return _("The locked room at the start has no opening that leads anywhere.")
    if board.goal in board.locked and not _has_way_out(board, board.goal):
        return _("The locked room at the goal has no opening that leads anywhere.")
    if _locks_bar_the_way(board, budget):
        return _("Locked rooms block every path from the start to the goal.")
    steps = abs(across) + abs(down)
    if (
        sum(room.bit_count() > 1 for room in board.rooms) < steps - 1
        or board.size - board.rooms.count(0) <= steps
    ):
        return _("Too few rooms are open to reach from the start to the goal.")
    if across and down and not any(map(_turns, board.rooms)):
        return _("No room turns a corner, so no path can reach the goal.")
    if board.locked:
        return _("The rooms that can move lack the shapes for a path past the locks.")
    return _("There are too few rooms of the right shapes to make a path.")


def _turns(room: Openings) -> bool:
    return bool(room & (Side.N | Side.S) and room & (Side.E | Side.W))


def _has_way_out(board: Board, cell: int) -> bool:
    return any(
        board.rooms[cell] & side and (other not in board.locked or board.rooms[other] & OPPOSITE[side])
        for side, other in board.exits[cell].items()
    )


def _locks_bar_the_way(board: Board, budget: Budget) -> bool:
    """Whether no walk would reach the goal even if every unlocked room were open on all sides."""

    def cost(cell: int, need: Need) -> int:
        return FAR if cell in board.locked and not fits(board.rooms[cell], need) else 0

    costs = costs_to_goal(board, cost, budget)
    return not any((board.start, side) in costs and cost(board.start, side) == 0 for side in SIDES)
