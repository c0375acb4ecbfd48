"""Saving over a file that a person wrote."""

import random

import pytest

from mazeblocks import LevelError, load_level, save_level
from mazeblocks.core.level import revised, tweaks_of
from mazeblocks.store.files import level_bytes, parse_level

MAZE = '''\
# A ring
rooms = """
  ┌─┐
  │.│
  └─┘
"""  # the board
goal = [2, 2]  # spelt out
powered = true  # at night
# Locks
locked = [
  "1,1",  # middle
  "0,1",
]
name = 'Ring'
# The end
'''
CLOUD = '''\
kind = "cloud"  # rain
blocks = """
r . r
. . .
"""

# Walls
[walls]
solid = ["0,1:N", "0,0:W"]  # a cup
# Fragile
brittle = ["1,0:S"]

# Goal
[target]
water = 1  # one
'''
MOULD = """\
kind = 'forge'  # metal
mould = ["c . .", "i . .", ". . i"]  # floor
metals = [
    "i, c, i",  # top
    "c, i, i",
    "i, i, c",  # bottom
]
"""
DOTTED = 'kind = "cloud"\nblocks = "R ."  # row\n'
DOTTED += 'target = {water = 1}  # inline\nwalls.solid = ["0,0:N"]  # dotted\n'


def saved(text, **changes):
    return level_bytes(revised(parse_level(text), **changes), text.encode()).decode()


@pytest.mark.parametrize(
    ("text", "changes", "old", "new"),
    [
        (MAZE, {"name": "Loop"}, "'Ring'", '"Loop"'),
        (MAZE, {"par": 3}, "'Ring'\n", "'Ring'\npar = 3\n"),
        (MAZE, {"rooms": "┌─┐\n│┼│\n└─┘"}, "│.│", "│┼│"),
        (MAZE, {"powered": False}, "powered = true  ", ""),
        (MAZE, {"locked": ["1,0", "0,1", "1,1"]}, '"0,1",\n', '"0,1",\n  "1,0",\n'),
        (CLOUD, {"par": 2}, "# rain\n", "# rain\npar = 2\n"),
        (CLOUD, {"blocks": "R R R\n. . ."}, "r . r", "r r r"),
        (CLOUD, {"target": {"water": [1, 2]}}, "water = 1", "water = [1, 2]"),
        (
            CLOUD,
            {"walls": {"solid": ["0,0:N", "0,0:S", "0,0:W"], "brittle": ["1,0:S"]}},
            ':W"]',
            ':W", "0,0:N"]',
        ),
        (MOULD, {"metals": "C C I\nC I I\nI I C"}, '"i, c, i"', '"c, c, i"'),
    ],
)
def test_only_what_has_changed_is_rewritten(text, changes, old, new):
    assert saved(text, **changes) == text.replace(old, new)


def test_a_board_that_grows_keeps_its_glyphs_and_drops_a_default_that_is_one_no_longer():
    text = saved(MAZE, rooms="┌─┐╵\n│.│╵\n└─┘╵", goal="3,2")
    assert text == MAZE.replace("┐\n", "┐╵\n").replace("│\n", "│╵\n").replace("┘\n", "┘╵\n").replace(
        "goal = [2, 2]  ", ""
    )


def test_stops_keep_their_new_order_however_they_were_spelt():
    text = saved('rooms = "E EW EW W"  # row\nstops = ["1, 0", [2, 0]]  # in turn\n', stops=["2,0", "1,0"])
    assert text == 'rooms = "E EW EW W"  # row\nstops = ["2,0", "1,0"]  # in turn\n'


@pytest.mark.parametrize("text", [MAZE, CLOUD, MOULD, DOTTED])
def test_every_comment_outlives_a_series_of_edits(text):
    comments = {line[line.index("#") :] for line in text.splitlines() if "#" in line} - {"# middle"}
    level, data, dice = parse_level(text), text.encode(), random.Random(1)
    for _ in range(25):
        tweaks = list(tweaks_of(level))
        try:
            level = revised(
                level, **dice.choice(tweaks[: dice.choice([6, 999])]).changes, par=dice.choice([None, 2])
            )
        except LevelError:
            continue
        data = level_bytes(level, data)
        assert parse_level(data) == level
        assert [comment for comment in comments if comment not in data.decode()] == []


@pytest.mark.parametrize(("encoding", "written"), [("utf-8-sig", "utf-8-sig"), ("utf-16", "utf-8")])
def test_a_file_from_windows_keeps_its_line_ends(tmp_path, encoding, written):
    (path := tmp_path / "ring.toml").write_bytes(MAZE.replace("\n", "\r\n").encode(encoding))
    save_level(revised(load_level(path), name="Loop"), path)
    assert path.read_bytes() == MAZE.replace("'Ring'", '"Loop"').replace("\n", "\r\n").encode(written)


@pytest.mark.parametrize(
    "old",
    [
        b"rooms = 'Q'\ntypo = 1\n# mine\n",
        CLOUD.encode(),
        b"[[rooms]]",
        b"[rooms]\na = 1\n[par.b]",
        b"\xff?",
        b"",
    ],
)
def test_any_other_file_gives_way_to_the_level(tmp_path, old):
    (path := tmp_path / "level.toml").write_bytes(old)
    save_level(load_level("classic"), path)
    assert load_level(path) == load_level("classic")
    assert (b"# mine" in path.read_bytes()) == (b"# mine" in old)


def test_a_level_of_another_kind_keeps_the_comments_too():
    text = level_bytes(load_level("classic"), CLOUD.encode()).decode()
    assert text.startswith("# rain\n# Walls\n# a cup\n# Fragile\n# Goal\n# one\nformat = 1\n")
