"""What the game remembers of its player: settings, scores, and each level's unfinished game.

Every puzzle has files of its own, and no score's file is replaced by a worse one. So two running copies need
no lock to keep each other's scores, and damage to one file costs only that file.
"""

from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self
from zlib import crc32

from pydantic import Field

from mazeblocks.core.errors import IllegalMove, LevelError
from mazeblocks.core.history import Clock, History, Record
from mazeblocks.core.kind import level_from_table
from mazeblocks.core.level import Level, fingerprint, level_as_dict, rules_of, table_fingerprint
from mazeblocks.core.win import Win, wins_in
from mazeblocks.store.disk import home
from mazeblocks.store.places import is_own_place
from mazeblocks.store.save_folder import Document, FromNewerVersion, SaveFolder, Stored
from mazeblocks.store.settings import Settings

__all__ = ["PlayerData", "Score", "Settings", "WinRecord"]

_SETTINGS = "settings.json", "settings"
_LAST_GAME = "last-game.json", "saved game"
_GAMES_REMEMBERED = 200
_RECENT_LEVELS = 16


@dataclass(frozen=True)
class Score:
    """The most stars, the fewest moves and the most points, which may come from different wins."""

    stars: int
    best_moves: int
    best_points: int | None = None


class WinRecord(NamedTuple):
    """The stars that a player has for a level, and each of their wins whose moves are known."""

    stars: int
    wins: list[Win]


class _Win(Stored):
    stars: int = Field(ge=0, le=3)
    moves: int = Field(ge=0)
    points: int | None = None
    solution: list[str] | None = None  # release 0.2 kept none
    hinted: bool | None = None  # kept with the moves, in case the level changes

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.points or 0, -self.moves, self.stars

    def as_win(self, *, has_clock: bool) -> Win:
        """A hint is assumed where the file does not say, and only one would explain the stars."""
        hinted = self.stars < (2 if has_clock else 3) if self.hinted is None else self.hinted
        return Win(tuple(self.solution or ()), hinted, timed=has_clock and self.stars == 3)


class _SavedClock(Stored):
    position: int
    time_left: float = Field(ge=0, allow_inf_nan=False)
    relaxed: bool


_Fingerprint = Annotated[str, Field(pattern="^[0-9a-f]{24}$")]


class _LastGame(Stored):
    puzzle: _Fingerprint
    earlier: list[_Fingerprint] = Field(default_factory=list)  # the latest first


class _SavedGame(Stored):
    level: dict[str, Any]
    source: str | None = None
    moves: int  # the count on show, so that a level list need not replay every game
    steps: list[str]
    position: int
    hinted: list[int] = Field(default_factory=list)
    clocks: list[_SavedClock] = Field(default_factory=list)
    log: str | None = None
    seconds: float = Field(default=0.0, ge=0, allow_inf_nan=False)

    def replayed(self, level: Level) -> History:
        clocks = tuple(Clock(**dict(clock)) for clock in self.clocks)
        record = Record(tuple(self.steps), self.position, tuple(self.hinted), clocks, self.log, self.seconds)
        return History.replayed(level, record)


