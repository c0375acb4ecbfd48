"""Finds the actual swaps that furnish one route, or proves that a given number is too few.

The matching's bound lets rooms pass through each other, so it is not always met. This is a depth-first search
over real swaps, pruned by the same bound after each of them.

Trying every swap at every step would repeat each solution in all its orders. Instead, take any route cell
whose room does not fit. That room must leave, and its first step is to some neighbour. Either the neighbour's
room has not moved by then, so that swap can just as well be played first of all; or it has, and the same
holds for its own first step. So some swap at the end of a chain of first steps can be played now. Each step
of the chain wastes a known amount of travel, and the waste must fit within what the bound leaves to spare,
which keeps chains short. Steps away from a room's target are allowed: some shortest solutions need them.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush

from mazeblocks.puzzles.maze.solver.board import Swap, fits
from mazeblocks.puzzles.maze.solver.matching import Matching

_MOST_BYTES_REMEMBERED = 60_000_000
_BYTES_PER_ENTRY = 120  # besides the rooms themselves


def furnish(matching: Matching, swaps: int) -> list[Swap] | None:
    """At most `swaps` swaps that meet all the needs of `matching`, or None if there are none."""
    if matching.travel == 0:
        return []
    route = [(cell, need) for cell, need in enumerate(matching.needs) if need]
    tried: dict[bytes, int] = {}  # positions, with the most swaps that were left there
    blame: Counter[int] = Counter()  # cells that led to dead ends go first, so that failure comes early

    def options(position: Matching, left: int) -> Iterator[tuple[Swap, Matching]]:
        position.budget.spend(1 + len(route) // 50)
        misfits = (cell for cell, need in route if not fits(position.rooms[cell], need))
        misfit = max(misfits, key=blame.__getitem__)
        stuck = True
        for swap in _first_swaps(position, misfit, 2 * left - position.travel):
            if after := position.swapping(*swap, 2 * (left - 1)):
                stuck = False
                if tried.get(after.rooms, -1) < left - 1:
                    tried[after.rooms] = left - 1
                    yield swap, after
        blame[misfit] += stuck

    played: list[Swap] = []
    stack = [options(matching, swaps)]
    while stack:
        if (option := next(stack[-1], None)) is None:
            stack.pop()
            continue
        swap, after = option
        played[len(stack) - 1 :] = [swap]
        if after.travel == 0:
            return played
        if len(tried) * (_BYTES_PER_ENTRY + len(after.rooms)) > _MOST_BYTES_REMEMBERED:
            tried.clear()
        stack.append(options(after, swaps - len(played)))
    return None


def _first_swaps(position: Matching, misfit: int, spare: int) -> list[Swap]:
    """The swaps at the ends of chains from `misfit` that waste at most `spare`, least wasteful first."""
    waste_of: dict[Swap, int] = {}
    chained: set[int] = set()
    queue = [(0, misfit)]
    highest_value = max(position.value)
    while queue:
        wasted, cell = heappop(queue)
        if cell in chained:
            continue
        chained.add(cell)
        for other in position.board.partners[cell]:
            if other in chained:
                continue  # the swap was weighed from that side, by a chain that wastes no more
            onward = wasted + _waste(position, cell, other, spare - wasted, highest_value)
            if onward > spare:
                continue
            heappush(queue, (onward, other))
            if position.rooms[cell] != position.rooms[other]:
                total = onward + _waste(position, other, cell, spare - onward, highest_value)
                if total <= spare:
                    waste_of[cell, other] = total
    return sorted(waste_of, key=waste_of.__getitem__)


def _waste(position: Matching, room: int, via: int, spare: int, highest_value: int) -> int:
    """The least excess that `room` can end with if it first steps to `via`, or anything above `spare`."""
    shape, needs, value = position.rooms[room], position.needs, position.value
    least, cost = min(2, spare + 1), position.price[room] + 1  # stepping straight back wastes two
    position.budget.spend()
    for ring in position.board.surroundings(via, position.budget).rings:
        if cost - highest_value >= least or least == 0:
            break
        for cell in ring:
            if cost - value[cell] < least and shape & needs[cell] == needs[cell]:
                least = cost - value[cell]
        cost += 1
    return least
