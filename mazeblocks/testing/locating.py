"""Finds the level that a test names."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mazeblocks.core.level import Level


def level_for_test(level: str | os.PathLike[str] | Level, test_file: Path) -> Level:
    """A relative path starts at the test's file, wherever pytest was started. Raises LevelError."""
    from mazeblocks.core.level import Level
    from mazeblocks.store.library import load_level_from

    return level if isinstance(level, Level) else load_level_from(test_file.parent, level)


def files_for_marker(path: Path) -> dict[Path, str]:
    """The level files that a folder, pack, world.toml or level stands for, in playing order, with test ids.

    Raises LevelError if there is none, since no runs at all would pass for success.
    """
    from mazeblocks.core.errors import LevelError
    from mazeblocks.store.packs.members import is_in_pack
    from mazeblocks.store.packs.pack import is_pack_source
    from mazeblocks.store.world_files import folders_to_test, is_file, list_world, stands_for_world

    if not is_pack_source(path) and (is_file(path) or is_in_pack(path)):
        return {path: path.stem}
    top = path.parent if stands_for_world(path) else path
    worlds = [list_world(folder) for folder in (folders_to_test(top) if top == path else [top])]
    for world in worlds:
        if world.error and not world.has_world_file:  # a pack that is refused
            raise world.error
    files = [file for world in worlds for file in world.files]
    if not files:
        raise LevelError(f"found no level files (*.toml) in {path}")
    return {file: file.relative_to(top).with_suffix("").as_posix() for file in files}