class PlayerData:
    """No method raises for trouble with the disk: the player gets a notice, and play goes on."""

    def __init__(self, saves: SaveFolder) -> None:
        self._saves = saves
        self._settings = saves.read(*_SETTINGS, Settings.from_stored) or Settings()

    @classmethod
    def open(cls, folder: Path | None = None) -> Self:
        return cls(SaveFolder(home() if folder is None else Path(folder)))

    @classmethod
    def in_memory(cls) -> Self:
        """Starts blank and records nothing on disk."""
        return cls(SaveFolder(None))

    @property
    def saves(self) -> SaveFolder:
        """For records that have modules of their own."""
        return self._saves

    def take_notices(self) -> list[str]:
        """What the player has not been told yet. Any other method may add to these."""
        return self._saves.take_notices()

    @property
    def settings(self) -> Settings:
        return self._settings

    def change_settings(self, **changes: object) -> None:
        """Raises ValueError, and changes nothing, for an unknown setting or a value that it cannot have."""
        if unknown := changes.keys() - Settings.model_fields.keys():
            raise ValueError(f"There is no setting called {min(unknown)}.")
        self._settings = Settings.model_validate(dict(self._settings) | changes)
        self._saves.amend(*_SETTINGS, lambda _stored: changes)

    def revise_table(self, name: str, revise: Callable[[dict[str, str]], dict[str, str]]) -> None:
        """Changes a setting that is a table, starting from what another running copy may have made of it."""
        ours = getattr(self._settings, name)

        def amendment(stored: Document) -> Document:
            return {name: revise(getattr(Settings.from_stored({name: stored.get(name, ours)}), name))}

        revised = self._saves.amend(*_SETTINGS, amendment)[name]
        self._settings = self._settings.model_copy(update={name: revised})

    def score(self, level: Level) -> Score | None:
        return self.puzzle_score(fingerprint(level))

    def puzzle_score(self, puzzle_hash: str) -> Score | None:
        if not (wins := self._wins(puzzle_hash)):
            return None
        points = max((win.points for win in wins if win.points is not None), default=None)
        return Score(max(win.stars for win in wins), min(win.moves for win in wins), points)

    def best_solution(self, level: Level) -> list[str] | None:
        """Of the wins whose moves are kept, that with the most points, or else the fewest moves."""
        wins = [win for win in self._wins(fingerprint(level)) if win.solution]
        return max(wins, key=lambda win: win.merit).solution if wins else None

    def win_record(self, level: Level) -> WinRecord | None:
        """None with no score. The saved game adds the wins that did not beat it, and those of release 0.2."""
        if not (scored := self._wins(fingerprint(level))):
            return None
        has_clock = rules_of(level).time_allowed is not None
        wins = [win.as_win(has_clock=has_clock) for win in scored if win.solution]
        if (game := self.saved_game(level)) is not None:
            with suppress(IllegalMove):  # a damaged log must not cost the scored wins
                wins += wins_in(game.attempt())
        return WinRecord(max(win.stars for win in scored), list(dict.fromkeys(wins)))

    def record_win(
        self,
        level: Level,
        moves: int,
        stars: int,
        points: int | None = None,
        solution: list[str] | None = None,
        hinted: bool | None = None,
    ) -> None:
        """Saves a win that beats the best in stars, moves or points, or equals one kept without moves."""
        win = _Win(stars=stars, moves=moves, points=points, solution=solution, hinted=hinted)
        best = self.score(level)
        if (
            best is None
            or stars > best.stars
            or moves < best.best_moves
            or (points or 0) > (best.best_points or 0)
            or (
                solution
                and any(old.merit == win.merit and not old.solution for old in self._wins(fingerprint(level)))
            )
        ):
            name = "-".join(str(number) for number in (stars, moves, points) if number is not None)
            fields = win.model_dump(exclude_none=True)
            self._saves.write(f"scores/{fingerprint(level)}/{name}.json", "score", fields)

    def keep_win(self, level: Level, win: Win, history: History, stars: int) -> None:
        """One from an earlier board. Even a worse one is kept, as it may be the one that wins the next."""
        moves, line = history.now.moves, history.line()
        points = history.puzzle.points(history.now.state)
        kept = _Win(stars=stars, moves=moves, points=points, solution=line, hinted=win.hinted)
        file = f"scores/{fingerprint(level)}/{stars}-{moves}-from-{crc32(' '.join(line).encode()):08x}.json"
        self._saves.write(file, "score", kept.model_dump(exclude_none=True))

    def save_game(self, history: History, source: str | None = None) -> None:
        """Keeps the game with its level, and makes it the last game. `last_game` gives `source` back."""
        table, record = level_as_dict(history.level), history.record()
        puzzle_hash = table_fingerprint(table)
        saved = _SavedGame(
            level=table,
            source=source,
            moves=history.now.moves,
            steps=list(record.steps),
            position=record.position,
            hinted=list(record.hinted),
            clocks=[_SavedClock(**clock._asdict()) for clock in record.clocks],
            log=record.log,
            seconds=round(record.seconds, 2),
        )
        self._saves.write(*_game_file(puzzle_hash), saved.model_dump())
        if (played := self._puzzles_played())[:1] != [puzzle_hash]:
            earlier = [other for other in played if other != puzzle_hash][:_GAMES_REMEMBERED]
            self._saves.write(*_LAST_GAME, {"puzzle": puzzle_hash, "earlier": earlier})

    def save_clock(self, history: History) -> None:
        """Saves only the clocks, so an idle window cannot undo another copy's moves or give time back."""
        file, record = _game_file(fingerprint(history.level)), history.record()
        saved = self._saves.read(*file, _SavedGame.model_validate)
        if saved is None or (tuple(saved.steps), saved.position) != (record.steps, record.position):
            return
        clocks = {clock.position: clock for clock in saved.clocks}
        for position, time_left, relaxed in record.clocks:
            if known := clocks.get(position):
                time_left, relaxed = min(time_left, known.time_left), relaxed or known.relaxed
            clocks[position] = _SavedClock(position=position, time_left=time_left, relaxed=relaxed)
        if list(clocks.values()) != saved.clocks:
            changes: Document = {"clocks": list(map(dict, clocks.values()))}
            if record.log is not None and record.log.startswith(saved.log or ""):  # time may have run out
                changes |= {"log": record.log, "seconds": round(record.seconds, 2)}
            self._saves.write(*file, saved.model_dump() | changes)

    def saved_game(self, level: Level) -> History | None:
        return self._saves.read(
            *_game_file(fingerprint(level)), lambda stored: _SavedGame.model_validate(stored).replayed(level)
        )

    def has_game_in_progress(self, level: Level) -> bool:
        """Whether the level was left with its move count above 0. Replays nothing."""
        saved = self._saves.read(*_game_file(fingerprint(level)), _SavedGame.model_validate)
        return saved is not None and saved.moves > 0

    def source_of(self, level: Level) -> str | None:
        """The `source` that this level's game was last saved with."""
        saved = self._saves.read(*_game_file(fingerprint(level)), _SavedGame.model_validate)
        return saved.source if saved else None

    def sources_of_wins(self) -> Iterator[tuple[str, str]]:
        """The fingerprint of each puzzle that has a score, and the `source` of its game."""
        for puzzle_hash in sorted(self._saves.stems_in("scores")):
            saved = self._saves.read(*_game_file(puzzle_hash), _SavedGame.model_validate)
            if saved and saved.source:
                yield puzzle_hash, saved.source

    def level_played(self, puzzle_hash: str) -> Level | None:
        """The saved game's copy, which outlasts the level's file."""
        return self._saves.read(*_game_file(puzzle_hash), partial(_level_of, puzzle_hash=puzzle_hash))

    def last_game(self) -> tuple[History, str | None] | None:
        if not (played := self._puzzles_played()):
            return None
        return self._saves.read(*_game_file(played[0]), lambda stored: _resumed(stored, played[0]))

    def recent_levels(self, leaving_out: Container[str]) -> list[Level]:
        """The levels of the latest games, but for the player's own and those with one of these fingerprints.

        Replays nothing.
        """
        levels = (
            self._saves.read(*_game_file(puzzle_hash), partial(_level_unless_own, puzzle_hash=puzzle_hash))
            for puzzle_hash in self._puzzles_played()
            if puzzle_hash not in leaving_out
        )
        return list(islice(filter(None, levels), _RECENT_LEVELS))

    def puzzles_on_record(self) -> set[str]:
        """The fingerprints that may have a score or a game, so that a long list need ask about no others."""
        return self._saves.stems_in("scores") | self._saves.stems_in("games")

    def has_seen(self, level: Level) -> bool:
        return self._saves.read(*_met_file(level), dict) is not None

    def mark_seen(self, level: Level) -> None:
        if not self.has_seen(level):
            self._saves.write(*_met_file(level), {})

    def _wins(self, puzzle_hash: str) -> list[_Win]:
        names = self._saves.names_in(f"scores/{puzzle_hash}")
        return [win for name in names if (win := self._saves.read(name, "score", _Win.model_validate))]

    def _puzzles_played(self) -> list[str]:
        last = self._saves.read(*_LAST_GAME, _LastGame.model_validate)
        return [] if last is None else [last.puzzle, *last.earlier]


def _game_file(puzzle_hash: str) -> tuple[str, str]:
    return f"games/{puzzle_hash}.json", "saved game"


def _met_file(level: Level) -> tuple[str, str]:
    return f"met/{fingerprint(level)}.json", "progress"


def _resumed(stored: Document, puzzle_hash: str) -> tuple[History, str | None]:
    saved = _SavedGame.model_validate(stored)
    return saved.replayed(_level_of(stored, puzzle_hash)), saved.source


def _level_unless_own(stored: Document, puzzle_hash: str) -> Level | None:
    return None if is_own_place(_SavedGame.model_validate(stored).source) else _level_of(stored, puzzle_hash)


def _level_of(stored: Document, puzzle_hash: str) -> Level:
    saved = _SavedGame.model_validate(stored)
    if table_fingerprint(saved.level) != puzzle_hash:
        raise ValueError("the level is not the one that the game was played on")
    try:
        return level_from_table(saved.level)
    except LevelError:
        # The puzzle is as it was saved, so it has a kind or a key that came after this release.
        raise FromNewerVersion from None
