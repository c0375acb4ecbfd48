import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeblocks import Game, IllegalMove, load_level
from mazeblocks.core.history import History
from mazeblocks.store.files import parse_level
from tests.support.strategies import mazes


@given(mazes(), st.integers())
def test_a_scramble_keeps_the_rooms_and_the_locks_and_is_never_connected(level, seed):
    history = History(level)
    try:
        history.scramble(seed)
    except IllegalMove:
        assert not history.can_undo
        return
    dealt = history.now.state
    assert sorted(dealt.items) == sorted(level.rooms.items)
    assert all(dealt[cell] == level.rooms[cell] for cell in level.locked)
    assert (history.puzzle.status(dealt), history.now.moves) == ("playing", 0)


def test_classic_deals_vary_repeat_by_seed_and_take_more_than_one_move():
    deals = []
    for seed in [*range(50), 0]:
        history = History(load_level("classic"))
        history.scramble(seed)
        maze, dealt = history.puzzle, history.now.state
        assert len(history.now.played) in (20, 21)
        assert {maze.status(maze.play(dealt, move).state) for move in maze.legal_moves(dealt)} == {"playing"}
        deals.append(dealt)
    assert (len(set(deals)), deals[-1]) == (50, deals[0])


@pytest.mark.parametrize(
    ("text", "reason"),
    [('rooms = "EW EW"', "connected"), ('rooms = "W E"\nlocked = ["0,0"]', "free to move")],
)
def test_a_board_with_no_deal_says_so_and_changes_nothing(text, reason):
    game = Game(parse_level(text))
    with pytest.raises(IllegalMove, match=reason):
        game.scramble(seed=1)
    assert not game.undo()
