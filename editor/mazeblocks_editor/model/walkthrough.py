"""Steps through a solution on the game's own table, which shows and words each move."""

from collections.abc import Hashable
from dataclasses import replace

from mazeblocks.core.grid import Cell
from mazeblocks.core.history import History
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level
from mazeblocks.themes.sounds import Sound
from mazeblocks.themes.theme import Theme
from mazeblocks.ui.board.controller import controller_for
from mazeblocks.ui.board.framing import Framing
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.input.prompts import Prompts
from mazeblocks.ui.toolkit.viewpoint import Viewpoint
from mazeblocks_editor import texts


class Walkthrough:
    """It is the table's host. The table gets no input, so it never plays a move of its own."""

    def __init__(self, shell: Shell, framing: Framing, level: Level, moves: list[str], theme: Theme) -> None:
        self._shell, self._framing = shell, framing
        self.history = History(level)
        self.moves = moves
        self.theme = theme
        self.controller = controller_for(self)

    @property
    def position(self) -> int:
        return self.history.now.moves

    @property
    def next_move(self) -> str | None:
        return self.moves[self.position] if self.position < len(self.moves) else None

    @property
    def message(self) -> str:
        return (
            texts.next_move(self.controller.advice(self.next_move))
            if self.next_move
            else _("Solved. Esc goes back to the draft, which is unchanged.")
        )

    @property
    def animated(self) -> bool:
        return not self._shell.player.settings.reduced_motion

    @property
    def viewpoint(self) -> Viewpoint:
        return self._framing.viewpoint

    @property
    def prompts(self) -> Prompts:
        return self._shell.prompts

    def picture(self) -> Hashable:
        return replace(self.controller.picture(self.next_move), theme=self.theme)

    def forward(self) -> None:
        if self.next_move is not None:
            self.play(self.next_move)

    def jump_to_end(self) -> None:
        while self.next_move is not None:
            self.forward()
        self.controller.skip()

    def back(self) -> None:
        step, self.history.relaxed = self.history.now, True  # no clock bars the way back
        if self.history.undo():
            self.controller.changed("undo", step)

    def play(self, move: str) -> bool:
        self.history.play(move)
        self.controller.changed("move", self.history.now)
        return True

    def say(self, message: str | None) -> None:
        """The walkthrough has its own message."""

    def sound(self, sound: Sound) -> None:
        """The editor is silent but for playtests."""

    def follow(self, cell: Cell) -> None:
        self._framing.follow(cell)
