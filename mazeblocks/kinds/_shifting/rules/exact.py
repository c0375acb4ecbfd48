"""Proves the fewest moves, by trying every depth in turn.

The first moves come from a breadth-first frontier, which never holds a board twice. The last few are tried
on all of the frontier's boards at once, without making the boards that they lead to. No depth is skipped and
every board at that distance is tested, so the first solution found is a shortest one.
"""

from collections.abc import Iterator
from itertools import count, filterfalse

from mazeblocks.core.grid import Grid
from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules.bitsets import (
    END,
    Planes,
    WinTest,
    first_of,
    moved_boards,
    moved_planes,
    planes_of,
)
from mazeblocks.kinds._shifting.rules.moves import ANTICLOCKWISE, FixedParts, Layout, Links, Move, read_move

_BATCH_BYTES = 400_000  # a batch's sets stay in the processor's cache, and a stop is seen in time
_MEMORY = 64_000_000
_BYTES_PER_BOARD, _BYTES_PER_GROUP = 110, 900  # beyond the pieces themselves


class Frontier:
    """A breadth-first search that moves a whole layer of boards at a time.

    `layer` holds every board whose distance from the origin is exactly `depth`. Boards are grouped by their
    links, because boards with the same links have the same legal moves.
    """

    def __init__(self, fixed_parts: FixedParts, origin: Layout) -> None:
        self._fixed_parts = fixed_parts
        pieces = bytes(origin.pieces.items)
        self.cells = len(pieces)
        self.depth = 0
        self.layer: dict[Links, list[bytes]] = {origin.links: [pieces]}
        self.count = 1
        self._depths: dict[Links, dict[bytes, int]] = {origin.links: {pieces: 0}}
        self._total = 1
        self._growth = float(len(fixed_parts.moves(origin.links)))

    @property
    def has_room(self) -> bool:
        """Whether one more layer is likely to fit in memory."""
        boards = (self._total + self.count * self._growth) * (self.cells + _BYTES_PER_BOARD)
        groups = len(self._depths) * (self._growth if len(self.layer) * 4 > self.count else 1)
        return boards + groups * _BYTES_PER_GROUP < _MEMORY

    def batches(self) -> Iterator[tuple[Links, list[bytes]]]:
        most = _BATCH_BYTES // self.cells
        for links, boards in self.layer.items():
            for first in range(0, len(boards), most):
                yield links, boards[first : first + most]

    def advance(self, budget: Budget) -> None:
        layer: dict[Links, list[bytes]] = {}

        for links, boards in self.batches():
            before = END.join(boards)
            budget.spend(2 * len(links))
            for move in self._fixed_parts.moves(links):
                budget.spend(1 + len(links) // 6 + len(boards) * (100 + self.cells) // 4000)
                after = moved_boards(before, self.cells, move.places)
                moved_links = move.links_after(links)
                depths = self._depths.setdefault(moved_links, {})
                if fresh := list(filterfalse(depths.__contains__, after)):
                    depths.update(dict.fromkeys(fresh, self.depth + 1))
                    layer.setdefault(moved_links, []).extend(fresh)
        count = sum(map(len, layer.values()))
        self._growth, self._total = count / self.count, self._total + count
        self.layer, self.count, self.depth = layer, count, self.depth + 1

    def moves_to(self, pieces: bytes, links: Links) -> list[Move]:
        """Every move can be taken back, so the solution is found by stepping down through the depths."""
        here, solution = Layout(Grid(*self._fixed_parts.size, tuple(pieces)), links), []
        for depth in reversed(range(self.depth)):
            steps = ((move, move.applied_to(here)) for move in self._fixed_parts.moves(here.links))
            back, here = next((move, there) for move, there in steps if self._depth_of(there) == depth)
            solution.append(self._fixed_parts.move(here.links, *read_move(back.undoing)))
        return solution[::-1]

    def _depth_of(self, layout: Layout) -> int | None:
        return self._depths.get(layout.links, {}).get(bytes(layout.pieces.items))


Moves = list[Move]

_BACKWARDS = ("W", "N", ANTICLOCKWISE)
# Looking one more move ahead pays once a batch has this many boards.
_BOARDS_FOR_LOOKAHEAD = (20, 1500)


def deepen(fixed_parts: FixedParts, origin: Layout, goal: WinTest, budget: Budget) -> Iterator[Moves | None]:
    """Yields None for each depth from 0 that fails, then a solution. Ends if every board was tried."""
    frontier = Frontier(fixed_parts, origin)
    for depth in count():
        while depth - frontier.depth > _lookahead(frontier) and frontier.has_room:
            frontier.advance(budget)
            if not frontier.count:
                return
        solution = _solution_beyond(frontier, depth - frontier.depth, fixed_parts, goal, budget)
        yield solution
        if solution is not None:
            return


def shortest(
    fixed_parts: FixedParts, origin: Layout, goal: WinTest, budget: Budget, most: int | None = None
) -> Moves | None:
    """None if there is no solution, or none of at most that many moves."""
    for depth, solution in enumerate(deepen(fixed_parts, origin, goal, budget)):
        if solution is not None or depth == most:
            return solution
    return None


def _lookahead(frontier: Frontier) -> int:
    return sum(frontier.count >= least * len(frontier.layer) for least in _BOARDS_FOR_LOOKAHEAD)


def _solution_beyond(
    frontier: Frontier, moves: int, fixed_parts: FixedParts, goal: WinTest, budget: Budget
) -> Moves | None:
    cells = frontier.cells
    for links, boards in frontier.batches():
        budget.spend(1 + cells * len(goal.features) * (100 + len(boards)) // 3000)
        planes = planes_of(boards, goal.features, cells)
        everyone, work = (1 << len(boards)) - 1, goal.work(len(boards))
        for ending, moved in _endings(fixed_parts, planes, links, [], moves):
            budget.spend(work)
            if winners := goal.met(moved, everyone):
                return frontier.moves_to(boards[first_of(winners, len(boards))], links) + ending
    return None


def _endings(
    fixed_parts: FixedParts, planes: Planes, links: Links, made: Moves, left: int
) -> Iterator[tuple[Moves, Planes]]:
    if not left:
        yield made, planes
        return
    for move in fixed_parts.moves(links):
        if _is_needed(move, made):
            moved = moved_planes(planes, move.places)
            yield from _endings(fixed_parts, moved, move.links_after(links), [*made, move], left - 1)


def _is_needed(move: Move, made: Moves) -> bool:
    """False where the same boards come of fewer moves, or of as many in a spelling that is tried too."""
    run = 1
    while run <= len(made) and made[-run].places == move.places:
        run += 1
    if 2 * run > move.period or (2 * run == move.period and move.verb in _BACKWARDS):
        return False  # the other way round is no longer
    if not made or run > 1:
        return True
    last = made[-1]
    if move.targets.keys().isdisjoint(last.targets):
        return move.places[0] > last.places[0]  # they commute, so one order will do
    return move.cell != last.cell or str(move) != last.undoing
