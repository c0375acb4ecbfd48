"""What follows a move: the light, the orb, keys and a win, as the scene is told of them."""

import pytest

from mazeblocks import load_level, solve
from mazeblocks.core.grid import Cell, Side
from mazeblocks.kinds.maze.play import light
from mazeblocks.kinds.maze.view.entities import maze_entities
from mazeblocks.kinds.maze.view.rooms import FULLY_LIT
from mazeblocks.store.player import PlayerData
from tests.support.screens import GameDriver

# Swapping 1,0 down lights the key and the stop, and the open gate lets the light on as far as 3,1.
LAMPLIT = """
powered = true
rooms = ["ES . EW SW", "NE EW NS NS", "NS NS NS EW"]
keys = ["2,0:A"]
gates = ["3,1:A"]
stops = ["3,0"]
"""
SHIFTING = 'powered = true\nmovement = "shift"\nrooms = ["E NS NS", "EW SW NS", "NS NE W"]'
# Swapping 1,0 down joins the whole top row to 0,0.
TOP_ROW = 'start = "0,2"\nrooms = ["E NS EW EW", "NS EW NS NS", "EW NS NS W"]\n'
FROST = TOP_ROW + 'frost = ["0,0"]\n'
LAMP = TOP_ROW.replace("E NS", "E NW") + 'powered = true\nlamp = "0,0"\n'
BOTH = TOP_ROW + 'powered = true\nlamp = "1,1"\nfrost = ["2,1"]\n'
SHIFTS = 'movement = "shift"'


def film(game, seconds=5):
    """The entities of every frame, each with its picture."""
    frames = []
    for _ in range(round(seconds * 50)):
        frames.append((game.picture, maze_entities(game.picture, True)))
        game.shell.tick(0.02)
    return frames


def run_in(specs, cell, light="flood"):
    return dict(specs[Cell(*cell)].inputs)[light][2]


def first(frames, happened):
    return next(number for number, frame in enumerate(frames) if happened(*frame))


def about_to_win(level="staircase", **options):
    game = GameDriver(level, **options)
    *moves, last = solve(load_level(level)).moves
    for move in moves:
        game.screen.play(move)
    game.wait(3)
    game.screen.play(last)
    game.shell.redraw()
    return game


def test_the_light_waits_for_the_rooms_then_runs_then_takes_the_key_then_the_orb_rolls():
    game = GameDriver(LAMPLIT)
    game.drag((1, 1), (1, 0))
    frames = film(game)
    moments = [
        first(frames, lambda picture, _: not picture.offsets),
        first(frames, lambda _, specs: run_in(specs, (1, 0)) == FULLY_LIT),
        first(frames, lambda _, specs: run_in(specs, (3, 0)) > 0),
        first(frames, lambda picture, _: picture.marks.flight),
        first(frames, lambda _, specs: run_in(specs, (3, 1)) > 0),
        first(frames, lambda picture, _: picture.marks.roll),
        first(frames, lambda _, specs: specs["start"].spot == (3, 0)),
    ]
    assert moments == sorted(set(moments))
    assert (game.picture.marks.keys, game.picture.marks.gates, game.picture.marks.stops) == (
        (),
        (),
        (),
    )
    assert [cue for cue in game.ears.heard if cue != "move"] == ["key", "gate", "roll", "stop"]

    game.press("z")
    assert (game.picture.orb, game.picture.shut) == ((0, 0), {(3, 1)})


def test_a_win_blazes_and_then_the_orb_rolls_along_the_route_into_the_goal():
    game = about_to_win()
    assert game.screen.controller.celebrating
    frames, picture = film(game), game.picture
    route = light.winning_route(picture)
    ablaze = first(frames, lambda _, specs: run_in(specs, picture.goal, "winGlow") == FULLY_LIT)
    sets_off = first(frames, lambda _, specs: specs["start"].spot != picture.start)
    assert 0 < ablaze <= sets_off < first(frames, lambda _, specs: "burst" in specs)
    visited = [Cell(*map(round, specs["start"].spot)) for _, specs in frames]
    assert tuple(dict.fromkeys(visited)) == route
    assert not game.screen.controller.celebrating


