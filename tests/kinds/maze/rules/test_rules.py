from itertools import permutations

import pytest
from hypothesis import given

from mazeblocks import Game, IllegalMove, load_level
from mazeblocks.core.errors import MalformedMove
from mazeblocks.core.grid import Cell, Grid
from mazeblocks.core.level import revised, rules_of
from mazeblocks.core.puzzle import Moved
from mazeblocks.kinds.maze.rules.paths import route
from mazeblocks.store.files import parse_level
from tests.support.strategies import mazes

CLASSIC = load_level("classic")


def test_the_classic_rooms_have_23512_connected_arrangements():
    maze = rules_of(CLASSIC)
    statuses = [maze.status(Grid(3, 3, rooms)) for rooms in permutations(CLASSIC.rooms.items)]
    assert (len(statuses), statuses.count("won")) == (362_880, 23_512)


@pytest.mark.parametrize("move", ["1,0:S", "1,1:N", " 1, 1 : n "])
def test_a_swap_has_one_standard_spelling(move):
    turn = rules_of(CLASSIC).play(CLASSIC.rooms, move)
    assert turn.move == "1,0:S"
    assert set(turn.events) == {Moved(Cell(1, 0), Cell(1, 1)), Moved(Cell(1, 1), Cell(1, 0))}


@pytest.mark.parametrize(
    "move",
    ["", "1,0", "1,0:Q", "1:S", "1,0:S:E", "1.5,0:S", "9" * 5000 + ",0:S", None],
    ids=lambda move: repr(move)[:12],
)
def test_text_that_is_no_move_is_malformed(move):
    with pytest.raises(MalformedMove):
        Game(CLASSIC).play(move)


@pytest.mark.parametrize(
    ("move", "reason"),
    [("2,0:E", "no neighbor"), ("-1,0:E", "no room"), ("1,1:E", "1,1 is locked"), ("1,0:S", "1,1 is locked")],
)
def test_a_refused_swap_says_why_and_counts_for_nothing(move, reason):
    game = Game(revised(CLASSIC, locked=["1,1"]))
    before = game.report()
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)
    assert (game.report(), game.undo()) == (before, False)


@pytest.mark.parametrize("rooms", ['["E N"]', '["W E"]', '[". E", "W ."]\nstart = "1,0"\ngoal = "0,1"'])
def test_one_sided_openings_and_the_rim_join_nothing(rooms):
    assert len(Game(parse_level(f"rooms = {rooms}")).reached) == 1


def test_a_won_board_stays_playable_and_like_rooms_may_swap():
    game = Game(parse_level('rooms = "EW EW W"'))
    game.play("0,0:E")
    assert (game.status, game.moves) == ("won", 1)
    game.play("1,0:E")
    assert (game.status, game.moves) == ("playing", 2)


def test_the_route_is_the_shortest_chain_of_joined_rooms():
    level = parse_level('rooms = ["ES ESW SW", "NE NEW NW"]\ngoal = "2,0"')
    assert route(level.rooms, level.start, level.goal) == [(0, 0), (1, 0), (2, 0)]
    assert route(CLASSIC.rooms, CLASSIC.start, CLASSIC.goal) == []


@given(mazes())
def test_the_legal_moves_are_exactly_those_that_play_accepts(level):
    maze, accepted = rules_of(level), set()
    for move in (f"{cell}:{side}" for cell in level.rooms.cells() for side in "NESW"):
        try:
            accepted.add(maze.play(level.rooms, move).move)
        except IllegalMove:
            continue
    assert sorted(maze.legal_moves(level.rooms)) == sorted(accepted)
