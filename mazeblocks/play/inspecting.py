"""`inspect`: measures one level, or every level of a pack or folder."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from pathlib import Path
from typing import overload

from mazeblocks.core.errors import LevelError
from mazeblocks.core.inspection import Inspection
from mazeblocks.core.level import Level, require_level
from mazeblocks.play.solving import TIME_LIMIT, inspect_job, require_time_limit
from mazeblocks.store.files import read_level
from mazeblocks.store.library import find_level_file
from mazeblocks.store.origins import origin_of
from mazeblocks.store.packs.members import is_pack_file, opened
from mazeblocks.store.packs.pack import is_pack_source
from mazeblocks.store.places import worlds_to_test

Listed = tuple[Path | None, Level | LevelError]  # a file, and its level or why it has none


@dataclass(frozen=True, eq=False)
class ListedInspection(Inspection):
    """Of one level among several. It equals the `Inspection` of that level alone."""

    file: str | None = None
    name: str | None = None
    error: str | None = None  # why the file is broken
    skipped: str | None = None  # why a valid level was not measured

    def as_json(self) -> dict[str, object]:
        labels = {"file": self.file, "name": self.name}
        return labels | super().as_json() | {"error": self.error, "skipped": self.skipped}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Inspection) and _measures(self) == _measures(other)


def _measures(known: Inspection) -> list[object]:
    return [getattr(known, field.name) for field in fields(Inspection)]


@overload
def inspect(level: Level, time_limit: float = ...) -> Inspection: ...
@overload
def inspect(
    level: str | os.PathLike[str] | Iterable[Level], time_limit: float = ...
) -> list[ListedInspection]: ...
def inspect(
    level: Level | str | os.PathLike[str] | Iterable[Level], time_limit: float = TIME_LIMIT
) -> Inspection | list[ListedInspection]:
    """Par, solutions, endings, setback and idle pieces. What `time_limit` seconds did not settle is None.

    Raises LevelError for a level that has no par. A pack, a folder or a list of levels gives a list in
    playing order, in which such a level or a broken one has its place like any other.
    """
    require_time_limit(time_limit)
    listed: Iterable[Listed]
    if isinstance(level, str | os.PathLike):
        if not is_pack_source(Path(level)):
            find_level_file(os.fspath(level))  # which tells of a name that stands for nothing
            require_level(level)
        listed = listed_levels(Path(level))
    elif isinstance(level, Iterable) and not isinstance(level, Level):
        listed = [(origin_of(one), one) for one in map(require_level, level)]
    else:
        return inspect_job(level, time_limit, report=lambda _: None, cancelled=lambda: False)
    return [inspect_listed(file, found, time_limit) for file, found in listed]


def listed_levels(source: Path) -> Iterator[Listed]:
    """The levels of a pack or of a folder and all under it. What else is broken follows its world's levels.

    Raises LevelError if there is no level at all.
    """
    for world in worlds_to_test(source):
        for file in world.files:
            try:
                yield file, read_level(file)
            except LevelError as fault:
                yield file, fault
        left_out = opened(world.folder).left_out if world.files and is_pack_file(world.folder) else ()
        for trouble in filter(None, [world.error, *left_out]):
            yield Path(trouble.file or world.folder), trouble


def inspect_listed(path: Path | None, level: Level | LevelError, time_limit: float) -> ListedInspection:
    file = None if path is None else str(path)
    if isinstance(level, LevelError):
        return ListedInspection(file=file, error=str(level))
    try:
        return ListedInspection(**vars(inspect(level, time_limit)), file=file, name=level.name)
    except LevelError as no_par:
        return ListedInspection(file=file, name=level.name, skipped=no_par.problem)
