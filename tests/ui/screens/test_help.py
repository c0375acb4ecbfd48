import pytest

from mazeblocks import load_level
from mazeblocks.core.level import revised
from mazeblocks.play.hints import STUCK_AFTER
from mazeblocks.store.files import parse_level
from mazeblocks.store.player import PlayerData
from mazeblocks.ui.toolkit.canvas import Sprite
from mazeblocks.ui.toolkit.input.keys import Action
from tests.support.screens import GameDriver
from tests.support.shifting import forge

ROUND = forge("ICBS CSIB BISC", stacks=["I/C", "B./IB", "S/I", "C/S"], marks=2, cooling=10)
LAMP_AND_FROST = parse_level('rooms = "E S S\\nN N W"\npowered = true\nlamp = "1,0"\nfrost = ["0,1"]')
MAZE = "Blue to gold", "Swap", "Shutter"


@pytest.mark.parametrize(
    ("level", "names"),
    [
        ("next-door", MAZE),
        ("inner-keep", [*MAZE, "Locked room"]),
        ("pilgrimage", [*MAZE, "The light", "Stops"]),
        ("key-ring", [*MAZE, "The light", "Keys and gates"]),
        (LAMP_AND_FROST, [*MAZE, "The lamp", "The light", "Frost"]),
        ("meshed-gears", ["Blue to gold", "Slide", "Pivot", "Shutter"]),
        ("sunburst", ["Fill the mould", "Slide", "Pivot", "Fused pair"]),
        (ROUND, ["Form a stack", "Strike", "Slide", "Heat", "Chain"]),
        ("first-drops", ["The target", "Turn the cloud", "The numbers", "Raindrop"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_help_pictures_the_pieces_of_this_board_and_no_others(level, names):
    game = GameDriver(level)
    assert [rule.name for rule in game.screen.controller.rules()] == list(names)
    game.click("keys")
    assert set(names) <= set(game.shell.canvas.texts())
    assert all(shape.art.paint().getbbox() for shape in game.shell.canvas.shapes if isinstance(shape, Sprite))


@pytest.mark.parametrize(
    ("level", "said", "unsaid"),
    [
        ("inner-keep", "Within 7 moves, with no hint Within 10 moves Any win", "heat"),
        (ROUND, "Against the heat, with no hint", "Within"),
        (revised(ROUND, cooling=0), "The third needs a round with heat", "Against"),
    ],
    ids=["par", "heat", "no heat"],
)
def test_help_gives_this_levels_stars(level, said, unsaid):
    game = GameDriver(level)
    game.press("f1")
    assert said in game.text
    assert unsaid not in game.text


@pytest.mark.parametrize("level", ["classic", "inner-keep"])
def test_the_least_window_reaches_the_name_the_rules_the_stars_and_the_keys(level):
    game = GameDriver(level, (420, 420))
    game.click("keys")
    assert {load_level(level).name, "Blue to gold"} <= set(game.shell.canvas.texts())
    for _ in range(12):
        game.shell.act(Action("down"))
    assert "Any win" in game.text
    game.click("page:Keys")
    assert "Select or deselect" in game.text
    game.shell.act(Action("left"))
    assert "Blue to gold" in game.text
    game.click("close")
    assert game.shell.top is game.screen


@pytest.mark.parametrize(
    ("level", "price", "stars"),
    [("inner-keep", "costs the third star", 2), (ROUND, "leaves you one star", 1)],
)
def test_the_price_that_is_named_is_the_price_that_is_paid(level, price, stars):
    game = GameDriver(level)
    assert price in game.buttons["hint"].tip.text
    while game.screen.status == "playing":
        game.press("h")
        assert game.screen.session.hints.stars_after_hint is None
    assert game.screen.session.stars == stars


def test_a_hint_has_no_price_once_the_star_is_lost_or_the_board_scrambled():
    game = GameDriver("classic")
    for _ in range(2):
        game.screen.play("0,2:E")
    assert game.screen.session.hints.stars_after_hint is None
    game.press("r")
    assert game.screen.session.hints.stars_after_hint
    game.press("x")
    assert game.screen.session.hints.stars_after_hint is None


def test_a_person_is_warned_once_and_for_all():
    player = PlayerData.in_memory()
    first, second = (GameDriver(level, player=player) for level in ("inner-keep", "classic"))
    first.screen.session.lenient_hints = second.screen.session.lenient_hints = True
    first.press("h")
    assert "A hint costs the third star" in first.text
    assert (first.screen.session.hints.move, first.history.now.run.hinted) == (None, False)
    for game in (first, second):
        game.press("h")
        assert game.screen.session.hints.move


def test_a_player_who_is_stuck_is_offered_a_nudge_once():
    game = GameDriver("inner-keep")
    game.shell.tick(STUCK_AFTER - 1)
    assert "Stuck?" not in game.text
    game.shell.tick(1)
    assert "Stuck? Nudge is free. A hint costs the third star." in game.text
    assert sum(any(map(str.isalnum, word)) for word in game.text.split()) <= 25
    game.screen.play(game.history.puzzle.legal_moves(game.history.now.state)[0])
    game.shell.tick(STUCK_AFTER)
    assert "Stuck?" not in game.text


def test_the_tutorials_pointer_rests_with_the_shell():
    game = GameDriver("next-door")
    game.wait(1)
    assert game.screen.tick(0.05)
    game.shell.resting = True
    assert not game.screen.tick(0.05)


@pytest.mark.parametrize(
    ("turns", "two_stars", "any_win"),
    [(5, "Within 5 moves, with a hint", False), (6, "Within 6 moves", False), (8, "Within 7 moves", True)],
)
def test_no_star_is_offered_for_more_turns_than_the_level_allows(turns, two_stars, any_win):
    game = GameDriver(revised(load_level("supercell"), turns=turns))
    game.press("f1")
    assert (two_stars in game.text, "Any win" in game.text) == (True, any_win)


def test_the_card_of_the_light_speaks_of_the_lamp_where_there_is_one():
    def card(level):
        return next(
            rule.meaning for rule in GameDriver(level).screen.controller.rules() if rule.name == "The light"
        )

    assert ("lamp" in card(LAMP_AND_FROST), "Blue" in card(LAMP_AND_FROST)) == (True, False)
    assert "lamp" not in card("spark")
