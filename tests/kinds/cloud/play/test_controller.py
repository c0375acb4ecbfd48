import math
from itertools import combinations

import pytest
from hypothesis import given, settings

from mazeblocks.core.level import rules_of
from mazeblocks.kinds.cloud.play.guide import BLOCKS, WALLS
from mazeblocks.kinds.cloud.play.playback import Playback
from mazeblocks.kinds.cloud.rules.geometry import Direction
from mazeblocks.kinds.cloud.rules.pieces import BLOCK_TYPES, Wall
from mazeblocks.store.player import PlayerData
from tests.support.clouds import cloud, random_cloud, random_turns, seeds
from tests.support.screens import GameDriver

LID = "0,0:N 1,0:N 0,0:S 1,0:S"
TWO_TURNS = cloud("R R", {"water": 2}, solid=LID, turns=2)  # E and then W, or the other way round
EVERYTHING = cloud(
    "R O D T/K P L I/X G H R^",
    {"water": [1, 2], "co2": 1, "heat": 1},
    tilts=True,
    returns=True,
    turns=1,
    **{wall.key: f"{number % 4},{number // 4}:N" for number, wall in enumerate(Wall)},
)


def on_ring(game, *bearings):
    return [game.picture.placement.on_ring(bearing) for bearing in bearings]


def down(game):
    return game.history.now.state.down.name


def still(level, **options):
    player = PlayerData.in_memory()
    player.change_settings(reduced_motion=True)
    return GameDriver(level, player=player, **options)


def test_the_board_follows_a_drag_lights_the_nearest_marker_and_snaps_to_it():
    game = GameDriver(TWO_TURNS)
    game.drag(*on_ring(game, 90, 120, 150), release=False)
    assert game.picture.placement.angle == pytest.approx(60)
    assert (game.picture.ring.down, game.picture.ring.lit, down(game)) == (Direction.E, True, "S")
    game.shell.pointer_up(game.pixel_of(*on_ring(game, 150)))
    game.wait(3)
    assert (down(game), game.picture.placement.angle) == ("E", pytest.approx(90))
    assert game.cards == {"MOVES": "1", "WATER": "1", "TURNS": "1"}


def test_a_short_drag_and_one_that_comes_back_are_no_moves():
    game = GameDriver(TWO_TURNS)
    game.drag(*on_ring(game, 90, 120))
    game.drag(*on_ring(game, 90, 180, 270, 0, 95))
    game.wait(1)
    assert (game.cards["MOVES"], game.picture.placement.angle % 360) == ("0", pytest.approx(0))


@pytest.mark.parametrize("offset", [0, 0.02, 0.1, 0.2, -0.3])
def test_a_short_drag_across_the_middle_is_no_move(offset):
    game = GameDriver("brief-shower", (800, 600))
    x, y = game.picture.placement.middle
    game.drag(*((x + offset, y + step / 10) for step in range(-4, 5)))
    assert (game.cards["MOVES"], game.screen.hud.message) == (
        "0",
        "No turn made. Drag further round the edge, or click an arrow.",
    )


def test_a_quick_drag_turns_as_far_as_a_slow_one():
    angles = []
    for steps in (1, 20):
        game = GameDriver("brief-shower")
        spot = game.picture.placement.spot
        game.drag(*(spot((1.5, 2 * step / steps)) for step in range(steps + 1)), release=False)
        angles.append(game.picture.placement.angle)
    assert 30 < angles[0] == pytest.approx(angles[1], abs=1)


@pytest.mark.parametrize("sit", [GameDriver, still])
@pytest.mark.parametrize("pause", [0.05, 0.3])
def test_a_double_click_on_a_marker_is_one_move_and_a_later_click_another(sit, pause):
    game = sit(cloud("R R", solid=LID))
    (marker,) = on_ring(game, 90)
    game.double_click(game.pixel_of(marker), pause)
    assert game.cards["MOVES"] == "1"
    game.wait(0.5)
    game.click(marker)
    assert game.cards["MOVES"] == "2"


def test_input_that_makes_no_move_says_why_but_never_hides_the_outcome():
    for key in ("space", "enter", "down"):
        game = GameDriver(TWO_TURNS)
        game.press(key)
        assert game.screen.hud.message == "Aim with Left, Right or Up first, then press Space"
    game.click(*on_ring(game, 180))
    assert game.screen.hud.message == "That arrow points down already. Click another one."
    game.press("right", "space", "right", "right", "space", "space")
    game.wait(3)
    game.press("down")
    game.click(*on_ring(game, 180))
    assert game.screen.hud.message == "Just right! The cloud let out exactly what was needed."


@pytest.mark.parametrize("size", [(420, 800), (800, 600)])
@pytest.mark.parametrize("name", ["supercell", "greenhouse", "rainy-season"])
def test_a_level_shows_few_words(name, size):
    assert len(GameDriver(name, size).text.split()) <= 25


def test_a_click_on_a_marker_turns_it_down():
    game = GameDriver(TWO_TURNS)
    game.click(*on_ring(game, 270))
    assert down(game) == "W"


