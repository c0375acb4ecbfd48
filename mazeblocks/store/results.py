"""The file in which a player sends a designer their attempts at one pack. It says nothing else about them."""

import hashlib
import json
from pathlib import Path, PurePath
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.core.win import Win
from mazeblocks.store.player import WinRecord
from mazeblocks.store.toml_text import faults_of, read_bytes
from mazeblocks.store.world_files import children

SUFFIX = ".mazeresults"
FORMAT = 1

_Count = Annotated[int, Field(ge=0, le=10**9)]
_Seconds = Annotated[float, Field(ge=0, le=1e9)]


class _Model(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Mark(_Model):
    """A moment of an attempt."""

    step: _Count  # how many of its steps are done
    line: tuple[str, ...]  # the steps that lead straight there from the level's own layout


class WonAt(_Model):
    moves: tuple[str, ...]
    hinted: bool
    timed: bool
    step: _Count | None = None  # None for a win that is not in the log, such as one from an earlier version


class LevelResult(_Model):
    """The player's game works out all but `log`, so that the designer's has nothing to replay or solve."""

    log: str
    seconds: _Seconds  # until the first win, or else until the last step
    stars: Annotated[int, Field(ge=0, le=3)]
    wins: tuple[WonAt, ...]
    hints: tuple[Mark, ...]
    dead_ends: tuple[Mark, ...]

    @property
    def win_record(self) -> WinRecord:
        return WinRecord(self.stars, [Win(win.moves, win.hinted, win.timed) for win in self.wins])


class PlayerResults(_Model):
    pack: str  # its name
    id: str | None
    version: int | None
    levels: dict[str, LevelResult]  # by fingerprint

    @classmethod
    def read(cls, path: Path) -> Self:
        """Raises LevelError."""
        with faults_of(str(path)):
            try:
                document = json.loads(read_bytes(path, whole=True))
                if document["format"] > FORMAT:
                    raise LevelError(_("It comes from a newer Maze Blocks. Update the editor to open it."))
                if document["checksum"] == _checksum(document["results"]):
                    return cls.model_validate(document["results"])
            except LevelError:
                raise
            except (KeyError, RecursionError, TypeError, ValueError):
                pass
            raise LevelError(_("It is damaged, or is no file of results. Ask the player to export it again."))

    def as_bytes(self) -> bytes:
        results = self.model_dump(mode="json")
        return (
            json.dumps({"format": FORMAT, "results": results, "checksum": _checksum(results)}).encode()
            + b"\n"
        )

    def continues(self, earlier: "PlayerResults") -> bool:
        """Whether it is a later file from the same player: it has all that they had played then."""
        if not any(result.log for result in earlier.levels.values()):  # carried wins tell nobody apart
            return self.levels == earlier.levels
        return all(
            puzzle in self.levels and self.levels[puzzle].log.startswith(result.log)
            for puzzle, result in earlier.levels.items()
        )


def is_results_name(path: PurePath) -> bool:
    return path.suffix.lower() == SUFFIX


def results_in(folder: Path) -> list[Path]:
    return children(folder, lambda child: is_results_name(PurePath(child.name)) and child.is_file())


def _checksum(results: object) -> str:
    """Of the values and not the bytes, so that a program that changes the line ends does no harm."""
    return hashlib.sha256(json.dumps(results, sort_keys=True).encode()).hexdigest()[:16]
