"""How long the map and My Levels take, with libraries of any size: python -m tests.benchmarks.map

Times are the processor's, in a fresh process, up to the moment that the frame has been drawn in software.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOMS = ("N", "E", "S", "W", "NE", "NS", "NW", "ES", "EW", "SW")
LONG_TEXT = "word " * 50_000
MOST_SECONDS = 0.2  # to open the map


def make_library(home, levels, folders, text):
    for number in range(levels):
        file = Path(home, "levels", f"pack-{number % folders}", f"level-{number}.toml")
        file.parent.mkdir(parents=True, exist_ok=True)
        rooms = " ".join(ROOMS[int(digit)] for digit in f"{number:04}")  # no two puzzles are alike
        file.write_text(f'rooms = "{rooms}"\nnotes = "{text}"')
        if text:
            file.with_name("world.toml").write_text(f'about = "{text}"')


def times_in_this_process(size):
    from mazeblocks.engine import startup
    from mazeblocks.engine.renderer import Renderer
    from mazeblocks.store.library import shipped_worlds
    from mazeblocks.store.player import PlayerData
    from tests.support.screens import GameDriver

    player = PlayerData.open()
    for entry in (entry for world in shipped_worlds() for entry in world.entries):
        player.record_win(entry.level, 9, 2)
    app = startup.start("Map", size, on_screen=False)
    game = GameDriver(Path(os.environ["MAZEBLOCKS_HOME"], "levels", "pack-0", "level-0.toml"), size, player)
    renderer = Renderer(app, game.shell)

    def frame(event=lambda: None, clock=time.process_time):
        began = clock()
        event()
        game.shell.tick(0)
        if changed := renderer.update():
            renderer.draw()
            app.win.get_gsg().get_engine().sync_frame()
        return clock() - began, changed

    frame()
    if os.environ["PREPARED"]:
        game.navigator.prepare_map()
        game.wait(20)
    times = {"Next": frame(lambda: game.press("n"))[0], "map": frame(lambda: game.press("escape"))[0]}
    frame(lambda: game.press("escape"))
    times["map again"] = frame(lambda: game.press("escape"))[0]
    times["region"] = frame(lambda: game.click("jump:Lamplight"))[0]
    frame(lambda: game.press("escape"))
    times["My Levels"] = frame(lambda: game.click("library"), time.thread_time)[0]
    frames = []
    while len(frames) < 3 or game.shell.top.busy:  # on the main thread's clock, as the reading has its own
        frames.append(frame(clock=time.thread_time)[0])
        time.sleep(0.02)
    times["slowest frame after"] = max(frames)
    game.navigator.open_map()
    game.click("ending")
    frames = sorted(frame(lambda: game.shell.tick(0.1))[0] for _ in range(90))
    times["ending's median frame"], times["its slowest"] = frames[len(frames) // 2], frames[-1]
    return times


def measure(levels, folders, size=(1280, 720), text="", prepared="yes"):
    with tempfile.TemporaryDirectory() as home:
        make_library(home, levels, folders, text)
        command = [sys.executable, "-m", __spec__.name, *map(str, size)]
        output = subprocess.check_output(
            command, env=os.environ | {"MAZEBLOCKS_HOME": home, "PREPARED": prepared}
        )
    times = json.loads(output.splitlines()[-1])
    subject = f"{size[0]}x{size[1]}, {levels} levels in {folders} folders"
    if text:
        subject += ", long texts"
    if not prepared:
        subject += ", straight after the first frame"
    print(f"{subject}:", ", ".join(f"{what} {seconds:.3f}" for what, seconds in times.items()), flush=True)
    return times


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(times_in_this_process(tuple(map(int, sys.argv[1:])))))
        sys.exit()
    small, flat, spread = measure(100, 10), measure(10_000, 1), measure(10_000, 1000)
    measure(100, 10, prepared="")
    measure(20, 2, text=LONG_TEXT)
    measure(100, 10, (3440, 1440))
    for what in ("map", "My Levels"):
        print(f"{what}, 10,000 levels against 100: {max(flat[what], spread[what]) / small[what]:.2f}x")
    print(f"The map opens in {small['map']:.3f} s; the target is {MOST_SECONDS} s")
    sys.exit(small["map"] > MOST_SECONDS)
