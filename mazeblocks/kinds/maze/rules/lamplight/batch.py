"""A lamplight maze as the solver sees it, and lighting many positions at once (see `bitsets`).

Cells are indexes. A position has a byte for each room, then one for its progress: the stops passed and the
keys taken before the light fell on these rooms. Positions are grouped by their fused pairs.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from mazeblocks.core.grid import Cell, Grid
from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules.bitsets import (
    END,
    Boards,
    Planes,
    feature,
    moved_boards,
    moved_planes,
    planes_of,
)
from mazeblocks.kinds._shifting.rules.moves import FixedParts, Layout, Links, Size
from mazeblocks.kinds.maze.rules.lamplight.fields import LETTERS, MOST_STOPS
from mazeblocks.kinds.maze.rules.lamplight.lighting import Lighting, LightState
from mazeblocks.kinds.maze.rules.paths import OPEN_SIDES, doors_of, flood
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.rooms import CLOSED

KEY_SHIFT = 3  # the bits below count stops
STOP_BITS = (1 << KEY_SHIFT) - 1

Node = tuple[Links, bytes]


class Permutation(NamedTuple):
    move: str
    places: tuple[tuple[int, int], ...]  # each room's cell before and after
    links: Links  # after it


class Encoding:
    """Turns states into positions and back, and moves into permutations."""

    def __init__(self, maze: Lighting, size: Size) -> None:
        self._maze, self.size = maze, size
        self.cells = size[0] * size[1]
        self.powered = maze.powered
        self.doors = doors_of(*size)
        self.orbs = [self._index(cell) for cell in (maze.start, *maze.stops)]  # by stops passed
        self.goal = self._index(maze.goal)
        self.lamp = [self._index(maze.lamp)] if maze.lamp else []
        self.frost = [self._index(cell) for cell in maze.frost]
        self.keys = [self._index(cell) for cell in maze.keys]
        self._letters = list(maze.keys.values())
        self.gates = [(self._index(cell), self._letters.index(letter)) for cell, letter in maze.gates.items()]

    def permutations(self, links: Links) -> tuple[Permutation, ...]:
        """The moves that would be legal if every room were lit."""
        fixed_parts = self._maze.fixed_parts
        return _swaps(self.size, self._maze.locked) if fixed_parts is None else _shifts(fixed_parts, links)

    def node(self, state: LightState) -> Node:
        taken = sum(1 << key for key, letter in enumerate(self._letters) if letter in state.taken)
        return state.layout.links, bytes((*state.layout.pieces.items, state.passed | taken << KEY_SHIFT))

    def state(self, node: Node) -> LightState:
        links, (*rooms, progress) = node
        passed = progress & STOP_BITS
        taken = frozenset(
            letter for key, letter in enumerate(self._letters) if progress >> KEY_SHIFT + key & 1
        )
        layout = Layout(Grid(*self.size, tuple(rooms)), links)
        return self._maze.settled(LightState(layout, layout.pieces.cell(self.orbs[passed]), passed, taken))[0]

    def _index(self, cell: Cell) -> int:
        return cell.y * self.size[0] + cell.x


@lru_cache(maxsize=64)
def _swaps(size: Size, locked: frozenset[Cell]) -> tuple[Permutation, ...]:
    board = Grid(*size, (CLOSED,) * (size[0] * size[1]))
    swaps = Maze(board, Cell(0, 0), Cell(0, 0), locked).swaps
    indexes = ((move, board.index(first), board.index(second)) for move, (first, second) in swaps.items())
    return tuple(Permutation(move, ((a, b), (b, a)), frozenset()) for move, a, b in indexes)


@lru_cache(maxsize=512)
def _shifts(fixed_parts: FixedParts, links: Links) -> tuple[Permutation, ...]:
    return tuple(
        Permutation(str(move), move.places, move.links_after(links)) for move in fixed_parts.moves(links)
    )


_BATCH_BYTES = 300_000  # a batch's sets stay in the processor's cache, and a stop is seen in time
_PASSED = [bytes(b"01"[progress & STOP_BITS > stop] for progress in range(256)) for stop in range(MOST_STOPS)]
_TAKEN = [feature((1 << KEY_SHIFT + key).__and__) for key in range(len(LETTERS))]
_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")

Layer = Mapping[Links, list[bytes]]


class Light(NamedTuple):
    lit: list[Boards]  # by cell: the positions in which the orb reaches it
    passed: list[Boards]  # by number: the positions that have passed at least so many stops
    taken: list[Boards]  # by key


class Batch:
    """Positions that have the same fused pairs, and so the same moves."""

    def __init__(self, encoding: Encoding, links: Links, positions: list[bytes], budget: Budget) -> None:
        budget.spend(2 + encoding.cells * (150 + len(positions)) // 500)
        self._encoding, self._budget = encoding, budget
        self.links, self.positions = links, positions
        self.everyone: Boards = (1 << len(positions)) - 1
        self._digits = f"0{len(positions)}b"
        self._planes = planes_of(positions, OPEN_SIDES, encoding.cells)
        progress = b"".join(positions)[encoding.cells :: encoding.cells + 1]
        passed = [self.everyone, *(int(progress.translate(t), 2) for t in _PASSED[: len(encoding.orbs) - 1])]
        taken = [int(progress.translate(digits), 2) for digits in _TAKEN[: len(encoding.keys)]]
        self.progress = progress  # a byte for each position
        self.light = _light_up(encoding, self._planes, passed, taken)
        self._progressed = self.light.passed != passed or self.light.taken != taken

    def won(self) -> Boards:
        return self.light.passed[-1] & self.light.lit[self._encoding.goal]

    def one_move_from_winning(self) -> Boards:
        """Tries each move on the sets alone, which is far cheaper than making the positions it leads to."""
        encoding, planes, winners = self._encoding, self._planes, 0
        for permutation, allowed in self._legal():
            self._budget.spend(1 + encoding.cells * (1500 + len(self.positions)) // 15_000)
            moved = moved_planes(planes, permutation.places)
            after = _light_up(
                encoding, moved, [boards & allowed for boards in self.light.passed], self.light.taken
            )
            winners |= after.passed[-1] & after.lit[encoding.goal]
        return winners

    def children(self) -> Iterator[tuple[Permutation, Boards, list[bytes]]]:
        """Each move, the positions that it is legal in and changes, and what it makes of them."""
        parents = self._settled()
        for permutation, allowed in self._legal():
            chosen = parents if allowed == self.everyone else list(compress(parents, self._flags(allowed)))
            self._budget.spend(1 + len(parents) // 700 + len(chosen) * (200 + self._encoding.cells) // 10_000)
            yield permutation, allowed, permuted(chosen, permutation)

    def members(self, boards: Boards) -> list[bytes]:
        return list(compress(self.positions, self._flags(boards))) if boards else []

    def _legal(self) -> Iterator[tuple[Permutation, Boards]]:
        encoding, planes = self._encoding, self._planes
        lit = self._joined_to(encoding.lamp) if encoding.lamp else self.light.lit
        frozen = self._joined_to(encoding.frost)
        for permutation in encoding.permutations(self.links):
            allowed, held = 0 if encoding.powered else self.everyone, 0
            for source, _ in permutation.places:
                allowed |= lit[source]
                held |= frozen[source]
            allowed ^= allowed & held
            if allowed and len(permutation.places) == 2 and permutation.links == self.links:
                first, second = permutation.places[0]
                (n, e, s, w), (north, east, south, west) = planes[first], planes[second]
                allowed &= n ^ north | e ^ east | s ^ south | w ^ west  # swapping equal rooms changes nothing
            if allowed:
                yield permutation, allowed

    def _joined_to(self, origins: list[int]) -> list[Boards]:
        """By cell, as for the orb's light."""
        encoding = self._encoding
        joined = [0] * encoding.cells
        for cell in origins:
            joined[cell] = self.everyone
        if origins:  # most mazes have no frost
            flood(
                encoding.doors, _past_gates(encoding, self._planes, self.light.taken), joined, list(origins)
            )
        return joined

    def _flags(self, boards: Boards) -> bytes:
        """A byte of 0 or 1 for each position."""
        return format(boards, self._digits).encode().translate(_DIGIT_VALUES)

    def _settled(self) -> list[bytes]:
        """The positions, with the progress that their light has made."""
        if not self._progressed:
            return self.positions
        progress = sum(int.from_bytes(self._flags(boards)) for boards in self.light.passed[1:])
        for key, boards in enumerate(self.light.taken):
            progress += int.from_bytes(self._flags(boards)) << KEY_SHIFT + key
        joined, cells = bytearray(END.join(self.positions)), self._encoding.cells
        joined[cells :: cells + 2] = progress.to_bytes(len(self.positions))
        return bytes(joined).split(END)


