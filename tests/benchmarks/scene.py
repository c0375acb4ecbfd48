"""Measures the game against an empty Ursina app, in one run on a private X desktop at 1280x720.

Usage: python -m tests.benchmarks.scene [ROUNDS]
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from mazeblocks.core.dice import Dice
from mazeblocks.kinds.maze.rules.rooms import NAMES
from mazeblocks.store.player import PlayerData
from tests.support.desktop import Desktop

# The costliest of each look: the largest rooms, the largest maze, the forge and the cloud
RICH_LEVELS = ("staircase", "minotaur", "masterwork", "supercell")
SUBJECTS = Path(__file__).with_name("scene_subjects.py")


def measure(desktop, scratch, *arguments):
    home = tempfile.mkdtemp(dir=scratch)
    PlayerData.open(home).change_settings(window_size=[1280, 720])
    environment = desktop.environment | {
        "MAZEBLOCKS_HOME": home,
        "PYTHONPYCACHEPREFIX": f"{scratch}/bytecode",
        "PYTHONDONTWRITEBYTECODE": "",
    }
    began = time.time()
    done = subprocess.run(
        [sys.executable, SUBJECTS, *arguments], env=environment, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(done.stderr)
    figures = json.loads(done.stdout.splitlines()[-1])
    if "first_frame" in figures:
        figures["first_frame"] -= began
    return figures


def large_level(scratch):
    dice = Dice(1)
    rows = (" ".join(dice.pick(NAMES[1:]) for _ in range(16)) for _ in range(16))
    path = Path(scratch) / "large.toml"
    path.write_text('rooms = """\n' + "\n".join(rows) + '\n"""\n')
    return str(path)


def main(rounds):
    desktop = Desktop((1920, 1080))
    try:
        with tempfile.TemporaryDirectory() as scratch:
            subjects = [
                ["empty"],
                ["frames"],
                *(["frames", level] for level in (*RICH_LEVELS, large_level(scratch))),
            ]
            # Interleaved, so that a busy moment hits all alike. The first round only fills the caches.
            runs = [[measure(desktop, scratch, *subject) for subject in subjects] for _ in range(rounds + 1)][
                1:
            ]
            empty, classic, *others = (
                {key: median(run[key] for run in same) for key in same[0]} for same in zip(*runs, strict=True)
            )
            compare(empty, dict(zip(("classic", *RICH_LEVELS, "16x16"), (classic, *others), strict=True)))
            tell_of_rest(measure(desktop, scratch, "resting", RICH_LEVELS[0]))
            loads = measure(desktop, scratch, "loads")
    finally:
        desktop.close()
    print(
        "Opening a level, s: median {median:.2f}, slowest {slowest:.2f} ({level}; at most 0.25)".format(
            **loads
        )
    )
    print("Entities and MB after 200 level loads: {before}; after 200 more: {after}".format(**loads))


def compare(empty, levels):
    rows = []
    for name, level in levels.items():
        rows += [
            (f"{name}: first frame, s", empty["first_frame"], level["first_frame"], 1.5),
            ("  peak memory, MB", empty["memory"], level["memory"], 1.5),
            ("  with the solver's processes", empty["memory"], level["memory"] + level["workers"], None),
            ("  untouched frame, ms", empty["frame"], level["frame"], 5),
            ("  frame during a move, ms", empty["frame"], level["gliding"], 8),
        ]
    print(f"{'':30}{'empty':>8}{'game':>8}{'ratio':>8}  target")
    for title, base, figure, target in rows:
        verdict = "" if target is None else f"{target} {'met' if figure / base <= target else 'MISSED'}"
        print(f"{title:30}{base:8.2f}{figure:8.2f}{figure / base:8.2f}  {verdict}")


def tell_of_rest(rest):
    print("Untouched: {rate:.1f} frames a second at {focused:.0%} of a core (under 30%)".format(**rest))
    print("After a minute with no input: {left:.1%} of a core (under 5%)".format(**rest))
    print("Unfocused: {unfocused:.1%} of a core; minimised: {minimised:.1%} (under 5%)".format(**rest))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 7)
