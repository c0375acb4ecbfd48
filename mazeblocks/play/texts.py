"""The phrases about moves, par and scores that several screens use."""

from collections.abc import Sequence
from typing import NamedTuple

from mazeblocks.core.i18n import _, ngettext, with_commas

_MOST_NAMES = 6


class Note(NamedTuple):
    """One line of a report."""

    text: str
    is_heading: bool = False
    is_loss: bool = False


def listed(names: Sequence[str]) -> str:
    if len(names) <= _MOST_NAMES:
        return with_commas(names)
    more = len(names) - _MOST_NAMES + 1
    text = ngettext("{names} and {count} other", "{names} and {count} others", more)
    return text.format(names=with_commas(names[: _MOST_NAMES - 1]), count=more)


def moves(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count).format(count=count)


def stars(count: int) -> str:
    return ngettext("{count} star", "{count} stars", count).format(count=count)


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def par(least: int, most: int | None) -> str:
    """Par lies between the two. `most` is None while no solution is known."""
    if most is None:
        return _("par {least}+").format(least=least)
    if least == most:
        return _("par {par}").format(par=least)
    return _("par {least}–{most}").format(least=least, most=most)


def best(moves: int, points: int | None) -> str:
    if points is None:
        return _("best {moves}").format(moves=moves)
    return _("best score {points}").format(points=points)


def by(author: str) -> str:
    return _("by {author}").format(author=author)


def search_failed(cause: str) -> str:
    return _("The solver stopped: {cause}").format(cause=cause)


def nudge(advice: str) -> str:
    return _("Nudge: {advice}.").format(advice=advice)


def dead_end() -> str:
    return _("No way to win is left from here. Undo or reset.")