@pytest.mark.parametrize(
    ("tilts", "keys", "expected"),
    [
        (False, "right space", "E"),
        (False, "a a enter", "N"),
        (True, "left space", "SW"),
        (True, "d d d enter", "NE"),
    ],
)
def test_keys_preview_and_commit(tilts, keys, expected):
    game = GameDriver(cloud("R R", solid=LID, tilts=tilts))
    *previews, commit = keys.split()
    game.press(*previews)
    assert (game.picture.ring.down.name, down(game), game.screen.hud.message) == (
        expected,
        "S",
        "Space or Enter turns the cloud this way · Esc turns it back",
    )
    game.press(commit)
    assert down(game) == expected


def test_up_aims_a_half_turn_from_what_is_down():
    game = GameDriver(cloud("R R", solid=LID, tilts=True))
    game.press("right", "space", "left", "up", "up")
    assert (game.picture.ring.down.name, down(game)) == ("NW", "SE")
    game.press("space")
    assert down(game) == "NW"


@pytest.mark.parametrize("size", [(420, 800), (800, 600), (1280, 720), (3440, 1440)])
def test_the_top_arrow_takes_a_click_straight_or_tilted(size):
    game = still(cloud("R R", solid=LID, tilts=True), size=size)
    for bearing, expected in ((0, "N"), (135, "NW"), (0, "SE")):
        game.click(*on_ring(game, bearing))
        game.wait(1)
        assert down(game) == expected


def test_escape_drops_a_preview_and_space_alone_does_nothing():
    game = GameDriver(TWO_TURNS)
    game.press("right", "escape", "space")
    assert (game.cards["MOVES"], game.shell.top) == ("0", game.screen)


def test_moves_made_during_a_fall_all_count():
    game = GameDriver(TWO_TURNS)
    game.press("right", "space", "right", "right", "space")
    assert (game.history.status, game.screen.session.stars) == ("won", 3)


def test_the_cards_and_the_message_wait_for_the_fall():
    game = GameDriver(cloud("R .", {"water": 1}))
    game.press("right", "space")
    assert (game.cards["WATER"], game.screen.hud.message, game.picture.won) == (
        "0",
        "Everything falls in turn, from the top…",
        False,
    )
    assert "next" not in game.buttons
    assert "win" not in game.ears.heard
    game.wait(3)
    assert (game.cards["WATER"], game.screen.hud.message, game.picture.won) == (
        "1",
        "Just right! The cloud let out exactly what was needed.",
        True,
    )
    assert "next" in game.buttons
    assert [cue for cue in game.ears.heard if cue != "star"][-2:] == ["drip", "win"]
    assert not game.screen.controller.tick(1)


def test_reduced_motion_shows_the_end_at_once():
    game = still(TWO_TURNS)
    game.press("right", "space")
    assert (game.cards["WATER"], game.picture.placement.angle) == ("1", 90)
    assert [shown.place for shown in game.picture.blocks] == [(0, 0)]
    assert (game.picture.hanging, game.picture.weather.fields) == (((0, 0),), (1, 0))


def test_only_a_block_that_is_left_hanging_is_marked_and_explained():
    game = GameDriver(cloud("R R/R R", {"water": 4}, solid="1,1:E", turns=9))
    game.press("right", "space")
    game.wait(4)
    assert (game.picture.hanging, "Higher blocks move first, so one had to wait." in game.text) == (
        ((0, 0),),
        True,
    )
    game.press("right")
    assert (game.picture.hanging, "Higher blocks move first, so one had to wait." in game.text) == ((), False)


@pytest.mark.parametrize(
    ("rows", "target", "cause"),
    [
        ("R I", {"water": 2}, "Drought: 1 more had to get out."),
        ("R R", {"water": [0, 1]}, "Flood: 1 over the target."),
        ("G R", {"co2": 0}, "Too much CO2 let out: 1 over the target."),
        ("H R", {"heat": 2}, "Too much heat kept in: 1 more had to get out."),
        ("G R", {"water": 0, "co2": 2}, "Out of turns. Flood and too much CO2 kept in."),
        ("X R", {"water": 1}, "The pollutant escaped"),
    ],
)
def test_a_loss_names_its_cause_takes_no_more_moves_and_offers_undo(rows, target, cause):
    game = still(cloud(rows, target, turns=1))
    game.press("right", "right", "space", "right", "space")
    game.drag(*on_ring(game, 90, 180))
    assert cause in game.screen.hud.message
    assert (game.cards["MOVES"], game.picture.placement.angle) == ("1", 180)
    game.click("recover")
    assert (game.history.status, game.picture.placement.angle % 360, game.cards["TURNS"]) == (
        "playing",
        0,
        "1",
    )


@pytest.mark.parametrize(("turns", "told"), [(None, True), (5, False)])
def test_a_dead_end_is_told_unasked_only_without_a_turn_limit(turns, told):
    game = still(cloud("R .", {"water": 1}, sponge="0,0:N", turns=turns))
    game.press("right", "right", "space")
    game.wait(0.2)
    assert (game.screen.hud.message == "No way to win is left from here. Undo or reset.") == told
    if not told:
        game.press("h")
        game.wait(0.2)
    assert game.screen.hud.message == "No way to win is left from here. Undo or reset."
    game.press("h")
    assert game.cards["MOVES"] == "0"
    assert game.history.now.run.hinted != told  # only news counts as a hint


