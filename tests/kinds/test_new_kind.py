"""A kind is one folder: dropped into a copy of the game, it works with no other change."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from mazeblocks.core.kind import every_kind
from tests.support.folders import FIXTURES, ROOT


@pytest.fixture
def with_lamps(tmp_path, monkeypatch):
    """Runs Python where the game has the toy kind, beside a level of it."""
    for folder in ("mazeblocks", "levels"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copytree(FIXTURES / "toy-kind" / "lamps", tmp_path / "mazeblocks" / "kinds" / "lamps")
    (tmp_path / "row.toml").write_text('kind = "lamps"\nlamps = "010"\n')

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        done = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return python


def test_it_loads_plays_solves_and_is_shared(with_lamps):
    code = with_lamps("-m", "mazeblocks", "share", "row.toml").strip()
    solution = json.loads(with_lamps("-m", "mazeblocks", "solve", code, "--json"))
    assert (solution["status"], solution["moves"]) == ("optimal", ["0", "2"])
    report = json.loads(with_lamps("-m", "mazeblocks", "replay", "row.toml", "0", "2", "--json"))
    assert report == {"status": "won", "moves": 2, "board": [["1", "1", "1"]], "lit": 3}


def test_it_is_drawn_clicked_and_hinted(with_lamps, tmp_path, opengl):
    (tmp_path / "test_lamps.py").write_text(
        """
def test_lamps(mazeblocks_scene):
    scene = mazeblocks_scene("row.toml")
    scene.screenshot("one.png")
    scene.click("2,0")
    scene.screenshot("two.png")
    scene.press("h")
    scene.press("h")
    assert (scene.hud()["cards"], scene.hud()["status"]) == ({"MOVES": "2", "LIT": "3"}, "won")
"""
    )
    with_lamps("-m", "pytest", "test_lamps.py")
    one, two = (
        dict(map(reversed, Image.open(tmp_path / name).getcolors(2**24)))[255, 0, 255]
        for name in ("one.png", "two.png")
    )
    assert 1.9 * one < two < 2.1 * one


@pytest.mark.parametrize("kind", every_kind(), ids=lambda kind: kind.name)
def test_every_part_that_a_descriptor_names_is_there(kind):
    for part in (kind.level, kind.controller, kind.thumbnail, kind.view, *kind.generators.values()):
        assert callable(kind.load(part))


def test_a_maze_loads_no_other_kind():
    code = "import sys, mazeblocks; mazeblocks.solve(mazeblocks.load_level('classic')); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split()
    assert {name.split(".")[2] for name in modules if name.startswith("mazeblocks.kinds.")} == {
        "maze",
        "_shifting",
    }
