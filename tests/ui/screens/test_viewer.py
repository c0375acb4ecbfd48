from itertools import combinations

import pyperclip
import pytest

from mazeblocks import Attempt, Game, load_attempt, load_level, share_code, solve
from mazeblocks.core import attempt as attempts
from mazeblocks.core.history import History
from mazeblocks.store.player import PlayerData
from mazeblocks.store.share import attempt_code
from mazeblocks.ui.screens.share_codes import attempts_for_log
from mazeblocks.ui.screens.viewer import Viewer
from mazeblocks.ui.toolkit.input.pad import PadPress
from tests.support import jobs
from tests.support.desktop import eventually
from tests.support.editing import Designing
from tests.support.screens import GameDriver, RecordingDesktop

WIN = ["0,1:E", "0,0:S"]
LONG_WIN = ["1,0:E", "1,0:E", *WIN]


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pyperclip, "copy", held.append)
    monkeypatch.setattr(pyperclip, "paste", lambda: held[-1])
    return held


def played(moves, level="staircase", **options):
    game = GameDriver(level, **options)
    for move in moves:
        game.screen.play(move)
    game.wait(8)
    return game


def watching(attempt, **options):
    game = GameDriver(**options)
    game.navigator.watch(attempt)
    return game, game.shell.top


def wandering(name):
    """An attempt with every kind of step that the level allows, which ends in a win."""
    history = History(level := load_level(name))
    moves = solve(level).moves
    history.play(moves[0])
    history.undo()
    history.redo()
    history.note_hint(moves[1])
    history.tick(500)
    if level.kind == "forge":
        history.scramble(1)
    history.reset()
    for move in moves:
        history.tick(1)
        history.play(move)
    return history.attempt()


@pytest.mark.parametrize(
    "name", ["staircase", "turnkey", "conveyor", "riveted-plate", "two-orders", "downpour"]
)
def test_every_kind_plays_to_its_end_and_looks_the_same_from_either_side(name):
    game, viewer = watching(wandering(name))
    game.wait(80)
    assert (viewer.playing, viewer.walkthrough.history.status) == (False, "won")
    assert "Won " in game.text
    views = []
    for keys in (["home"], *[["right"]] * len(viewer.attempt.steps)):
        game.press(*keys)
        game.wait(8)
        views.append((viewer.walkthrough.history.now.state, game.text))
    while views:
        assert (viewer.walkthrough.history.now.state, game.text) == views.pop()
        game.press("left")
        game.wait(8)


def test_a_rounds_clock_runs_down_and_out():
    game, viewer = watching(wandering("two-orders"))
    game.press("home", *["right"] * 4, "space")
    assert "1:30" in game.text
    game.wait(0.2)
    assert 0 < viewer.walkthrough.history.now.run.time_left < 60
    game.wait(2)
    assert "Time ran out." in game.text


def test_a_win_offers_a_shortest_solution_only_over_par():
    assert "watch shortest" not in played(WIN).buttons
    game = played(LONG_WIN)
    game.click("watch")
    assert (game.shell.top.attempt.steps, "The plan" in game.text) == (LONG_WIN, False)
    game.click("leave", "watch shortest")
    assert (len(game.shell.top.attempt.steps), "The plan" in game.text) == (2, True)
    game.click("switch")
    assert "The plan" not in game.text


def captions_while_stepping(game, key, times):
    captions = []
    for _ in range(times):
        game.wait(3)
        captions.append(game.shell.top.caption)
        game.press(key)
    return captions


def planned_in_the_editor(name):
    designer = Designing(name)
    designer.wait(2)
    designer.click("plan")
    designer.press("space")
    return designer


def test_the_editor_tells_the_plan_that_explain_gives_and_steps_back_through_it():
    designer = planned_in_the_editor("scaffold")
    forth = captions_while_stepping(designer, "right", 9)
    told = [
        f"the plan, {at} of 4: {step['text'].lower()}"
        for at, step in enumerate(Game(load_level("scaffold")).explain()[:-1], 1)
    ]
    assert [caption.lower() for caption in forth[:4]] == told
    assert [caption.split()[0] for caption in forth[4:]] == ["Next:"] * 4 + ["Won"]
    assert captions_while_stepping(designer, "left", 9) == forth[::-1]
    designer.press("escape")
    assert (designer.shell.top, designer.editor.files.document.edits.can_undo) == (designer.editor, False)


