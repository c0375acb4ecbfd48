"""A short solution, quickly and without proof: grows routes from the start and fetches near rooms.

Only the most promising part-built routes are kept at each length, so it may find nothing.
"""

from collections.abc import Iterator
from typing import NamedTuple

from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.solver.board import OPPOSITE, SIDES, Floorplan, Need, Swap, fits
from mazeblocks.kinds.maze.rules.solver.walks import tolls_to_goal

_DETOUR = 1  # how much farther than the nearest fitting room another may be, and still be tried
_MOST_FETCHES = 4


class _Build(NamedTuple):
    """A route that is furnished up to, but not including, `cell`."""

    estimate: int
    cell: int
    entry: int  # a side, or 0 at the start
    furnished: int  # a bit for each cell
    rooms: bytes
    swaps: tuple[Swap, ...]


class BeamSearch:
    def __init__(self, board: Floorplan, budget: Budget) -> None:
        self._board, self._budget = board, budget
        nearest = {}
        for need in sorted({entry | side for entry in SIDES for side in SIDES}):
            budget.spend(1 + board.size // 20)
            sources = [cell for cell, room in enumerate(board.rooms) if fits(room, need)]
            nearest[need] = board.spread(sources).distance
        # In quarter swaps, and one more for each cell, so that no route wanders where rooms happen to fit.
        self._ahead = tolls_to_goal(board, lambda cell, need: 4 * nearest[need][cell] + 1, budget)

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
        furnished = build.furnished | 1 << build.cell
        for side, cell in self._board.exits[build.cell].items():
            if furnished >> cell & 1 or (ahead := self._ahead.get((build.cell, side))) is None:
                continue
            for rooms, swaps in self._fetches(build, build.entry | side, shorter_than - ahead // 8):
                yield _Build(4 * len(swaps) + ahead, cell, OPPOSITE[side], furnished, rooms, swaps)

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
        """Near rooms that fit and can come without crossing the route, each with the way to come."""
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
                    if other not in towards and not build.furnished >> other & 1:
                        towards[other] = cell
                        ring.append(other)
        return [(source, towards) for source in sources[:_MOST_FETCHES]]
