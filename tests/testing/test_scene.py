"""The scene fixture's moves, its texts, and the world that it opens a level in."""

import pytest
from PIL import Image, ImageChops, ImageStat

from mazeblocks import Game, IllegalMove, load_level, load_pack, share_code, solve
from mazeblocks.core.level import revised
from mazeblocks.testing.locating import level_for_scene
from mazeblocks.testing.reading import visible_texts
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Attention, Canvas
from mazeblocks.ui.toolkit.rect import Rect
from tests.support.packs import FILES, write_folder, write_zip


@pytest.fixture
def tides(tmp_path):
    write_zip(tmp_path / "tides.mazepack", FILES)
    return write_folder(tmp_path / "tides", FILES)


@pytest.mark.parametrize(
    ("level_id", "refused"),
    [
        ("out-of-reach", "0,0:N"),
        ("carousel", "0,0:cw"),
        ("three-bands", "sideways"),
        ("first-blow", "0,0:hammer1"),
        ("brief-shower", "S"),
    ],
)
def test_any_kind_is_played_by_its_moves(mazeblocks_scene, opengl, level_id, refused):
    scene, game = mazeblocks_scene(level_id, (640, 480)), Game(load_level(level_id))
    with pytest.raises(IllegalMove) as by_the_rules:
        game.play(refused)
    with pytest.raises(IllegalMove) as in_the_scene:
        scene.play(refused)
    assert str(in_the_scene.value) == str(by_the_rules.value)
    assert scene.hud()["message"] in scene.visible_texts()
    for move in solve(game).moves:
        scene.play(move)
        game.play(move)
        assert scene.hud()["board"] == game.board
    assert (scene.hud()["status"], "Next" in scene.visible_texts()) == ("won", True)
    scene.click_button("settings")
    with pytest.raises(LookupError, match="dialog"):
        scene.play(refused)


@pytest.mark.parametrize("pack", ["tides", "tides.mazepack"])
def test_next_follows_the_pack_to_its_end(mazeblocks_scene, opengl, tides, pack):
    scene = mazeblocks_scene(tides.with_name(pack) / "café.toml", (640, 480))
    assert {"Tides 2", "café"} <= set(scene.visible_texts())
    assert scene.hud()["message"] in scene.visible_texts()  # as only a tutorial has it
    scene.play("0,0:S")
    scene.click_button("next")
    assert {"Tides 3", "one"} <= set(scene.visible_texts())
    assert scene.hud()["message"] not in scene.visible_texts()
    scene.play("0,0:E")
    scene.click_button("next")
    assert "That was the last level of Tides." in scene.visible_texts()


def test_the_pack_s_theme_is_drawn(mazeblocks_scene, opengl, tides, tmp_path):
    def picture(level):
        return Image.open(mazeblocks_scene(level, (640, 480)).screenshot(tmp_path / "shot.png")).convert("L")

    in_pack, loose = picture(load_pack(tides)[0]), picture(share_code(load_pack(tides)[0]))
    (tides / "world.toml").write_text(FILES["world.toml"].replace('theme = "night"', ""))
    plain = picture(tides)
    unlike = [ImageStat.Stat(ImageChops.difference(loose, other)).mean[0] for other in (plain, in_pack)]
    assert unlike[0] < 2 < 5 < unlike[1]


def test_a_level_has_its_world_only_while_its_file_holds_it(tides, tmp_path, monkeypatch):
    def origin(source):
        return level_for_scene(source, tmp_path / "test_theirs.py", tmp_path)[1]

    monkeypatch.chdir(tides)
    loaded, packed = load_level("one.toml"), load_pack("../tides.mazepack")
    monkeypatch.chdir(tmp_path)
    assert origin(loaded) == origin("tides/one.toml") == tides / "one.toml"
    assert (loaded == packed[2], origin(packed[2]).parent.name) == (True, "tides.mazepack")
    assert origin("tides/world.toml") == tides
    assert origin("tides.mazepack") == tmp_path / "tides.mazepack" / "two.toml"
    assert origin(revised(loaded)) is None
    (tides / "one.toml").write_text(FILES["two.toml"])
    assert origin(loaded) is None
    (tides / "one.toml").unlink()
    assert origin(loaded) is None


def test_a_list_is_opened_as_it_now_is(mazeblocks_scene, opengl, tides):
    levels = load_pack(tides)
    levels.reverse()
    levels.name = "Backwards"
    assert {"Backwards 1", "one"} <= set(mazeblocks_scene(levels, (640, 480)).visible_texts())


@pytest.mark.mazeblocks_levels("../fixtures/release-0.2/sampler.mazepack/beaten-seal.toml")
def test_the_marker_s_level_is_opened_in_its_pack(mazeblocks_level, mazeblocks_scene, opengl):
    assert "Sampler 2" in mazeblocks_scene(mazeblocks_level, (640, 480)).visible_texts()


@pytest.mark.parametrize("scale", [0.8, 1, 1.37, 2])
def test_only_what_can_be_read_is_visible_and_a_paragraph_is_one_text(scale):
    canvas, sentence = (
        Canvas((900, 900), scale, Attention()),
        "A sentence that takes three or four lines here.",
    )
    canvas.paragraph(sentence, Rect(0, 0, 130, 100), skin.BODY, align="left")
    canvas.label("Apart", Rect(0, 110, 130, 20), skin.BODY, align="left")
    canvas.label("Faded", Rect(0, 140, 130, 20), skin.BODY, skin.WHITE.faded(0))
    for top, fill in (170, skin.SHEET), (210, skin.SHADE.faded(0.5)):
        canvas.label(f"Under {fill.alpha}", Rect(0, top, 130, 20), skin.BODY)
        canvas.panel(Rect(0, top, 130, 20), fill)
    canvas.label("Over", Rect(0, 170, 130, 20), skin.BODY)
    with canvas.clipped(Rect(0, 250, 130, 4)):
        canvas.label("Scrolled away", Rect(0, 250, 130, 20), skin.BODY)
    assert len(canvas.texts()) > 8
    assert visible_texts(canvas.shapes) == [sentence, "Apart", "Under 0.5", "Over"]
