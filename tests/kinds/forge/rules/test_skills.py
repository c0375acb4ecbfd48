from itertools import pairwise

import pytest

from mazeblocks import Game, load_level, share_code, solve
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import Request
from mazeblocks.kinds.forge.rules.endless import SKILLS, deal_round


@pytest.mark.parametrize("rank", range(1, len(SKILLS) + 1))
def test_a_round_has_what_its_skill_asks_and_can_be_won(rank):
    level, skill = deal_round(0, 0, Request(rank, seed=rank)), SKILLS[rank - 1]
    assert (len(level.pivots), len(level.fused)) == (skill.pivots, skill.pairs)
    assert load_level(share_code(level)) == level
    game, moves = Game(level), solve(level).moves
    assert "hammer" not in moves[0]
    for move in moves:
        game.play(move)
    assert game.status == "won"


def test_every_skill_has_less_time_and_nothing_easier():
    for lower, higher in pairwise(SKILLS):
        assert higher.cooling < lower.cooling
        for demand in ("stack_height", "stack_width", "pivots", "pairs", "marks"):
            assert getattr(higher, demand) >= getattr(lower, demand)


def test_a_skill_that_does_not_exist_is_refused():
    with pytest.raises(CannotGenerate, match="from 1 to 12"):
        deal_round(0, 0, Request(13, 0))
