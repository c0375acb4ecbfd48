"""Adds loose levels, such as pasted ones, to one of the player's folders."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.core.level import Level, fingerprint
from mazeblocks.store.files import read_level, save_level
from mazeblocks.store.safe_write import reason_for
from mazeblocks.store.text.file_names import free_path, portable
from mazeblocks.store.world_files import is_world_file, level_files


def keep_levels(levels: Iterable[Level], folder: Path) -> list[Path]:
    """Gives the new files. A level that is there already under its name gets none. Raises LevelError."""
    new: list[Path] = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        present = level_files(folder)
        for level in levels:
            stem = portable("-".join(re.findall(r"\w+", level.name.lower()))[:50], "level")
            stem += "-level" * is_world_file(Path(f"{stem}.toml"))
            if not any(_holds(file, level) for file in present + new if file.name.startswith(stem)):
                save_level(level, file := free_path(folder, stem, ".toml"))
                new.append(file)
    except OSError as trouble:
        raise LevelError(f"cannot be written to: {reason_for(trouble)}", file=str(folder)) from None
    return new


def _holds(file: Path, level: Level) -> bool:
    with suppress(LevelError):
        return fingerprint(read_level(file)) == fingerprint(level)
    return False
