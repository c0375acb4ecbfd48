"""Processor time of a cloud's frames, phase by phase, against an empty Ursina app's. At 1280x720, under Xvfb.

Usage: python -m tests.benchmarks.cloud_frames
"""

import json
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from statistics import median

from tests.support.desktop import Desktop

SIZE = (1280, 720)
LEVELS = ("downpour", "supercell", "rainy-season", "greenhouse")


def milliseconds(action):
    began = time.process_time()
    action()
    return 1000 * (time.process_time() - began)


def empty():
    from ursina import Ursina, camera

    app = Ursina(size=SIZE, borderless=False, fullscreen=False, vsync=False, editor_ui_enabled=False)
    camera.overlay.enabled = False
    return {"empty": median(milliseconds(app.step) for _ in range(90))}


def clouds():
    from mazeblocks import load_level, solve
    from mazeblocks.engine.window import Window
    from mazeblocks.play.jobs import InlineRunner
    from mazeblocks.store.player import PlayerData
    from mazeblocks.ui.screens.navigator import Navigator

    window = Window("Clouds", SIZE, PlayerData.in_memory())
    navigator, spans = Navigator(window.shell, InlineRunner(patience=0)), defaultdict(list)

    def frame():
        window.shell.tick(1 / 30)
        window.renderer.update()
        window.renderer.draw()

    def record(phase):
        spans[phase].append(milliseconds(frame))

    navigator.start(load_level("staircase"))
    frame()
    for level in map(load_level, LEVELS):
        spans[f"opening {level.name}"].append(
            milliseconds(lambda level=level: (navigator.start(level), frame()))
        )
        for _ in range(15):
            record("untouched")
        table = navigator.screen.controller
        for move in solve(level).moves:
            angle = None
            navigator.screen.play(move)
            while table.revealing or table.celebrating:
                turning, angle = angle != table.placement.angle, table.placement.angle
                record("turning" if turning else "falling" if table.revealing else "winning")
    slowest = {"slowest tenth of falling": sorted(spans["falling"])[-len(spans["falling"]) // 10]}
    return {phase: median(times) for phase, times in spans.items()} | slowest


def main():
    desktop, figures = Desktop((1920, 1080)), {}
    try:
        with tempfile.TemporaryDirectory() as home:
            for subject in ("empty", "clouds"):
                command = [sys.executable, "-m", __spec__.name, subject]
                environment = desktop.environment | {"MAZEBLOCKS_HOME": home}
                done = subprocess.run(command, env=environment, capture_output=True, text=True)
                if done.returncode:
                    sys.exit(done.stderr)
                figures |= json.loads(done.stdout.splitlines()[-1])
    finally:
        desktop.close()
    for phase, figure in figures.items():
        print(f"{phase:28}{figure:8.1f} ms{figure / figures['empty']:7.1f}x")


if __name__ == "__main__":
    if sys.argv[1:]:
        print(
            "\n" + json.dumps({"empty": empty, "clouds": clouds}[sys.argv[1]]()),
            file=sys.__stdout__,
            flush=True,
        )
    else:
        main()
