import pytest

from mazeblocks.core.grid import Cell
from tests.support.screens import GameDriver

START = "Tap a room, then tap a neighboring room to swap them"
SELECTED = "Now tap a neighboring room to move it"
SWAPPED = "Rooms swapped — keep building the path"
CONNECTED = "Maze connected! You formed a path from blue to gold."
SCRAMBLED = "Scrambled — move rooms to connect the path."
LOCKED = 'rooms = "NE EW ES\\nNEW NESW SW\\nNW NS NES"\nlocked = ["1,0"]'


@pytest.fixture
def game():
    return GameDriver()


def test_the_hud_has_the_exact_texts(game):
    assert set(game.shell.canvas.texts()) >= {
        "Maze Blocks",
        "Every square is a room — move rooms to connect the maze",
        "MOVES",
        "0",
        "par 2",
        "PATH",
        "NO",
        START,
        "Scramble Rooms",
        "Reset",
        "Desktop: click two neighboring rooms · Mobile: tap two rooms",
    }


def test_a_click_selects_deselects_swaps_or_selects_another(game):
    game.click((0, 0))
    assert (game.picture.selected, game.screen.hud.message) == ((0, 0), SELECTED)
    game.click((0, 0))
    assert (game.picture.selected, game.screen.hud.message) == (None, START)
    game.click((0, 0), (1, 1))
    assert (game.picture.selected, game.cards["MOVES"]) == ((1, 1), "0")
    game.click((0, 1))
    assert (game.picture.selected, game.cards["MOVES"], game.screen.hud.message) == (None, "1", SWAPPED)
    assert game.board[1] == ["NESW", "NEW", "SW"]


@pytest.mark.parametrize("corner", [(-0.48, -0.48), (0.48, -0.48), (-0.48, 0.48), (0.48, 0.48)])
def test_a_cells_whole_area_is_its_target(game, corner):
    for cell in game.picture.rooms.cells():
        game.click((cell.x + corner[0], cell.y + corner[1]))
        assert game.picture.selected == cell
        game.press("escape")


def test_a_win_stays_playable(game):
    game.click((0, 0), (1, 0), (1, 0), (1, 1))
    assert (game.cards, game.screen.hud.message) == ({"MOVES": "2", "PATH": "YES"}, CONNECTED)
    game.click((1, 1))
    assert game.screen.hud.message == SELECTED
    game.click((1, 1))
    assert game.screen.hud.message == CONNECTED
    game.click((1, 1), (1, 0))
    assert (game.cards, game.screen.hud.message) == ({"MOVES": "3", "PATH": "NO"}, SWAPPED)


@pytest.mark.parametrize(
    ("path", "moves"),
    [
        ([(1, 1), (2, 1)], 1),
        ([(1, 1), (1.2, 0.4)], 1),
        ([(0, 0), (1.7, 0.1)], 1),
        ([(0, 0), (2, 0)], 0),
        ([(0, 0), (1, 1)], 0),
        ([(0, 0), (-1, 0)], 0),
        ([(1, 1), (2, 1), (1, 1)], 0),
    ],
)
def test_a_drag_swaps_only_when_it_ends_on_a_neighbour(game, path, moves):
    game.drag(*path)
    game.wait(1)
    assert (game.history.now.moves, game.picture.offsets) == (moves, ())


def test_a_drag_swaps_whatever_is_selected(game):
    game.click((2, 2))
    game.drag((0, 0), (1, 0))
    assert (game.board[0], game.picture.selected) == (["EW", "NE", "ES"], None)


def test_a_dragged_room_follows_the_pointer_until_escape(game):
    game.drag((1, 1), (1.4, 1), release=False)
    offsets = dict(game.picture.offsets)
    assert (offsets[1, 1].x, offsets[2, 1].x) == pytest.approx((0.4, -0.4))
    game.press("escape")
    game.shell.pointer_up(game.pixel_of((2, 1)))
    assert (game.history.now.moves, game.shell.top) == (0, game.screen)


def test_a_tap_that_slips_over_the_edge_is_still_a_tap(game):
    game.drag((0.47, 0), (0.53, 0))
    assert (game.picture.selected, game.history.now.moves) == ((0, 0), 0)


def test_the_cursor_is_hidden_until_used_and_follows_its_room(game):
    assert game.picture.cursor is None
    game.press("up")
    assert game.picture.cursor == (0, 0)
    game.press("space", "left")
    assert (game.picture.selected, game.history.now.moves) == ((0, 0), 0)
    game.press("d")
    assert (game.picture.cursor, game.picture.selected) == ((1, 0), None)
    game.press("enter", "s")
    assert (game.picture.cursor, game.screen.hud.message) == ((1, 1), CONNECTED)


