"""The Linux archive's size, and the time to its first frame against the same game run from source.

Usage: python -m tests.benchmarks.desktop_build [ARCHIVE [ROUNDS]]
Run it with the Python that built the archive. With no archive, it builds one.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from PIL import ImageGrab

from tests.support.desktop import Desktop, eventually
from tests.support.pictures import count_pixels, is_gold
from tests.support.releases import ARCHIVES, build_archives

SCREEN = (1280, 800)
LARGEST_MEGABYTES, SLOWEST_RATIO = 45, 1.1


def shows_the_goal(desktop):
    return count_pixels(ImageGrab.grab(xdisplay=desktop.display).resize((160, 100), 0), is_gold) > 5


def first_frame(desktop, scratch, command):
    """Seconds from the start of the process until the X server shows the board."""
    environment = desktop.environment | {
        "MAZEBLOCKS_HOME": tempfile.mkdtemp(dir=scratch),
        "PYTHONPYCACHEPREFIX": f"{scratch}/bytecode",
        "PYTHONDONTWRITEBYTECODE": "",
    }
    eventually(lambda: not shows_the_goal(desktop))
    began = time.perf_counter()
    # A worker that is still starting complains when its game is killed.
    with subprocess.Popen(command, env=environment, cwd=scratch, stderr=subprocess.DEVNULL) as game:
        try:
            eventually(lambda: shows_the_goal(desktop), lambda: f"{command} showed no board", 120)
            return time.perf_counter() - began
        finally:
            game.kill()


def verdict(figure, target):
    return f"at most {target}: {'met' if figure <= target else 'MISSED'}"


def main(archive=None, rounds=15):
    with tempfile.TemporaryDirectory() as scratch:
        if archive is None:
            build_archives(scratch, "linux")
        archive = Path(archive or Path(scratch, ARCHIVES["linux"]))
        shutil.unpack_archive(archive, f"{scratch}/unpacked", filter="tar")
        commands = [*Path(scratch).glob("unpacked/*/mazeblocks")], [sys.executable, "-m", "mazeblocks"]
        desktop = Desktop(SCREEN)
        try:
            # Interleaved, so that a busy moment hits both alike. The first round only fills the caches.
            _, *pairs = (
                [first_frame(desktop, scratch, command) for command in commands]
                for _ in range(int(rounds) + 1)
            )
        finally:
            desktop.close()
        megabytes = archive.stat().st_size / 1e6
    built, source = map(median, zip(*pairs, strict=True))
    ratio = median(first / second for first, second in pairs)
    print(f"Archive: {megabytes:.1f} MB, {verdict(megabytes, LARGEST_MEGABYTES)}")
    print(f"First frame: {built:.2f} s built, {source:.2f} s from source")
    print(f"Median ratio of {len(pairs)} pairs: {ratio:.2f}, {verdict(ratio, SLOWEST_RATIO)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
