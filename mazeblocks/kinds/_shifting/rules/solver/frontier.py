"""A breadth-first search that moves a whole layer of boards at a time.

Boards with the same links have the same legal moves. They are laid end to end in one string of bytes, where
a cell of all of them is a slice with a stride.
"""

from collections.abc import Iterator
from itertools import filterfalse

from mazeblocks.core.grid import Grid
from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.layout import Layout, Links
from mazeblocks.kinds._shifting.rules.moves import Move, read_move

END = b"\xff"  # stands between two boards, and is no piece
_BATCH_BYTES = 400_000  # a batch's sets stay in the processor's cache, and a stop is seen in time
_MEMORY = 64_000_000
_BYTES_PER_BOARD, _BYTES_PER_GROUP = 110, 900  # beyond the pieces themselves


class Frontier:
    """`layer` holds every board whose distance from the origin is exactly `depth`."""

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
        stride = self.cells + 1
        for links, boards in self.batches():
            before = END.join(boards)
            budget.spend(2 * len(links))
            for move in self._fixed_parts.moves(links):
                budget.spend(1 + len(links) // 6 + len(boards) * (100 + self.cells) // 4000)
                after = bytearray(before)
                for source, target in move.places:
                    after[target::stride] = before[source::stride]
                moved_links = move.links_after(links)
                depths = self._depths.setdefault(moved_links, {})
                if fresh := list(filterfalse(depths.__contains__, bytes(after).split(END))):
                    depths.update(dict.fromkeys(fresh, self.depth + 1))
                    layer.setdefault(moved_links, []).extend(fresh)
        count = sum(map(len, layer.values()))
        self._growth, self._total = count / self.count, self._total + count
        self.layer, self.count, self.depth = layer, count, self.depth + 1

    def way_to(self, pieces: bytes, links: Links) -> list[Move]:
        """Every move can be taken back, so the way is found by stepping down through the depths."""
        here, way = Layout(Grid(*self._fixed_parts.size, tuple(pieces)), links), []
        for depth in reversed(range(self.depth)):
            steps = ((move, move.applied_to(here)) for move in self._fixed_parts.moves(here.links))
            back, here = next((move, there) for move, there in steps if self._depth_of(there) == depth)
            way.append(self._fixed_parts.move(here.links, *read_move(back.undoing)))
        return way[::-1]

    def _depth_of(self, layout: Layout) -> int | None:
        return self._depths.get(layout.links, {}).get(bytes(layout.pieces.items))
