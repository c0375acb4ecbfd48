from itertools import combinations

import pytest

from mazeblocks import load_level
from mazeblocks.core.level import revised
from mazeblocks.kinds.forge.play.drawing import StackArt
from mazeblocks.kinds.forge.play.screen_layout import piece_size
from mazeblocks.store.player import PlayerData
from mazeblocks.ui.toolkit import widgets
from tests.support.screens import GameDriver
from tests.support.shifting import forge

LEVEL = forge("ICBS CSIB BISC", stacks=["I/C", "B./IB", "S/I", "C/S"], marks=2, cooling=10)


def card(game, slot):
    viewpoint = game.shell.canvas.board.viewpoint
    return viewpoint.spot_at(game.screen.controller.screen_layout.stacks[slot].centre)


def heat(game):
    return round(game.screen.controller.heat, 2)


def win(game):
    game.drag(card(game, 0), (0, 0.5))
    game.drag(card(game, 1), (2.5, 0.5))
    assert game.screen.status == "won"
    game.screen.skip()
    game.shell.redraw()


@pytest.mark.parametrize("size", [(420, 800), (1280, 720)])
def test_stacks_are_hammered_by_a_drag_by_a_click_and_by_their_number(size):
    game = GameDriver(revised(LEVEL, marks=3), size)
    game.drag(card(game, 0), (0, 1.3), release=False)
    assert game.picture.aimed == ((0, 0), (0, 1))
    game.shell.pointer_up(game.pixel_of((0, 1.3)))
    game.click(card(game, 1))
    assert game.cards["SCORE"] == "140"
    game.press("right", "down", "3")
    assert game.history.record().steps == ("0,0:hammer1", "2,0:hammer2", "1,1:hammer3")
    game.wait(1)
    assert game.ears.heard.count("strike") == 3


def test_a_wrong_place_is_refused_and_a_drop_beside_the_grid_is_no_move():
    game = GameDriver(LEVEL)
    game.drag(card(game, 0), (3, 0.5))
    assert game.screen.hud.message == "The grid does not show that stack there."
    game.drag(card(game, 0), (5.5, 1))
    assert (game.history.now.moves, game.screen.controller.busy, heat(game)) == (0, False, 1)


def test_the_heat_starts_with_the_first_move_and_a_blow_restores_it():
    game = GameDriver(LEVEL)
    game.wait(3)
    assert heat(game) == 1
    game.drag((0, 2), (1, 2))
    game.wait(4)
    assert heat(game) == 0.6
    game.drag(card(game, 0), (0, 0.5))
    assert heat(game) == 1


def test_the_heat_stops_without_the_focus_and_under_every_menu():
    game = GameDriver(LEVEL)
    game.drag((0, 2), (1, 2))
    game.shell.active = False
    game.wait(2)
    game.shell.active = True
    for button in ("leave", "settings", "keys"):
        game.click(button)
        game.wait(2)
        game.press("escape")
    game.press("down")
    game.wait(1)
    assert heat(game) == 0.9


def test_a_cold_round_is_lost_takes_no_moves_and_starts_again():
    game = GameDriver(LEVEL)
    game.drag((0, 2), (1, 2))
    game.wait(10.1)
    assert (game.screen.status, game.screen.hud.message) == (
        "lost",
        "The metal has gone cold. Try again, or turn on Relaxed in Settings.",
    )
    game.drag((0, 2), (1, 2))
    game.press("z", "1", "space", "right")
    assert (game.history.now.moves, game.screen.hud.message) == (
        1,
        "The metal has gone cold. Try again, or turn on Relaxed in Settings.",
    )
    game.click("recover")
    assert (game.screen.status, game.history.now.moves, heat(game)) == ("playing", 0, 1)


