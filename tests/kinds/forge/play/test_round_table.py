from itertools import combinations

import pytest

from mazeblocks import load_level
from mazeblocks.core.level import revised
from mazeblocks.kinds.forge.play.places import piece_size
from mazeblocks.kinds.forge.play.thumbnail import StackArt
from mazeblocks.store.player import PlayerData
from mazeblocks.ui.toolkit import widgets
from tests.support.screens import GameDriver
from tests.support.shifting import forge

LEVEL = forge("ICBS CSIB BISC", stacks=["I/C", "B./IB", "S/I", "C/S"], marks=2, cooling=10)


def card(sitting, slot):
    viewpoint = sitting.shell.canvas.board.viewpoint
    return viewpoint.spot_at(sitting.screen.controller.places.stacks[slot].centre)


def heat(sitting):
    return round(sitting.screen.controller.heat, 2)


def win(sitting):
    sitting.drag(card(sitting, 0), (0, 0.5))
    sitting.drag(card(sitting, 1), (2.5, 0.5))
    assert sitting.screen.status == "won"
    sitting.screen.skip()
    sitting.shell.redraw()


@pytest.mark.parametrize("size", [(420, 800), (1280, 720)])
def test_stacks_are_hammered_by_a_drag_by_a_click_and_by_their_number(size):
    sitting = GameDriver(revised(LEVEL, marks=3), size)
    sitting.drag(card(sitting, 0), (0, 1.3), release=False)
    assert sitting.picture.aimed == ((0, 0), (0, 1))
    sitting.shell.pointer_up(sitting.pixel_of((0, 1.3)))
    sitting.click(card(sitting, 1))
    assert sitting.cards["SCORE"] == "140"
    sitting.press("right", "down", "3")
    assert sitting.history.record().steps == ("0,0:hammer1", "2,0:hammer2", "1,1:hammer3")
    sitting.wait(1)
    assert sitting.ears.heard.count("strike") == 3


def test_a_wrong_place_is_refused_and_a_drop_beside_the_grid_is_no_move():
    sitting = GameDriver(LEVEL)
    sitting.drag(card(sitting, 0), (3, 0.5))
    assert sitting.screen.message == "The grid does not show that stack there."
    sitting.drag(card(sitting, 0), (5.5, 1))
    assert (sitting.history.now.moves, sitting.screen.controller.busy, heat(sitting)) == (0, False, 1)


def test_the_heat_starts_with_the_first_move_and_a_blow_restores_it():
    sitting = GameDriver(LEVEL)
    sitting.wait(3)
    assert heat(sitting) == 1
    sitting.drag((0, 2), (1, 2))
    sitting.wait(4)
    assert heat(sitting) == 0.6
    sitting.drag(card(sitting, 0), (0, 0.5))
    assert heat(sitting) == 1


def test_the_heat_stops_without_the_focus_and_under_every_menu():
    sitting = GameDriver(LEVEL)
    sitting.drag((0, 2), (1, 2))
    sitting.shell.active = False
    sitting.wait(2)
    sitting.shell.active = True
    for button in ("leave", "settings", "keys"):
        sitting.click(button)
        sitting.wait(2)
        sitting.press("escape")
    sitting.press("down")
    sitting.wait(1)
    assert heat(sitting) == 0.9


def test_a_cold_round_is_lost_takes_no_moves_and_starts_again():
    sitting = GameDriver(LEVEL)
    sitting.drag((0, 2), (1, 2))
    sitting.wait(10.1)
    assert (sitting.screen.status, sitting.screen.message) == (
        "lost",
        "The metal has gone cold. Try again, or turn on Relaxed in Settings.",
    )
    sitting.drag((0, 2), (1, 2))
    sitting.press("z", "1", "space", "right")
    assert (sitting.history.now.moves, sitting.screen.message) == (
        1,
        "The metal has gone cold. Try again, or turn on Relaxed in Settings.",
    )
    sitting.click("recover")
    assert (sitting.screen.status, sitting.history.now.moves, heat(sitting)) == ("playing", 0, 1)


