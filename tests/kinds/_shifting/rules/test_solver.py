import pytest
from hypothesis import assume, given, settings

from mazeblocks import Game, load_level, solve
from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import Request
from mazeblocks.core.level import rules_of
from mazeblocks.core.search import best_answer, breadth_first
from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules import exact
from mazeblocks.kinds._shifting.rules.solver import solution_by_a_cycle
from mazeblocks.kinds.forge.rules import generator
from mazeblocks.play.solving import generate
from mazeblocks.store.files import parse_level
from tests.support.shifting import forge, moulds, shift_mazes

both_kinds = pytest.mark.parametrize("kind", ["maze", "forge"])


def searched(puzzle, state, work=None):
    return best_answer(puzzle.search(state, Budget(work)))


@settings(max_examples=80)
@given(shift_mazes(longest=4) | moulds(longest=4))
def test_par_is_that_of_the_general_search_with_or_without_room_for_a_frontier(level):
    puzzle = rules_of(level)
    plain = best_answer(breadth_first(puzzle, puzzle.first_state, Budget(3000)))
    assume(plain.proved)
    answer = searched(puzzle, puzzle.first_state)
    assert (answer.status, answer.par) == (plain.status, plain.par)
    if plain.moves:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(exact, "_MEMORY", 0)  # every move is then one of the pruned last few
            pruned = searched(puzzle, puzzle.first_state)
        assert pruned.par == plain.par
        for moves in (answer.moves, pruned.moves):
            assert puzzle.status(puzzle.after_moves(puzzle.first_state, moves)) == "won"


@pytest.mark.parametrize(
    ("level", "reason"),
    [
        (forge("II CI", mould="CC .."), "wants 2 copper, and the grid holds 1"),
        (forge("IC CI", mould="C. ..", locked=["0,0"]), "0,0 can never move"),
        (forge("IIC CCC IIC", mould="CC. ... ...", locked=["0,1", "1,1", "2,1"]), "Too little copper"),
        (forge("ICB", mould="CIB"), "None of the boards"),
        (parse_level('movement = "shift"\nrooms = ["NS NS", "NS NS"]'), "No room opens to the east"),
    ],
)
def test_an_unsolvable_level_gets_its_reason(level, reason):
    answer = solve(level, 600)
    assert answer.status == "unsolvable"
    assert reason in answer.reason


def test_a_pivot_carries_rooms_past_locks_that_would_stop_a_swap():
    rooms = 'rooms = [". E .", ". EW .", ". W ."]\nstart = "0,1"\ngoal = "2,1"\npivots = ["1,1"]\n'
    level = parse_level(rooms + 'movement = "shift"\nlocked = ["0,0", "2,0", "0,2", "2,2"]')
    assert solve(level, 600).moves == ["1,1:ccw"]


@pytest.mark.parametrize(("kind", "side"), [("maze", 10), ("forge", 6)])
def test_a_board_too_hard_to_prove_still_gets_a_solution(kind, side):
    game = Game(generate(side, side, 2, seed=3, kind=kind, movement="shift"))
    game.scramble(1)
    puzzle, state = game._history.puzzle, game._history.now.state
    answer = next(answer for answer in puzzle.search(state, Budget(600_000)) if answer.moves)
    assert answer.status == "found"
    assert puzzle.status(puzzle.after_moves(state, answer.moves)) == "won"


@both_kinds
@pytest.mark.parametrize(("width", "height", "par"), [(2, 1, 1), (1, 4, 2), (3, 3, 3), (4, 4, 5), (9, 6, 3)])
def test_generate_makes_that_par_and_the_same_level_for_the_same_seed(kind, width, height, par):
    level = generate(width, height, par, seed=7, kind=kind, movement="shift")
    assert (level.kind, rules_of(level).fixed_parts.size) == (kind, (width, height))
    assert level.par == solve(level, 600).par == par
    assert level == generate(width, height, par, seed=7, kind=kind, movement="shift")


@both_kinds
@pytest.mark.parametrize(("par", "reason"), [(0, "Par must be"), (9, "The highest was")])
def test_generate_says_why_it_cannot(kind, par, reason):
    with pytest.raises(CannotGenerate, match=reason):
        generate(2, 2, par, kind=kind, movement="shift")


@both_kinds
def test_generating_can_be_cancelled(kind):
    with pytest.raises(CannotGenerate, match="cancelled"):
        generate(6, 6, 12, kind=kind, movement="shift", cancelled=lambda: True)


@pytest.mark.parametrize("seed", range(8))
def test_scramble_to_par_keeps_the_fittings_and_leaves_no_pair_across_the_wrap(seed):
    level = forge("ICBS CSIB BGTC", mould="ICBS CSIB BGTC", locked=["0,0"], fused=["2,1:E", "1,1:S"])
    scrambled = generator.scramble_to_par(level, Request(4, seed))
    assert (solve(scrambled, 600).par, scrambled.locked, len(scrambled.fused)) == (4, level.locked, 2)


@pytest.mark.parametrize("name", ["in-tandem", "carousel", "escapement", "chain-link", "sunburst"])
@pytest.mark.parametrize("seed", range(2))
def test_a_scrambled_level_gets_a_solution_that_wins_for_little_work(name, seed):
    puzzle = rules_of(load_level(name))
    state = puzzle.after_moves(puzzle.first_state, puzzle.scramble(puzzle.first_state, Dice(seed)))
    solution = next(answer.moves for answer in puzzle.search(state, Budget(60_000)) if answer.moves)
    assert puzzle.status(puzzle.after_moves(state, solution)) == "won"


def test_a_cycle_trades_pieces_that_share_no_line_and_leaves_the_pair_as_it_was():
    fittings = {"pivots": ["2,2"], "fused": ["0,0:E"]}
    mould = rules_of(
        forge("CBIII IIIIG IIIII IIIII IIIII", mould="CBIII IIIII IIIII IIIII IGIII", **fittings)
    )
    solution = solution_by_a_cycle(mould.fixed_parts, mould.first_state, mould.target, Budget())
    after = mould.after_moves(mould.first_state, list(map(str, solution)))
    assert (mould.status(after), after.links) == ("won", mould.first_state.links)
