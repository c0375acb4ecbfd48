"""Every release must give a date the same puzzle. The pinned values here are never to be changed."""

from datetime import date, timedelta

import pytest

from daily.__main__ import boards
from daily.week import WEEK, meets
from mazeblocks import load_level, solve
from mazeblocks.core.level import fingerprint
from mazeblocks.store.daily.boards import SYMMETRIES, TABLE, DailyBoard, board_of, daily_level
from tests.support.commands import run

LINES = TABLE.read_text().splitlines()


def test_no_board_is_another_turned_or_mirrored():
    views = {DailyBoard.from_line(line).seen(view).line for line in LINES for view in range(SYMMETRIES)}
    assert len(views) == SYMMETRIES * len(LINES)


def test_a_day_first_comes_back_after_eight_laps():
    days = [date(2027, 1, 1) + timedelta(lap * len(LINES)) for lap in range(SYMMETRIES + 1)]
    puzzles = [fingerprint(daily_level(day)) for day in days]
    assert (len(set(puzzles[:-1])), puzzles[-1]) == (SYMMETRIES, puzzles[0])


@pytest.mark.parametrize("first", [date.min, date(2026, 12, 21), date(2100, 2, 25), date(9999, 12, 25)])
def test_each_day_of_a_week_meets_its_weekday_s_measures(first):
    for day in (first + timedelta(offset) for offset in range(7)):
        demand = WEEK[day.weekday()]
        assert meets(board_of(day), demand)
        assert solve(daily_level(day)).par == daily_level(day).par == demand.par


def test_the_search_finds_boards_that_meet_their_demands_and_no_others():
    monday = next(boards(seed=5))
    assert (meets(monday, WEEK[0]), meets(monday, WEEK[0]._replace(setback=True))) == (True, False)


@pytest.mark.parametrize("day", [date.min, date(2028, 2, 29), date.max])
def test_the_command_prints_the_day_s_puzzle(day, home):
    printed = run("daily", "--date", day, "--json").json
    level = load_level(printed.pop("code"))
    assert (level, printed) == (daily_level(day), {"date": str(day), "kind": "maze", "par": level.par})
    assert not any(home.iterdir())


def test_the_command_s_day_is_today():
    before = date.today()
    assert before <= date.fromisoformat(run("daily", "--json").json["date"]) <= date.today()


@pytest.mark.parametrize(
    "text", ["", "today", "2027-2-3", "20270203", "2027-02-29", "0000-01-01", "10000-01-01"]
)
def test_a_bad_date_is_a_usage_error(text):
    outcome = run("daily", "--date", text, "--json")
    assert (outcome.status, outcome.out, "--date" in outcome.err) == (2, "", True)
