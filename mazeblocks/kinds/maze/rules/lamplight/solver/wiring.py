"""A lamplight maze as the solver sees it: cells are indexes, and a position is a short string of bytes.

A position has a byte for each room, then one for its progress: the stops passed and the keys taken. That is
the progress from before the light fell on these rooms. Positions are kept apart by their fused pairs.
"""

from functools import lru_cache
from typing import NamedTuple

from mazeblocks.core.grid import Cell, Grid, Side
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.layout import Layout, Links, Size
from mazeblocks.kinds.maze.rules.lamplight.lighting import LampState, Lighting
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.rooms import CLOSED

KEY_SHIFT = 3  # the bits below count stops
STOP_BITS = (1 << KEY_SHIFT) - 1
_SIDES = list(Side)

Node = tuple[Links, bytes]


class Permutation(NamedTuple):
    move: str
    places: tuple[tuple[int, int], ...]  # each room's cell before and after
    links: Links  # after it


class Wiring:
    def __init__(self, maze: Lighting, size: Size) -> None:
        self._maze, self.size = maze, size
        self.cells = size[0] * size[1]
        self.powered = maze.powered
        self.doors = _doors(size)
        self.orbs = [self._index(cell) for cell in (maze.start, *maze.stops)]  # by stops passed
        self.goal = self._index(maze.goal)
        self.keys = [self._index(cell) for cell in maze.keys]
        self._letters = list(maze.keys.values())
        self.gates = [(self._index(cell), self._letters.index(letter)) for cell, letter in maze.gates.items()]

    def permutations(self, links: Links) -> tuple[Permutation, ...]:
        """The moves that would be legal if every room were lit."""
        fixed_parts = self._maze.fixed_parts
        return _swaps(self.size, self._maze.locked) if fixed_parts is None else _shifts(fixed_parts, links)

    def node(self, state: LampState) -> Node:
        taken = sum(1 << key for key, letter in enumerate(self._letters) if letter in state.taken)
        return state.layout.links, bytes((*state.layout.pieces.items, state.passed | taken << KEY_SHIFT))

    def state(self, node: Node) -> LampState:
        links, (*rooms, progress) = node
        passed = progress & STOP_BITS
        taken = frozenset(
            letter for key, letter in enumerate(self._letters) if progress >> KEY_SHIFT + key & 1
        )
        layout = Layout(Grid(*self.size, tuple(rooms)), links)
        return self._maze.settled(LampState(layout, layout.pieces.cell(self.orbs[passed]), passed, taken))[0]

    def _index(self, cell: Cell) -> int:
        return cell.y * self.size[0] + cell.x


def _blank(size: Size) -> Grid[int]:
    return Grid(*size, (CLOSED,) * (size[0] * size[1]))


@lru_cache(maxsize=16)
def _doors(size: Size) -> list[list[tuple[int, int, int]]]:
    """By cell: a side, the neighbour there, and the neighbour's side that faces it."""
    board = _blank(size)
    return [
        [
            (_SIDES.index(side), board.index(beyond), _SIDES.index(side.opposite))
            for side, beyond in board.neighbours(cell)
        ]
        for cell in board.cells()
    ]


@lru_cache(maxsize=64)
def _swaps(size: Size, locked: frozenset[Cell]) -> tuple[Permutation, ...]:
    board = _blank(size)
    swaps = Maze(board, Cell(0, 0), Cell(0, 0), locked).swaps
    indexes = ((move, board.index(first), board.index(second)) for move, (first, second) in swaps.items())
    return tuple(Permutation(move, ((a, b), (b, a)), frozenset()) for move, a, b in indexes)


@lru_cache(maxsize=512)
def _shifts(fixed_parts: FixedParts, links: Links) -> tuple[Permutation, ...]:
    return tuple(
        Permutation(str(move), move.places, move.links_after(links)) for move in fixed_parts.moves(links)
    )
