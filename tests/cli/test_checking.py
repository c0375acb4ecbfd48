from pathlib import Path

import pytest

from mazeblocks import Solution
from mazeblocks.cli import checking
from tests.support.commands import run

PAR_ONE = 'rooms = "W E"\n'


@pytest.mark.parametrize(
    ("text", "error", "warning"),
    [
        (PAR_ONE, "", ""),
        (PAR_ONE + "par = 1", "", ""),
        (PAR_ONE + "par = 0", "found 0, but the proved par is 1", ""),
        (PAR_ONE + "par = 2", "found 2, but the proved par is 1", ""),
        ('rooms = "N S"', "unsolvable", ""),
        ('rooms = "E W"', "", "starts won"),
        ('rooms = "E Q"', "row 1, column 2", ""),
    ],
)
def test_errors_fail_and_warnings_do_not(tmp_path, text, error, warning):
    (path := tmp_path / "level.toml").write_text(text)
    outcome, in_words = run("check", path, "--json"), run("check", path)
    [finding] = outcome.json
    assert (finding["file"], finding["ok"]) == (str(path), not error)
    assert outcome.status == in_words.status == bool(error)
    assert [error in message for message in finding["errors"]] == [True] * bool(error)
    assert [warning in message for message in finding["warnings"]] == [True] * bool(warning)
    assert error + warning in in_words.err


@pytest.mark.parametrize(
    ("par", "moves", "ok"),
    [(2, 5, False), (3, 5, True), (5, 5, True), (6, 5, False), (2, None, False), (99, None, True)],
)
def test_an_unfinished_search_fails_only_a_par_outside_its_bounds(tmp_path, monkeypatch, par, moves, ok):
    answer = Solution.bounded(moves and ["0,0:E"] * moves, lower_bound=3)
    monkeypatch.setattr(checking, "solve_with_bar", lambda *_: answer)
    (path := tmp_path / "level.toml").write_text(f"{PAR_ONE}par = {par}")
    [finding] = run("check", path, "--json").json
    assert finding["ok"] == ok
    assert "undecided" in finding["warnings"][0]


def test_folders_are_checked_all_the_way_down_and_past_any_fault(tmp_path):
    (tmp_path / "deep" / "deeper").mkdir(parents=True)
    for name, text in {
        "bad.toml": "rooms",
        "world.toml": 'name = "Fine"',
        "deep/world.toml": 'levels = ["gone"]',
        "deep/deeper/good.TOML": PAR_ONE,
    }.items():
        (tmp_path / name).write_text(text)
    outcome = run("check", tmp_path / "missing.toml", tmp_path, tmp_path / "world.toml", "--json")
    assert outcome.status == 1
    assert [
        (Path(found["file"]).relative_to(tmp_path).as_posix(), found["ok"]) for found in outcome.json
    ] == [
        ("missing.toml", False),
        ("bad.toml", False),
        ("deep/world.toml", False),
        ("deep/deeper/good.TOML", True),
        ("world.toml", True),
    ]


def test_a_folder_with_no_levels_fails(tmp_path):
    outcome = run("check", tmp_path)
    assert outcome.status == 1
    assert "no level files" in outcome.err


def test_the_board_is_drawn():
    assert "┴ ┼ ┐" in run("check", "classic").out


@pytest.mark.parametrize(("theme", "advice"), [("nigth", 'did you mean "night"?'), ("?", "the themes are")])
def test_an_unknown_theme_is_a_warning(tmp_path, theme, advice):
    (tmp_path / "level.toml").write_text(PAR_ONE)
    (tmp_path / "world.toml").write_text('theme = "night"')
    assert len(run("check", tmp_path, "--json").json) == 1
    (tmp_path / "world.toml").write_text(f'theme = "{theme}"')
    outcome = run("check", tmp_path, "--json")
    [warning] = outcome.json[1]["warnings"]
    assert (outcome.status, "world.toml: theme" in warning, advice in warning) == (0, True, True)


@pytest.mark.parametrize(
    ("solution", "error", "warning"),
    [
        ('["1,0:w"]', "", ""),
        ('"0,0:E 0,0:E"', "solution: the moves do not win", ""),
        ('["0,0:S"]', 'solution: move 1, "0,0:S", is refused', ""),
        ('["0,0:E", "0,0:E", "0,0:E"]', "", "solution: a shorter way exists, of 1 instead of 3 moves: 0,0:E"),
        ("3", "solution: found 3; expected a list of moves", ""),
    ],
)
def test_the_intended_solution_must_win_and_should_be_shortest(tmp_path, solution, error, warning):
    test_errors_fail_and_warnings_do_not(tmp_path, f"{PAR_ONE}solution = {solution}", error, warning)


ROUND = 'kind = "forge"\nslots = 1\nmetals = ["C C I", "B C I"]\nlocked = ["0,1", "0,0"]\n'


@pytest.mark.parametrize(
    ("stacks", "reason"),
    [('["C./IC"]', "No stack on order can be formed"), ('["C/C", "C./IC"]', "more than 1 of 5 marks")],
)
def test_a_round_that_cannot_be_won_fails_with_what_is_known(tmp_path, stacks, reason):
    (path := tmp_path / "round.toml").write_text(f"{ROUND}stacks = {stacks}")
    [finding] = run("check", path, "--json").json
    assert (finding["ok"], reason in finding["errors"][0]) == (False, True)
    assert "time limit" not in str(finding)