def test_input_skips_a_win_and_is_not_dropped():
    game = about_to_win()
    game.click((0, 0))
    assert (game.picture.celebration, game.picture.selected) == (1, (0, 0))


def test_with_reduced_motion_a_win_is_there_at_once():
    player = PlayerData.in_memory()
    player.change_settings(reduced_motion=True)
    picture = about_to_win(player=player).picture
    assert (picture.offsets, maze_entities(picture, True)["start"].spot) == ((), picture.goal)


def test_classic_keeps_its_orb_at_the_start_and_turns_green():
    game = about_to_win("classic")
    specs = film(game)[-1][1]
    assert specs["start"].spot == (0, 0)
    assert dict(specs[Cell(2, 2)].inputs)["routeColour"][3] == 1


def test_a_dead_door_has_a_shutter_and_a_moving_room_meets_no_door():
    rooms = GameDriver('rooms = ["ES EW", "N S"]').picture.rooms
    assert light.joins(rooms, frozenset()) == (6, 8, 1, 0)
    assert light.joins(rooms, frozenset({Cell(1, 0)})) == (4, 0, 1, 0)


@pytest.mark.parametrize(
    "level", [LAMPLIT, SHIFTING, LAMPLIT + 'locked = ["0,1"]', LAMP, LAMP + SHIFTS, BOTH, BOTH + SHIFTS]
)
def test_the_rooms_that_sleep_are_the_dark_ones_that_no_legal_move_takes(level):
    game = GameDriver(level)
    maze, state = game.history.puzzle, game.history.now.state
    turns = [maze.play(state, move) for move in maze.legal_moves(state)]
    movable = {event.source for turn in turns for event in turn.events if hasattr(event, "source")}
    dark = set(state.layout.pieces.cells()) - maze.lit(state) - maze.frozen(state)
    assert light.unpowered(game.picture) == dark - movable != set()


@pytest.mark.parametrize(
    ("level", "dark", "message"),
    [
        (LAMPLIT, {(1, 2), (2, 2)}, "Both rooms are dark. Only the light can move a room."),
        (SHIFTING, {(0, 2), (1, 2), (2, 2)}, "Those rooms are all dark. Only the light can move a room."),
    ],
)
def test_a_move_in_the_dark_costs_nothing_and_shows_why(level, dark, message):
    game = GameDriver(level)
    game.drag((1, 2), (2, 2))
    assert (game.cards["MOVES"], game.screen.hud.message, set(game.picture.dark)) == ("0", message, dark)
    game.wait(0.05)
    assert {cell for cell, offset in game.picture.offsets if offset.x} == dark  # they shake
    game.wait(2)
    assert game.picture.dark == ()
    assert "scramble" not in game.buttons


def test_only_a_lit_line_has_chevrons():
    specs = maze_entities(GameDriver(SHIFTING).picture, True)
    cells = {key[1] for key in specs if key[0] == "chevron"}
    assert cells == {(0, 0), (2, 0), (0, 2)}


@pytest.mark.parametrize("level", [LAMPLIT, SHIFTING])
def test_a_move_that_is_refused_in_the_dark_drops_its_selection(level):
    game = GameDriver(level)
    game.click((1, 2), (2, 2), (1, 1))
    assert (game.cards["MOVES"], game.picture.selected) == ("0", (1, 1))


