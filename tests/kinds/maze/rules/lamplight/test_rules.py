import json
import pickle

import pytest

from mazeblocks import Game, IllegalMove, LevelError, load_level, share_code, solve
from mazeblocks.core.grid import Cell
from mazeblocks.core.history import History
from mazeblocks.core.level import family_of, fingerprint, revised, rules_of
from mazeblocks.core.puzzle import Moved
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.lamplight.lighting import InTheDark, KeyTaken, Rolled
from mazeblocks.store.files import level_text, parse_level
from tests.support.commands import run
from tests.support.folders import FIXTURES

CASES = [
    case
    for name in ("lamplight", "lamp-and-frost")
    for case in json.loads((FIXTURES / f"{name}-cases.json").read_text())
]
PLAIN = 'rooms = "ES NE EW\\nES NE NS\\nEW NE SW"\n'
ERRAND = """
rooms = "E NS EW EW EW W\\n. EW . . . ."
goal = "5,0"
stops = ["2,0", "4,0"]
keys = ["1,0:B"]
gates = ["3,0:B"]
"""


def named(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case["name"])


@named(CASES)
def test_replays_as_given(case):
    level = parse_level(case["level"])
    game = Game(level)
    moves = case["moves"]
    for move in moves[:-1] if case["expect"] == "refused" else moves:
        game.play(move)
    if case["expect"] == "refused":
        with pytest.raises(IllegalMove):
            game.play(moves[-1])
        assert game.moves == len(moves) - 1
    else:
        assert {key: game.report()[key] for key in case["expect"]} == case["expect"]
    assert parse_level(level_text(level)) == load_level(share_code(level)) == level


@named([case for case in CASES if "par" in case])
def test_solves_as_given(case):
    level = parse_level(case["level"])
    answer = solve(level, 600)
    if case["par"] == "unsolvable":
        assert answer.status == "unsolvable"
        return
    assert (answer.status, len(answer.moves)) == ("optimal", case["par"])
    game = Game(level)
    for move in answer.moves:
        game.play(move)
    assert game.status == "won"


def test_one_move_takes_a_key_and_passes_two_stops_in_order():
    history = History(parse_level(ERRAND))
    history.play("1,0:S")
    row = [Cell(x, 0) for x in range(6)]
    assert history.now.events == (
        Moved(Cell(1, 0), Cell(1, 1)),
        Moved(Cell(1, 1), Cell(1, 0)),
        KeyTaken(Cell(1, 0), "B"),
        Rolled(tuple(row[:3])),
        Rolled(tuple(row[2:5])),
    )
    assert history.status == "won"
    assert History.replayed(history.level, history.record()).now.state == history.now.state


def test_keys_and_the_orb_stay_after_a_move_back_but_not_after_undo():
    game = Game(parse_level(ERRAND))
    game.play("1,0:S")
    game.play("1,0:S")
    assert (game.orb, game.stops, game.keys, game.status) == ("4,0", [], ["B"], "won")
    game.undo()
    game.undo()
    assert (game.orb, game.stops, game.keys, game.reached) == ("0,0", ["2,0", "4,0"], [], ["0,0"])


def test_a_shut_gate_keeps_the_light_out_and_rooms_move_under_it():
    game = Game(revised(parse_level(ERRAND), keys=["0,1:B"]))
    game.play("1,0:S")
    assert (game.orb, game.reached) == ("2,0", ["0,0", "1,0", "2,0"])
    game.play("3,0:S")
    assert game.board[1][3] == "EW"


