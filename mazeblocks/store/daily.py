"""The daily puzzles, and the player's results and streaks.

Players compare results, so neither daily.txt nor the rule that picks a date's board may ever change.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from pydantic import Field

from mazeblocks.core.grid import Cell, Grid, Side
from mazeblocks.core.kind import level_from_table
from mazeblocks.core.level import Level
from mazeblocks.core.remap import symmetries
from mazeblocks.store.save_folder import SaveFolder, Stored

TABLE = Path(__file__).with_name("daily.txt")
SYMMETRIES = 8
# Not the calendar module's, which follow the locale
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


@dataclass(frozen=True)
class DailyBoard:
    """A powered maze. Its line has par, rows of rooms in hexadecimal, and marks: `3 6a3/05c start=0,0 …`."""

    par: int
    rooms: Grid[int]
    marks: Mapping[str, Cell]  # start and goal; perhaps a stop, or a key and a gate

    @classmethod
    def from_line(cls, line: str) -> Self:
        par, rows, *marks = line.split()
        rooms = Grid.from_rows([[int(digit, 16) for digit in row] for row in rows.split("/")])
        pairs = (mark.split("=") for mark in marks)
        return cls(int(par), rooms, {name: Cell(*map(int, cell.split(","))) for name, cell in pairs})

    @property
    def line(self) -> str:
        rows = "/".join("".join(f"{room:x}" for room in row) for row in self.rooms.rows())
        return " ".join([str(self.par), rows, *(f"{name}={cell}" for name, cell in self.marks.items())])

    def seen(self, symmetry: int) -> "DailyBoard":
        """0 to 3 are quarter turns clockwise, and 4 to 7 the same of its mirror image."""
        remap = symmetries((self.rooms.width, self.rooms.height))[symmetry]
        marks = {name: remap.cell(cell) for name, cell in self.marks.items()}
        return DailyBoard(self.par, remap.grid(self.rooms, 0, remap.sides), marks)

    def level(self, name: str) -> Level:
        marks = {mark: str(cell) for mark, cell in self.marks.items()}
        rows = (" ".join(_spelt(room) for room in row) for row in self.rooms.rows())
        table: dict[str, object] = {"name": name, "par": self.par, "powered": True, "rooms": "\n".join(rows)}
        table |= {"start": marks["start"], "goal": marks["goal"]}
        if "stop" in marks:
            table["stops"] = [marks["stop"]]
        if "key" in marks:
            table |= {"keys": [f"{marks['key']}:A"], "gates": [f"{marks['gate']}:A"]}
        return level_from_table(table)


def board_of(day: date) -> DailyBoard:
    """The file holds whole weeks, and day 1 of year 1 is a Monday. Each lap turns or mirrors the boards."""
    lines = _lines()
    lap, place = divmod(day.toordinal() - 1, len(lines))
    return DailyBoard.from_line(lines[place]).seen((lap + place) % SYMMETRIES)


def daily_level(day: date) -> Level:
    return board_of(day).level(f"{day.day} {MONTHS[day.month - 1]} {day.year}")


@cache
def _lines() -> list[str]:
    return TABLE.read_text(encoding="ascii").splitlines()


def _spelt(room: int) -> str:
    return "".join(side.name for side in Side if room & side) or "."


_FOLDER, _WHAT = "daily", "daily result"


class DayResult(NamedTuple):
    """The most stars, and the fewest moves that earned them."""

    stars: int
    moves: int
    on_its_day: bool  # whether any win came on the puzzle's own day

    def joined_with(self, other: "DayResult") -> "DayResult":
        best = min(self, other, key=lambda result: (-result.stars, result.moves))
        return best._replace(on_its_day=self.on_its_day or other.on_its_day)


class Streaks(NamedTuple):
    present: int
    longest: int


class _DailyWin(Stored):
    day: date = Field(strict=False)
    stars: int = Field(ge=0, le=3)
    moves: int = Field(ge=0)
    on_its_day: bool


class DailyRecord:
    """Each win has a file that is never rewritten. Streaks are derived, so a wrong clock cannot lose one."""

    def __init__(self, saves: SaveFolder) -> None:
        self._saves = saves
        self._read: set[str] = set()
        self._results: dict[date, DayResult] = {}

    def results(self) -> dict[date, DayResult]:
        """The best result of each day, including what another copy of the game has saved meanwhile."""
        for name in set(self._saves.names_in(_FOLDER)) - self._read:
            if win := self._saves.read(name, _WHAT, _DailyWin.model_validate):
                self._read.add(name)
                result = DayResult(win.stars, win.moves, win.on_its_day)
                self._results[win.day] = result.joined_with(self._results.get(win.day, result))
        return dict(self._results)

    def record_win(self, day: date, result: DayResult) -> None:
        best = self.results().get(day)
        if best is None or best.joined_with(result) != best:
            name = f"{day}-{result.stars}-{result.moves}{'' if result.on_its_day else '-late'}.json"
            self._saves.write(f"{_FOLDER}/{name}", _WHAT, {"day": str(day), **result._asdict()})


def streaks_of(results: dict[date, DayResult], today: date) -> Streaks:
    """A run of days is alive if it reaches yesterday. One that ends after today shows a clock set back."""
    runs: dict[int, int] = {}  # lengths, by the last day
    for day in sorted(day.toordinal() for day, result in results.items() if result.on_its_day):
        runs[day] = runs.pop(day - 1, 0) + 1
    alive = (length for last, length in runs.items() if last >= today.toordinal() - 1)
    return Streaks(max(alive, default=0), max(runs.values(), default=0))
