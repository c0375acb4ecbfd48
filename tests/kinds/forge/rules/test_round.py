from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeblocks import Game, IllegalMove, save_level, solve
from mazeblocks.cli.checking import check
from mazeblocks.core.dice import Dice
from mazeblocks.core.history import History
from mazeblocks.core.level import revised, rules_of
from mazeblocks.core.search import best_answer
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.forge.rules import solver
from tests.support.shifting import forge, rounds

LEVEL = forge("ICBS CSIB BISC", stacks=["I/C", "B./IB", "S/I", "C/S"], marks=3)


def played(level, *moves):
    game = Game(level)
    for move in moves:
        game.play(move)
    return game


def test_a_blow_earns_a_mark_refills_only_its_cells_and_fills_its_slot():
    game = played(LEVEL, "2,0:HAMMER2")
    assert (game.marks, game.score, game.stacks, game.moves) == (1, 60, ["I/C", "C/S", "S/I"], 1)
    kept = [(x, y) for y in range(3) for x in range(4) if (x, y) not in [(2, 0), (2, 1), (3, 1)]]
    assert all(game.board[y][x] == Game(LEVEL).board[y][x] for x, y in kept)


def test_the_chain_grows_with_each_blow_until_a_piece_is_moved():
    blows = ["2,0:hammer2", "0,0:hammer1", "1,1:hammer3"]
    assert played(LEVEL, *blows).score == 60 + 2 * 20 + 3 * 20
    assert played(LEVEL, *blows[:2], "0,0:E", "0,0:W", blows[2]).score == 60 + 2 * 20 + 20


def test_a_finished_round_refuses_moves():
    game = played(revised(LEVEL, marks=1), "0,0:hammer1")
    assert (game.status, game.legal_moves(), game.hint()) == ("won", [], None)
    with pytest.raises(IllegalMove, match="round is over"):
        game.play("0,0:E")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1,0:hammer1", "does not show"),
        ("0,2:hammer1", "do not wrap"),
        ("-1,0:hammer1", "do not wrap"),
        ("0,0:hammer4", "no stack 4"),
        ("0,0:hammer0", "no stack 0"),
        ("0,0:hammer", "not a move"),
        ("1,1:hammer3", "locked piece at 1,2"),
    ],
)
def test_a_wrong_blow_is_refused_and_costs_nothing(move, reason):
    game = Game(level := revised(LEVEL, locked=["1,2"]))
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)
    assert game.report() == Game(level).report()


def test_a_gap_may_lie_on_a_lock_and_a_pair_that_loses_a_piece_parts():
    game = played(revised(LEVEL, locked=["3,0"], fused=["1,0:E", "0,2:E"]), "2,0:hammer2")
    assert [move for move in game.legal_moves() if "flip" in move] == ["0,2:flip"]


@settings(max_examples=25)
@given(rounds(), st.integers(0, 99))
def test_every_refill_is_fair_every_drawn_stack_can_be_formed_and_all_of_it_replays(level, seed):
    history, dice = History(level), Dice(seed)
    rules = history.puzzle
    while history.status == "playing":
        for _ in range(dice.below(3)):
            if moves := rules.fixed_parts.moves(history.now.state.layout.links):
                history.play(str(dice.pick(moves)))
        if not (solution := best_answer(rules.search_for_hint(history.now.state, Budget(2000))).moves):
            assert level.slots + history.now.state.marks <= len(level.stacks)  # only listed stacks can fail
            break
        for move in solution:
            history.play(move)
        state, ordered = history.now.state, level.slots + history.now.state.marks
        metals = state.layout.pieces
        free = Counter(metals[cell] for cell in metals.cells() if cell not in level.locked | level.pivots)
        assert all(stack.needs <= free for stack in (*state.stacks, *level.stacks[ordered:]))
        assert set(metals.items) <= set(level.metals.items)
        if ordered > len(level.stacks) and history.status == "playing":
            slot = history.now.events[0].slot
            pattern = state.stacks[slot].pattern
            assert pattern.height <= level.stack_height[1]
            assert pattern.width <= level.stack_width[1]
            assert len(state.known_moves) <= 4
            for move in state.known_moves:
                state = rules.play(state, move).state
            assert any(blow.endswith(f"hammer{slot + 1}") for blow in rules.blows(state))
    assert History.replayed(level, history.record()).now.state == history.now.state


@pytest.mark.parametrize("seed", range(20))
def test_a_refill_gives_back_the_only_gold_that_a_listed_stack_needs(seed):
    level = forge("GCB CSI BIS", stacks=["G/C", "C/S", "G/I"], slots=1, seed=seed)
    assert any("G" in row for row in played(level, "0,0:hammer1").board)


@pytest.mark.parametrize("seed", range(10))
def test_drawn_stacks_are_not_on_the_grid_yet(seed):
    game = Game(revised(LEVEL, stacks=[], seed=seed))
    assert not [move for move in game.legal_moves() if "hammer" in move]
    assert len(set(game.stacks)) == 3


def test_scramble_starts_the_same_grid_with_another_seed_and_is_saved():
    history = History(level := revised(LEVEL, stacks=[]))
    history.play("0,0:E")
    history.scramble(5)
    first, dealt = history.puzzle.first_state, history.now.state
    assert (dealt.layout, dealt.stacks != first.stacks) == (first.layout, True)
    assert History.replayed(level, history.record()).now.state == dealt


def test_solve_plays_stack_after_stack_and_claims_no_par():
    answer = solve(LEVEL, 600)
    assert (answer.status, answer.par, played(LEVEL, *answer.moves).status) == ("found", None, "won")


def test_hints_win_large_stacks_after_the_player_has_wandered(monkeypatch):
    for limit in ("_WORK_FOR_THE_SHORTEST", "_WORK_FOR_ANY_SOLUTION"):
        monkeypatch.setattr(solver, limit, 400)
    grid = "ICBSGT CSIBGI BISCTC GTICBS SBGTIC ICBSGT"
    level = forge(grid, stack_height=[5, 5], stack_width=[3, 3], slots=1, marks=2)
    rules = rules_of(level)
    game = played(level, *map(str, rules.fixed_parts.walk(rules.origin, 25, Dice(1))[0]))
    while game.status == "playing" and game.moves < 100:
        game.play(game.hint(600))
    assert game.status == "won"


@pytest.mark.parametrize("others", [[], ["I/C"]])
def test_check_warns_of_a_listed_stack_that_cannot_be_formed_and_passes_if_another_wins(tmp_path, others):
    level = forge("II CC BB", locked=["0,2", "1,2"], stacks=["C/I", *others], slots=1 + len(others), marks=1)
    save_level(level, tmp_path / "stuck.toml")
    [finding] = check([str(tmp_path / "stuck.toml")], 600)
    assert finding.ok == bool(others)
    assert any('no way to form "C/I"' in warning for warning in finding.warnings)
    assert (Game(level).hint() is None) == (not others)
