"""How much of each counter a level asks for."""

from typing import NamedTuple

from mazeblocks.kinds.cloud.rules.pieces import COUNTERS, Counter


class Quota(NamedTuple):
    counter: Counter
    least: int
    most: int

    def count_in(self, counters: tuple[int, ...]) -> int:
        return counters[COUNTERS.index(self.counter)]

    def miss(self, counters: tuple[int, ...]) -> int:
        """Negative for too little, positive for too much, and 0 on target."""
        count = self.count_in(counters)
        return min(0, count - self.least) + max(0, count - self.most)

    @property
    def wanted(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least}–{self.most}"


Target = tuple[Quota, ...]
