"""The game in a real window, driven by real pointer and key events."""

import time

import psutil
import pytest
from PIL import ImageChops

from mazeblocks import Game, load_level, share_code, solve
from mazeblocks.kinds.maze.rules.rooms import read_swap
from mazeblocks.store.files import parse_level
from tests.support.desktop import OPENGL_2_1, eventually, is_alive
from tests.support.pictures import count_pixels, is_green

START = "Tap a room, then tap a neighboring room to swap them"
CONNECTED = "Maze connected! You formed a path from blue to gold."


@pytest.fixture
def game(launch):
    return launch("play", "classic", "--size", "960x640")


def test_the_classic_level_is_won_by_clicks_with_every_message(launch):
    game = launch("play", "classic", "--size", "960x640", environment=OPENGL_2_1)
    game.expect_text(START)
    game.click((0, 0))
    game.expect_text("Now tap a neighboring room to move it")
    game.click((1, 0))
    game.expect_text("Rooms swapped — keep building the path")
    game.click((1, 0), (1, 1))
    assert game.expect_text(CONNECTED)["cards"] == {"MOVES": "2", "PATH": "YES"}
    eventually(lambda: count_pixels(game.picture().crop((250, 130, 710, 510)), is_green) > 1000)
    game.click("scramble")
    game.expect_text("Scrambled — move rooms to connect the path.")
    game.click("reset")
    game.expect(message=START, board=Game(load_level("classic")).board)


def test_it_is_won_by_drags_and_by_keys_in_a_resized_window(game):
    game.resize(420, 800)
    game.drag((0, 0), (1, 0))
    game.drag((1, 0), (1, 0.6), (1, 1))
    game.expect(message=CONNECTED)
    game.press("r", "ctrl+s", "F10", "F12")
    game.expect(message=START)
    game.press("space", "Right", "Return", "s")
    game.expect(message=CONNECTED, stars=3)
    game.press("ctrl+z", "z", "ctrl+shift+z")
    game.expect(cards={"MOVES": "1", "PATH": "NO"})
    game.press("question")
    game.expect(screen="HelpSheet")


@pytest.mark.parametrize("pause", [0.15, 0.01])
def test_twenty_quick_clicks_with_no_hover_all_land(game, pause):
    moves = ["0,0:E", "2,1:S", "0,1:S", "1,0:E", "1,1:S", "0,0:S", "1,2:E", "1,1:E", "0,1:E", "2,0:S"]
    reference, words = Game(load_level("classic")), []
    for move in moves:
        reference.play(move)
        x, y = int(move[0]), int(move[2])
        for cell in ((x, y), (x + 1, y) if move[-1] == "E" else (x, y + 1)):
            words += [*game.move_to(cell), "mousedown", 1, "mouseup", 1, "sleep", pause]
    game.desktop.xdotool(*words)
    assert game.expect(board=reference.board)["cards"]["MOVES"] == "10"


def test_hints_come_from_a_worker_that_dies_with_the_game_which_then_resumes(launch):
    game = launch()
    game.press("h")
    assert game.wait_until(lambda seen: "costs the third star" in seen["message"])["hint"] is None
    game.press("h")
    game.wait_until(lambda seen: seen["hint"])
    game.press("h")
    board = game.wait_until(lambda seen: seen["cards"]["MOVES"] == "1")["board"]
    workers = psutil.Process(game.process.pid).children()
    assert workers
    game.close()
    eventually(lambda: not any(map(is_alive, workers)), lambda: "a worker outlived the game")
    assert launch().look()["board"] == board


def test_share_codes_go_through_the_real_clipboard(game):
    game.press("Escape", "ctrl+c")
    eventually(lambda: game.desktop.clipboard == share_code(load_level("classic")))
    game.desktop.copy(share_code(parse_level('name = "Tiny <b>"\nrooms = "W E"')) + "\n")
    game.click("paste")
    game.expect(board=[["W", "E"]])
    assert game.desktop.window_titled("Maze Blocks .* Tiny <b>")


def test_full_screen_comes_and_goes_and_closing_is_clean(game):
    game.press("F11")
    game.expect(size=[2600, 1200])
    game.press("F11")
    game.expect(size=[960, 640])
    game.press("alt+F4")
    assert game.process.wait(30) == 0


def test_a_minimised_window_draws_nothing_and_comes_back(game):
    def still():
        frames = game.look()["frames"]
        time.sleep(0.5)
        return game.look()["frames"] == frames

    game.desktop.xdotool("windowminimize", "--sync", game.window)
    eventually(still)
    game.desktop.xdotool("windowactivate", "--sync", game.window)
    eventually(lambda: not still())


def test_help_and_a_nudge_by_pointer_cost_no_star(launch):
    game = launch("play", "next-door")
    game.click("keys")
    game.expect_text("Blue to gold")
    game.click("page:Keys")
    game.expect_text("Nudge, at no cost")
    game.click("close")
    game.click("nudge")
    assert game.wait_until(lambda seen: seen["message"].startswith("Nudge:"))["hint"] is None
    for move in solve(load_level("next-door")).moves:
        game.drag(*read_swap(move))
    game.expect(status="won", stars=3)


def test_what_was_drawn_quickly_while_it_moved_is_whole_and_smooth_once_it_rests(launch):
    game = launch("play", "minotaur", "--size", "1280x720")
    rooms = (560, 300, 860, 520)  # clear of the orb and the goal, which never rest

    def settled():
        game.hover("reset")
        time.sleep(1)
        return game.picture().convert("L").crop(rooms)

    before = settled()
    game.drag((3, 3), (4, 3))
    game.expect(cards={"MOVES": "1", "PATH": "NO"})
    game.press("z")
    game.expect(cards={"MOVES": "0", "PATH": "NO"})
    eventually(lambda: sum(ImageChops.difference(before, settled()).histogram()[32:]) < 40)
