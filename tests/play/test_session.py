"""A session with no screen at all."""

import pytest

from mazeblocks import load_level, solve
from mazeblocks.core.history import History
from mazeblocks.play.session import Session
from mazeblocks.store.player import PlayerData, Score


def start(name="classic", player=None, **options):
    return Session(History(load_level(name)), player or PlayerData.in_memory(), **options)


def ask(session):
    warning = session.ask_for_hint()
    session.poll_solver(0)
    return warning


def win(session):
    for move in solve(session.history.level).moves:
        session.play(move)


def test_each_change_and_a_win_are_saved(home):
    session = start(player=PlayerData.open(), source="somewhere")
    win(session)
    session.undo()
    player = PlayerData.open()
    history, source = player.last_game()
    assert (history.record(), source) == (session.history.record(), "somewhere")
    assert player.score(history.level) == session.best == Score(3, 2)


def test_without_a_player_a_win_has_stars_and_nothing_is_written(home):
    session = Session(History(load_level("classic")))
    win(session)
    assert (session.stars, session.best, list(home.iterdir())) == (3, None, [])


def test_a_script_pays_for_its_first_hint_at_once_and_the_charge_is_saved():
    session = start(player=(player := PlayerData.in_memory()))
    assert session.hints.stars_after_hint == 2
    assert (ask(session), session.hints.move) == (None, "1,0:S")
    assert player.last_game()[0].now.run.hinted
    win(session)
    assert session.stars == 2


def test_a_person_is_warned_of_the_price_once_in_all():
    player = PlayerData.in_memory()
    first, second = (start(player=player, lenient_hints=True) for _ in range(2))
    assert "costs the third star" in ask(first)
    assert (first.hints.move, first.history.now.run.hinted) == (None, False)
    assert (ask(second), second.hints.move) == (None, "1,0:S")


@pytest.mark.parametrize(
    ("options", "stars"),
    [
        ({"lenient_hints": True}, 3),
        ({"lenient_hints": False}, 2),
        ({"lenient_hints": True, "free_tutorial_hints": False}, 2),
    ],
)
def test_a_tutorials_hints_are_free_for_a_person_alone(options, stars):
    session = start(tutorial=True, **options)
    while session.hints.move is None:
        ask(session)
    win(session)
    assert session.stars == stars


def test_a_resumed_clock_waits_for_the_player_and_is_saved_as_it_runs():
    session = start("first-blow", player := PlayerData.in_memory())
    puzzle = session.history.puzzle
    session.play(puzzle.legal_moves(puzzle.first_state)[0])
    resumed = Session(player.last_game()[0], player)
    assert not resumed.run_clock(5)
    resumed.resume_clock()
    assert resumed.run_clock(5)
    assert player.last_game()[0].now.run.time_left == puzzle.time_allowed - 5
