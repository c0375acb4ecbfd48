"""Copies and pastes share codes. Errors are shown as notices."""

from mazeblocks.core.errors import LevelError, NoClipboard
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level
from mazeblocks.store.share import read_share_code, share_code, share_code_in
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.text.clipboard import read_clipboard, write_clipboard


def pasted_level(shell: Shell) -> Level | None:
    text = pasted_text(shell)
    return None if text is None else level_in(shell, text)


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
        shell.notify(_("Copied the share code of {name}.").format(name=level.name), seconds=3)
    except (NoClipboard, LevelError) as error:
        shell.notify(str(error))
