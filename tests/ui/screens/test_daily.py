import shutil
from datetime import date, timedelta

import pyperclip
import pytest

from mazeblocks.store.daily import DailyRecord, DayResult, daily_level, streaks_of
from mazeblocks.store.player import PlayerData
from mazeblocks.ui.toolkit.input.keys import Action
from tests.support.folders import FIXTURES
from tests.support.menus import assert_menu_fits, win
from tests.support.screens import GameDriver
from tests.ui.screens.test_layout import WINDOWS, assert_tidy

MONDAY = date(2026, 11, 16)


def day(offset):
    return MONDAY + timedelta(offset)


def launched(today=MONDAY):
    game = GameDriver(None, player=PlayerData.open())
    set_clock(game, today)
    return game


def set_clock(game, today):
    game.today = today
    game.navigator.daily.today = lambda: game.today


def at_calendar(today=MONDAY):
    game = launched(today)
    game.navigator.daily.open()
    return game


def results():
    return DailyRecord(PlayerData.open().saves).results()


def keep(*offsets):
    for offset in offsets:
        DailyRecord(PlayerData.open().saves).record_win(day(offset), DayResult(3, 5, True))


def test_today_is_won_and_shared_in_one_click(monkeypatch):
    copied = []
    monkeypatch.setattr(pyperclip, "copy", copied.append)
    keep(-1)
    game = at_calendar()
    game.click("play")
    assert (game.history.level, "share" in game.buttons) == (daily_level(MONDAY), False)
    win(game)
    assert "2 days in a row" in game.text
    game.click("share", "next", "share")
    assert copied == ["Maze Blocks daily 2026-11-16 ★★★ · 3 moves, par 3 · 2-day streak"] * 2


def test_a_missing_clipboard_is_told(monkeypatch):
    def refuse(text):
        raise pyperclip.PyperclipException

    monkeypatch.setattr(pyperclip, "copy", refuse)
    keep(0)
    game = at_calendar()
    game.click("share")
    assert "xclip" in game.shell.notice


def test_a_past_day_earns_stars_but_mends_no_streak():
    keep(-1, 1)
    game = at_calendar(day(1))
    game.click(f"day:{MONDAY}", f"day:{MONDAY}")
    win(game)
    assert results()[MONDAY] == DayResult(3, 3, on_its_day=False)
    assert streaks_of(results(), day(1)) == (1, 1)


@pytest.mark.parametrize(
    ("opened", "won", "counts"),
    [(0, 1, True), (0, -400, True), (0, 2, False), (1, 1, False), (-1, -1, False)],
)
def test_a_game_that_was_opened_on_its_day_may_run_past_midnight(opened, won, counts):
    game = launched(day(opened))
    game.navigator.daily.play(MONDAY)
    set_clock(game, day(won))
    win(game)
    assert results()[MONDAY].on_its_day == counts


@pytest.mark.parametrize(
    ("today", "streaks"), [(7, (2, 3)), (8, (2, 3)), (9, (0, 3)), (5, (2, 3)), (2, (3, 3)), (-900, (3, 3))]
)
def test_a_streak_lives_until_a_whole_day_is_missed(today, streaks):
    keep(0, 1, 2, 6, 7)
    assert streaks_of(results(), day(today)) == streaks


def test_a_clock_that_goes_back_or_was_once_far_ahead_loses_nothing():
    keep(0, 2, 3)
    game = at_calendar(day(-5))
    assert {f"day:{day(offset)}" for offset in range(4)} <= game.buttons.keys()
    assert f"day:{day(4)}" not in game.buttons
    keep(5000)
    assert streaks_of(results(), day(4)).present == 2


def test_a_restart_resumes_the_day_with_its_own_next():
    game = at_calendar()
    game.click("play")
    game.press("h", "h")
    game = launched()
    assert (game.screen.context.caption, game.cards["MOVES"]) == ("Daily · Monday", "1")
    game.press("n")
    assert "Continue" in game.text
    game.click("play")
    game.press("h", "h", "h", "h")
    assert results() == {MONDAY: DayResult(2, 3, True)}


