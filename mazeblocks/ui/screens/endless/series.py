"""Endless play as a series of games."""

from dataclasses import replace

from mazeblocks.core.endless import EndlessMode
from mazeblocks.core.history import History
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.core.level import Level, fingerprint
from mazeblocks.play import endless
from mazeblocks.play.endless import Order, PuzzleQueue, mode_named
from mazeblocks.play.jobs import JobRunner
from mazeblocks.store.endless import FIRST_MODE, EndlessRecord, Standing
from mazeblocks.ui.context import OpenLevel, PlayContext
from mazeblocks.ui.screens.endless.menu import EndlessMenu
from mazeblocks.ui.shell import Shell

_SOURCE = "endless"  # and, for all but the first mode, a space and its name


class Endless:
    def __init__(self, shell: Shell, runner: JobRunner, begin: OpenLevel) -> None:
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
            caption=_("Endless")
            if mode.name == FIRST_MODE
            else _("Endless · {mode}").format(mode=mode.title),
            theme=mode.theme_at(history.level.par or 1),
            lesson=_lesson(mode, standing),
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
            return _defeat_note(before, after)
        if stars is None:
            return None
        hinted = bool(history.record().hinted)  # in any attempt, since a reset does not make one forget
        points = history.puzzle.points(history.now.state) or 0
        after = endless.after_win(mode, before, stars, hinted=hinted, points=points, adapts=self._adapts)
        self._record.keep(mode, after.model_copy(update={"judged": puzzle}))
        return _win_note(mode, before, after)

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


def _lesson(mode: EndlessMode, standing: Standing) -> str | None:
    """What to do, until the first win. Then the state of a run."""
    if standing.judged is None:
        return mode.about
    return _run_note(standing) if standing.run else None


def _run_note(standing: Standing, *, is_best: bool = False) -> str:
    points = standing.run
    if is_best:
        text = ngettext(
            "This run has {points} point; your best yet.",
            "This run has {points} points; your best yet.",
            points,
        )
    else:
        text = ngettext(
            "This run has {points} point; your best is {best}.",
            "This run has {points} points; your best is {best}.",
            points,
        )
    return text.format(points=points, best=standing.best_run)


def _win_note(mode: EndlessMode, before: Standing, after: Standing) -> str | None:
    if not mode.scored:
        if after.par > before.par:
            return _("The next one is a little harder: par {par}.").format(par=after.par)
        if after.par < before.par:
            return _("The next one is a little easier: par {par}.").format(par=after.par)
        return None
    if after.run == before.run:
        sentences = [_("A hint or a stopped clock adds no points to the run.")]
    else:
        sentences = [_run_note(after, is_best=after.best_run > before.best_run)]
    if after.par > before.par:
        sentences.append(_("On to skill level {level}.").format(level=after.par))
    return " ".join(sentences)


def _defeat_note(before: Standing, after: Standing) -> str:
    sentences = [_("Time is up.")]
    if before.run:
        sentences.append(
            _("Your run made {points}; your best is {best}.").format(points=before.run, best=after.best_run)
        )
    if after.par < before.par:
        sentences.append(_("Back to skill level {level}.").format(level=after.par))
    return " ".join(sentences)
