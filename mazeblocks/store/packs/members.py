"""Treats a pack's file as a folder, so that `tides.mazepack/first.toml` is a path like any other."""

import os
import threading
import unicodedata
from pathlib import Path
from typing import TYPE_CHECKING

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.store.packs import MAX_UNPACKED, is_pack_name
from mazeblocks.store.toml_text import read_bytes

if TYPE_CHECKING:
    from mazeblocks.store.packs.archive import Unzipped


_opened: dict[Path, tuple[object, "Unzipped"]] = {}  # the latest last
_opening = threading.Lock()  # My Levels reads on a thread of its own


def is_pack_file(path: Path) -> bool:
    return is_pack_name(path) and os.path.isfile(path)  # noqa: PTH113 - Path.is_file can raise


def is_in_pack(path: Path) -> bool:
    """Such a file can be read and played, but not written."""
    return is_pack_file(path.parent)


def opened(pack: Path) -> "Unzipped":
    """As `unzip`, but a pack that has not changed is read once for all its levels. Raises LevelError."""
    from mazeblocks.store.packs.archive import unzip  # late: most starts of the game meet no pack

    with _opening:
        version = stamp(pack)
        known, contents = _opened.pop(pack, (None, None))
        if contents is None or known != version:
            contents = unzip(pack)
            while _opened and _size(contents) + _cached_size() > MAX_UNPACKED:
                del _opened[next(iter(_opened))]
        _opened[pack] = version, contents
    return contents


def read_file(path: Path) -> bytes:
    """The bytes of a level or world file, on disk or in a pack. Raises LevelError."""
    if not is_in_pack(path):
        return read_bytes(path)
    data = opened(path.parent).files.get(unicodedata.normalize("NFC", path.name))
    if data is None:
        raise LevelError(_("cannot be read: the pack has no such file"))
    return data


def stamp(path: Path) -> tuple[int, ...] | None:
    """Changes whenever the file does."""
    try:
        status = (path.parent if is_in_pack(path) else path).stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _cached_size() -> int:
    return sum(_size(contents) for _version, contents in _opened.values())


def _size(contents: "Unzipped") -> int:
    return sum(map(len, contents.files.values()))
