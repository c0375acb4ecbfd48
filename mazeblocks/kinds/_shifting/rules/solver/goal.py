"""What a search looks for, asked of many boards at once.

A set of boards is an integer with one bit for each. For every cell, a batch keeps one such set for each
feature of a piece: the boards on which that cell opens north, say, or holds copper. One `&` then does the
work of a test on every board, and a move is no more than a reordering of the cells.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

Boards = int
Planes = Sequence[Sequence[Boards]]  # by cell, then by feature

_BOARDS_PER_UNIT = 1500  # testing this many more costs as much as a test of one


def feature(has_it: Callable[[int], object]) -> bytes:
    """A table for `bytes.translate` that turns pieces into binary digits."""
    return bytes(b"01"[bool(has_it(piece))] for piece in range(256))


class WinTest(ABC):
    features: tuple[bytes, ...]
    effort: int  # about how many operations on sets one test takes

    @abstractmethod
    def met(self, planes: Planes, boards: Boards) -> Boards:
        """Boards that meet the goal: some of them, if there are any."""

    @abstractmethod
    def nearer(self, pieces: bytes) -> "WinTest":
        """A goal that asks only for some progress from that board. Enough of these lead to the whole."""

    def work(self, boards: int) -> int:
        """What one test of that many boards costs, in a budget's units."""
        return 1 + self.effort * (_BOARDS_PER_UNIT + boards) // (150 * _BOARDS_PER_UNIT)

    def met_by(self, pieces: bytes) -> bool:
        return bool(self.met([[table[piece] & 1 for table in self.features] for piece in pieces], 1))
