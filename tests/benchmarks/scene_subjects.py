"""The programs that the scene benchmark measures. Each prints one line of JSON.

Usage: python scene_subjects.py SUBJECT [LEVEL]
"""

import json
import os
import sys
import time

SIZE = (1280, 720)


def report(**figures):
    print("\n" + json.dumps(figures), file=sys.__stdout__, flush=True)


def median_ms(action, times):
    spans = []
    for _ in range(times):
        began = time.perf_counter()
        action()
        spans.append(time.perf_counter() - began)
    return 1000 * sorted(spans)[times // 2]


def peak_megabytes():
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def run_for(window, seconds):
    """Gives the frames drawn a second, and the share of one core that was used."""
    frames, cpu, end = window.renderer.frames, time.process_time(), time.perf_counter() + seconds
    while time.perf_counter() < end:
        time.sleep(window.step())
    return (window.renderer.frames - frames) / seconds, (time.process_time() - cpu) / seconds


def empty():
    from ursina import Ursina, camera

    app = Ursina(size=SIZE, borderless=False, fullscreen=False, vsync=False, editor_ui_enabled=False)
    app.step()
    app.graphicsEngine.flip_frame()
    first_frame = time.time()
    camera.overlay.enabled = False  # an invisible quad over the whole window, which is no part of "empty"
    report(first_frame=first_frame, frame=median_ms(app.step, 60), memory=peak_megabytes())


def game(measure):
    """Starts the real command, and hands its window to `measure` in place of the loop."""
    from mazeblocks.cli import main
    from mazeblocks.engine.window import Window

    Window.run = measure
    main(["play", sys.argv[2], "--size", "{}x{}".format(*SIZE)] if sys.argv[2:] else [])


def frames(window):
    while not window.renderer.frames:
        window.step()
    first_frame = time.time()
    import psutil

    run_for(window, 2)
    workers = sum(child.memory_full_info().uss for child in psutil.Process().children()) / 2**20
    memory, screen = peak_megabytes(), window.shell.top
    screen.session.solutions.stop()
    untouched = median_ms(window.renderer.draw, 60)

    first_move = screen.history.puzzle.legal_moves(screen.history.now.state)[0]

    def moving():
        if not screen.controller.tick(0.05):
            screen.undo() if screen.history.can_undo else screen.play(first_move)
        window.shell.redraw()
        window.renderer.update()
        window.renderer.draw()

    gliding = median_ms(moving, 31)
    report(first_frame=first_frame, frame=untouched, gliding=gliding, memory=memory, workers=workers)


def resting(window):
    import subprocess

    def xdotool(*words):
        return subprocess.run(["xdotool", *words], capture_output=True, text=True, check=True).stdout.strip()

    run_for(window, 2)
    handle = xdotool("getactivewindow")
    rate, focused = run_for(window, 4)
    run_for(window, 54)
    left = run_for(window, 5)[1]
    other = subprocess.Popen([sys.executable, __file__, "other_window"], stdout=subprocess.DEVNULL)
    while window.shell.active:
        run_for(window, 0.5)
    run_for(window, 2)
    unfocused = run_for(window, 6)[1]
    other.kill()
    other.wait()
    xdotool("windowminimize", handle)
    run_for(window, 2)
    report(rate=rate, focused=focused, left=left, unfocused=unfocused, minimised=run_for(window, 4)[1])


def other_window():
    from direct.showbase.ShowBase import ShowBase

    app = ShowBase()
    while True:
        app.taskMgr.step()
        time.sleep(0.5)


def loads(window):
    import ctypes
    import gc

    import psutil
    from ursina import Entity

    from mazeblocks.play.jobs import InlineRunner
    from mazeblocks.store.library import shipped_worlds
    from mazeblocks.ui.screens.navigator import Navigator

    navigator = Navigator(window.shell, InlineRunner(patience=0))
    levels = [entry.level for world in shipped_worlds() for entry in world.entries]

    openings = {}

    def load(count):
        for number in range(count):
            level, began = levels[number % len(levels)], time.perf_counter()
            window.pace.touched()
            navigator.start(level)
            drawn = window.renderer.frames
            while window.renderer.frames == drawn:
                time.sleep(window.step())
            openings.setdefault(level.name, time.perf_counter() - began)
        gc.unfreeze()
        gc.collect()
        ctypes.CDLL(None).malloc_trim(0)  # what the allocator merely keeps is no leak
        entities = sum(isinstance(thing, Entity) for thing in gc.get_objects())
        return entities, round(psutil.Process().memory_info().rss / 2**20)

    run_for(window, 1)
    before, after = load(max(200, len(levels))), load(200)
    slowest = max(openings, key=openings.get)
    median = sorted(openings.values())[len(openings) // 2]
    report(before=before, after=after, median=median, slowest=openings[slowest], level=slowest)


if __name__ == "__main__":
    subject = globals()[sys.argv[1]]
    if subject in (empty, other_window):
        subject()
    else:
        game(subject)
    os._exit(0)
