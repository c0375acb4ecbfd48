"""What release 0.2 stored opens whole. `data_folder.py` played the games, and is never run on them again."""

import shutil

import pytest

from mazeblocks import Game, load_level, load_pack, save_level, save_pack, share_code
from mazeblocks.testing import assert_wins
from tests.released.comparing import assert_kept
from tests.released.internals import SavedData, fingerprint
from tests.support.commands import run
from tests.support.folders import FIXTURES

FOLDER = FIXTURES / "release-0.2"
PACK, EVERY_KEY = FOLDER / "sampler.mazepack", FOLDER / "home" / "levels" / "every-key.toml"
UNAIDED = {"position": 1, "moves": 1, "hinted": False, "scrambled": False, "time_left": None}
GAMES = {
    "every-key": {
        "source": "own:every-key.toml",
        "steps": ["1,1:ccw", "1,1:ccw"],  # the second was undone
        "board": "ES NE SW NS / EW NESW NEW SW / EW NS NW NE / ES NS EW NW",
    },
    "brief-shower": {
        "source": "shipped:30-first-rain/brief-shower.toml",
        "steps": ["N"],
        "board": "R . . / R . . / . . .",
        "hinted": True,
    },
    "side-door": {
        "source": "shipped:11-crossroads/side-door.toml",
        "board": "NSW ESW NESW / ESW ESW ESW / NSW NSW NES",
        "moves": 0,
        "scrambled": True,
    },
    "two-orders": {
        "source": "shipped:26-the-smithy/two-orders.toml",
        "steps": ["0,0:E"],
        "board": "G C G S / G C S C / I I I S",
        "time_left": 77.5,
    },
    "coastal-rain": {
        "source": "own:Sampler/coastal-rain.toml",
        "steps": ["W", "S"],
        "position": 2,
        "moves": 2,
    },
}


def files_in(folder):
    files = (file for file in folder.rglob("*") if file.suffix != ".lock")  # Windows removes a released lock
    return {file.relative_to(folder): file.read_bytes() for file in files if file.is_file()}


@pytest.fixture
def saved(home):
    shutil.copytree(FOLDER / "home", home, dirs_exist_ok=True)
    data = SavedData()
    yield data
    assert data.notices() == []
    assert files_in(home) == files_in(FOLDER / "home"), "a file was rewritten, or set aside as damaged"


def test_scores(saved):
    progress = run("progress", "--json")
    assert progress.err == ""
    assert {entry["id"]: (entry["stars"], entry["moves"]) for entry in progress.json if entry["stars"]} == {
        "classic": (1, 4),
        "spark": (3, 1),
        "gold-bar": (3, 1),
        "first-blow": (3, 4),
        "first-drops": (3, 1),
        "coastal-rain": (3, 2),
    }
    assert saved.points(load_level("first-blow")) == 40


@pytest.mark.parametrize("level_id", GAMES)
def test_a_game_in_progress(level_id, saved):
    assert_kept(UNAIDED | GAMES[level_id], saved.game(load_level(level_id)))


def test_the_last_game_and_those_before_it(saved):
    assert saved.last_game() == (load_level(EVERY_KEY), "own:every-key.toml")
    assert {level.name: saved.game(level)["source"] for level in saved.recent_levels()[8:]} == {
        "Skill 1: Sweeper": "endless round",
        "Lunar Atrium": "endless lamplight",
        "10 November 2026": "daily 2026-11-10",
        "17 November 2026": "daily 2026-11-17",
        "16 November 2026": "daily 2026-11-16",
    }
    assert [(level.name, saved.game(level)["moves"]) for level in saved.recent_levels()[:8]] == [
        *(("Two Orders", 1), ("Brief Shower", 1), ("Side Door", 0), ("Classic", 4)),
        *(("First Drops", 1), ("First Blow", 4), ("Gold Bar", 1), ("Spark", 1)),
    ]


