"""Puts a whole folder in the place of another, which no system does in one step.

The new folder is made in a hidden workshop, and the old one is moved in there too. From that moment anyone
can finish the work, and the next look at the player's levels does, so a kill leaves one pack or the other.
"""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mazeblocks.store.folders import home, own_levels_folder
from mazeblocks.store.text.file_names import free_path

_PREFIX = ".installing-"
_NEW, _TO_KEEP, _TO_DROP = "new", "keep", "drop"
_SECONDS_UNTIL_ABANDONED = 3600


def aside_folder() -> Path:
    """Where a pack goes that may hold work of the player's. Nothing there is listed, or ever deleted."""
    return home() / "set-aside"


@contextmanager
def workshop_for(target: Path) -> Iterator[Path]:
    """An empty hidden folder beside the target, for `put_in_place`. It is cleared away afterwards."""
    for earlier in _workshops(target.parent):
        if earlier.name.endswith(f"-{target.name}") and not _old_folder(earlier):
            _discard(earlier)
    workshop = target.with_name(f"{_PREFIX}{os.urandom(4).hex()}-{target.name}")
    try:
        (workshop / _NEW).mkdir(parents=True)
        yield workshop / _NEW
    finally:
        if not _old_folder(workshop):
            _discard(workshop)


def put_in_place(new: Path, target: Path, *, keep_old: bool) -> Path | None:
    """Returns where the old folder was set aside, if it was. Raises OSError."""
    if not os.path.lexists(target):
        new.rename(target)
        return None
    (holder := new.with_name(_TO_KEEP if keep_old else _TO_DROP)).mkdir()
    target.rename(holder / target.name)
    try:
        return _finish(new.parent)
    except OSError:
        if not os.path.lexists(target):
            (holder / target.name).rename(target)
        raise


def set_aside(path: Path) -> Path:
    """Raises OSError."""
    import shutil

    aside_folder().mkdir(parents=True, exist_ok=True)
    stem, suffix = (path.name, "") if path.is_dir() else (path.stem, path.suffix)
    return Path(shutil.move(path, free_path(aside_folder(), stem, suffix)))


def drop(folder: Path) -> None:
    """Deletes a folder, which is never seen half gone. Raises OSError."""
    with workshop_for(folder) as hidden:
        folder.rename(hidden / folder.name)


def finish_installs() -> None:
    """Completes or clears away what killed installs left. A recent one may be alive, and is let be."""
    for workshop in _workshops(own_levels_folder()):
        with suppress(OSError):
            if _old_folder(workshop):
                _finish(workshop)
            elif time.time() - workshop.stat().st_mtime > _SECONDS_UNTIL_ABANDONED:
                _discard(workshop)


def _finish(workshop: Path) -> Path | None:
    if (old := _old_folder(workshop)) is None:
        return None
    with suppress(FileNotFoundError):  # this step was taken already
        (workshop / _NEW).rename(workshop.with_name(old.name))
    aside = None
    with suppress(FileNotFoundError):  # by a running game, which has just listed the levels
        aside = set_aside(old) if old.parent.name == _TO_KEEP else None
    _discard(workshop)
    return aside


def _old_folder(workshop: Path) -> Path | None:
    for holder in _TO_KEEP, _TO_DROP:
        with suppress(OSError, StopIteration):
            return next((workshop / holder).iterdir())
    return None


def _workshops(folder: Path) -> list[Path]:
    try:
        return [folder / name for name in os.listdir(folder) if name.startswith(_PREFIX)]  # noqa: PTH208
    except (OSError, ValueError):
        return []


def _discard(workshop: Path) -> None:
    """Renamed first, so that an install that is still filling it fails, and installs no part."""
    import shutil

    with suppress(OSError):
        shutil.rmtree(
            workshop.rename(workshop.with_name(f"{_PREFIX}gone{workshop.name[len(_PREFIX) + 4 :]}"))
        )
