import errno
import os
import shutil
from itertools import count

import pytest

from mazeblocks import LevelError, load_pack
from mazeblocks.store.library import own_worlds
from mazeblocks.store.packs.installing import has_namesake, install_pack, remove_pack, unpack
from mazeblocks.store.packs.pack import read_pack
from tests.support.folders import FIXTURES, ROOT
from tests.support.packs import (
    FILES,
    LEVELS,
    ORDER,
    WORLD,
    dies_at,
    needs_fork,
    tree,
    write_folder,
    write_zip,
)

UPDATE = {**FILES, "one.toml": 'name = "One"\nrooms = "W E"\n', "three.toml": 'rooms = "SW E"\n'}


def listed():
    return [(world.name, world.error, [entry.path.stem for entry in world.entries]) for world in own_worlds()]


@pytest.fixture
def folder(tmp_path):
    return install_pack(write_zip(tmp_path / "tides.mazepack", FILES)).folder


@pytest.fixture
def update(tmp_path):
    return write_zip(tmp_path / "tides-v2.zip", UPDATE)


def test_a_broken_level_is_reported_and_the_others_make_a_sound_world(tmp_path):
    done = install_pack(write_zip(tmp_path / "a.zip", {**FILES, "café.toml": "rooms", "old/x.toml": ""}))
    assert [os.path.basename(fault.file) for fault in done.faults] == ["café.toml", "x.toml"]  # noqa: PTH119
    assert listed() == [("Tides", None, ["two", "one"])]


def test_an_update_replaces_the_pack_once(folder, update, home):
    assert [install_pack(update).outcome for _ in range(2)] == ["updated", "unchanged"]
    assert listed() == [("Tides", None, [*ORDER, "three"])]
    assert [path.name for path in (*home.iterdir(), *folder.parent.iterdir())] == ["levels", "Tides"]


def test_a_pack_that_an_earlier_version_installed_is_known_again(update, home):
    shutil.copytree(ROOT / "tests" / "fixtures" / "format-1" / "installed", home / "levels" / "Tides")
    assert (install_pack(update).outcome, (home / "set-aside").exists()) == ("updated", False)


@pytest.mark.parametrize(
    "name",
    ["one.toml", "world.toml", "mine.toml", "notes.txt", "drafts/a.toml", ".git/HEAD", ".one.toml.swp"],
)
def test_a_copy_that_the_player_changed_is_kept_aside_whole(folder, update, name):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text("# mine")
    mine = tree(folder)
    assert tree(install_pack(update).aside) == mine
    assert listed() == [("Tides", None, [*ORDER, "three"])]


def test_what_a_file_manager_leaves_is_no_change(folder, update):
    for name in (".DS_Store", "._one.toml", "Thumbs.db"):
        (folder / name).write_bytes(b"\0")
    assert install_pack(update).aside is None


@pytest.mark.parametrize(
    "other",
    [
        {**FILES, "world.toml": WORLD.replace("A designer", "Another")},
        {"world.toml": 'name = "tides"', "one.toml": 'rooms = "NW E"'},
    ],
)
def test_another_pack_of_the_same_name_is_overwritten_only_when_asked(folder, tmp_path, other):
    first, path = tree(folder), write_zip(tmp_path / "other" / "tides.mazepack", other)
    assert has_namesake(read_pack(path))
    beside = install_pack(path)
    assert (beside.beside, tree(folder), install_pack(path).folder) == (folder, first, beside.folder)
    remove_pack(beside.folder)
    over = install_pack(path, "replace")
    assert (over.folder, tree(over.aside), len(listed())) == (folder, first, 1)


def test_a_folder_of_the_players_own_is_never_taken_for_the_pack(home, update):
    mine = write_folder(home / "levels" / "Tides", FILES)
    before = tree(mine)
    assert install_pack(update).folder != mine
    assert (install_pack(mine).outcome, tree(mine), len(listed())) == ("unchanged", before, 2)


