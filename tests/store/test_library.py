from pathlib import Path

import pytest

from mazeblocks import LevelError, load_level
from mazeblocks.store import library
from mazeblocks.store.library import own_worlds, shipped_worlds

TINY = 'rooms = "E W"\n'


@pytest.fixture
def add(home):
    def add(name, text=TINY):
        path = home / "levels" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    return add


def listing(worlds):
    return [(world.name, [entry.id for entry in world.entries]) for world in worlds]


def test_the_campaign_starts_with_classic_and_every_id_loads_its_level():
    entries = [entry for world in shipped_worlds() for entry in world.entries]
    assert entries[0].id == "classic"
    assert [load_level(entry.id) for entry in entries] == [entry.level for entry in entries]


def test_loading_by_id_reads_one_file(monkeypatch):
    read, read_level = [], library.read_level
    monkeypatch.setattr(library, "read_level", lambda path: read.append(path) or read_level(path))
    load_level("classic")
    assert [path.name for path in read] == ["classic.toml"]


def test_listing_writes_nothing(home):
    assert own_worlds() == []
    assert list(home.iterdir()) == []


def test_own_levels_are_listed_by_folder_and_name(add):
    for name in ("n-10.toml", "N-9.TOML", "._n-9.toml", "notes.txt", "pack/deep/z.toml", "more/m.toml"):
        add(name)
    assert listing(own_worlds()) == [
        ("My levels", ["N-9", "n-10", "notes.txt"]),
        ("more", ["m"]),
        ("deep", ["z"]),
    ]


def test_a_world_file_names_orders_and_marks_its_levels(add):
    for stem in "pqrs":
        add(f"pack/{stem}.toml")
    roles = 'tutorial = ["r"]\nchallenges = ["q.toml"]'
    add("pack/world.toml", f'name = "Pack"\nabout = "Four."\nlevels = ["r", "q.toml"]\n{roles}')
    [world] = own_worlds()
    assert (world.name, world.about, world.own, world.error) == ("Pack", "Four.", True, None)
    assert [entry.id for entry in world.entries] == ["r", "q", "p", "s"]
    assert [entry.tutorial for entry in world.entries] == [True, False, False, False]
    assert [entry.challenge for entry in world.entries] == [False, True, False, False]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name = ", "bad TOML"),
        ("format = 2\nmusic = 1", "newer"),
        ("level = []", 'did you mean "levels"'),
        ('levels = ["god"]', 'did you mean "good"'),
        ('levels = ["good", "good"]', "twice"),
        ('tutorial = "good"', "a list"),
        ('challenges = "good"', "a list"),
        ('challenges = ["god"]', 'did you mean "good"?'),
    ],
)
def test_a_broken_file_hides_no_level(add, text, cause):
    add("good.toml")
    add("bad.toml", "rooms = 3")
    add("world.toml", text)
    [world] = own_worlds()
    assert cause in str(world.error)
    assert {entry.id: (bool(entry.level), bool(entry.error)) for entry in world.entries} == {
        "good": (True, False),
        "bad": (False, True),
    }


def test_levels_with_one_stem_each_get_an_id_that_loads_them(add):
    for name in ("classic.toml", "twin.toml", "pack/twin.toml"):
        add(name, f'name = "{name}"\n{TINY}')
    ids = [entry.id for world in own_worlds() for entry in world.entries]
    assert ids == ["my/classic.toml", "twin", "my/pack/twin.toml"]
    assert [load_level(name).name for name in ids] == ["classic.toml", "twin.toml", "pack/twin.toml"]
    assert load_level("classic").name == "Classic"


def test_a_link_back_up_lists_nothing_twice(add):
    folder = add("only.toml").parent
    (folder / "loop").symlink_to(folder)
    assert listing(own_worlds()) == [("My levels", ["only"])]


def test_a_file_comes_before_an_id_but_a_folder_does_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("classic").mkdir()
    assert load_level("classic").par == 2
    Path("classic").rmdir()
    Path("classic").write_text(TINY)
    assert load_level("classic").par is None


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("clasic", 'did you mean "classic"'),
        ("classic.toml", 'did you mean "classic"'),
        ("workshop", 'did you mean "workshop.toml"'),
        ("mb1-gone.toml", "no such file"),
        ("", "mazeblocks levels"),
        ("x" * 9000, "mazeblocks levels"),
        ("a\0/b", "no such file"),
        (".", "found a folder"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_an_unknown_level_gets_advice(tmp_path, monkeypatch, name, advice):
    monkeypatch.chdir(tmp_path)
    Path("workshop.toml").write_text(TINY)
    with pytest.raises(LevelError, match=advice):
        load_level(name)
