"""The programs that the scene benchmark measures, under this release or 0.2.0. Each prints a line of JSON.

Usage: python scene_subjects.py SUBJECT [ARGUMENT]
"""

import json
import os
import sys
import time
from importlib import import_module
from importlib.machinery import SourceFileLoader

SIZE = (1280, 720)
TICK = 1 / 30
MOST_FRAMES_A_MOVE = 12


def report(figures):
    print("\n" + json.dumps(figures), file=sys.__stdout__, flush=True)
    os._exit(0)


def milliseconds(action):
    began = time.process_time()
    action()
    return 1000 * (time.process_time() - began)


def median(figures):
    return sorted(figures)[len(figures) // 2]


def at_the_first_frame():
    figures = {"first frame": time.time(), "processor": time.process_time()}
    import resource

    return figures | {"memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}


def empty():
    from ursina import Ursina, camera

    app = Ursina(size=SIZE, borderless=False, fullscreen=False, vsync=False, editor_ui_enabled=False)
    app.step()
    app.graphicsEngine.flip_frame()
    figures = at_the_first_frame()
    camera.overlay.enabled = False  # an invisible quad over the whole window, which is no part of "empty"
    report(figures | {"frame": median([milliseconds(app.step) for _ in range(60)])})


def game(measure, level=None):
    """Runs the real command, with `measure(window)` in place of its loop.

    The window is patched as the command imports it, since importing it any sooner would change the start.
    """
    load = SourceFileLoader.exec_module

    def load_and_patch(loader, module):
        load(loader, module)
        if module.__name__ in ("mazeblocks.engine.window", "mazeblocks.scene.window"):
            module.Window.run = measure

    SourceFileLoader.exec_module = load_and_patch
    from mazeblocks.cli import main

    main(["play", level, "--size", "{}x{}".format(*SIZE)] if level else [])


def navigator_without_solver(window):
    if "mazeblocks.scene.window" in sys.modules:
        runner = import_module("mazeblocks.session.inline_searcher").InlineSearcher(patience=0)
        return import_module("mazeblocks.screens.journey").Journey(window.shell, runner)
    from mazeblocks.play.jobs import InlineRunner
    from mazeblocks.ui.screens.navigator import Navigator

    return Navigator(window.shell, InlineRunner(patience=0))


def run_for(window, seconds):
    """Gives the frames drawn a second, and the percentage of one core that was used."""
    frames, work, end = window.renderer.frames, time.process_time(), time.perf_counter() + seconds
    while time.perf_counter() < end:
        time.sleep(window.step())
    return (window.renderer.frames - frames) / seconds, 100 * (time.process_time() - work) / seconds


def start(window):
    draw = window.renderer.draw

    def draw_and_report(*arguments):
        draw(*arguments)
        if window.renderer.frames:
            report(at_the_first_frame())

    window.renderer.draw = draw_and_report
    while True:
        window.step()


def frames(window):
    from pathlib import Path

    from mazeblocks import load_level

    navigator, renderer, figures = navigator_without_solver(window), window.renderer, {}

    def animation(most):
        """The cost of each frame until the picture rests."""
        costs = []
        for _ in range(most):
            began = time.process_time()
            window.shell.tick(TICK)
            if not renderer.update():
                break
            renderer.draw()
            costs.append(1000 * (time.process_time() - began))
        return costs

    run_for(window, 0.3)
    for level, moves in json.loads(sys.argv[2]).items():
        name = Path(level).stem
        navigator.start(load_level(level))
        animation(2)
        figures[f"{name}: untouched"] = median([milliseconds(renderer.draw) for _ in range(25)])
        costs = []
        for move in moves:
            navigator.screen.play(move)
            window.shell.redraw()
            costs += animation(MOST_FRAMES_A_MOVE)
        figures[f"{name}: in a move"] = median(costs)
        if navigator.screen.status == "won" and (costs := animation(2 * MOST_FRAMES_A_MOVE)):
            figures[f"{name}: in the win"] = median(costs)
    report(figures)


def rest(window):
    import subprocess

    def xdotool(*words):
        return subprocess.run(["xdotool", *words], capture_output=True, text=True, check=True).stdout.strip()

    def share_once_settled():
        run_for(window, 0.3)
        return run_for(window, 2)[1]

    run_for(window, 10)  # until the map has been prepared, and par proved
    handle = xdotool("getactivewindow")
    figures = dict(zip(("rate", "untouched"), run_for(window, 8), strict=True))
    window.pace.tick(60)
    figures["left alone"] = share_once_settled()
    with subprocess.Popen([sys.executable, __file__, "other_window"], stdout=subprocess.DEVNULL) as other:
        window.pace.touched()
        while window.shell.active:
            run_for(window, 0.2)
        window.pace.tick(2)
        figures["unfocused"] = share_once_settled()
        other.kill()
    xdotool("windowminimize", handle)
    report(figures | {"minimised": share_once_settled()})


def other_window():
    from direct.showbase.ShowBase import ShowBase

    app = ShowBase()
    while True:
        app.taskMgr.step()
        time.sleep(0.5)


def loads(window):
    import ctypes
    import gc
    from itertools import cycle, islice

    import psutil
    from ursina import Entity

    from mazeblocks.store.library import shipped_worlds

    navigator, openings = navigator_without_solver(window), {}
    levels = [entry.level for world in shipped_worlds() for entry in world.entries]

    def load(some):
        for level in some:
            began = time.perf_counter()
            window.pace.touched()
            navigator.start(level)
            drawn = window.renderer.frames
            while window.renderer.frames == drawn:
                time.sleep(window.step())
            openings.setdefault(level.name, time.perf_counter() - began)
        gc.unfreeze()
        gc.collect()
        ctypes.CDLL(None).malloc_trim(0)  # what the allocator merely keeps is no leak
        entities = sum(isinstance(each, Entity) for each in gc.get_objects())
        return entities, psutil.Process().memory_info().rss / 2**20

    run_for(window, 1)
    entities, memory = load(levels)
    # These end on the same level, so that the same pictures are in use.
    again = list(islice(cycle(levels[::-1]), 200))[::-1]
    (more_entities, more_memory), (_, last_memory) = load(again), load(again)
    slowest = max(openings, key=openings.get)
    figures = {"median": median(openings.values()), "slowest": openings[slowest], "level": slowest}
    figures |= {"loaded": memory, "growth": more_memory - memory, "later growth": last_memory - more_memory}
    report(figures | {"entities": more_entities - entities})


if __name__ == "__main__":
    subject = globals()[sys.argv[1]]
    if subject in (empty, other_window):
        subject()
    else:
        game(subject, *sys.argv[2:] if subject in (start, rest) else ())
