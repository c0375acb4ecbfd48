from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from mazeblocks import IllegalMove, load_level
from mazeblocks.core.history import History
from tests.support.strategies import mazes

ACTIONS = st.lists(
    st.tuples(
        st.sampled_from(["play", "play", "play", "undo", "redo", "reset", "scramble"]), st.integers(0, 99)
    ),
    max_size=12,
)


def act(history, action, number):
    moves = history.puzzle.legal_moves(history.now.state)
    arguments = {"play": [moves[number % len(moves)] if moves else "0,0:N"], "scramble": [number]}
    with suppress(IllegalMove):
        getattr(history, action)(*arguments.get(action, []))


def shown(history):
    return history.now.state, history.now.moves


@given(mazes(longest_side=3), ACTIONS)
def test_undo_inverts_any_play_and_redo_inverts_undo(level, actions):
    history = History(level)
    for action, number in actions:
        step, before = history.now, shown(history)
        act(history, action, number)
        if action != "undo" and history.now is not step:
            after = shown(history)
            assert (history.undo(), shown(history)) == (True, before)
            assert (history.redo(), shown(history)) == (True, after)
    while history.undo():
        pass
    assert shown(history) == (level.rooms, 0)


@given(mazes(longest_side=3), ACTIONS)
def test_a_record_replays_to_the_same_history(level, actions):
    history = History(level)
    for action, number in actions:
        act(history, action, number)
        history.now.run.hinted |= number < 20
    copy = History.replayed(level, history.record())
    assert (copy.record(), shown(copy)) == (history.record(), shown(history))


def test_a_new_move_ends_redo_but_resetting_an_untouched_board_does_not():
    history = History(load_level("classic"))
    history.play("0,0:E")
    history.undo()
    history.reset()
    assert history.ahead.played == ("0,0:E",)
    history.play("0,0:S")
    assert not history.redo()


def test_a_hint_outlasts_undo_but_not_reset():
    history = History(load_level("classic"))
    history.play("0,0:E")
    history.now.run.hinted = True
    history.undo()
    assert history.now.run.hinted
    history.reset()
    assert not history.now.run.hinted
