import json
import os
import subprocess
import sys
import tomllib
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from mazeblocks.core.dice import Dice
from mazeblocks.core.grid import Cell, Grid
from mazeblocks.core.kind import level_from_table
from mazeblocks.core.level import rules_of
from mazeblocks.core.search import best_answer, breadth_first
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.rooms import spell_swap
from mazeblocks.kinds.maze.rules.solver.board import Board
from mazeblocks.kinds.maze.rules.solver.exact import Routes
from tests.support.folders import FIXTURES
from tests.support.random_mazes import CORRIDORS, MIXES, distances_from_won, mixed_maze, odd_maze, wins

SWAP_CASES = [case for case in json.loads((FIXTURES / "swap-cases.json").read_bytes()) if "par" in case]
PROVED_BOARDS = [
    case for case in json.loads((FIXTURES / "par-benchmark.json").read_bytes()) if (case["par"] or 99) <= 13
]


def maze_of(**table):
    return rules_of(level_from_table(table))


def solved(maze, work=None, on_progress=None):
    return best_answer(maze.search(maze.first_state, Budget(work)), on_progress)


@pytest.mark.parametrize("case", SWAP_CASES + PROVED_BOARDS, ids=lambda case: case["name"])
def test_par_agrees_with_the_known_cases(case):
    maze = maze_of(**tomllib.loads(case["level"]))
    answer = solved(maze)
    if case["par"] == "unsolvable":
        assert answer.status == "unsolvable"
    else:
        assert answer.par == case["par"]
        assert wins(maze, answer.moves)


def assert_hard_search_agrees(maze, state, par):
    """Small boards are solved before the search turns round, so these ways are asked directly."""
    board = Board(state, maze.start, maze.goal, maze.locked)
    for routes in Routes(board, Budget()), Routes(board.from_goal(), Budget()):
        assert routes.solution_within(par - 1, backwards=True) is None, state
        moves = [spell_swap(*map(state.cell, swap)) for swap in routes.solution_within(par, backwards=True)]
        assert len(moves) == par, state
        assert wins(replace(maze, first_state=state), moves), state


def test_par_agrees_with_the_general_search():
    outcomes = Counter()
    for seed in range(300):
        dice = Dice(seed)
        maze = odd_maze(*dice.pick([(1, 2), (5, 1), (1, 5), (2, 2), (2, 3), (3, 2), (3, 3), (4, 3)]), dice)
        answer = solved(maze)
        reference = best_answer(breadth_first(maze, maze.first_state, Budget(1_500)))
        if reference.proved:
            assert (answer.status, answer.par) == (reference.status, reference.par), seed
            outcomes[answer.status, bool(maze.locked)] += 1
            if reference.par:
                assert_hard_search_agrees(maze, maze.first_state, reference.par)
        elif answer.moves is not None:
            assert answer.par >= reference.lower_bound, seed
        assert answer.moves is None or wins(maze, answer.moves), seed
    assert len(outcomes) == 4
    assert min(outcomes.values()) > 20


@pytest.mark.parametrize(
    "table",
    [
        {"rooms": "└─.\n.┐.\n.│┬"},
        {"rooms": "╶.┐.\n.┼─.\n..└╵", "locked": ["1,1", "2,1"], "start": "0,1"},
        {"rooms": "╴.─\n┌..\n│┘╷", "start": "2,0", "goal": "0,2"},
        {"rooms": "╶┐..\n.│..\n.└─╴", "locked": ["2,0", "3,0", "0,1", "2,1", "3,1"]},  # one narrow passage
    ],
)
def test_par_agrees_with_a_full_table_of_distances(table):
    maze = maze_of(**table)
    distances = distances_from_won(maze)
    farthest_first = sorted(distances, key=lambda rooms: -distances[rooms])
    assert distances[farthest_first[0]] >= 7
    for rooms in farthest_first[:10] + Dice(1).shuffled(distances)[:40]:
        state = Grid(maze.first_state.width, maze.first_state.height, rooms)
        assert best_answer(maze.search(state, Budget())).par == distances[rooms], rooms
        if distances[rooms]:
            assert_hard_search_agrees(maze, state, distances[rooms])


@pytest.mark.parametrize(
    ("rooms", "locked", "par"),
    [
        (".┐.│.┤\n┌│─│.┘\n─└┌┘.╵\n┌├┼│┬├\n┼┤│┐┬┐\n┬╵├│╵╵", ["3,0", "0,1", "2,1", "1,4", "5,4", "0,5"], 11),
        ("..┬╶─┼\n┐┐.┌┘┼\n│├└│└┌\n╶─╶─╵.\n└┐.╴.│\n│──│..", [], 12),
    ],
    ids=["a passage between locks", "dear cells near the goal"],
)
def test_a_hard_scramble_is_proved_with_little_work(rooms, locked, par):
    maze = maze_of(rooms=rooms, locked=locked)
    answer = solved(maze, 40_000)
    assert answer.par == par
    assert wins(maze, answer.moves)


