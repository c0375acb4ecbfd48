"""Wording that several of the editor's modules share."""

from mazeblocks.core.i18n import _, ngettext
from mazeblocks.core.level import MAX_NAME_LENGTH

MILLION = 10**6  # from here on, a count is shown as "millions"


def window_title(name: str, *, modified: bool) -> str:
    printable = "".join(character if character.isprintable() else " " for character in name[:80])
    title = _("{name} — Maze Blocks Editor").format(name=printable)
    return f"*{title}" if modified else title


def name_too_long() -> str:
    return _("The name is too long. Shorten it to {most} characters.").format(most=MAX_NAME_LENGTH)


def bad_number(title: str, typed: str, allowed: range) -> str:
    if typed:
        text = _("{title} must be a whole number from {least} to {most}, not {typed}.")
    else:
        text = _("{title} must be a whole number from {least} to {most}, not blank.")
    return text.format(title=title, least=allowed[0], most=allowed[-1], typed=typed)


def par(count: int) -> str:
    return _("Par {par}").format(par=count)


def solution_broken(reason: str) -> str:
    return _("The intended solution is broken: {reason}.").format(reason=reason.rstrip("."))


def solution_shortcut(shorter: int, intended: int) -> str:
    return ngettext(
        "The intended solution takes {count} move, but a shortcut takes {shorter}.",
        "The intended solution takes {count} moves, but a shortcut takes {shorter}.",
        intended,
    ).format(count=intended, shorter=shorter)
