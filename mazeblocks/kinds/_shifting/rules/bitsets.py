"""Moves and tests thousands of boards at once, for the shifting and lamplight solvers.

A set of boards is an integer with one bit for each. For every cell, a batch keeps one such set for each
feature of a piece: the boards on which that cell opens north, say, or holds copper.

    board        0  1  2  3
    cell 5       │  ─  └  ┐
    opens north  1  0  1  0   = 0b1010

One `&` then tests every board, and a move only reorders the cells.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Sequence

Boards = int
Planes = Sequence[Sequence[Boards]]  # by cell, then by feature
Places = Sequence[tuple[int, int]]  # a move: each piece's cell before and after

END = b"\xff"  # stands between two boards, and is no piece

_BOARDS_PER_UNIT = 1500  # testing this many more boards doubles the cost of a test


def feature(has_it: Callable[[int], object]) -> bytes:
    """A table for `bytes.translate` that turns pieces into binary digits."""
    return bytes(b"01"[bool(has_it(piece))] for piece in range(256))


def planes_of(boards: Sequence[bytes], features: Sequence[bytes], cells: int) -> Planes:
    """The sets for the first `cells` bytes of each board. The first board has the highest bit."""
    joined, stride = b"".join(boards), len(boards[0])
    columns = [joined[cell::stride] for cell in range(cells)]
    by_feature = ([int(column.translate(digits), 2) for column in columns] for digits in features)
    return list(zip(*by_feature, strict=True))


def first_of(boards: Boards, count: int) -> int:
    """The index of a set's first board, in a batch of `count`."""
    return count - boards.bit_length()


def moved_planes(planes: Planes, places: Places) -> Planes:
    moved = list(planes)
    for source, target in places:
        moved[target] = planes[source]
    return moved


def moved_boards(joined: bytes, length: int, places: Places) -> list[bytes]:
    """Plays a move on boards of that length, joined with END. A cell of all of them is one strided slice."""
    moved, stride = bytearray(joined), length + 1
    for source, target in places:
        moved[target::stride] = joined[source::stride]
    return bytes(moved).split(END)


class WinTest(ABC):
    """What a search looks for."""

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
        return bool(self.met([[digits[piece] & 1 for digits in self.features] for piece in pieces], 1))


Pattern = Sequence[tuple[int, int]]  # a cell's index, and the feature that it must have


class Patterns(WinTest):
    """Some pattern must be on the board, but for at most `slack` of its pieces."""

    def __init__(self, features: tuple[bytes, ...], patterns: Sequence[Pattern], slack: int = 0) -> None:
        self.features = features
        self._patterns = patterns
        self._slack = slack
        if slack:
            self.effort = sum(map(len, patterns)) * (4 + 3 * slack.bit_length())
        else:
            self.effort = 40 + sum(2 + 2 * min(8, len(pattern)) for pattern in patterns)

    def met(self, planes: Planes, boards: Boards) -> Boards:
        matching = self._nearly_matching if self._slack else _matching
        for pattern in self._patterns:
            if found := matching(pattern, planes, boards):
                return found
        return 0

    def nearer(self, pieces: bytes) -> "Patterns":
        misses = (
            sum(not self.features[kind][pieces[cell]] & 1 for cell, kind in one) for one in self._patterns
        )
        return Patterns(self.features, self._patterns, min(misses, default=1) - 1)

    def allows(self, pieces: Sequence[int], staying: Collection[int]) -> bool:
        """Whether the other pieces would do for some pattern, if those on these cells stayed put."""
        return any(self._allows(one, pieces, staying) for one in self._patterns)

    def _allows(self, pattern: Pattern, pieces: Sequence[int], staying: Collection[int]) -> bool:
        if not all(self.features[kind][pieces[cell]] & 1 for cell, kind in pattern if cell in staying):
            return False
        wanted = Counter(kind for cell, kind in pattern if cell not in staying)
        loose = bytes(piece for cell, piece in enumerate(pieces) if cell not in staying)
        return all(
            loose.translate(self.features[kind]).count(b"1") >= count for kind, count in wanted.items()
        )

    def _nearly_matching(self, pattern: Pattern, planes: Planes, boards: Boards) -> Boards:
        """Every board counts its misses in binary, from a number that overflows at one miss too many."""
        places = self._slack.bit_length()
        headstart = (1 << places) - 1 - self._slack
        digits = [boards if headstart >> place & 1 else 0 for place in range(places)]
        for cell, kind in pattern:
            carry = boards ^ boards & planes[cell][kind]
            for place, digit in enumerate(digits):
                digits[place], carry = digit ^ carry, digit & carry
            if not (boards := boards ^ carry):
                break
        return boards


def _matching(pattern: Pattern, planes: Planes, boards: Boards) -> Boards:
    for cell, kind in pattern:
        if not (boards := boards & planes[cell][kind]):
            break
    return boards
