"""Random events over every screen of the game or the editor. Any error ends it with a traceback.

Usage: python -m tests.stress.monkey game|editor [EVENTS [SEED]]
"""

import gc
import os
import random
import sys
import tempfile
import types
from collections import Counter
from contextlib import chdir
from pathlib import Path

from mazeblocks import load_level, share_code
from mazeblocks.engine.entities import entities_for
from mazeblocks.play.jobs import InlineRunner
from mazeblocks.store.library import shipped_worlds
from mazeblocks.store.player import PlayerData
from mazeblocks.ui.screens import other_programs
from mazeblocks.ui.toolkit.canvas import Sprite
from mazeblocks.ui.toolkit.input.keys import NAMED_KEYS, Action, Key
from tests.support.editing import Designing
from tests.support.screens import GameDriver

SIZES = [(420, 420), (420, 800), (800, 600), (1280, 720), (1920, 1080), (3440, 1440)]
CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789 ?+-[]é漢א\u202e"
EVENTS_A_SITTING = 250
_CHANGES = ("os.remove", "os.rename", "os.mkdir", "os.rmdir")


def confine_to(folder):
    """A file dialog can wander anywhere, so every folder but this one becomes read-only."""

    def refuse(event, arguments):
        writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if writes or event in _CHANGES:
            for path in arguments[: 2 if event == "os.rename" else 1]:
                if not isinstance(path, int) and not Path(os.fsdecode(path)).resolve().is_relative_to(folder):
                    raise PermissionError(13, "Permission denied", path)

    os.environ.update(HOME=str(folder), USERPROFILE=str(folder), MAZEBLOCKS_HOME=str(folder / "home"))
    sys.dont_write_bytecode, tempfile.tempdir = True, str(folder)
    clipboard = [share_code(load_level("astrolabe"))]
    sys.modules["pyperclip"] = types.SimpleNamespace(
        copy=clipboard.append, paste=lambda: clipboard[-1], PyperclipException=RuntimeError
    )
    other_programs.start_program = lambda _: types.SimpleNamespace(poll=lambda: 0, returncode=0)
    sys.addaudithook(refuse)


class Monkey:
    def __init__(self, shell, dice):
        self.shell, self.dice = shell, dice

    def point(self):
        canvas, dice = self.shell.canvas, self.dice
        area = canvas.board.viewpoint.bounds() if canvas.board and dice.random() < 0.8 else canvas.window
        return [
            canvas.scale * (start + dice.random() * length)
            for start, length in zip(area, area[2:], strict=False)
        ]

    def stroke(self, *points):
        button = self.dice.choice(["left"] * 8 + ["right", "middle"])
        self.shell.pointer_down(tuple(points[0]), button)
        for point in points[1:]:
            self.shell.pointer_moved(tuple(point))
        if self.dice.random() < 0.95:
            self.shell.pointer_up(tuple(points[-1]), button)

    def click_button(self):
        if controls := self.shell.canvas.controls:
            self.stroke([along * self.shell.canvas.scale for along in self.dice.choice(controls).rect.centre])

    def click(self):
        self.stroke(self.point())

    def drag(self):
        self.stroke(self.point(), self.point(), self.point())

    def hover(self):
        self.shell.pointer_moved(tuple(self.point()) if self.dice.random() < 0.9 else None)

    def wheel(self):
        self.shell.wheel(tuple(self.point()), self.dice.choice([-1, 1]))

    def key(self):
        held = [self.dice.random() < 0.15 for _ in range(4)]
        self.shell.key(Key(self.dice.choice([*NAMED_KEYS, *CHARACTERS[:36]]), *held))

    def type(self):
        self.shell.typed(self.dice.choice(CHARACTERS))

    def act(self):
        self.shell.act(Action(self.dice.choice(list(self.shell.top.keymap))))

    def take_hints(self):
        for _ in range(6):
            self.shell.key(Key("h"))
            self.shell.tick(0.3)

    def resize(self):
        self.shell.resize(self.dice.choice(SIZES))

    def event(self):
        weights = {self.click_button: 10, self.click: 6, self.drag: 6, self.hover: 2, self.wheel: 1}
        weights |= {self.key: 6, self.type: 2, self.act: 6, self.take_hints: 1, self.resize: 0.5}
        self.dice.choices(list(weights), list(weights.values()))[0]()
        self.shell.tick(self.dice.choice([0, 0.02, 0.1, 0.25]))


def run(program, events, seed):
    """Gives how many events each screen got."""
    dice, screens, painted = random.Random(seed), Counter(), set()
    levels = [entry.id for world in shipped_worlds() for entry in world.entries]
    for number in range(events):
        if number % EVENTS_A_SITTING == 0:
            level, runner = dice.choice(levels), InlineRunner(patience=0.03)
            if program == "game":
                sitting = GameDriver(level, player=PlayerData.open(), runner=runner)
            else:
                sitting = Designing(dice.choice([level, level, "maze", "forge", "cloud"]), runner=runner)
            monkey = Monkey(sitting.shell, dice)
        screens[type(sitting.shell.top).__name__] += 1
        monkey.event()
        canvas = sitting.shell.canvas
        if canvas.board:
            entities_for(canvas.board.picture, detailed=True)
        for art in (shape.art for shape in canvas.shapes if isinstance(shape, Sprite)):
            if type(art) not in painted or dice.random() < 0.002:
                painted.add(type(art))
                art.paint()
    return screens


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        confine_to(Path(scratch).resolve())
        counts = run(
            sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 10_000, int(sys.argv[3]) if sys.argv[3:] else 0
        )
        print(", ".join(f"{screen} {count}" for screen, count in counts.most_common()), flush=True)
        gc.collect()  # closes the dropped editors' locks: Windows deletes no open file, or working folder
