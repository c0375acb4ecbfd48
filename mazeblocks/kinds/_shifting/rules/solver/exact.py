"""Proves the fewest moves, by trying every depth in turn.

The first moves come from a breadth-first frontier, which never holds a board twice. The last few are tried
on all of the frontier's boards at once, without making the boards that they lead to. No depth is skipped and
every board at that distance is tested, so the first way found is a shortest one.
"""

from collections.abc import Iterator
from itertools import count

from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.layout import Layout, Links
from mazeblocks.kinds._shifting.rules.moves import ANTICLOCKWISE, Move
from mazeblocks.kinds._shifting.rules.solver.frontier import Frontier
from mazeblocks.kinds._shifting.rules.solver.goal import Boards, Planes, WinTest

Way = list[Move]

_BACKWARDS = ("W", "N", ANTICLOCKWISE)
# Looking one more move ahead pays once a batch has this many boards.
_BOARDS_FOR_LOOKAHEAD = (20, 1500)


def deepen(fixed_parts: FixedParts, origin: Layout, goal: WinTest, budget: Budget) -> Iterator[Way | None]:
    """None for each depth, from 0, that has no way; then a way. It just ends if every board was tried."""
    frontier = Frontier(fixed_parts, origin)
    for depth in count():
        while depth - frontier.depth > _lookahead(frontier) and frontier.has_room:
            frontier.advance(budget)
            if not frontier.count:
                return
        way = _way_beyond(frontier, depth - frontier.depth, fixed_parts, goal, budget)
        yield way
        if way is not None:
            return


def shortest(
    fixed_parts: FixedParts, origin: Layout, goal: WinTest, budget: Budget, most: int | None = None
) -> Way | None:
    """None if there is no way, or none of at most that many moves."""
    for depth, way in enumerate(deepen(fixed_parts, origin, goal, budget)):
        if way is not None or depth == most:
            return way
    return None


def planes_of(boards: list[bytes], goal: WinTest) -> Planes:
    """The first board has the lowest bit."""
    joined, cells = b"".join(reversed(boards)), len(boards[0])
    columns = (joined[cell::cells] for cell in range(cells))
    return [[int(column.translate(table), 2) for table in goal.features] for column in columns]


def _lookahead(frontier: Frontier) -> int:
    return sum(frontier.count >= least * len(frontier.layer) for least in _BOARDS_FOR_LOOKAHEAD)


def _way_beyond(
    frontier: Frontier, moves: int, fixed_parts: FixedParts, goal: WinTest, budget: Budget
) -> Way | None:
    cells = frontier.cells
    for links, boards in frontier.batches():
        budget.spend(1 + cells * len(goal.features) * (100 + len(boards)) // 3000)
        planes = planes_of(boards, goal)
        everyone, work = (1 << len(boards)) - 1, goal.work(len(boards))
        for ending, moved in _endings(fixed_parts, planes, links, [], moves):
            budget.spend(work)
            winners: Boards = goal.met(moved, everyone)
            if winners:
                first = (winners & -winners).bit_length() - 1
                return frontier.way_to(boards[first], links) + ending
    return None


def _endings(
    fixed_parts: FixedParts, planes: Planes, links: Links, made: Way, left: int
) -> Iterator[tuple[Way, Planes]]:
    if not left:
        yield made, planes
        return
    for move in fixed_parts.moves(links):
        if _is_needed(move, made):
            moved = list(planes)
            for source, target in move.places:
                moved[target] = planes[source]
            yield from _endings(fixed_parts, moved, move.links_after(links), [*made, move], left - 1)


def _is_needed(move: Move, made: Way) -> bool:
    """False where the same boards come of fewer moves, or of as many in a spelling that is tried too."""
    run = 1
    while run <= len(made) and made[-run].places == move.places:
        run += 1
    if 2 * run + (move.verb in _BACKWARDS) > move.period:
        return False  # the other way round is no longer
    if not made or run > 1:
        return True
    last = made[-1]
    if move.targets.keys().isdisjoint(last.targets):
        return move.places[0] > last.places[0]  # they commute, so one order will do
    return move.cell != last.cell or str(move) != last.undoing
