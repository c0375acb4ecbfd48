from pathlib import Path

import pytest

from mazeblocks import Solution
from mazeblocks.cli import checking
from tests.support.commands import run
from tests.support.packs import write_folder, write_zip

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


def test_a_board_is_drawn_only_for_a_level_with_a_finding(tmp_path):
    files = {"clean.toml": 'rooms = "NW E"', "warned.toml": 'rooms = "ES W"', "wrong.toml": 'rooms = "NS S"'}
    folder = write_folder(tmp_path / "pack", files)
    drawn = {name: len(run("check", folder / name).out.splitlines()) > 1 for name in files}
    assert drawn == {"clean.toml": False, "warned.toml": True, "wrong.toml": True}
    assert "  ┌ ╴" in run("check", folder).out


@pytest.mark.parametrize(
    ("flags", "oks", "summary"),
    [([], [True, True], "0 failed, 1 passed with warnings"), (["--strict"], [True, False], "1 failed")],
)
def test_strict_fails_on_a_warning_in_status_words_and_json_alike(tmp_path, flags, oks, summary):
    folder = write_folder(tmp_path / "pack", {"a.toml": PAR_ONE, "b.toml": 'rooms = "E W"'})
    as_json, in_words = run("check", folder, "--json", *flags), run("check", folder, *flags)
    assert as_json.status == in_words.status == (not all(oks))
    assert [(one["ok"], one["errors"], len(one["warnings"])) for one in as_json.json] == [
        (oks[0], [], 0),
        (oks[1], [], 1),
    ]
    assert in_words.out.endswith(f"2 files checked, {summary}\n")
    assert ("b.toml: FAILED" in in_words.out) == bool(flags)
    assert run("check", folder / "a.toml", *flags).status == 0


def test_strict_fails_on_a_warning_about_the_world(tmp_path):
    folder = write_folder(tmp_path / "pack", {"a.toml": PAR_ONE, "world.toml": 'theme = "nigth"'})
    assert [run("check", folder, *flags).status for flags in ([], ["--strict"])] == [0, 1]


TWINS = {
    "world.toml": 'levels = ["c", "broken", "a", "b", "d"]',
    "a.toml": 'rooms = ["NE", "S"]',
    "b.toml": 'name = "Again"\nrooms = "NW E"',
    "broken.toml": "rooms",
    "c.toml": 'name = "First"\nrooms = "NW E"',
    "d.toml": 'rooms = "SW E"',
}


def warnings_of(*targets):
    findings = run("check", *targets, "--json").json
    return [(Path(one["file"]).stem, text.split(": ", 1)[1]) for one in findings for text in one["warnings"]]


@pytest.mark.parametrize(("write", "name"), [(write_folder, "pack"), (write_zip, "pack.mazepack")])
def test_a_twin_names_the_earlier_level_in_playing_order(tmp_path, write, name):
    pack, same = write(tmp_path / name, TWINS), "the same puzzle as c.toml (First)"
    assert warnings_of(pack) == [("a", f"{same}, turned"), ("b", same), ("d", f"{same}, mirrored")]
    assert warnings_of(pack / "b.toml", pack / "c.toml") == [("b", same)]


def test_a_level_is_no_twin_of_itself_or_of_one_in_another_pack(tmp_path):
    folder = write_folder(tmp_path / "pack", {"a.toml": PAR_ONE})
    write_zip(folder / "exported.mazepack", {"b.toml": PAR_ONE})
    assert warnings_of(folder, folder / "a.toml", folder / ".." / "pack" / "a.toml") == []


IDLE = 'rooms = ["W E", ". ."]\ngoal = "1,0"\n'


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        (IDLE + 'locked = ["1,1"]', "an idle piece, which can go without changing par or ways: lock 1,1"),
        (IDLE + 'locked = ["0,1", "1,1"]', "ways: lock 0,1, lock 1,1"),
        ('kind = "cloud"\nblocks = "R ."\ntarget.water = 1\nwalls.solid = ["1,0:S"]', "ways: wall 1,0:S"),
        ('kind = "forge"\nmetals = ["I C", "B B"]\nmould = ["C I", ". ."]\nlocked = ["0,1"]', "lock 0,1"),
    ],
)
def test_idle_pieces_are_one_warning(tmp_path, text, ending):
    (path := tmp_path / "level.toml").write_text(text)
    [(_file, warning)] = warnings_of(path)
    assert warning.endswith(ending)


def test_pieces_that_matter_or_that_lie_in_an_unsolvable_level_are_not_idle(tmp_path):
    (path := tmp_path / "level.toml").write_text(IDLE + 'locked = ["0,0", "1,1"]')
    assert warnings_of(path, "gatehouse") == []


def test_idle_pieces_get_the_whole_time_limit_only_where_they_can_fail_a_level(tmp_path, monkeypatch):
    monkeypatch.setattr(checking, "_SHARE_FOR_IDLE", 1e-12)
    (path := tmp_path / "level.toml").write_text(IDLE + 'locked = ["1,1"]')
    assert "idle pieces not settled in time" in run("check", path).out
    assert run("check", path, "--strict").status == 1


def test_pack_gives_the_same_warnings_and_still_writes(tmp_path):
    idle = IDLE + 'locked = ["1,1"]'
    folder = write_folder(tmp_path / "pack", {"a.toml": idle, "b.toml": idle})
    outcome = run("pack", folder, "-o", tmp_path / "out.mazepack")
    assert (outcome.status, outcome.err) == (0, run("check", folder).err)
    assert ("the same puzzle as a.toml" in outcome.err, outcome.err.count("lock 1,1")) == (True, 2)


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
