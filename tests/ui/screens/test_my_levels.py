import os
import shutil
import textwrap
from types import SimpleNamespace

import pyperclip
import pytest

from mazeblocks import save_pack, share_code
from mazeblocks.play.importing import keep_codes_job
from mazeblocks.play.jobs import Job, Update
from mazeblocks.store import library, world_writing
from mazeblocks.store.files import parse_level
from mazeblocks.store.library import own_worlds
from mazeblocks.store.packs.pack import read_pack
from mazeblocks.store.player import PlayerData
from mazeblocks.ui.screens.library import my_levels
from mazeblocks.ui.toolkit.input.keys import Key
from tests.support.campaign import settle, win
from tests.support.desktop import eventually
from tests.support.folders import FIXTURES
from tests.support.screens import GameDriver

ROOMS = {"a": "E N EW W", "b": "E NS EW W", "c": "E S EW W"}
LEVELS = [parse_level(f'name = "{name}"\nrooms = "{rooms}"') for name, rooms in ROOMS.items()]


def open_my_levels(size=(1280, 720)):
    game = GameDriver(size=size, player=PlayerData.open())
    game.click("leave", "library")
    return settle(game)


def tiles(game):
    return [name.removeprefix("level:") for name in settle(game).buttons if name.startswith("level:")]


def becomes(game, wanted):
    eventually(lambda: game.wait(0.5) or tiles(game) == wanted, lambda: tiles(game))


def import_pasted(game, monkeypatch, text):
    monkeypatch.setattr(pyperclip, "paste", lambda: str(text))
    game.click("import")
    game.press("ctrl+v", "enter")


@pytest.fixture
def pack(tmp_path):
    folder = tmp_path / "source"
    folder.mkdir()
    for name, rooms in ROOMS.items():
        (folder / f"{name}.toml").write_text(f'lesson = "Mind {name}"\nrooms = "{rooms}"\ngoal = "2,0"')
    described = (
        'name = "Tides"\ntheme = "keep"\nlevels = ["c", "a", "b"]\ntutorial = ["c"]\nchallenges = ["b"]'
    )
    (folder / "world.toml").write_text(described)
    save_pack(folder, file := tmp_path / "my tides.mazepack")
    return file


@pytest.fixture
def crowd(home):
    (home / "levels").mkdir()
    for number in range(400):
        (home / "levels" / f"level-{number}.toml").write_text('rooms = "W E"')


def test_it_is_there_when_empty_and_opens_its_folder(home, monkeypatch):
    shown, game = [], open_my_levels()
    assert "Nothing here yet" in game.text
    monkeypatch.setattr(my_levels, "show_folder", lambda folder: shown.append((folder, folder.is_dir())))
    game.click("folder")
    assert shown == [(home / "levels", True)]
    (home / "levels" / "dropped.toml").write_text('rooms = "W E"')
    (home / "levels" / "misnamed.toml.txt").write_text('rooms = "W E"')
    becomes(game, ["dropped", "misnamed.toml.txt"])
    game.click("level:misnamed.toml.txt")
    assert "rename it" in game.shell.notice


def test_without_a_file_manager_the_folder_is_named(home, monkeypatch):
    def refuse(folder):
        raise FileNotFoundError(2, "No such file or directory")

    monkeypatch.setattr(my_levels, "show_folder", refuse)
    game = open_my_levels()
    game.click("folder")
    assert str(home / "levels") in game.shell.notice


@pytest.mark.parametrize("spelling", [str, '"{}"\n'.format, lambda path: path.as_uri()])
def test_a_pasted_path_is_imported_in_the_packs_order(pack, monkeypatch, spelling):
    game = open_my_levels()
    import_pasted(game, monkeypatch, spelling(pack))
    assert game.shell.notice == "Installed Tides: 3 levels."
    assert tiles(game) == ["c", "a", "b"]


def test_an_imported_pack_plays_like_a_world_and_its_stars_outlive_its_removal(pack, monkeypatch, home):
    game = open_my_levels()
    import_pasted(game, monkeypatch, pack.parent)
    game.click(f"file:{pack.name}")
    assert "optional" in settle(game).buttons["level:b"].tip
    game.press("enter")
    assert (game.picture.theme.name, game.screen.context.tutorial, "Mind c" in game.text) == (
        "keep",
        True,
        True,
    )
    assert "Complete" not in win(game).text
    game.click("next")
    assert "Tides Complete" in win(game).text
    game.click("leave", "library")
    assert "6 / 9" in settle(game).text
    game.click("remove:Tides", "cancel")
    assert len(own_worlds()) == 1
    game.click("remove:Tides", "remove")
    assert (tiles(game), own_worlds()) == ([], [])
    import_pasted(game, monkeypatch, pack)
    assert "6 / 9" in settle(game).text


