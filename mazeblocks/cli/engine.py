"""The commands that load the engine go through here, so that its failures are reported in one way."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from mazeblocks.cli.output import Failure, problem_for_window
from mazeblocks.core.attempt import Attempt
from mazeblocks.core.errors import LevelError, NoDisplay
from mazeblocks.core.history import History
from mazeblocks.core.i18n import ENGLISH, _
from mazeblocks.core.level import Level
from mazeblocks.store.languages import load_language

if TYPE_CHECKING:
    from mazeblocks.store.packs.pack import Pack


def open_window(
    level: Level | date | Attempt | None, size: tuple[int, int] | None, file: Path | None = None
) -> None:
    """Plays the level from its start, or a date's daily puzzle, or with None resumes the last game.

    An attempt is watched over the last game.
    """
    with _window(by_click=level is None):
        from mazeblocks.engine.launch import play

        play(level, size, file)


def open_files(names: list[str], size: tuple[int, int] | None) -> None:
    """As a file manager asks. There may be no terminal, so whatever is wrong is told in the window too."""
    from mazeblocks.cli.packing import level_to_play, pack_to_offer

    def opened() -> tuple[Level | None, Path | None, "Pack | None"]:
        return *level_to_play(names[0]), pack_to_offer(names[0])

    def notice() -> str | None:
        """A fault is found again, in the player's language."""
        if failed:
            try:
                opened()
            except LevelError as fault:
                return str(fault)
        more = _("Only the first of the {count} files was opened.").format(count=len(names))
        return more if names[1:] else None

    level, file, pack, failed = None, None, None, False
    try:
        level, file, pack = opened()
    except LevelError as fault:
        failed = True
        problem_for_window(fault)  # tells the terminal, in English
    with _window(by_click=True):
        from mazeblocks.engine.launch import play

        play(level, size, file, notice=notice, offered=pack)


def open_editor(file: str | None, size: tuple[int, int] | None) -> None:
    with _window(by_click=True):
        from mazeblocks_editor.opening import edit

        edit(file, size)


def render(history: History, size: tuple[int, int], file: Path | None, language: str) -> bytes:
    with _engine():
        from mazeblocks.engine.launch import screenshot

        try:
            return screenshot(history, size, file, language)
        finally:
            load_language(ENGLISH)  # for whatever the command has to say


def film(
    attempt: Attempt, theme: str | None, file: Path, size: tuple[int, int], report: Callable[[float], None]
) -> None:
    with _engine():
        from mazeblocks.engine.recording import record

        record(attempt, theme, file, size, report)


@contextmanager
def _window(*, by_click: bool) -> Iterator[None]:
    """`by_click` is for a start that a click may have made, with no terminal to show an error."""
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
