"""Ways, endings, idle pieces, suggestions and the intended solution."""

from dataclasses import replace

import pytest

from mazeblocks import inspect, load_level, solve
from mazeblocks.core.generation import Request
from mazeblocks.core.history import History
from mazeblocks.core.level import revised
from mazeblocks.core.suggestions import Depth
from mazeblocks.kinds.maze.rules.rooms import read_swap
from mazeblocks_editor.kinds.maze.drawn_route import route_taken, scramble_keeping_route
from mazeblocks_editor.screens.suggest import _gains
from tests.support.editing import Designing
from tests.support.runners import ManualRunner

# Two straights must rise, in either order. The padlock is in nobody's way.
TWO_WAYS = 'rooms = ["E . . W", ". EW EW ."]\ngoal = "3,0"\nlocked = ["0,1"]\n'
DETOUR = 'rooms = ["S EW S", "NS . NS", "NE EW NW"]\ngoal = "2,0"\n'


def studied(level):
    designer = Designing(level)
    designer.wait(0.6)
    return designer


def win_playtest(designer, moves):
    designer.press("f5")
    for move in moves:
        designer.click(*read_swap(move))
        designer.wait(0.5)
    assert designer.screen.status == "won"
    designer.press("escape")


def test_solutions_endings_and_idle_pieces_follow_the_edits():
    designer = studied(TWO_WAYS)
    assert "WAYS 2 1 ending" in designer.text
    assert "Idle: lock 0,1." in designer.text
    assert "idle" in designer.shell.canvas.texts()
    designer.click("tool:lock", (0, 1))
    assert "idle" not in designer.text.lower()
    designer.click("tool:move")
    designer.drag((1, 1), (1, 0))
    designer.wait(0.6)
    assert "Par 1 WAYS 1 1 ending" in designer.text


def test_each_solution_and_ending_can_be_stepped_through():
    designer = studied("classic")
    found, seen = inspect(designer.draft.level()), []
    designer.press("h")
    for number in range(1, found.ways + 1):
        assert f"Way {number} of {found.ways}" in designer.text
        designer.press(*["right"] * found.par)
        assert designer.editor.walkthrough.history.status == "won"
        seen.append(designer.editor.walkthrough.steps)
        designer.press("down")
    assert sorted(seen) == sorted(found.first_ways)
    designer.click("next list")
    assert f"Move 2 of 2 Ending 1 of {found.endings}" in designer.text


def test_an_edit_cancels_the_inspection():
    runner = ManualRunner()
    designer = Designing("classic", runner=runner)
    designer.editor._analysis.note_proved(designer.draft, 2)
    designer.wait(0.6)
    assert "inspect_job" in [job.work.__name__ for job in runner.running]
    designer.press("m")
    assert runner.running == []


def test_a_suggestion_is_previewed_and_taken_in_one_click_and_one_step():
    designer = studied(TWO_WAYS)
    before, picture = designer.draft, designer.picture
    designer.click("suggest")
    assert "par up from 2 to " in designer.text
    first = next(name for name in designer.buttons if name.startswith("suggestion:"))
    designer.shell.pointer_moved(designer.pixel_of(first))
    previewed = designer.picture
    assert (previewed != picture, designer.draft) == (True, before)
    designer.click(first)
    assert designer.picture == previewed
    assert solve(designer.draft.level()).par == designer.editor.review.par > 2
    designer.press("ctrl+z")
    assert designer.draft == before


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        (Depth(None, 0, False), Depth(3, 2, False), "par 3"),
        (Depth(3, 4, False), Depth(3, 1, False), "down to 1 way"),
        (Depth(3, 4, False), Depth(3, 9, True), "a setback"),
        (Depth(3, 4, False), Depth(5, 2, True), "par up from 3 to 5, down to 2 ways, a setback"),
    ],
)
def test_every_way_to_deepen_a_level_is_put_in_words(before, after, words):
    assert after.rank > before.rank
    assert _gains(before, after) == words


def test_a_round_has_nothing_to_deepen():
    designer = Designing("forge")
    designer.press("j")
    assert "nothing to deepen" in designer.shell.notice


def test_a_playtests_win_is_kept_saved_and_watched_over(home):
    designer = studied(TWO_WAYS)
    designer.press("ctrl+k")
    assert "Win a playtest first" in designer.shell.notice
    win_playtest(designer, ["1,0:S", "2,0:S"])
    assert not designer.modified
    designer.click("keep solution")
    designer.save_as("kept")
    assert load_level(home / "levels/kept.toml").solution == ("1,0:S", "2,0:S")
    designer.click("tool:room:EW", (2, 0))
    designer.settle()
    assert "takes 2 moves, but a shortcut takes 1" in designer.text
    designer.click("tool:lock", (1, 1))
    designer.settle()
    designer.click((1, 1), "tool:move")
    designer.drag((1, 1), (3, 1))
    designer.settle()
    assert "The intended solution is broken" in designer.text
    designer.click("forget solution")
    assert designer.draft.solution == ()


@pytest.mark.parametrize("extra", ["", "movement = 'shift'", "powered = true\nstops = ['1,2']"])
def test_a_scramble_can_keep_the_drawn_route(extra):
    drawn = Designing(DETOUR + extra).draft.level()
    for seed in range(3):
        level = scramble_keeping_route(drawn, Request(2, seed))
        history = History(level)
        for move in level.solution:
            history.play(move)
        assert (history.status, solve(revised(level, par=None)).par) == ("won", len(level.solution))
        assert history.puzzle.board(history.now.state) == History(drawn).puzzle.board(
            History(drawn).now.state
        )


def test_a_scramble_says_whether_it_bypassed_the_route(monkeypatch):
    designer = studied('rooms = ["ES NS SW", "NES EW NSW", "NE EW NW"]\ngoal = "2,0"\n')
    drawn, outcomes = route_taken(designer.draft.level(), ()), set()
    for seed in range(8):
        monkeypatch.setattr("mazeblocks_editor.screens.scramble.randbits", lambda _, seed=seed: seed)
        designer.press("x")
        designer.type("2\n")
        designer.settle()
        level = designer.draft.level()
        bypassed = route_taken(level, solve(level).moves) != drawn
        assert ("bypasses your route" in designer.shell.notice) == bypassed
        outcomes.add(bypassed)
        designer.press("ctrl+z")
    assert True in outcomes
    before = designer.draft
    designer.click("scramble", "keep route", "go")
    assert "Your route is a shortest way" in designer.shell.notice
    assert len(designer.draft.solution) == 2
    assert replace(designer.draft, layout=before.layout, solution=()) == before
