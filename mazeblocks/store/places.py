"""A level file's position in its world, and the levels that follow it."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import dropwhile, islice
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import pgettext
from mazeblocks.core.level import Level, fingerprint
from mazeblocks.store.disk import own_levels_folder, shipped_levels_folder
from mazeblocks.store.files import read_level
from mazeblocks.store.library import find_level_file, load_level_from, shipped_file_of
from mazeblocks.store.origins import with_origin
from mazeblocks.store.packs.members import is_pack_file
from mazeblocks.store.world_files import (
    WorldListing,
    folders_from,
    folders_to_test,
    is_folder,
    list_world,
    stands_for_world,
    stem_of,
)


@dataclass(frozen=True)
class Place:
    """One entry of one world. Two copies of a puzzle have two places."""

    world: WorldListing
    index: int

    @property
    def file(self) -> Path:
        return self.world.files[self.index]

    @property
    def world_title(self) -> str:
        """As `World.title`."""
        return pgettext("world", self.world.name) if self.is_shipped else self.world.name

    @property
    def tutorial(self) -> bool:
        return stem_of(self.file) in self.world.described.tutorial

    @property
    def is_shipped(self) -> bool:
        return self.file.is_relative_to(shipped_levels_folder())

    @property
    def is_listed(self) -> bool:
        """On the map or in My Levels."""
        return any(map(self.file.is_relative_to, _libraries().values()))

    @property
    def address(self) -> str:
        """For a saved game. It still holds after the game or the player's folder has been moved."""
        for scheme, top in _libraries().items():
            if self.file.is_relative_to(top):
                return f"{scheme}:{_quoted(self.file.relative_to(top))}"
        return f"file:{_quoted(self.file)}"


def place_of(file: Path) -> Place | None:
    """None for a file in no world. Outside the game's two folders, a world needs a world.toml or a pack.

    A folder that is passed in is always a world, and gives its first valid level.
    """
    if is_folder(file):
        return next((place for place, _level in readable(_places_in(_world_in(file)))), None)
    world = _world_in(file.parent)
    is_world = world.has_world_file or is_pack_file(world.folder) or _as_listed(world.folder) is not None
    return _place_in(world, file) if is_world else None


def place_at(address: str) -> Place | None:
    """None if that is no place's address, or its file has gone."""
    file = file_at(address)
    return None if file is None else _place_in(_world_in(file.parent), file)


def file_at(address: str) -> Path | None:
    """It may have gone. None if that is no place's address."""
    scheme, _, path = address.partition(":")
    top = {**_libraries(), "file": Path()}.get(scheme)
    return None if top is None else top / os.fsdecode(unquote_to_bytes(path))


def what_became_of(level: Level, file: Path) -> tuple[Place, Level] | None:
    """Follows a level that was read from that file, through an update or an edit of its world.

    It is the same puzzle, wherever that is now; or else a level of the same name; or else what the file has.
    """
    world, puzzle = _world_in(file.parent), fingerprint(level)
    others = []
    for place, found in readable(sorted(_places_in(world), key=lambda place: place.file.name != file.name)):
        if fingerprint(found) == puzzle:
            return place, found
        if found.name == level.name or place.file.name == file.name:
            others.append((place, found))
    return min(others, key=lambda other: other[1].name != level.name, default=None)


def readable(places: Iterable[Place]) -> Iterator[tuple[Place, Level]]:
    for place in places:
        with suppress(LevelError):  # My Levels tells of it
            yield place, read_level(place.file)


def places_after(place: Place | None) -> Iterator[Place]:
    """The rest of its world, then the later worlds: the campaign's, then the player's. All, for None."""
    folders: Iterator[Path] = (folder for top in _libraries().values() for folder in folders_from(top))
    if place is not None:
        place = place_at(place.address) or place  # a level may have been saved beside it meanwhile
        yield from _places_in(place.world)[place.index + 1 :]
        folders = islice(dropwhile(lambda folder: folder != place.world.folder, folders), 1, None)
    for world in map(list_world, folders):
        yield from _places_in(world)


def own_places() -> Iterator[Place]:
    for world in map(list_world, folders_from(own_levels_folder())):
        yield from _places_in(world)


def worlds_to_test(source: Path) -> list[WorldListing]:
    """Those of a pack, a world.toml, or a folder and all under it, in playing order.

    Raises LevelError if they have no level, since nothing tested would pass for success.
    """
    folders = [source.parent] if stands_for_world(source) else folders_to_test(source)
    worlds = list(map(list_world, folders))
    if not any(world.files for world in worlds):
        refusals = (world.error for world in worlds if world.error and not world.has_world_file)
        raise next(refusals, LevelError(f"found no level files (*.toml) in {source}"))
    return worlds


def is_own_place(address: str | None) -> bool:
    """Whether it was saved from among the player's levels. It does not look at the disk."""
    return address is not None and address.startswith("own:")


def _world_in(folder: Path) -> WorldListing:
    folder = Path(os.path.abspath(folder))  # noqa: PTH100 - a link in the player's folder must stay there
    return list_world(_as_listed(folder) or folder)


def _places_in(world: WorldListing) -> list[Place]:
    return [Place(world, index) for index in range(len(world.files))]


def _place_in(world: WorldListing, file: Path) -> Place | None:
    names = [path.name for path in world.files]
    return Place(world, names.index(file.name)) if file.name in names else None


def _libraries() -> dict[str, Path]:
    return {"shipped": shipped_levels_folder(), "own": own_levels_folder()}


def _as_listed(folder: Path) -> Path | None:
    """The folder as the level list spells it, if it is in there."""
    real = Path(os.path.realpath(folder))
    for top in _libraries().values():
        if folder.is_relative_to(top):
            return folder
        if real.is_relative_to(real_top := os.path.realpath(top)):
            return top / real.relative_to(real_top)
    return None


def _quoted(path: Path) -> str:
    return quote(os.fsencode(path.as_posix()))  # not every name on disk is text that can be saved


def theme_of_world(level: Level, file: Path | None = None) -> str | None:
    """The theme that the level's world picks. A shipped level has it even when it comes as a code."""
    file = file or shipped_file_of(level)
    place = None if file is None else place_of(file)
    return None if place is None else place.world.described.theme


def load_level(level: str | os.PathLike[str]) -> Level:
    """Reads a path, an id that `mazeblocks levels` lists, or a share code. Raises LevelError."""
    return load_with_origin(Path(), level)


def load_with_origin(folder: Path, level: str | os.PathLike[str]) -> Level:
    """A relative path starts at `folder`."""
    loaded = load_level_from(folder, level)
    return with_origin(loaded, find_level_file(level, folder) if isinstance(level, str) else folder / level)
