"""Plays the game without a window, to leave a data folder, a pack and share codes as a release writes them.

To record a release, run this in its checkout: python -m tests.released.data_folder FOLDER
Scrambles and endless puzzles are random, so no two runs leave the same files.
"""

import os
import shutil
import sys
import tempfile
from contextlib import chdir
from datetime import date
from pathlib import Path

from mazeblocks import generate, load_level, save_level, save_pack, share_code
from tests.released.internals import SavedData
from tests.support.commands import run
from tests.support.editing import Designing
from tests.support.menus import win
from tests.support.screens import Sitting

EVERY_KEY = """
name = "Lanterne éteinte"
author = "A designer"
notes = "Two\\nlines"
lesson = "Fetch the key first."
rooms = ["ES EW SW NS", "NS NESW NE SW", "EW NEW NW NE", "ES NS EW NW"]
start = "0,1"
goal = "3,2"
locked = ["3,0"]
movement = "shift"
pivots = ["1,1"]
fused = ["0,3:E"]
powered = true
stops = ["2,0", "2,2"]
keys = ["0,2:A", "3,3:B"]
gates = ["3,2:A", "3,1:B"]
"""
SETTINGS = {
    "sound": False,
    "music_volume": 3,
    "effects_volume": 9,
    "reduced_motion": True,
    "relaxed": True,
    "open_everything": True,
    "quality": "low",
    "interface_size": 120,
    "high_contrast": True,
    "hint_price_told": True,
    "own_keys": {"undo": "u", "hint": "k"},
    "full_screen": True,
    "window_size": [1000, 700],
    "window_position": [-20, 40],
    "editor_full_screen": True,
    "editor_window_size": [1100, 800],
    "editor_window_position": [60, 80],
    "endless_adapts": False,
    "endless_size": 5,
    "endless_par": 6,
}


def _sitting(level=None):
    return Sitting(level, player=SavedData().player)


def _write_levels(folder, home):
    Path("draft.toml").write_text(EVERY_KEY, encoding="utf-8")
    answer = run("solve", "draft.toml", "--json").json
    solved = f'par = {len(answer["moves"])}\nsolution = "{" ".join(answer["moves"])}"'
    Path("draft.toml").write_text(EVERY_KEY + solved, encoding="utf-8")
    (home / "levels").mkdir(parents=True)
    save_level(own := load_level("draft.toml"), home / "levels" / "every-key.toml")
    packed = [generate(3, 3, 2, seed=3, kind=kind) for kind in ("maze", "forge", "cloud")]
    about = {"name": "Sampler", "author": "A designer", "about": "One of each.", "theme": "night"}
    save_pack(packed, folder / "sampler.mazepack", **about)
    run("install", folder / "sampler.mazepack")
    codes = map(share_code, [own, *packed, load_level("first-blow")])
    (folder / "share-codes.txt").write_text("\n".join(codes) + "\n")


def _play_series():
    for today, day in [(16, 16), (17, 17), (17, 10)]:
        game = _sitting()
        game.journey.daily.today = lambda today=today: date(2026, 11, today)
        game.journey.daily.play(date(2026, 11, day))
        win(game)
    for mode in ("lamplight", "round"):
        game = _sitting()
        game.journey.endless.open()
        game.click(f"mode:{mode}", "play")
        win(game)


def _play_levels(home):
    for level in ("spark", "gold-bar", "first-blow", "first-drops", next(home.glob("levels/*/[!w]*.toml"))):
        win(_sitting(level))
    game = _sitting("classic")
    game.screen.play("0,0:E")
    game.screen.play("0,0:E")
    win(game)
    _sitting("side-door").press("x")
    _sitting("brief-shower").press("h", "h")
    game = _sitting("two-orders")
    game.screen.play(game.history.puzzle.legal_moves(game.history.now.state)[0])
    game.shell.tick(12.5)
    game = _sitting(home / "levels" / "every-key.toml")
    for move in game.history.level.solution[:2]:
        game.screen.play(move)
    game.press("z")


def _edit(home):
    designer = Designing('name = "Half done"\nrooms = ["E SW .", ". NE W"]\npowered = true\nstops = ["1,1"]')
    designer.press("m")
    designer.wait(0.6)
    # Added here because the editor notes absolute paths, which would hold on this machine only.
    for file in (next(home.glob("levels/*/[!w]*.toml")), home / "levels" / "every-key.toml"):
        SavedData().add_recent_file(file.relative_to(home))


def record(folder):
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        home = Path(scratch, "home")
        os.environ["MAZEBLOCKS_HOME"] = str(home)
        _write_levels(folder, home)
        _play_series()
        _play_levels(home)
        _edit(home)
        SavedData().player.change_settings(**SETTINGS)
        shutil.copytree(home, folder / "home")


if __name__ == "__main__":
    record(Path(sys.argv[1]).resolve())
