"""Measures painting on a 16x16 maze, and switching and reordering in a pack of 1,000 levels.

It runs the real editor on a private X desktop at 1280x720.

Usage: python -m tests.benchmarks.editor [ROUNDS]
"""

import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from statistics import mean, median
from unittest.mock import patch

from mazeblocks.core.level import revised
from mazeblocks.kinds.maze.rules.paths import reached, route
from mazeblocks.play.solving import inspect_job
from mazeblocks.play.worker import Worker
from mazeblocks.store.files import level_text
from mazeblocks.store.library import shipped_worlds
from mazeblocks.store.player import PlayerData
from mazeblocks.store.world_files import WorldFile, list_world
from mazeblocks.store.world_writing import world_bytes, world_with
from mazeblocks.ui.toolkit.input.keys import Key
from mazeblocks_editor.files.document import Document
from mazeblocks_editor.screens.editor import start
from tests.benchmarks.scene import large_level
from tests.support.desktop import Desktop

SIDE = 16
FRAMES = 20
PACK_STEPS = 8


def pixel_of(shell, cell):
    return tuple(along * shell.canvas.scale for along in shell.canvas.board.viewpoint.project(cell))


def stroke(window, editor, tool, row):
    """For each cell: CPU time from the event to the updated scene, entities touched, rooms changed."""

    def looks():
        layout = editor.draft.layout
        lit, path = reached(layout.rooms, layout.start), route(layout.rooms, layout.start, layout.goal)
        green = {cell: frozenset(path[max(0, at - 1) : at + 2]) for at, cell in enumerate(path)}
        rooms = layout.rooms

        def joined(cell):
            return [
                side
                for side, other in rooms.neighbours(cell)
                if rooms[cell] & side and rooms[other] & side.opposite
            ]

        return [(rooms[cell], joined(cell), cell in lit, green.get(cell)) for cell in rooms.cells()]

    shell, board, cells = window.shell, window.renderer.stage.board, []
    editor.draft_editor.brush.take(tool)
    pixels = [pixel_of(shell, (x, row)) for x in range(SIDE)]
    shell.pointer_down(pixels[0])
    window.renderer.update()
    for pixel in pixels[1:]:
        before, board.entities_touched = looks(), 0
        began = time.thread_time()
        shell.pointer_moved(pixel)
        shell.tick(1 / 60)
        window.renderer.update()
        spent = time.thread_time() - began
        changed = sum(old != new for old, new in zip(before, looks(), strict=True))
        cells.append((spent * 1000, board.entities_touched, changed))
    shell.pointer_up(pixels[-1])
    return cells


def frame_time(window):
    """The median of frames in which the pointer's ghost moves, in ms."""
    times = []
    for frame in range(FRAMES):
        began = time.perf_counter()
        window.shell.pointer_moved(pixel_of(window.shell, (frame % SIDE, 3)))
        window.shell.tick(1 / 60)
        window.renderer.update()
        window.renderer.draw()
        times.append(time.perf_counter() - began)
    return median(times) * 1000


def frames_with_and_without_solver(window, editor, worker):
    editor.draft_editor.brush.take("room:NE")
    editor._analysis.stop()
    while not worker.busy:
        window.shell.tick(0.05)
    time.sleep(0.3)
    solving = frame_time(window)
    assert worker.busy, "the solver finished, so these frames do not count"
    editor._analysis.stop()
    with patch.object(editor._analysis, "tick", return_value=False):  # so that it does not ask again
        time.sleep(0.3)
        return solving, frame_time(window)


def measure(scratch, rounds):
    from mazeblocks.engine.window import Window

    with closing(Worker()) as worker:
        window = Window("Maze Blocks", (1280, 720), PlayerData.open())
        editor = start(window.shell, worker, Document.named(large_level(scratch)))
        window.step()
        pairs = [frames_with_and_without_solver(window, editor, worker) for _ in range(rounds + 1)][1:]
        tools = ("corridor", "room:NE", "room:NESW", "seal")
        inspecting = worker.submit(
            inspect_job, editor.draft.level(), 600
        )  # an edit would cancel the editor's own
        cells = [cell for row in range(SIDE) for cell in stroke(window, editor, tools[row % 4], row)]
        assert not inspecting.finished, "the inspection finished, so these strokes do not count"
        editor.files.shut_down()
    return cells, pairs


def verdict(met):
    return "met" if met else "MISSED"


def report(scratch, rounds):
    cells, pairs = measure(scratch, rounds)
    costs, touched, changed = zip(*cells, strict=True)
    print(
        f"Painting a cell while an inspection runs: mean {mean(costs):.2f} ms, median {median(costs):.2f} ms",
        end=" ",
    )
    print(f"(under 5: {verdict(mean(costs) < 5)})")
    print(
        f"Rooms touched in the scene: {sum(touched)}; changed in shape, joins or glow: {sum(changed)}",
        end=" ",
    )
    print(f"(no others: {verdict(all(count <= needed for _, count, needed in cells))})")
    solving, idle = (median(times) for times in zip(*pairs, strict=True))
    ratio = median(busy / quiet for busy, quiet in pairs)
    print(f"A frame: {solving:.1f} ms while solving, {idle:.1f} ms without; ratio {ratio:.2f}", end=" ")
    print(f"(at most 1.5: {verdict(ratio <= 1.5)})", flush=True)


