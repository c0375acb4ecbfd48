"""The daily puzzle and endless play in a real window."""

from datetime import date

from mazeblocks import solve
from mazeblocks.core.grid import Cell, Side
from mazeblocks.store.daily import daily_level
from tests.support.desktop import eventually

MONDAY = date(2024, 1, 1)


def test_a_daily_is_won_by_pointer_and_shared_and_another_opened_by_keys(launch):
    game = launch("daily", "--date", MONDAY)
    game.expect_text("1 January 2024")
    for move in solve(daily_level(MONDAY)).moves:
        place, side = move.split(":")
        cell = Cell(*map(int, place.split(",")))
        game.click(tuple(cell), tuple(cell.step(Side[side])))
    game.expect_text("Perfect")
    game.click("share")
    eventually(lambda: game.desktop.clipboard == "Maze Blocks daily 2024-01-01 ★★★ · 3 moves, par 3")
    game.press("n")
    game.expect(screen="CalendarScreen")
    game.press("Down", "Right", "Return")
    game.expect_text("9 January 2024")


def test_endless_puzzles_come_from_the_worker(launch):
    game = launch("play", "classic")
    game.click("leave")
    game.wait_until(lambda seen: "endless" in seen["buttons"])
    game.click("endless")
    game.expect(screen="EndlessMenu")
    game.click("mode:round", "play")
    first = game.expect_text("Skill 1")["board"]
    game.press("n")
    game.wait_until(lambda seen: seen["screen"] == "PlayScreen" and seen["board"] != first)
