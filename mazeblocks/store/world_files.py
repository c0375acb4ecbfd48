"""Folders of levels, and the world.toml that may name and order each."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, PlainValidator, ValidationError

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import nearest, read_text, shown
from mazeblocks.core.level import FORMAT, first_fault, read_format, read_name
from mazeblocks.store.toml_reading import faults_of, parse_table, read_bytes

WORLD_FILE = "world.toml"


def _read_stems(value: object) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise LevelError(f'found {shown(value)}; expected a list of file names such as ["first", "second"]')
    stems: dict[str, None] = {}
    for name in map(read_text, value):
        stem = re.sub(r"(?i)\.toml$", "", name.strip())
        if stem in stems:
            raise LevelError(f"found {shown(stem)} twice; list each level once")
        stems[stem] = None
    return tuple(stems)


class WorldFile(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    format: Annotated[int, PlainValidator(read_format)] = FORMAT
    name: Annotated[str | None, PlainValidator(read_name)] = None
    about: Annotated[str, PlainValidator(read_text)] = ""
    theme: Annotated[str | None, PlainValidator(read_text)] = None
    levels: Annotated[tuple[str, ...], PlainValidator(_read_stems)] = ()
    tutorial: Annotated[tuple[str, ...], PlainValidator(_read_stems)] = ()


def is_world_file(path: Path) -> bool:
    return path.name.lower() == WORLD_FILE


def read_world_file(path: Path) -> WorldFile:
    """Raises LevelError."""
    with faults_of(str(path)):
        table = parse_table(read_bytes(path))
        read_format(table.get("format", FORMAT))  # first, since a newer file may have keys that are unknown
        try:
            return WorldFile.model_validate(table)
        except ValidationError as invalid:
            raise first_fault(invalid, list(WorldFile.model_fields)) from None


def require_listed_levels(world: WorldFile, path: Path) -> None:
    """Raises LevelError if the world file at `path` names a level that is not beside it."""
    present = {file.stem for file in level_files(path.parent)}
    for key, stems in (("levels", world.levels), ("tutorial", world.tutorial)):
        for stem in stems:
            if stem not in present:
                meant = nearest(stem, present)
                advice = f"did you mean {shown(meant)}?" if meant else "add its file, or take it off the list"
                problem = f"found {shown(stem)}, which is no level in this folder; {advice}"
                raise LevelError(problem, file=str(path), key=key)


def toml_files(folder: Path) -> list[Path]:
    """The folder's own level and world files, by name. A broken link counts, so that it gets reported."""
    return [
        path
        for path in _children(folder)
        if path.suffix.lower() == ".toml" and (is_file(path) or not os.path.exists(path))  # noqa: PTH110
    ]


def level_files(folder: Path) -> list[Path]:
    return [path for path in toml_files(folder) if not is_world_file(path)]


def levels_under(top: Path) -> list[Path]:
    return [path for folder in folders_from(top) for path in level_files(folder)]


def folders_from(top: Path) -> Iterator[Path]:
    """The folder and all that are under it, by name. Links are followed, but no folder comes twice."""
    seen: set[str] = set()
    waiting = [top]
    while waiting:
        folder = waiting.pop()
        if (real := os.path.realpath(folder)) not in seen:
            seen.add(real)
            yield folder
            waiting.extend(filter(is_folder, reversed(_children(folder))))


def is_file(path: Path) -> bool:
    """Unlike Path.is_file, never raises, even for a name that is too long or a folder that is closed."""
    return os.path.isfile(path)  # noqa: PTH113


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


def _children(folder: Path) -> list[Path]:
    try:
        # Hidden names are other programs' files, such as the "._level.toml" that macOS puts in archives.
        return sorted((path for path in folder.iterdir() if not path.name.startswith(".")), key=_by_name)
    except (OSError, ValueError):
        return []


def _by_name(path: Path) -> tuple[list[str], str]:
    """Sorts as people do: ignoring case, and with level-2 before level-10."""
    parts = re.split(r"([0-9]+)", path.stem.casefold())
    return [part.zfill(20) if part.isdigit() else part for part in parts], path.name
