import pytest

from mazeblocks.kinds.cloud.play import texts
from mazeblocks.store.player import PlayerData
from tests.support.clouds import cloud
from tests.support.screens import GameDriver

TROUBLES = ("flood", "drought", "smog", "swelter", "poison")


def after_a_half_turn(level):
    game = GameDriver(level)
    game.press("up", "space")
    game.wait(5)
    return game


def troubles(game):
    return {name: amount for name in TROUBLES if (amount := getattr(game.picture.weather, name))}


def test_a_field_greens_only_when_its_drop_has_landed():
    game = GameDriver(cloud("R I", {"water": 3}))
    game.press("up", "space")
    game.wait(0.6)
    assert (game.cards["WATER"], game.picture.weather.fields) == ("1", (0, 0, 0))
    game.wait(2)
    assert (game.picture.weather.fields, game.screen.controller.progress) == ((0, 1, 0), pytest.approx(1 / 3))
    assert "1 /3" in game.text
    game.press("z")
    assert game.picture.weather.fields == (0, 0, 0)


def test_a_drop_that_returns_dries_its_field():
    game = after_a_half_turn(cloud("R I", {"water": 2}, returns=True, solid="0,0:E"))
    assert game.picture.weather.fields == (1, 0)
    game.press("up", "space")
    game.wait(5)
    assert game.picture.weather.fields == (0, 0)


def test_a_large_target_shares_its_drops_between_the_fields():
    fields = after_a_half_turn(cloud("R R R R R R", {"water": 48})).picture.weather.fields
    assert (len(fields), sum(fields)) == (12, 1.5)


@pytest.mark.parametrize(
    ("rows", "target", "trouble"),
    [
        ("R R", {"water": 1}, "flood"),
        ("R I", {"water": 0}, "flood"),
        ("R I", {"water": 2}, "drought"),
        ("G G", {"co2": 1}, "smog"),
        ("G I", {"co2": 2}, "smog"),
        ("H R", {"heat": 0, "water": 1}, "swelter"),
        ("X R", {"water": 2}, "poison"),
    ],
)
def test_a_loss_shows_its_cause_and_no_other(rows, target, trouble):
    game = after_a_half_turn(cloud(rows, target, turns=1))
    assert (troubles(game), game.picture.weather.glory) == ({trouble: pytest.approx(1)}, 0)
    assert game.screen.controller.news() == game.screen.hud.message


def test_a_flood_shows_before_the_turns_run_out():
    game = after_a_half_turn(cloud("R R", {"water": 1}, turns=3))
    assert 0 < troubles(game)["flood"] < 1
    assert texts.overshot(["water"]) in game.text
    assert "2 turns left" in game.text


def test_the_sky_clears_as_the_gases_reach_their_targets():
    level = cloud("G H", {"co2": 1, "heat": 1})
    assert set(troubles(GameDriver(level))) == {"smog", "swelter"}
    game = after_a_half_turn(level)
    assert (troubles(game), game.picture.weather.glory) == ({}, 1)


def test_a_win_holds_the_stars_back_until_it_is_shown_or_skipped():
    game = GameDriver(cloud("R .", {"water": 1}))
    game.press("up", "space")
    game.wait(2)
    assert (game.screen.controller.celebrating, 0 < game.picture.weather.glory < 1) == (True, True)
    game.screen.controller.skip()
    game.shell.redraw()
    assert (game.screen.controller.celebrating, game.picture.weather.glory) == (False, 1)


def test_reduced_motion_shows_a_win_whole_at_once():
    player = PlayerData.in_memory()
    player.change_settings(reduced_motion=True)
    game = GameDriver(cloud("R .", {"water": 1}), player=player)
    game.press("up", "space")
    assert (game.screen.controller.celebrating, game.picture.weather.glory) == (False, 1)
