"""Released programs, driven from outside. They have no probe: the evidence is files, titles and pixels."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from mazeblocks import __version__
from tests.support.desktop import ROOT, eventually
from tests.support.pictures import count_pixels, is_gold, is_green

ARCHIVES = {
    "linux": f"mazeblocks-{__version__}-linux-x86_64.tar.xz",
    "windows": f"mazeblocks-{__version__}-windows-x86_64.zip",
    "macos": f"mazeblocks-{__version__}-macos-arm64.zip",
}
MACOS = "Maze Blocks.app/Contents"
PROGRAMS = {
    "linux": ["mazeblocks", "mazeblocks-editor"],
    "windows": ["mazeblocks.exe", "mazeblocks-editor.exe", "mazeblocks-console.exe"],
    "macos": [f"{MACOS}/MacOS/mazeblocks", f"{MACOS}/MacOS/mazeblocks-editor"],
}
PATIENCE = 120
_NOBODY = 65534


def build_archives(folder, *systems):
    subprocess.run([sys.executable, ROOT / "packaging" / "build.py", "-o", folder, *systems], check=True)


def leave_files_of_0_2(data):
    """What the Windows build of that release has in its `data` folder."""
    for name in ("font_roboto/files", "mazeblocks/levels", "mazeblocks-0.2.0.dist-info"):
        (data / name).mkdir(parents=True)


class Player:
    """A user with nothing but a home folder. `unprivileged` keeps root's rights from hiding a fault."""

    def __init__(self, desktop, folder, *, unprivileged):
        self.desktop, self.folder = desktop, folder
        self.data = folder / ".local" / "share" / "mazeblocks"
        self.environment = {"HOME": str(folder), "PATH": str(folder / "no programs")}
        self.starter = []  # the words before each command
        self._windows, self._identity = [], {}
        if unprivileged and os.geteuid() == 0:
            os.chown(folder, _NOBODY, _NOBODY)
            self._identity = {"user": _NOBODY, "group": _NOBODY, "extra_groups": []}

    def run(self, *command, status=0):
        """With no display."""
        command = [*self.starter, *command]
        done = subprocess.run(command, capture_output=True, timeout=PATIENCE, **self._options())
        assert done.returncode == status, done.stderr
        return done

    def open(self, *command, title="Maze Blocks", **environment):
        with tempfile.TemporaryFile() as output:
            options = self._options(DISPLAY=self.desktop.display, **environment)
            process = subprocess.Popen([*self.starter, *command], stdout=output, stderr=output, **options)
            self._windows.append(window := Window(self.desktop, process, os.dup(output.fileno())))
        window.find(title)
        return window

    def saved(self, pattern):
        return [json.loads(path.read_bytes()) for path in sorted(self.data.glob(pattern))]

    def leave(self):
        for window in self._windows:
            window.kill()
        eventually(lambda: not self.desktop.run("xdotool", "search", "--name", "Maze Blocks", check=False))

    def _options(self, **environment):
        place = {"cwd": self.folder, "env": self.environment | environment, "encoding": "utf-8"}
        return {"stdin": subprocess.DEVNULL, **place, **self._identity}


class Window:
    def __init__(self, desktop, process, output):
        self.desktop, self.process, self._output = desktop, process, output
        self.id, self.may_crash = None, False

    @property
    def output(self):
        return os.pread(self._output, 100_000, 0).decode()

    @property
    def title(self):
        return self.desktop.xdotool("getwindowname", self.id)

    def wait_until(self, condition):
        def met():
            assert self.process.poll() is None, f"the program ended:\n{self.output}"
            assert self.may_crash or "unexpected error" not in self.output, self.output
            return condition()

        return eventually(met, lambda: self.output, PATIENCE)

    def find(self, title):
        search = ("xdotool", "search", "--onlyvisible", "--name", title)
        self.id = self.wait_until(lambda: self.desktop.run(*search, check=False)).split()[-1]
        self.desktop.xdotool("windowactivate", "--sync", self.id)
        self.wait_until(lambda: len(set(self.picture().resize((64, 64)).tobytes())) > 30)

    def picture(self):
        return self.desktop.picture_of(self.id)

    def press(self, *keys):
        self.desktop.xdotool("key", "--delay", 30, *keys)

    def press_until(self, key, condition):
        """For a key that does no harm when it comes too early, or once too often."""

        def pressed():
            self.press(key)
            time.sleep(0.3)
            return condition()

        return self.wait_until(pressed)

    def helpers(self):
        return psutil.Process(self.process.pid).children()

    def close(self):
        """As its frame's button does. Gives the exit status."""
        self.press("alt+F4")
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()
        os.close(self._output)


def win_classic_by_hints(player, game):
    game.wait_until(lambda: "Classic" in game.title and count_pixels(game.picture(), is_gold) > 500)
    assert count_pixels(game.picture(), is_green) < 500
    [score] = game.press_until("h", lambda: list(player.data.glob("scores/*/*.json")))
    assert score.stem.endswith("-2"), "hints lead to a win in par"
    game.wait_until(lambda: count_pixels(game.picture(), is_green) > 2000)


def save_a_mirrored_classic(player, editor_program):
    """Gives the new level's file."""
    editor = player.open(editor_program, "classic", title="Classic.*Editor")
    editor.press("m")
    editor.wait_until(lambda: editor.title.startswith("*"))
    editor.press("ctrl+s")
    editor.wait_until(lambda: not editor.title.startswith("*"))
    assert (editor.close(), editor.output) == (0, "")
    [file] = Path(player.data, "levels").iterdir()
    return file
