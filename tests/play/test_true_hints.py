"""Whatever the player has done, an advised solution wins as promised, and par stays what it is."""

import random
import time
from contextlib import closing, suppress

import pytest

from mazeblocks import Game, IllegalMove, load_level
from mazeblocks.core.history import History
from mazeblocks.core.search import best_answer, breadth_first
from mazeblocks.core.solution import Budget
from mazeblocks.play.jobs import InlineRunner
from mazeblocks.play.session import Session
from mazeblocks.play.worker import Worker
from tests.support.screens import GameDriver

LEVELS = {
    "swap maze": "classic",
    "shift maze": "first-slide",
    "mould": "gold-bar",
    "round": "first-blow",
    "cloud": "just-enough",
}
every_kind = pytest.mark.parametrize("name", LEVELS.values(), ids=LEVELS)


def test_a_hint_after_an_undo_wins_when_it_says():
    game = GameDriver()
    game.screen.play("0,0:E")
    game.screen.play("2,0:S")
    game.press("h", "z", "h")
    assert "1 move to go" in game.screen.hud.message
    game.press("h")
    assert game.screen.status == "won"


def test_par_survives_a_hint_and_an_undo():
    game = GameDriver()
    for move in ("0,0:E", "0,0:E", "0,1:S"):
        game.screen.play(move)
    game.press("h", "z")
    assert game.screen.session.solutions.par == 2


def meddle(game, legal_moves, dice, advice):
    """One thing that a player might do. Old advice is often played out of turn, where it can be misfiled."""
    deed = dice.choice(["move"] * 2 + ["advised"] * 2 + ["old advice"] * 5 + ["undo"] * 5 + ["redo", "anew"])
    moves = {"move": legal_moves, "advised": advice[-1:], "old advice": sorted(set(advice))}.get(deed)
    with suppress(IllegalMove):
        if moves is not None:
            game.play(dice.choice(moves or legal_moves or ["none"]))
        elif deed != "anew":
            getattr(game, deed)()
        elif dice.random() < 0.5:
            game.reset()
        else:
            game.scramble(dice.randrange(1000))


def settle(session, until):
    deadline = time.monotonic() + 60
    session.poll_solver(0)
    while not until():
        assert time.monotonic() < deadline
        time.sleep(0.001)
        session.poll_solver(0)


def assert_true_advice(session):
    history = session.history
    puzzle, state = history.puzzle, history.now.state
    answer = session.solutions.get(state)
    assert session.hints.move == (answer.moves[0] if answer.moves else None)
    for move in answer.moves or ():
        assert puzzle.status(state) == "playing"
        turn = puzzle.play(state, move)
        state = turn.state
    if answer.moves and puzzle.has_par:
        assert puzzle.status(state) == "won"
        assert f" {len(answer.moves)} move" in session.hints.message()
    elif answer.moves:
        assert turn.checkpoint or puzzle.status(state) == "won"
    if answer.proved and puzzle.has_par:
        assert best_answer(puzzle.search(history.now.state, Budget())).par == answer.par


def wander(name, runner, seed, steps):
    history, dice = History(load_level(name)), random.Random(seed)
    history.relaxed = True
    session, advice = Session(history, runner=runner), []
    for _ in range(steps):
        if history.status == "playing" and dice.random() < 0.7:
            session.ask_for_hint()
            settle(session, lambda: not session.hints.thinking)
            assert_true_advice(session)
            advice += [session.hints.move] if session.hints.move else []
        if not history.now.run.scrambled:
            assert session.solutions.par == history.level.par
        meddle(session, history.puzzle.legal_moves(history.now.state), dice, advice)
        session.poll_solver(0)
    session.solutions.stop()
    return len(advice)


@every_kind
def test_hints_are_right_after_anything(name):
    assert sum(wander(name, InlineRunner(patience=60), seed, steps=40) for seed in range(12)) > 60


def test_hints_are_right_with_the_real_worker():
    with closing(Worker()) as worker:
        assert all(wander(name, worker, seed=9, steps=25) for name in LEVELS.values())


@every_kind
def test_following_the_public_hints_wins_after_anything(name):
    for seed in range(3):
        game, dice = Game(load_level(name)), random.Random(seed)
        advice = []
        for _ in range(12):
            advice += filter(None, [game.hint()])
            meddle(game, game.legal_moves(), dice, advice)
        while game.hint() is None:
            assert game.undo()
        puzzle, state, before = game._history.puzzle, game._history.now.state, game.moves
        while (move := game.hint()) is not None:
            game.play(move)
            assert game.moves < before + 200
        assert game.status == "won"
        if puzzle.has_par:
            assert game.moves - before == best_answer(puzzle.search(state, Budget())).par


@pytest.mark.parametrize("name", ["just-enough", "rain-gauge"])
def test_the_way_back_from_a_dead_end_stops_at_the_last_position_that_can_be_won(name):
    distances = set()
    for seed in range(12):
        history, dice = History(load_level(name)), random.Random(seed)
        puzzle, states = history.puzzle, [history.now.state]
        while history.status == "playing" and len(states) < 6:
            history.play(dice.choice(puzzle.legal_moves(states[-1])))
            states.append(history.now.state)
        winnable = [
            puzzle.status(state) != "lost"
            and best_answer(breadth_first(puzzle, state, Budget())).par is not None
            for state in states
        ]
        session = Session(history, runner=InlineRunner(patience=60))  # as after a restart
        assert session.hints.undos_to_recover is None
        if history.status == "playing":
            session.ask_for_hint()
        for _ in range(len(states) + 1):
            session.poll_solver(0)
        assert session.hints.dead_end == (not winnable[-1])
        assert session.hints.undos_to_recover == (winnable[::-1].index(True) or None)
        assert history.now.state == states[-1]
        distances.add(session.hints.undos_to_recover)
    assert max(filter(None, distances)) > 1


def test_a_level_that_could_never_be_won_has_no_way_back():
    game = GameDriver('rooms = "N N\\nN S"')
    game.screen.play("0,1:E")
    assert (game.screen.session.hints.dead_end, game.screen.session.hints.undos_to_recover) == (True, None)


def test_running_out_of_time_is_no_dead_end():
    history = History(load_level("first-blow"))
    history.play(history.puzzle.legal_moves(history.now.state)[0])
    history.tick(1e6)
    assert (history.status, Session(history).hints.dead_end) == ("lost", False)
