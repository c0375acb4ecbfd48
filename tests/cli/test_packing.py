import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from mazeblocks import LevelError, inspect, load_level, load_pack, share_code
from mazeblocks.cli import engine
from mazeblocks.cli.packing import level_to_edit
from mazeblocks.core.level import fingerprint, revised
from mazeblocks.store.files import parse_level
from tests.support.commands import run
from tests.support.folders import FIXTURES
from tests.support.packs import FILES, ORDER, write_folder, write_zip
from tests.support.screens import GameDriver


@pytest.fixture
def folder(tmp_path):
    return write_folder(tmp_path / "tides", FILES)


def own_ids():
    return [level["id"] for level in run("levels", "--json").json if level["world"] == "Tides"]


def test_a_folder_is_packed_to_the_same_bytes_and_installed(folder, tmp_path):
    first, second = tmp_path / "a.mazepack", tmp_path / "b.mazepack"
    twin = f"mazeblocks: warning: {folder / 'one.toml'}: the same puzzle as café.toml (café), turned\n"
    assert run("pack", folder, "-o", first) == (0, f"{first}: Tides, 3 levels\n", twin)
    os.utime(folder / "one.toml", (1e9, 1e9))
    (folder / "notes.txt").write_text("private")
    assert run("pack", folder / "world.toml", "-o", second).status == 0
    assert first.read_bytes() == second.read_bytes()
    assert [run("install", pack).out.split()[0] for pack in (first, folder)] == ["Installed", "Already"]
    assert own_ids() == ORDER


@pytest.mark.parametrize("text", ["rooms", 'rooms = "N S"', 'rooms = "W E"\nsolution = "0,0:S"'])
def test_a_folder_that_fails_the_check_is_not_packed(folder, tmp_path, text):
    (folder / "one.toml").write_text(text)
    outcome = run("pack", folder, "-o", tmp_path / "a.mazepack")
    assert (outcome.status, "one.toml" in outcome.err, list(tmp_path.iterdir())) == (1, True, [folder])


def test_pack_warns_of_levels_that_it_leaves_out(folder, tmp_path):
    (folder / "four.toml.txt").write_text(FILES["one.toml"])
    write_folder(folder / "drafts", {"five.toml": "rooms"})
    outcome = run("pack", folder, "-o", tmp_path / "a.mazepack")
    assert (outcome.status, "four.toml.txt" in outcome.err, "drafts: left out" in outcome.err) == (
        0,
        True,
        True,
    )


def test_a_command_for_one_level_says_how_to_name_one_in_a_pack(folder, tmp_path):
    for source in folder / "world.toml", write_zip(tmp_path / "a.zip", FILES):
        assert run("solve", source).err.rstrip().endswith('two.toml"')


def test_install_reports_a_broken_level_and_refuses_a_broken_pack(tmp_path):
    outcome = run("install", path := write_zip(tmp_path / "a.zip", {**FILES, "one.toml": "rooms"}))
    assert (outcome.status, "one.toml: bad TOML" in outcome.err, own_ids()) == (0, True, ORDER[:2])
    path.write_bytes(path.read_bytes()[:100])
    for command in "install", "check", "play":
        outcome = run(command, path)
        assert (outcome.status, "a.zip: the pack is damaged or cut short" in outcome.err) == (1, True)


def test_check_takes_a_pack_or_a_world_file_and_checks_no_level_twice(folder, tmp_path):
    pack = write_zip(tmp_path / "a.zip", {**FILES, "one.toml": 'rooms = "N S"'})
    found = {Path(finding["file"]).stem: finding["ok"] for finding in run("check", pack, "--json").json}
    assert found == {"café": True, "one": False, "two": True}
    for targets in [folder / "world.toml"], list(folder.iterdir()):
        assert len(run("check", *targets, "--json").json) == 4


