"""Ways, endings, idle pieces, the stepper and the intended solution."""

from dataclasses import replace
from itertools import combinations

import pytest

from mazeblocks import inspect, load_level, solve
from mazeblocks.core.distinct import same_solution
from mazeblocks.core.generation import Request
from mazeblocks.core.history import History
from mazeblocks.core.level import revised, rules_of
from mazeblocks.kinds.maze.rules.rooms import read_swap
from mazeblocks.play.jobs import Update
from mazeblocks_editor.kinds.maze.drawn_route import route_taken, scramble_keeping_route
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
    assert "SOLUTIONS 1 · 2 ways" in designer.text
    assert "Idle: lock 0,1." in designer.text
    assert "idle" in designer.shell.canvas.texts()
    designer.click("tool:lock", (0, 1))
    assert "idle" not in designer.text.lower()
    designer.click("tool:move")
    designer.drag((1, 1), (1, 0))
    designer.wait(0.6)
    assert "Par 1 SOLUTIONS 1" in designer.text


def test_each_solution_and_ending_can_be_stepped_through():
    designer = studied("classic")
    found, seen = inspect(designer.draft.level()), []
    designer.press("h")
    for number in range(1, found.ways + 1):
        assert f"Solution {number} of {found.solutions}" in designer.text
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
    assert "count_job" in [job.work.__name__ for job in runner.running]
    designer.press("m")
    assert runner.running == []


def test_the_stepper_walks_different_solutions_before_their_orders():
    designer = studied("rush-hour")
    designer.wait(0.6)
    level, seen = designer.draft.level(), []
    designer.press("h")
    for number in range(1, 6):
        assert f"Solution {number} of 5" in designer.text
        seen.append(designer.editor.walkthrough.steps)
        designer.press("down")
    assert designer.editor.walkthrough.steps == seen[0]
    assert not any(same_solution(rules_of(level), *pair) for pair in combinations(seen, 2))
    designer.click("next list")
    assert "Way 1 of 31" in designer.text


@pytest.mark.parametrize("chord", ["j", "x", "f1", "ctrl+shift+s", "ctrl+n"])
def test_the_count_arrives_behind_whatever_is_opened_straight_after_an_edit(chord):
    designer = studied(TWO_WAYS)
    designer.press("m", chord)
    designer.wait(1)
    assert designer.screen is not designer.editor
    assert "SOLUTIONS 1 · 2 ways" in designer.text


def test_a_playtest_stops_the_count_and_a_fresh_count_keeps_the_old_on_show():
    runner = ManualRunner()
    designer = Designing(TWO_WAYS, runner=runner)
    designer.editor._analysis.note_proved(designer.draft, 2)
    designer.wait(0.6)
    job, reports = runner.running[-1], []
    job.work(*job.args, report=reports.append, cancelled=lambda: False)
    runner.post(Update(reports[0]))
    designer.wait(0.1)
    designer.press("f5")
    designer.wait(0.1)
    assert job.cancelled
    designer.press("escape")
    designer.wait(0.6)
    assert runner.running[-1].work is job.work
    runner.post(Update(reports[0]))
    designer.wait(0.1)
    assert "SOLUTIONS 1 · 2 ways" in designer.text


def test_a_playtest_starts_where_the_stepper_stands_and_the_whole_line_is_kept():
    designer = studied(TWO_WAYS)
    designer.press("h", "right")
    first, second = designer.editor.walkthrough.steps
    assert "F5 playtests from here" in designer.text
    designer.click("playtest")
    assert "started after move 1" in designer.text
    assert designer.screen.history.line() == [first]
    designer.press("escape")
    assert "Move 1 of 2" in designer.text
    win_playtest(designer, [second])
    designer.click("keep solution")
    assert designer.draft.solution == (first, second)
    designer.press("h", "right", "right", "f5")
    assert (designer.screen.history.line(), "started after" in designer.text) == ([], False)


@pytest.mark.parametrize("level", ["hallmark", "rain-barrel", "forge"])
def test_every_kind_is_playtested_from_the_steppers_position(level):
    designer = studied(level)
    designer.press("h", "right")
    state = designer.editor.walkthrough.history.now.state
    designer.press("f5")
    designer.wait(0.3)
    assert designer.screen.history.now.state == state != designer.screen.history.puzzle.first_state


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