def test_a_sample_of_classic_arrangements_follows_the_distance_table():
    classic, dice = maze_of(rooms="NE EW ES\nNEW NESW SW\nNW NS NES"), Dice(7)
    deals = [Grid(3, 3, tuple(dice.shuffled(classic.first_state.items))) for _ in range(600)]
    pars = Counter(best_answer(classic.search(rooms, Budget())).par for rooms in deals)
    table = [23_512, 101_856, 149_910, 75_909, 11_460, 233]
    assert set(pars) <= set(range(6))
    assert [pars[par] / 600 for par in range(6)] == pytest.approx([n / 362_880 for n in table], abs=0.05)


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ({"rooms": "..\n.."}, "Every room is closed, so no path can leave the start."),
        ({"rooms": "─┐\n┌┬"}, "No room opens to the north, so no path can reach the goal."),
        (
            {"rooms": "┘┼\n┼┼", "locked": ["0,0"]},
            "The locked room at the start has no opening that leads anywhere.",
        ),
        (
            {"rooms": "┼│┼\n┼│┼", "locked": ["1,0", "1,1"]},
            "Locked rooms block every path from the start to the goal.",
        ),
        ({"rooms": "┼┼.\n┼..\n..┼"}, "Too few rooms are open to reach from the start to the goal."),
        ({"rooms": "─│\n│─"}, "No room turns a corner, so no path can reach the goal."),
        ({"rooms": "┌┘┌\n┘┌┘"}, "There are too few rooms of the right shapes to make a path."),
        (
            {"rooms": "┐┐─┌┌", "locked": ["2,0"]},
            "The rooms that can move lack the shapes for a path past the locks.",
        ),
    ],
)
def test_an_unsolvable_maze_says_why(table, reason):
    answer = solved(maze_of(**table))
    assert (answer.status, answer.reason) == ("unsolvable", reason)


@pytest.mark.parametrize("mix", MIXES)
def test_the_largest_board_gets_a_working_solution_early(mix):
    maze, answers = mixed_maze(mix, 32, 32, Dice(2)), []
    last = solved(maze, 60_000, answers.append)
    assert last.status == "found"
    assert wins(maze, last.moves)
    for before, after in pairwise(answers):
        assert after.lower_bound >= before.lower_bound
        assert before.moves is None or len(after.moves) <= len(before.moves)


def test_barely_enough_rooms_are_told_from_too_few():
    statuses = Counter()
    for seed in range(12):
        dice = Dice(seed)
        rooms = dice.shuffled([dice.pick(CORRIDORS) for _ in range(34)] + [0] * 110)
        maze = Maze(Grid(12, 12, tuple(rooms)), Cell(0, 0), Cell(11, 11))
        answer = next(
            found for found in maze.search(maze.first_state, Budget(200_000)) if found.status != "unknown"
        )
        assert answer.moves is None or wins(maze, answer.moves)
        statuses[answer.status] += 1
    assert statuses.keys() == {"found", "unsolvable"}


def test_a_route_may_be_longer_than_the_call_stack():
    rows = ["┌" + "─" * 30 + "┐", "┌" + "─" * 30 + "┘"]
    rows += ["└" + "─" * 30 + "┐", rows[1]] * 15
    rows[15] = "┌" + "─" * 29 + "┘─"
    locked = [f"{x},{y}" for x in range(32) for y in range(32) if y != 15]
    assert solved(maze_of(rooms=rows, goal="0,31", locked=locked)).moves == ["30,15:E"]


def test_no_budget_gives_a_false_answer():
    case = next(case for case in PROVED_BOARDS if case["name"] == "sparse-6x6-0")
    maze = maze_of(**tomllib.loads(case["level"]))
    answers = [solved(maze, work) for work in (0, 10, 100, 1_000, 3_000, 100_000)]
    assert {answer.status for answer in answers} == {"unknown", "found", "optimal"}
    for answer in answers:
        assert answer.lower_bound <= case["par"]
        assert answer.moves is None or wins(maze, answer.moves)


def test_the_same_work_gives_the_same_answer_in_another_process():
    script = (
        "from tests.support.random_mazes import mixed_maze\n"
        "from mazeblocks.core.dice import Dice\n"
        "from mazeblocks.core.search import best_answer\n"
        "from mazeblocks.core.solution import Budget\n"
        "maze = mixed_maze('sparse', 10, 10, Dice(3))\n"
        "print(best_answer(maze.search(maze.first_state, Budget(20_000))))"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=FIXTURES.parents[1],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        text=True,
    )
    assert printed.strip() == str(solved(mixed_maze("sparse", 10, 10, Dice(3)), 20_000))
