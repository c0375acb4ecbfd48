"""A level's place is its world and entry, whatever other files hold the same puzzle."""

import json
import os
import shutil
import sys
import types

import pytest

from mazeblocks import load_level
from mazeblocks.store import files
from mazeblocks.store.library import find_level_file, own_worlds
from mazeblocks.store.player import PlayerData
from tests.support.campaign import CLASSIC, FIRST, SECOND, having_won, road, settle, win
from tests.support.commands import run
from tests.support.screens import GameDriver

PUZZLES = {"a": "W E", "b": "W EW E", "c": "W EW EW E"}


def make_world(folder, described=None):
    folder.mkdir(parents=True)
    for stem, rooms in PUZZLES.items():
        (folder / f"{stem}.toml").write_text(f'rooms = "{rooms}"')
    if described is not None:
        (folder / "world.toml").write_text(described)
    return folder


def playing(file):
    return GameDriver(file, player=PlayerData.open())


def restarted():
    return GameDriver(None, player=PlayerData.open())


def onward(game):
    """The files that Next Level leads through, until it gives the map."""
    visited = []
    for _ in range(20):
        game.press("n")
        if game.shell.top is not game.screen:
            return visited
        visited.append("/".join(game.navigator.place.file.parts[-2:]))
    pytest.fail(f"Next Level goes round in a circle: {visited}")


@pytest.mark.parametrize("restart", [False, True])
def test_next_level_stays_in_a_folder_that_holds_a_copy_of_classic(home, restart):
    folder = make_world(home / "levels" / "pack")
    shutil.copy(find_level_file("classic"), folder / "b.toml")
    game = GameDriver(player=PlayerData.open())
    game.click("leave", "level:b")
    game = restarted() if restart else game
    assert game.screen.context.caption == "pack 2"
    assert onward(game) == ["pack/c.toml"]


def test_next_level_goes_once_through_a_folder_that_was_copied_twice(home):
    for name in ("one", "three", "two"):
        make_world(home / "levels" / name)
    (home / "levels" / "three" / "b.toml").write_text("broken")
    assert onward(playing(home / "levels" / "one" / "c.toml")) == [
        "three/a.toml", "three/c.toml", "two/a.toml", "two/b.toml", "two/c.toml"
    ]  # fmt: skip
    game = restarted()
    game.click("leave", "library")
    assert settle(game).shell.top.first_focus == "level:my/two/c.toml"


@pytest.mark.parametrize("where", ["levels/pack", "elsewhere/pack"])
def test_theme_tutorial_and_order_follow_the_place(home, where):
    folder = make_world(home / where, 'name = "P"\ntheme = "night"\nlevels = ["c", "a"]\ntutorial = ["c"]')
    for game in (playing(folder / "c.toml"), restarted()):
        around = game.screen.context
        assert (around.caption, around.tutorial, game.picture.theme.name) == ("P 1", True, "night")
    assert onward(game) == ["pack/a.toml", "pack/b.toml"]


def test_next_level_finds_a_level_that_was_saved_meanwhile(home):
    folder = make_world(home / "levels" / "pack")
    game = playing(folder / "c.toml")
    shutil.copy(folder / "a.toml", folder / "d.toml")
    assert onward(game) == ["pack/d.toml"]


def test_a_file_in_no_world_has_no_place(tmp_path):
    game = playing(make_world(tmp_path / "downloads") / "a.toml")
    assert game.navigator.place is None
    game.press("n")
    assert game.history.level == load_level("classic")


def test_play_hands_on_the_file_of_an_id_or_a_path(home, monkeypatch):
    folder, opened = make_world(home / "levels" / "pack"), []
    launch = types.SimpleNamespace(
        play=lambda level, size, file: opened.append(GameDriver(file).navigator.place)
    )
    monkeypatch.setitem(sys.modules, "mazeblocks.engine.launch", launch)
    monkeypatch.chdir(folder)
    for name in ("b", "b.toml", "../pack/b.toml"):
        assert run("play", name).status == 0
    assert [place.file for place in opened] == [folder / "b.toml"] * 3


def test_a_save_without_a_place_finds_its_world_again(home):
    playing(make_world(home / "levels" / "pack") / "b.toml").click((0, 0), (1, 0))
    [save] = (home / "games").iterdir()
    save.write_text(json.dumps(json.loads(save.read_text()) | {"source": None}))
    game = restarted()
    assert (game.cards["MOVES"], onward(game)) == ("1", ["pack/c.toml"])


