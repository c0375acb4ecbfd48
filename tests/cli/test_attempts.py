import pytest
from PIL import Image, ImageChops

from mazeblocks import Attempt, load_attempt, load_level
from mazeblocks.store.share import attempt_code
from mazeblocks.testing import assert_wins
from tests.support.commands import run, run_python

WIN = "0,1:E", "0,0:S"


def code_of(*steps):
    return attempt_code(Attempt.untimed(load_level("staircase"), steps))


def test_share_with_moves_gives_an_attempt_that_replay_takes_and_adds_to():
    begun = run("share", "staircase", "1,1:W").out
    assert load_attempt(begun).steps == [WIN[0]]
    assert run("replay", begun, "--json").json == run("replay", "staircase", WIN[0], "--json").json
    assert run("replay", begun, WIN[1]).out.endswith("won after 2 moves\n")
    assert load_attempt(run("share", begun, WIN[1]).out).steps == list(WIN)
    assert run("share", begun).out == run("share", "staircase").out


def test_assert_wins_takes_an_attempt():
    attempt = load_attempt(code_of("0,0:E", "undo", *WIN))
    assert_wins(attempt)
    with pytest.raises(AssertionError, match=r"Downpour: step 1, .* does not replay"):
        assert_wins(load_level("downpour"), attempt)
    with pytest.raises(AssertionError, match=r"(?s)not won: its last status is playing.*0,0:S, undo"):
        assert_wins(load_attempt(code_of(*WIN, "undo")))


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (["share", "staircase", "9,9:E"], 1, 'move 1, "9,9:E", is refused'),
        (["replay", code_of(*WIN)[:-4]], 1, "damaged or cut short"),
        (["play", code_of("redo")], 1, "does not replay"),
        (["record", "staircase", "-o", "film.mp4"], 2, "expected a .gif or .webp"),
        (["record", "staircase", "-o", "film.gif", "--size", "4000x4000"], 2, "1920x1080"),
        (["record", "staircase", "-o", "none/film.gif"], 1, "folder does not exist"),
        (["record", "shut.toml", "-o", "film.gif"], 1, "nothing to record: unsolvable"),
    ],
    ids=range(7),
)
def test_a_refusal_names_its_cause(words, status, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "shut.toml").write_text('rooms = "N N"')
    outcome = run(*words)
    assert (outcome.status, cause in outcome.err) == (status, True), outcome.err


@pytest.mark.parametrize(
    ("level", "name"), [("staircase", "won.gif"), (code_of(WIN[0], "undo"), "sent.webp")], ids=["gif", "webp"]
)
def test_record_makes_a_loop_that_moves(level, name, tmp_path, home, opengl):
    outcome = run_python("-m", "mazeblocks", "record", level, "--size", "420x420", "-o", tmp_path / name)
    assert outcome == (0, "", "")
    with Image.open(tmp_path / name) as film:
        assert (film.format.lower(), film.size, film.info["loop"]) == (name.split(".")[1], (420, 420), 0)
        first = film.convert("RGB")
        film.seek(film.n_frames // 3)
        board = (100, 100, 320, 320)
        assert ImageChops.difference(first, film.convert("RGB")).crop(board).convert("L").getextrema()[1] > 80
    assert not list(home.iterdir())


@pytest.mark.parametrize(
    ("preamble", "level", "cause"),
    [
        ("sys.modules['PIL._webp'] = None", "staircase", "cannot write WebP"),
        ("pass", code_of(*["reset"] * 301), "301 steps, and a recording takes 300"),
    ],
    ids=["no webp", "too long"],
)
def test_what_cannot_be_filmed_is_refused(preamble, level, cause, tmp_path):
    script = f"import sys; {preamble}; from mazeblocks.cli import main; main()"
    outcome = run_python("-c", script, "record", level, "-o", tmp_path / "film.webp")
    assert (outcome.status, cause in outcome.err, outcome.err.count("\n")) == (1, True, 1), outcome.err


def test_assert_wins_says_how_to_read_a_bare_code():
    with pytest.raises(TypeError, match="load_attempt"):
        assert_wins(run("share", "classic", "1,0:S").out)
