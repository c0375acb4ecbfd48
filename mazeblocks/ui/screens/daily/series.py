"""The daily puzzles as a series of games."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from mazeblocks.core.errors import NoClipboard
from mazeblocks.core.history import History
from mazeblocks.core.i18n import _
from mazeblocks.store.daily import DailyRecord, DayResult, board_of, daily_level, streaks_of
from mazeblocks.ui.context import OpenLevel, PlayContext
from mazeblocks.ui.screens.daily import texts
from mazeblocks.ui.screens.daily.calendar import WEEKDAY_THEMES, CalendarScreen
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.canvas import Tip
from mazeblocks.ui.toolkit.text.clipboard import write_clipboard

_SOURCE = "daily "  # and the date


class Daily:
    def __init__(self, shell: Shell, begin: OpenLevel, open_map: Callable[[], object]) -> None:
        self.today: Callable[[], date] = date.today
        self._shell, self._begin, self._open_map = shell, begin, open_map
        self._other_day: date | None = None  # the one being played, if the player chose it over today
        self._record = DailyRecord(shell.player.saves)

    def open(self, chosen: date | None = None) -> None:
        self._shell.open(CalendarScreen(self._shell, self._record, self.today, chosen, self.play, self.share))

    def play(self, day: date) -> None:
        self._other_day = None if day == self.today() else day
        self._begin(daily_level(day), f"{_SOURCE}{day}")

    def share(self, day: date) -> None:
        """Copies the day's best result. Only today's tells of the streak."""
        results, today = self._record.results(), self.today()
        if day not in results:
            return
        streak = streaks_of(results, today).present if day == today else 0
        line = texts.result_line(day, board_of(day).par, results[day], streak)
        try:
            write_clipboard(line)
            self._shell.notify(_("Copied your result. It gives no move away."), seconds=3)
        except NoClipboard as lack:
            self._shell.notify(str(lack))

    def owns(self, source: str) -> bool:
        return _day_in(source) is not None

    def context_for(self, history: History, usual: PlayContext) -> PlayContext:
        day, opened = _day_in(usual.source or ""), self.today()
        assert day is not None
        return replace(
            usual,
            caption=texts.caption(day),
            theme=WEEKDAY_THEMES[day.weekday()],
            lesson=self._lesson(day),
            leave=usual.leave._replace(tip=Tip(_("Calendar"), "back"), on_click=self._back_to_calendar),
            next_level=self._back_to_calendar,
            on_end=lambda stars: self._ended(day, opened, history.now.moves, stars),
            share=lambda: self.share(day),
        )

    def _back_to_calendar(self) -> None:
        self._open_map()
        self.open(self._other_day)

    def _ended(self, day: date, opened: date, moves: int, stars: int | None) -> str | None:
        if stars is None:
            return None
        today = self.today()
        # Midnight may pass, or the clock be set back, in the middle of a game.
        on_its_day = today == day or (opened == day and (today - day).days <= 1)
        self._record.record_win(day, DayResult(stars, moves, on_its_day))
        results = self._record.results()
        if not on_its_day and results[day].on_its_day:
            return None
        return texts.after_win(
            streaks_of(results, today), on_its_day=on_its_day, today_is_won=today in results
        )

    def _lesson(self, day: date) -> str | None:
        """A daily may be the player's first lamplight maze, so each rule is told until it has served."""
        lesson, won = _lesson_of(day), self._record.results()
        one_of_each_weekday = {other.weekday(): other for other in won}.values()
        return None if lesson in map(_lesson_of, one_of_each_weekday) else lesson


def _lesson_of(day: date) -> str:
    marks = board_of(day).marks
    return (
        _("Swaps need a lit room. Light the numbered stop first, and the orb rolls there.")
        if "stop" in marks
        else _("Swaps need a lit room. Light the key to open the gate on the goal.")
        if "key" in marks
        else _("Every swap must move a lit room. Carry the light from the orb to the gold ring.")
    )


def _day_in(source: str) -> date | None:
    try:
        return date.fromisoformat(source.removeprefix(_SOURCE)) if source.startswith(_SOURCE) else None
    except ValueError:
        return None
