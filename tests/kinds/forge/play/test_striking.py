"""Clicks that strike, and what is shown of a blow, a win and a loss."""

import pytest

from mazeblocks import load_level
from mazeblocks.core.level import revised
from mazeblocks.kinds.forge.play.look import GLOW_STEPS, LANDING
from mazeblocks.store.player import PlayerData
from tests.support.screens import GameDriver
from tests.support.shifting import forge

# The first two are formed, and the second scores more.
LEVEL = forge("ICBS CSIB BISC", stacks=["I/C", "B./IB", "C/C", "S/S"], marks=2, cooling=10)
MOULD = forge("IC CC", mould="CI CC")


def spot_on(sitting, rect):
    return sitting.shell.canvas.board.viewpoint.spot_at(rect.centre)


def places(sitting):
    assert sitting.shell.canvas
    return sitting.screen.controller.places


def steps(sitting):
    return sitting.history.record().steps


def still_player():
    player = PlayerData.in_memory()
    player.change_settings(reduced_motion=True)
    return player


@pytest.mark.parametrize("size", [(420, 800), (1280, 720)])
def test_a_click_on_the_anvil_strikes_the_best_stack_and_one_on_the_grid_that_stack(size):
    sitting = GameDriver(LEVEL, size)
    sitting.click(spot_on(sitting, places(sitting).anvil), (0, 1))
    assert steps(sitting) == ("2,0:hammer2", "0,0:hammer1")


def test_a_plate_may_be_dropped_on_the_anvil_or_put_back():
    sitting = GameDriver(LEVEL)
    plate, anvil = (spot_on(sitting, rect) for rect in (places(sitting).stacks[0], places(sitting).anvil))
    sitting.drag(plate, (1, 1), plate)
    assert steps(sitting) == ()
    sitting.drag(plate, anvil)
    assert steps(sitting) == ("0,0:hammer1",)


def test_the_anvil_strikes_what_a_hint_points_at():
    sitting = GameDriver(LEVEL)
    anvil = spot_on(sitting, places(sitting).anvil)
    assert sitting.screen.controller.picture("0,0:hammer1").hinted == ((0, 0), (0, 1))
    sitting.screen.controller.press(anvil, "left")
    assert steps(sitting) == ("0,0:hammer1",)


def test_with_nothing_formed_the_anvil_and_a_plate_say_so():
    sitting = GameDriver("first-blow")
    for rect, said in (
        (places(sitting).anvil, "Nothing to strike yet: form a stack first."),
        (places(sitting).stacks[0], "The grid does not show that stack yet."),
    ):
        sitting.click(spot_on(sitting, rect))
        assert (sitting.screen.message, steps(sitting), sitting.screen.controller.busy) == (said, (), False)


def test_a_formed_stack_still_slides_by_a_drag_or_by_two_taps_and_its_link_still_flips():
    dragged, tapped, fused = GameDriver(LEVEL), GameDriver(LEVEL), GameDriver(revised(LEVEL, fused=["0,0:S"]))
    dragged.drag((0, 0), (1, 0))
    tapped.click((1, 0), (0, 0))
    fused.click((0, 0.45))
    assert [steps(sitting) for sitting in (dragged, tapped, fused)] == [("0,0:E",), ("0,0:W",), ("0,0:flip",)]


def test_the_sound_the_points_and_the_fire_wait_for_the_hammer():
    sitting = GameDriver(LEVEL)
    sitting.drag((0, 2), (1, 2))
    sitting.wait(5.2)
    sitting.click((0, 0))

    def shown():
        return "strike" in sitting.ears.heard, sitting.screen.controller.tally().value, sitting.picture.heat

    sitting.wait(LANDING - 0.05)
    assert shown() == (False, "0", 0.5)
    sitting.wait(0.1)
    assert shown() == (True, "20", 1)


def test_a_move_during_a_blow_is_played_and_the_blow_is_heard_once():
    sitting = GameDriver(LEVEL)
    sitting.click((0, 0))
    sitting.drag((0, 2), (1, 2))
    sitting.wait(2)
    assert (steps(sitting), sitting.ears.heard.count("strike")) == (("0,0:hammer1", "0,2:E"), 1)


def win(level, player=None):
    sitting = GameDriver(level, player=player)
    if level is MOULD:
        sitting.drag((0, 0), (1, 0))
    else:
        sitting.click((0, 0), (2, 0))
    assert sitting.screen.status == "won"
    return sitting


@pytest.mark.parametrize("level", [LEVEL, MOULD], ids=["round", "mould"])
def test_a_win_is_shown_before_its_stars_unless_it_is_skipped_or_motion_is_reduced(level):
    watched, skipped, still = win(level), win(level), win(level, still_player())
    watched.wait(1)
    assert 0 < watched.picture.triumph < 1
    assert watched.screen.controller.celebrating
    watched.wait(1.5)
    skipped.press("down")
    for sitting in (watched, skipped, still):
        assert (sitting.picture.triumph, sitting.screen.controller.celebrating) == (1, False)
        assert sitting.ears.heard.count("win") == 1
        assert sitting.screen.controller.reach == 1
    watched.click("reset")
    assert watched.picture.triumph == 0


def test_the_last_blow_is_heard_before_the_win():
    sitting = win(LEVEL)
    sitting.wait(1)
    assert sitting.ears.heard[-2:] == ["strike", "win"]


def test_the_scene_cools_in_a_few_steps_and_ends_grey():
    sitting, pictures = GameDriver(LEVEL), []
    sitting.drag((0, 2), (1, 2))
    sitting.wait(1)
    for _ in range(55):
        sitting.wait(0.2)
        pictures.append(sitting.picture)
    heats = [picture.heat for picture in pictures]
    assert heats == sorted(heats, reverse=True)
    assert len(set(heats)) == GLOW_STEPS + 1
    assert len(set(pictures)) <= GLOW_STEPS + 5
    assert (pictures[-1].heat, pictures[-1].chill, pictures[-1].formed) == (0, 1, ())
    sitting.click("recover")
    assert (sitting.picture.heat, sitting.picture.chill) == (1, 0)


def test_a_round_has_at_most_25_words_on_the_screen():
    sitting = GameDriver(revised(load_level("masterwork"), slots=4, lesson=None))
    while not sitting.picture.formed:
        sitting.press("h", "h")
        sitting.wait(0.5)
    assert "Formed! Click it, or the anvil, to strike." in sitting.text
    assert len(sitting.text.split()) <= 25


@pytest.mark.parametrize("size", [(420, 800), (800, 600), (1280, 720)])
def test_the_stars_of_a_round_need_not_move_its_grid(size):
    sitting = GameDriver(LEVEL, size, still_player())
    before = sitting.shell.canvas.board.viewpoint
    sitting.click((0, 0), (2, 0))
    assert (sitting.screen.status, sitting.shell.canvas.board.viewpoint) == ("won", before)
