"""A private X desktop, and programs on it that are driven by real pointer and key events."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from PIL import ImageGrab

from tests.support.folders import ROOT

PROGRAMS = {"Xvfb": "xvfb", "openbox": "openbox", "xdotool": "xdotool", "xclip": "xclip"}
OPENGL_2_1 = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
_BUTTONS = {"left": 1, "middle": 2, "right": 3}


def missing_packages():
    return [package for program, package in PROGRAMS.items() if shutil.which(program) is None]


def eventually(condition, explain=str, seconds=30):
    """Waits until the condition gives something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, f"timed out: {explain()}"
        time.sleep(0.02)
    return outcome


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Desktop:
    def __init__(self, size=(2600, 1200)):
        reader, writer = os.pipe()
        screen = f"{size[0]}x{size[1]}x24"
        command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
        self._processes = [subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)]
        os.close(writer)
        with os.fdopen(reader) as number:
            self.display = f":{number.readline().strip()}"
        self.start("openbox", "--config-file", Path(__file__).with_name("openbox.xml"))
        eventually(lambda: self.run("xdotool", "get_num_desktops", check=False), lambda: "no window manager")

    @property
    def environment(self):
        return {**os.environ, "DISPLAY": self.display, "LC_ALL": "C.UTF-8"}

    def start(self, *command):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._processes.append(subprocess.Popen(command, env=self.environment, **quiet))
        return self._processes[-1]

    def run(self, *command, check=True):
        words = [str(word) for word in command]
        done = subprocess.run(
            words, env=self.environment, capture_output=True, text=True, check=check, timeout=60
        )
        return done.stdout.strip()

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def window_titled(self, pattern):
        search = ("xdotool", "search", "--onlyvisible", "--name", pattern)
        return eventually(lambda: self.run(*search, check=False), lambda: f"no window {pattern}", 60).split()[
            -1
        ]

    def picture_of(self, window):
        geometry = dict(
            line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", window).split()
        )
        # xdotool's own position counts the frame twice; the pointer's does not.
        before = self._pointer()
        self.xdotool("mousemove", "--window", window, 0, 0)
        x, y = self._pointer()
        self.xdotool("mousemove", *before)
        return ImageGrab.grab(
            (x, y, x + int(geometry["WIDTH"]), y + int(geometry["HEIGHT"])), xdisplay=self.display
        )

    @property
    def clipboard(self):
        return self.run("xclip", "-selection", "clipboard", "-out", check=False)

    def copy(self, text):
        with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
            print(text, end="", file=file, flush=True)
            self.start("xclip", "-selection", "clipboard", "-quiet", file.name)
            eventually(lambda: self.clipboard == text.strip())

    def close(self):
        for process in reversed(self._processes):
            process.terminate()
            process.wait()

    def _pointer(self):
        place = dict(line.split("=") for line in self.xdotool("getmouselocation", "--shell").split())
        return int(place["X"]), int(place["Y"])


class Program:
    """Input goes through the X server. The probe only tells what is on show, and where."""

    def __init__(self, desktop, *arguments, module="mazeblocks.cli", environment=()):
        self.desktop = desktop
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115 - it lives as long as the program
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.support.probed_window", module, *map(str, arguments)],
            cwd=ROOT,
            env=desktop.environment | dict(environment),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )
        self.look()
        self.window = desktop.window_titled("Maze Blocks")
        desktop.xdotool("windowactivate", "--sync", self.window)

    @property
    def output(self):
        self._log.seek(0)
        return self._log.read()

    def ask(self, *request):
        print(json.dumps(request), file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        assert line, f"the program ended:\n{self.output}"
        answer = json.loads(line)
        assert "error" not in answer, answer["error"]
        return answer["value"]

    def look(self):
        return self.ask("look")

    def wait_until(self, condition):
        """Waits for a view that meets the condition, and returns it."""
        return eventually(lambda: condition(seen := self.look()) and seen, self.look)

    def expect(self, **wanted):
        return self.wait_until(lambda seen: all(seen.get(key) == value for key, value in wanted.items()))

    def expect_text(self, part):
        return self.wait_until(lambda seen: part in " ".join(seen["texts"]))

    def move_to(self, target):
        """The xdotool words that move the pointer to a spot (x, y) of the board, or to a button by name."""
        request = ("place_of_button", target) if isinstance(target, str) else ("place_of_spot", *target)
        return ["mousemove", "--window", self.window, *(round(along) for along in self.ask(*request))]

    def hover(self, target):
        self.desktop.xdotool(*self.move_to(target))

    def click(self, *targets, button="left"):
        for target in targets:
            self.desktop.xdotool(*self.move_to(target), "click", "--delay", 0, _BUTTONS[button])

    def drag(self, *targets, button="left", release=True):
        first, *others = (self.move_to(target) for target in targets)
        onward = [word for move in others for word in ("sleep", 0.05, *move)]
        ending = ["sleep", 0.05, "mouseup", _BUTTONS[button]] * release
        self.desktop.xdotool(*first, "mousedown", _BUTTONS[button], *onward, *ending)

    def press(self, *keys):
        """Keys in xdotool's spelling, such as `Right`, `space` or `ctrl+z`."""
        self.desktop.xdotool("key", "--delay", 30, *keys)

    def type(self, text):
        self.desktop.xdotool("type", "--delay", 40, text)

    def resize(self, width, height):
        self.desktop.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, width, height)
        self.expect(size=[width, height])

    def picture(self):
        """What the X server shows, once the present state has been drawn."""
        self.look()
        time.sleep(0.1)
        self.look()
        return self.desktop.picture_of(self.window)

    def close(self):
        """Ends it as a crash would."""
        self.process.kill()
        self.process.communicate()
        self._log.close()
