"""Dates, streaks and results in words, for the calendar and the daily games."""

from datetime import date

from mazeblocks.core.i18n import N_, _, ngettext
from mazeblocks.play import texts as play_texts
from mazeblocks.store.daily import DayResult, Streaks
from mazeblocks.ui.names import DAY_AND_MONTH
from mazeblocks.ui.shell import TITLE

_MONTH_AND_YEAR = (
    N_("January {year}"),
    N_("February {year}"),
    N_("March {year}"),
    N_("April {year}"),
    N_("May {year}"),
    N_("June {year}"),
    N_("July {year}"),
    N_("August {year}"),
    N_("September {year}"),
    N_("October {year}"),
    N_("November {year}"),
    N_("December {year}"),
)
# From Monday on
_WEEKDAYS = (
    N_("Monday"),
    N_("Tuesday"),
    N_("Wednesday"),
    N_("Thursday"),
    N_("Friday"),
    N_("Saturday"),
    N_("Sunday"),
)
_SHORT_WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))
_DIFFICULTIES = (
    N_("Gentle"),
    N_("Easy"),
    N_("Winding"),
    N_("Tricky"),
    N_("Knotty"),
    N_("Hard"),
    N_("Fiendish"),
)


def weekday(day: date) -> str:
    return _(_WEEKDAYS[day.weekday()])


def short_weekday(number: int) -> str:
    return _(_SHORT_WEEKDAYS[number])


def month_and_year(day: date) -> str:
    return _(_MONTH_AND_YEAR[day.month - 1]).format(year=day.year)


def day_and_month(day: date) -> str:
    return _(DAY_AND_MONTH[day.month - 1]).format(day=day.day)


def caption(day: date) -> str:
    return _("Daily · {weekday}").format(weekday=weekday(day))


def facts(day: date, par: int, result: DayResult | None) -> str:
    first = _(_DIFFICULTIES[day.weekday()]) if result is None else play_texts.moves(result.moves)
    return " · ".join([first, play_texts.par(par, par)])


def after_win(streaks: Streaks, *, on_its_day: bool, today_is_won: bool) -> str:
    days = streaks.present
    if not on_its_day:
        return _("It is on your calendar. Only a win on the day itself adds to a streak.")
    if days == 1 and not today_is_won:  # midnight passed during the game
        return _("A streak begins. Today's maze is ready too.")
    if days == 1:
        return _("A streak begins. There is a new maze tomorrow.")
    if days == streaks.longest:
        return ngettext(
            "{count} day in a row, your longest streak.", "{count} days in a row, your longest streak.", days
        ).format(count=days)
    return ngettext("{count} day in a row.", "{count} days in a row.", days).format(count=days)


def result_line(day: date, par: int, result: DayResult, streak: int) -> str:
    """What Share copies. The date is in ISO form, so that friends in any country read it alike."""
    stars = "★" * result.stars + "☆" * (3 - result.stars)
    moves = ngettext("{count} move, par {par}", "{count} moves, par {par}", result.moves)
    parts = [
        _("{game} daily {date} {stars}").format(game=TITLE, date=day, stars=stars),
        moves.format(count=result.moves, par=par),
    ]
    if streak > 1:
        parts.append(ngettext("{count}-day streak", "{count}-day streak", streak).format(count=streak))
    return " · ".join(parts)
