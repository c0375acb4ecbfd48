import copy

import pytest

import mazeblocks
from mazeblocks import Game, load_level
from mazeblocks.store.files import parse_level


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
