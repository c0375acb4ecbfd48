import pytest

from mazeblocks.core.solution import Solution
from mazeblocks.engine.entities import entities_for
from mazeblocks.play.jobs import Job, Update
from mazeblocks.ui.toolkit.viewpoint import WALL_TOP
from tests.support.gamepads import Hands
from tests.support.screens import GameDriver
from tests.support.shifting import forge

GRID = "ICBST CSIBG BGTCI GTICS SBGTC"
FITTED = forge(GRID, mould="T.... ..... ..... ..... ....G", pivots=["1,1"], locked=["4,0"], fused=["3,3:S"])


@pytest.fixture
def game():
    return GameDriver(FITTED)


def played(game):
    return list(game.history.record().steps)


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
def test_a_drag_of_n_steps_is_n_moves(game, start, end, moves):
    game.drag(start, end)
    assert (played(game), game.history.now.moves) == (moves, len(moves))
    game.wait(1)
    assert game.picture.offsets == ()


def test_fused_rows_follow_the_pointer_together_and_show_at_both_edges(game):
    game.drag((0, 3), (0.4, 3), release=False)
    offsets = dict(game.picture.offsets)
    assert set(offsets) == {(x, y) for x in range(5) for y in (3, 4)}
    assert all(offset.x == pytest.approx(0.4) for offset in offsets.values())
    cut = [spec.spot for spec in entities_for(game.picture, detailed=True).values() if spec.fenced]
    assert {(round(x, 1), y) for x, y in cut} == {(4.4, 3), (-0.6, 3), (4.4, 4), (-0.6, 4)}


def test_escape_drops_a_drag(game):
    game.drag((0, 2), (2, 2), release=False)
    game.press("escape")
    game.shell.pointer_up(game.pixel_of((2, 2)))
    assert (played(game), game.shell.top) == ([], game.screen)


def test_a_held_line_shows_what_holds_it_during_the_drag_and_after(game):
    game.drag((0, 0), (2, 0), release=False)
    assert game.picture.fittings.holding == ((4, 0),)
    game.shell.pointer_up(game.pixel_of((2, 0)))
    assert (played(game), game.screen.hud.message) == (
        [],
        "The marked piece is locked, and holds that line.",
    )
    assert game.picture.fittings.holding == ((4, 0),)
    game.wait(2)
    assert game.picture.fittings.holding == ()


def test_clicks_spin_a_pivot_and_flip_a_link(game):
    game.click((1, 1))
    game.click((1, 1), button="right")
    game.click((3, 3.4), (3.1, 3.6), (3, 3))
    assert played(game) == ["1,1:cw", "1,1:ccw", "3,3:flip", "3,3:flip"]
    assert game.picture.selected == (3, 3)


def test_a_link_across_the_wrap_flips_from_either_edge(game):
    game.drag((3, 2), (3, 3))
    game.click((3, 4.4), (3, -0.4))
    assert played(game) == ["3,0:S", "3,4:flip", "3,4:flip"]


def test_the_keyboard_makes_every_move_and_the_cursor_rides_across_the_wrap(game):
    game.press("right", "down", "e", "q", "f")
    assert game.screen.hud.message == "Only a fused pair flips. Put the cursor on one first."
    game.press("down", "left", "space", "left")
    assert (game.picture.cursor, game.picture.selected) == ((4, 2), (4, 2))
    game.press("space", "left", "down", "f")
    assert played(game) == ["1,1:cw", "1,1:ccw", "0,2:W", "3,3:flip"]


def test_two_taps_slide_a_line(game):
    game.click((0, 2), (1, 2))
    assert played(game) == ["0,2:E"]


@pytest.mark.parametrize("undone", [False, True])
@pytest.mark.parametrize("move", ["0,2:W", "1,1:cw", "1,1:ccw", "3,3:flip"])
def test_each_piece_sets_out_from_where_it_was(game, move, undone):
    game.screen.play(move)
    journeys = game.history.now.events
    if undone:
        game.screen.undo()
        journeys = [journey[::-1] for journey in journeys]
    offsets = game.screen.controller.offsets()
    for source, target in journeys:
        assert (round(target.x + offsets[target].x) % 5, round(target.y + offsets[target].y) % 5) == source