def test_a_game_outlives_its_file_and_a_move_of_the_data_folder(home, tmp_path, monkeypatch):
    playing(make_world(home / "levels" / "pack") / "b.toml").click((0, 0), (1, 0))
    moved = shutil.move(home, tmp_path / "moved")
    monkeypatch.setenv("MAZEBLOCKS_HOME", str(moved))
    assert restarted().navigator.place.file == moved / "levels" / "pack" / "b.toml"
    shutil.rmtree(moved / "levels")
    game = restarted()
    assert (game.cards["MOVES"], game.navigator.place, "taken out" in game.shell.notice) == ("1", None, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_folder_whose_name_is_no_text_is_a_place_too(home):
    file = make_world(home / "levels" / os.fsdecode(b"caf\xe9 100%")) / "a.toml"
    playing(file)
    assert restarted().navigator.place.file == file


def test_only_changed_files_are_read_again(home, monkeypatch):
    folder = make_world(home / "levels" / "pack")
    game, read, read_file = playing(folder / "a.toml"), [], files.read_file
    monkeypatch.setattr(files, "read_file", lambda path: read.append(path) or read_file(path))
    game.press("n")
    assert read == [folder / "b.toml"]
    game.click("leave", "library")
    settle(game).press("escape")
    read.clear()
    (folder / "c.toml").write_text('name = "Just saved"\nrooms = "W E"')
    game.click("library")
    settle(game)
    assert read == [folder / "c.toml"]
    game.click("level:c")
    assert game.history.level.name == "Just saved" == own_worlds()[0].entries[2].level.name


def test_after_an_update_the_new_board_opens_and_says_why(home):
    folder = make_world(home / "levels" / "w")
    playing(folder / "b.toml")
    (folder / "b.toml").write_text('rooms = "E N EW W"\ngoal = "2,0"')
    game = restarted()
    assert (game.history.level, "has changed" in game.shell.notice) == (load_level(folder / "b.toml"), True)
    assert game.shell.player.score(win(game).history.level).stars == 3
    assert restarted().shell.notice is None


def test_a_game_follows_its_puzzle_to_a_new_file_and_name(home):
    folder = make_world(home / "levels" / "w")
    playing(folder / "b.toml").screen.play("0,0:E")
    (folder / "z.toml").write_text(f'name = "Renamed"\nrooms = "{PUZZLES["b"]}"')
    (folder / "b.toml").write_text('rooms = "SW E"')
    game = restarted()
    assert (game.history.level.name, game.history.now.moves, game.shell.notice) == ("Renamed", 1, None)


def test_a_level_whose_file_has_broken_resumes_as_it_was_and_says_so(home):
    folder = make_world(home / "levels" / "w")
    playing(folder / "b.toml").screen.play("0,0:E")
    (folder / "b.toml").write_text("rooms")
    game = restarted()
    assert (game.history.now.moves, "cannot be read" in game.shell.notice) == (1, True)


def test_a_level_that_changed_under_the_map_is_opened_afresh(home):
    folder = make_world(home / "levels" / "w")
    game = playing(folder / "b.toml")
    game.click("leave")
    (folder / "b.toml").write_text('rooms = "SW E"')
    game.click("back")
    assert (game.history.level, "has changed" in game.shell.notice) == (load_level(folder / "b.toml"), True)


@pytest.mark.parametrize(
    ("clicks", "page"),
    [
        ([], "MapOverview"),
        (["leave", f"level:{FIRST.entries[0].id}"], "RegionPage"),
        (["leave", "level:a"], "MyLevels"),
        (["leave", "daily", "play"], "CalendarScreen"),
        (["leave", "endless", "play"], "EndlessMenu"),
    ],
)
def test_back_leads_to_the_page_that_the_level_was_chosen_on(home, clicks, page):
    make_world(home / "levels" / "w")
    game = GameDriver(player=PlayerData.open())
    game.click(*clicks)
    game.press(*["n"] * (page in ("RegionPage", "MyLevels")), "escape")
    assert type(game.shell.top).__name__ == page
    game.click("settings", "close")  # a script that was written for the overview goes on
    assert type(game.shell.top).__name__ == "MapOverview"


def test_next_passes_over_won_levels_of_other_worlds_but_replays_its_own(home):
    first = make_world(home / "levels" / "1")
    (second := home / "levels" / "2").mkdir()
    for stem, rooms in ("d", "SW E"), ("e", "NW E"):
        (second / f"{stem}.toml").write_text(f'rooms = "{rooms}"')
    game = playing(first / "a.toml")
    for file in first / "b.toml", second / "d.toml":
        game.shell.player.record_win(load_level(file), 1, 3)
    assert onward(game) == ["1/b.toml", "1/c.toml", "2/e.toml"]


def test_next_after_a_shipped_worlds_last_level_opens_one_that_is_not_won():
    game = GameDriver(road(FIRST)[-1].path, player=having_won([*road(CLASSIC, FIRST), *road(SECOND)[:2]]))
    game.press("n")
    assert game.history.level == road(SECOND)[2].level


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    ("text", "file", "notice"),
    [
        (f'rooms = "{PUZZLES["b"]}"', "02.toml", ""),
        ('name = "b"\nrooms = "SW E"', "02.toml", "has changed"),
        ('rooms = "SW E"', None, "taken out"),
    ],
)
def test_a_level_whose_file_is_renamed_is_followed_or_said_to_be_gone(home, restart, text, file, notice):
    folder = make_world(home / "levels" / "w")
    game = playing(folder / "b.toml")
    game.click("leave")
    (folder / "b.toml").unlink()
    (folder / "02.toml").write_text(text)
    game = restarted() if restart else game.click("back") or game
    place, told = game.navigator.place, game.shell.notice or ""
    assert (place and place.file.name, notice in told, bool(told)) == (file, True, bool(notice))


def test_a_won_game_from_recent_starts_afresh_and_back_leads_to_my_levels(tmp_path):
    (folder := make_world(tmp_path / "w", "")).joinpath("a.toml").write_text(
        'rooms = "E N EW W"\ngoal = "2,0"'
    )
    game = win(playing(folder / "a.toml"))
    game.click("leave", "daily", "play")
    for tile in "level:recent-0", "level:recent-1":
        game.click("leave", "library", tile)
        assert (game.history.status, game.history.now.moves) == ("playing", 0)
        game.press("escape")
        assert type(game.shell.top).__name__ == "MyLevels"
        game.click("back")
