from collections import Counter
from itertools import count

import pytest

from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import Request
from mazeblocks.core.kind import level_from_table
from mazeblocks.core.level import fingerprint, revised, rules_of
from mazeblocks.core.search import best_answer, breadth_first
from mazeblocks.core.solution import Budget, OutOfBudget
from mazeblocks.kinds.maze.rules import generator
from mazeblocks.kinds.maze.rules.generator import generate, scramble_to_par

CORRIDOR = level_from_table({"rooms": "╶─┐..\n..│..\n.┌┘..\n.└─┐.\n...└╴"})
PAINTED = level_from_table(
    {
        "name": "Painted",
        "author": "A designer",
        "notes": "Dense.",
        "rooms": "┌─┬─┐\n├┐│┌┤\n│└┼┘│\n├─┴┐│\n└──┴┘",
        "start": "0,4",
        "goal": "4,0",
        "locked": ["2,2", "0,1"],
    }
)


def proved_par(level):
    return best_answer(rules_of(level).search(level.rooms, Budget())).par


@pytest.mark.parametrize(
    ("width", "height", "par"),
    [(2, 1, 1), (1, 5, 4), (2, 2, 3), (3, 3, 5), (6, 4, 7), (6, 6, 8), (32, 32, 3)],
)
def test_a_generated_maze_has_the_size_and_par_asked_for(width, height, par):
    level = generate(width, height, Request(par, seed=1))
    assert (level.rooms.width, level.rooms.height) == (width, height)
    assert level.par == proved_par(level) == par


@pytest.mark.parametrize("seed", range(10))
def test_the_general_search_agrees_with_a_generated_par(seed):
    level = generate(3, 3, Request(3, seed))
    assert best_answer(breadth_first(rules_of(level), level.rooms, Budget())).par == 3


def test_a_seed_gives_the_same_maze_in_every_release_of_python():
    level = generate(4, 3, Request(4, seed=5))
    assert (level.name, rules_of(level).draw(level.rooms)) == (
        "Hidden Halls",
        "─ ─ . ┌\n. │ . ┐\n┌ │ ┐ └\nstart 0,0  goal 3,2",
    )


def test_seeds_give_different_mazes():
    assert len({fingerprint(generate(4, 4, Request(3, seed))) for seed in range(-5, 25)}) == 30


@pytest.mark.parametrize(
    ("width", "height", "par", "message"),
    [
        (1, 1, 1, "cannot be 1x1"),
        (33, 4, 1, "cannot be 33x4"),
        (-2, -2, 1, "cannot be -2x-2"),
        (3, 3, 0, "1 or more, not 0"),
        (2, 2, 7, "Par 7 is impossible for a 2x2 board"),
        (3, 1, 10**9, "is impossible for a 3x1 board"),
    ],
)
def test_a_silly_request_is_refused(width, height, par, message):
    with pytest.raises(CannotGenerate, match=message):
        generate(width, height, Request(par, seed=0))


def test_running_out_of_work_says_how_far_it_got(monkeypatch):
    monkeypatch.setattr(generator, "_WORK", 5_000)
    with pytest.raises(CannotGenerate, match=r"Found no 6x6 maze with par 40; the highest was [1-9]"):
        generate(6, 6, Request(40, seed=0))


@pytest.mark.parametrize(
    "make",
    [
        lambda **hooks: generate(5, 5, Request(6, 2, **hooks)),
        lambda **hooks: scramble_to_par(CORRIDOR, Request(6, 2, **hooks)),
    ],
    ids=["generate", "scramble_to_par"],
)
def test_work_can_be_watched_and_stopped(make):
    progress, polls = [], count()
    assert make(on_progress=progress.append, stop=lambda: False) == make()
    assert progress == sorted(progress)
    assert 0 <= progress[0] < progress[-1] == 1
    with pytest.raises(OutOfBudget):
        make(stop=lambda: next(polls) == 2)


@pytest.mark.parametrize("drawn", [CORRIDOR, PAINTED], ids=["corridor", "painted"])
def test_scrambling_to_a_par_moves_only_unlocked_rooms(drawn):
    level = scramble_to_par(drawn, Request(6, seed=1))
    assert level.par == proved_par(level) == 6
    assert revised(level, rooms=drawn.rooms, par=None) == drawn
    assert Counter(level.rooms.items) == Counter(drawn.rooms.items)
    assert all(level.rooms[cell] == drawn.rooms[cell] for cell in drawn.locked)


def test_a_scrambled_maze_can_be_scrambled_to_a_lower_par():
    assert proved_par(scramble_to_par(scramble_to_par(CORRIDOR, Request(6, seed=1)), Request(2, seed=1))) == 2


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"rooms": "─│\n│─"}, "cannot be connected. No room turns a corner"),
        ({"rooms": "╶─╴", "locked": ["1,0"]}, "free to move"),
        ({"rooms": "┼┼\n┼┼"}, "Found no layout of these rooms with par 2; the highest was 0"),
        ({"rooms": "╶─╴", "locked": ["0,0"]}, "impossible for 2 unlocked rooms"),
    ],
)
def test_a_maze_that_cannot_reach_the_par_says_why(table, message):
    with pytest.raises(CannotGenerate, match=message):
        scramble_to_par(level_from_table(table), Request(2, seed=0))
