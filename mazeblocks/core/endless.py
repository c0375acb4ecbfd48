"""What a kind offers to endless play, and the steps by which that gets harder and easier."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple


class Difficulty(NamedTuple):
    size: int  # of a side of the board
    par: int  # or the skill level, for puzzles that have a score


@dataclass(frozen=True)
class EndlessMode:
    name: str  # saved with games, so it never changes
    title: str
    about: str
    generator: str  # a part of the kind: (width, height, Request) -> Level
    first: Difficulty
    highest_par: Mapping[int, int]  # by size: what the generator reaches within a few seconds
    grows_at: tuple[int, ...]  # the pars at which the board gains a row and a column
    themes: tuple[str, ...]  # from the easiest on
    sample: Mapping[str, object]  # a level's table, for its picture
    scored: bool = False  # its puzzles have a skill level, which decides their size, and add up points

    @property
    def sizes(self) -> range:
        return range(min(self.highest_par), max(self.highest_par) + 1)

    def allowed(self, size: int, par: int) -> Difficulty:
        """The nearest that there is."""
        size = max(self.sizes[0], min(self.sizes[-1], size))
        return Difficulty(size, max(1, min(self.highest_par[size], par)))

    def stepped(self, now: Difficulty, step: int) -> Difficulty:
        """Par goes up or down by 1. A board grows if it is cramped, and shrinks only where it would grow."""
        par = now.par + step
        fitting = self._size_for(par)
        if step > 0:
            return self.allowed(now.size + (now.size < fitting), par)
        return self.allowed(fitting if now.size == self._size_for(now.par) else now.size, par)

    def theme_at(self, par: int) -> str:
        return self.themes[(par - 1) // 2 % len(self.themes)]

    def _size_for(self, par: int) -> int:
        return self.sizes[0] + sum(par >= threshold for threshold in self.grows_at)
