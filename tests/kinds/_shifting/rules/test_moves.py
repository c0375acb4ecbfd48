import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeblocks import Game, IllegalMove, solve
from mazeblocks.core.errors import MalformedMove
from mazeblocks.core.level import rules_of
from mazeblocks.store.files import parse_level
from tests.support.folders import FIXTURES
from tests.support.shifting import NaiveBoard, forge, moulds, shift_mazes

CASES = json.loads((FIXTURES / "shift-cases.json").read_text())
VERBS = ["N", "E", "S", "W", "cw", "ccw", "flip"]
FITTED = forge("ICBS CSIB BGTC GTIC", mould=".... .... .... I...", pivots=["1,1"], fused=["2,1:S"])


def report_after(level, moves):
    game = Game(level)
    try:
        for move in moves:
            game.play(move)
    except IllegalMove:
        return "refused"
    return game.report()


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_shared_case_replays_and_solves_as_given(case):
    level = parse_level(case["level"])
    assert report_after(level, case["moves"]) == case["expect"]
    if case.get("par") is not None:
        answer = solve(level, 600)
        assert (answer.status if answer.par is None else answer.par) == case["par"]
        assert answer.moves is None or report_after(level, answer.moves)["status"] == "won"


@given(shift_mazes() | moulds(), st.data())
def test_moves_keep_the_pieces_the_pairs_and_the_locks_as_the_naive_rules_do(level, data):
    puzzle = rules_of(level)
    first = state = puzzle.first_state
    naive, cells = NaiveBoard(level, first.size), list(first.pieces.cells())
    for cell, verb in data.draw(
        st.lists(st.tuples(st.sampled_from(cells), st.sampled_from(VERBS)), max_size=30)
    ):
        if not naive.play(cell, verb):
            with pytest.raises(IllegalMove):
                puzzle.play(state, f"{cell}:{verb}")
            continue
        turn = puzzle.play(state, f"{cell}:{verb}")
        assert puzzle.legal_moves(state).count(turn.move) == 1
        state = turn.state
        assert sorted(state.pieces.items) == sorted(first.pieces.items)
        assert all(state.pieces[type(cell)(*naive.place[piece])] == first.pieces[piece] for piece in cells)
        assert all(naive.place[lock] == lock for lock in naive.fixed)
        pairs = {frozenset((naive.place[one], naive.place[other])) for one, other in naive.partner.items()}
        assert {frozenset(link.ends(state.size)) for link in state.links} == pairs


@given(shift_mazes() | moulds())
def test_every_legal_move_plays_and_can_be_taken_back(level):
    puzzle = rules_of(level)
    for move in puzzle.fixed_parts.moves(level.fused):
        turn = puzzle.play(puzzle.first_state, str(move))
        assert turn.move == str(move)
        assert puzzle.play(turn.state, move.undoing).state == puzzle.first_state


@pytest.mark.parametrize(
    ("move", "reason", "held_by"),
    [
        ("3,1:E", "row is held by the pivot at 1,1", [(1, 1)]),
        ("0,2:W", "row is fused to one that is held by the pivot at 1,1", [(1, 1), (2, 1), (2, 2)]),
        ("1,1:CW", "held by the fused piece at 2,1", [(2, 1)]),
        ("0,0:cw", "not a pivot", []),
        ("0,0:flip", "not fused", []),
        ("4,0:E", "no piece at 4,0", []),
        ("0,-1:E", "no piece at 0,-1", []),
    ],
)
def test_a_refusal_says_what_holds_the_move(move, reason, held_by):
    with pytest.raises(IllegalMove, match=reason) as refusal:
        Game(FITTED).play(move)
    assert list(refusal.value.held_by) == held_by


@pytest.mark.parametrize("move", ["", "1,1", "1,1:spin", "1:E", "0,0:hammer1", None])
def test_text_that_is_no_move_is_malformed(move):
    with pytest.raises(MalformedMove):
        Game(FITTED).play(move)


@settings(max_examples=40)
@given(shift_mazes() | moulds(), st.integers(0, 99))
def test_a_scramble_is_never_won_and_a_refused_one_changes_nothing(level, seed):
    game = Game(level)
    try:
        game.scramble(seed)
    except IllegalMove:
        assert game.report() == Game(level).report()
    else:
        assert (game.status, game.moves) == ("playing", 0)
