"""Opens the game, or takes its picture."""

import sys
from collections.abc import Callable
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from mazeblocks.core.attempt import Attempt
from mazeblocks.core.history import History
from mazeblocks.core.i18n import ENGLISH
from mazeblocks.core.level import Level
from mazeblocks.engine import startup
from mazeblocks.engine.renderer import Renderer
from mazeblocks.engine.window import Window
from mazeblocks.play.jobs import InlineRunner
from mazeblocks.play.worker import Worker
from mazeblocks.store.player import PlayerData
from mazeblocks.ui.screens.navigator import Navigator
from mazeblocks.ui.shell import TITLE, Shell
from mazeblocks.ui.toolkit import skin

if TYPE_CHECKING:
    from mazeblocks.store.packs.pack import Pack

_SCREENSHOT_PATIENCE = 1.0  # seconds to find a par that the level does not state


def open_game(
    level: Level | date | Attempt | None,
    size: tuple[int, int] | None,
    worker: Worker,
    file: Path | None = None,
) -> tuple[Window, Navigator]:
    """With no level, the game is as it was left. A date stands for its daily puzzle."""
    window = Window(TITLE, size, PlayerData.open())
    window.shell.use_language(window.shell.player.settings.language)
    navigator = Navigator(window.shell, worker)
    if level is None:
        navigator.resume()
    elif isinstance(level, Attempt):
        navigator.resume()
        navigator.watch(level)
    elif isinstance(level, date):
        navigator.daily.play(level)
    else:
        navigator.start(level, file)
    navigator.prepare_map()
    return window, navigator


def play(
    level: Level | date | Attempt | None,
    size: tuple[int, int] | None,
    file: Path | None = None,
    *,
    notice: Callable[[], str | None] = lambda: None,
    offered: "Pack | None" = None,
) -> None:
    with closing(Worker()) as worker:
        window, navigator = open_game(level, size, worker, file)
        if text := notice():  # only now is the language known
            window.shell.notify(text, skin.LONG_NOTICE)
        if offered is not None:
            navigator.importer.offer(offered)
        window.run()


def screenshot(
    history: History, size: tuple[int, int], file: Path | None = None, language: str = ENGLISH
) -> bytes:
    """A PNG of the scene and HUD. It needs no display, and neither reads nor writes the player's data."""
    app = startup.start(TITLE, size, on_screen=False)
    shell = Shell(size, PlayerData.in_memory())
    shell.player.change_settings(reduced_motion=True)
    shell.use_language(language)
    if shell.notice:
        print(shell.notice, file=sys.stderr)
        shell.dismiss_notice()
    navigator = Navigator(shell, InlineRunner(_SCREENSHOT_PATIENCE))
    navigator.show(history, file)
    if history.now.cause == "move":
        navigator.screen.controller.changed("move", history.now)
    shell.tick(0)
    renderer = Renderer(app, shell)
    png = renderer.png()
    for fault in renderer.faults:
        print(fault.message(None), fault.details, sep="\n", file=sys.stderr)
    return png
