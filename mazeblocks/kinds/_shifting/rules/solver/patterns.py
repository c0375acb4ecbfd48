"""A goal that names the kind of piece that each of some cells must hold."""

from collections import Counter
from collections.abc import Collection, Sequence

from mazeblocks.kinds._shifting.rules.solver.goal import Boards, Planes, WinTest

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
        digits = [boards * (headstart >> place & 1) for place in range(places)]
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
