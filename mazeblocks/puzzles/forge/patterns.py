"""The forge's goal for the shift solver: the metals that a mould, or a stack at some place, asks for."""

from collections.abc import Iterable, Mapping, Sequence

from mazeblocks.grid import Cell
from mazeblocks.puzzles.forge.metals import METALS, Metal
from mazeblocks.puzzles.shifting.solver.goal import Boards, Goal, Planes, feature

Pattern = Sequence[tuple[int, int]]  # a cell's index, and the feature that it must have


class Patterns(Goal):
    """Some pattern must be on the board, but for at most `slack` of its pieces."""

    features = tuple(feature(metal.__eq__) for metal in METALS)

    def __init__(self, patterns: Sequence[Pattern], slack: int = 0) -> None:
        self._patterns = patterns
        self._slack = slack
        if slack:
            self.effort = sum(map(len, patterns)) * (4 + 3 * slack.bit_length())
        else:
            self.effort = 40 + sum(2 + 2 * min(8, len(pattern)) for pattern in patterns)

    @classmethod
    def of(cls, width: int, patterns: Iterable[Mapping[Cell, Metal]]) -> "Patterns":
        return cls(
            [[(y * width + x, METALS.index(metal)) for (x, y), metal in one.items()] for one in patterns]
        )

    def met(self, planes: Planes, boards: Boards) -> Boards:
        matching = self._nearly_matching if self._slack else _matching
        for pattern in self._patterns:
            if found := matching(pattern, planes, boards):
                return found
        return 0

    def nearer(self, pieces: bytes) -> "Patterns":
        misses = (sum(pieces[cell] != METALS[metal] for cell, metal in one) for one in self._patterns)
        return Patterns(self._patterns, min(misses, default=1) - 1)

    def _nearly_matching(self, pattern: Pattern, planes: Planes, boards: Boards) -> Boards:
        """Every board counts its misses in binary, from a number that overflows at one miss too many."""
        places = self._slack.bit_length()
        headstart = (1 << places) - 1 - self._slack
        digits = [boards * (headstart >> place & 1) for place in range(places)]
        for cell, metal in pattern:
            carry = boards ^ boards & planes[cell][metal]
            for place, digit in enumerate(digits):
                digits[place], carry = digit ^ carry, digit & carry
            if not (boards := boards ^ carry):
                break
        return boards


def _matching(pattern: Pattern, planes: Planes, boards: Boards) -> Boards:
    for cell, metal in pattern:
        if not (boards := boards & planes[cell][metal]):
            break
    return boards
