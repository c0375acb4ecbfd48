"""The solver's read-out, the solution, the scramble and the playtest."""

import pytest

from mazeblocks import load_level, solve
from mazeblocks.core.errors import LevelError
from mazeblocks.core.solution import Solution
from mazeblocks.play.jobs import Update
from mazeblocks.ui.screens.play import PlayScreen
from mazeblocks_editor.model.analysis import Review
from mazeblocks_editor.model.draft import Draft, in_words
from mazeblocks_editor.model.readout import remark_on, solver_card
from tests.support.editing import Designing
from tests.support.runners import ManualRunner


def drawn():
    designer = Designing()
    designer.drag((0, 0), (2, 0), (2, 2), (0, 2), (0, 4), (4, 4))
    designer.settle()
    return designer


def test_par_follows_the_edits():
    designer = Designing("classic")
    designer.settle()
    assert "Par 2" in designer.text
    designer.click("tool:move")
    designer.drag((0, 0), (1, 0))
    assert "Solving…" in designer.text
    designer.settle()
    assert "Par 1" in designer.text
    designer.press("ctrl+z")
    assert "Par 2" in designer.text


def test_an_unsolvable_level_gets_its_reason_and_a_connected_one_a_warning():
    designer = Designing('rooms = ["NS NS", "NS NS"]')
    designer.settle()
    assert "Unsolvable" in designer.text
    assert "No room opens to the east" in designer.text
    assert "starts connected" in drawn().text


def test_bounds_show_until_par_is_proved_and_an_edit_cancels_the_search():
    runner = ManualRunner()
    designer = Designing("classic", runner=runner)
    designer.settle()
    runner.post(Update(Review(Solution.bounded(["0,0:E"] * 11, 9))))
    designer.settle()
    assert "Par 9 to 11" in designer.text
    [job] = runner.running
    designer.click("tool:erase")
    designer.fill_in("name", "Renamed")
    designer.settle()
    assert runner.running == [job]
    runner.post(Update(Review(Solution.bounded(["0,0:E"] * 9, 9)), done=True))
    designer.click((1, 1))
    assert runner.running == []
    designer.settle()
    assert "Solving…" in designer.text
    runner.post(Update(None, done=True, error="It died."))
    designer.settle()
    assert "The solver stopped: It died." in designer.text


@pytest.mark.parametrize(
    ("review", "card", "remark"),
    [
        (Review(Solution.bounded(None, 7)), "Par 7 or more", None),
        (Review(Solution.bounded(None, 7), done=True), "Par 7 or more", "could not be proved"),
        (Review(Solution.bounded(["a", "b"], 2), has_par=False, done=True), "Won in 2 moves", None),
        (Review(Solution.bounded(None, 0), False, ("Inert.",), done=True), "Undecided", "Inert."),
        (Review(fault="stacks: too tall", done=True), "Not valid", "too tall"),
    ],
)
def test_other_reviews_in_words(review, card, remark):
    said = remark_on(Draft.blank(), review)
    assert solver_card(review).value == card
    assert said is None if remark is None else remark in said.text


def test_the_solution_is_stepped_through_and_leaves_the_draft_alone():
    designer = Designing("classic")
    designer.settle()
    designer.click("solution")
    assert len(designer.picture.hinted) == 2
    designer.click("step on")
    designer.press("right", "right")
    assert "Move 2 of 2" in designer.text
    assert "PATH YES" in designer.text
    designer.press("left")
    assert "PATH NO" in designer.text
    designer.click("tool:erase")
    designer.press("h")
    designer.click((1, 1))
    assert designer.picture.rooms == load_level("classic").rooms
    assert not designer.modified


def test_a_scramble_has_exactly_the_par_and_the_same_rooms_and_is_one_step():
    designer = drawn()
    before = designer.draft
    designer.type("x4\n")
    designer.settle()
    assert "Par 4" in designer.text
    assert solve(designer.draft.level()).par == 4
    assert sorted(designer.layout.rooms.items) == sorted(before.layout.rooms.items)
    designer.press("ctrl+z")
    assert designer.draft == before


@pytest.mark.parametrize(
    ("par", "words"), [("0", "from 1 to 999"), ("900", "impossible"), ("3", "cannot be connected")]
)
def test_a_scramble_that_cannot_be_says_why(par, words):
    designer = Designing()
    designer.type(f"x{par}\n")
    designer.settle()
    assert words in designer.text
    assert not designer.modified


def test_the_solver_goes_on_beside_a_scramble_and_outlasts_its_cancel():
    runner = ManualRunner()
    designer = Designing("classic", runner=runner)
    designer.click("scramble", "go")
    designer.wait(2.2)
    running = {job.work.__name__: job for job in runner.running}
    assert running.keys() == {"review_job", "scramble_job"}
    assert "with par 6… 2 s" in designer.text
    designer.click("cancel")
    designer.settle()
    assert runner.running == [running["review_job"]]


def test_a_playtest_records_nothing_and_escape_deselects_and_then_returns(home):
    designer = Designing("classic")
    stored = set(home.rglob("*"))
    designer.press("f5")
    designer.click((0, 0), (1, 0), (1, 0), (1, 1))
    assert designer.screen.status == "won"
    designer.click((2, 2))
    designer.press("escape")
    assert isinstance(designer.screen, PlayScreen)
    designer.press("escape")
    assert designer.screen is designer.editor
    assert not designer.modified
    assert designer.shell.player.score(load_level("classic")) is None
    assert designer.shell.player.last_game() is None
    assert set(home.rglob("*")) == stored


def test_a_blank_board_of_any_size_gets_a_first_step_and_no_blame():
    designer = Designing()
    designer.press("ctrl+right")
    designer.settle()
    assert ("Nothing yet" in designer.text, "blue start" in designer.text) == (True, True)
    designer.drag((0, 0), (1, 0))
    designer.settle()
    assert ("Unsolvable" in designer.text, "blue start" in designer.text) == (True, False)


def test_a_par_out_of_reach_ends_with_the_highest_found():
    designer = Designing("rooms = 'E EW EW'")
    designer.type("x3\n")
    designer.settle()
    assert "the highest was 2" in designer.text


def test_the_arrows_step_the_par():
    designer = Designing("classic")
    designer.press("x", "up", "up", "down")
    assert "Scramble to par 7" in designer.text


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (
            LevelError("found no move; unlock a piece", key="locked"),
            "The check found no move. Unlock a piece.",
        ),
        (LevelError('found "Q"; expected a metal', key="stacks"), 'Check the stacks: "Q". It needs a metal.'),
        (LevelError("found a mess", file="a.toml", key="name"), "a.toml: name: found a mess"),
    ],
)
def test_a_drafts_faults_are_told_in_sentences(fault, words):
    assert in_words(fault) == words


def test_the_editor_is_silent_but_for_playtests():
    designer = Designing("gold-bar")
    assert (designer.shell.music, designer.shell.audible()) == (None, False)
    designer.press("f5")
    assert (designer.shell.music, designer.shell.audible()) == ("forge", True)
    designer.press("escape")
    assert designer.shell.music is None
