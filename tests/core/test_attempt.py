import shutil
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeblocks import Attempt, IllegalMove, LevelError, load_attempt, load_level, solve
from mazeblocks.core import attempt as attempts
from mazeblocks.core.history import History
from mazeblocks.core.replay import history_after, moments_of
from mazeblocks.play.session import Session
from mazeblocks.store.player import PlayerData
from mazeblocks.store.share import attempt_code
from tests.support.commands import run
from tests.support.folders import FIXTURES

level_named = cache(load_level)
KINDS = "staircase", "turnkey", "conveyor", "gold-bar", "two-orders", "downpour"
DEEDS = st.lists(
    st.integers(0, 99)
    | st.sampled_from(["undo", "undo", "redo", "reset", "scramble", "relax", 0.3, 7.0, 500.0]),
    max_size=25,
)


def do(history, deed):
    try:
        if isinstance(deed, float):
            history.tick(deed)
        elif deed == "relax":
            history.relaxed = not history.relaxed
        elif deed == "scramble":
            history.scramble(1)
        elif isinstance(deed, str):
            getattr(history, deed)()
        elif moves := history.puzzle.legal_moves(history.now.state):
            history.play(moves[deed % len(moves)])
    except IllegalMove:
        pass


def standing(history):
    record = history.record()
    return history.now.state, history.status, history.now.moves, record.steps, record.position


@pytest.mark.parametrize("name", KINDS)
@settings(max_examples=25)
@given(deeds=DEEDS)
def test_a_code_replays_the_game_at_every_step(name, deeds):
    history, seen = History(level_named(name)), {}
    for deed in deeds:
        before = history.log.length
        do(history, deed)
        if history.log.length > before:
            seen[history.log.length] = history.now.state, history.now.run.time_left
    sent = load_attempt(attempt_code(history.attempt()))
    assert [(step, step.seconds) for step in sent.steps] == [
        (one, one.seconds) for one in history.attempt().steps
    ]
    assert standing(history_after(sent)) == standing(history)
    moments = moments_of(sent)
    for position, (state, time_left) in seen.items():
        assert moments[position].now.state == state
        assert moments[position].now.run.time_left == pytest.approx(time_left)


@pytest.mark.parametrize("name", KINDS)
@settings(max_examples=15)
@given(before=DEEDS, after=DEEDS, log=st.sampled_from([None, "damaged"]))
def test_a_save_with_no_usable_log_gives_an_attempt_that_play_can_go_on_from(name, before, after, log):
    history = History(level_named(name))
    for deed in before:
        do(history, deed)
    resumed = History.replayed(history.level, replace(history.record(), log=log))
    for deed in after:
        do(resumed, deed)
    assert standing(history_after(resumed.attempt())) == standing(resumed)


def test_the_games_of_release_0_2_give_attempts(home):
    shutil.copytree(FIXTURES / "release-0.2" / "home", home, dirs_exist_ok=True)
    player = PlayerData.open()
    games = [player.saved_game(level) for level in player.recent_levels(())]
    for game in games:
        assert standing(history_after(game.attempt())) == standing(game)
    assert {"move", "scramble", "hint"} <= {step.action for game in games for step in game.attempt().steps}


def test_a_session_logs_in_order_and_the_save_keeps_it():
    level = level_named("staircase")
    session = Session(History(level), PlayerData.open())
    session.run_clock(1.5)
    session.play("1,0:W")
    session.undo()
    session.undo()  # there is nothing to take back, so it is no step
    session.run_clock(2)
    session.ask_for_hint()
    session.poll_solver(0)
    session.ask_for_hint()
    steps = PlayerData.open().saved_game(level).attempt().steps
    assert steps == ["0,0:E", "undo", f"hint {session.hints.move}"]
    assert [(step.action, step.seconds) for step in steps] == [("move", 1.5), ("undo", 1.5), ("hint", 3.5)]


def test_looking_back_from_a_dead_end_leaves_no_step():
    session = Session(History(level_named("downpour")))
    session.play("E")
    assert list(session.hints._earlier_states())
    assert session.history.attempt().steps == ["E"]


def test_running_out_of_time_is_saved():
    session = Session(History(level := level_named("two-orders")), PlayerData.open())
    session.play(move := session.history.puzzle.legal_moves(session.history.now.state)[0])
    session.run_clock(999)
    assert PlayerData.open().saved_game(level).attempt().steps == [move, "timeout"]


def test_past_the_limit_only_the_present_line_is_left(monkeypatch):
    monkeypatch.setattr(attempts, "MOST_STEPS", 4)
    history = History(level_named("staircase"))
    for deed in (0, "undo", 1, "reset"):
        do(history, deed)
    assert len(history.attempt().steps) == 4
    history.play("0,0:E")
    assert (history.attempt().steps, history.record().log) == (["0,0:E"], None)
    with pytest.raises(LevelError, match="has 5 steps; the limit is 4"):
        attempt_code(Attempt.untimed(history.level, ["0,0:E"] * 5))


def test_a_score_keeps_its_moves_and_an_older_score_gains_them():
    level, player = level_named("staircase"), PlayerData.open()
    best = solve(level).moves
    player.record_win(level, len(best), 3)
    assert player.best_solution(level) is None
    for moves in (best, ["1,0:E", "1,0:E", *best]):
        session = Session(History(level), player)
        for move in moves:
            session.play(move)
    assert PlayerData.open().best_solution(level) == best


def test_the_first_formats_are_still_read(home):
    shutil.copytree(FIXTURES / "attempt-1" / "home", home, dirs_exist_ok=True)
    player, sent = PlayerData.open(), load_attempt((FIXTURES / "attempt-1" / "code.txt").read_text())
    for attempt in (sent, player.last_game()[0].attempt()):
        actions = "move undo redo hint relaxed timed timeout scramble reset move"
        assert " ".join(step.action for step in attempt.steps) == actions
        assert [step.seconds for step in attempt.steps[:4]] == [1.5, 3, 4.5, 6]
    assert player.best_solution(level_named("staircase")) == ["0,1:E", "0,0:S"]


def test_a_round_that_ran_out_of_time_has_nothing_to_explain():
    level = load_level("first-blow")
    code = attempt_code(Attempt.untimed(level, [solve(level).moves[0], "timeout"]))
    assert run("explain", code, "--json").json == {"status": "unsolvable", "moves": None, "steps": []}
