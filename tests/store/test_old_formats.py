"""What earlier releases stored must still open. These fixtures are never regenerated."""

import shutil
from pathlib import Path

import pytest

from mazeblocks import Game, load_level
from mazeblocks.core.level import fingerprint
from mazeblocks.store.library import own_worlds
from mazeblocks.store.player import PlayerData, Score, Settings

FORMAT_1 = Path(__file__).parent.parent / "fixtures" / "format-1"


@pytest.fixture
def level():
    return load_level(FORMAT_1 / "home" / "levels" / "every-key.toml")


@pytest.fixture(autouse=True)
def _old_home(home):
    shutil.copytree(FORMAT_1 / "home", home, dirs_exist_ok=True)


def test_level(level):
    assert (level.name, level.author, level.notes, level.par) == ("Café", "A designer", "Two\nlines", 2)
    assert Game(level).board == [["EW", "NS", "NE"], ["EW", "S", "NESW"], ["NS", ".", "NS"]]
    assert (level.start, level.goal, level.locked) == ((1, 1), (0, 0), {(0, 2), (2, 2)})


def test_fingerprints(level):
    assert [fingerprint(level), fingerprint(load_level("classic"))] == [
        "0254eea53765e67739ec0351",
        "b3617df3d628189d6d205164",
    ]


def test_share_code(level):
    assert load_level((FORMAT_1 / "share-code.txt").read_text()) == level


def test_world():
    [world] = own_worlds()
    assert (world.name, world.about, world.error) == ("Old world", "Kept from format 1.", None)
    assert [(entry.id, entry.tutorial) for entry in world.entries] == [("every-key", True)]


def test_settings_and_progress(level):
    player = PlayerData.open()
    assert player.settings == Settings(
        sound=False, reduced_motion=True, quality="low", endless_size=5, endless_par=6
    )
    assert (player.score(level), player.has_seen(level), player.take_notices()) == (Score(2, 3), True, [])


def test_game(level):
    history, source = PlayerData.open().last_game()
    assert (history.level, source, history.now.moves) == (level, "endless", 1)
    assert (history.now.run.scrambled, history.now.run.hinted) == (True, True)
    assert history.puzzle.board(history.now.state) == [
        ["NS", "NESW", "NE"],
        ["S", "EW", "."],
        ["NS", "EW", "NS"],
    ]
    assert history.ahead.played == ("1,1:E",)
