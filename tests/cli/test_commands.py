import json
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import mazeblocks
from mazeblocks import Game, load_level, solve
from mazeblocks.core.errors import NoDisplay
from mazeblocks.store.library import find_level_file
from tests.support.commands import run

SWAP_CASES = json.loads((Path(__file__).parent.parent / "fixtures" / "swap-cases.json").read_text())


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("case", SWAP_CASES, ids=lambda case: case["name"])
def test_swap_cases_replay_as_given(case):
    Path("case.toml").write_text(case["level"])
    outcome = run("replay", "case.toml", *case["moves"], "--json")
    if case["expect"] == "refused":
        assert (outcome.status, outcome.out) == (1, "")
        assert case["moves"][-1] in outcome.err
    else:
        assert (outcome.status, outcome.json, outcome.err) == (0, case["expect"], "")


def test_replay_draws_the_board():
    lines = run("replay", "classic", "0,0:E", "1,0:S").out.splitlines()
    assert (lines[0], lines[-1]) == ("─ ┼ ┌", "won after 2 moves")


def test_solve_gives_moves_that_win():
    outcome = run("solve", "classic", "--json")
    assert (outcome.status, outcome.json["status"], outcome.json["lower_bound"]) == (0, "optimal", 2)
    assert run("replay", "classic", *outcome.json["moves"], "--json").json["status"] == "won"
    assert run("solve", "classic").out == f"optimal: par 2\n{' '.join(outcome.json['moves'])}\n"


@pytest.mark.parametrize(
    ("rooms", "expected"), [("E W", (0, "optimal", [], 0)), ("N S", (1, "unsolvable", None, None))]
)
def test_solve_on_levels_with_nothing_to_find(rooms, expected):
    Path("level.toml").write_text(f'rooms = "{rooms}"')
    outcome = run("solve", "level.toml", "--json")
    assert (outcome.status, *(outcome.json[key] for key in ("status", "moves", "lower_bound"))) == expected


def test_generate_writes_the_same_level_for_the_same_seed():
    for name, seed in (("a.toml", 5), ("b.toml", 5), ("c.toml", 6)):
        assert run("generate", "--size", "4x3", "--par", 3, "--seed", seed, "-o", name) == (0, "", "")
    level = load_level("a.toml")
    assert (level.par, solve(level).par, [len(row) for row in Game(level).board]) == (3, 3, [4, 4, 4])
    assert Path("a.toml").read_bytes() == Path("b.toml").read_bytes() != Path("c.toml").read_bytes()


def test_a_shared_code_is_a_level_to_every_command():
    code = run("share", "classic").out.strip()
    assert run("replay", code) == run("replay", "classic")
    assert run("check", code, "--json").json == [{"file": code, "ok": True, "errors": [], "warnings": []}]


def test_levels_lists_the_campaign_then_the_players_own_as_plain_text(home):
    (folder := home / "levels").mkdir()
    (folder / "mine.toml").write_text('name = "[/red]\\u001b[2J"\nrooms = "W E"')
    (folder / "broken.toml").write_text("rooms =")
    outcome = run("levels", "--json")
    assert (outcome.status, outcome.json[0]["id"], outcome.json[0]["par"]) == (0, "classic", 2)
    assert outcome.json[-1] == {
        "id": "mine",
        "name": "[/red]\x1b[2J",
        "kind": "maze",
        "world": "My levels",
        "par": None,
        "file": str(folder / "mine.toml"),
        "main_road": False,
    }
    assert "broken.toml" in outcome.err
    assert run("levels").out.endswith("[/red]\\x1b[2J\n")


def test_version_and_help():
    assert run("--version") == (0, f"mazeblocks {mazeblocks.__version__}\n", "")
    assert "screenshot" in run("--help").out


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("replay missing.toml --json", 1, "no such file"),
        ("replay classic 0,0:E sideways", 1, 'move 2, "sideways"'),
        ("share .", 1, "folder"),
        ("play mb1-abc", 1, "damaged"),
        ("screenshot classic 0,0:N -o a.png", 1, "0,0:N"),
        ("generate --size 3x3 --par 2 -o missing/a.toml", 1, "folder does not exist"),
        ("generate --size 2x1 --par 9 -o a.toml", 1, "impossible"),
        ("generate --size 33x3 --par 2 -o a.toml", 2, "32"),
        ("generate --size 3x3 --par -1 -o a.toml", 2, "--par"),
        ("generate --size 3x3 --par 2 --kind [/x] -o a.toml", 2, "maze"),
        ("generate --size 3x3 --par 2 --movement hop -o a.toml", 2, "swap"),
        ("solve classic --time-limit nan", 2, "0 seconds or more"),
        ("check classic --time-limit -1", 2, "0 seconds or more"),
        ("play classic --size big", 2, "1280x720"),
        ("screenshot classic -o a.png --size 319x320", 2, "320x320"),
        ("screenshot classic -o a.png --size 7680x4321", 2, "7680x4320"),
        ("screenshot classic -o a.jpg", 2, ".png"),
        ("check", 2, "Missing"),
        ("dance", 2, "dance"),
    ],
)
def test_a_failure_names_its_cause_and_leaves_no_result(command, status, cause):
    outcome = run(*command.split())
    assert (outcome.status, outcome.out, list(Path().iterdir())) == (status, "", [])
    assert cause in outcome.err


@pytest.fixture
def engine(monkeypatch):
    """Stands in for the engine, which has window tests of its own."""
    engine = SimpleNamespace()
    monkeypatch.setitem(sys.modules, "mazeblocks.engine.launch", engine)
    return engine


def test_the_window_gets_the_level_and_size(engine):
    opened = []
    engine.play = lambda *arguments: opened.append(arguments)
    assert [run().status, run("play", "classic", "--size", "800X600").status] == [0, 0]
    assert opened == [(None, None, None), (load_level("classic"), (800, 600), find_level_file("classic"))]


def test_a_screenshot_is_of_the_played_game_and_is_all_that_comes_out(engine):
    def screenshot(history, size, file, language):
        assert file == find_level_file("classic")
        print("engine chatter")
        return f"{history.now.moves} {size}".encode()

    engine.screenshot = screenshot
    outcome = run("screenshot", "classic", "0,0:E", "-o", "shot.png")
    assert (outcome.status, outcome.out, Path("shot.png").read_text()) == (0, "", "1 (1280, 720)")


def test_a_missing_display_is_one_line(engine):
    def play(level, size, file):
        raise NoDisplay("There is no display.")

    engine.play = play
    assert run() == run("play", "classic") == (1, "", "mazeblocks: There is no display.\n")
