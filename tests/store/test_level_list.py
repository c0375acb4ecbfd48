"""`load_pack`'s list, changed and saved again."""

import copy
import pickle
import zipfile

import pytest

from mazeblocks import LevelError, load_level, load_pack, save_pack
from mazeblocks.core.level import revised
from mazeblocks.store.packs.pack import read_pack
from tests.support.packs import write_folder

FILES = {
    "world.toml": """# For the winter jam
name = "Tides"
author = "A designer"
about = "In and out."
theme = "night"
version = 3
id = "0123abcd"
levels = ["ebb", "Flood", "neap", "spring"]
tutorial = ["ebb"]
challenges = ["neap"]
extras = ["spring"]
""",
    "ebb.toml": '# An easy one\nname = "Z"\nrooms = "W E"\n',
    "Flood.toml": 'name = "Y"\nrooms = "W EW E"\n',
    "neap.toml": 'name = "X"\nrooms = "NW E"\n',
    "spring.toml": 'rooms = "SW E"\n',
}
LABELS = "Tides", "A designer", "In and out.", "night", 3


def labels_of(pack):
    return pack.name, pack.author, pack.about, pack.theme, pack.version


@pytest.fixture
def levels(tmp_path):
    return load_pack(write_folder(tmp_path / "tides", FILES))


@pytest.fixture
def saved(tmp_path):
    def saved(levels, **labels):
        save_pack(levels, file := tmp_path / "out.mazepack", **labels)
        assert load_pack(file) == levels
        return read_pack(file)

    return saved


def test_it_is_a_list_with_the_pack_s_labels(levels, tmp_path):
    assert (isinstance(levels, list), labels_of(levels)) == (True, LABELS)
    bare = load_pack(write_folder(tmp_path / "bare", {"a.toml": FILES["ebb.toml"]}))
    assert labels_of(bare) == ("bare", None, None, None, None)


@pytest.mark.parametrize(
    "through", [lambda same: same, copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))]
)
def test_unchanged_it_is_saved_as_the_same_files(levels, saved, through):
    assert saved(through(levels)).files == {name: text.encode() for name, text in FILES.items()}


def test_marks_and_file_names_follow_the_levels_through_any_change(levels, saved):
    levels.sort(key=lambda level: level.name)
    levels.remove(levels[-1])
    levels.append(load_level("classic"))
    levels[0] = revised(levels[0], name="Renamed")
    levels[2] = revised(levels[2], rooms="NW NE")
    pack = saved(levels)
    world = pack.world
    assert world.levels == ("neap", "Flood", "ebb", "classic")
    assert (world.tutorial, world.challenges, world.extras) == (("ebb",), ("neap",), ())
    assert (labels_of(world), world.id) == (LABELS, "0123abcd")
    assert pack.files["ebb.toml"].startswith(b"# An easy one")
    assert pack.files["world.toml"].startswith(b"# For the winter jam")


def test_a_new_level_takes_neither_the_file_nor_the_mark_of_another(levels, saved):
    levels[0] = revised(load_level("classic"), name="Ebb")
    levels.insert(0, revised(levels[1], name="Flood"))
    levels.append(levels[3])
    world = saved(levels).world
    assert world.levels == ("flood-2", "ebb-2", "Flood", "neap", "spring", "x")
    assert (world.tutorial, world.challenges) == ((), ("neap",))


def test_equal_levels_keep_their_own_files(tmp_path, saved):
    levels = load_pack(write_folder(tmp_path / "two", dict.fromkeys(["a.toml", "b.toml"], FILES["ebb.toml"])))
    levels.reverse()
    assert saved(levels).world.levels == ("b", "a")


def test_labels_may_be_set_and_keywords_win(levels, saved):
    levels.name, levels.about, levels.theme, levels.version = "Set", "Set", None, 4
    assert labels_of(saved(levels, name="Given", author="").world) == ("Given", None, "Set", None, 4)
    assert (saved(levels, version=0).world.version, levels.version) == (0, 4)


def test_a_version_may_be_given_for_any_source(levels, tmp_path):
    for source in tmp_path / "tides", list(levels):
        save_pack(source, tmp_path / "out.mazepack", version=7)
        assert load_pack(tmp_path / "out.mazepack").version == 7


@pytest.mark.parametrize("version", [-1, 1.5, "two", True])
def test_a_bad_version_is_named_and_nothing_is_written(levels, tmp_path, version):
    with pytest.raises(LevelError, match=r"out\.mazepack: version"):
        save_pack(levels, tmp_path / "out.mazepack", version=version)
    assert not (tmp_path / "out.mazepack").exists()


def test_a_plain_list_carries_nothing_over(levels, tmp_path):
    save_pack(levels[:2], tmp_path / "out.mazepack")
    with zipfile.ZipFile(tmp_path / "out.mazepack") as archive:
        assert archive.namelist() == ["z.toml", "y.toml", "world.toml"]
        assert archive.read("world.toml") == b'format = 1\nlevels = ["z", "y"]\n'