def test_a_hint_on_a_level_that_cannot_be_won_does_not_count():
    game = still(cloud("R R", {"water": 3}, solid=LID, turns=3))
    game.press("h", "right", "space", "h")
    game.wait(0.2)
    assert game.screen.hud.message.startswith("This level cannot be solved.")
    assert not game.history.now.run.hinted


def test_a_hint_marks_its_direction_and_its_gesture_makes_the_move():
    game = still(TWO_TURNS)
    for words in ("a quarter turn clockwise", "a half turn"):
        game.press("h")
        game.wait(0.2)
        move = game.screen.session.hints.move
        assert game.picture.ring.hinted.name == move
        assert words in game.screen.hud.message
        game.drag(*game.screen.controller.gesture(move).spots)
        assert down(game) == move
    assert game.history.status == "won"


def test_a_resumed_game_hangs_as_it_was_left():
    player = PlayerData.in_memory()
    GameDriver(cloud("R R", solid=LID, returns=True), player=player).press("right", "space")
    game = GameDriver(None, player=player)
    assert (game.picture.placement.angle, [cell for cell, _ in game.picture.waiting]) == (90, [(1, 0)])


def test_the_legend_has_the_special_pieces_and_a_click_explains_any():
    game = GameDriver(cloud("R I", gate="0,0:E"))
    assert {name for name in game.buttons if name.startswith("legend:")} == {"legend:Ice", "legend:Gate"}
    game.click("legend:Ice")
    assert "Ice: falls, but never leaves the cloud." in game.text
    for place, name in (((0, 0), "Raindrop:"), ((0.5, 0), "Gate:")):
        game.click(game.picture.placement.spot(place))
        assert game.screen.hud.message.startswith(name)
    game.press("f1")
    assert "Raindrop" in game.text


@pytest.mark.parametrize("size", [(420, 800), (800, 600), (900, 900), (1280, 720), (3440, 1440)])
def test_every_piece_can_be_looked_up_and_nothing_covers_the_ring(size):
    game = GameDriver(EVERYTHING, size)
    canvas = game.shell.canvas
    chips = {name: control.rect for name, control in game.buttons.items() if name.startswith("legend:")}
    for name, *_ in (*(BLOCKS[letter] for letter in BLOCK_TYPES if letter != "R"), WALLS["sponge"]):
        assert f"legend:{name}" in chips
    rects = [control.rect for control in canvas.controls]
    assert not any(one.overlaps(other) for one, other in combinations(rects, 2))
    for spot in on_ring(game, *range(0, 360, 15)):
        point = canvas.board.viewpoint.project(spot, 0)
        assert canvas.window.inset(8).holds(point)
        assert not any(rect.inset(-8).holds(point) for rect in rects)


@settings(max_examples=40)
@given(seeds)
def test_playing_the_events_back_gives_the_state_after_the_turn(seed):
    rules = rules_of(random_cloud(seed))
    for before, turn in random_turns(rules, seed, most=6):
        playback, rest = Playback(rules, before, turn.events, turn.state.down), Playback(rules, turn.state)
        places = [shown.place for shown in playback.blocks()]
        for _ in range(150):
            if playback.running:
                playback.advance(0.02)
                earlier, places = places, [shown.place for shown in playback.blocks()]
                assert all(math.dist(*pair) < 1 for pair in zip(earlier, places, strict=False))
        assert not playback.running
        assert seen_in(playback) == seen_in(rest)


def seen_in(playback):
    blocks = {
        (shown.block, *(round(along, 6) for along in shown.place))
        for shown in playback.blocks()
        if shown.size > 1e-6
    }
    walls = {(shown.wall, shown.edge) for shown in playback.walls() if shown.size > 1e-6}
    return blocks, walls, playback.counters, playback.queue


@pytest.mark.parametrize(
    ("rows", "keys", "move", "why"),
    [
        ("R R", {}, "E", "Blocked! The one below fell later."),
        ("R ./. .", {"solid": "1,1:N 1,1:W", "tilts": True}, "SE", "Caught on the tip of two walls."),
        ("R .", {"brittle": "0,0:E"}, "E", "The wall held it, and then broke."),
    ],
)
@pytest.mark.parametrize("turns", [1, 2])
def test_the_board_tells_why_a_drop_hangs_even_when_that_lost_the_game(rows, keys, move, why, turns):
    game = still(cloud(rows, {"water": 2}, turns=turns, **keys))
    game.screen.play(move)
    game.shell.redraw()
    assert (game.picture.hanging, why in game.text) == (((0, 0),), True)
    game.press("z")
    assert (game.picture.hanging, why in game.text) == ((), False)


def test_a_drop_that_glides_past_a_breaking_wall_does_not_hang():
    game = still(cloud("R/.", {"water": 2}, brittle="0,0:E", solid="0,1:E 0,1:S", tilts=True))
    game.screen.play("SE")
    game.shell.redraw()
    assert game.picture.hanging == ()
