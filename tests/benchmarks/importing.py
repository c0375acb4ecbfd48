"""Pasting share codes and importing a pack, 100 and 1,000 levels: python -m tests.benchmarks.importing

Times are the clock's, with the real worker, and with every frame drawn in software.
"""

import gc
import os
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pyperclip

from mazeblocks import save_pack, share_code
from mazeblocks.engine import startup
from mazeblocks.engine.renderer import Renderer
from mazeblocks.play.worker import Worker
from mazeblocks.store.files import parse_level
from mazeblocks.store.player import PlayerData
from tests.benchmarks.map import ROOMS
from tests.support.campaign import settle
from tests.support.screens import GameDriver

SIZE = 1280, 720
MOST_RATIO, LONGEST_FRAME = 10, 0.1


def levels(count):
    rows = (" ".join(ROOMS[int(digit)] for digit in f"{number:04}") for number in range(count))
    return [parse_level(f'name = "Untitled"\nrooms = "{rooms}"') for rooms in rows]


def paste(game, count, folder):
    text = "\n".join(map(share_code, levels(count)))
    pyperclip.paste = lambda: text
    return lambda: game.press("ctrl+v")


def install(game, count, folder):
    save_pack(levels(count), file := Path(folder, "pack.mazepack"), name=f"Pack of {count}")
    return lambda: game.navigator.importer.install(file)


def timed(game, app, renderer, begin):
    """The seconds until the result is told, and the longest frame until the new levels are on show."""
    frames, began, total = [], time.perf_counter(), None
    game.shell.dismiss_notice()
    while True:
        start = time.perf_counter()
        game.shell.tick(0) if frames else begin()
        if renderer.update():
            renderer.draw()
            app.win.get_gsg().get_engine().sync_frame()
        frames.append(time.perf_counter() - start)
        if total is None and game.shell.notice:
            total = time.perf_counter() - began
        if total is not None and not game.shell.top.busy:
            return total, max(frames)
        time.sleep(0.005)


def main():
    met = True
    with tempfile.TemporaryDirectory() as scratch, closing(Worker()) as worker:
        os.environ["MAZEBLOCKS_HOME"] = scratch
        app = startup.start("Importing", SIZE, on_screen=False)
        game = GameDriver(size=SIZE, player=PlayerData.open(), runner=worker)
        renderer = Renderer(app, game.shell)
        game.click("leave", "library")
        settle(game)
        timed(game, app, renderer, paste(game, 2, scratch))  # the worker starts once, whatever the count
        gc.freeze()  # as the window does
        for way in paste, install:
            figures = {}
            for count in 100, 1000:
                begin = way(game, count, scratch)
                Path(scratch, "levels").rename(Path(scratch, f"{way.__name__}-{count}"))
                figures[count] = timed(game, app, renderer, begin)
                print("{} {}: {:.2f} s, longest frame {:.3f} s".format(way.__name__, count, *figures[count]))
            ratio = figures[1000][0] / figures[100][0]
            print(f"{way.__name__}: 1,000 take {ratio:.1f} times as long as 100")
            met &= ratio <= MOST_RATIO and max(frame for _, frame in figures.values()) <= LONGEST_FRAME
    return met


if __name__ == "__main__":
    sys.exit(not main())
