"""The tower in the last world's scenery."""

import pytest

from mazeblocks import load_level, solve
from mazeblocks.store.library import find_level_file
from tests.support.screens import GameDriver


@pytest.mark.parametrize(("name", "lights"), [("the-great-light", True), ("landfall", False)])
def test_every_win_of_the_last_puzzle_lights_it_and_no_other_does(name, lights):
    game, file = GameDriver(), find_level_file(name)
    level = load_level(file)
    moves = solve(level).moves
    for _ in range(2):
        game.navigator.start(level, file)
        game.screen.reset()
        for move in moves:
            game.screen.play(move)
        game.wait(0.1)
        assert game.picture.theme.scenery == "lighthouse"
        game.wait(8)
        assert game.picture.theme.scenery == ("lighthouse-lit" if lights else "lighthouse")
        assert ("The lighthouse is lit." in game.text) == lights
