"""The slowest frame with the longest texts that a file can hold: python -m tests.benchmarks.text

A frame is an event, its canvas, and the painting of its new lettering. None may take over 0.1 s of CPU time.
"""

import os
import random
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from mazeblocks.core.level import revised
from mazeblocks.store.files import save_level
from mazeblocks.store.places import load_level
from mazeblocks.ui.toolkit.text.lettering import Lettering
from tests.support.editing import Designing
from tests.support.screens import GameDriver

LIMIT = 0.1
BYTES = 250_000
ALPHABETS = {
    "words": "etaoinshrdlu  ",
    "one word": "il",
    "short lines": "ab\n",
    "blanks": " " * 200 + "a",
    "accents": "a" + "\u0301\u0323\u200b" * 9,
    "Hebrew and Arabic": "שלוםسلام1a  ",
    "Chinese": [chr(code) for code in range(0x4E00, 0x9FA0)],
    "rare glyphs": [chr(code) for code in range(0x20000, 0x2A000)],
}
painted = set()


def cpu_seconds():
    children = os.times()  # fontconfig's
    return time.process_time() + children.children_user + children.children_system


def frame(driver, event, clock=cpu_seconds):
    began = clock()
    event()
    for art in {getattr(shape, "art", None) for shape in driver.shell.canvas.shapes} - painted:
        if isinstance(art, Lettering):
            painted.add(art)
            art.paint()
    return clock() - began


def measure(alphabet, home):
    text = "a" + "".join(random.Random(1).choices(alphabet, k=BYTES)).encode()[:BYTES].decode(errors="ignore")
    level = revised(load_level("classic"), name=text[:200], notes=text, locked=["2,2"])
    folder = home / "levels" / "long"
    folder.mkdir(parents=True)
    save_level(level, folder / "long.toml")
    (folder / "world.toml").write_text(f'about = """{text}"""', "utf-8")

    game = GameDriver()
    frame(game, lambda: game.press("escape"))  # reads the campaign, which is not what is measured
    times = {"name": frame(game, lambda: game.navigator.start(level, folder / "long.toml"))}
    events = partial(game.press, "escape"), partial(game.click, "library")
    times["list"] = max(frame(game, event) for event in events)
    while game.shell.top.busy:  # the files are read on another thread, which holds up no frame
        time.sleep(0.2)
        times["list"] = max(times["list"], frame(game, partial(game.shell.tick, 0.2), time.thread_time))
    times["wheel"] = max(frame(game, partial(game.shell.wheel, (640, 400), steps)) for steps in (1, -1, -1))
    game.shell.pointer_moved(game.pixel_of("level:long"))
    shown = len(game.shell.canvas.texts())
    times["hover"] = frame(game, lambda: game.shell.tick(2))
    assert len(game.shell.canvas.texts()) > shown, "no tip"

    designer = Designing(folder / "long.toml")
    frame(designer, designer.shell.redraw)
    times["click"] = frame(designer, lambda: designer.click("notes"))
    keys = ("ctrl+end", "up", "ctrl+left", "backspace", "ctrl+home", "down", "delete", "ctrl+a")
    times["key"] = max(frame(designer, partial(designer.press, key)) for key in keys)
    designer.press("left")
    times["letter"] = frame(designer, lambda: designer.shell.typed("x"))
    times["tick"] = max(frame(designer, lambda: designer.shell.tick(1)) for _ in range(4))
    designer.press("f2")
    times["paste"] = frame(designer, lambda: designer.shell.typed(text))
    return times


def main():
    slowest = 0
    for name in sys.argv[1:] or ALPHABETS:
        with tempfile.TemporaryDirectory() as home:
            os.environ["MAZEBLOCKS_HOME"] = home
            times = measure(ALPHABETS[name], Path(home))
        print(f"{name:18}", *(f"{what} {1000 * taken:4.0f} ms " for what, taken in times.items()), flush=True)
        slowest = max(slowest, *times.values())
    return slowest > LIMIT


if __name__ == "__main__":
    sys.exit(main())
