"""Gives hints and nudges, and sees to it that a hint's price is known beforehand."""

from collections.abc import Callable

from mazeblocks.core.grid import Cell
from mazeblocks.core.history import Step
from mazeblocks.core.i18n import _
from mazeblocks.play.coach import Coach
from mazeblocks.ui.board.controller import BoardController, Change
from mazeblocks.ui.screens.help import texts
from mazeblocks.ui.screens.help.nudger import Nudger
from mazeblocks.ui.shell import Shell

STUCK_AFTER = 40.0  # seconds without a move


class Mentor:
    def __init__(
        self, shell: Shell, controller: BoardController, coach: Coach, save: Callable[[], object]
    ) -> None:
        self._shell, self._controller, self._coach, self._save = shell, controller, coach, save
        self._host, self._history = controller.host, controller.host.history
        self.nudger = Nudger(controller, coach)
        self._announced: str | None = None  # the hint
        self._idle = 0.0
        self._needs_offer = True  # until help has been offered or asked for

    @property
    def price(self) -> str | None:
        """What a hint would cost now, in words. None if it would take no star."""
        history, attempt = self._history, self._history.now.attempt
        if attempt.hinted or attempt.scrambled or history.status != "playing" or self._coach.dead_end:
            return None
        if self._coach.is_free():
            return None
        moves, timed = history.now.moves + 1, history.timed and not attempt.relaxed
        par = self._coach.par or moves  # one that is not known yet may still be met
        kept, left = (history.puzzle.stars(moves, par, hinted=one, timed=timed) for one in (False, True))
        return texts.price(left) if left < kept else None

    @property
    def remark(self) -> str | None:
        """The answer to a nudge, until the next move."""
        if not self.nudger.asked:
            return None
        if self._coach.dead_end:
            return self._coach.unsolvable_message() or _("No way to win is left from here. Undo or reset.")
        if self.nudger.shown is not None:
            return texts.nudge(self.nudger.shown.words, self.price)
        if self._coach.thinking:
            return _("Looking for a way…")
        return (
            _("There is nothing to point out here.")
            if self._coach.way
            else _("No way was found in time. Make a move, or ask again.")
        )

    @property
    def offer(self) -> str | None:
        """To a player who has been stuck for a while, once in a game."""
        stuck = self._needs_offer and self._idle >= STUCK_AFTER
        return texts.stuck(price) if stuck and (price := self.price) else None

    def hint(self) -> None:
        self._controller.cancel()
        self._host.say(None)
        if self.nudger.asked and self._coach.dead_end:
            return  # the nudge has told of it for nothing, and the way back is being sought
        self._needs_offer, player = False, self._shell.player
        if self._shell.desktop.attended and not player.settings.hint_price_told and (price := self.price):
            player.change_settings(hint_price_told=True)
            self._host.say(texts.warning(price))
            self._host.sound("select")
            return
        was_hinted = self._history.now.attempt.hinted
        self._coach.ask()
        self._take_news(was_hinted)

    def nudge(self) -> None:
        """Asking again puts it away."""
        if self._history.status != "playing":
            return
        self._controller.cancel()
        self._host.say(None)
        self._host.sound("select")
        self._needs_offer = False
        if self.nudger.shown is None:
            self.nudger.ask()
        else:
            self.nudger.dismiss()

    def changed(self, change: Change, step: Step) -> None:
        self._needs_offer &= self._idle < STUCK_AFTER
        self._announced, self._idle = None, 0.0
        self._coach.changed()
        self.nudger.changed(change, step)
        self.nudger.update()

    def tick(self, seconds: float, *, wants_way: bool) -> bool:
        """True if there is news."""
        was_hinted, idle = self._history.now.attempt.hinted, self._idle
        self._idle += seconds * self._shell.active
        if news := self._coach.tick(seconds, wants_way=wants_way or self.nudger.wants_way):
            self._take_news(was_hinted)
        return news or idle < STUCK_AFTER <= self._idle

    def _take_news(self, was_hinted: bool) -> None:
        self.nudger.update()
        if self._coach.hint is not None and self._announced is None:
            self._announced = self._coach.hint
            x, y = self._controller.gesture(self._announced).spots[0]
            self._host.follow(Cell(round(x), round(y)))
            self._host.sound("hint")
        if self._history.now.attempt.hinted and not was_hinted:
            self._save()  # a restart must not wipe the hint from the record