@pytest.mark.parametrize("title", ["../../out", ".hidden", "a/b: c?", "NUL", "é" * 200, "..."])
def test_any_title_stays_inside_the_levels_folder(tmp_path, home, title):
    done = install_pack(write_zip(tmp_path / "a.zip", {**LEVELS, "world.toml": f'name = "{title}"'}))
    assert (done.folder.parent, listed()[0][0]) == (home / "levels", title)


def test_a_full_disk_leaves_the_old_pack_and_nothing_else(folder, update, home, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = tree(home)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(LevelError, match="no space left"):
        install_pack(update)
    assert (tree(home), list(folder.parent.iterdir())) == (before, [folder])


@needs_fork
@pytest.mark.parametrize("earlier", ["none", "untouched", "changed"])
def test_a_kill_at_any_step_leaves_one_whole_pack_and_the_players_changes(
    tmp_path, update, monkeypatch, earlier
):
    first, new, seen = write_zip(tmp_path / "first.zip", FILES), [("Tides", None, [*ORDER, "three"])], []
    for step in count():
        monkeypatch.setenv("MAZEBLOCKS_HOME", str(home := tmp_path / str(step)))
        if earlier != "none":
            folder = install_pack(first).folder
        if earlier == "changed":
            (folder / "notes.txt").write_text("mine")
        old = listed()
        if not dies_at(step, lambda: install_pack(update)):
            break
        seen.append(listed())
        assert seen[-1] in (old, new)
        install_pack(update)
        assert listed() == new
        assert [path.parts[-3] for path in home.rglob("notes.txt")] == ["set-aside"] * (earlier == "changed")
        assert len(list((home / "levels").rglob("two.toml"))) == 1
    assert (old in seen, new in seen) == (True, True)


def test_removal_sets_everything_aside(folder, update, home):
    before = tree(folder)
    assert tree(remove_pack(folder)) == before
    (install_pack(update).folder / "one.toml").write_text("# mine")
    assert (remove_pack(folder) / "one.toml").read_text() == "# mine"
    assert remove_pack(write_zip(home / "levels" / "dropped.zip", FILES)).name == "dropped.zip"
    assert listed() == []
    for other in home / "levels", home, update, home / "levels" / ".." / "set-aside":
        with pytest.raises(LevelError, match="no pack or folder in your levels"):
            remove_pack(other)


def test_a_pack_is_unpacked_whole_and_never_over_a_folder(tmp_path):
    path = write_zip(tmp_path / "tides.mazepack", files := {**FILES, "bad.toml": "rooms"})
    assert [unpack(path).name for _ in range(2)] == ["tides", "tides-2"]
    assert tree(tmp_path / "tides-2") == {name: text.encode() for name, text in files.items()}
    assert len(list(tmp_path.iterdir())) == 3


@pytest.mark.parametrize(("first", "second"), [("namesake-1", "namesake-2"), ("update-1", "update-broken")])
def test_a_puzzle_that_the_new_pack_lacks_is_set_aside(first, second):
    install_pack(old := FIXTURES / "faults" / f"{first}.zip")
    assert load_pack(install_pack(FIXTURES / "faults" / f"{second}.zip").aside) == load_pack(old)


def test_a_board_that_an_update_changes_is_set_aside(folder, tmp_path):
    done = install_pack(write_zip(tmp_path / "new.zip", {**FILES, "one.toml": 'rooms = "W NEW E"'}))
    assert (done.outcome, (done.aside / "one.toml").read_text()) == ("updated", LEVELS["one.toml"])


def test_of_two_packs_with_one_name_and_no_author_each_is_known_again():
    first, second = (FIXTURES / "faults" / f"namesake-{number}.zip" for number in (1, 2))
    install_pack(first)
    assert has_namesake(read_pack(second))
    install_pack(second, "keep")
    assert [install_pack(file).outcome for file in (first, second)] == ["unchanged"] * 2
    assert not has_namesake(read_pack(second))
