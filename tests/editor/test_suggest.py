"""The Suggest panel: its aims, and what its cards say."""

import pytest

from mazeblocks import solve
from mazeblocks.core.suggestions import Aim, Depth
from mazeblocks_editor.model.suggestion_words import par_change, solutions_of
from tests.editor.test_insight import TWO_WAYS, studied
from tests.support.editing import Designing
from tests.support.runners import ManualRunner

INTENDED = TWO_WAYS + 'solution = ["1,0:S", "2,0:S"]\n'


def cards(designer):
    return [name for name in designer.buttons if name.startswith("suggestion:")]


def test_a_suggestion_is_previewed_and_taken_in_one_click_and_one_step():
    designer = studied(TWO_WAYS)
    before, picture = designer.draft, designer.picture
    designer.click("suggest")
    assert ", was 2" in designer.text
    first = cards(designer)[0]
    designer.shell.pointer_moved(designer.pixel_of(first))
    previewed = designer.picture
    assert (previewed != picture, designer.draft) == (True, before)
    designer.click(first)
    assert designer.picture == previewed
    assert solve(designer.draft.level()).par == designer.editor.review.par in (3, 4)
    designer.press("ctrl+z")
    assert designer.draft == before


def test_a_par_is_typed_or_stepped_and_the_aim_is_remembered():
    designer = studied(TWO_WAYS)
    designer.click("suggest", "aim:par")
    assert "Par 3, was 2" in designer.text
    designer.click("par")
    designer.press("ctrl+a")
    designer.type("40\n")
    assert "No single edit gives par 40" in designer.text
    designer.press("escape", "j")
    assert "No single edit gives par 40" in designer.text
    designer.click("aim:easier")
    designer.click(cards(designer)[0])
    assert designer.editor.review.par <= 2


def test_cards_say_what_becomes_of_the_intended_solution_and_keep_leaves_those_out():
    designer = studied(INTENDED)
    designer.click("suggest")
    assert "Breaks the intended solution" in designer.text
    designer.click("keep")
    assert "Par cannot rise above 2 while the solution is kept" in designer.text
    designer.click("aim:easier")
    assert "Shortcuts the intended solution" in designer.text
    assert "Breaks the intended" not in designer.text
    designer.click("aim:fewer")
    assert "only one solution already" in designer.text


def test_with_no_intended_solution_the_first_shortest_is_kept_and_a_new_aim_ends_the_old_search():
    designer, runner = studied(TWO_WAYS), ManualRunner()
    designer.editor.insight._runner = runner
    designer.click("suggest", "aim:easier", "keep")
    assert "first solution" in designer.buttons["keep"].tip
    assert [job.args[1] for job in runner.running] == [
        Aim("easier", keep=tuple(designer.editor.review.moves))
    ]
    designer.press("escape")
    assert runner.running == []


def test_a_piece_that_would_be_idle_is_named_and_tagged_in_the_preview():
    designer = studied("two-wards")
    designer.click("suggest", "aim:par", "par:more", "par:more")
    assert "Makes gate 0,1 idle" in designer.text
    assert "idle" not in designer.shell.canvas.texts()
    designer.shell.pointer_moved(designer.pixel_of(cards(designer)[-1]))
    assert "idle" in designer.shell.canvas.texts()


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        (Depth(None, 0, 0, False), Depth(3, 2, 6, False), ("2 solutions", "Par 3")),
        (Depth(3, 4, 4, False), Depth(3, 1, 6, False), ("1 solution, was 4", "Par 3")),
        (Depth(3, 4, 4, False), Depth(5, 4, 9, True), ("4 solutions", "Par 5, was 3 · setback")),
        (Depth(3, 1, 1, True), Depth(3, 1, 1, False), ("1 solution", "Par 3 · no setback")),
    ],
)
def test_every_change_is_put_in_words(before, after, words):
    assert (solutions_of(before, after), par_change(before, after)) == words


def test_a_round_has_nothing_to_suggest():
    designer = Designing("forge")
    designer.press("j")
    assert "nothing to suggest" in designer.shell.notice


def test_the_arrows_keep_to_the_cards_or_to_the_aims():
    designer = studied(TWO_WAYS)
    designer.press("j", "down", "down")
    assert designer.shell.focused == cards(designer)[1]
    designer.press("left", "down", "enter", "right")
    assert (designer.shell.focused, "Par 1, was 2" in designer.text) == (cards(designer)[0], True)


def test_with_no_intended_solution_a_higher_par_is_not_said_to_break_nothing():
    designer = Designing("snuffed-out")
    designer.settle()
    designer.press("j")
    designer.settle()
    assert designer.text.count("Breaks a present solution") == designer.text.count(", was 3") > 0