def test_settings(saved):
    released = {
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
    assert_kept(released, saved.settings())


def test_daily_results(saved):
    stars_moves_and_on_its_day = {
        "2026-11-10": (3, 4, False),
        "2026-11-16": (3, 3, True),
        "2026-11-17": (3, 4, True),
    }
    assert saved.dailies() == stars_moves_and_on_its_day


def test_endless_records(saved):
    smithing, lamplight = saved.recent_levels()[8:10]
    standings = {
        "round": {"par": 2, "run": 110, "best_run": 110, "judged": "abd18665d10525bd7fd94130"},
        "lamplight": {"size": 3, "par": 3, "form": 1, "judged": "ed01ae630b109d32c24dc2ad"},
        "swap": {"size": 5, "par": 6},
    }
    assert_kept(standings, {mode: saved.endless_standing(mode) for mode in standings})
    assert (saved.endless_mode(), saved.points(smithing)) == ("round", 110)
    assert list(map(saved.has_seen, [smithing, lamplight, load_level("classic")])) == [True, True, False]


def test_own_and_installed_levels_are_listed(saved):
    listed = run("levels", "--json")
    assert listed.err == ""
    assert [(entry["world"], entry["id"], entry["kind"], entry["par"]) for entry in listed.json[-4:]] == [
        ("My levels", "every-key", "maze", 3),
        ("Sampler", "azure-halls", "maze", 2),
        ("Sampler", "beaten-seal", "forge", 2),
        ("Sampler", "coastal-rain", "cloud", 2),
    ]


def test_an_installed_pack_is_known_again_and_as_unedited(saved):
    """Otherwise it would be set aside or get a twin, and `saved` would find other files."""
    assert run("install", PACK).status == 0


def test_the_editors_recent_files_and_draft(saved, home, tmp_path, monkeypatch):
    monkeypatch.chdir(home)
    assert saved.recent_files() == ["levels/every-key.toml", "levels/Sampler/coastal-rain.toml"]
    (draft := tmp_path / "Half done.toml").write_text(
        'rooms = [". ES W", "E NW ."]\nstart = "2,0"\ngoal = "0,1"\npowered = true\nstops = ["1,1"]'
    )
    assert saved.recovery_drafts() == [load_level(draft)]


def test_a_lamplight_level_with_every_key(tmp_path):
    level = load_level(EVERY_KEY)
    assert (level.name, level.author, level.notes) == ("Lanterne éteinte", "A designer", "Two\nlines")
    assert (level.lesson, level.par) == ("Fetch the key first.", 3)
    assert list(level.solution) == ["1,1:ccw", "1,1:ccw", "0,2:E"]
    assert fingerprint(level) == "2531bae11532121ec59776b7"
    assert (Game(level).orb, Game(level).stops) == ("2,0", ["2,2"])
    assert_wins(level)
    save_level(level, tmp_path / "again.toml")
    assert (tmp_path / "again.toml").read_bytes() == EVERY_KEY.read_bytes()


def test_a_pack_is_read_and_written_alike(tmp_path):
    levels = load_pack(PACK)
    assert [(level.name, fingerprint(level)) for level in levels] == [
        ("Azure Halls", "dc8cb3038205b04ce559ec0d"),
        ("Beaten Seal", "a784d3ac906914e7270b0cdf"),
        ("Coastal Rain", "46debad8fc19288f9c17bddf"),
    ]
    again = tmp_path / PACK.name
    save_pack(levels, again, name="Sampler", author="A designer", about="One of each.", theme="night")
    assert again.read_bytes() == PACK.read_bytes()


def test_share_codes():
    codes = (FOLDER / "share-codes.txt").read_text().split()
    levels = [load_level(EVERY_KEY), *load_pack(PACK), load_level("first-blow")]
    shared = list(map(load_level, codes))
    assert list(map(share_code, levels)) == list(map(share_code, shared)) == codes
    assert shared[1:] == levels[1:]
    assert (fingerprint(shared[0]), shared[0].solution) == (fingerprint(levels[0]), None)
