"""What sound costs the frame's thread, and in memory: python -m tests.benchmarks.sound"""

import os
import time
from functools import partial
from itertools import product

import psutil

from content.soundtrack.baking import every_bank
from mazeblocks.engine import startup  # noqa: F401 - it imports Ursina safely
from mazeblocks.engine.audio import AudioPlayer
from tests.support.screens import GameDriver

LISTENS, POLL = 10, 1 / 20  # seconds


def milliseconds(work):
    began = time.thread_time()
    work()
    return 1000 * (time.thread_time() - began)


def main():
    os.environ["ALSOFT_DRIVERS"] = "null"  # it mixes in real time, for no device
    shell = GameDriver().shell
    audio = AudioPlayer(shell)
    assert shell.music
    memory, began = psutil.Process().memory_info().rss, time.process_time()
    ticks = []
    for _ in range(round(LISTENS / POLL)):
        ticks.append(milliseconds(lambda: audio.tick(time.perf_counter())))
        time.sleep(POLL)
    print(f"Music: {(time.process_time() - began) / LISTENS:.1%} of a core, with the mixer's thread")
    print(f"  longest tick: {max(ticks[:2]):.1f} ms as it starts, {max(ticks[2:]):.1f} ms later")
    print(f"  memory: {(psutil.Process().memory_info().rss - memory) / 2**20:.1f} MB")
    playings = {"first": [], "second": []}
    for kind, bank in every_bank().items():
        for costs, cue in product(playings.values(), bank.effects):
            costs.append(milliseconds(partial(audio.play, cue, None if kind == "plain" else kind, 0)))
            audio.tick(time.perf_counter())
            time.sleep(POLL)
    for playing, costs in playings.items():
        print(f"An effect's {playing} playing: {sum(costs) / len(costs):.1f} ms, at most {max(costs):.1f} ms")
    print(f"Memory with every effect too: {(psutil.Process().memory_info().rss - memory) / 2**20:.1f} MB")


if __name__ == "__main__":
    main()
