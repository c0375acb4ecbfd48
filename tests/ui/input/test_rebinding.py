"""A gamepad's own buttons, and the bindings of two copies that run at once."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeblocks.store.player import PlayerData
from mazeblocks.ui.keymap import PAD_ACTIONS
from mazeblocks.ui.toolkit.input.pad import PadBindings, PadPress
from tests.support.disks import fill_disk
from tests.support.gamepads import Hands, SimulatedPad
from tests.support.screens import GameDriver

DEFAULT_BUTTONS = PadBindings(PAD_ACTIONS, {}).keys


def copy_in_dialog(opener="rebind", **options):
    game = GameDriver(player=PlayerData.open(), **options)
    game.click("settings", opener)
    return game


def bind(game, action, key):
    game.click(f"bind:{action}")
    if key[0].isupper():
        game.shell.pad(PadPress(key))
    else:
        game.press(key)


def test_buttons_are_changed_and_reset_with_only_a_pad(monkeypatch):
    game = GameDriver(player=PlayerData.open())
    hands = Hands(game, monkeypatch)
    for control in ("settings", "rebind pad", "bind:confirm"):
        hands.go_to(control)
        hands.tap("face_a")
    SimulatedPad()
    hands.wait()
    assert "A selects" in game.text
    hands.tap("face_b")
    assert "A selects" not in game.text
    assert "Select is now B. Go back had that button, and takes A instead." in game.text
    assert PlayerData.open().settings.own_buttons == {"confirm": "B", "back": "A"}
    hands.tap("face_b")
    assert "Press the new button for Select" in game.text
    hands.tap("dpad_down")
    assert (game.shell.focused, "Choose an action" in game.text) == ("bind:confirm", True)
    hands.go_to("reset keys")
    hands.tap("face_b")
    assert PlayerData.open().settings.own_buttons == {}


def test_play_prompts_help_and_the_notice_follow_the_buttons(monkeypatch):
    game = copy_in_dialog("rebind pad")
    for action, button in {"confirm": "Y", "undo": "RT", "help": "L3"}.items():
        bind(game, action, button)
    game = GameDriver(player=PlayerData.open())
    hands = Hands(game, monkeypatch)
    assert "Y selects, B goes back, Start goes to the buttons, L3 lists the rest." in game.shell.notice
    assert {"RT", "A"} <= set(game.shell.canvas.texts())  # the badges of Undo and Hint
    assert (game.shell.prompts.key("go on"), game.shell.prompts.key("choose 1")) == ("Y", "X")
    game.click((0, 0), (1, 0), (0, 0), (1, 0))
    hands.tap("face_x")
    assert game.history.now.moves == 2
    hands.pad.push("rtrigger")
    hands.wait(0.6)
    assert (game.history.now.moves, game.shell.repeats("X")) == (0, False)
    hands.tap("lstick", "dpad_right")
    texts = game.shell.canvas.texts()
    assert texts[texts.index("Help") - 1] == "L3"


@pytest.mark.parametrize(
    ("action", "button", "reason"),
    [
        ("reset", "A", "Select needs A until you give it another."),
        ("next control", "L3", "Go to the buttons must be on one of these: A, B, X, Y, Start."),
        ("hint", "R-stick left", "R-stick left has a job that cannot be changed."),
    ],
)
def test_a_button_that_cannot_be_had_is_refused_and_the_dialog_goes_on_waiting(action, button, reason):
    game = copy_in_dialog("rebind pad", size=(420, 420))
    bind(game, action, button)
    assert ("Press a button" in game.text, "…" in game.text) == (True, False)
    assert (reason in game.text, game.shell.player.settings.own_buttons) == (True, {})
    game.shell.pad(PadPress("X"))
    assert game.shell.pad_bindings.keys[action] == "X"


def test_escape_cancels_the_wait_for_a_button():
    game = copy_in_dialog("rebind pad")
    game.click("bind:hint")
    game.press("escape")
    game.shell.pad(PadPress("X"))
    assert (game.shell.player.settings.own_buttons, "bind:hint" in game.buttons) == ({}, True)


any_choices = st.dictionaries(
    st.sampled_from([*PAD_ACTIONS, "fly"]), st.sampled_from([*DEFAULT_BUTTONS.values(), "D-pad up", "", "Z"])
)


@given(any_choices, st.lists(any_choices, max_size=4))
def test_no_file_and_no_series_of_changes_locks_a_small_pad_out(stored, series):
    bindings = PadBindings(PAD_ACTIONS, stored)
    for wanted in series:
        stored = bindings.revised(stored, wanted)
        bindings.bind(wanted)
    assert PadBindings(PAD_ACTIONS, stored).keys == bindings.keys
    assert sorted(bindings.keys.values()) == sorted(DEFAULT_BUTTONS.values())
    needed = {bindings.keys[action] for action in ("confirm", "back", "next control")}
    assert needed <= {"A", "B", "X", "Y", "Start"}
    assert bindings.applied_to(PAD_ACTIONS)["up"] == ("D-pad up",)
    bindings.bind({action: DEFAULT_BUTTONS[action] for action in bindings.changes})
    assert bindings.changes == {}


def test_two_copies_keep_each_others_keys():
    first, second = copy_in_dialog(), copy_in_dialog()
    bind(first, "undo", "u")
    bind(second, "hint", "k")
    assert PlayerData.open().settings.own_keys == {"undo": "u", "hint": "k"}
    bind(first, "undo", "z")
    bind(second, "flip", "p")
    assert PlayerData.open().settings.own_keys == {"hint": "k", "flip": "p"}


def test_two_copies_keep_each_others_buttons():
    first, second = copy_in_dialog("rebind pad"), copy_in_dialog("rebind pad")
    bind(first, "undo", "Y")
    bind(second, "flip", "RT")
    assert PlayerData.open().settings.own_buttons == {"undo": "Y", "hint": "X", "flip": "RT", "strike": "LT"}


def test_a_key_that_another_copy_has_given_away_is_traded():
    first, second = copy_in_dialog(), copy_in_dialog()
    bind(first, "undo", "k")
    bind(second, "hint", "k")
    assert "Hint is now K. Undo had that key, and takes H instead." in second.text
    assert PlayerData.open().settings.own_keys == second.shell.bindings.changes == {"hint": "k", "undo": "h"}


def test_reset_undoes_the_changes_on_show_and_tells_of_another_copys():
    first, second = copy_in_dialog(), copy_in_dialog()
    bind(second, "hint", "k")
    bind(first, "undo", "u")
    second.click("reset keys")
    assert PlayerData.open().settings.own_keys == {"undo": "u"}
    assert "made in another window" in second.text
    second.click("reset keys")
    assert PlayerData.open().settings.own_keys == {}


def test_keys_that_a_full_disk_refused_join_those_that_another_copy_has_saved_since(monkeypatch):
    first, second = copy_in_dialog(), copy_in_dialog()
    with monkeypatch.context() as disk:
        fill_disk(disk)
        bind(first, "undo", "u")
        bind(first, "flip", "k")
    assert first.shell.bindings.changes == {"undo": "u", "flip": "k"}
    bind(second, "hint", "k")
    bind(second, "reset", "p")
    first.shell.ask_to_quit()
    assert PlayerData.open().settings.own_keys == {"undo": "u", "flip": "k", "hint": "f", "reset": "p"}


@pytest.mark.parametrize("replacement", ["damaged", json.dumps({"format": 99})])
def test_keys_outlast_a_settings_file_that_becomes_unusable(home, replacement):
    game = copy_in_dialog()
    bind(game, "undo", "u")
    (home / "settings.json").write_text(replacement)
    bind(game, "hint", "k")
    assert game.shell.bindings.changes == {"undo": "u", "hint": "k"}
