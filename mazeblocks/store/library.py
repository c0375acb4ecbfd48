"""The levels that can be played: the shipped campaign, the player's own, and any file or share code."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import nearest, shown
from mazeblocks.core.i18n import _, pgettext
from mazeblocks.core.level import Level, fingerprint
from mazeblocks.store.disk import expanded, own_levels_folder, shipped_levels_folder
from mazeblocks.store.files import name_from, read_level
from mazeblocks.store.packs.members import is_in_pack, is_pack_file, stamp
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
    strays_in,
)

_OWN_PREFIX = "my/"
_LONGEST_PATH = 4096


@dataclass(frozen=True)
class Entry:
    """A file in a world. It has either a `level` or an `error`."""

    id: str
    path: Path
    level: Level | None
    error: LevelError | None
    tutorial: bool
    challenge: bool = False  # optional, and harder than the rest of its world
    extra: bool = False  # optional, and open as soon as its world is

    @property
    def optional(self) -> bool:
        """It stands on a side branch, and Next passes it by."""
        return self.challenge or self.extra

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
    folder: Path | None = None  # or the file of a pack that is not installed

    @property
    def title(self) -> str:
        """Its name for a player: a shipped world's is translated."""
        return self.name if self.own else pgettext("world", self.name)


class Library:
    """Lists the worlds. It caches levels, and reads a file again only when it has changed."""

    def __init__(self) -> None:
        self._cache: dict[Path, tuple[object, Entry]] = {}

    def forget_faults(self) -> None:
        """They are in the language in which they were found."""
        self._cache = {path: kept for path, kept in self._cache.items() if kept[1].error is None}

    @cached_property
    def shipped(self) -> list[World]:
        return self._worlds(shipped_levels_folder(), own=False)

    def read_ahead(self) -> Iterator[None]:
        """Reads one shipped level at each step, so that `shipped` has little left to do."""
        for listing in map(list_world, folders_from(shipped_levels_folder())):
            for path in listing.files:
                self.entry(path.stem, path, listing.described).puzzle  # noqa: B018 - caches the fingerprint
                yield

    def own(self) -> list[World]:
        _finish_installs()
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
        roles = [stem_of(path) in stems for stems in (world.tutorial, world.challenges, world.extras)]
        version = level_id, roles, stamp(path)
        known, entry = self._cache.get(path, (None, None))
        if entry is None or known != version:
            try:
                entry = Entry(level_id, path, read_level(path), None, *roles)
            except LevelError as error:
                entry = Entry(level_id, path, None, error, *roles)
            self._cache[path] = version, entry
        return entry


def load_level_and_file(name: str) -> tuple[Level, Path | None]:
    """Of a path, an id or a share code, which has no file. Raises LevelError."""
    file = find_level_file(name)
    return _read(name, file), file


def load_level_from(folder: Path, level: str | os.PathLike[str]) -> Level:
    """A relative path starts at `folder`. Raises LevelError."""
    if not isinstance(level, str | os.PathLike):
        raise TypeError(f"Expected a path, a level's id or a share code, not a {type(level).__name__}.")
    path = find_level_file(level, folder) if isinstance(level, str) else folder / level
    if path is not None and (is_pack_file(path) or stands_for_world(path)):
        world = list_world(path if is_pack_file(path) else path.parent)
        if world.files:
            raise LevelError(
                _('found a whole world; expected one level, such as "{file}"').format(file=world.files[0]),
                file=str(path),
            )
        raise LevelError(_("found a whole world; expected one level"), file=str(path))
    return _read(os.fspath(level), path)


def _read(name: str, file: Path | None) -> Level:
    if file is not None:
        return read_level(file)
    from mazeblocks.store.share import read_share_code

    return read_share_code(name)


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
    from mazeblocks.store.share import is_share_code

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
    _finish_installs()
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


def _finish_installs() -> None:
    """Completes any install that was killed half way, before the player's levels are listed."""
    from mazeblocks.store.packs.installing import finish_installs  # late: a shipped level does not need it

    finish_installs()


@cache
def _shipped_ids() -> Mapping[Path, str]:
    """Listed once, as the shipped levels do not change while the game runs."""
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
    _finish_installs()
    yield from ((level_id, path) for path, level_id in _own_ids(levels_under(own_levels_folder())).items())


def _not_found(name: str, path: Path, ids: list[str]) -> LevelError:
    beside = nearest(path.name, (file.name for file in level_files(path.parent)))
    meant = path.parent / beside if beside else nearest(path.stem, ids)
    file = name if name.strip() and len(name) < _LONGEST_PATH else shown(name)
    if meant:
        return LevelError(
            _('no such file, level or share code; did you mean "{meant}"?').format(meant=meant), file=file
        )
    return LevelError(_('no such file, level or share code; "mazeblocks levels" lists the names'), file=file)
