"""Measures the scene against an empty Ursina app and an earlier release, in one run at 1280x720.

Usage: python -m tests.benchmarks.scene [--against PYTHON] [--rounds N] [PART...]

PYTHON is the interpreter of an environment in which that release is installed. The parts are start,
languages, frames, rest and loads. Frames are in processor time, summed over all threads.
The exit status is 1 after a miss.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from mazeblocks import Game, load_level, solve
from mazeblocks.core.dice import Dice
from mazeblocks.kinds.maze.rules.rooms import NAMES
from mazeblocks.store.languages import LANGUAGES
from mazeblocks.store.player import PlayerData
from tests.support.desktop import Desktop
from tests.support.folders import ROOT

# Classic, the largest carved rooms, lamplight, a shifting maze, a forge's round and a cloud
STARTED = ("classic", "staircase", "turnkey", "conveyor", "masterwork", "supercell")
PLAYED = (*STARTED, "minotaur", "sunburst")
MOST_MOVES = 4
SUBJECTS = Path(__file__).with_name("scene_subjects.py")


class Benchmark:
    def __init__(self, desktop, scratch, against, rounds):
        self._desktop, self._scratch, self._rounds = desktop, scratch, rounds
        self._pythons = {"now": sys.executable} | ({"earlier": against} if against else {})
        self.missed = False
        self._run("now", "empty")  # fills the caches
        runs = [self._run("now", "empty") for _ in range(rounds)]
        self._empty = medians(runs)
        print(f"{'':36}{'now':>8}{'empty':>8}{'ratio':>7}{'earlier':>9}{'ratio':>7}  target")

    def start(self):
        for level in STARTED:
            arguments = [] if level == "classic" else [level]  # a first start opens Classic
            self._each("start", *arguments)  # fills the caches
            figures = self._medians(self._rounds, "start", *arguments)
            self._row(f"{level}: first frame, s", figures, "first frame", of_earlier=0.8)
            self._row("  processor time, s", figures, "processor")
            self._row("  peak memory, MB", figures, "memory")

    def languages(self):
        """Classic's HUD has the most text, and a lamplight maze has the usual one."""
        for arguments in [], ["turnkey"]:
            runs = [
                {
                    code: self._run("now", "start", *arguments, language=code)["first frame"]
                    for code in LANGUAGES
                }
                for _ in range(self._rounds)
            ]
            seconds = {code: min(run[code] for run in runs) for code in LANGUAGES}  # a median is too noisy
            for code, taken in seconds.items():
                title = f"{[*arguments, 'classic'][0]} in {code}, against English"
                self._row(title, {"now": {"ratio": taken / seconds["en"]}}, "ratio", at_most=1.1)

    def frames(self):
        scripts = {level: moves_for(level) for level in PLAYED}
        large = large_level(self._scratch)
        scripts[large] = Game(load_level(large)).legal_moves()[:MOST_MOVES]
        figures = self._medians(max(1, self._rounds // 2), "frames", json.dumps(scripts))
        for name in figures["now"]:
            self._row(f"{name}, ms", figures, name, empty="frame", of_earlier=1)

    def rest(self):
        figures = self._each("rest", "staircase")
        self._row("untouched, frames a second", figures, "rate")
        self._row("untouched, % of a core", figures, "untouched", at_most=15)
        for name in ("left alone", "unfocused", "minimised"):
            self._row(f"{name}, % of a core", figures, name, at_most=5)

    def loads(self):
        figures = self._each("loads")
        self._row("opening a level, median, s", figures, "median")
        self._row(f"  slowest ({figures['now']['level']})", figures, "slowest", at_most=0.25)
        self._row("memory after every level, MB", figures, "loaded")
        self._row("  growth in 200 more loads, MB", figures, "growth", at_most=2)
        self._row("  in 200 after those, MB", figures, "later growth", at_most=2)
        self._row("  growth in entities", figures, "entities", at_most=0)

    def _medians(self, rounds, *arguments):
        """The releases take turns, so that a busy moment hits both alike."""
        runs = [self._each(*arguments) for _ in range(rounds)]
        return {release: medians([run[release] for run in runs]) for release in self._pythons}

    def _each(self, *arguments):
        return {release: self._run(release, *arguments) for release in self._pythons}

    def _run(self, release, *arguments, language="en"):
        home = tempfile.mkdtemp(dir=self._scratch)
        PlayerData.open(home).change_settings(window_size=[1280, 720])
        environment = self._desktop.environment | {
            "MAZEBLOCKS_HOME": home,
            "LANGUAGE": language,
            "PYTHONPATH": str(ROOT) if release == "now" else "",
            "PYTHONPYCACHEPREFIX": f"{self._scratch}/bytecode",
            "PYTHONDONTWRITEBYTECODE": "",
        }
        command, began = [self._pythons[release], "-P", SUBJECTS, *arguments], time.time()
        done = subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True)
        if done.returncode:
            sys.exit(done.stderr)
        figures = json.loads(done.stdout.splitlines()[-1])
        if "first frame" in figures:
            figures["first frame"] -= began
        return figures

    def _row(self, title, figures, key, *, empty=None, of_earlier=None, at_most=None):
        now, earlier = figures["now"][key], figures.get("earlier", {}).get(key)
        verdict = ""
        if at_most is not None:
            verdict = self._verdict(now <= at_most, f"at most {at_most}")
        elif of_earlier is not None and earlier:
            verdict = self._verdict(now <= of_earlier * earlier, f"{of_earlier} of the earlier")
        columns = beside(now, self._empty.get(empty or key), 8) + beside(now, earlier, 9)
        print(f"{title:36}{now:8.2f}{columns}  {verdict}", flush=True)

    def _verdict(self, met, target):
        self.missed |= not met
        return f"{target}: {'met' if met else 'MISSED'}"


def beside(figure, other, width):
    if other is None:
        return " " * (width + 7)
    return f"{other:{width}.2f}" + (f"{figure / other:7.2f}" if other > 0 else " " * 7)


def medians(runs):
    return {key: median(run[key] for run in runs) for key in runs[0]}


def moves_for(name):
    """A solution, so that the win is measured too. A round gets its first moves, blows before slides."""
    level = load_level(name)
    if level.par is not None:
        return list(solve(level).moves)
    game, moves = Game(level), []
    for number in range(2 * MOST_MOVES):
        legal = game.legal_moves()
        moves.append(next((move for move in legal if "hammer" in move), legal[number]))
        game.play(moves[-1])
    return moves


def large_level(scratch):
    dice = Dice(1)
    rows = (" ".join(dice.pick(NAMES[1:]) for _ in range(16)) for _ in range(16))
    path = Path(scratch) / "16x16.toml"
    path.write_text('rooms = """\n' + "\n".join(rows) + '\n"""\n')
    return str(path)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "parts", nargs="*", default=["start", "languages", "frames", "rest", "loads"], metavar="PART"
    )
    parser.add_argument("--against", type=lambda path: Path(path).absolute(), metavar="PYTHON")
    parser.add_argument("--rounds", type=int, default=4)
    asked = parser.parse_args()
    with closing(Desktop((1920, 1080))) as desktop, tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(desktop, scratch, asked.against, asked.rounds)
        for part in asked.parts:
            getattr(benchmark, part)()
    return benchmark.missed


if __name__ == "__main__":
    sys.exit(main())
