"""Plays levels one after another as a player would meet them, with nothing kept."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mazeblocks.core.history import History
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level
from mazeblocks.play.jobs import JobRunner
from mazeblocks.store.player import PlayerData
from mazeblocks.ui.context import LeaveButton, PlayContext
from mazeblocks.ui.screens.play import PlayScreen
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.canvas import Canvas, Tip
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks_editor import texts


class PlaytestLevel(NamedTuple):
    level: Level
    caption: str = ""
    theme: str | None = None
    tutorial: bool = False
    won: Callable[[tuple[str, ...]], str | None] | None = None  # hears the moves, and may add to the verdict
    played: tuple[str, ...] = ()  # it starts after these moves, which Undo can take back


class PlaytestScreen(PlayScreen):
    """A tab on the window's rim says what this is, since the HUD's caption gives way to other news."""

    def __init__(self, shell: Shell, runner: JobRunner, levels: Sequence[PlaytestLevel]) -> None:
        self._runner, self._levels, first = runner, levels, levels[0]
        player = PlayerData.in_memory()
        player.change_settings(hint_price_told=shell.player.settings.hint_price_told)
        context = PlayContext(
            player,
            runner,
            LeaveButton(icons.back, Tip(_("Back to the editor"), "back"), self.close),
            next_level=self._play_next if first.caption else None,
            caption=first.caption,
            tutorial=first.tutorial,
            theme=first.theme,
            on_end=self._ended,
        )
        history = History(first.level)
        for move in first.played:
            history.play(move)
        super().__init__(shell, history, context)

    @property
    def title(self) -> str:
        return _("Playtest: {title}").format(
            title=texts.window_title(self.history.level.name, modified=False)
        )

    def closed(self) -> None:
        super().closed()
        if self.context.player.settings.hint_price_told and not self.shell.player.settings.hint_price_told:
            self.shell.player.change_settings(hint_price_told=True)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        font = skin.Font(11, bold=True)
        played = len(self._levels[0].played)
        text = (
            _("Playtest · started after move {number} · {key} returns")
            if played
            else _("Playtest · {key} returns")
        )
        text = text.format(number=played, key=self.prompts.key("back"))
        tab = Rect.around((canvas.window.centre[0], 0), canvas.text_width(text, font) + 28, 36)
        canvas.panel(tab, skin.YELLOW, skin.CLEAR, radius=9)
        canvas.label(text, tab._replace(y=0, height=17), font, skin.INK)

    def _ended(self, _stars: int | None) -> str | None:
        history, won = self.history, self._levels[0].won
        if won is None or history.status != "won" or history.now.run.scrambled:
            return None
        return won(tuple(history.line()))

    def _play_next(self) -> None:
        self.close()
        if self._levels[1:]:
            self.shell.open(PlaytestScreen(self.shell, self._runner, self._levels[1:]))
        else:
            self.shell.notify(_("That was the last level of the pack."), seconds=4)
