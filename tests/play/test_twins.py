"""The same puzzle twice. A twin must play just as its original does, or it is no twin."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeblocks import load_level, solve
from mazeblocks.core.dice import Dice
from mazeblocks.core.kind import level_from_table
from mazeblocks.core.level import revised, rules_of, views_of
from mazeblocks.play.checking import Twin, find_twins
from tests.support.clouds import cloud, random_cloud
from tests.support.lamplight import random_level
from tests.support.shifting import moulds, rounds, shift_mazes
from tests.support.strategies import mazes

MARKS = {"stops": 1, "keys": 1, "lamp": True, "frost": 1}
lamplights = st.builds(
    lambda seed, marks, more: random_level(Dice(seed), 3, 3, **{key: MARKS[key] for key in marks}, **more),
    st.integers(0, 9999),
    st.sets(st.sampled_from(list(MARKS))),
    st.sampled_from([{"locks": 1}, {"movement": "shift", "pairs": 1}, {"movement": "shift", "pivots": 1}]),
)


def outcomes(level, depth):
    """How many sequences of each length end in each way. The first length that wins is par."""
    puzzle = rules_of(level)
    layer, counted = Counter([puzzle.first_state]), Counter()
    for length in range(depth):
        onward = Counter()
        for state, count in layer.items():
            for move in puzzle.legal_moves(state):
                onward[puzzle.play(state, move).state] += count
        layer = onward
        for state, count in layer.items():
            counted[length, puzzle.status(state), str(puzzle.details(state).get("counters"))] += count
    return counted


def maze(rooms, **keys):
    return level_from_table({"rooms": rooms.split("/"), **keys})


@settings(max_examples=120)
@given(mazes(3) | shift_mazes(3) | moulds(3) | lamplights)
def test_a_turned_twin_is_found_and_has_the_same_par(level):
    twins = [revised(level, name="Another", **changes) for _remap, changes in views_of(level)]
    assert len(twins) == 7
    assert {place: twin.place for place, twin in find_twins([level, *twins]).items()} == dict.fromkeys(
        range(1, 8), 0
    )
    assert all(outcomes(twin, 2) == outcomes(level, 2) for twin in twins)
    answers = [solve(twin, time_limit=0.2) for twin in (level, twins[0], twins[3])]
    assert len({answer.par for answer in answers if answer.proved}) <= 1


def test_a_mirrored_cloud_is_a_twin_only_where_it_plays_the_same():
    found = 0
    for level in (random_cloud(seed, largest=4) for seed in range(600)):
        for _remap, changes in views_of(level):
            found += 1
            twin = revised(level, **changes)
            assert outcomes(twin, 4) == outcomes(level, 4)
            assert list(find_twins([level, twin])) == [1]
    assert found > 100


@pytest.mark.parametrize(
    ("rows", "keys"),
    [("K R", {}), (". L ./. O I", {}), ("R . ./. R R", {"diagonal": True})],
)
def test_a_cloud_in_which_left_comes_before_right_has_no_mirror_image(rows, keys):
    mirrored = "/".join(row[::-1] for row in rows.split("/"))
    assert find_twins([cloud(rows, **keys), cloud(mirrored, **keys)]) == {}


def test_a_cloud_is_mirrored_with_its_walls_but_never_turned():
    levels = [
        cloud("R ./. .", solid="0,0:W 0,0:E"),
        cloud(". R/. .", solid="1,0:E 0,0:E"),
        cloud(". R/. .", solid="0,0:W 0,0:E"),
        cloud(". ./. R", solid="1,1:E 0,1:E"),
    ]
    assert find_twins(levels) == {1: Twin(0, "mirrored")}


@settings(max_examples=20)
@given(rounds())
def test_a_round_is_a_twin_only_of_its_very_self(level):
    assert not list(views_of(level))
    assert find_twins([level, revised(level, seed=1000), revised(level, name="B")]) == {2: Twin(0, "same")}


def test_each_twin_names_the_first_and_how_it_differs():
    levels = [
        None,
        maze("E SW ./. N N", goal="1,1", locked=["2,0"]),
        maze("E SW ./. N N", goal="1,1", locked=["2,0"], name="Copy", par=9),
        maze(". S/E NW/E .", start="1,0", goal="0,1", locked=["1,2"]),
        maze(". ES W/N N .", start="2,0", goal="1,1", locked=["0,0"]),
        maze(". ES W/N N .", start="2,0", goal="1,1", locked=["2,1"]),
        maze("E SW ./. N N", start="1,1", goal="0,0", locked=["2,0"]),
        maze("E SW ./. N N", goal="1,1", locked=["2,0"], movement="shift"),
        None,
    ]
    assert find_twins(levels) == {2: Twin(1, "same"), 3: Twin(1, "turned"), 4: Twin(1, "mirrored")}


@pytest.mark.parametrize("key", ["stops", "keys", "gates", "lamp", "frost", "locked", "pivots", "fused"])
def test_a_mark_that_was_left_behind_makes_another_puzzle(key):
    level = random_level(Dice(1), 4, 4, movement="shift", locks=1, pivots=1, pairs=1, **MARKS)
    _remap, changes = list(views_of(level))[1]
    twin = revised(level, **changes)
    assert find_twins([level, twin]) == {1: Twin(0, "turned")}
    name = "gate_keys" if key == "keys" else key
    assert find_twins([level, twin.model_copy(update={name: getattr(level, name)})]) == {}


def test_levels_of_every_kind_are_compared_together():
    levels = [load_level(name) for name in ("classic", "first-drops", "classic")]
    assert find_twins(levels) == {2: Twin(0, "same")}