@pytest.mark.parametrize(("cooling", "relaxed", "moves_left"), [(10, False, 1), (10, True, 0), (0, False, 0)])
def test_undo_stops_at_a_blow_only_against_the_heat(cooling, relaxed, moves_left):
    player = PlayerData.in_memory()
    player.change_settings(relaxed=relaxed)
    sitting = GameDriver(revised(LEVEL, cooling=cooling), player=player)
    sitting.drag(card(sitting, 0), (0, 0.5))
    sitting.drag((0, 2), (1, 2))
    sitting.wait(2)
    sitting.press("z", "z", "z")
    assert sitting.history.now.moves == moves_left
    assert sitting.screen.controller.heat == (pytest.approx(0.8) if moves_left else None)


def test_the_heat_is_saved_on_quitting_and_resumed():
    sitting = GameDriver(LEVEL, player=PlayerData.open())
    sitting.drag(card(sitting, 0), (0, 0.5))
    sitting.wait(3)
    sitting.shell.ask_to_quit()
    resumed = GameDriver(None, player=PlayerData.open())
    assert (resumed.board, resumed.cards, heat(resumed)) == (sitting.board, sitting.cards, 0.7)
    assert not resumed.history.can_undo


@pytest.mark.parametrize(
    ("hinted", "relaxed", "stars"), [(False, False, 3), (False, True, 2), (True, False, 1)]
)
def test_stars_and_the_best_score(hinted, relaxed, stars):
    sitting = GameDriver(LEVEL)
    sitting.shell.player.change_settings(relaxed=relaxed)
    sitting.press(*["h"] * hinted)
    sitting.wait(0.1)
    win(sitting)
    score = sitting.shell.player.score(LEVEL)
    assert (score.stars, score.best_points) == (stars, 140)
    assert "best score 140" in sitting.text


def test_a_spell_of_relaxed_play_costs_the_third_star():
    sitting = GameDriver(LEVEL)
    sitting.drag((0, 2), (1, 2))
    for relaxed in (True, False):
        sitting.shell.player.change_settings(relaxed=relaxed)
        sitting.wait(0.1)
    win(sitting)
    assert sitting.screen.stars == 2


def test_hints_go_on_from_blow_to_blow():
    sitting = GameDriver(revised(LEVEL, stacks=[], marks=4))
    for _ in range(60):
        sitting.press("h")
    assert sitting.screen.status == "won"


@pytest.mark.parametrize("size", [(420, 800), (800, 600), (1280, 720), (3440, 1440)])
@pytest.mark.parametrize("slots", [1, 3, 4])
def test_stacks_heat_grid_and_anvil_never_overlap_or_leave_the_window(size, slots):
    sitting = GameDriver(revised(load_level("masterwork"), slots=slots), size)
    canvas = sitting.shell.canvas
    places = sitting.screen.controller.places
    parts = [*places.stacks, places.heat, canvas.board.viewpoint.bounds(), places.anvil]
    rects = [part.inset(0.1) for part in parts] + [control.rect for control in canvas.controls]
    assert not [pair for pair in combinations(rects, 2) if pair[0].overlaps(pair[1])]
    assert all(part.cut_to(canvas.window) == pytest.approx(part) for part in parts)
    assert all(min(place.width, place.height) >= 44 for place in places.stacks)
    if size[0] < size[1]:
        assert [part.y for part in parts] == sorted(part.y for part in parts)


def test_a_killed_game_keeps_its_heat_and_waits_for_the_player():
    sitting = GameDriver(LEVEL, player=PlayerData.open())
    sitting.drag((0, 2), (1, 2))
    sitting.wait(5.5)
    resumed = GameDriver(None, player=PlayerData.open())
    resumed.wait(3)
    assert heat(resumed) == pytest.approx(0.5, abs=0.03)
    assert "PAUSED" in resumed.text
    resumed.click((0, 2))
    resumed.wait(2)
    assert heat(resumed) == pytest.approx(0.3, abs=0.03)


def test_the_heat_waits_after_the_level_list():
    sitting = GameDriver(LEVEL)
    sitting.drag((0, 2), (1, 2))
    for _ in range(2):
        sitting.press("escape")
        sitting.wait(1)
    assert (sitting.shell.top, heat(sitting)) == (sitting.screen, 1)


def test_a_number_hammers_at_the_pointer_or_the_cursor_whichever_moved_last():
    sitting = GameDriver(revised(LEVEL, marks=3))
    sitting.press("down", "down")
    sitting.shell.pointer_moved(sitting.pixel_of((0, 0)))
    sitting.press("1", "right", "right")
    sitting.shell.pointer_moved(sitting.pixel_of((0, 0)))  # as a window does after a key
    sitting.press("2")
    assert sitting.history.record().steps == ("0,0:hammer1", "2,0:hammer2")