def test_play_and_edit_open_the_first_level(folder, tmp_path, monkeypatch):
    opened, pack = [], write_zip(tmp_path / "tides.mazepack", FILES)
    monkeypatch.setattr(engine, "open_window", lambda level, size, file: opened.append(file))
    sources = folder, folder / "world.toml", pack, pack / "one.toml"
    assert [run("play", source).status for source in sources] == [0] * 4
    opened += (Path(level_to_edit(str(source))) for source in (*sources, folder / "new.toml"))
    assert [path.relative_to(tmp_path).with_suffix("").as_posix() for path in opened] == [
        *("tides/two", "tides/two", "tides.mazepack/two", "tides.mazepack/one"),
        *("tides/two", "tides/two", "tides-2/two", "tides-3/one", "tides/new"),
    ]
    assert load_pack(tmp_path / "tides-2") == load_pack(pack)


def test_the_solution_is_no_part_of_the_puzzle_or_its_share_code():
    level = load_level("classic")
    told = revised(level, solution=["0,0:E"])
    assert (fingerprint(told), share_code(told)) == (fingerprint(level), share_code(level))
    assert told.solution == ("0,0:E",)


def test_inspect_names_a_useless_lock():
    level = parse_level('rooms = ["W E", ". ."]\ngoal = "1,0"\nlocked = ["1,1"]')
    truth = {"par": 1, "ways": 1, "endings": 1, "setback": False, "idle": ["lock 1,1"], "solutions": 1}
    assert run("inspect", share_code(level), "--json").json == inspect(level).as_json() == truth
    assert "idle       lock 1,1\nsolution 1 0,0:E" in run("inspect", share_code(level)).out
    assert run("inspect", "classic", "--time-limit", 0, "--json").json["ways"] is None


def test_a_zip_that_lies_in_a_checked_folder_is_let_be_but_a_mazepack_is_checked(folder):
    before = run("check", folder, "--json")
    write_zip(folder / "art.zip", {"sky.png": ""})
    write_zip(folder / "backup.ZIP", {**FILES, "one.toml": "rooms"})
    after = run("check", folder, "--json")
    assert (after.status, after.json) == (0, before.json)
    write_zip(folder / "old.mazepack", {**FILES, "one.toml": "rooms"})
    assert run("check", folder).status == 1


def test_editing_a_level_that_a_pack_lacks_unpacks_nothing(tmp_path):
    pack = write_zip(tmp_path / "tides.mazepack", FILES)
    with pytest.raises(LevelError, match="the pack has no such file"):
        level_to_edit(str(pack / "typo.toml"))
    assert list(tmp_path.iterdir()) == [pack]


def test_next_goes_on_through_a_folder_with_no_world_file_only_if_the_folder_was_named(tmp_path, monkeypatch):
    levels = {"a.toml": "rooms", "b.toml": FILES["one.toml"], "c.toml": FILES["two.toml"]}
    bare, sitting = write_folder(tmp_path / "bare", levels), GameDriver()
    monkeypatch.setattr(engine, "open_window", lambda level, size, file: sitting.navigator.start(level, file))
    run("play", bare / "b.toml")
    assert sitting.navigator.place is None
    run("play", bare)
    assert (sitting.navigator.place.file, sitting.history.level) == (
        bare / "b.toml",
        load_level(bare / "b.toml"),
    )
    resumed = GameDriver(None, player=sitting.shell.player)
    resumed.screen.context.next_level()
    assert resumed.history.level == load_level(bare / "c.toml")


def test_install_says_where_the_old_levels_went(home):
    run("install", FIXTURES / "faults" / "namesake-1.zip")
    told = run("install", FIXTURES / "faults" / "namesake-2.zip").out
    assert str(next(home.rglob("first.toml")).parent) in told