@pytest.mark.parametrize(("cooling", "relaxed", "moves_left"), [(10, False, 1), (10, True, 0), (0, False, 0)])
def test_undo_stops_at_a_blow_only_against_the_heat(cooling, relaxed, moves_left):
    player = PlayerData.in_memory()
    player.change_settings(relaxed=relaxed)
    game = GameDriver(revised(LEVEL, cooling=cooling), player=player)
    game.drag(card(game, 0), (0, 0.5))
    game.drag((0, 2), (1, 2))
    game.wait(2)
    game.press("z", "z", "z")
    assert game.history.now.moves == moves_left
    assert game.screen.controller.heat == (pytest.approx(0.8) if moves_left else None)


def test_the_heat_is_saved_on_quitting_and_resumed():
    game = GameDriver(LEVEL, player=PlayerData.open())
    game.drag(card(game, 0), (0, 0.5))
    game.wait(3)
    game.shell.ask_to_quit()
    resumed = GameDriver(None, player=PlayerData.open())
    assert (resumed.board, resumed.cards, heat(resumed)) == (game.board, game.cards, 0.7)
    assert not resumed.history.can_undo


@pytest.mark.parametrize(
    ("hinted", "relaxed", "stars"), [(False, False, 3), (False, True, 2), (True, False, 1)]
)
def test_stars_and_the_best_score(hinted, relaxed, stars):
    game = GameDriver(LEVEL)
    game.shell.player.change_settings(relaxed=relaxed)
    game.press(*["h"] * hinted)
    game.wait(0.1)
    win(game)
    score = game.shell.player.score(LEVEL)
    assert (score.stars, score.best_points) == (stars, 140)
    assert "best score 140" in game.text


def test_a_spell_of_relaxed_play_costs_the_third_star():
    game = GameDriver(LEVEL)
    game.drag((0, 2), (1, 2))
    for relaxed in (True, False):
        game.shell.player.change_settings(relaxed=relaxed)
        game.wait(0.1)
    win(game)
    assert game.screen.session.stars == 2


def test_hints_go_on_from_blow_to_blow():
    game = GameDriver(revised(LEVEL, stacks=[], marks=4))
    for _ in range(60):
        game.press("h")
    assert game.screen.status == "won"


@pytest.mark.parametrize("size", [(420, 800), (800, 600), (1280, 720), (3440, 1440)])
@pytest.mark.parametrize("slots", [1, 3, 4])
def test_stacks_heat_grid_and_anvil_never_overlap_or_leave_the_window(size, slots):
    game = GameDriver(revised(load_level("masterwork"), slots=slots), size)
    canvas = game.shell.canvas
    places = game.screen.controller.screen_layout
    parts = [*places.stacks, places.heat, canvas.board.viewpoint.bounds(), places.anvil]
    rects = [part.inset(0.1) for part in parts] + [control.rect for control in canvas.controls]
    assert not [pair for pair in combinations(rects, 2) if pair[0].overlaps(pair[1])]
    assert all(part.cut_to(canvas.window) == pytest.approx(part) for part in parts)
    assert all(min(place.width, place.height) >= 44 for place in places.stacks)
    if size[0] < size[1]:
        assert [part.y for part in parts] == sorted(part.y for part in parts)


def test_a_killed_game_keeps_its_heat_and_waits_for_the_player():
    game = GameDriver(LEVEL, player=PlayerData.open())
    game.drag((0, 2), (1, 2))
    game.wait(5.5)
    resumed = GameDriver(None, player=PlayerData.open())
    resumed.wait(3)
    assert heat(resumed) == pytest.approx(0.5, abs=0.03)
    assert "PAUSED" in resumed.text
    resumed.click((0, 2))
    resumed.wait(2)
    assert heat(resumed) == pytest.approx(0.3, abs=0.03)


def test_the_heat_waits_after_the_level_list():
    game = GameDriver(LEVEL)
    game.drag((0, 2), (1, 2))
    for _ in range(2):
        game.press("escape")
        game.wait(1)
    assert (game.shell.top, heat(game)) == (game.screen, 1)


def test_a_number_hammers_at_the_pointer_or_the_cursor_whichever_moved_last():
    game = GameDriver(revised(LEVEL, marks=3))
    game.press("down", "down")
    game.shell.pointer_moved(game.pixel_of((0, 0)))
    game.press("1", "right", "right")
    game.shell.pointer_moved(game.pixel_of((0, 0)))  # as a window does after a key
    game.press("2")
    assert game.history.record().steps == ("0,0:hammer1", "2,0:hammer2")


