"""Starts the editor and the file manager, each as a process that outlives the game."""

import os
import subprocess
import sys
from pathlib import Path

from mazeblocks.core.i18n import _
from mazeblocks.store.disk import reason_for
from mazeblocks.ui.screens.question import Answer, LongQuestion
from mazeblocks.ui.shell import Shell


def editor_command() -> list[str]:
    """A desktop build has the editor beside the game, and no Python to run a module with."""
    if getattr(sys, "frozen", False):
        return [str(Path(sys.executable).with_stem("mazeblocks-editor"))]
    return [sys.executable, "-m", "mazeblocks", "edit"]


def show_folder(folder: Path) -> None:
    """Raises OSError."""
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        start_program(["open" if sys.platform == "darwin" else "xdg-open", str(folder)])


def start_program(command: list[str]) -> "subprocess.Popen[bytes]":
    nowhere = subprocess.DEVNULL
    return subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)


class EditorLauncher:
    """Opens one editor at a time, however often the button is clicked."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._process: subprocess.Popen[bytes] | None = None

    def open(self) -> None:
        if self._process is not None and self._process.poll() is None:
            self._shell.notify(_("The editor is open already, in a window of its own."), seconds=4)
            return
        try:
            self._process = start_program(editor_command())
        except OSError as error:
            self._shell.notify(_("The editor cannot be started: {reason}.").format(reason=reason_for(error)))
        else:
            self._shell.notify(_("The editor is opening in a window of its own."), seconds=4)


def offer_to_show(shell: Shell, heading: str, text: str, file: Path) -> None:
    """Tells of a file that was just saved."""

    def show() -> None:
        try:
            show_folder(file.parent)
        except OSError as trouble:
            shell.notify(_("The folder cannot be shown: {reason}.").format(reason=reason_for(trouble)))

    answers = Answer("show folder", _("Show Folder"), show), Answer("done", _("Done"), lambda: None)
    LongQuestion(shell, heading, text, *answers).ask()
