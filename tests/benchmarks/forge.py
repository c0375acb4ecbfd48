"""Measures the forge's frames against an empty Ursina app's, in processor time on a private X desktop.

Usage: python -m tests.benchmarks.forge
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from statistics import median

SIZE = (1280, 720)


def cost(action):
    began = time.process_time()
    action()
    return 1000 * (time.process_time() - began)


def empty():
    from ursina import Ursina, camera

    app = Ursina(size=SIZE, borderless=False, fullscreen=False, vsync=False, editor_ui_enabled=False)
    camera.overlay.enabled = False
    return {"empty app": median(cost(app.step) for _ in range(60))}


def game():
    from mazeblocks import load_level
    from mazeblocks.engine.launch import open_game
    from mazeblocks.play.jobs import InlineRunner

    window, navigator = open_game(load_level("staircase"), SIZE, InlineRunner(patience=5))

    def frame(seconds=0.04):
        window.shell.tick(seconds)
        if window.renderer.update():
            window.renderer.draw()

    def play(move, frames):
        navigator.screen.play(move)
        window.shell.redraw()
        return [cost(frame) for _ in range(frames)]

    def hint():
        navigator.screen.hint()
        window.shell.tick(0)
        return navigator.screen.session.hints.move

    figures = {}
    window.step()
    window.renderer.draw()
    for name in ("minotaur", "masterwork", "sunburst"):  # the maze is for comparison
        level = load_level(name)
        figures[f"{name}: opening"] = cost(lambda level=level: (navigator.start(level), frame(0)))
        figures[f"{name}: untouched"] = median(cost(window.renderer.draw) for _ in range(40))
        slides, blows = [], []
        while navigator.screen.status == "playing" and len(blows) < 50:
            move = hint()
            (blows if "hammer" in move else slides).extend(play(move, 28 if "hammer" in move else 5))
        figures[f"{name}: a move"] = median(slides)
        figures[f"{name}: {'a blow' if blows else 'the win'}"] = median(
            blows or [cost(frame) for _ in range(30)]
        )
        if blows:
            figures[f"{name}: a tick of the clock"] = sum(cost(frame) for _ in range(100)) / 100
    return figures


def main():
    from tests.support.desktop import Desktop

    desktop, figures = Desktop((1920, 1080)), {}
    try:
        for subject in ("empty", "game"):
            with tempfile.TemporaryDirectory() as home:
                command = [sys.executable, "-m", __spec__.name, subject]
                environment = desktop.environment | {"MAZEBLOCKS_HOME": home}
                done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True)
            figures |= json.loads(done.stdout.splitlines()[-1])
    finally:
        desktop.close()
    print("Targets: opening within 250 ms, an untouched frame within 5x, a frame during a move within 8x")
    for title, figure in figures.items():
        print(f"{title:34}{figure:8.1f} ms{figure / figures['empty app']:7.1f}x")


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(main())
    print("\n" + json.dumps({"empty": empty, "game": game}[sys.argv[1]]()), flush=True)
    os._exit(0)
