"""Which file each level that a tester has loaded came from, so that a scene can open it in its world.

Two packs may hold equal levels, so this goes by the very object, and a copy has no file.
"""

import weakref
from pathlib import Path

from mazeblocks.core.level import Level

_files: dict[int, Path] = {}  # by the `id` of a level that is still alive


def with_origin(level: Level, file: Path | None) -> Level:
    if file is not None:
        _files[id(level)] = file.absolute()
        weakref.finalize(level, _files.pop, id(level), None)
    return level


def origin_of(level: Level) -> Path | None:
    """The file may have changed or gone since."""
    return _files.get(id(level))