@pytest.mark.parametrize(("answer", "sizes"), [("cancel", [3]), ("keep both", [3, 1]), ("replace", [1])])
def test_another_pack_of_the_same_name_is_asked_about(pack, tmp_path, monkeypatch, answer, sizes):
    save_pack([parse_level('rooms = "W E"')], other := tmp_path / "other.zip", name="Tides")
    game = open_my_levels()
    for file in (pack, other):
        import_pasted(game, monkeypatch, file)
    assert "a different pack called" in game.text
    game.click(answer)
    assert [len(world.entries) for world in own_worlds()] == sizes


@pytest.mark.parametrize("name", ["cut.mazepack", "missing.zip", "broken.toml", "a\0b", "x" * 5000])
def test_what_cannot_be_imported_is_told_and_leaves_nothing(pack, tmp_path, monkeypatch, name):
    (tmp_path / "cut.mazepack").write_bytes(pack.read_bytes()[:100])
    (tmp_path / "broken.toml").write_text("rooms = 3")
    game = open_my_levels()
    import_pasted(game, monkeypatch, tmp_path / name)
    assert name[0] in game.shell.notice
    assert (own_worlds(), "path" in game.buttons) == ([], True)


def test_one_level_is_imported_and_a_dropped_pack_is_listed(pack, monkeypatch, home):
    game = open_my_levels()
    import_pasted(game, monkeypatch, pack.parent / "source" / "a.toml")
    assert tiles(game) == ["a"]
    shutil.copy(pack, home / "levels")
    assert len(tiles(open_my_levels())) == 4


def test_several_codes_are_kept_once_and_a_bad_one_is_named(monkeypatch):
    first, second, third = map(share_code, LEVELS)
    damaged = share_code(parse_level('rooms = "W E"'))[:-4]
    text = f"Try {first} and\n{textwrap.fill(second, 20)}\nthen {damaged}, or {third}."
    monkeypatch.setattr(pyperclip, "paste", lambda: text)
    game = GameDriver(player=PlayerData.open())
    game.press("ctrl+v")
    assert game.shell.notice.startswith("Added 3 levels to My Levels. But code 3 cannot be opened")
    assert [entry.level for entry in own_worlds()[0].entries] == LEVELS
    game.click("paste")
    assert ("You had 3 already" in game.shell.notice, tiles(game)) == (True, ["a", "b", "c"])


def test_only_what_shows_is_read_and_the_first_frame_reads_nothing(crowd, monkeypatch):
    game, read, read_level = GameDriver(player=PlayerData.open()), [], library.read_level
    game.click("leave")
    monkeypatch.setattr(library, "read_level", lambda path: read.append(path) or read_level(path))
    game.click("library")
    assert (read, "Looking for your levels…" in game.text) == ([], True)
    assert len(read) < len(tiles(game)) < 70
    game.press("end")
    assert ("level-399" in tiles(game), len(read) < 80) == (True, True)


def test_the_list_follows_the_keyboard_the_bar_and_a_drag(crowd):
    game = open_my_levels((420, 800))
    game.press(*["down"] * 12)
    focused = game.buttons[game.shell.focused]
    scroller = focused.scroller
    assert (focused.name, scroller.window.holds(focused.rect.centre)) == ("level:level-33", True)
    game.press("page_down")
    assert scroller.window.holds(game.buttons[game.shell.focused].rect.centre)
    before = scroller.offset
    game.shell.pointer_down((200, 500))
    game.shell.pointer_moved((200, 350))
    game.shell.pointer_up((200, 350))
    assert (scroller.offset, game.history.level.name) == (before + 150, "Classic")
    game.shell.pointer_down(scroller.thumb.centre)
    game.shell.pointer_moved((415, 799))
    game.shell.pointer_up((415, 799))
    assert scroller.offset == scroller.most
    game.click("level:level-398", "leave", "library")
    settle(game).press("enter")
    assert game.navigator.place.file.stem == "level-398"


def test_a_very_long_about_or_note_is_cut_before_it_is_measured(home):
    (home / "levels").mkdir()
    words = "word " * 50_000
    (home / "levels" / "world.toml").write_text(f'about = "{words}"')
    (home / "levels" / "long.toml").write_text(f'notes = "{words}"\nrooms = "W E"')
    game = open_my_levels()
    assert 0 < len(game.buttons["level:long"].tip) <= 300
    assert 0 < game.text.count("word") <= 60


