from gettext import NullTranslations
from itertools import product

import pytest

from mazeblocks.core import i18n
from mazeblocks.kinds.cloud.play import texts
from mazeblocks.kinds.cloud.rules.pieces import COUNTERS, Quota
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.input.keys import Action
from tests.support.clouds import cloud
from tests.support.gamepads import Hands
from tests.support.screens import GameDriver


def after(level, *keys):
    game = GameDriver(level)
    game.press(*keys)
    game.wait(4)
    return game.screen.hud.message


@pytest.mark.parametrize(
    ("target", "aim"),
    [
        ({"water": 2}, "Let out 2 water. Drag the cloud round"),
        ({"water": 2, "co2": 1, "heat": 0}, "Let out 2 water and 1 CO2; keep the heat in. The cards count"),
        ({"water": [1, 2], "co2": 1, "heat": [0, 1]}, "Let out 1–2 water, 1 CO2 and at most 1 heat."),
        ({"co2": 0, "heat": 0}, "Keep the CO2 and heat in."),
    ],
)
def test_the_first_message_states_the_aim(target, aim):
    assert after(cloud("R R/G H", target, sponge="0,1:W 1,1:E 0,1:N", solid="1,1:N")).startswith(aim)


@pytest.mark.parametrize(
    ("rows", "target", "returns", "message"),
    [
        ("R R", {"water": 1}, False, "Too much water got out for good. Undo to take it back."),
        ("G G", {"co2": 1}, False, "Too much CO2 got out for good. Undo to take it back."),
        (
            "R R",
            {"water": 1},
            True,
            "Too much is out for now. Each block that comes back takes 1 off its counter.",
        ),
    ],
)
def test_a_card_over_its_target_is_told_under_a_turn_limit(rows, target, returns, message):
    assert after(cloud(rows, target, turns=2, returns=returns), "right", "right", "space") == message


def test_a_hanging_drop_is_explained():
    assert (
        after("after-you", "left", "space")
        == "Blocked! Higher blocks move first, so the one below was still in the way."
    )


def test_a_waiting_block_is_explained():
    level = cloud("R R", {"water": 2}, solid="1,0:N 0,0:E", returns=True, turns=5)
    assert (
        after(level, "right", "space")
        == "A block comes back once its cell is free, and takes 1 off its counter."
    )


@pytest.mark.parametrize(("size", "width", "lines"), [((420, 800), 376, 2), ((800, 600), 600, 1)])
def test_every_loss_fits_the_message_in_full_size(size, width, lines):
    canvas = GameDriver("after-you", size).shell.canvas
    for amounts in product((-10, 0, 10), repeat=3):
        if misses := {counter: miss for counter, miss in zip(COUNTERS, amounts, strict=True) if miss}:
            assert len(canvas.wrapped(texts.out_of_turns(misses), skin.BODY, width)) <= lines


def test_every_target_has_a_sentence_that_names_its_counters():
    nouns = {"water": "water", "co2": "CO2", "heat": "heat"}
    for ranges in product((None, (0, 0), (0, 2), (1, 3)), repeat=3):
        if target := tuple(Quota(counter, *r) for counter, r in zip(COUNTERS, ranges, strict=True) if r):
            counters = [quota.counter for quota in target]
            for sentence in (texts.wanted(target), texts.overshot(counters)):
                assert [counter for counter, noun in nouns.items() if noun in sentence] == counters


def messages_with_keys(game, confirm):
    """The footer, then the message for a turn made with no aim, then the news and message once aimed."""
    controller = game.screen.controller
    confirm()
    unaimed = game.screen.hud.message
    controller.act(Action("right"))
    return controller.footer, unaimed, controller.news(), controller.message()


def test_the_messages_follow_a_key_that_is_rebound_during_the_level():
    game = GameDriver("after-you")
    game.click("settings", "rebind", "bind:confirm")
    game.press("k")
    game.click("close", "close")
    assert messages_with_keys(game, lambda: game.press("k")) == (
        "Drag the board round · or aim with the arrows, then K",
        "Aim with Left, Right or Up first, then press K",
        "K lets it fall",
        "K or Enter turns the cloud this way · Esc turns it back",
    )


def test_the_messages_name_a_gamepads_buttons(monkeypatch):
    game = GameDriver("after-you")
    hands = Hands(game, monkeypatch)
    assert messages_with_keys(game, lambda: hands.tap("face_a")) == (
        "Drag the board round · or aim with the D-pad, then A",
        "Aim with Left, Right or Up first, then press A",
        "A lets it fall",
        "A turns the cloud this way · B turns it back",
    )


class Shouting(NullTranslations):
    def gettext(self, message):
        return message if "{" in message else message.upper()


def test_a_new_language_changes_the_texts_but_no_buttons_name(monkeypatch):
    game = GameDriver(cloud("R I"))
    monkeypatch.setattr(i18n, "_translations", Shouting())
    game.click("legend:Ice")
    assert game.screen.hud.message == "ICE: FALLS, BUT NEVER LEAVES THE CLOUD."
    assert game.screen.controller.subtitle == "TURN THE CLOUD — LET JUST ENOUGH RAIN FALL"
    assert "legend:Ice" in game.buttons
