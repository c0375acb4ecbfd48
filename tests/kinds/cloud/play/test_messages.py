from itertools import product

import pytest

from mazeblocks.kinds.cloud.play import texts
from mazeblocks.kinds.cloud.rules.pieces import COUNTERS
from mazeblocks.ui.toolkit import skin
from tests.support.clouds import cloud
from tests.support.screens import GameDriver


def after(level, *keys):
    game = GameDriver(level)
    game.press(*keys)
    game.wait(4)
    return game.screen.message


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
