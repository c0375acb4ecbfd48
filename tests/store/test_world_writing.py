from itertools import count

import pytest

from mazeblocks import LevelError
from mazeblocks.store.world_files import list_world, parse_world
from mazeblocks.store.world_writing import (
    add_level,
    delete_level,
    read_world,
    rename_level,
    save_world,
    with_level_renamed,
    world_bytes,
    world_with,
)
from tests.support.packs import FILES, LEVELS, ORDER, dies_at, needs_fork, tree, write_folder

ANNOTATED = b"""\
# My pack
levels = [
  # gentle
  'a',  # the hook
  "b.toml",
  "c"  # too hard?
]
name='Old'  # working title
"""


def test_comments_move_with_their_levels():
    world = world_with(parse_world(ANNOTATED), levels=["c", "b", "a", "d"], name="New", author="Me")
    assert world_bytes(world, ANNOTATED).decode().splitlines() == [
        "# My pack",
        "levels = [",
        '  "c",  # too hard?',
        '  "b",',
        "  # gentle",
        "  'a',  # the hook",
        '  "d",',
        "]",
        'name="New"  # working title',
        'author = "Me"',
    ]
    assert b'  "z",  # the hook' in world_bytes(
        with_level_renamed(parse_world(ANNOTATED), "a", "z"), ANNOTATED
    )
    assert world_bytes(parse_world(ANNOTATED), ANNOTATED) == ANNOTATED


def test_adding_renaming_and_deleting_keep_order_and_roles_and_can_be_undone(tmp_path):
    folder = write_folder(tmp_path / "pack", FILES)
    before, world = tree(folder), read_world(folder)
    copy = add_level(folder / "ONE.toml", LEVELS["one.toml"].encode(), 0)
    renamed = rename_level(rename_level(folder / "café.toml", "tea"), "Tea")
    assert (read_world(folder).levels, read_world(folder).tutorial) == (
        ("ONE-2", "two", "Tea", "one"),
        ("Tea",),
    )
    delete_level(copy)
    data = delete_level(renamed)
    assert (list_world(folder).error, read_world(folder).levels) == (None, ("two", "one"))
    add_level(folder / "café.toml", data)
    save_world(world, folder)
    assert tree(folder) == before


def test_a_file_too_large_to_be_a_level_is_renamed_and_deleted_whole(tmp_path):
    text = LEVELS["one.toml"] + "# and more\n" * 30_000
    folder = write_folder(tmp_path / "pack", {**FILES, "one.toml": text})
    renamed = rename_level(folder / "one.toml", "long")
    assert renamed.read_text() == text
    assert delete_level(renamed) == text.encode()


@pytest.mark.parametrize("stem", ["TWO", "world", "", "a/b", ".a", "con", "a.toml"])
def test_a_rename_that_would_lose_a_level_is_refused(tmp_path, stem):
    before = tree(folder := write_folder(tmp_path / "pack", FILES))
    with pytest.raises(LevelError):
        rename_level(folder / "one.toml", stem)
    assert tree(folder) == before


def test_a_broken_world_file_is_not_saved_over(tmp_path):
    before = tree(folder := write_folder(tmp_path / "pack", {**FILES, "world.toml": 'nme = "Typo"'}))
    with pytest.raises(LevelError, match="nme"):
        delete_level(folder / "one.toml")
    assert tree(folder) == before


@needs_fork
@pytest.mark.parametrize(
    ("change", "after"),
    [
        (lambda folder: rename_level(folder / "café.toml", "tea"), ["two", "tea", "one"]),
        (lambda folder: save_world(world_with(read_world(folder), levels=ORDER[::-1]), folder), ORDER[::-1]),
    ],
)
def test_a_kill_during_a_rename_or_a_reorder_loses_nothing(tmp_path, change, after):
    for step in count():
        folder = write_folder(tmp_path / str(step), FILES)
        killed = dies_at(step, lambda folder=folder: change(folder))
        world = list_world(folder)
        stems = [file.stem for file in world.files]
        assert (world.error, world.described.tutorial) == (None, (stems[1],))
        assert {file.read_text("utf-8") for file in world.files[:3]} == set(LEVELS.values())
        assert stems[:3] in (ORDER, after)
        if not killed:
            break
    assert (stems, step > 1) == (after, True)
