"""How listing, Escape and Next Level grow with the player's library: python -m tests.benchmarks.library"""

import os
import tempfile
import time
from pathlib import Path

from mazeblocks.store.library import own_worlds
from tests.support.screens import Sitting

ROOMS = ("N", "E", "S", "W", "NE", "NS", "NW", "ES", "EW", "SW")


def cpu_seconds(deed):
    began = time.process_time()
    deed()
    return time.process_time() - began


def measure(levels, folders):
    with tempfile.TemporaryDirectory() as home:
        os.environ["MAZEBLOCKS_HOME"] = home
        for number in range(levels):
            file = Path(home, "levels", f"pack-{number % folders}", f"level-{number}.toml")
            file.parent.mkdir(parents=True, exist_ok=True)
            rooms = " ".join(ROOMS[int(digit)] for digit in f"{number:04}")  # no two puzzles are alike
            file.write_text(f'rooms = "{rooms}"')
        game = Sitting(Path(home, "levels", "pack-0", "level-0.toml"))
        times = {"listing": cpu_seconds(own_worlds), "Next Level": cpu_seconds(lambda: game.press("n"))}
        for which in ("first Escape", "later Escape"):
            times[which] = cpu_seconds(lambda: game.press("escape"))
            game.press("escape")
    print(
        f"{levels} levels in {folders} folders:", ", ".join(f"{what} {s:.3f} s" for what, s in times.items())
    )
    return times


if __name__ == "__main__":
    small, flat, spread = measure(100, 10), measure(10_000, 1), measure(10_000, 1000)
    print(f"Listing, 1,000 folders against one: {spread['listing'] / flat['listing']:.2f}x")
    print(f"Next Level, 10,000 levels against 100: {spread['Next Level'] / small['Next Level']:.2f}x")
    print(f"A later Escape against the first: {spread['later Escape'] / spread['first Escape']:.2f}x")
