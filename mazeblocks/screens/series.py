"""Games that follow one another outside any world: the daily puzzles, and endless play."""

from collections.abc import Callable
from typing import Protocol

from mazeblocks.core.history import History
from mazeblocks.core.level import Level
from mazeblocks.screens.playing.surroundings import Surroundings

# Opens a level as it was left, and saves it with that source, by which its series knows it again.
Begin = Callable[[Level, str], object]


class Series(Protocol):
    def open(self) -> None:
        """Shows its own screen, over the present one."""

    def owns(self, source: str) -> bool: ...

    def surround(self, history: History, usual: Surroundings) -> Surroundings:
        """For a game whose source it owns, new or resumed: its caption, its Next, and so on."""
