from collections import Counter

import pytest

from mazeblocks import CannotGenerate, generate, load_level, solve
from mazeblocks.core.generation import Request
from mazeblocks.core.level import revised, rules_of
from mazeblocks.kinds.maze.rules.lamplight import generator
from mazeblocks.kinds.maze.rules.lamplight.generator import scramble_to_par
from mazeblocks.store.files import parse_level
from tests.support.commands import run
from tests.support.lamplight import counted_by_brute_force

DRAWN = parse_level("""
rooms = '''
ES  EW  ESW SW
NS  NE  NS  NS
NE  EW  NEW NW
'''
powered = true
locked = ["3,0"]
stops = ["0,2"]
keys = ["2,0:A"]
gates = ["3,2:A"]
""")


@pytest.mark.parametrize(("movement", "par"), [("swap", 1), ("swap", 7), ("shift", 3)])
def test_a_powered_maze_has_its_par_and_follows_its_seed(movement, par):
    level = generate(3, 3, par, seed=5, movement=movement, powered=True)
    assert (level.powered, level.movement, level.par) == (True, movement, par)
    assert counted_by_brute_force(rules_of(level), 50_000)[0] == par
    assert generate(3, 3, par, seed=5, movement=movement, powered=True) == level


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"kind": "cloud"}, "cannot be powered"),
        ({"par": 0}, "Par must be"),
        ({"cancelled": lambda: True}, "cancelled"),
    ],
)
def test_a_request_that_is_not_met_says_why(change, cause):
    with pytest.raises(CannotGenerate, match=cause):
        generate(**{"width": 4, "height": 4, "par": 8, "powered": True} | change)


def test_the_command_writes_a_powered_maze(tmp_path):
    path = tmp_path / "new.toml"
    assert run("generate", "--powered", "--size", "4x3", "--par", 6, "-o", path) == (0, "", "")
    assert load_level(path) == generate(4, 3, 6, powered=True)
    assert (
        run("generate", "--powered", "--kind", "forge", "--size", "4x3", "--par", 2, "-o", path).status == 2
    )


def test_a_par_out_of_reach_is_given_up(monkeypatch):
    monkeypatch.setattr(generator, "_WORK", 90_000)
    with pytest.raises(CannotGenerate, match=r"no powered 2x2 maze with par 30; the highest was [1-9]"):
        generate(2, 2, 30, powered=True)


@pytest.mark.parametrize(
    "changes",
    [{}, {"powered": False}, {"movement": "shift", "fused": ["0,1:E"]}],
    ids=["powered", "unpowered", "shift"],
)
def test_a_scramble_moves_only_the_free_rooms(changes):
    level = revised(DRAWN, **changes)
    scrambled = scramble_to_par(level, Request(4, seed=1))
    assert solve(scrambled).par == scrambled.par == 4
    assert Counter(scrambled.rooms.items) == Counter(level.rooms.items)
    assert (scrambled.rooms.items[3], len(scrambled.fused)) == (level.rooms.items[3], len(level.fused))
    assert revised(scrambled, rooms=level.rooms, fused=level.fused, par=None) == level


def test_a_level_that_has_the_par_already_is_dealt_anew():
    level = generate(3, 3, 6, seed=2, powered=True)
    assert len({level.rooms, *(scramble_to_par(level, Request(6, seed)).rooms for seed in (1, 2))}) == 3


def test_a_scramble_rescues_a_layout_that_the_light_cannot_leave():
    stuck = parse_level('rooms = "..┼\\n.┼┼\\n┼┼┼"\npowered = true')
    assert solve(stuck).status == "unsolvable"
    assert solve(scramble_to_par(stuck, Request(3, seed=1))).par == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [('rooms = "N S"', "cannot be connected"), ('rooms = "E W"\nlocked = ["0,0"]', "free to move")],
)
def test_a_hopeless_scramble_says_why(text, cause):
    with pytest.raises(CannotGenerate, match=cause):
        scramble_to_par(parse_level(text + "\npowered = true"), Request(2, seed=1))
