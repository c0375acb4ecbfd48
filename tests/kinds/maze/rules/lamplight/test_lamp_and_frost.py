import pytest

from mazeblocks import CannotGenerate, Game, LevelError, generate, inspect, load_level, solve
from mazeblocks.core.grid import Cell
from mazeblocks.core.level import family_of, fingerprint, revised, rules_of, tweaks_of
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.lamplight.lighting import Frozen, InTheDark
from mazeblocks.kinds.maze.rules.measures import frost_matters, lamp_matters
from mazeblocks.store.files import level_text, parse_level
from tests.support.commands import run

LAMP = parse_level("""
powered = true
start = "0,2"
goal = "2,0"
lamp = "0,1"
rooms = "NSW NES NE\\nES NES ESW\\nNW EW NS"
""")
FROST = parse_level("""
powered = true
start = "1,0"
goal = "0,1"
frost = ["0,0"]
rooms = "SW NSW NW\\nSW NEW NSW\\nSW ES NE"
""")
PLAIN = 'rooms = "ES NE EW\\nES NE NS\\nEW NE SW"\n'


def test_each_piece_makes_its_example_longer():
    assert (solve(LAMP).par, solve(revised(LAMP, lamp=None)).par) == (4, 2)
    assert (solve(FROST).par, solve(revised(FROST, frost=frozenset(), locked=FROST.frost)).par) == (5, 2)
    assert lamp_matters(rules_of(LAMP), 4, Budget())
    assert not lamp_matters(rules_of(LAMP), 3, Budget())
    assert frost_matters(rules_of(FROST), 5, Budget())
    assert not frost_matters(rules_of(FROST), 3, Budget())


def test_frost_that_only_blocks_a_line_as_a_lock_would_does_not_matter():
    level = parse_level('''
rooms = """
SW  NE  EW   SW
NE  SW  NSW  NEW
EW  NW  NE   NS
"""
goal = "3,1"
movement = "shift"
powered = true
frost = ["2,2"]
''')
    assert (solve(level).par, solve(revised(level, frost=frozenset())).par) == (4, 2)
    assert not frost_matters(rules_of(level), 4, Budget())


def test_the_orbs_own_room_does_not_move_without_the_lamps_light():
    with pytest.raises(InTheDark, match="lamp"):
        Game(LAMP).play("1,2:E")
    assert "0,2" in Game(LAMP).report()["lit"]  # the lamp is joined to it
    with pytest.raises(InTheDark):
        Game(revised(LAMP, lamp=Cell(1, 0))).play("0,2:E")


def test_a_frozen_room_is_named_even_where_it_is_dark_too():
    with pytest.raises(Frozen, match="0,0 is frozen") as refusal:
        Game(FROST).play("0,0:S")
    assert refusal.value.held_by == (Cell(0, 0),)


def test_a_report_has_only_the_pieces_that_the_level_has():
    assert Game(LAMP).report().keys() - Game(FROST).report().keys() == {"lit"}
    assert Game(FROST).report().keys() - Game(LAMP).report().keys() == {"frozen"}


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('lamp = "1,1"', "lamp: found a lamp in a maze without power; it needs powered = true"),
        ('powered = true\nlamp = "0,0"', 'lamp: found "0,0", which holds the start already; the lamp and'),
        ('powered = true\nlamp = "3,0"', "lamp: found .*3,0"),
        ('powered = true\nlamp = ["1,0", "1,1"]', "lamp: found"),
        ('frost = ["2,2"]', 'frost: found "2,2", which holds the goal already'),
        ('frost = ["1,1"]\nstops = ["1,1"]', 'frost: found "1,1", which holds a stop already'),
        ('powered = true\nfrost = ["1,1"]\nlamp = "1,1"', 'frost: found "1,1", which holds the lamp already'),
        ('frost = ["1,0", "2,0", "0,1", "1,1", "2,1"]', "frost: found 5 cells of frost; the limit is 4"),
        ('frost = "1,1"', "frost: found"),
    ],
)
def test_a_fault_names_its_key_and_cause(lines, message):
    with pytest.raises(LevelError, match=message):
        parse_level(PLAIN + lines)


def test_defaults_and_the_order_of_frost_are_no_part_of_the_puzzle():
    assert level_text(parse_level(PLAIN + "frost = []")) == level_text(parse_level(PLAIN))
    one, other = (parse_level(f"{PLAIN}frost = {cells}") for cells in (["1,0", "0,1"], ["0,1", "1,0"]))
    assert fingerprint(one) == fingerprint(other) != fingerprint(parse_level(PLAIN))
    assert family_of(one) == "lamplight"


def test_a_board_that_the_frost_has_spoilt_says_so_and_shows_where():
    level = parse_level('rooms = "E NS W . . .\\n. . . . E EW"\ngoal = "2,0"\nfrost = ["4,1"]')
    assert solve(level).reason == "The frost holds rooms that a path needs."
    assert Game(level).explain() == [
        {"say": "stranded", "cells": ["4,1", "5,1"], "text": "These rooms are frozen for good."}
    ]


def test_a_large_board_with_frost_and_no_power_is_proved_by_its_plain_maze():
    plain = generate(6, 6, 6, seed=1)
    solid = Cell(0, 0)
    level = revised(plain, rooms=plain.rooms.replace({solid: 0}), frost=frozenset([solid]), par=None)
    assert solve(level, 600).par == solve(revised(level, frost=frozenset(), locked=level.frost), 600).par >= 6


def test_idle_pieces_are_found_and_edits_are_offered():
    level = parse_level(
        'rooms = "E NS W .\\n. EW . ."\ngoal = "2,0"\nfrost = ["3,1"]\npowered = true\nlamp = "1,0"'
    )
    assert inspect(level).idle == ["frost 3,1"]
    labels = {tweak.description for tweak in tweaks_of(level)}
    assert labels >= {"Move the lamp to 0,1", "Add frost at 0,1", "Move the frost from 3,1 to 0,1"}
    assert "Move the goal to 3,1" not in labels


@pytest.mark.parametrize(
    "pieces",
    [
        {"lamp": True},
        {"frost": True},
        {"frost": True, "powered": True},
        {"lamp": True, "frost": True},
        {"lamp": True, "movement": "shift"},
    ],
    ids=str,
)
def test_a_generated_piece_changes_par(pieces):
    level = generate(3, 3, 4, seed=2, **pieces)
    assert (bool(level.lamp), bool(level.frost)) == ("lamp" in pieces, "frost" in pieces)
    assert level.powered == (pieces != {"frost": True})
    assert solve(level).par == level.par == 4
    for gone in ({"lamp": None}, {"frost": frozenset()}):
        if (without := revised(level, **gone)) != level:
            assert solve(without).par != 4
    assert level == generate(3, 3, 4, seed=2, **pieces)


def test_the_commands_make_and_report_both(tmp_path):
    file = tmp_path / "both.toml"
    run("generate", "--size", "3x3", "--par", "3", "--lamp", "--frost", "-o", str(file))
    report, level = run("replay", str(file), "--json").json, load_level(file)
    assert str(level.lamp) in report["lit"]
    assert {str(cell) for cell in level.frost} <= set(report["frozen"])


def test_only_a_maze_takes_them():
    with pytest.raises(CannotGenerate, match="cannot have a lamp or frost"):
        generate(3, 3, 2, kind="forge", frost=True)
