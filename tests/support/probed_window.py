"""Runs a real entry point, and answers the probe's requests between the window's steps.

Usage: python -m tests.support.probed_window MODULE ARGUMENT...
"""

import importlib
import os
import select
import sys


def main():
    answers = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    from mazeblocks.engine.window import Window
    from mazeblocks.testing.scene_server import SceneServer

    step = Window.step

    def step_and_answer(window):
        asked = select.select([sys.stdin], [], [], 0)[0]
        wait = step(window)  # so that the answer follows all the input that came before the request
        if asked and window.shell.running:
            if line := sys.stdin.readline():
                print(SceneServer(window.shell, window.renderer).answer(line), file=answers)
            else:
                window.shell.running = False
        return wait

    Window.step = step_and_answer
    entry_point = importlib.import_module(sys.argv.pop(1))
    entry_point.main()


if __name__ == "__main__":
    main()
