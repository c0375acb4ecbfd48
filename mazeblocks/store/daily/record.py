"""The daily puzzles that the player has won, and the streak that they make.

As with scores, a win's file is never rewritten. Nothing here is counted up or down, so no clock can lose it.
"""

from datetime import date
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from mazeblocks.store.save_folder import SaveFolder

_FOLDER, _WHAT = "daily", "daily result"


class DayResult(NamedTuple):
    """The most stars, and the fewest moves that earned them."""

    stars: int
    moves: int
    on_its_day: bool  # some win was

    def joined_with(self, other: "DayResult") -> "DayResult":
        best = min(self, other, key=lambda result: (-result.stars, result.moves))
        return best._replace(on_its_day=self.on_its_day or other.on_its_day)


class Streaks(NamedTuple):
    present: int
    longest: int


class _DailyWin(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, defer_build=True)

    day: date = Field(strict=False)
    stars: int = Field(ge=0, le=3)
    moves: int = Field(ge=0)
    on_its_day: bool


class DailyRecord:
    def __init__(self, saves: SaveFolder) -> None:
        self._saves = saves
        self._read: set[str] = set()
        self._results: dict[date, DayResult] = {}

    def results(self) -> dict[date, DayResult]:
        """With whatever another copy of the game has added meanwhile."""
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
