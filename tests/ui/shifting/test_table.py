import pytest

from mazeblocks.scene.views import props_for
from mazeblocks.ui.texts import shifting as texts
from tests.support.screens import Sitting
from tests.support.shifting import forge

GRID = "ICBST CSIBG BGTCI GTICS SBGTC"
FITTED = forge(GRID, mould="T.... ..... ..... ..... ....G", pivots=["1,1"], locked=["4,0"], fused=["3,3:S"])


@pytest.fixture
def sitting():
    return Sitting(FITTED)


def played(sitting):
    return list(sitting.history.record().steps)


@pytest.mark.parametrize(
    ("start", "end", "moves"),
    [
        ((0, 2), (1.1, 2.2), ["0,2:E"]),
        ((4, 2), (1.3, 2), ["0,2:W"] * 3),
        ((2, 1), (2.1, -0.7), ["2,0:N"] * 2),
        ((0, 4), (0.8, 4), ["0,3:E"]),
        ((0, 2), (0.4, 2), []),
    ],
)
def test_a_drag_of_n_steps_is_n_moves(sitting, start, end, moves):
    sitting.drag(start, end)
    assert (played(sitting), sitting.history.now.moves) == (moves, len(moves))
    sitting.wait(1)
    assert sitting.picture.offsets == ()


def test_fused_rows_follow_the_pointer_together_and_show_at_both_edges(sitting):
    sitting.drag((0, 3), (0.4, 3), release=False)
    offsets = dict(sitting.picture.offsets)
    assert set(offsets) == {(x, y) for x in range(5) for y in (3, 4)}
    assert all(offset.x == pytest.approx(0.4) for offset in offsets.values())
    cut = [prop.spot for prop in props_for(sitting.picture, fine=True).values() if prop.fenced]
    assert {(round(x, 1), y) for x, y in cut} == {(4.4, 3), (-0.6, 3), (4.4, 4), (-0.6, 4)}


def test_escape_drops_a_drag(sitting):
    sitting.drag((0, 2), (2, 2), release=False)
    sitting.press("escape")
    sitting.shell.pointer_up(sitting.pixel_of((2, 2)))
    assert (played(sitting), sitting.shell.top) == ([], sitting.screen)


def test_a_held_line_shows_what_holds_it_during_the_drag_and_after(sitting):
    sitting.drag((0, 0), (2, 0), release=False)
    assert sitting.picture.fittings.holding == ((4, 0),)
    sitting.shell.pointer_up(sitting.pixel_of((2, 0)))
    assert (played(sitting), sitting.screen.message) == ([], texts.LINE_HELD)
    assert sitting.picture.fittings.holding == ((4, 0),)
    sitting.wait(2)
    assert sitting.picture.fittings.holding == ()


def test_clicks_spin_a_pivot_and_flip_a_link(sitting):
    sitting.click((1, 1))
    sitting.click((1, 1), button="right")
    sitting.click((3, 3.4), (3.1, 3.6), (3, 3))
    assert played(sitting) == ["1,1:cw", "1,1:ccw", "3,3:flip", "3,3:flip"]
    assert sitting.picture.selected == (3, 3)


def test_a_link_across_the_wrap_flips_from_either_edge(sitting):
    sitting.drag((3, 2), (3, 3))
    sitting.click((3, 4.4), (3, -0.4))
    assert played(sitting) == ["3,0:S", "3,4:flip", "3,4:flip"]


def test_the_keyboard_makes_every_move_and_the_cursor_rides_across_the_wrap(sitting):
    sitting.press("right", "down", "e", "q", "f")
    assert sitting.screen.message == texts.NOT_FUSED
    sitting.press("down", "left", "space", "left")
    assert (sitting.picture.cursor, sitting.picture.selected) == ((4, 2), (4, 2))
    sitting.press("space", "left", "down", "f")
    assert played(sitting) == ["1,1:cw", "1,1:ccw", "0,2:W", "3,3:flip"]


def test_two_taps_slide_a_line(sitting):
    sitting.click((0, 2), (1, 2))
    assert played(sitting) == ["0,2:E"]


@pytest.mark.parametrize("undone", [False, True])
@pytest.mark.parametrize("move", ["0,2:W", "1,1:cw", "1,1:ccw", "3,3:flip"])
def test_each_piece_sets_out_from_where_it_was(sitting, move, undone):
    sitting.screen.play(move)
    journeys = sitting.history.now.events
    if undone:
        sitting.screen.undo()
        journeys = [journey[::-1] for journey in journeys]
    offsets = sitting.screen.table.offsets()
    for source, target in journeys:
        assert (round(target.x + offsets[target].x) % 5, round(target.y + offsets[target].y) % 5) == source


@pytest.mark.parametrize(
    "level", ["first-slide", "lift-shaft", "turnstile", "twin-rooms", "gold-bar", "first-blow"]
)
def test_doing_as_the_tutorial_pointer_does_wins(level):
    sitting = Sitting(level, size=(420, 800))
    for _ in range(12):
        if sitting.screen.status == "playing":
            sitting.wait(0.1)
            assert sitting.shell.sheet.board
            sitting.drag(*sitting.screen.table.gesture(sitting.screen.coach.next_move()).spots)
    assert (sitting.screen.status, sitting.screen.stars) == ("won", 3)
