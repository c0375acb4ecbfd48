import pytest

from mazeblocks.core.dice import Dice
from mazeblocks.core.level import rules_of
from mazeblocks.core.search import best_answer, breadth_first
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.lamplight import exact, solver
from mazeblocks.store.files import parse_level
from tests.support.lamplight import (
    BENDS_AND_STRAIGHTS,
    counted_by_brute_force,
    random_level,
    shortest_solutions,
)

FITTINGS = {
    "swap": [{}, {"locks": 2}],
    "shift": [{}, {"locks": 1}, {"pivots": 1}, {"pairs": 1}, {"locks": 1, "pivots": 1, "pairs": 1}],
}
MIXES = [
    {"movement": movement, "powered": powered, "stops": stops, "keys": keys, **fittings}
    for movement, choices in FITTINGS.items()
    for fittings in choices
    for powered in (True, False)
    for stops, keys in [(0, 0), (2, 0), (0, 2), (1, 1)]
    if powered or stops or keys
]
MIXES += [
    {"movement": movement, "keys": keys, **fittings, **pieces}
    for movement, choices in FITTINGS.items()
    for fittings in choices
    for pieces in ({"lamp": True}, {"frost": 1}, {"frost": 2, "powered": False}, {"lamp": True, "frost": 1})
    for keys in (0, 1)
]


def solved(maze, work=None):
    return best_answer(maze.search(maze.first_state, Budget(work)))


def wins(maze, moves):
    return maze.status(maze.after_moves(maze.first_state, moves)) == "won"


def small_mazes(seed, mix, count, most_states=250):
    """Each with what brute force says of it."""
    dice = Dice(seed)
    while count:
        size = (3, 3) if "pivots" in mix else dice.pick([(3, 3), (4, 2), (2, 3)])
        maze = rules_of(random_level(dice, *size, **mix))
        if (truth := counted_by_brute_force(maze, most_states)) and truth[0] != 0:
            count -= 1
            yield maze, truth


def assert_agrees(maze, truth):
    par, count, endings = truth
    answers = list(maze.search(maze.first_state, Budget()))
    assert (answers[-1].proved, answers[-1].par) == (True, par)
    for answer in answers:
        assert par is None or answer.lower_bound <= par
        assert answer.moves is None or wins(maze, answer.moves)
    ways = shortest_solutions(maze, Budget())
    assert (ways.par, ways.count, set(ways.endings)) == (par, count, endings)


@pytest.mark.parametrize(
    "mix", MIXES, ids=lambda mix: "-".join(f"{key}={mix[key]}" for key in mix if mix[key])
)
def test_agrees_with_brute_force(mix):
    for maze, truth in small_mazes(MIXES.index(mix), mix, 2):
        assert_agrees(maze, truth)


@pytest.mark.parametrize(
    "settings",
    [
        [(exact, "_POSITIONS_FOR_LOOKAHEAD", 0)],
        [(exact, "MEMORY", 9_000)],
        [(solver, "_PROOF_BEFORE_OBSTACLE", -1000), (solver, "_PROOF_ALONE", 0)],
    ],
    ids=["looking ahead", "out of memory", "every stage at once"],
)
def test_agrees_in_the_modes_that_large_boards_need(monkeypatch, settings):
    for setting in settings:
        monkeypatch.setattr(*setting)
    for seed, mix in enumerate(MIXES[::3]):
        for maze, truth in small_mazes(seed, mix, 1):
            if truth[0] is not None:
                assert_agrees(maze, truth)


def test_agrees_with_the_general_search_from_positions_in_play():
    dice, dead_ends = Dice(4), 0
    for _ in range(25):
        maze = rules_of(random_level(dice, 3, 2, stops=1, keys=1))
        state = maze.first_state
        for _ in range(4):
            state = maze.play(state, dice.pick(maze.legal_moves(state))).state
        ours, plain = (
            best_answer(search)
            for search in (maze.search(state, Budget()), breadth_first(maze, state, Budget()))
        )
        assert (ours.status, ours.par) == (plain.status, plain.par)
        dead_ends += ours.status == "unsolvable"
    assert 0 < dead_ends < 25


OPEN_ROWS = 'rooms = """\n' + "EW ES NW EW NS NE\nSW NS EW NE ES NW\n" * 3 + '"""\n'


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (
            'rooms = "..┼\\n.┼┼\\n┼┼┼"\npowered = true',
            "The light cannot fetch",
        ),
        (OPEN_ROWS + 'keys = ["5,4:A"]\ngates = ["1,0:A", "0,1:A"]', "A gate bars the way to the goal"),
        (OPEN_ROWS + 'stops = ["5,0"]\nlocked = ["4,0", "5,1", "5,0"]', "from 0,0 to stop 1 at 5,0"),
    ],
)
def test_says_why_there_is_no_solution(text, reason):
    answer = solved(rules_of(parse_level(text)), 20_000)
    assert answer.status == "unsolvable"
    assert reason in answer.reason


@pytest.mark.parametrize(
    "mix",
    [{}, {"powered": False, "stops": 3, "keys": 2}, {"movement": "shift", "powered": False, "stops": 2}],
    ids=str,
)
def test_a_large_board_gets_a_solution_and_a_bound(mix):
    maze = rules_of(random_level(Dice(1), 7, 7, shapes=[*BENDS_AND_STRAIGHTS, 7, 13], corners=True, **mix))
    answers = maze.search(maze.first_state, Budget(100_000))
    answer = next(answer for answer in answers if answer.moves)
    assert 2 <= answer.lower_bound <= len(answer.moves)
    assert wins(maze, answer.moves)


@pytest.mark.parametrize(
    "mix", [{}, {"powered": False, "stops": 7, "keys": 3}, {"movement": "shift"}], ids=str
)
def test_the_largest_board_stops_soon_after_its_work_runs_out(mix):
    maze = rules_of(random_level(Dice(2), 32, 32, corners=True, **mix))
    budget = Budget(10_000)
    assert not best_answer(maze.search(maze.first_state, budget)).proved
    assert 10_000 < budget.spent < 12_000
