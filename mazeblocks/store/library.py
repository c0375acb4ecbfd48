"""The levels that can be played: the shipped campaign, the player's own, and any file or share code."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import nearest, shown
from mazeblocks.core.level import Level, fingerprint
from mazeblocks.store.files import name_from, read_level
from mazeblocks.store.folders import expanded, own_levels_folder, shipped_levels_folder
from mazeblocks.store.packs.members import is_in_pack, is_pack_file, stamp
from mazeblocks.store.packs.strays import strays_in
from mazeblocks.store.packs.swapping import finish_installs
from mazeblocks.store.share import is_share_code, read_share_code
from mazeblocks.store.world_files import (
    WorldFile,
    WorldListing,
    by_name,
    folders_from,
    is_folder,
    level_files,
    levels_under,
    list_world,
    stands_for_world,
    stem_of,
)

_OWN_PREFIX = "my/"
_LONGEST_PATH = 4096


@dataclass(frozen=True)
class Entry:
    """A level file in a world. It has either a `level` or an `error`, as has a stray file."""

    id: str
    path: Path
    level: Level | None
    error: LevelError | None
    tutorial: bool
    challenge: bool = False  # optional, and harder than the rest of its world

    @cached_property
    def puzzle(self) -> str | None:
        """The level's fingerprint."""
        return None if self.level is None else fingerprint(self.level)


@dataclass(frozen=True)
class World:
    """A folder of levels. `error` is what is wrong with its world.toml; the levels are listed regardless."""

    name: str
    about: str
    entries: tuple[Entry, ...]
    own: bool
    error: LevelError | None
    theme: str | None = None
    author: str | None = None
    folder: Path | None = None  # or the pack's file, for one that is listed as it lies


class Library:
    """Lists worlds again and again, and reads only the files that have changed since the last time."""

    def __init__(self) -> None:
        self._read: dict[Path, tuple[object, Entry]] = {}

    @cached_property
    def shipped(self) -> list[World]:
        return self._worlds(shipped_levels_folder(), own=False)

    def read_ahead(self) -> Iterator[None]:
        """Reads one shipped level at each step, so that `shipped` has little left to do."""
        for listing in map(list_world, folders_from(shipped_levels_folder())):
            for path in listing.files:
                _ = self.entry(path.stem, path, listing.described).puzzle
                yield

    def own(self) -> list[World]:
        finish_installs()
        return self._worlds(own_levels_folder(), own=True)

    def _worlds(self, top: Path, *, own: bool) -> list[World]:
        listings = [list_world(folder) for folder in folders_from(top)]
        files = [path for listing in listings for path in sorted(listing.files, key=by_name)]
        ids = _own_ids(files) if own else {path: path.stem for path in files}
        worlds = []
        for listing in listings:
            described = listing.described
            entries = tuple(self.entry(ids[path], path, described) for path in listing.files)
            strays = strays_in(listing.folder) if own else {}
            entries += tuple(
                Entry(name_from(path.name), path, None, why, False) for path, why in strays.items()
            )
            if entries or listing.error:
                labels = described.theme, described.author, listing.folder
                worlds.append(World(listing.name, described.about, entries, own, listing.error, *labels))
        return worlds

    def entry(self, level_id: str, path: Path, world: WorldFile) -> Entry:
        roles = stem_of(path) in world.tutorial, stem_of(path) in world.challenges
        version = level_id, roles, stamp(path)
        known, entry = self._read.get(path, (None, None))
        if entry is None or known != version:
            try:
                entry = Entry(level_id, path, read_level(path), None, *roles)
            except LevelError as error:
                entry = Entry(level_id, path, None, error, *roles)
            self._read[path] = version, entry
        return entry


def load_level(level: str | os.PathLike[str]) -> Level:
    """Reads a path, an id that `mazeblocks levels` lists, or a share code. Raises LevelError."""
    return load_level_from(Path(), level)


def load_level_and_file(name: str) -> tuple[Level, Path | None]:
    """As `load_level`. A share code has no file."""
    file = find_level_file(name)
    return read_share_code(name) if file is None else read_level(file), file


def load_level_from(folder: Path, level: str | os.PathLike[str]) -> Level:
    """As `load_level`, with a relative path starting at `folder`."""
    if not isinstance(level, str | os.PathLike):
        raise TypeError(f"Expected a path, a level's id or a share code, not a {type(level).__name__}.")
    path = find_level_file(level, folder) if isinstance(level, str) else folder / level
    if path is not None and (is_pack_file(path) or stands_for_world(path)):
        world = list_world(path if is_pack_file(path) else path.parent)
        example = f', such as "{world.files[0]}"' if world.files else ""
        raise LevelError(f"found a whole world; expected one level{example}", file=str(path))
    return read_share_code(os.fspath(level)) if path is None else read_level(path)


def find_level_file(name: str, folder: Path = Path()) -> Path | None:
    """The file that a path or an id stands for, or None for a share code. Raises LevelError."""
    path = folder / expanded(name)
    if (os.path.lexists(path) and not is_folder(path)) or is_in_pack(path):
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
    return Library().shipped


def own_worlds() -> list[World]:
    """The player's levels folder, then each folder under it that has levels."""
    return Library().own()


def own_listings() -> Iterator[tuple[WorldListing, dict[Path, str]]]:
    """The player's folders one at a time, each with its levels' ids. No level is read."""
    finish_installs()
    taken = _shipped_stems()
    for listing in map(list_world, folders_from(own_levels_folder())):
        yield listing, _own_ids(sorted(listing.files, key=by_name), taken)


def shipped_file_of(level: Level) -> Path | None:
    """The shipped level with that name and puzzle. Quick, as it parses no file without the name."""
    spelt, puzzle = f'name = "{level.name}"'.encode(errors="replace"), fingerprint(level)
    for path in _shipped_ids():
        with suppress(LevelError, OSError):
            if spelt in path.read_bytes() and fingerprint(read_level(path)) == puzzle:
                return path
    return None


def _shipped_ids() -> dict[Path, str]:
    return {path: path.stem for path in levels_under(shipped_levels_folder())}


def _shipped_stems() -> set[str]:
    return {level_id.casefold() for level_id in _shipped_ids().values()}


def _own_ids(files: Iterable[Path], taken: set[str] | None = None) -> dict[Path, str]:
    """A level's id is its file's stem, or its whole path where an earlier level has that stem."""
    taken = _shipped_stems() if taken is None else taken
    top, ids = own_levels_folder(), {}
    for path in files:
        stem = name_from(path.stem)
        clashes = stem.casefold() in taken
        ids[path] = _OWN_PREFIX + name_from(path.relative_to(top).as_posix()) if clashes else stem
        taken.add(stem.casefold())
    return ids


def _every_id() -> Iterator[tuple[str, Path]]:
    """Lazy, so that a shipped level is found without a look at the player's folder."""
    yield from ((level_id, path) for path, level_id in _shipped_ids().items())
    finish_installs()
    yield from ((level_id, path) for path, level_id in _own_ids(levels_under(own_levels_folder())).items())


def _not_found(name: str, path: Path, ids: list[str]) -> LevelError:
    beside = nearest(path.name, (file.name for file in level_files(path.parent)))
    meant = path.parent / beside if beside else nearest(path.stem, ids)
    advice = f'did you mean "{meant}"?' if meant else '"mazeblocks levels" lists the names'
    file = name if name.strip() and len(name) < _LONGEST_PATH else shown(name)
    return LevelError(f"no such file, level or share code; {advice}", file=file)
