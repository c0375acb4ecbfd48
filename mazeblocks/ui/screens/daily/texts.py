"""What the daily puzzle says to the player."""

from datetime import date

from mazeblocks.core.i18n import _
from mazeblocks.play import texts as session_texts
from mazeblocks.store.daily.boards import MONTHS, WEEKDAYS
from mazeblocks.store.daily.record import DayResult, Streaks
from mazeblocks.ui import texts

GRADES = ("Gentle", "Easy", "Winding", "Tricky", "Knotty", "Hard", "Fiendish")  # by weekday


def caption(day: date) -> str:
    return f"{_('Daily')} · {WEEKDAYS[day.weekday()]}"


def month(day: date) -> str:
    return f"{MONTHS[day.month - 1]} {day.year}"


def day_of_month(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]}"


def facts(day: date, par: int, result: DayResult | None) -> str:
    first = GRADES[day.weekday()] if result is None else session_texts.moves(result.moves)
    return f"{first} · {session_texts.par(par, par)}"


def longest(days: int) -> str:
    return f"Longest {days}"


def after_win(streaks: Streaks, *, on_its_day: bool) -> str:
    if not on_its_day:
        return "It is on your calendar. Only a win on the day itself adds to a streak."
    if streaks.present == 1:
        return "A streak begins. There is a new maze tomorrow."
    return f"{streaks.present} days in a row{', your longest streak' * (streaks.present == streaks.longest)}."


def result_line(day: date, par: int, result: DayResult, streak: int) -> str:
    parts = [
        f"{texts.TITLE} daily {day} {'★' * result.stars}{'☆' * (3 - result.stars)}",
        f"{session_texts.moves(result.moves)}, par {par}",
    ]
    return " · ".join(parts + [f"{streak}-day streak"] * (streak > 1))
