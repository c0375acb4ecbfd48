"""Classic's guide arrows, and the night that falls once it is won."""

import pytest

from mazeblocks import solve
from mazeblocks.ui.hud.classic_arrows import GuideArrow
from mazeblocks.ui.toolkit.canvas import Sprite
from mazeblocks.ui.toolkit.input.pad import PadPress
from tests.support.screens import GameDriver

LINE = "From here on, only the light can move rooms."


def arrows(game):
    """Each one's cell, and whether it points down."""
    canvas = game.shell.canvas
    shapes = [
        shape for shape in canvas.shapes if isinstance(shape, Sprite) and isinstance(shape.art, GuideArrow)
    ]
    spots = [
        canvas.board.viewpoint.spot_at([along / canvas.scale for along in one.rect.centre]) for one in shapes
    ]
    return [(round(x), round(y), one.art.downwards) for (x, y), one in zip(spots, shapes, strict=True)]


@pytest.mark.parametrize("move", [None, "1,0:S", "0,0:E", "1,1:E", "2,1:S"])
def test_every_guide_arrow_lies_in_a_room_with_a_door_its_way(move):
    game = GameDriver(None)
    game.wait(0.5)
    if move:
        game.screen.play(move)
        game.wait(0.1)
        assert not arrows(game)  # while rooms glide
        game.wait(1)
    assert arrows(game)
    for x, y, downwards in arrows(game):
        assert set(game.board[y][x]) & set("NS" if downwards else "EW")


def after_classic(*, won=True, person=True, **settings):
    game = GameDriver("classic")
    game.ears.has_player = person
    game.shell.player.change_settings(**settings)
    for move in solve(game.history.level).moves if won else ():
        game.screen.play(move)
    game.wait(2)
    solved = game.picture
    game.press("n")
    return game, solved


def test_night_falls_on_the_solved_board_and_then_the_next_level_begins():
    game, solved = after_classic()
    assert (game.history.level.name, game.picture.theme) == ("Spark", solved.theme)
    assert game.shell.notice is None
    game.wait(2.8)
    assert (game.picture.rooms, game.picture.theme) == (solved.rooms, game.screen.theme)
    assert 0 < game.picture.flood.front < 3
    game.wait(2)
    assert (LINE in game.text, "Scramble" in game.text, game.buttons) == (True, False, {})
    game.wait(2.2)
    assert (game.shell.top, game.picture.powered) == (game.screen, True)


@pytest.mark.parametrize(
    "skip",
    [
        lambda game: game.click((0, 0)),
        lambda game: game.press("escape"),
        lambda game: game.press("n"),
        lambda game: game.press("f9"),
        lambda game: game.shell.pad(PadPress("a")),
    ],
)
def test_any_input_skips_it_and_leaves_the_level_untouched(skip):
    game, _solved = after_classic()
    skip(game)
    assert (game.shell.top, game.history.level.name, game.picture.selected) == (game.screen, "Spark", None)


def test_with_reduced_motion_it_is_one_still_picture():
    game, _solved = after_classic(reduced_motion=True)
    first = game.shell.canvas
    assert LINE in game.text
    game.wait(3.9)
    game.shell.redraw()
    assert (game.shell.canvas.shapes, game.picture) == (first.shapes, first.board.picture)
    game.wait(0.3)
    assert game.shell.top is game.screen


@pytest.mark.parametrize("how", [{"person": False}, {"won": False}])
def test_a_script_or_a_player_who_has_not_won_gets_the_next_level_at_once(how):
    game, _solved = after_classic(**how)
    assert game.shell.top is game.screen
