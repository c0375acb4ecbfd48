import copy

import pytest

import mazeblocks
from mazeblocks import Game, load_level, solve
from mazeblocks.core.level import revised
from mazeblocks.store.files import parse_level
from tests.support.clouds import cloud


@pytest.fixture
def game():
    return Game(load_level("classic"))


def test_hints_win_at_par_and_then_there_are_none(game):
    while (hint := game.hint()) is not None:
        game.play(hint)
    assert (game.status, game.moves) == ("won", 2)


def test_an_unsolvable_level_has_no_hint():
    assert Game(parse_level('rooms = "N S"')).hint() is None


def test_undo_reaches_back_through_reset_and_scramble(game):
    fresh = game.report()
    game.play("0,0:E")
    moved = game.report()
    game.scramble()
    game.reset()
    assert game.report() == fresh
    assert (game.undo(), game.undo(), game.report()) == (True, True, moved)


def test_whatever_is_reported_is_an_attribute(game):
    assert {key: getattr(game, key) for key in game.report()} == game.report()
    assert not hasattr(game, "counters")


def test_a_copy_plays_on_its_own(game):
    copy.deepcopy(game).play("0,0:E")
    assert game.moves == 0


def test_a_name_in_place_of_a_level_gets_advice():
    with pytest.raises(TypeError, match="load_level"):
        Game("classic")


def test_every_public_name_can_be_imported():
    assert [name for name in mazeblocks.__all__ if not hasattr(mazeblocks, name)] == []
    assert not hasattr(mazeblocks, "Nothing")


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda: mazeblocks.solve("classic"), "try load_level"),
        (lambda: mazeblocks.load_level(None), "Expected a path"),
        (lambda: mazeblocks.Game(mazeblocks.load_level("classic")).scramble(seed="a"), "whole number"),
    ],
)
def test_a_value_of_the_wrong_type_is_named(mistake, advice):
    with pytest.raises(TypeError, match=advice):
        mistake()


@pytest.mark.parametrize("level_id", ["classic", "out-of-reach", "carousel", "three-bands", "first-blow"])
def test_a_game_is_solved_from_where_it_stands_and_is_left_there(level_id):
    game = Game(load_level(level_id))
    game.play((whole := solve(game.level).moves)[0])
    before, rest = game.report(), solve(game).moves
    assert (game.report(), len(rest)) == (before, len(whole) - 1)
    for move in rest:
        game.play(move)
    assert (game.status, solve(game).moves) == ("won", [])


def test_a_lost_game_has_no_solution():
    shower = Game(cloud("R R", {"water": 3}, turns=1))
    shower.play("N")
    blow = Game(revised(load_level("first-blow"), cooling=5))
    blow.play(blow.legal_moves()[0])
    blow.tick(6)
    assert [(game.status, solve(game).status) for game in (shower, blow)] == [("lost", "unsolvable")] * 2
