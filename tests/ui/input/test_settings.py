import json
from itertools import combinations

import pytest

from mazeblocks.store.player import PlayerData
from mazeblocks.ui.keymap import GAME_KEYS
from mazeblocks.ui.toolkit.canvas import Sprite
from mazeblocks.ui.toolkit.text.lettering import Lettering
from tests.support.editing import Designing
from tests.support.screens import GameDriver


def rebinding(**options):
    game = GameDriver(**options)
    game.click("settings", "rebind")
    return game


def bind(game, action, *keys):
    game.click(f"bind:{action}")
    game.press(*keys)


def test_a_new_key_takes_the_old_ones_place_in_play_in_tips_and_at_the_next_start():
    game = rebinding(player=PlayerData.open())
    bind(game, "undo", "u")
    game = GameDriver(player=PlayerData.open())
    game.click((0, 0), (1, 0))
    game.press("z")
    assert game.history.now.moves == 1
    game.shell.pointer_moved(game.pixel_of("undo"))
    game.wait(1.5)
    assert "Undo (U)" in game.text
    game.press("u")
    assert game.history.now.moves == 0
    game.press("f1", "right")
    assert ("U" in game.shell.canvas.texts(), "Z" in game.shell.canvas.texts()) == (True, False)


def test_a_key_that_is_in_use_is_traded_and_reset_brings_the_defaults_back():
    game = rebinding()
    bind(game, "hint", "w")
    assert "Hint is now W. Move up had that key, and takes H instead." in game.text
    assert game.shell.player.settings.own_keys == {"hint": "w", "up": "h"}
    assert game.shell.prompts.steering_keycaps() == ["Arrows", "H A S D"]
    game.click("reset keys", "close", "close")
    assert game.shell.keymap == GAME_KEYS


@pytest.mark.parametrize("chord", ["enter", "tab", "left", "f1", "f11", "-", "ctrl+k"])
def test_a_key_that_cannot_be_had_is_refused_and_the_dialog_goes_on_waiting(chord):
    game = rebinding()
    bind(game, "hint", chord)
    assert "Esc to cancel" in game.text
    assert "Press the new key" not in game.text
    game.press("escape", "j")
    assert (game.shell.player.settings.own_keys, "bind:hint" in game.buttons) == ({}, True)


def test_mute_on_space_leaves_menus_their_space_bar():
    game = rebinding()
    bind(game, "mute", "space")
    game.shell.focus_by_name("close")
    game.press("space")
    assert (game.shell.player.settings.sound, "rebind" in game.buttons) == (True, True)


def test_stored_keys_that_make_no_sense_lose_no_action_and_a_later_releases_are_kept(home):
    stored = {"hint": "k", "undo": "k", "reset": "escape", "redo": "", "fly": "p"}
    (home / "settings.json").write_text(json.dumps({"format": 1, "own_keys": stored}))
    game = rebinding(player=PlayerData.open())
    keys = game.shell.bindings.keys
    assert len(set(keys.values())) == len(keys)
    assert (keys["undo"], keys["reset"], keys["redo"]) == ("k", "r", "y")
    game.click("reset keys")
    assert PlayerData.open().settings.own_keys == {"fly": "p"}


def test_one_stored_key_of_the_wrong_type_leaves_the_others(home):
    (home / "settings.json").write_text(json.dumps({"format": 1, "own_keys": {"hint": "k", "undo": 7}}))
    assert PlayerData.open().settings.own_keys == {"hint": "k"}


def test_the_editor_keeps_its_own_keys():
    designer = Designing()
    designer.shell.player.change_settings(own_keys={"undo": "q"})
    assert designer.shell.keymap["undo"] == ("ctrl+z", "z")


def test_full_screen_is_the_windows_to_do_by_the_dialog_and_by_either_key():
    game, toggles = GameDriver(), []
    game.ears.toggle_full_screen = lambda: toggles.append(None)
    game.press("f11", "alt+enter")
    game.click("settings", "full_screen:Off", "full_screen:On")
    assert len(toggles) == 3


def test_the_interface_follows_its_setting_and_the_displays_scale():
    game = GameDriver(size=(1300, 800))
    game.click("settings")
    pixel = game.pixel_of("interface_size:more")
    for _ in range(8):
        game.shell.pointer_down(pixel)
        game.shell.pointer_up(pixel)
    assert game.pixel_of("interface_size:more") == pixel
    assert "Size, on closing" in game.text
    game.click("close")
    assert game.shell.canvas.scale == pytest.approx(1.8)
    game.shell.player.change_settings(interface_size=100)
    game.ears.zoom = 1.5
    game.shell.redraw()
    assert game.shell.canvas.scale == 1.5


@pytest.mark.parametrize("size", [(420, 420), (420, 800), (800, 600), (1280, 720), (3440, 1440)])
@pytest.mark.parametrize("percent", [80, 100, 200])
@pytest.mark.parametrize("device", ["rebind", "rebind pad"])
def test_the_dialogs_fit_every_window(size, percent, device):
    game = GameDriver(size=size)
    game.shell.player.change_settings(interface_size=percent)
    for opener in ("settings", device):
        game.click(opener)
        assert not [text for text in game.shell.canvas.texts() if text.endswith("…") and text != "Change…"]
        listed = [control.rect for control in game.buttons.values() if control.scroller]
        assert not any(one.overlaps(other) for one, other in combinations(listed, 2))
        for name in list(game.buttons)[-3:]:
            game.pixel_of(name)
            control = game.buttons[name]
            assert control.holds(control.rect.centre)
            assert control.rect.cut_to(game.shell.canvas.window) == pytest.approx(control.rect)


def test_high_contrast_strengthens_the_palette_and_the_text():
    def gap_and_dimmest_text():
        shapes = game.shell.canvas.shapes
        inks = [one.tint for one in shapes if isinstance(one, Sprite) and isinstance(one.art, Lettering)]
        palette = game.picture.palette
        return palette.floor.green - palette.block.green, min(ink.green * ink.alpha for ink in inks)

    game = GameDriver("next-door")
    gap, text = gap_and_dimmest_text()
    game.click("settings", "high_contrast:On", "close")
    assert gap_and_dimmest_text()[0] > max(gap, 0.9)
    assert gap_and_dimmest_text()[1] == 1 > text


def test_a_lesson_names_the_players_own_key():
    game = GameDriver('lesson = "Hit {confirm}, not {0} or {this}."\nrooms = "W E"')
    assert "Hit Space, not {0} or {this}." in game.text
    game.shell.player.change_settings(own_keys={"confirm": "k"})
    game.shell.redraw()
    assert "Hit K, not {0} or {this}." in game.text
