"""Programs that were written against release 0.1 keep working."""

import json
from pathlib import Path

import pytest

from mazeblocks import load_level, share_code
from tests.released.behaviour import SCENE_STEPS_0_1, report_after, scene_readings
from tests.released.comparing import assert_scene_kept
from tests.released.internals import fingerprint

FOLDER = Path(__file__).parents[1] / "fixtures" / "release-0.1"
LEVELS = json.loads((FOLDER / "levels.json").read_text())
SCENES = json.loads((FOLDER / "scenes.json").read_text())


@pytest.mark.parametrize("released", LEVELS, ids=lambda released: released["id"])
def test_a_level_keeps_its_id_hash_code_and_replay(released):
    level, shared = load_level(released["id"]), load_level(released["code"])
    assert fingerprint(level) == fingerprint(shared) == released["hash"]
    assert share_code(shared) == released["code"]
    assert (shared.name, shared.par) == (level.name, level.par)
    assert report_after(level, released["moves"]) == released["report"]


@pytest.mark.parametrize("level_id", SCENES)
def test_a_scene_keeps_its_buttons_keys_and_cards(level_id, mazeblocks_scene, opengl):
    readings = scene_readings(mazeblocks_scene(level_id), SCENE_STEPS_0_1[level_id])
    assert_scene_kept(SCENES[level_id], readings)