def pack_of(count, scratch, theme, heading=b""):
    """Of the shipped levels over and over, under other names. It starts with the same ones at any size."""
    (folder := Path(tempfile.mkdtemp(dir=scratch), "pack")).mkdir()
    shipped = [entry.level for world in shipped_worlds() for entry in world.entries]
    author = folder.parent.name  # or the caches would compare each level with its equal in an earlier pack
    stems = [f"level-{number}" for number in range(count)]
    for stem, level in zip(stems, cycle(shipped[1::27] + shipped)):
        (folder / f"{stem}.toml").write_text(level_text(revised(level, name=stem, author=author)))
    world = world_with(WorldFile(), name="Pack", theme=theme, levels=stems)
    (folder / "world.toml").write_bytes(heading + world_bytes(world))
    return folder


def cost_of(window, event):
    """In ms, from the event to the drawn frame: by the clock, in processor time, and the drawing's share."""
    began = time.perf_counter(), time.process_time()
    event()
    window.shell.tick(1 / 60)
    window.renderer.update()
    ready = time.process_time()
    window.renderer.draw()
    ended = time.perf_counter(), time.process_time()
    return tuple(1000 * spent for spent in (ended[0] - began[0], ended[1] - began[1], ended[1] - ready))


def drag_first_card(window, editor):
    """Past the third. Only the drop is timed."""
    shell, before = window.shell, editor.packs.pack.listing.files
    rects = {control.name: control.rect for control in shell.canvas.controls}
    first, third = (rects[f"level:{before[place].stem}"] for place in (0, 2))
    grip, drop = ([along * shell.canvas.scale for along in point] for point in (first.centre, third.centre))
    drop[0] += third.width * shell.canvas.scale / 3
    shell.pointer_down(grip)
    cost_of(window, lambda: shell.pointer_moved(drop))
    cost = cost_of(window, lambda: shell.pointer_up(drop))
    assert list_world(before[0].parent).files[2] == before[0]
    return cost


def pack_costs(window, folder):
    """Each level is edited before it is left, and the next has not been open yet."""
    shell, switches = window.shell, []
    with closing(Worker()) as worker:
        editor = start(shell, worker, Document.open(folder / "level-0.toml"))
        for step in range(PACK_STEPS):
            cost_of(window, lambda: shell.key(Key("m")))
            switches.append(cost_of(window, lambda: shell.key(Key("page_down"))))
            assert editor.draft.name == f"level-{step + 1}"
        editor.files.switch_to(folder / "level-0.toml")
        opening = cost_of(window, editor.packs.show_panel)
        drops = [drag_first_card(window, editor) for _ in range(PACK_STEPS)]
        while shell.screens:
            shell.close(shell.top)
        editor.files.workspace.recovery.discard()
    return {"Switching level": switches, "Reordering": drops, "Opening the panel": [opening]}


def report_packs(scratch):
    from mazeblocks.engine.window import Window

    window = Window("Maze Blocks", (1280, 720), PlayerData.open())
    pack_costs(window, pack_of(10, scratch, None))  # so that neither size pays for compiling shaders
    for world, *labels in (
        ("a theme", "keep"),
        ("a theme, and a comment in world.toml", "keep", b"# Mine\n"),
        ("no theme, so that the scenery changes with the level", None),
    ):
        small, large = (pack_costs(window, pack_of(count, scratch, *labels)) for count in (10, 1000))
        print(f"In a pack of 1,000 with {world}:")
        for what, costs in large.items():
            clock, cpu, drawing = map(median, zip(*costs, strict=True))
            ratio = cpu / median(cost[1] for cost in small[what])
            target = f" (under 100: {verdict(clock < 100)})" if len(costs) > 1 else ""
            print(f"  {what}: median {clock:.0f} ms{target}, worst {max(costs)[0]:.0f} ms;", end=" ")
            print(f"processor {cpu:.0f} ms, of which OpenGL {drawing:.0f};", end=" ")
            print(f"{ratio:.2f} times that in a pack of 10", flush=True)


def main(rounds):
    """Each window is in a process of its own, which ends before its desktop does."""
    with closing(Desktop((1920, 1080))) as desktop, tempfile.TemporaryDirectory() as scratch:
        for name, arguments in (("report", (scratch, rounds)), ("report_packs", (scratch,))):
            environment = desktop.environment | {"MAZEBLOCKS_HOME": str(Path(scratch, name))}
            program = f"from tests.benchmarks import editor; editor.{name}(*{arguments!r})"
            subprocess.run([sys.executable, "-c", program], env=environment, check=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 7)