def test_after_a_loss_only_try_again_stands_out(monkeypatch):
    game, styles = GameDriver(LEVEL), {}
    game.drag((0, 2), (1, 2))
    game.wait(10.1)
    monkeypatch.setattr(widgets, "button", lambda _, name, *rest, **__: styles.update({name: rest[-1]}))
    game.shell.redraw()
    assert game.shell.canvas
    assert [name for name, style in styles.items() if style == widgets.PRIMARY] == ["recover"]


@pytest.mark.parametrize(
    ("seconds", "shown"),
    [(1, "RELAXED"), (10.1, "The metal has gone cold. Try again: Relaxed is on, so there is no hurry.")],
)
def test_turning_relaxed_on_shows_at_once(seconds, shown):
    game = GameDriver(LEVEL)
    game.drag((0, 2), (1, 2))
    game.wait(seconds + 2)
    assert shown not in game.text
    game.shell.player.change_settings(relaxed=True)
    game.wait(0.05)
    assert shown in game.text


def test_a_won_round_shows_no_heat_and_no_further_stacks():
    game = GameDriver(LEVEL)
    captions = {"0:10", "STRIKE 1", "STRIKE 2"}
    assert captions <= set(game.shell.canvas.texts())
    win(game)
    assert not captions & set(game.shell.canvas.texts())
    assert not [shape for shape in game.shell.canvas.shapes if isinstance(getattr(shape, "art", 0), StackArt)]


def test_undo_after_a_blow_says_why_not():
    game = GameDriver(LEVEL)
    game.drag(card(game, 0), (0, 0.5))
    game.press("z")
    assert (game.history.now.moves, game.screen.hud.message) == (
        1,
        "A blow cannot be undone in a timed round.",
    )


def test_a_formed_place_is_always_marked_and_the_pointer_shows_what_a_click_would_strike():
    game = GameDriver(LEVEL)
    assert (((0, 0), (0, 1)) in game.picture.formed, game.picture.aimed) == (True, ())
    for spot in ((0, 1), card(game, 0)):
        game.shell.pointer_moved(game.pixel_of(spot))
        assert game.picture.aimed == ((0, 0), (0, 1))
    tutorial = GameDriver("first-blow")
    assert (tutorial.picture.formed, tutorial.screen.controller.news()) == ((), None)
    tutorial.press("h", "h")
    tutorial.wait(0.3)
    assert tutorial.picture.formed == (((0, 0), (0, 1)),)
    assert "Formed! Click it, or the anvil, to strike." in tutorial.text


@pytest.mark.parametrize("size", [(420, 800), (800, 600), (1280, 720)])
def test_the_largest_stacks_are_large_enough_to_read(size):
    game = GameDriver("masterwork", size)
    assert game.shell.canvas.board.viewpoint.cell_size >= 38
    assert piece_size(game.screen.controller.screen_layout.stacks[0], (3, 5)) >= 26


def test_a_tap_on_the_place_after_one_on_its_plate_does_nothing_more():
    game = GameDriver(LEVEL)
    game.click(card(game, 0), (0, 1))
    assert (game.history.record().steps, game.screen.controller.busy) == (("0,0:hammer1",), False)
    game.click((0, 0))
    assert game.screen.controller.busy or game.history.now.moves == 2


@pytest.mark.parametrize(("second_tap", "blow"), [((2, 1), "2,0:hammer1"), (None, "0,0:hammer1")])
def test_a_stack_that_is_formed_twice_waits_for_a_second_tap(second_tap, blow):
    game = GameDriver(forge("IBIS CSCB BISC", stacks=["I/C", "B./IB", "S/I", "C/S"], marks=2))
    game.click(card(game, 0))
    assert game.history.now.moves == 0
    assert "It is formed in several places. Tap the one to strike." in game.text
    game.click(second_tap or card(game, 0))
    assert game.history.record().steps == (blow,)