@pytest.mark.parametrize(
    "level", ["first-slide", "lift-shaft", "turnstile", "twin-rooms", "gold-bar", "first-blow"]
)
def test_doing_as_the_tutorial_pointer_does_wins(level):
    game = GameDriver(level, size=(420, 800))
    for _ in range(12):
        if game.screen.status == "playing":
            game.wait(0.1)
            assert game.shell.canvas.board
            game.drag(*game.screen.controller.gesture(game.screen.session.hints.next_move).spots)
    assert (game.screen.status, game.screen.session.stars) == ("won", 3)


@pytest.mark.parametrize(
    ("level", "message"),
    [
        ("first-slide", "Drag a row or a column to slide its rooms"),
        ("turnstile", "Click a ring of arrows to spin its four neighbors, or drag a row or column"),
        ("pinwheel", "Click a ring of arrows to spin its four neighbors, or drag a row or column"),
        ("twin-rooms", "Click a pink link to flip its pair, or drag a row or column"),
        (FITTED, "Click a ring of arrows to spin or a pink link to flip, or drag a row or column"),
    ],
)
def test_the_first_message_names_what_the_board_offers(level, message):
    assert GameDriver(level).screen.hud.message == message


@pytest.mark.parametrize(
    ("row", "message", "sign"),
    [
        (1, "A pivot holds that line. Click its ring of arrows to spin it.", "holding pivot"),
        (0, "The marked piece is locked, and holds that line.", "holding lock"),
    ],
)
def test_a_pivot_that_holds_a_line_is_not_shown_as_a_lock(game, row, message, sign):
    game.drag((2, row), (3, row))
    signs = {key[0] for key in entities_for(game.picture, detailed=True)} & {"holding pivot", "holding lock"}
    assert (game.screen.hud.message, signs) == (message, {sign})


@pytest.mark.parametrize("halves", [((3, 3), (3, 4)), ((3, 4), (3, 3))])
def test_a_tap_on_each_half_of_a_pair_flips_it(game, halves):
    game.click(*halves)
    assert played(game) == ["3,3:flip"]


def test_the_far_chevrons_of_a_maze_show_above_its_walls():
    canvas = GameDriver("first-slide").shell.canvas
    viewpoint, chevron = (
        canvas.board.viewpoint,
        entities_for(canvas.board.picture, detailed=True)["chevron", (1, 0), 1],
    )
    assert viewpoint.project(chevron.spot, chevron.height)[1] < viewpoint.project((1, -0.6), WALL_TOP)[1]


class NeverProving:
    """Reports one solution, and then searches on for ever."""

    def submit(self, work, *args):
        job = Job(work, args)
        job.post(Update(Solution.bounded(["0,2:E"] * 9, 2)))
        return job


def test_a_hint_does_not_wait_long_for_a_proof():
    game = GameDriver(FITTED, runner=NeverProving())
    game.press("h")
    game.wait(0.2)
    assert game.screen.session.hints.move is None
    game.wait(0.6)
    assert "not proved shortest" in game.text
    game.press("h")
    assert played(game) == ["0,2:E"]


def test_a_selection_names_the_device_in_use(monkeypatch):
    game = GameDriver("first-slide")
    game.press("space")
    assert game.screen.hud.message == "Now use the arrows, or tap a neighbor, to slide its row or column"
    game.press("space")
    Hands(game, monkeypatch).tap("face_a")
    assert game.screen.hud.message == "Now use the D-pad, or tap a neighbor, to slide its row or column"


@pytest.mark.parametrize("level", [FITTED, "conveyor", "two-orders"])
def test_a_click_on_any_arrow_of_the_rim_slides_its_line_that_way(level):
    specs = entities_for(GameDriver(level).picture, detailed=True)
    arrows = {key[1:]: spec for key, spec in specs.items() if isinstance(key, tuple) and key[0] == "chevron"}
    assert arrows
    for (cell, side), spec in arrows.items():
        game, dragged = GameDriver(level), GameDriver(level)
        canvas = game.shell.canvas
        pixel = tuple(
            along * canvas.scale for along in canvas.board.viewpoint.project(spec.spot, spec.height)
        )
        game.shell.pointer_moved(pixel)
        assert game.picture.fittings.offered == (cell, side.name)
        game.shell.pointer_down(pixel)
        game.shell.pointer_up(pixel)
        dragged.drag(cell.step(side.opposite), cell)
        assert (len(played(game)), played(game)) == (1, played(dragged))


@pytest.mark.parametrize("spot", [(-0.65, 0), (1, 4.7), (-0.7, -0.7), (-1.2, 2)])
def test_the_rim_takes_no_click_where_it_has_no_arrow(game, spot):
    game.click(spot)
    assert played(game) == []
