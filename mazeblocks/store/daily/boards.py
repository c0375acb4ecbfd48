"""Which board a date has. Players compare results, so neither the table nor this rule may ever change."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Self

from mazeblocks.core.grid import Cell, Grid, Side
from mazeblocks.core.kind import level_from_table
from mazeblocks.core.level import Level

TABLE = Path(__file__).with_name("boards.txt")
SYMMETRIES = 8
# Not the calendar module's, which follow the locale
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_MIRRORED = {Side.N: Side.N, Side.E: Side.W, Side.S: Side.S, Side.W: Side.E}
_TURNED = {Side.N: Side.E, Side.E: Side.S, Side.S: Side.W, Side.W: Side.N}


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
        board = self._mirrored() if symmetry >= SYMMETRIES // 2 else self
        for _ in range(symmetry % 4):
            board = board._turned()
        return board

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

    def _mirrored(self) -> "DailyBoard":
        rows = [[_opened(room, _MIRRORED) for room in reversed(row)] for row in self.rooms.rows()]
        marks = {name: Cell(self.rooms.width - 1 - x, y) for name, (x, y) in self.marks.items()}
        return DailyBoard(self.par, Grid.from_rows(rows), marks)

    def _turned(self) -> "DailyBoard":
        columns = zip(*self.rooms.rows(), strict=True)
        rows = [[_opened(room, _TURNED) for room in reversed(column)] for column in columns]
        marks = {name: Cell(self.rooms.height - 1 - y, x) for name, (x, y) in self.marks.items()}
        return DailyBoard(self.par, Grid.from_rows(rows), marks)


def board_of(day: date) -> DailyBoard:
    """The table is whole weeks, and the first day of year 1 is a Monday. Each lap shows it another way."""
    lines = _lines()
    lap, place = divmod(day.toordinal() - 1, len(lines))
    return DailyBoard.from_line(lines[place]).seen((lap + place) % SYMMETRIES)


def daily_level(day: date) -> Level:
    return board_of(day).level(f"{day.day} {MONTHS[day.month - 1]} {day.year}")


@cache
def _lines() -> list[str]:
    return TABLE.read_text(encoding="ascii").splitlines()


def _opened(room: int, sides: Mapping[Side, Side]) -> int:
    return sum(after for before, after in sides.items() if room & before)


def _spelt(room: int) -> str:
    return "".join(side.name for side in Side if room & side) or "."