def test_the_calendar_is_worked_by_actions_alone():
    game = at_calendar()
    for name in ("up", "right", "page up", "down", "confirm"):
        game.shell.act(Action(name))
        game.shell.tick(0)
    assert game.history.level == daily_level(date(2026, 10, 17))


def test_a_past_day_is_shared_by_actions_alone(monkeypatch):
    copied = []
    monkeypatch.setattr(pyperclip, "copy", copied.append)
    keep(-7, -1, 0)
    game = at_calendar()
    for name in ("up", "next control", "next control", "confirm", "copy"):
        game.shell.act(Action(name))
        game.shell.tick(0)
    assert copied == ["Maze Blocks daily 2026-11-09 ★★★ · 5 moves, par 3"] * 2


def test_midnight_moves_an_open_calendar_on():
    game = at_calendar(date(2026, 12, 31))
    assert "month:later" not in game.buttons
    game.today = date(2027, 1, 1)
    game.shell.tick(0)
    assert "January 2027" in game.text


@pytest.mark.parametrize("today", [date.min, date.max])
def test_the_calendar_stops_at_the_ends_of_time(today):
    game = at_calendar(today)
    game.press("page_up", "page_down", "page_down", "home", "enter")
    win(game)
    game.click("next")
    assert results()[today].on_its_day


def test_each_rule_is_told_until_it_has_served():
    keep(-7)
    game = launched(day(6))
    lessons = []
    for offset in (0, 2, 4):
        game.navigator.daily.play(day(offset))
        lessons.append(game.screen.context.lesson)
    assert lessons == [
        None,
        "Swaps need a lit room. Light the numbered stop first, and the orb rolls there.",
        "Swaps need a lit room. Light the key to open the gate on the goal.",
    ]
    assert "Swaps need a lit room. Light the key to open the gate on the goal." in game.text


@pytest.mark.parametrize("today", [date(2026, 11, 30), date(2026, 9, 30)])
def test_the_calendar_and_the_win_fit_every_window(today):
    game = at_calendar(today)
    assert_menu_fits(game)
    game.click("play")
    win(game)
    for window in WINDOWS:
        game.shell.resize(window)
        assert_tidy(game)
    game.click("next")
    assert_menu_fits(game)


def test_stored_results_open_and_a_damaged_one_costs_no_other(home):
    shutil.copytree(FIXTURES / "daily-endless-1", home, dirs_exist_ok=True)
    (home / "daily" / "2026-11-18-3-5.json").write_text('{"format": 1, "day": "2026-02-30"}')
    player = PlayerData.open()
    assert DailyRecord(player.saves).results() == {date(2026, 11, 19): DayResult(3, 6, True)}
    assert "damaged daily result" in player.take_notices()[0]


def test_the_day_after_a_win_the_calendar_opens_on_today():
    game = at_calendar()
    game.click("play")
    win(game)
    game = launched(day(1))
    game.screen.context.next_level()
    game.click("play")
    assert game.history.level == daily_level(day(1))


def test_after_an_earlier_day_the_calendar_comes_back_to_that_day():
    game = at_calendar()
    game.click(f"day:{day(-3)}", "play", "leave", "play")
    assert game.history.level == daily_level(day(-3))


def test_a_win_just_after_midnight_offers_todays_maze():
    game = at_calendar()
    game.click("play")
    game.today = day(1)
    win(game)
    assert ("Today's maze is ready" in game.text, "tomorrow" in game.text) == (True, False)
    game.click("next", "play")
    assert game.history.level == daily_level(day(1))


def test_next_and_then_back_lead_to_the_map():
    game = at_calendar()
    game.click("play")
    win(game)
    game.click("next", "close")
    assert type(game.shell.top).__name__ == "MapOverview"
