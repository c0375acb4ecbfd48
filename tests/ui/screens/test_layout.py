from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeblocks.kinds.cloud.play.picture import CloudPicture
from mazeblocks.store.library import shipped_worlds
from mazeblocks.ui.context import Milestone
from mazeblocks.ui.screens import navigator
from mazeblocks.ui.toolkit.canvas import Sprite
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.text.lettering import Lettering
from mazeblocks.ui.toolkit.viewpoint import Viewpoint
from tests.support.screens import GameDriver

WINDOWS = [
    (420, 800),
    (600, 600),
    (779, 600),
    (800, 600),
    (1100, 540),
    (1280, 720),
    (2560, 1080),
    (3440, 1440),
]


def open_board(width, height):
    return (
        'name = "A rather long name for a level"\nrooms = """\n' + ("NESW " * width + "\n") * height + '"""'
    )


def drawn_bounds(board):
    """A cloud leaves the margins of its board area to its arrows."""
    if not isinstance(board.picture, CloudPicture):
        return board.viewpoint.bounds()
    placement, viewpoint = board.picture.placement, board.viewpoint
    width, height = placement.size
    corners = ((-0.6, -0.6), (width - 0.4, height - 0.4))
    return Rect.holding(viewpoint.project(placement.spot(corner)) for corner in corners)


def assert_tidy(game):
    canvas = game.shell.canvas
    window, board = Rect(0, 0, *canvas.pixels), drawn_bounds(canvas.board).inset(1).in_pixels(canvas.scale)
    assert board.cut_to(window) == board
    for control in canvas.controls:
        assert min(control.rect.width, control.rect.height) * canvas.scale >= 44, control.name
        assert control.rect.cut_to(canvas.window) == pytest.approx(control.rect), control.name
        assert not control.rect.in_pixels(canvas.scale).overlaps(board), control.name
    for first, second in combinations(canvas.controls, 2):
        assert not first.rect.overlaps(second.rect), (first.name, second.name)
    lines = [
        shape for shape in canvas.shapes if isinstance(shape, Sprite) and isinstance(shape.art, Lettering)
    ]
    inked = [
        (
            line.art.text,
            line.rect.inset(line.art.padding + 1, line.rect.height / 2 - 0.38 * line.art.font.size),
        )
        for line in lines
    ]
    for text, rect in inked:
        assert rect.cut_to(window) == rect, text
        assert not rect.overlaps(board), text
    for (first, first_rect), (second, second_rect) in combinations(inked, 2):
        assert not first_rect.overlaps(second_rect), (first, second)
    assert game.screen.hud.message in game.text or not game.screen.theme.presentation.full_hud


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("board", [(2, 1), (3, 3), (8, 8), (12, 3), (1, 32), (32, 32)])
def test_nothing_is_clipped_covered_or_too_small(board, window):
    assert_tidy(GameDriver(open_board(*board), window))


@pytest.mark.parametrize("world", shipped_worlds(), ids=lambda world: world.name)
def test_the_last_level_of_every_world_fits_every_window(world):
    game = GameDriver([entry for entry in world.entries if not entry.challenge][-1].level)
    for window in WINDOWS:
        game.shell.resize(window)
        assert_tidy(game)


@pytest.mark.parametrize("board", [(2, 1), (3, 3), (12, 3), (1, 32), (32, 32)])
@pytest.mark.parametrize("ends_campaign", [False, True])
def test_a_win_s_verdict_never_covers_the_board(board, ends_campaign, monkeypatch):
    milestone = Milestone("A world with a long name", True) if ends_campaign else None
    monkeypatch.setattr(navigator, "milestone_at", lambda *_: milestone)
    game = GameDriver(open_board(*board))
    game.screen.play("0,0:E" if board[0] > 1 else "0,0:S")
    for window in WINDOWS:
        game.shell.resize(window)
        game.screen.skip()
        assert "next" in game.buttons
        assert_tidy(game)


def test_a_window_too_small_for_both_keeps_the_won_board_s_size_under_the_verdict():
    game = GameDriver(open_board(3, 3), (533, 400))
    before = game.shell.canvas.board.viewpoint.cell_size
    game.screen.play("0,0:E")
    game.screen.skip()
    game.wait(0.1)
    assert "next" in game.buttons
    assert game.shell.canvas.board.viewpoint.cell_size == before


@pytest.mark.parametrize("window", WINDOWS)
def test_a_zoomed_board_is_kept_clear_of_the_hud(window):
    game = GameDriver(open_board(32, 32).replace("NESW", "N", 1), window)
    cramped = "Wheel zooms" in game.text
    game.shell.wheel(game.pixel_of((16, 16)), 5)
    canvas = game.shell.canvas
    assert canvas.board.viewpoint.zoomed == cramped == (window[1] < 1080)
    if cramped:
        area = canvas.board.viewpoint.area.in_pixels(canvas.scale)
        assert not any(shape.rect.overlaps(area) for shape in canvas.shapes)


@pytest.mark.parametrize("window", WINDOWS)
def test_the_board_takes_the_room_that_the_hud_leaves(window):
    viewpoint = GameDriver(open_board(8, 8), window).shell.canvas.board.viewpoint
    bounds, area = viewpoint.bounds(), viewpoint.area
    assert max(bounds.width / area.width, bounds.height / area.height) == pytest.approx(1)


def test_classic_s_hud_turns_compact_only_in_a_low_window():
    assert "Maze Blocks" in GameDriver("classic", (800, 600)).text
    assert "Maze Blocks" not in GameDriver("classic", (800, 480)).text


@pytest.mark.parametrize("window", [(1, 1), (60, 900), (900, 60), (320, 320)])
def test_every_screen_survives_an_absurd_window(window):
    game = GameDriver("classic", window)
    for key in ("f1", "escape", "escape", "down", "space", "down", "escape", "escape", "space"):
        game.press(key)
        assert game.shell.canvas.pixels == window


@given(st.integers(1, 32), st.integers(1, 32), st.floats(-0.5, 31.5), st.floats(-0.5, 31.5))
def test_picking_inverts_projection(width, height, x, y):
    viewpoint = Viewpoint.fitting((width, height), Rect(10, 100, 800, 450))
    spot = min(x, width), min(y, height)
    assert viewpoint.spot_at(viewpoint.project(spot)) == pytest.approx(spot, abs=1e-6)


@pytest.mark.parametrize(
    "name", ["<red>a < b <scale:x>", "迷路 Лабиринт متاهة", "two\\nlines\\u0000", "W" * 200]
)
def test_a_name_is_shown_as_plain_text(name):
    game = GameDriver(f'name = "{name}"\nrooms = "E N"')
    shown = [
        shape.art for shape in game.shell.canvas.shapes if isinstance(getattr(shape, "art", None), Lettering)
    ]
    art = next(art for art in shown if art.text[:3] == name[:3])
    assert game.history.level.name.startswith(art.text.removesuffix("…"))
    assert art.paint().getbbox() is not None
    assert_tidy(game)
