import pytest

from mazeblocks import save_level
from mazeblocks.kinds.cloud.play.placement import Placement
from tests.support.clouds import cloud
from tests.support.desktop import OPENGL_2_1


@pytest.fixture
def level_file(tmp_path):
    level = cloud("R R", {"water": 2}, solid="0,0:N 1,0:N 0,0:S", brittle="1,0:S", turns=2)
    save_level(level, tmp_path / "cloud.toml")
    return tmp_path / "cloud.toml"


def test_a_level_is_won_by_dragging(launch, level_file):
    game, ring = launch("play", level_file, "--size", "800x600"), Placement((2, 1)).on_ring
    game.drag(*map(ring, (90, 135, 180)))
    game.expect(cards={"MOVES": "1", "WATER": "1", "TURNS": "1"})
    game.drag(*map(ring, (0, 60, 120, 180)))
    game.expect(status="won", stars=3, message="Just right! The cloud let out exactly what was needed.")


def test_a_lost_level_is_undone_and_won_by_keys(launch, level_file):
    game = launch("play", level_file, "--size", "420x800", environment=OPENGL_2_1)
    game.press("Left", "space", "Left", "Return")
    game.expect_text("Drought")
    game.click("recover")
    game.expect(status="playing", board=[[".", "R"]])
    game.press("d", "d", "space")
    game.expect(status="won", message="Just right! The cloud let out exactly what was needed.")
