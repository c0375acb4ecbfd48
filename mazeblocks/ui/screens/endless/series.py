"""Endless play as a series of games."""

from dataclasses import replace

from mazeblocks.core.endless import EndlessMode
from mazeblocks.core.history import History
from mazeblocks.core.level import Level, fingerprint
from mazeblocks.play import endless
from mazeblocks.play.endless import Order, PuzzleQueue, mode_named
from mazeblocks.play.jobs import JobRunner
from mazeblocks.store.endless import FIRST_MODE, EndlessRecord
from mazeblocks.ui.screens.context import Begin, PlayContext
from mazeblocks.ui.screens.endless import texts
from mazeblocks.ui.screens.endless.menu import EndlessMenu
from mazeblocks.ui.shell import Shell

_SOURCE = "endless"  # and, for all but the first mode, a space and its name


class Endless:
    def __init__(self, shell: Shell, runner: JobRunner, begin: Begin) -> None:
        self._shell, self._begin = shell, begin
        self._record, self._queue = EndlessRecord(shell.player), PuzzleQueue(shell.player, runner)

    def open(self) -> None:
        self._open_menu(mode_named(self._record.chosen_mode()))

    def owns(self, source: str) -> bool:
        return source.partition(" ")[0] == _SOURCE

    def context_for(self, history: History, usual: PlayContext) -> PlayContext:
        mode = mode_named((usual.source or "").partition(" ")[2] or FIRST_MODE)
        standing = self._record.standing(mode)
        upcoming = endless.may_come_next(mode, standing, adapts=self._adapts)
        self._queue.prepare(Order(mode.name, difficulty) for difficulty in upcoming)
        return replace(
            usual,
            caption=texts.caption(mode),
            theme=mode.theme_at(history.level.par or 1),
            lesson=texts.lesson(mode, standing),
            next_level=lambda: self._go_on(mode, history),
            try_again=(lambda: self._go_on(mode, history)) if mode.scored else None,
            on_end=lambda stars: self._ended(mode, history, stars),
        )

    @property
    def _adapts(self) -> bool:
        return self._shell.player.settings.endless_adapts

    def _ended(self, mode: EndlessMode, history: History, stars: int | None) -> str | None:
        before, puzzle = self._record.standing(mode), fingerprint(history.level)
        if before.judged == puzzle:
            return None
        if history.out_of_time:
            after = endless.after_defeat(mode, before, adapts=self._adapts)
            self._record.keep(mode, after)
            return texts.after_defeat(before, after)
        if stars is None:
            return None
        hinted = bool(history.record().hinted)  # in any attempt, since a reset does not make one forget
        points = history.puzzle.points(history.now.state) or 0
        after = endless.after_win(mode, before, stars, hinted=hinted, points=points, adapts=self._adapts)
        self._record.keep(mode, after.model_copy(update={"judged": puzzle}))
        return texts.after_win(mode, before, after)

    def _go_on(self, mode: EndlessMode, history: History) -> None:
        standing, puzzle = self._record.standing(mode), fingerprint(history.level)
        counted = standing.judged == puzzle or history.out_of_time or history.status == "won"
        if history.record().steps and not counted:
            standing = endless.after_defeat(mode, standing, adapts=self._adapts)
            self._record.keep(mode, standing.model_copy(update={"judged": puzzle}))
        self._open_menu(mode).play()

    def _open_menu(self, mode: EndlessMode) -> EndlessMenu:
        menu = EndlessMenu(self._shell, self._record, self._queue, mode, self._play)
        self._shell.open(menu)
        return menu

    def _play(self, mode: EndlessMode, level: Level) -> None:
        self._begin(level, _SOURCE if mode.name == FIRST_MODE else f"{_SOURCE} {mode.name}")
