"""The real scene, drawn with no display."""

import pytest
from PIL import Image, ImageChops, ImageStat

from mazeblocks.core.level import family_of
from mazeblocks.store.files import parse_level
from mazeblocks.store.library import shipped_worlds
from tests.support.desktop import OPENGL_2_1
from tests.support.pictures import count_pixels, is_gold, is_green

pytestmark = pytest.mark.usefixtures("opengl")
BOARD = (340, 125, 940, 595)


def test_the_scene_fixture_clicks_presses_and_reads_the_hud(mazeblocks_scene, tmp_path):
    scene = mazeblocks_scene("classic")
    fresh = Image.open(scene.screenshot(tmp_path / "fresh.png")).crop(BOARD)
    scene.click("0,0")
    assert scene.hud()["message"] == "Now tap a neighboring room to move it"
    scene.press("right")
    scene.drag("1,0", (1, 1))
    assert (scene.hud()["cards"], scene.hud()["stars"]) == ({"MOVES": "2", "PATH": "YES"}, 3)
    won = Image.open(scene.screenshot(tmp_path / "won.png")).crop(BOARD)
    assert (count_pixels(fresh, is_gold) > 500, count_pixels(fresh, is_green)) == (True, 0)
    assert (count_pixels(won, is_gold), count_pixels(won, is_green) > 2000) == (0, True)
    assert any(scene.home.rglob("*.json"))
    with pytest.raises(LookupError, match="no button called 'nope'"):
        scene.click_button("nope")
    for cell in ("3,0", (-1, 0), "a"):
        with pytest.raises(LookupError, match="cell"):
            scene.click(cell)
    for key in ("esc", "", "ctrl+", "meta+z"):
        with pytest.raises(LookupError, match="no key"):
            scene.press(key)


def first_level_of_each_look():
    levels = (entry.level for world in shipped_worlds() for entry in world.entries if not entry.challenge)
    return {(family_of(level), level.par is None): level for level in levels}.values()


@pytest.mark.parametrize("level", first_level_of_each_look(), ids=lambda level: level.name)
def test_opengl_2_1_shows_the_same_picture(mazeblocks_scene, monkeypatch, tmp_path, level):
    usual = Image.open(mazeblocks_scene(level, (800, 600)).screenshot(tmp_path / "usual.png"))
    for name, value in OPENGL_2_1.items():
        monkeypatch.setenv(name, value)
    old = Image.open(mazeblocks_scene(level, (800, 600)).screenshot(tmp_path / "old.png"))
    assert max(ImageStat.Stat(ImageChops.difference(usual, old)).mean) < 0.5
    assert min(ImageStat.Stat(usual.crop((300, 220, 500, 400))).stddev) > 8  # a board, and no blank


def test_redrawing_only_what_changed_leaves_nothing_behind(mazeblocks_scene, tmp_path):
    scene = mazeblocks_scene("classic")
    fresh = Image.open(scene.screenshot(tmp_path / "fresh.png")).crop(BOARD)
    for action, argument in [
        (scene.click, "1,1"),
        (scene.press, "up"),
        (scene.click, "2,2"),
        (scene.press, "z"),
    ]:
        action(argument)
        scene.screenshot(tmp_path / "between.png")
    scene.click("0,0")  # hides the cursor again
    scene.press("escape")
    scene.click_button("reset")
    again = Image.open(scene.screenshot(tmp_path / "again.png")).crop(BOARD)
    difference = ImageChops.difference(fresh, again).convert("L")
    assert sum(difference.histogram()[24:]) < 40


def test_a_cell_of_a_turned_cloud_is_still_the_levels_cell(mazeblocks_scene):
    level = parse_level(
        'kind = "cloud"\nblocks = "I .\\n. ."\n[walls]\nsolid = ["0,0:E", "0,0:S"]\n[target]\nwater = 1'
    )
    scene = mazeblocks_scene(level, (800, 600))
    scene.press("right")
    scene.press("space")
    scene.click("0,0")
    assert scene.hud()["message"].startswith("Ice")