def batches(encoding: Encoding, layer: Layer, budget: Budget) -> Iterator[Batch]:
    most = _BATCH_BYTES // encoding.cells
    for links, positions in layer.items():
        for first in range(0, len(positions), most):
            yield Batch(encoding, links, positions[first : first + most], budget)


def permuted(positions: Sequence[bytes], permutation: Permutation) -> list[bytes]:
    return moved_boards(END.join(positions), len(positions[0]), permutation.places)


def _past_gates(encoding: Encoding, planes: Planes, taken: list[Boards]) -> Planes:
    """A room under a shut gate has no doors."""
    doors = list(planes)
    for gate, key in encoding.gates:
        doors[gate] = [side & taken[key] for side in planes[gate]]
    return doors


def _light_up(encoding: Encoding, planes: Planes, passed: list[Boards], taken: list[Boards]) -> Light:
    """The orb rolls only within the light, so stops can wait until every key in reach is taken."""
    lit = [0] * encoding.cells
    if len(passed) == 1 and not taken:  # no stops or keys
        lit[encoding.orbs[0]] = passed[0]
        flood(encoding.doors, planes, lit, [encoding.orbs[0]])
        return Light(lit, passed, taken)

    for orb, so_many, more in zip(encoding.orbs, passed, [*passed[1:], 0], strict=True):
        lit[orb] = so_many ^ more
    sources = list(encoding.orbs)
    while True:
        flood(encoding.doors, _past_gates(encoding, planes, taken), lit, sources)
        before, taken = taken, [boards | lit[key] for boards, key in zip(taken, encoding.keys, strict=True)]
        sources = [
            beside
            for gate, key in encoding.gates
            if taken[key] != before[key]
            for _, beside, _ in encoding.doors[gate]
        ]
        if not sources:
            break
    rolled = [passed[0]]
    for stop, already in zip(encoding.orbs[1:], passed[1:], strict=True):
        rolled.append(already | rolled[-1] & lit[stop])
    return Light(lit, rolled, taken)
