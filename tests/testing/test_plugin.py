import pytest

from mazeblocks import LevelError, load_level, load_pack
from tests.support.packs import FILES, write_folder, write_zip

PAR_ONE = 'rooms = "W E"\n'


@pytest.fixture
def run_suite(pytester, monkeypatch):
    """Runs a tester's file from one folder above it, as relative paths must not depend on that."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    levels = pytester.path / "suite" / "levels"
    (levels / "more").mkdir(parents=True)
    (levels / "first.toml").write_text(PAR_ONE)
    (levels / "more" / "second.TOML").write_text(PAR_ONE)
    (levels / "world.toml").write_text('name = "No level"')

    def run_suite(source):
        (levels.parent / "test_theirs.py").write_text(f"import pathlib, pytest, mazeblocks\n{source}")
        return pytester.runpytest_inprocess("-p", "mazeblocks.testing", "--strict-markers", "-v", "suite")

    return run_suite


def test_the_game_fixture_takes_any_level(run_suite):
    result = run_suite("""
def test_it(mazeblocks_game):
    classic = mazeblocks.load_level("classic")
    levels = ["levels/first.toml", pathlib.Path("levels/first.toml")]
    levels += ["classic", classic, mazeblocks.share_code(classic)]
    assert [mazeblocks_game(level).level.name for level in levels] == ["first"] * 2 + ["Classic"] * 3
    with pytest.raises(mazeblocks.LevelError):
        mazeblocks_game("suite/levels/first.toml")
""")
    result.assert_outcomes(passed=1)


def test_the_marker_runs_once_for_each_level_and_a_broken_one_fails_alone(run_suite, pytester):
    (pytester.path / "suite" / "levels" / "broken.toml").write_text('rooms = "W Q"')
    result = run_suite("""
@pytest.mark.mazeblocks_levels("levels")
def test_it(mazeblocks_level):
    assert mazeblocks.solve(mazeblocks_level).par == 1
""")
    result.assert_outcomes(passed=2, errors=1)
    result.stdout.fnmatch_lines(
        ["*test_it?first? PASSED*", "*test_it?more/second? PASSED*", "*row 1, column 2*"]
    )


@pytest.mark.parametrize(
    ("marker", "advice"),
    [
        ('@pytest.mark.mazeblocks_levels("nowhere")', "found no level files"),
        ("@pytest.mark.mazeblocks_levels", "needs a folder"),
        ("", "needs @pytest.mark.mazeblocks_levels"),
    ],
)
def test_a_test_with_no_levels_cannot_pass(run_suite, marker, advice):
    result = run_suite(f"{marker}\ndef test_it(mazeblocks_level): pass")
    result.assert_outcomes(errors=1)
    assert advice in result.stdout.str()


@pytest.mark.parametrize(
    ("path", "cases"),
    [
        ("tides", ["two", "caf*", "one"]),
        ("tides/world.toml", ["two", "caf*", "one"]),
        ("tides.mazepack", ["two", "caf*", "one"]),
        ("tides.mazepack/world.toml", ["two", "caf*", "one"]),
        ("tides/one.toml", ["one"]),
    ],
)
def test_the_marker_runs_a_folder_pack_or_file_in_playing_order(run_suite, pytester, path, cases):
    write_folder(pytester.path / "suite" / "tides", FILES)
    write_zip(pytester.path / "suite" / "tides.mazepack", FILES)
    result = run_suite(f"""
@pytest.mark.mazeblocks_levels({path!r})
def test_it(mazeblocks_level):
    assert mazeblocks.solve(mazeblocks_level).par
""")
    result.assert_outcomes(passed=len(cases))
    result.stdout.fnmatch_lines([f"*test_it?{case}? PASSED*" for case in cases])


@pytest.mark.parametrize(("name", "marked"), [("cut.mazepack", "levels"), ("cut.zip", "levels/cut.zip")])
def test_a_pack_that_is_refused_fails_with_its_cause(run_suite, pytester, name, marked):
    (pytester.path / "suite" / "levels" / name).write_bytes(b"PK")
    result = run_suite(f"@pytest.mark.mazeblocks_levels({marked!r})\ndef test_it(mazeblocks_level): pass")
    result.assert_outcomes(errors=1)
    assert "cut short" in result.stdout.str()


def test_a_zip_among_the_levels_is_passed_over(run_suite, pytester):
    write_zip(pytester.path / "suite" / "levels" / "art.zip", {"sky.png": "blue"})
    write_zip(pytester.path / "suite" / "levels" / "backup.zip", FILES)
    result = run_suite('@pytest.mark.mazeblocks_levels("levels")\ndef test_it(mazeblocks_level): pass')
    result.assert_outcomes(passed=2)


def test_the_world_file_in_a_pack_is_a_whole_world(tmp_path):
    pack = write_zip(tmp_path / "tides.zip", FILES)
    with pytest.raises(LevelError, match=r"found a whole world.*two\.toml"):
        load_level(pack / "world.toml")
    assert load_pack(pack / "world.toml") == load_pack(pack)
