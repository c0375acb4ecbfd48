"""Finds the level that a test names."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from mazeblocks.core.level import Level


def level_for_test(level: str | os.PathLike[str] | Level, test_file: Path) -> Level:
    """A relative path starts at the test's file, wherever pytest was started. Raises LevelError."""
    from mazeblocks.core.level import Level
    from mazeblocks.store.places import load_with_origin

    return level if isinstance(level, Level) else load_with_origin(test_file.parent, level)


def level_for_scene(
    source: str | os.PathLike[str] | Level | Sequence[Level], test_file: Path, scratch: Path
) -> tuple[Level, Path | None]:
    """Also the file or folder that gives the level its world. A pack or a list stands for its first level."""
    from mazeblocks.core.errors import LevelError
    from mazeblocks.store.files import read_level
    from mazeblocks.store.library import find_level_file
    from mazeblocks.store.origins import origin_of
    from mazeblocks.store.packs.pack import is_pack_source, read_pack, save_pack
    from mazeblocks.store.world_files import is_folder

    if isinstance(source, list | tuple):  # as it is now, which its files may not be
        save_pack(source, saved := scratch / "levels.mazepack")
        source = saved
    if isinstance(source, str | os.PathLike):
        folder = test_file.parent
        path = find_level_file(source, folder) if isinstance(source, str) else folder / source
        if path is not None and is_pack_source(path):
            pack = read_pack(path)
            name, first = next(iter(pack.levels.items()))
            return first, pack.source if is_folder(pack.source) else pack.source / name
    level = level_for_test(cast("str | os.PathLike[str] | Level", source), test_file)
    with suppress(LevelError):
        if (file := origin_of(level)) and read_level(file) == level:
            return level, file
    return level, None


def files_for_marker(path: Path) -> dict[Path, str]:
    """The level files that a folder, pack, world.toml or level stands for, in playing order, with test ids.

    Raises LevelError if there is none, since no runs at all would pass for success.
    """
    from mazeblocks.store.packs.members import is_in_pack
    from mazeblocks.store.packs.pack import is_pack_source
    from mazeblocks.store.places import worlds_to_test
    from mazeblocks.store.world_files import is_file, stands_for_world

    if not is_pack_source(path) and (is_file(path) or is_in_pack(path)):
        return {path: path.stem}
    top, worlds = path.parent if stands_for_world(path) else path, worlds_to_test(path)
    for world in worlds:
        if world.error and not world.has_world_file:  # a pack that is refused
            raise world.error
    return {
        file: file.relative_to(top).with_suffix("").as_posix() for world in worlds for file in world.files
    }
