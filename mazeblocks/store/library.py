"""The levels that can be played: the shipped campaign, the player's own, and any file or share code."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import nearest, shown
from mazeblocks.core.level import Level
from mazeblocks.store.files import name_from, read_level
from mazeblocks.store.folders import expanded, own_levels_folder, shipped_levels_folder
from mazeblocks.store.share import is_share_code, read_share_code
from mazeblocks.store.world_files import (
    WorldFile,
    folders_from,
    is_folder,
    is_world_file,
    level_files,
    levels_under,
    read_world_file,
    require_listed_levels,
    toml_files,
)

OWN_WORLD = "My levels"
_OWN_PREFIX = "my/"
_LONGEST_PATH = 4096


@dataclass(frozen=True)
class Entry:
    """A level file in a world. It has either a `level` or an `error`."""

    id: str
    path: Path
    level: Level | None
    error: LevelError | None
    tutorial: bool


@dataclass(frozen=True)
class World:
    """A folder of levels. `error` is what is wrong with its world.toml; the levels are listed regardless."""

    name: str
    about: str
    entries: tuple[Entry, ...]
    own: bool
    error: LevelError | None
    theme: str | None = None


def load_level(level: str | os.PathLike[str]) -> Level:
    """Reads a path, an id that `mazeblocks levels` lists, or a share code. Raises LevelError."""
    return load_level_from(Path(), level)


def load_level_from(folder: Path, level: str | os.PathLike[str]) -> Level:
    """As `load_level`, with a relative path starting at `folder`."""
    if not isinstance(level, str | os.PathLike):
        raise TypeError(f"Expected a path, a level's id or a share code, not a {type(level).__name__}.")
    path = find_level_file(level, folder) if isinstance(level, str) else folder / level
    return read_share_code(os.fspath(level)) if path is None else read_level(path)


def find_level_file(name: str, folder: Path = Path()) -> Path | None:
    """The file that a path or an id stands for, or None for a share code. Raises LevelError."""
    path = folder / expanded(name)
    if os.path.lexists(path) and not is_folder(path):
        return path
    known = []
    for level_id, file in _every_id():
        if level_id.casefold() == name.casefold():
            return file
        known.append(level_id)
    if is_share_code(name):
        return None
    if name and is_folder(path):
        return path
    raise _not_found(name, path, known)


def shipped_worlds() -> list[World]:
    """The campaign, in order."""
    return _worlds(shipped_levels_folder(), _shipped_ids(), own=False)


def shipped_worlds_naming(name: str) -> list[World]:
    """The shipped worlds that may have a level of that name. Quick, as it parses no other world."""
    ids, spelt = _shipped_ids(), f'name = "{name}"'.encode(errors="replace")
    folders = {path.parent for path in ids if spelt in path.read_bytes()}
    return [world for folder in sorted(folders) if (world := _world(folder, ids, own=False))]


def own_worlds() -> list[World]:
    """The player's levels folder, then each folder under it that has levels."""
    return _worlds(own_levels_folder(), _own_ids(), own=True)


def _shipped_ids() -> dict[Path, str]:
    return {path: path.stem for path in levels_under(shipped_levels_folder())}


def _own_ids() -> dict[Path, str]:
    """A level's id is its file's stem, or its whole path where an earlier level has that stem."""
    taken = {level_id.casefold() for level_id in _shipped_ids().values()}
    top, ids = own_levels_folder(), {}
    for path in levels_under(top):
        stem = name_from(path.stem)
        in_full = _OWN_PREFIX + name_from(path.relative_to(top).as_posix())
        ids[path] = in_full if stem.casefold() in taken else stem
        taken.add(stem.casefold())
    return ids


def _every_id() -> Iterator[tuple[str, Path]]:
    """Lazy, so that a shipped level is found without a look at the player's folder."""
    for ids in (_shipped_ids, _own_ids):
        yield from ((level_id, path) for path, level_id in ids().items())


def _not_found(name: str, path: Path, ids: list[str]) -> LevelError:
    beside = nearest(path.name, (file.name for file in level_files(path.parent)))
    meant = path.parent / beside if beside else nearest(path.stem, ids)
    advice = f'did you mean "{meant}"?' if meant else '"mazeblocks levels" lists the names'
    file = name if name.strip() and len(name) < _LONGEST_PATH else shown(name)
    return LevelError(f"no such file, level or share code; {advice}", file=file)


def _worlds(top: Path, ids: dict[Path, str], *, own: bool) -> list[World]:
    return [world for folder in folders_from(top) if (world := _world(folder, ids, own=own))]


def _world(folder: Path, ids: dict[Path, str], *, own: bool) -> World | None:
    world, error = _read_world(folder)
    place = {stem: position for position, stem in enumerate(world.levels)}
    files = sorted(
        (path for path in ids if path.parent == folder), key=lambda path: place.get(path.stem, len(place))
    )
    entries = tuple(_entry(ids[path], path, tutorial=path.stem in world.tutorial) for path in files)
    name = world.name or (OWN_WORLD if own and folder == own_levels_folder() else name_from(folder.name))
    return World(name, world.about, entries, own, error, world.theme) if entries or error else None


def _read_world(folder: Path) -> tuple[WorldFile, LevelError | None]:
    world, path = WorldFile(), next(filter(is_world_file, toml_files(folder)), None)
    try:
        if path is not None:
            world = read_world_file(path)
            require_listed_levels(world, path)
    except LevelError as error:
        return world, error
    return world, None


def _entry(level_id: str, path: Path, *, tutorial: bool) -> Entry:
    try:
        return Entry(level_id, path, read_level(path), None, tutorial)
    except LevelError as error:
        return Entry(level_id, path, None, error, tutorial)
