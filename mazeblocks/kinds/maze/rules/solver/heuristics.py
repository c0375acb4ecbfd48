"""Two quick searches that find a solution without proving that it is the shortest."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.rooms import Openings
from mazeblocks.kinds.maze.rules.solver.board import OPPOSITE, SIDES, Board, Need, Swap, costs_to_goal, fits
from mazeblocks.kinds.maze.rules.solver.planner import Plan


def gather(board: Board, plan: Plan, budget: Budget) -> list[Swap]:
    # Cells of one region with the same need can trade the shapes that they were allotted.
    """A solution that cannot fail, though it may be long: brings in the rooms of a plan one by one."""
    allotted: dict[tuple[int, Need], Counter[Openings]] = defaultdict(Counter)
    for cell, need in plan.route.items():
        allotted[board.region[cell], need][plan.shapes[cell]] += 1
    rooms = bytearray(board.rooms)
    filled: set[int] = set()
    swaps = []
    for cell, need in plan.route.items():
        wanted = allotted[board.region[cell], need]
        nearest_first, distance, _ = board.distances_from(cell, budget)
        source = next(near for near in nearest_first if wanted[rooms[near]] and near not in filled)
        budget.spend(1 + distance[source])
        wanted[rooms[source]] -= 1
        for first, second in _carry(board, source, distance, filled):
            if rooms[first] != rooms[second]:
                rooms[first], rooms[second] = rooms[second], rooms[first]
                swaps.append((first, second))
        filled.add(cell)
    return swaps


def _carry(board: Board, source: int, distance: list[int], filled: set[int]) -> list[Swap]:
    """Swaps that take a room to where `distance` is 0, and put back the filled rooms that it shifted."""
    path = [source]
    while distance[path[-1]]:
        nearer = (cell for cell in board.partners[path[-1]] if distance[cell] < distance[path[-1]])
        path.append(min(nearer, key=filled.__contains__))
    there = list(pairwise(path))
    first_shifted = next((step for step, (_, cell) in enumerate(there) if cell in filled), len(there))
    return there + there[first_shifted:-1][::-1]


_DETOUR = 1  # how much farther than the nearest fitting room another may be, and still be tried
_MOST_FETCHES = 4


class _Build(NamedTuple):
    """A route that is filled up to, but not including, `cell`."""

    estimate: int
    cell: int
    entry: int  # a side, or 0 at the start
    filled: int  # a bit for each cell
    rooms: bytes
    swaps: tuple[Swap, ...]


class BeamSearch:
    """A short solution, quickly and without proof: grows routes from the start and fetches near rooms.

    Only the most promising part-built routes are kept at each length, so it may find nothing.
    """

    def __init__(self, board: Board, budget: Budget) -> None:
        self._board, self._budget = board, budget
        nearest = {}
        for need in sorted({entry | side for entry in SIDES for side in SIDES}):
            budget.spend(1 + board.size // 20)
            sources = [cell for cell, room in enumerate(board.rooms) if fits(room, need)]
            nearest[need] = board.spread(sources).distance
        # In quarter swaps, and one more for each cell, so that no route wanders where rooms happen to fit.
        self._ahead = costs_to_goal(board, lambda cell, need: 4 * nearest[need][cell] + 1, budget)

    def search(self, width: int, shorter_than: int) -> list[Swap] | None:
        best = None
        builds = [_Build(0, self._board.start, 0, 0, self._board.rooms, ())]
        while builds:
            longer: dict[tuple[int, int, bytes], _Build] = {}
            for build in builds:
                if build.cell != self._board.goal:
                    for child in self._extended(build, shorter_than):
                        longer.setdefault((child.cell, child.entry, child.rooms), child)
                    continue
                for _, swaps in self._fetches(build, build.entry, shorter_than):
                    if len(swaps) < shorter_than:
                        best, shorter_than = list(swaps), len(swaps)
            builds = sorted(longer.values(), key=lambda build: build.estimate)[:width]
        return best

    def _extended(self, build: _Build, shorter_than: int) -> Iterator[_Build]:
        filled = build.filled | 1 << build.cell
        for side, cell in self._board.exits[build.cell].items():
            if filled >> cell & 1 or (ahead := self._ahead.get((build.cell, side))) is None:
                continue
            for rooms, swaps in self._fetches(build, build.entry | side, shorter_than - ahead // 8):
                yield _Build(4 * len(swaps) + ahead, cell, OPPOSITE[side], filled, rooms, swaps)

    def _fetches(
        self, build: _Build, need: Need, shorter_than: int
    ) -> Iterator[tuple[bytes, tuple[Swap, ...]]]:
        """The rooms and the swaps so far, after each way of bringing in a fitting room."""
        for source, towards in self._sources(build, need, shorter_than - 1 - len(build.swaps)):
            rooms, swaps, cell = bytearray(build.rooms), [], source
            while cell != build.cell:
                swaps.append((cell, towards[cell]))
                rooms[cell], rooms[towards[cell]] = rooms[towards[cell]], rooms[cell]
                cell = towards[cell]
            yield bytes(rooms), (*build.swaps, *swaps)

    def _sources(self, build: _Build, need: Need, farthest: int) -> list[tuple[int, dict[int, int]]]:
        """Near rooms that fit and can come without crossing the route, each with its path."""
        towards, ring, distance = {build.cell: build.cell}, [build.cell], 0
        sources: list[int] = []
        while ring and distance <= farthest:
            self._budget.spend(1 + len(ring) // 8)
            sources += [cell for cell in ring if build.rooms[cell] & need == need]
            if sources:
                farthest = min(farthest, distance + _DETOUR) if distance else 0
            inner, ring, distance = ring, [], distance + 1
            for cell in inner if distance <= farthest else ():
                for other in self._board.partners[cell]:
                    if other not in towards and not build.filled >> other & 1:
                        towards[other] = cell
                        ring.append(other)
        return [(source, towards) for source in sources[:_MOST_FETCHES]]