@pytest.mark.parametrize(
    ("name", "text", "warned"),
    [
        ("one (Sam's conflicted copy 2027-01-05).toml", 'rooms = "W NEW E"', True),
        ("one.sync-conflict-20270105-101500-ABCDEFG.toml", 'rooms = "W NEW E"', True),
        ("one (copie en conflit de Sam).toml", 'rooms = "W NEW E"', True),
        ("one (1).toml", 'rooms = "W NEW E"', True),
        ("one-LAPTOP.toml", 'name = "one"\nrooms = "W NEW E"', True),
        ("one 2.toml", FILES["one.toml"], True),
        ("one-more.toml", 'rooms = "W NEW E"', False),
        ("conflict.toml", 'rooms = "W NEW E"', False),
    ],
)
def test_pack_warns_of_a_sync_programs_copy(folder, tmp_path, name, text, warned):
    (folder / name).write_text(text)
    outcome = run("pack", folder, "-o", tmp_path / "a.mazepack")
    assert (outcome.status, f"{name}: this looks like a sync conflict" in outcome.err) == (0, warned)


if sys.platform == "linux":  # other systems have no such files

    def test_a_name_that_windows_forbids_is_packed_with_a_warning_and_installs(folder, tmp_path):
        (folder / "A: First.toml").write_text('rooms = "W NEW E"')
        assert "Windows allows no such" in run("pack", folder, "-o", tmp_path / "a.mazepack").err
        assert (run("install", tmp_path / "a.mazepack").err, own_ids()) == ("", [*ORDER, "A: First"])

    @pytest.mark.parametrize(("name", "cause"), [(b"caf\xe9.toml", "not UTF-8"), (b"a\\b.toml", "backslash")])
    def test_a_name_that_no_zip_can_hold_is_refused_by_its_cause(folder, tmp_path, name, cause):
        (folder / os.fsdecode(name)).write_text('rooms = "W NEW E"')
        outcome = run("pack", folder, "-o", tmp_path / "a.mazepack")
        assert (outcome.status, cause in outcome.err, list(tmp_path.iterdir())) == (1, True, [folder])
        assert (run("install", folder).status, len(own_ids())) == (0, 4)


def test_wildcards_that_the_shell_has_left_are_expanded(tmp_path, monkeypatch):
    monkeypatch.chdir(write_folder(tmp_path / "[draft]", FILES))
    assert len(run("check", "*.toml", "--json").json) == 4
    assert len(run("check", Path.cwd() / "???.toml", "--json").json) == 2
    assert "*.tml: no such file" in run("check", "*.tml").err
    run("generate", "--size", "3x3", "--par", 1, "-o", "o*.toml")
    assert Path("one.toml").read_text() == FILES["one.toml"]


@pytest.fixture
def launches(monkeypatch):
    """What each start of the game is given: the level's file, a notice, and the name of a pack on offer."""
    given = []

    def play(level, size, file, *, notice, offered):
        given.append((file and file.name, notice(), offered and offered.name))

    monkeypatch.setenv("DISPLAY", ":none")
    monkeypatch.setitem(sys.modules, "mazeblocks.engine.launch", SimpleNamespace(play=play))
    return given


def test_a_file_in_place_of_a_command_is_played_and_a_new_pack_is_offered(folder, tmp_path, launches):
    pack = write_zip(tmp_path / "tides.mazepack", FILES)
    for words in [folder / "one.toml"], [pack], ["install", pack], [pack, "--size", "800x600"]:
        assert run(*words).status == 0
    assert launches == [("one.toml", None, None), ("two.toml", None, "Tides"), ("two.toml", None, None)]
    assert ("No such command" in run("tides").err, "no such file" in run("tids.toml").err) == (True, True)
    assert len(launches) == 3


def test_the_window_tells_of_a_bad_file_and_of_several(folder, launches):
    (folder / "bad.toml").write_text("rooms")
    assert "bad TOML" in run(folder / "bad.toml").err
    run(folder / "one.toml", folder / "two.toml")
    [(nothing, fault, _), (first, several, _)] = launches
    assert (nothing, "bad.toml: bad TOML" in fault, first, "first of the 2" in several) == (
        None,
        True,
        "one.toml",
        True,
    )
