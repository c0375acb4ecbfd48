"""Clicks that strike, and what is shown of a blow, a win and a loss."""

import pytest

from mazeblocks import load_level
from mazeblocks.core.level import revised
from mazeblocks.kinds.forge.play.animation import LANDING
from mazeblocks.kinds.forge.play.picture import GLOW_STEPS
from mazeblocks.store.player import PlayerData
from tests.support.screens import GameDriver
from tests.support.shifting import forge

# The first two are formed, and the second scores more.
LEVEL = forge("ICBS CSIB BISC", stacks=["I/C", "B./IB", "C/C", "S/S"], marks=2, cooling=10)
MOULD = forge("IC CC", mould="CI CC")


def spot_on(game, rect):
    return game.shell.canvas.board.viewpoint.spot_at(rect.centre)


def places(game):
    assert game.shell.canvas
    return game.screen.controller.screen_layout


def steps(game):
    return game.history.record().steps


def still_player():
    player = PlayerData.in_memory()
    player.change_settings(reduced_motion=True)
    return player


@pytest.mark.parametrize("size", [(420, 800), (1280, 720)])
def test_a_click_on_the_anvil_strikes_the_best_stack_and_one_on_the_grid_that_stack(size):
    game = GameDriver(LEVEL, size)
    game.click(spot_on(game, places(game).anvil), (0, 1))
    assert steps(game) == ("2,0:hammer2", "0,0:hammer1")


def test_a_plate_may_be_dropped_on_the_anvil_or_put_back():
    game = GameDriver(LEVEL)
    plate, anvil = (spot_on(game, rect) for rect in (places(game).stacks[0], places(game).anvil))
    game.drag(plate, (1, 1), plate)
    assert steps(game) == ()
    game.drag(plate, anvil)
    assert steps(game) == ("0,0:hammer1",)


def test_the_anvil_strikes_what_a_hint_points_at():
    game = GameDriver(LEVEL)
    anvil = spot_on(game, places(game).anvil)
    assert game.screen.controller.picture("0,0:hammer1").hinted == ((0, 0), (0, 1))
    game.screen.controller.press(anvil, "left")
    assert steps(game) == ("0,0:hammer1",)


def test_with_nothing_formed_the_anvil_and_a_plate_say_so():
    game = GameDriver("first-blow")
    for rect, said in (
        (places(game).anvil, "Nothing to strike yet: form a stack first."),
        (places(game).stacks[0], "The grid does not show that stack yet."),
    ):
        game.click(spot_on(game, rect))
        assert (game.screen.hud.message, steps(game), game.screen.controller.busy) == (said, (), False)


def test_a_formed_stack_still_slides_by_a_drag_or_by_two_taps_and_its_link_still_flips():
    dragged, tapped, fused = GameDriver(LEVEL), GameDriver(LEVEL), GameDriver(revised(LEVEL, fused=["0,0:S"]))
    dragged.drag((0, 0), (1, 0))
    tapped.click((1, 0), (0, 0))
    fused.click((0, 0.45))
    assert [steps(game) for game in (dragged, tapped, fused)] == [("0,0:E",), ("0,0:W",), ("0,0:flip",)]


def test_the_sound_the_points_and_the_fire_wait_for_the_hammer():
    game = GameDriver(LEVEL)
    game.drag((0, 2), (1, 2))
    game.wait(5.2)
    game.click((0, 0))

    def shown():
        return "strike" in game.ears.heard, game.screen.controller.tally().value, game.picture.heat

    game.wait(LANDING - 0.05)
    assert shown() == (False, "0", 0.5)
    game.wait(0.1)
    assert shown() == (True, "20", 1)


def test_a_move_during_a_blow_is_played_and_the_blow_is_heard_once():
    game = GameDriver(LEVEL)
    game.click((0, 0))
    game.drag((0, 2), (1, 2))
    game.wait(2)
    assert (steps(game), game.ears.heard.count("strike")) == (("0,0:hammer1", "0,2:E"), 1)


def win(level, player=None):
    game = GameDriver(level, player=player)
    if level is MOULD:
        game.drag((0, 0), (1, 0))
    else:
        game.click((0, 0), (2, 0))
    assert game.screen.status == "won"
    return game


@pytest.mark.parametrize("level", [LEVEL, MOULD], ids=["round", "mould"])
def test_a_win_is_shown_before_its_stars_unless_it_is_skipped_or_motion_is_reduced(level):
    watched, skipped, still = win(level), win(level), win(level, still_player())
    watched.wait(1)
    assert 0 < watched.picture.triumph < 1
    assert watched.screen.controller.celebrating
    watched.wait(1.5)
    skipped.press("down")
    for game in (watched, skipped, still):
        assert (game.picture.triumph, game.screen.controller.celebrating) == (1, False)
        assert game.ears.heard.count("win") == 1
        assert game.screen.controller.progress == 1
    watched.click("reset")
    assert watched.picture.triumph == 0


def test_the_last_blow_is_heard_before_the_win():
    game = win(LEVEL)
    game.wait(1)
    assert game.ears.heard[-2:] == ["strike", "win"]


def test_the_scene_cools_in_a_few_steps_and_ends_grey():
    game, pictures = GameDriver(LEVEL), []
    game.drag((0, 2), (1, 2))
    game.wait(1)
    for _ in range(55):
        game.wait(0.2)
        pictures.append(game.picture)
    heats = [picture.heat for picture in pictures]
    assert heats == sorted(heats, reverse=True)
    assert len(set(heats)) == GLOW_STEPS + 1
    assert len(set(pictures)) <= GLOW_STEPS + 5
    assert (pictures[-1].heat, pictures[-1].chill, pictures[-1].formed) == (0, 1, ())
    game.click("recover")
    assert (game.picture.heat, game.picture.chill) == (1, 0)


def test_a_round_has_at_most_25_words_on_the_screen():
    game = GameDriver(revised(load_level("masterwork"), slots=4, lesson=None))
    while not game.picture.formed:
        game.press("h", "h")
        game.wait(0.5)
    assert "Formed! Click it, or the anvil, to strike." in game.text
    assert len(game.text.split()) <= 25


@pytest.mark.parametrize("size", [(420, 800), (800, 600), (1280, 720)])
def test_the_stars_of_a_round_need_not_move_its_grid(size):
    game = GameDriver(LEVEL, size, still_player())
    before = game.shell.canvas.board.viewpoint
    game.click((0, 0), (2, 0))
    assert (game.screen.status, game.shell.canvas.board.viewpoint) == ("won", before)
