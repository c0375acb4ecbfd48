"""Level files. Every failure, of the disk too, is a LevelError that names the file."""

import os
from pathlib import Path, PurePath

from mazeblocks.core.errors import LevelError
from mazeblocks.core.kind import level_from_table
from mazeblocks.core.level import MAX_NAME_LENGTH, Level, require_level, table_of
from mazeblocks.store.safe_write import reason_for, write_atomically
from mazeblocks.store.toml_reading import faults_of, parse_table, read_bytes, require_small
from mazeblocks.store.toml_writing import table_text


def read_level(path: str | os.PathLike[str]) -> Level:
    file = os.fspath(path)
    with faults_of(file):
        return parse_level(read_bytes(Path(path)), file)


def parse_level(data: bytes | str, file: str | None = None) -> Level:
    """`file` is named in any fault, and its stem names a level that has no name."""
    with faults_of(file):
        table = parse_table(data)
        if file is not None and (stem := name_from(PurePath(file).stem)):
            table.setdefault("name", stem)
        return level_from_table(table)


def name_from(file_name: str) -> str:
    """A file's or folder's name as text that can be shown and saved, which not every name on disk is."""
    return file_name.encode(errors="replace").decode().strip()[:MAX_NAME_LENGTH]


def level_text(level: Level) -> str:
    """The level's file in its standard form. Raises LevelError if that is too large to be read back."""
    text = table_text(table_of(require_level(level)))
    require_small(text.encode())
    return text


def save_level(level: Level, path: str | os.PathLike[str]) -> None:
    """Writes the level, unless the file holds just that level already. Raises LevelError."""
    if not _holds(Path(path), level):
        with faults_of(os.fspath(path)):
            write_file(path, level_text(level).encode())


def write_file(path: str | os.PathLike[str], data: bytes) -> None:
    """An atomic write whose failure is a LevelError in plain words."""
    try:
        write_atomically(path, data)
    except (OSError, ValueError) as trouble:
        reason = (
            "its folder does not exist" if isinstance(trouble, FileNotFoundError) else reason_for(trouble)
        )
        raise LevelError(f"cannot be written: {reason}", file=os.fspath(path)) from None


def _holds(path: Path, level: Level) -> bool:
    try:
        return path.is_file() and read_level(path) == level
    except (LevelError, OSError):
        return False
