"""The daily puzzles as a series of games."""

from dataclasses import replace

from mazeblocks.core.history import History
from mazeblocks.screens import texts
from mazeblocks.screens.series import Begin
from mazeblocks.screens.shell import Shell
from mazeblocks.screens.surroundings import Surroundings


class Daily:
    def __init__(self, shell: Shell, begin: Begin) -> None:
        self._shell, self._begin = shell, begin

    def open(self) -> None:
        self._shell.notify("There are no daily puzzles yet.")

    def owns(self, source: str) -> bool:
        return source.startswith("daily ")

    def surround(self, history: History, usual: Surroundings) -> Surroundings:
        return replace(usual, caption=texts.DAILY, next_level=self.open)
