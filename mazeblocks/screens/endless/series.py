"""Endless play as a series of games."""

from dataclasses import replace

from mazeblocks.core.history import History
from mazeblocks.screens import texts
from mazeblocks.screens.endless.dialog import EndlessDialog
from mazeblocks.screens.series import Begin
from mazeblocks.screens.shell import Shell
from mazeblocks.screens.surroundings import Surroundings
from mazeblocks.session.jobs import Searcher

_SOURCE = "endless"


class Endless:
    def __init__(self, shell: Shell, searcher: Searcher, begin: Begin) -> None:
        self._shell, self._searcher, self._begin = shell, searcher, begin

    def open(self) -> None:
        self._open_dialog()

    def owns(self, source: str) -> bool:
        return source == _SOURCE

    def surround(self, history: History, usual: Surroundings) -> Surroundings:
        return replace(usual, caption=texts.ENDLESS, next_level=lambda: self._open_dialog().generate())

    def _open_dialog(self) -> EndlessDialog:
        dialog = EndlessDialog(self._shell, self._searcher, lambda level: self._begin(level, _SOURCE))
        self._shell.open(dialog)
        return dialog
