"""The base of every screen and dialog, in the game and the editor."""

from mazeblocks.gui.input.responder import Responder
from mazeblocks.screens.shell import Shell


class Screen(Responder):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def close(self) -> None:
        self.shell.close(self)
