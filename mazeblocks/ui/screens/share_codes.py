"""Copies and pastes the codes of levels and attempts. Errors are shown as notices."""

from contextlib import suppress

from mazeblocks.core.attempt import MOST_STEPS, Attempt
from mazeblocks.core.errors import LevelError, NoClipboard
from mazeblocks.core.history import History
from mazeblocks.core.i18n import _, with_separators
from mazeblocks.core.level import Level
from mazeblocks.store.share import attempt_code, load_attempt, read_share_code, share_code, share_code_in
from mazeblocks.ui.names import name_of
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit.text.clipboard import read_clipboard, write_clipboard


def pasted_text(shell: Shell) -> str | None:
    try:
        return read_clipboard()
    except NoClipboard as error:
        shell.notify(str(error))
        return None


def level_in(shell: Shell, text: str) -> Level | None:
    try:
        if code := share_code_in(text):
            level = read_share_code(code)
            shell.dismiss_notice()  # it may be about the last try
            return level
        shell.notify(_("The clipboard holds no share code. Copy one first; it begins with mb1-."))
    except LevelError as error:
        shell.notify(_("That share code cannot be opened: {problem}.").format(problem=error.problem))
    return None


def copy_level(shell: Shell, level: Level) -> None:
    try:
        write_clipboard(share_code(level))
        shell.notify(_("Copied the share code of {name}.").format(name=name_of(level)), seconds=3)
    except (NoClipboard, LevelError) as error:
        shell.notify(str(error))


def attempt_in(shell: Shell, text: str) -> Attempt | None:
    try:
        attempt = load_attempt(text)
    except LevelError as error:
        tell_unwatchable(shell, error)
        return None
    shell.dismiss_notice()  # it may be about the last try
    return attempt


def tell_unwatchable(shell: Shell, error: LevelError) -> None:
    shell.notify(_("That attempt cannot be watched: {problem}.").format(problem=error.problem))


def tell_if_overflowed(shell: Shell, history: History) -> None:
    if history.log.overflowed:
        text = _("This game is past {limit} steps, so its attempt has only the moves since the last reset.")
        shell.notify(text.format(limit=with_separators(MOST_STEPS)))


def copy_attempt(shell: Shell, attempt: Attempt) -> bool:
    try:
        write_clipboard(attempt_code(attempt))
        shell.notify(_("Copied. Whoever pastes this line into Maze Blocks can watch the attempt."), seconds=4)
        return True
    except NoClipboard as error:
        shell.notify(str(error))
    except LevelError as error:
        shell.notify(_("That attempt cannot be copied: {problem}.").format(problem=error.problem))
    return False


def attempts_for_log(shell: Shell) -> list[str]:
    """A line for each game that is open, with the code that plays it again."""
    lines = []
    for screen in shell.screens:
        with suppress(Exception):  # whatever has gone wrong may stop this too, and must still be logged
            if isinstance(screen, Screen) and (attempt := screen.attempt_on_show()):
                lines.append(f"Attempt in {type(screen).__name__}: {attempt_code(attempt)}")
    return lines
