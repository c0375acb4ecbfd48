"""Every release must give a date the same puzzle. The pinned values here are never to be changed."""

import hashlib
from datetime import date, timedelta

import pytest

from content.daily import WEEK, boards, meets
from mazeblocks import load_level, solve
from mazeblocks.core.level import fingerprint
from mazeblocks.store.daily import SYMMETRIES, TABLE, DailyBoard, board_of, daily_level
from tests.support.commands import run

LINES = TABLE.read_text().splitlines()
PINNED = {
    "0001-01-01": "d680ad609b4d804bf5644ff4",
    "2026-12-25": "864f93ac9ee0e34048c33b0a",
    "2027-01-01": "d08400b29260559e8d3c3055",
    "2028-02-29": "84ea0c1de5f0a27d4221d4f0",
    "2031-07-09": "e1ee11bd5d651c6264ba205a",
    "2100-03-01": "c2152dfcee8b0db78933e5c1",
    "9999-12-31": "bc3720c800c342d8e82611db",
}


def digest(words):
    return hashlib.sha256("".join(words).encode()).hexdigest()[:24]


def test_the_table_is_as_it_was_shipped():
    assert (len(LINES), digest(LINES)) == (208 * 7, "527a62481aef932415b73cb3")


def test_dates_have_the_puzzles_that_they_always_had():
    assert {day: fingerprint(daily_level(date.fromisoformat(day))) for day in PINNED} == PINNED
    across_all_years = map(date.fromordinal, range(1, date.max.toordinal(), 9973))
    assert digest(fingerprint(daily_level(day)) for day in across_all_years) == "c3cfde90ae7efa2bc39abaa9"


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