def test_after_a_loss_only_try_again_stands_out(monkeypatch):
    sitting, styles = GameDriver(LEVEL), {}
    sitting.drag((0, 2), (1, 2))
    sitting.wait(10.1)
    monkeypatch.setattr(widgets, "button", lambda _, name, *rest, **__: styles.update({name: rest[-1]}))
    sitting.shell.redraw()
    assert sitting.shell.canvas
    assert [name for name, style in styles.items() if style == widgets.PRIMARY] == ["recover"]


@pytest.mark.parametrize(
    ("seconds", "shown"),
    [(1, "RELAXED"), (10.1, "The metal has gone cold. Try again: Relaxed is on, so there is no hurry.")],
)
def test_turning_relaxed_on_shows_at_once(seconds, shown):
    sitting = GameDriver(LEVEL)
    sitting.drag((0, 2), (1, 2))
    sitting.wait(seconds + 2)
    assert shown not in sitting.text
    sitting.shell.player.change_settings(relaxed=True)
    sitting.wait(0.05)
    assert shown in sitting.text


def test_a_won_round_shows_no_heat_and_no_further_stacks():
    sitting = GameDriver(LEVEL)
    captions = {"0:10", "STRIKE 1", "STRIKE 2"}
    assert captions <= set(sitting.shell.canvas.texts())
    win(sitting)
    assert not captions & set(sitting.shell.canvas.texts())
    assert not [
        shape for shape in sitting.shell.canvas.shapes if isinstance(getattr(shape, "art", 0), StackArt)
    ]


def test_undo_after_a_blow_says_why_not():
    sitting = GameDriver(LEVEL)
    sitting.drag(card(sitting, 0), (0, 0.5))
    sitting.press("z")
    assert (sitting.history.now.moves, sitting.screen.message) == (
        1,
        "A blow cannot be undone in a timed round.",
    )


def test_a_formed_place_is_always_marked_and_the_pointer_shows_what_a_click_would_strike():
    sitting = GameDriver(LEVEL)
    assert (((0, 0), (0, 1)) in sitting.picture.formed, sitting.picture.aimed) == (True, ())
    for spot in ((0, 1), card(sitting, 0)):
        sitting.shell.pointer_moved(sitting.pixel_of(spot))
        assert sitting.picture.aimed == ((0, 0), (0, 1))
    tutorial = GameDriver("first-blow")
    assert (tutorial.picture.formed, tutorial.screen.controller.news()) == ((), None)
    tutorial.press("h", "h")
    tutorial.wait(0.3)
    assert tutorial.picture.formed == (((0, 0), (0, 1)),)
    assert "Formed! Click it, or the anvil, to strike." in tutorial.text


@pytest.mark.parametrize("size", [(420, 800), (800, 600), (1280, 720)])
def test_the_largest_stacks_are_large_enough_to_read(size):
    sitting = GameDriver("masterwork", size)
    assert sitting.shell.canvas.board.viewpoint.cell_size >= 38
    assert piece_size(sitting.screen.controller.places.stacks[0], (3, 5)) >= 26


def test_a_tap_on_the_place_after_one_on_its_plate_does_nothing_more():
    sitting = GameDriver(LEVEL)
    sitting.click(card(sitting, 0), (0, 1))
    assert (sitting.history.record().steps, sitting.screen.controller.busy) == (("0,0:hammer1",), False)
    sitting.click((0, 0))
    assert sitting.screen.controller.busy or sitting.history.now.moves == 2


@pytest.mark.parametrize(("second_tap", "blow"), [((2, 1), "2,0:hammer1"), (None, "0,0:hammer1")])
def test_a_stack_that_is_formed_twice_waits_for_a_second_tap(second_tap, blow):
    sitting = GameDriver(forge("IBIS CSCB BISC", stacks=["I/C", "B./IB", "S/I", "C/S"], marks=2))
    sitting.click(card(sitting, 0))
    assert sitting.history.now.moves == 0
    assert "It is formed in several places. Tap the one to strike." in sitting.text
    sitting.click(second_tap or card(sitting, 0))
    assert sitting.history.record().steps == (blow,)