def test_a_pack_that_is_copied_in_slowly_is_listed_once_it_is_whole(pack, home):
    (home / "levels" / "inner").mkdir(parents=True)
    with (home / "levels" / "inner" / "slow.zip").open("wb", buffering=0) as copy:
        copy.write(pack.read_bytes()[:100])
        game = open_my_levels()
        assert "damaged" in game.text
        copy.write(pack.read_bytes()[100:])
    becomes(game, ["c", "a", "b"])
    shutil.rmtree(home / "levels")
    becomes(game, [])


def test_typing_in_import_is_no_shortcut_and_enter_installs_only_what_is_chosen(pack, monkeypatch):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: pack.parent / "source")
    game = open_my_levels()
    game.click("import")
    game.press("enter", "enter", "down")
    assert (own_worlds(), game.shell.focused) == ([], "file:world.toml")
    for letter in "../my tides.mazepack":
        game.shell.key(Key("space" if letter == " " else letter))
        game.shell.typed(letter)
    game.press("enter")
    assert (game.shell.player.settings.sound, game.shell.notice) == (True, "Installed Tides: 3 levels.")


def test_a_namesake_that_shares_a_puzzle_is_asked_about(monkeypatch):
    game = open_my_levels()
    for number in 1, 2:
        import_pasted(game, monkeypatch, FIXTURES / "faults" / f"namesake-{number}.zip")
    game.click("keep both")
    assert {"first", "second"} < set(tiles(game))
    assert "2 levels · My Pack-2" in game.text


@pytest.mark.parametrize(("answer", "worlds"), [("install", 1), ("just play", 0)])
def test_an_opened_pack_offers_to_install(pack, answer, worlds):
    game = GameDriver(pack / "c.toml", player=PlayerData.open())
    game.navigator.importer.offer(read_pack(pack))
    game.click(answer)
    assert (len(own_worlds()), game.shell.top is game.screen) == (worlds, not worlds)
    assert game.navigator.place.is_listed == bool(worlds)


def test_codes_that_share_a_name_are_all_kept_and_no_file_is_read_twice(monkeypatch):
    text, read, read_level = (
        (FIXTURES / "faults" / "same-name-codes.txt").read_text(),
        [],
        world_writing.read_level,
    )
    monkeypatch.setattr(pyperclip, "paste", lambda: text)
    monkeypatch.setattr(world_writing, "read_level", lambda file: read.append(file) or read_level(file))
    game = GameDriver(player=PlayerData.open())
    game.press("ctrl+v")
    assert (game.shell.notice, read) == ("Added 200 levels to My Levels.", [])
    game.press("ctrl+v")
    assert (game.shell.notice, len(read)) == ("Added 0 levels to My Levels. You had 200 already.", 200)


def test_frames_go_on_with_a_bar_while_codes_are_kept(monkeypatch):
    monkeypatch.setattr(pyperclip, "paste", lambda: " ".join(map(share_code, LEVELS)))
    jobs = []
    game = GameDriver(
        player=PlayerData.open(),
        runner=SimpleNamespace(submit=lambda work, *args: jobs.append(Job(work, args)) or jobs[-1]),
    )
    game.press("ctrl+v", "escape")
    assert ("Adding to My Levels" in game.text, own_worlds()) == (True, [])
    job, empty_bar = jobs[-1], game.shell.canvas.shapes

    def report(done):
        job.post(Update(done))
        game.shell.tick(0)
        assert game.shell.canvas.shapes != empty_bar

    job.post(Update(keep_codes_job(*job.args, report=report, cancelled=bool), done=True))
    assert tiles(game) == ["a", "b", "c"]


def test_what_a_pack_loses_is_named_in_the_offer_and_after_the_install():
    game = GameDriver(player=PlayerData.open())
    game.navigator.importer.offer(read_pack(FIXTURES / "faults" / "update-broken.zip"))
    told = game.shell.notice
    game.click("install")
    assert told.startswith("Left out: b.toml, c.toml. b.toml: bad TOML")
    assert game.shell.notice == f"Installed P: 1 level. {told}"


def test_import_shows_a_typed_folder_of_downloads_and_follows_its_changes(pack, monkeypatch):
    (pack.parent / "loose.toml").write_text('rooms = "W E"')
    game = open_my_levels()
    import_pasted(game, monkeypatch, pack.parent)
    assert (own_worlds(), "file:loose.toml" in game.buttons) == ([], True)
    os.utime(pack.rename(pack.with_name("late.zip")).parent, (1, 1))  # a coarse clock may not have moved
    game.wait(0.1)
    assert ("file:late.zip" in game.buttons, f"file:{pack.name}" in game.buttons) == (True, False)
