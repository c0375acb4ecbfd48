"""Opening 50 and 500 players' results for 100 levels: python -m tests.benchmarks.results

Each player has tried every level: some random moves, perhaps a hint, a reset, and mostly a win. The time is
the clock's, from the chosen files to the drawn screen with every level's report worked out. Best of three.
"""

import os
import random
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

from mazeblocks import Game, save_pack, solve
from mazeblocks.core.attempt import Attempt, AttemptStep
from mazeblocks.core.level import fingerprint, revised
from mazeblocks.core.win import wins_in
from mazeblocks.play.results import result_of
from mazeblocks.store.library import shipped_worlds
from mazeblocks.store.packs.pack import read_pack
from mazeblocks.store.player import WinRecord
from mazeblocks.store.results import PlayerResults
from mazeblocks_editor.files.inbox import Inbox
from mazeblocks_editor.model.level_report import LevelReport
from mazeblocks_editor.model.result_rows import summary_of
from mazeblocks_editor.screens.results import ResultsScreen
from tests.support.editing import Designing

LEVELS, ATTEMPTS_AT_EACH = 100, 30  # each player is dealt one of those attempts at each level
MOST_SECONDS, MOST_RATIO = 2, 12


def some_levels():
    levels = (entry.level for world in shipped_worlds() for entry in world.entries)
    short = islice((level for level in levels if level.par and level.par <= 5), LEVELS)
    return [revised(level, solution=solve(level).moves) for level in short]


def attempt_at(level, dice):
    game, steps = Game(level), []
    for _ in range(dice.randrange(15)):
        if game.status == "playing" and (moves := game.legal_moves()):
            game.play(move := dice.choice(moves))
            steps.append(move)
    if game.status == "playing" and dice.random() < 0.3:
        steps.append("hint")
    if dice.random() < 0.85:
        game.reset()
        if dice.random() < 0.5:  # a wrong first move, and then the shortest way from there
            game.play(first := dice.choice(game.legal_moves()))
            rest = solve(game).moves
            steps += ["reset", first, *(rest or [])]
        else:
            steps += ["reset", *level.solution]
    return Attempt(level, [AttemptStep(step, 3.0 * number) for number, step in enumerate(steps, 1)])


def result_at(level, dice):
    wins = list(wins_in(attempt := attempt_at(level, dice)))
    return result_of(attempt, WinRecord(2 if wins else 0, wins))


def opening(pack, files):
    with tempfile.TemporaryDirectory() as home:
        os.environ["MAZEBLOCKS_HOME"] = home
        designer = Designing()
        designer.shell.open(screen := ResultsScreen(designer.shell, inbox := Inbox(pack), [pack.source]))
        began = time.perf_counter()
        screen.add(files)
        assert len(inbox.players) == len(files)
        assert "won" in designer.text
        for level in pack.levels.values():
            summary_of(LevelReport(level, inbox.players))
        seconds = time.perf_counter() - began
        designer.editor.files.shut_down()
        return seconds


def main():
    dice, levels = random.Random(1), some_levels()
    pool = {fingerprint(level): [result_at(level, dice) for _ in range(ATTEMPTS_AT_EACH)] for level in levels}
    with tempfile.TemporaryDirectory() as folder:
        save_pack(levels, path := Path(folder, "pack.mazepack"), name="Pack")
        files = [Path(folder, f"player{number}.mazeresults") for number in range(500)]
        for file in files:
            dealt = {puzzle: dice.choice(results) for puzzle, results in pool.items()}
            file.write_bytes(PlayerResults(pack="Pack", id=None, version=None, levels=dealt).as_bytes())
        few, many = (min(opening(read_pack(path), files[:count]) for _ in range(3)) for count in (50, 500))
        print(f"{len(levels)} levels; a file has {files[0].stat().st_size / 1000:.0f} kB")
    print(f"50 players: {few:.2f} s (at most {MOST_SECONDS})")
    print(f"500 players: {many:.2f} s, {many / few:.1f} times that (at most {MOST_RATIO})")
    return few > MOST_SECONDS or many / few > MOST_RATIO


if __name__ == "__main__":
    sys.exit(main())