@pytest.mark.parametrize(
    ("movement", "move", "cells"),
    [("swap", "2,2:N", ["2,1", "2,2"]), ("shift", "1,2:E", ["0,2", "1,2", "2,2"])],
)
def test_a_dark_move_is_refused_with_its_cells(movement, move, cells):
    game = Game(parse_level(f'{PLAIN}powered = true\nmovement = "{movement}"'))
    with pytest.raises(InTheDark, match="dark") as refusal:
        game.play(move)
    assert sorted(map(str, refusal.value.held_by)) == cells
    with pytest.raises(IllegalMove, match="cannot be scrambled"):
        game.scramble(1)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('powered = "yes"', 'powered: found "yes"; expected true or false'),
        ('stops = "1,1"', 'stops: found "1,1"; expected a list'),
        ('stops = ["3,0"]', 'stops: found "3,0", which is off'),
        ('stops = ["0,0"]', 'stops: found "0,0", which holds the start'),
        ('stops = ["2,2"]', 'stops: found "2,2", which holds the goal'),
        ('stops = ["1,1", "1,1"]', 'stops: found "1,1", which holds a stop'),
        (f"stops = {[f'{x},1' for x in range(8)]}", 'stops: found 8 stops; the limit is 7, so "7,1"'),
        ('keys = ["1,1"]', 'keys: found "1,1"; expected a cell and a letter'),
        ('keys = ["1,1:D"]', 'keys: found "1,1:D"; expected a cell and a letter'),
        ('keys = ["1,1:AB"]', 'keys: found "1,1:AB"; expected a cell and a letter'),
        ('keys = ["x:A"]', 'keys: found "x:A"; expected a cell and a letter'),
        ("keys = {}", "keys: found a table; expected a list"),
        ('keys = ["1,9:A"]', 'keys: found "1,9", which is off'),
        ('keys = ["2,2:A"]', 'keys: found "2,2", which holds the goal'),
        ('keys = ["1,1:A", "1,1:B"]', 'keys: found "1,1" twice'),
        ('keys = ["1,0:A", "1,1:A"]', 'keys: found "1,1:A", but key A is at "1,0"'),
        ('stops = ["1,1"]\nkeys = ["1,1:A"]', 'keys: found "1,1", which holds a stop'),
        ('gates = ["1,1:A"]', 'gates: found "1,1:A", but there is no key A'),
        ('keys = ["1,1:A"]\ngates = ["0,0:A"]', 'gates: found "0,0", which holds the start'),
        ('keys = ["1,1:A"]\ngates = ["1,1:A"]', 'gates: found "1,1", which holds a key'),
    ],
)
def test_a_fault_names_its_key_and_cell(lines, message):
    with pytest.raises(LevelError) as fault:
        parse_level(PLAIN + lines)
    assert message in str(fault.value)


def test_a_key_without_a_gate_is_a_warning():
    level = parse_level(PLAIN + 'keys = ["1,1:a", "1,0:B"]\ngates = ["2,2:B"]')
    assert rules_of(level).warnings(Budget()) == ['keys: "1,1:A" opens nothing; there is no gate A']


def test_defaults_and_the_order_of_gates_are_no_part_of_the_puzzle():
    plain = parse_level(PLAIN + "powered = false\nstops = []\nkeys = []\ngates = []")
    assert level_text(plain) == level_text(parse_level(PLAIN))
    assert (family_of(plain), list(Game(plain).report())) == ("maze", ["status", "moves", "board", "reached"])
    gated = revised(plain, keys=["1,1:A"], gates=["2,2:A", "1,0:A"])
    assert fingerprint(gated) == fingerprint(revised(gated, gates=["1,0:A", "2,2:A"])) != fingerprint(plain)
    assert family_of(gated) == "lamplight"
    assert {pickle.loads(pickle.dumps(gated))} == {gated}
    assert json.loads(gated.model_dump_json(include={"gate_keys"})) == {"keys": ["1,1:A"]}


def test_the_drawing_lists_what_is_left_to_do():
    rules = rules_of(parse_level(ERRAND))
    assert rules.draw(rules.first_state).endswith("goal 5,0  stops 2,0 4,0  keys 1,0:B  gates 3,0:B")
    assert rules.draw(rules.play(rules.first_state, "1,0:S").state).endswith("goal 5,0  orb 4,0")


def test_the_commands_report_the_orb_and_warn_of_an_idle_key(tmp_path):
    (path := tmp_path / "errand.toml").write_text(ERRAND.replace('["1,0:B"]', '["1,0:B", "5,1:C"]'))
    report = run("replay", path, "1,0:S", "--json").json
    assert [report[key] for key in ("status", "orb", "stops", "keys")] == ["won", "4,0", [], ["B"]]
    (finding,) = run("check", path, "--json").json
    assert finding["ok"]
    assert any('"5,1:C" opens nothing' in warning for warning in finding["warnings"])


def test_hints_win_in_par():
    game = Game(parse_level(PLAIN + "powered = true"))
    while move := game.hint():
        game.play(move)
    assert (game.status, game.moves) == ("won", 11)
