"""The phrases about moves, par and scores that several screens use."""

from mazeblocks.core.i18n import _, ngettext


def moves(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count).format(count=count)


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
