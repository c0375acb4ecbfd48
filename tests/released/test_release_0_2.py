"""Programs that were written against release 0.2 keep working. Its fixtures are never regenerated."""

import json

import pytest

from mazeblocks import load_level, share_code
from mazeblocks.testing import assert_par
from tests.released.behaviour import READINGS, SCENE_STEPS_0_2, campaign, report_after, scene_readings
from tests.released.comparing import assert_kept, assert_scene_kept
from tests.released.internals import fingerprint
from tests.support.commands import run
from tests.support.folders import FIXTURES


def recorded(name):
    return json.loads((FIXTURES / "release-0.2" / f"{name}.json").read_text())


LEVELS, SCENES = recorded("levels"), recorded("scenes")


def test_every_level_is_still_in_its_world_and_the_worlds_keep_their_order():
    released, now = recorded("campaign"), campaign()
    assert [world for world in now if world in released] == sorted(
        released, key=lambda one: released[one]["place"]
    )
    for world, listed in released.items():
        assert [level for level in listed["levels"] if level not in now[world]["levels"]] == []


@pytest.mark.parametrize("read", [read for read in READINGS if read is not campaign])
def test_nothing_is_removed_or_changed(read, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    now = read()
    for name, released in recorded(read.__name__).items():
        assert_kept(released, now[name], name)


def test_levels_keep_their_ids_hashes_codes_and_replays():
    # Finding each level by its id would take seconds.
    files = {entry["id"]: entry["file"] for entry in run("levels", "--json").json}
    for released in LEVELS:
        level = load_level(files[released["id"]])
        assert share_code(level) == released["code"], released["id"]
        if "hash" in released:  # the fixture of 0.1 has the others'
            assert fingerprint(level) == released["hash"], released["id"]
            assert_kept(released["report"], report_after(level, released["moves"]), released["id"])


@pytest.mark.mazeblocks_levels("../fixtures/release-0.2/sampler.mazepack")
def test_the_plugin_keeps_its_marker_and_fixtures(mazeblocks_level, mazeblocks_game):
    assert_par(mazeblocks_level, 2)
    assert mazeblocks_game(mazeblocks_level).level == mazeblocks_level


@pytest.mark.parametrize("level_id", SCENES)
def test_a_scene_keeps_its_buttons_cards_messages_and_stars(level_id, mazeblocks_scene, opengl):
    readings = scene_readings(mazeblocks_scene(level_id), SCENE_STEPS_0_2[level_id])
    assert_scene_kept(SCENES[level_id], readings)


@pytest.mark.parametrize("now", [{}, {"a": []}, {"a": [{}]}, {"a": [{"b": 2}]}, {"a": [{"b": True}]}])
def test_the_comparison_allows_an_addition_and_nothing_else(now):
    released = {"a": [{"b": 1}]}
    assert_kept(released, {"new": 0, "a": [{"new": 0, "b": 1}]})
    with pytest.raises(AssertionError):
        assert_kept(released, now)


def test_a_command_may_gain_only_an_optional_argument_at_its_end():
    assert_kept("Usage: share {LEVEL}", "Usage: share {LEVEL} [MOVE]...")
    for now in ("Usage: share {LEVEL} {MOVE}", "Usage: share [MOVE] {LEVEL}"):
        with pytest.raises(AssertionError):
            assert_kept("Usage: share {LEVEL}", now)
