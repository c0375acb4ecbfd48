"""Measures the daily puzzle and endless play. From the checkout: python -m tests.benchmarks.daily

Times are CPU seconds of one core. The exit status is 1 if an answer is wrong or a target is missed.
"""

import argparse
import sys
import tempfile
import time
from datetime import date, timedelta
from itertools import cycle
from pathlib import Path

from content.daily import WEEK, meets
from mazeblocks import solve
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.kind import Difficulty
from mazeblocks.play.endless import PuzzleRequest, every_mode, fresh_level_job
from mazeblocks.store.daily import TABLE, DailyBoard, DailyRecord, DayResult
from mazeblocks.store.player import PlayerData
from mazeblocks.ui.toolkit.canvas import Sprite
from tests.support.screens import GameDriver

LONGEST_OPENING, LONGEST_GENERATING = 0.2, 15
STREAK = 1000


def timed(work, *arguments):
    began = time.process_time()
    outcome = work(*arguments)
    return time.process_time() - began, outcome


def generated(mode, size, par, seed):
    order = PuzzleRequest(mode, Difficulty(size, par))
    try:
        return fresh_level_job(order, 1000 * seed, (), report=lambda _: None, cancelled=lambda: False)
    except CannotGenerate:
        return None


def check_table():
    lines = TABLE.read_text().splitlines()
    sound = sum(map(meets, map(DailyBoard.from_line, lines), cycle(WEEK)))
    print(f"Daily boards that meet their weekday's measures: {sound} of {len(lines)}")
    return sound == len(lines)


def check_opening():
    def opened(game):
        game.navigator.daily.open()
        for art in {shape.art for shape in game.shell.canvas.shapes if isinstance(shape, Sprite)}:
            art.paint()

    with tempfile.TemporaryDirectory() as home:
        saves = PlayerData.open(Path(home)).saves
        record = DailyRecord(saves)
        for back in range(1, STREAK + 1):
            record.record_win(date.today() - timedelta(back), DayResult(3, 5, True))
        seconds, _ = timed(opened, GameDriver(player=PlayerData.open(Path(home))))
    print(f"Opening and painting the calendar, with a streak of {STREAK}: {seconds:.3f} s")
    return seconds <= LONGEST_OPENING


def check_generating(seeds):
    sound = True
    for _, mode in every_mode().values():
        hardest = mode.highest_par.items()
        runs = [timed(generated, mode.name, *most, seed) for most in hardest for seed in range(seeds)]
        made, slowest = sum(level is not None for _, level in runs), max(seconds for seconds, _ in runs)
        print(f"{mode.title} at the highest pars: {made} of {len(runs)} made, the slowest in {slowest:.2f} s")
        sound &= made == len(runs) and slowest <= LONGEST_GENERATING
    return sound


def check_rounds(seeds):
    mode = every_mode()["round"][1]
    skills = range(1, mode.highest_par[mode.first.size] + 1)
    rounds = [generated(mode.name, mode.first.size, skill, seed) for skill in skills for seed in range(seeds)]
    won = sum(solve(level).moves is not None for level in rounds)
    print(f"Rounds won by the solver: {won} of {len(rounds)}")
    return won == len(rounds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    seeds = parser.parse_args().seeds
    sys.exit(not all([check_table(), check_opening(), check_generating(seeds), check_rounds(seeds)]))
