"""The proof: lists the routes that the bounds allow, then finds real swaps for one or refutes them all."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.solver.board import FAR, OPPOSITE, Board, Swap, fits
from mazeblocks.kinds.maze.rules.solver.bounds import CostMap, Matching, RemainingCost


class _PartialRoute(NamedTuple):
    """A route that has got as far as entering `cell`."""

    estimate: int
    cell: int
    entry: int  # a side, or 0 at the start
    drawn: int  # a bit for each cell, this one included
    matching: Matching
    cost_map: CostMap


class Routes:
    """Lists every route that the bounds leave possible within a number of swaps.

    A won board holds a route that visits no cell twice, so it is enough to draw those, cell by cell from
    the start. A part-drawn route is dropped when its matching's travel plus its cost map's cost is more
    than twice the swaps allowed: neither can overestimate, and the cost counts only what the travel does
    not.
    """

    def __init__(self, board: Board, budget: Budget) -> None:
        self._board, self._budget = board, budget
        self._remaining = RemainingCost(board, budget)

    def fewest_swaps(self, most: int) -> int:
        """The lower bound on par that the cost map gives alone, or `most` if that is less."""
        board = self._board
        at_rest = Matching.at_rest(board, self._budget)
        cost_map = self._remaining.cost_map(at_rest, 1 << board.start, 2 * most)
        cost = min(self._remaining.cost(cost_map, board.start, side) for side in board.exits[board.start])
        return min(most, (cost + 1) // 2)

    def solution_within(self, swaps: int, *, backwards: bool = False) -> list[Swap] | None:
        """A solution of at most that many swaps. None is a proof that there is no such solution."""
        find = find_swaps_backwards if backwards else find_swaps
        solutions = (find(matching, swaps) for matching in self.within(swaps))
        return next((solution for solution in solutions if solution is not None), None)

    def within(self, swaps: int) -> Iterator[Matching]:
        """The matching of each such route, the more promising turns first."""
        board, most_travel = self._board, 2 * swaps
        at_rest, drawn = Matching.at_rest(board, self._budget), 1 << board.start
        routes = [
            _PartialRoute(
                0, board.start, 0, drawn, at_rest, self._remaining.cost_map(at_rest, drawn, most_travel)
            )
        ]
        while routes:
            route = routes.pop()
            if route.cell != board.goal:
                routes += sorted(self._extended(route, most_travel), key=lambda longer: -longer.estimate)
            elif matching := route.matching.requiring(route.cell, route.entry, most_travel):
                yield matching

    def _extended(self, route: _PartialRoute, most_travel: int) -> Iterator[_PartialRoute]:
        self._budget.spend()
        for side, cell in self._board.exits[route.cell].items():
            if route.drawn >> cell & 1:
                continue
            cost = self._remaining.cost(route.cost_map, route.cell, side)
            if not route.matching.can_afford(
                route.cell, route.entry | side, most_travel - route.matching.travel - cost
            ):
                continue
            matching = route.matching.requiring(route.cell, route.entry | side, most_travel)
            if matching is None:
                continue
            cost_map = route.cost_map
            if matching.price is not route.matching.price:
                cost_map = self._remaining.cost_map(matching, route.drawn, most_travel - matching.travel)
                cost = self._remaining.cost(cost_map, route.cell, side)
            if cost < FAR:
                drawn = route.drawn | 1 << cell
                yield _PartialRoute(matching.travel + cost, cell, OPPOSITE[side], drawn, matching, cost_map)


_MOST_BYTES_REMEMBERED = 60_000_000
_BYTES_PER_ENTRY = 120  # besides the rooms themselves


def find_swaps(matching: Matching, swaps: int) -> list[Swap] | None:
    """At most `swaps` swaps that meet all the needs of `matching`, or None if there are none.

    The matching's bound lets rooms pass through each other, so it is not always met. This is a depth-first
    search over real swaps, pruned by the same bound after each of them.

    Trying every swap at every step would repeat each solution in all its orders. Instead, take any route
    cell whose room does not fit. That room must leave, and its first step is to some neighbour. Either the
    neighbour's room has not moved by then, so that swap can just as well be played first of all; or it has,
    and the same holds for its own first step. So some swap at the end of a chain of first steps can be
    played now. Each step of the chain wastes a known amount of travel, and the waste must fit within what
    the bound leaves to spare, which keeps chains short. Steps away from a room's target are allowed: some
    shortest solutions need them.

    Every misfit gives such a list of swaps, and the shortest list is the one to try. A position that was
    met before with at least as many swaps left is skipped: no shortest solution returns to a position.
    """
    if matching.travel == 0:
        return []
    route = [cell for cell, need in enumerate(matching.needs) if need]
    tried: dict[bytes, int] = {}  # positions, with the most swaps that were left there
    played: list[Swap] = []
    stack = [_Position(matching, swaps, set()).successors(route)]
    while stack:
        if (successor := next(stack[-1], None)) is None:
            stack.pop()
            continue
        swap, position = successor
        played[len(stack) - 1 :] = [swap]
        rooms = position.matching.rooms
        if position.matching.travel == 0:
            return played
        if len(tried) * (_BYTES_PER_ENTRY + len(rooms)) > _MOST_BYTES_REMEMBERED:
            tried.clear()
        if tried.get(rooms, -1) < position.swaps_left:
            tried[rooms] = position.swaps_left
            stack.append(position.successors(route))
    return None


def find_swaps_backwards(matching: Matching, swaps: int) -> list[Swap] | None:
    """As `find_swaps`, but last swap first: it carries the route's needs to rooms that meet them.

    Cells off the route all need nothing, so it never tries the many ways to shuffle the rooms that are only
    pushed aside. That matters most where the bound leaves much to spare, as in a passage between locks.
    """
    solution = find_swaps(matching.mirrored(), swaps)
    return None if solution is None else solution[::-1]


class _Position:
    def __init__(self, matching: Matching, swaps_left: int, refuted: set[Swap]) -> None:
        self.matching, self.swaps_left = matching, swaps_left
        self._refuted = refuted  # swaps that are known not to begin a solution from here
        self._spare = 2 * swaps_left - matching.travel
        self._highest_value = max(matching.value)
        self._wastes: dict[int, dict[int, int]] = {}

    def successors(self, route: list[int]) -> Iterator[tuple[Swap, "_Position"]]:
        for swap in self._fewest_first_swaps(route):
            if after := self.matching.swapping(*swap, 2 * (self.swaps_left - 1)):
                # Swaps that share no cell commute, so one that fails before this swap fails after it too.
                refuted = {other for other in self._refuted if other[0] not in swap and other[1] not in swap}
                yield swap, _Position(after, self.swaps_left - 1, refuted)
            self._refuted.add(swap)

    def _fewest_first_swaps(self, route: list[int]) -> list[Swap]:
        fewest: list[Swap] = []
        for cell in route:
            if not fits(self.matching.rooms[cell], self.matching.needs[cell]):
                self.matching.budget.spend(2 + len(self._wastes) // 4)
                swaps = self._first_swaps(cell, fewer_than=len(fewest) or FAR)
                if swaps is not None and len(fewest := swaps) <= 1:
                    break
        return fewest

    def _first_swaps(self, misfit: int, fewer_than: int) -> list[Swap] | None:
        """The swaps at the ends of chains from `misfit`, least wasteful first. None if there are too many."""
        rooms = self.matching.rooms
        waste_of: dict[Swap, int] = {}
        chained: set[int] = set()
        queue = [(0, misfit)]
        while queue:
            wasted, cell = heappop(queue)
            if cell in chained:
                continue
            chained.add(cell)
            for other, waste in self._steps_from(cell).items():
                # A swap with a chained cell was weighed from that side, by a chain that wastes no more.
                if other in chained or wasted + waste > self._spare:
                    continue
                heappush(queue, (wasted + waste, other))
                swap = (cell, other) if cell < other else (other, cell)
                if rooms[cell] != rooms[other] and swap not in self._refuted:
                    total = wasted + waste + self._steps_from(other)[cell]
                    if total <= self._spare:
                        waste_of[swap] = total
            if len(waste_of) >= fewer_than:
                return None
        return sorted(waste_of, key=waste_of.__getitem__)

    def _steps_from(self, room: int) -> dict[int, int]:
        """By neighbour: the least excess that the room can end with, if its first step is to there."""
        if room in self._wastes:
            return self._wastes[room]
        matching = self.matching
        shape, price, needs, value = (
            matching.rooms[room],
            matching.price[room],
            matching.needs,
            matching.value,
        )
        # A first step that leads away from where the room ends wastes two; any other, only that end's excess.
        wastes = self._wastes[room] = dict.fromkeys(matching.board.partners[room], 2)
        nearest_first, distance, count_within = matching.board.distances_from(room, matching.budget)
        near = nearest_first[1 : count_within[min(self._highest_value - price + 2, len(count_within)) - 1]]
        matching.budget.spend(1 + len(near) // 50)
        for cell in near:
            excess = distance[cell] + price - value[cell]
            if excess < 2 and shape & needs[cell] == needs[cell]:
                to_cell = matching.board.distances_from(cell, matching.budget).distance
                for step, waste in wastes.items():
                    if excess < waste and to_cell[step] < to_cell[room]:
                        wastes[step] = excess
        return wastes
