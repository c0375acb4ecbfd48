"""Opens the game, or takes its picture."""

import sys
from contextlib import closing
from datetime import date
from pathlib import Path

from mazeblocks.core.history import History
from mazeblocks.core.level import Level
from mazeblocks.scene import engine
from mazeblocks.scene.renderer import Renderer
from mazeblocks.scene.window import Window
from mazeblocks.screens import texts
from mazeblocks.screens.journey import Journey
from mazeblocks.screens.shell import Shell
from mazeblocks.session.inline_searcher import InlineSearcher
from mazeblocks.session.worker import Worker
from mazeblocks.store.player import PlayerData

_SCREENSHOT_PATIENCE = 1.0  # seconds to find a par that the level does not state


def open_game(
    level: Level | date | None, size: tuple[int, int] | None, worker: Worker, file: Path | None = None
) -> tuple[Window, Journey]:
    """With no level, the game is as it was left. A date stands for its daily puzzle."""
    window = Window(texts.TITLE, size, PlayerData.open())
    journey = Journey(window.shell, worker)
    if level is None:
        journey.resume()
    elif isinstance(level, date):
        journey.daily.play(level)
    else:
        journey.start(level, file)
    journey.prepare_map()
    return window, journey


def play(level: Level | date | None, size: tuple[int, int] | None, file: Path | None = None) -> None:
    with closing(Worker()) as worker:
        window, _ = open_game(level, size, worker, file)
        window.run()


def screenshot(history: History, size: tuple[int, int], file: Path | None = None) -> bytes:
    """A PNG of the scene and HUD. It needs no display, and neither reads nor writes the player's data."""
    app = engine.start(texts.TITLE, size, on_screen=False)
    shell = Shell(size, PlayerData.in_memory())
    shell.player.change_settings(reduced_motion=True)
    journey = Journey(shell, InlineSearcher(_SCREENSHOT_PATIENCE))
    journey.show(history, file)
    if history.now.cause == "move":
        journey.screen.table.changed("move", history.now)
    shell.tick(0)
    renderer = Renderer(app, shell)
    png = renderer.png()
    for fault in renderer.faults:
        print(texts.shader_failed(fault.name, None), fault.details, sep="\n", file=sys.stderr)
    return png
