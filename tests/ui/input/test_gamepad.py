"""On a simulated device."""

import pytest

from mazeblocks import solve
from mazeblocks.ui.keymap import STACK_ACTIONS
from tests.support.gamepads import Hands, SimulatedPad
from tests.support.screens import GameDriver

WIDE = 'rooms = """\nE . . . . . . . . .\n. . . . . . . . . W\n"""'
SIDES = {"N": "dpad_up", "E": "dpad_right", "S": "dpad_down", "W": "dpad_left"}


@pytest.fixture
def hold(monkeypatch):
    def start(level="classic"):
        game = GameDriver(level)
        game.shell.player.change_settings(reduced_motion=True)
        return game, Hands(game, monkeypatch)

    return start


def steer_to(hands, cell):
    controller = hands.game.screen.controller
    across, down = cell[0] - controller.cursor.x, cell[1] - controller.cursor.y
    hands.tap(
        *[SIDES["E" if across > 0 else "W"]] * abs(across), *[SIDES["S" if down > 0 else "N"]] * abs(down)
    )


def test_a_maze_is_won_undone_and_left_for_the_next(hold):
    game, hands = hold()
    hands.tap("face_a", "dpad_right")
    assert game.history.now.moves == 1
    hands.tap("face_x")
    assert game.history.now.moves == 0
    hands.tap("face_y", "face_y", "face_y", "face_y")
    hands.wait(1.5)
    assert game.screen.status == "won"
    hands.go_to("next")
    hands.tap("face_a")
    assert game.history.level.name != "Classic"


@pytest.mark.parametrize("level", ["turnstile", "in-tandem", "first-blow"])
def test_shifting_levels_and_forge_rounds_are_won(hold, level):
    game, hands = hold(level)
    buttons = {"cw": "rshoulder", "ccw": "lshoulder", "flip": "ltrigger", "hammer1": "rtrigger"}
    for move in solve(game.history.level).moves:
        place, how = move.split(":")
        if how != "hammer1":
            steer_to(hands, [int(part) for part in place.split(",")])
        hands.tap(*(["face_a", SIDES[how]] if how in SIDES else [buttons[how]]))
        if game.screen.controller.busy:
            hands.tap("face_b")
    assert game.screen.status == "won"


def test_a_cloud_is_aimed_and_turned_with_the_pads_own_words(hold):
    game, hands = hold("first-drops")
    hands.tap("face_a")
    assert "then press A" in game.text
    hands.tap("dpad_right", "face_a")
    assert game.history.now.moves == 1


def test_a_stick_has_a_dead_zone_presses_once_as_it_trembles_and_repeats_when_held(hold):
    game, hands = hold(WIDE)
    controller = game.screen.controller
    hands.pad.tilt(left_x=0.3, left_y=-0.3)
    assert not hands.wait(2)
    for reach in (0.6, 0.5, 0.6, 0.45, 0.7):
        hands.pad.tilt(left_x=reach)
        hands.wait()
    assert controller.cursor == (1, 0)
    hands.wait(0.2)
    assert controller.cursor == (1, 0)
    assert hands.wait(0.5)
    assert controller.cursor == (5, 0)
    hands.pad.tilt(left_x=0, left_y=-1)
    hands.wait()
    assert controller.cursor == (5, 1)


def test_a_held_button_acts_once_and_so_does_a_trigger(hold):
    game, hands = hold()
    hands.pad.push("face_y")
    hands.wait(2)
    assert (game.screen.session.hints.move is not None, game.history.now.moves) == (True, 0)
    hands.pad.tilt(rtrigger=0.9)
    assert hands.wait()
    assert not hands.wait(1)


def test_menus_and_the_way_to_another_level_need_no_other_device(hold):
    game, hands = hold()
    hands.go_to("settings")
    hands.tap("face_a")
    hands.go_to("high_contrast:On")
    hands.tap("face_a")
    hands.go_to("rebind")
    hands.tap("face_a")
    hands.go_to("bind:up")
    hands.tap("face_a", "face_b", "face_b", "face_b")
    assert (game.shell.top, game.shell.player.settings.high_contrast) == (game.screen, True)
    hands.tap("face_b")
    assert game.shell.top.is_menu
    hands.go_to("jump:Maze")
    hands.tap("face_a")
    hands.go_to("level:next-door")
    hands.tap("face_a")
    assert game.history.level.name == "Next Door"


def test_prompts_follow_the_device_that_was_used_last(hold):
    game, hands = hold()
    assert (
        game.shell.notice
        == "Gamepad connected. A selects, B goes back, Start goes to the buttons, Back lists the rest."
    )
    assert {"X", "Y", "B"} <= set(game.shell.canvas.texts())
    assert "D-pad: Move the cursor" in game.text
    hands.tap("back")
    assert "Blue to gold" in game.text
    hands.tap("dpad_right")
    assert {"D-pad", "A", "Start"} <= set(game.shell.canvas.texts())
    assert "Ctrl+C" not in game.text
    game.press("down")
    assert "D-pad" not in game.text
    assert "Space" in game.text


def test_the_forges_stacks_share_one_keycap_and_one_button(hold):
    game, _hands = hold("first-blow")
    assert game.shell.prompts.range_keycaps(*STACK_ACTIONS) == ["RT"]
    game.press("down")
    assert game.shell.prompts.range_keycaps(*STACK_ACTIONS) == ["1 to 4"]
    game.shell.player.change_settings(own_keys={"choose 2": "k"})
    assert game.shell.prompts.range_keycaps(*STACK_ACTIONS) == ["1 K 3 4"]


def test_a_held_undo_button_repeats(hold):
    game, hands = hold()
    game.click((0, 0), (1, 0), (0, 0), (1, 0))
    assert game.history.now.moves == 2
    hands.pad.push("face_x")
    hands.wait(0.6)
    assert game.history.now.moves == 0


def test_a_pad_may_be_pulled_while_held_and_another_plugged_in(hold):
    game, hands = hold(WIDE)
    hands.pad.push("dpad_right")
    hands.wait()
    hands.pad.unplug()
    hands.wait(1)
    assert (game.screen.controller.cursor, game.shell.notice) == ((1, 0), "Gamepad disconnected.")
    assert "D-pad" not in game.text
    hands.pad = SimulatedPad()
    hands.pad.push("face_b")  # the press that woke it
    assert hands.wait(1)
    hands.tap("dpad_right")
    assert (game.shell.top, game.screen.controller.cursor) == (game.screen, (2, 0))


def test_a_window_in_the_background_leaves_the_pad_alone(hold):
    game, hands = hold(WIDE)
    game.shell.active = False
    hands.tap("face_b")
    hands.pad.push("dpad_right")
    assert not hands.wait(1)
    game.shell.active = True
    assert not hands.wait(1)
    assert (game.shell.top, game.screen.controller.cursor) == (game.screen, (0, 0))


def test_a_sentence_names_the_pads_button_and_not_a_key(hold):
    game, hands = hold("first-drops")
    hands.tap("dpad_right")
    assert game.screen.hud.message == "A turns the cloud this way · B turns it back"