def test_the_plan_is_told_afresh_after_a_key():
    captions = captions_while_stepping(planned_in_the_editor("event-horizon"), "right", 24)
    assert [caption.split(" to ")[-1] for caption in captions if "the dots" in caption][:2] == [
        "the key, along the dots.",
        "stop 1, along the dots.",
    ]


@pytest.mark.parametrize("name", ["turnkey", "conveyor", "riveted-plate", "two-orders", "downpour"])
def test_an_explained_solution_of_any_kind_plays_to_its_end(name):
    designer = planned_in_the_editor(name)
    assert "The plan" in designer.text
    designer.press("space")
    designer.wait(90)
    assert "Won " in designer.text


def test_classic_gains_no_button_but_help_leads_to_the_viewer():
    game = played(solve(load_level("classic")).moves, "classic")
    assert "watch" not in game.buttons
    game.click("keys", "watch")
    assert isinstance(game.shell.top, Viewer)


def test_a_stored_best_is_watched_and_an_unwon_game_is_copied(clipboard):
    played(WIN, player=PlayerData.open())
    game = played(["1,0:E"], player=PlayerData.open())
    game.press("ctrl+shift+c")
    assert load_attempt(clipboard[-1]).steps == [*WIN, "reset", "1,0:E"]
    game.press("v", "down")
    assert (game.shell.top.showing.subject, game.shell.top.attempt.steps) == ("best", WIN)
    game.click("copy")
    assert load_attempt(clipboard[-1]).steps == WIN


@pytest.mark.parametrize("keys", [[], ["escape"]], ids=["in play", "on the map"])
def test_watching_a_pasted_win_changes_nothing(home, clipboard, keys):
    game = played(["1,0:E"], player=PlayerData.open())
    game.press(*keys)
    under = game.shell.top
    files = {file: file.read_bytes() for file in home.rglob("*.json")}
    clipboard.append(attempt_code(Attempt.untimed(game.history.level, WIN)))
    game.press("ctrl+v")
    game.wait(10)
    assert "Won in 2 moves." in game.text
    game.press("escape")
    assert (game.shell.top, game.history.attempt().steps) == (under, ["1,0:E"])
    assert {file: file.read_bytes() for file in home.rglob("*.json")} == files


def test_the_editor_watches_a_pasted_attempt_and_can_take_its_level(clipboard):
    designer = Designing()
    draft = designer.editor.draft
    clipboard.append(attempt_code(Attempt.untimed(load_level("staircase"), WIN)))
    designer.press("ctrl+v")
    assert (type(designer.shell.top), designer.editor.draft) == (Viewer, draft)
    designer.click("open level")
    assert designer.editor.draft.name == "Staircase"


def test_my_attempt_is_copied_whole_while_only_its_solution_is_shown(clipboard):
    game = played(["1,0:E"])
    game.press("z")
    for move in WIN:
        game.screen.play(move)
    game.press("v")
    game.click("copy")
    game.press("ctrl+shift+c", "ctrl+c")
    assert [load_attempt(code).steps for code in clipboard[1:]] == [*[["1,0:E", "undo", *WIN]] * 2, WIN]


def test_a_reply_that_quotes_the_level_opens_the_attempt_and_junk_leaves_it_open(clipboard):
    game, level = GameDriver(), load_level("staircase")
    clipboard.append(f"> {share_code(level)}\nmy try: {attempt_code(Attempt.untimed(level, WIN))}")
    game.press("ctrl+v")
    assert game.shell.top.attempt.steps == load_attempt(clipboard[-1]).steps == WIN
    clipboard.append("hello")
    game.press("ctrl+v")
    assert (game.shell.top.attempt.steps, "no share code" in game.shell.notice) == (WIN, True)
    clipboard.append(f"Zumba 2 - congratulations! {share_code(level)}")
    game.press("ctrl+v")
    assert (game.shell.top, game.history.level.name) == (game.screen, "Staircase")


