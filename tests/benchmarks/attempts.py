"""Recording every shipped level of par 8, and keeping a long attempt: python -m tests.benchmarks.attempts"""

import os
import sys
import tempfile
import time
from pathlib import Path

from mazeblocks import load_attempt, load_level
from mazeblocks.core.attempt import MOST_STEPS, Log
from mazeblocks.core.history import History
from mazeblocks.store.player import PlayerData
from mazeblocks.store.share import attempt_code
from tests.support.commands import run, run_python

MOST_BYTES, MOST_SECONDS = 3_000_000, 20


def seconds_of(work, repeats=1):
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return sorted(times)[repeats // 2]


def recordings(folder):
    """The clock's time for the whole command. True if every one meets the target."""
    met = True
    for entry in run("levels", "--json").json:
        if entry["par"] == 8:
            file, began = folder / f"{entry['id']}.gif", time.perf_counter()
            outcome = run_python("-m", "mazeblocks", "record", entry["id"], "-o", file)
            assert outcome.status == 0, outcome.err
            seconds, size = time.perf_counter() - began, file.stat().st_size
            met &= (fits := size < MOST_BYTES and seconds < MOST_SECONDS)
            print(f"{entry['id']:16} {size / 1e6:4.2f} MB {seconds:5.1f} s {'' if fits else 'MISSED'}")
    return met


def long_attempt():
    history, player = History(load_level("great-hall")), PlayerData.open()
    moves = history.puzzle.legal_moves(history.now.state)
    for number in range(MOST_STEPS):
        history.tick(number % 37 / 10)
        history.play(moves[number * number % len(moves)])
    code, log = attempt_code(history.attempt()), history.log
    print(f"{MOST_STEPS} steps: {len(code)} letters, read in {seconds_of(lambda: load_attempt(code)):.2f} s")
    for name, history.log in (("with", log), ("without", Log())):
        print(f"a save {name} its log: {1000 * seconds_of(lambda: player.save_game(history), 31):.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["MAZEBLOCKS_HOME"] = scratch
        long_attempt()
        sys.exit(0 if recordings(Path(scratch)) else 1)
