from pathlib import Path

import pytest

from mazeblocks import Inspection, LevelError, inspect, load_level, load_pack
from mazeblocks.store.files import level_text
from tests.support.commands import run
from tests.support.packs import FILES, ORDER, write_folder, write_zip

MIXED = {
    "world.toml": 'levels = ["round", "broken", "shut", "classic", "cloud"]',
    "broken.toml": 'rooms = "W Q"',
    "classic.toml": level_text(load_level("classic")),
    "cloud.toml": 'kind = "cloud"\nblocks = "R ."\ntarget.water = 1\nwalls.solid = ["1,0:S"]',
    "round.toml": level_text(load_level("first-blow")),
    "shut.toml": 'rooms = "N S"',
}


@pytest.fixture(params=["tides", "tides/world.toml", "tides.mazepack", "tides.mazepack/world.toml"])
def pack(request, tmp_path):
    write_folder(tmp_path / "tides", FILES)
    write_zip(tmp_path / "tides.mazepack", FILES)
    return tmp_path / request.param


def test_a_pack_gives_each_level_s_inspection_in_playing_order(pack):
    listed, levels = inspect(pack), load_pack(pack)
    assert [known.name for known in listed] == [Path(known.file).stem for known in listed] == ORDER
    assert listed == inspect(str(pack)) == inspect(levels) == [inspect(level) for level in levels]
    assert listed[0] != listed[1]
    assert all(isinstance(known, Inspection) for known in listed)
    outcome = run("inspect", pack, "--json")
    assert (outcome.status, outcome.json) == (0, [known.as_json() for known in listed])
    assert [line.split()[0] for line in run("inspect", pack).out.splitlines()] == ["level", *ORDER]


def test_a_broken_level_or_one_with_no_par_hides_no_other(tmp_path):
    folder = write_folder(tmp_path / "mixed", MIXED)
    scored, broken, shut, classic, _cloud = listed = inspect(folder)
    assert [bool(known.error) for known in listed] == [False, True, False, False, False]
    assert ("score" in scored.skipped, "row 1, column 2" in broken.error) == (True, True)
    assert (scored.par, broken.par, shut.ways, classic.par) == (None, None, 0, 2)
    outcome = run("inspect", folder)
    assert outcome.out.splitlines() == [
        "level    solutions  par  ways  endings  setback  idle",
        "round    has a score instead of a par",
        "broken   broken",
        "shut     unsolvable",
        "classic          6    2     6        6       no  none",
        "cloud            3    1     3        3        -  wall 1,0:S",
    ]
    assert (outcome.status, run("inspect", folder, "--json").status) == (1, 1)
    assert broken.error in outcome.err
    (folder / "broken.toml").write_text('rooms = "W E"')
    assert run("inspect", folder).status == 0


def test_a_folder_is_inspected_all_the_way_down_and_past_a_broken_world_or_pack(tmp_path):
    write_folder(tmp_path / "a", {"world.toml": 'levels = ["gone"]', "one.toml": FILES["one.toml"]})
    (tmp_path / "b.mazepack").write_bytes(b"PK")
    write_zip(tmp_path / "c.mazepack", {"one.toml": FILES["one.toml"]})
    listed = [(Path(known.file).relative_to(tmp_path).as_posix(), known.par) for known in inspect(tmp_path)]
    assert listed == [
        ("a/one.toml", 1),
        ("a/world.toml", None),
        ("b.mazepack", None),
        ("c.mazepack/one.toml", 1),
    ]


def test_what_is_no_pack_is_named(tmp_path):
    with pytest.raises(LevelError, match="no level files"):
        inspect(tmp_path)
    with pytest.raises(LevelError, match="no such file"):
        inspect(tmp_path / "gone")
    with pytest.raises(TypeError, match="load_level"):
        inspect("classic")
    (cut := tmp_path / "cut.mazepack").write_bytes(b"PK")
    outcome = run("inspect", cut, "--json")
    assert (outcome.status, outcome.out, "cut short" in outcome.err) == (1, "", True)


def test_the_text_leads_with_the_really_different_solutions_and_shows_each_once(tmp_path):
    (path := tmp_path / "two.toml").write_text('rooms = "EW E W EW"')
    lines = run("inspect", path).out.splitlines()
    assert lines[:3] == ["solutions  1", "par        2", "ways       2"]
    assert [line.split()[:2] for line in lines if ":" in line] == [["solution", "1"]]
