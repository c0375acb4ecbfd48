from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from mazeblocks.engine.backdrop import BackdropLayout
from mazeblocks.kinds.cloud.play.drawing import PICTURES, PieceArt, icon_of
from mazeblocks.kinds.cloud.rules.pieces import BLOCK_TYPES, Block, Wall
from mazeblocks.kinds.cloud.view.backdrop import cloud_backdrop
from mazeblocks.themes.theme import theme_named, theme_names
from mazeblocks.ui.toolkit.icons import IconArt
from mazeblocks.ui.toolkit.rect import Rect
from tests.support.clouds import cloud
from tests.support.screens import GameDriver

BLOCKS = [Block(letter) for letter in BLOCK_TYPES]


def unlike(first, second):
    return ImageStat.Stat(ImageChops.difference(first, second)).mean[0]


def in_grey(piece):
    return Image.alpha_composite(Image.new("RGBA", (48, 48), "black"), PieceArt(piece, 48).paint()).convert(
        "L"
    )


@pytest.mark.parametrize(("pieces", "least"), [(BLOCKS, 15), (list(Wall), 4)])
def test_pieces_differ_in_greyscale(pieces, least):
    greys = {piece: in_grey(piece) for piece in pieces}
    assert [pair for pair in combinations(pieces, 2) if unlike(*map(greys.get, pair)) < least] == []


@pytest.mark.parametrize("block", BLOCKS, ids=str)
def test_a_baked_block_has_its_form_and_is_the_same_all_round(block):
    outline = PieceArt(block, 96).paint().getchannel("A")
    assert unlike(outline, IconArt(icon_of(block), 96).paint().getchannel("A")) < 5
    assert min(unlike(outline, outline.rotate(360 / times)) for times in (3, 4, 5)) < 5


def test_each_cloud_theme_has_its_own_land_and_any_other_gets_the_farmland():
    shot = GameDriver("first-drops").shell.canvas.board
    layout = BackdropLayout(Rect(0, 0, 1280, 720), shot.viewpoint, 1, True)
    lands = {}
    for name in theme_names():
        layers = cloud_backdrop(replace(shot.picture, theme=theme_named(name)), layout)
        (lands[name],) = (layer.art for layer in layers if layer.shader.stem == "land")
    themes = ("first-rain", "slanting-rain", "thunderhead", "cold-front", "water-cycle", "warming-sky")
    assert len({lands[name] for name in themes}) == len(themes)
    assert lands["classic"] == lands["night"] == lands["first-rain"]
    for land in set(lands.values()):
        assert land.paint().getchannel("A").getextrema() == (0, 255)


def test_zooming_a_large_board_leaves_the_sky_as_it_is():
    shot = GameDriver(cloud("/".join(["R" + " ." * 31] * 32))).shell.canvas.board
    near = shot.viewpoint.magnified(3, (600, 200))
    whole, zoomed = (
        BackdropLayout(Rect(0, 0, 1280, 720), viewpoint, 1, True) for viewpoint in (shot.viewpoint, near)
    )
    assert near.zoomed
    assert cloud_backdrop(shot.picture, whole) == cloud_backdrop(shot.picture, zoomed)


@pytest.mark.parametrize("window", [(1, 1), (60, 900), (900, 60), (320, 320)])
def test_a_win_is_drawn_even_in_an_absurd_window(window):
    game = GameDriver(cloud("R G", {"water": 1, "co2": 1}), window)
    game.press("up", "space")
    for _ in range(10):
        game.wait(0.4)
        shot = game.shell.canvas.board
        assert cloud_backdrop(shot.picture, BackdropLayout(Rect(0, 0, *window), shot.viewpoint, 1, True))
    assert game.picture.weather.glory == 1


def test_the_pictures_stay_small():
    assert sum(file.stat().st_size for file in PICTURES.iterdir()) < 2_500_000
