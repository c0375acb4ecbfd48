import json

import pytest

from mazeblocks import Game, IllegalMove, solve
from mazeblocks.store.files import level_text, parse_level
from tests.support.folders import FIXTURES

CASES = json.loads((FIXTURES / "cloud-cases.json").read_text())


def named(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case["name"])


@named(CASES)
def test_replays_as_given(case):
    level = parse_level(case["level"])
    game = Game(level)
    *earlier, last = case["moves"]
    for move in earlier:
        game.play(move)
    if case["expect"] == "refused":
        with pytest.raises(IllegalMove):
            game.play(last)
        assert game.moves == len(earlier)
    else:
        game.play(last)
        assert {key: game.report()[key] for key in case["expect"]} == case["expect"]
    assert parse_level(level_text(level)) == level


@named([case for case in CASES if "par" in case])
def test_solves_as_given(case):
    level = parse_level(case["level"])
    answer = solve(level, 600)
    if case["par"] == "unsolvable":
        assert answer.status == "unsolvable"
        return
    assert (answer.status, len(answer.moves)) == ("optimal", case["par"])
    game = Game(level)
    for move in answer.moves:
        game.play(move)
    assert game.status == "won"
