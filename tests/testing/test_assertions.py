import pytest

from mazeblocks import load_level, solve
from mazeblocks.core.level import revised
from mazeblocks.store.files import parse_level
from mazeblocks.testing import assert_par, assert_unique_solution, assert_wins

ONE_WAY = parse_level('rooms = "W E"\npar = 1\nsolution = ["0,0:E"]')
TWO_WAYS = parse_level('rooms = "W EW E"')


def test_true_claims_pass():
    assert_wins(ONE_WAY)
    assert_wins(TWO_WAYS, " ".join(solve(TWO_WAYS).moves))
    assert_par(ONE_WAY)
    assert_par(TWO_WAYS, 3)
    assert_unique_solution(ONE_WAY)


@pytest.mark.parametrize(
    ("claim", "parts"),
    [
        (lambda: assert_wins(TWO_WAYS, ["0,0:E"]), ["do not win", "╴ ─ ╶", "moves: 0,0:E", "move 1:\n─ ╴ ╶"]),
        (lambda: assert_wins(TWO_WAYS, "0,0:E 0,0:N"), ['move 2, "0,0:N", is refused', "after move 1:"]),
        (lambda: assert_wins(ONE_WAY, []), ["not won without a move"]),
        (lambda: assert_wins(TWO_WAYS), ["no solution key"]),
        (lambda: assert_par(ONE_WAY, 0), ["expected par 0, but the proved par is 1", "╴ ╶", "moves: 0,0:E"]),
        (lambda: assert_par(TWO_WAYS), ["no par key"]),
        (lambda: assert_par(load_level("classic"), time_limit=0), ["did not prove"]),
        (lambda: assert_unique_solution(TWO_WAYS), ["2 of par 3", "0,0:E 1,0:E 0,0:E", "1,0:E 0,0:E 1,0:E"]),
        (lambda: assert_unique_solution(revised(ONE_WAY, rooms="N S")), ["cannot be won"]),
        (lambda: assert_unique_solution(load_level("classic"), time_limit=0), ["did not count"]),
    ],
)
def test_a_false_or_unproved_claim_fails_with_the_board_and_the_moves(claim, parts):
    with pytest.raises(AssertionError) as failure:
        claim()
    assert [part for part in parts if part not in str(failure.value)] == []