def test_the_lamps_light_runs_from_room_to_room_and_rooms_rise_as_it_comes():
    game = GameDriver(LAMP)
    game.drag((1, 1), (1, 0))
    frames = film(game)
    moments = [
        first(frames, lambda picture, _: not picture.offsets),
        *(first(frames, lambda _, specs, x=x: run_in(specs, (x, 0), "lamp") == FULLY_LIT) for x in (1, 2, 3)),
    ]
    assert moments == sorted(set(moments))
    assert run_in(frames[-1][1], (1, 0)) == 0  # the orb's light has not come with it
    rising = [dict(specs[Cell(3, 1)].inputs)["inReach"][0] for _, specs in frames]
    assert (rising[0], rising[-1], len(set(rising)) > 5, rising == sorted(rising)) == (0, 1, True, True)
    assert game.ears.heard == ["move", "lamp"]


def test_frost_creeps_from_room_to_room_and_an_undo_thaws_it_in_silence():
    game = GameDriver(FROST)
    game.drag((1, 1), (1, 0))
    frames = film(game)
    moments = [
        *(first(frames, lambda _, specs, x=x: run_in(specs, (x, 0), "frost") == FULLY_LIT) for x in range(4)),
    ]
    assert moments == sorted(set(moments))
    assert [sum(key[0] == "weld" for key in frames[at][1]) for at in (0, -1)] == [0, 3]
    game.press("z")
    assert [run_in(film(game)[-1][1], (x, 0), "frost") for x in (0, 1, 2)] == [FULLY_LIT, 0, 0]
    assert game.ears.heard == ["move", "freeze", "undo"]


@pytest.mark.parametrize(
    ("level", "message"),
    [
        (FROST, "That room is frozen fast. It cannot move again."),
        (FROST + SHIFTS, "A frozen room holds the others fast."),
    ],
)
def test_a_move_that_the_frost_refuses_costs_nothing_and_marks_the_frozen_room(level, message):
    game = GameDriver(level)
    game.drag((1, 0), (0, 0))
    assert (game.cards["MOVES"], game.screen.hud.message, game.picture.held) == ("0", message, ((0, 0),))
    game.wait(0.05)
    assert {cell for cell, offset in game.picture.offsets if offset.x} == {(0, 0)}  # it shakes
    game.wait(2)
    assert game.picture.held == ()
    game.click((0, 0))
    assert (game.picture.selected, game.picture.held) == (None, ((0, 0),))


def test_a_line_with_a_frozen_room_has_no_chevrons_and_takes_no_click_on_the_rim():
    game = GameDriver(FROST + SHIFTS)
    ends = {key[1:] for key in maze_entities(game.picture, True) if key[0] == "chevron"}
    assert ((3, 0), Side.N) in ends
    assert ends.isdisjoint({((3, 0), Side.E), ((0, 2), Side.S)})
    game.click((3.7, 0))
    assert (game.picture.held, game.cards["MOVES"]) == ((), "0")


@pytest.mark.parametrize("level", [LAMP, LAMP + SHIFTS])
def test_the_orbs_own_room_is_refused_in_the_lamps_name(level):
    game = GameDriver(level)
    game.drag((0, 2), (1, 2))
    assert (game.cards["MOVES"], game.screen.hud.message[:15]) == ("0", "The lamp lights")


def test_the_ring_is_sealed_until_the_orb_gets_to_its_last_stop():
    game = GameDriver(LAMPLIT)
    game.drag((1, 1), (1, 0))
    frames = film(game)
    sealed = [dict(specs["goal"].inputs)["sealed"][0] for _, specs in frames]
    assert (sealed[first(frames, lambda picture, _: picture.marks.roll)], sealed[-1]) == (1, 0)
    assert ["seal" in specs for _, specs in frames] == [bool(shut) for shut in sealed]


def test_a_ring_under_a_gate_shows_its_key():
    level = 'rooms = ["E NS NS", "NS NS W"]\nkeys = ["1,1:B"]\ngates = ["2,1:B"]\n'
    assert maze_entities(GameDriver(level).picture, True)["seal"].art.name == "seal-B"
    both = maze_entities(GameDriver(level + 'stops = ["2,0"]').picture, True)
    assert {"stops owed", "key owed"} <= set(both)
