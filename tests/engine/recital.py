"""Plays the game's sounds while OpenAL writes to a file, and prints where in it each passage lies."""

import json
import sys
import time
from itertools import count
from pathlib import Path

from mazeblocks.engine import startup  # noqa: F401 - it imports Ursina safely
from mazeblocks.engine.audio import AudioPlayer
from mazeblocks.store.places import load_level
from tests.support.screens import GameDriver

RATE, FRAME_BYTES = 32_000, 4


def perform(recording):
    game = GameDriver()
    audio = AudioPlayer(game.shell)
    clock, passages = count(step=0.1), {}

    def recorded():
        return recording.stat().st_size // FRAME_BYTES

    def finish_fades():
        for _ in range(32):
            audio.tick(next(clock))

    def listen(name, seconds):
        begins = recorded()
        while recorded() < begins + seconds * RATE:
            audio.tick(next(clock))
            time.sleep(0.01)
        passages[name] = begins, recorded()

    game.shell.player.change_settings(music_volume=0, effects_volume=10)
    for reach in (1, 0):
        audio.play("move", "maze", reach)
        listen(f"move at {reach}", 0.6)
    game.shell.player.change_settings(music_volume=10)
    finish_fades()
    listen("halls", 0.8)
    game.shell.active = False
    finish_fades()
    listen("away", 0.6)
    game.shell.active = True
    game.navigator.start(load_level("next-door"))
    finish_fades()
    listen("back", 0.6)
    game.navigator.start(load_level("gold-bar"))
    finish_fades()
    listen("forge", 0.6)
    return passages


if __name__ == "__main__":
    print(json.dumps(perform(Path(sys.argv[1]))))
