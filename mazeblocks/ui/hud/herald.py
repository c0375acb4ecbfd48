"""Announces the end of a game in its time: its sound once the table has shown the move, then the stars."""

from mazeblocks.themes.sounds import Sound
from mazeblocks.ui.board.controller import BoardController
from mazeblocks.ui.hud.ceremony import Ceremony
from mazeblocks.ui.hud.narrator import Narrator
from mazeblocks.ui.shell import Shell


class Herald:
    def __init__(self, shell: Shell, controller: BoardController, narrator: Narrator) -> None:
        self._shell, self._controller, self._narrator, self._host = (
            shell,
            controller,
            narrator,
            controller.host,
        )
        self._ceremony = Ceremony()
        self._sound: Sound | None = None
        self.held_back = False  # by the pointer: the verdict may move the board, and make a drag of a click

    @property
    def verdict_age(self) -> float | None:
        """None unless a win's verdict is on show."""
        due = self._narrator.status == "won" and not (self._controller.celebrating or self.held_back)
        return self._ceremony.age if due else None

    def changed(self, *, ended: bool) -> None:
        if ended and self._host.animated and self._host.theme.presentation.grand_win:
            self._ceremony.start()
        self._sound = ("win" if self._host.history.status == "won" else "lose") if ended else None
        self._sound_when_shown()

    def skip(self) -> None:
        self._ceremony.finish()

    def tick(self, seconds: float) -> bool:
        landing = self._ceremony.running and self.verdict_age is not None
        for star in self._ceremony.tick(seconds) if landing else ():
            if star < (self._narrator.stars or 0):
                self._shell.sound("star", self._host.history.level.kind, star / 2)
        self._sound_when_shown()
        return landing

    def _sound_when_shown(self) -> None:
        if self._sound is not None and not self._controller.revealing:
            self._host.sound(self._sound)
            self._sound = None
