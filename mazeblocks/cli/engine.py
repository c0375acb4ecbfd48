"""The commands that load the engine go through here, so that its failures are reported in one way."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from datetime import date
from pathlib import Path

from mazeblocks.cli.output import Failure
from mazeblocks.core.errors import LevelError, NoDisplay
from mazeblocks.core.history import History
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level


def open_window(level: Level | date | None, size: tuple[int, int] | None, file: Path | None = None) -> None:
    """Plays the level from its start, or a date's daily puzzle, or with None resumes the last game."""
    with _window(by_click=level is None):
        from mazeblocks.engine.launch import play

        play(level, size, file)


def open_editor(file: str | None, size: tuple[int, int] | None) -> None:
    with _window(by_click=file is None):
        from mazeblocks_editor.opening import edit

        edit(file, size)


def render(history: History, size: tuple[int, int], file: Path | None) -> bytes:
    with _engine():
        from mazeblocks.engine.launch import screenshot

        return screenshot(history, size, file)


@contextmanager
def _window(*, by_click: bool) -> Iterator[None]:
    """`by_click` is for a start with no level named. There may then be no terminal to show an error."""
    gc.disable()  # until the first frame: starting makes many objects, and little garbage
    try:
        with _engine():
            yield
    except (Failure, LevelError) as failure:
        if by_click:
            from mazeblocks.cli.crash import tell_without_terminal

            tell_without_terminal(_("Maze Blocks cannot start"), str(failure))
        raise
    except Exception as error:
        from mazeblocks.cli.crash import report

        report(error)
        raise SystemExit(1) from None
    finally:
        gc.enable()


@contextmanager
def _engine() -> Iterator[None]:
    try:
        with redirect_stdout(sys.stderr):  # whatever the engine prints is no result
            yield
    except NoDisplay as missing:
        raise Failure(str(missing)) from None