def test_ctrl_with_a_letter_is_not_that_letter(game):
    game.press("space", "ctrl+s", "ctrl+x", "ctrl+r", "alt+d")
    assert (game.history.now.cause, game.picture.selected) == ("start", (0, 0))


def test_escape_deselects_before_it_opens_the_level_list(game):
    game.press("space", "escape")
    assert (game.picture.selected, game.shell.top) == (None, game.screen)
    game.press("escape")
    assert "Levels" in game.text
    game.press("escape")
    assert game.shell.top is game.screen


def test_a_move_during_a_glide_finishes_it(game):
    game.click((0, 0), (1, 0))
    game.wait(0.1)
    assert {cell for cell, _ in game.picture.offsets} == {(0, 0), (1, 0)}
    game.click((2, 2), (2, 1))
    assert {cell for cell, _ in game.picture.offsets} == {(2, 2), (2, 1)}
    assert game.history.now.moves == 2


def test_reduced_motion_moves_nothing(game):
    game.shell.player.change_settings(reduced_motion=True)
    game.click((0, 0), (1, 0), (1, 0), (1, 1))
    assert (game.picture.offsets, game.picture.celebration) == ((), 1)


def test_scramble_and_reset_can_be_undone(game):
    layout = game.board
    game.click((0, 0), (1, 0), (2, 2), "scramble")
    scrambled = game.board
    assert (game.cards, game.screen.hud.message) == ({"MOVES": "0", "PATH": "NO"}, SCRAMBLED)
    assert game.picture.selected is None
    game.click("reset")
    assert (game.board, game.screen.hud.message, game.picture.offsets) == (layout, START, ())
    game.press("ctrl+z")
    assert game.board == scrambled
    game.click("undo")
    assert (game.cards["MOVES"], game.screen.hud.message) == ("1", START)
    game.press("ctrl+shift+z")
    assert game.board == scrambled


def test_a_held_undo_key_stops_at_a_reset(game):
    game.click((0, 0), (1, 0), "reset", (2, 2), (2, 1), (0, 2), (1, 2))
    game.hold("z", repeats=10)
    assert game.history.now.cause == "reset"
    game.press("z")
    assert game.history.now.moves == 1


def test_a_board_that_is_always_connected_refuses_to_scramble():
    game = GameDriver('rooms = "NESW NESW\\nNESW NESW"')
    game.press("x")
    assert "Could not scramble" in game.screen.hud.message
    assert game.history.now.cause == "start"


@pytest.mark.parametrize(
    "attempt",
    [
        lambda game: game.click((1, 0)),
        lambda game: game.click((0, 0), (1, 0)),
        lambda game: game.drag((0, 0), (1, 0)),
        lambda game: game.drag((1, 0), (1, 1)),
        lambda game: game.press("space", "right"),
    ],
)
def test_a_locked_room_says_so_and_counts_for_nothing(attempt):
    game = GameDriver(LOCKED)
    attempt(game)
    assert game.screen.hud.message == "That room is locked — it never moves."
    assert (game.history.now.moves, game.ears.heard[-1]) == (0, "refuse")


def test_a_large_board_zooms_about_the_pointer_and_follows_the_cursor():
    game = GameDriver('rooms = """\n' + ("NESW " * 32 + "\n") * 32 + '"""')
    whole, pixel = game.shell.canvas.board.viewpoint, game.pixel_of((16, 16))
    game.shell.wheel(pixel, 6)
    assert game.shell.canvas.board.viewpoint.cell_size > 3 * whole.cell_size
    assert game.pixel_of((16, 16)) == pytest.approx(pixel)
    game.drag((16, 16), (18, 17), button="right")
    game.click((15, 15))
    assert game.picture.selected == Cell(15, 15)
    game.press("escape", "right")
    assert whole.area.holds(game.pixel_of((1, 0)))
    game.shell.wheel(pixel, -20)
    assert game.shell.canvas.board.viewpoint == whole


def test_a_small_board_does_not_zoom(game):
    before = game.shell.canvas.board.viewpoint
    game.shell.wheel(game.pixel_of((1, 1)), 3)
    assert game.shell.canvas.board.viewpoint == before


def test_a_redraw_does_not_work_the_path_out_again(game, monkeypatch):
    game.click((0, 0), (1, 0), (1, 0), (1, 1))
    judged = []
    monkeypatch.setattr(type(game.history.puzzle), "status", lambda maze, state: judged.append(state))
    for cell in ((0, 0), (1, 1), (2, 2)):
        game.shell.pointer_moved(game.pixel_of(cell))
        game.wait(0.1)
    assert (CONNECTED in game.text, judged) == (True, [])
