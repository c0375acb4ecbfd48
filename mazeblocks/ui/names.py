"""A level's name and lesson in the player's language. What a designer has written is shown as it is."""

import re
from functools import lru_cache

from mazeblocks.core.i18n import N_, _, pgettext
from mazeblocks.core.level import Level
from mazeblocks.store.daily import MONTHS
from mazeblocks.store.library import shipped_file_of

# Each is a whole pattern, since many languages inflect a month's name after a day's number.
DAY_AND_MONTH = (
    N_("{day} January"),
    N_("{day} February"),
    N_("{day} March"),
    N_("{day} April"),
    N_("{day} May"),
    N_("{day} June"),
    N_("{day} July"),
    N_("{day} August"),
    N_("{day} September"),
    N_("{day} October"),
    N_("{day} November"),
    N_("{day} December"),
)
_DAILY = re.compile(rf"([1-3]?[0-9]) ({'|'.join(MONTHS)}) ([0-9]{{4}})")


def name_of(level: Level) -> str:
    name = level.name
    if (shipped := pgettext("level", name)) != name and _is_shipped(level):
        return shipped
    if level.author:  # the game gives the levels that it makes none
        return name
    if daily := _DAILY.fullmatch(name):
        date = _(DAY_AND_MONTH[MONTHS.index(daily[2])]).format(day=daily[1])
        # Translators: {date} is one such as "{day} May".
        return _("{date} {year}").format(date=date, year=daily[3])
    return _("Untitled") if name == "Untitled" else pgettext("generated level", name)


def lesson_of(level: Level) -> str | None:
    translated = level.lesson and pgettext("lesson", level.lesson)
    return translated if translated != level.lesson and _is_shipped(level) else level.lesson


@lru_cache(maxsize=512)
def _is_shipped(level: Level) -> bool:
    return shipped_file_of(level) is not None
