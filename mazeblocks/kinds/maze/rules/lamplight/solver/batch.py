"""Lights many positions at once.

A set of positions is an integer with one bit for each, the first position's highest. A batch keeps one such
set for each side of each cell: the positions in which that side is open. One `&` then carries the light
through a door in all of them. To move them, it lays them end to end, where a cell is a slice with a stride.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress
from typing import NamedTuple

from mazeblocks.core.grid import Side
from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules.layout import Links
from mazeblocks.kinds._shifting.rules.solver.frontier import END
from mazeblocks.kinds._shifting.rules.solver.goal import Boards, Planes, feature
from mazeblocks.kinds.maze.rules.lamplight.fields import LETTERS, MOST_STOPS
from mazeblocks.kinds.maze.rules.lamplight.solver.wiring import KEY_SHIFT, STOP_BITS, Permutation, Wiring

_BATCH_BYTES = 300_000  # a batch's sets stay in the processor's cache, and a stop is seen in time
_NORTH, _EAST, _SOUTH, _WEST = (feature(side.__and__) for side in Side)
_PASSED = [bytes(b"01"[progress & STOP_BITS > stop] for progress in range(256)) for stop in range(MOST_STOPS)]
_TAKEN = [feature((1 << KEY_SHIFT + key).__and__) for key in range(len(LETTERS))]
_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")

Layer = Mapping[Links, list[bytes]]


class Glow(NamedTuple):
    lit: list[Boards]  # by cell
    passed: list[Boards]  # by number: the positions that have passed at least so many stops
    taken: list[Boards]  # by key


class Batch:
    """Positions that have the same fused pairs, and so the same moves."""

    def __init__(self, wiring: Wiring, links: Links, positions: list[bytes], budget: Budget) -> None:
        budget.spend(2 + wiring.cells * (150 + len(positions)) // 500)
        self._wiring, self._budget = wiring, budget
        self.links, self.positions = links, positions
        self.everyone: Boards = (1 << len(positions)) - 1
        self._digits = f"0{len(positions)}b"
        joined, stride = b"".join(positions), wiring.cells + 1
        *columns, progress = (joined[cell::stride] for cell in range(stride))
        self._planes: Planes = [
            (
                int(column.translate(_NORTH), 2),
                int(column.translate(_EAST), 2),
                int(column.translate(_SOUTH), 2),
                int(column.translate(_WEST), 2),
            )
            for column in columns
        ]
        passed = [self.everyone, *(int(progress.translate(t), 2) for t in _PASSED[: len(wiring.orbs) - 1])]
        taken = [int(progress.translate(table), 2) for table in _TAKEN[: len(wiring.keys)]]
        self.progress = progress  # a byte for each position
        self.glow = _shine(wiring, self._planes, passed, taken)
        self._progressed = self.glow.passed != passed or self.glow.taken != taken

    def won(self) -> Boards:
        return self.glow.passed[-1] & self.glow.lit[self._wiring.goal]

    def one_move_from_winning(self) -> Boards:
        """Tries each move on the sets alone, which is far cheaper than making the positions it leads to."""
        wiring, planes, winners = self._wiring, self._planes, 0
        for permutation, allowed in self._legal():
            self._budget.spend(1 + wiring.cells * (1500 + len(self.positions)) // 15_000)
            moved = list(planes)
            for source, target in permutation.places:
                moved[target] = planes[source]
            after = _shine(wiring, moved, [boards & allowed for boards in self.glow.passed], self.glow.taken)
            winners |= after.passed[-1] & after.lit[wiring.goal]
        return winners

    def children(self) -> Iterator[tuple[Permutation, Boards, list[bytes]]]:
        """Each move, the positions that it is legal in and changes, and what it makes of them."""
        parents = self._settled()
        for permutation, allowed in self._legal():
            chosen = parents if allowed == self.everyone else list(compress(parents, self._flags(allowed)))
            self._budget.spend(1 + len(parents) // 700 + len(chosen) * (200 + self._wiring.cells) // 10_000)
            yield permutation, allowed, permuted(chosen, permutation)

    def members(self, boards: Boards) -> list[bytes]:
        return list(compress(self.positions, self._flags(boards))) if boards else []

    def _legal(self) -> Iterator[tuple[Permutation, Boards]]:
        lit, planes = self.glow.lit, self._planes
        for permutation in self._wiring.permutations(self.links):
            allowed = 0 if self._wiring.powered else self.everyone
            for source, _ in permutation.places:
                allowed |= lit[source]
            if allowed and len(permutation.places) == 2 and permutation.links == self.links:
                first, second = permutation.places[0]
                (n, e, s, w), (north, east, south, west) = planes[first], planes[second]
                allowed &= n ^ north | e ^ east | s ^ south | w ^ west  # alike rooms trade places in vain
            if allowed:
                yield permutation, allowed

    def _flags(self, boards: Boards) -> bytes:
        """A byte of 0 or 1 for each position."""
        return format(boards, self._digits).encode().translate(_DIGIT_VALUES)

    def _settled(self) -> list[bytes]:
        """The positions, with the progress that their light has made."""
        if not self._progressed:
            return self.positions
        progress = sum(int.from_bytes(self._flags(boards)) for boards in self.glow.passed[1:])
        for key, boards in enumerate(self.glow.taken):
            progress += int.from_bytes(self._flags(boards)) << KEY_SHIFT + key
        joined, cells = bytearray(END.join(self.positions)), self._wiring.cells
        joined[cells :: cells + 2] = progress.to_bytes(len(self.positions))
        return bytes(joined).split(END)


def batches(wiring: Wiring, layer: Layer, budget: Budget) -> Iterator[Batch]:
    most = _BATCH_BYTES // wiring.cells
    for links, positions in layer.items():
        for first in range(0, len(positions), most):
            yield Batch(wiring, links, positions[first : first + most], budget)


def permuted(positions: Sequence[bytes], permutation: Permutation) -> list[bytes]:
    before, stride = END.join(positions), len(positions[0]) + 1
    after = bytearray(before)
    for source, target in permutation.places:
        after[target::stride] = before[source::stride]
    return bytes(after).split(END)


def _shine(wiring: Wiring, planes: Planes, passed: list[Boards], taken: list[Boards]) -> Glow:
    """The orb rolls only within the light, so stops can wait until every key in reach is taken."""
    lit = [0] * wiring.cells
    for orb, so_many, more in zip(wiring.orbs, passed, [*passed[1:], 0], strict=True):
        lit[orb] = so_many ^ more
    sources = list(wiring.orbs)
    while True:
        doors = list(planes)
        for gate, key in wiring.gates:
            doors[gate] = [side & taken[key] for side in planes[gate]]
        _flood(wiring, doors, lit, sources)
        before, taken = taken, [boards | lit[key] for boards, key in zip(taken, wiring.keys, strict=True)]
        sources = [
            beside
            for gate, key in wiring.gates
            if taken[key] != before[key]
            for _, beside, _ in wiring.doors[gate]
        ]
        if not sources:
            break
    rolled = [passed[0]]
    for stop, already in zip(wiring.orbs[1:], passed[1:], strict=True):
        rolled.append(already | rolled[-1] & lit[stop])
    return Glow(lit, rolled, taken)


def _flood(wiring: Wiring, planes: Planes, lit: list[Boards], queue: list[int]) -> None:
    doors, waiting = wiring.doors, set(queue)
    for here in queue:  # grows as it is read
        waiting.discard(here)
        light, room = lit[here], planes[here]
        for side, there, door in doors[here]:
            if (through := light & room[side] & planes[there][door]) and (
                more := lit[there] | through
            ) != lit[there]:
                lit[there] = more
                if there not in waiting:
                    waiting.add(there)
                    queue.append(there)