@pytest.mark.parametrize(("name", "move"), [("canary", "0,0:E"), ("drizzle", "W")])
def test_a_dead_end_is_shown_where_the_player_met_it(name, move):
    game, viewer = watching(Attempt.untimed(load_level(name), [move, "undo"]))
    game.press("right")
    game.wait(8)
    assert viewer.caption == "No way to win is left."
    assert name == "drizzle" or game.picture.plan_step[0].say == "stranded"
    game.press("left")
    game.wait(8)
    assert viewer.caption.startswith("Next")


def test_a_bad_attempt_and_one_past_the_limit_are_explained(clipboard, monkeypatch):
    monkeypatch.setattr(attempts, "MOST_STEPS", 2)
    game = played(["1,0:E"] * 3)
    clipboard.append(attempt_code(Attempt.untimed(game.history.level, ["redo"])))
    game.press("ctrl+v")
    assert 'step 1, "redo", does not replay' in game.shell.notice
    game.press("ctrl+shift+c")
    assert "has 3 steps; the limit is 2" in game.shell.notice
    game.press("z", "ctrl+shift+c")
    assert "only the moves since the last reset" in game.shell.notice


def test_the_pointer_and_the_gamepad_step_and_scrub():
    game, viewer = watching(Attempt.untimed(load_level("staircase"), ["1,0:E"] * 40))
    game.click("step on", "step on", "step back")
    assert (viewer.walkthrough.position, viewer.playing) == (1, False)
    scale, (x, y) = game.shell.canvas.scale, viewer._track.centre
    game.shell.pointer_down((x * scale, y * scale))
    assert viewer.walkthrough.position == 20
    game.shell.pointer_moved((5000, 0))
    game.shell.pointer_up((5000, 0))
    assert viewer.walkthrough.position == 40
    for button, position in (
        ("LB", 36),
        ("D-pad left", 35),
        ("RB", 39),
        ("L3", 0),
        ("D-pad right", 1),
        ("A", 1),
    ):
        game.shell.pad(PadPress(button))
        assert viewer.walkthrough.position == position
    assert viewer.playing
    game.shell.pad(PadPress("Back"))
    assert "Play or pause" in game.text
    for _ in range(2):
        game.shell.pad(PadPress("B"))
    assert game.shell.top is game.screen


@pytest.mark.parametrize("size", [(420, 420), (420, 800), (640, 420), (900, 600), (3440, 1440)])
def test_nothing_overlaps(size):
    game = played(LONG_WIN, size=size)
    for _screen in ("the win", "the viewer"):
        canvas = game.shell.canvas
        rects = [control.rect for control in canvas.controls]
        assert all(rect.cut_to(canvas.window) == pytest.approx(rect) for rect in rects)
        assert not any(one.overlaps(other) for one, other in combinations(rects, 2))
        if game.shell.top is game.screen:
            game.press("v")
    board, track = canvas.board.viewpoint.bounds(), game.shell.top._track
    assert not any(rect.overlaps(board) or rect.overlaps(track) for rect in rects)


def recording(monkeypatch, job):
    monkeypatch.setattr(RecordingDesktop, "record_job", staticmethod(job))
    game = played(WIN)
    game.click("watch", "record")
    return game


def test_a_recording_says_where_it_went_or_why_not(monkeypatch, home):
    game = recording(monkeypatch, jobs.pretend_to_record)
    eventually(lambda: game.wait(0.05) or "done" in game.buttons)
    assert (home / "recordings" / "staircase.gif").read_text() == "first-steps 0,1:E 0,0:S"
    assert "staircase.gif" in game.text.replace(" ", "")
    game = recording(monkeypatch, jobs.fail_to_record)
    assert (
        eventually(lambda: game.wait(0.05) or game.shell.notice) == "Nothing was recorded: the film is out."
    )


def test_a_recording_can_be_cancelled(monkeypatch):
    game = recording(monkeypatch, jobs.record_for_ever)
    dialog = game.shell.top
    eventually(lambda: game.wait(0.05) or dialog._steps)
    game.press("escape")
    assert (type(game.shell.top), dialog._worker.busy) == (Viewer, False)


def test_an_error_log_gets_the_game_and_what_is_watched():
    game = played(["1,0:E"])
    game.navigator.watch(Attempt.untimed(game.history.level, WIN))
    assert [load_attempt(line).steps for line in attempts_for_log(game.shell)] == [["1,0:E"], WIN]
