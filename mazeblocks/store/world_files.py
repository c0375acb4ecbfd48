"""Folders of levels, and the world.toml that may name and order each."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, PlainValidator, ValidationError

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import nearest, read_number, read_text, shown
from mazeblocks.core.i18n import _
from mazeblocks.core.level import FORMAT, first_fault, read_format, read_name
from mazeblocks.store.disk import own_levels_folder, portable
from mazeblocks.store.files import name_from
from mazeblocks.store.packs import WORLD_FILE as WORLD_FILE
from mazeblocks.store.packs import is_pack_name
from mazeblocks.store.packs.members import is_in_pack, is_pack_file, opened, read_file
from mazeblocks.store.strays import BYTES_LOOKED_AT, advice_on
from mazeblocks.store.toml_text import faults_of, parse_table

LISTS = "levels", "tutorial", "challenges", "extras"  # the keys of a world file that name levels


def _read_stems(value: object) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise LevelError(
            _('found {value}; expected a list of file names such as ["first", "second"]').format(
                value=shown(value)
            )
        )
    stems: dict[str, None] = {}
    for name in map(read_text, value):
        stem = re.sub(r"(?i)\.toml$", "", unicodedata.normalize("NFC", name.strip()))
        if stem in stems:
            raise LevelError(_("found {name} twice; list each level once").format(name=shown(stem)))
        stems[stem] = None
    return tuple(stems)


class WorldFile(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    format: Annotated[int, PlainValidator(read_format)] = FORMAT
    name: Annotated[str | None, PlainValidator(read_name)] = None
    author: Annotated[str | None, PlainValidator(read_text)] = None
    about: Annotated[str, PlainValidator(read_text)] = ""
    theme: Annotated[str | None, PlainValidator(read_text)] = None
    version: Annotated[int | None, PlainValidator(read_number)] = None
    id: Annotated[str | None, PlainValidator(read_text)] = None  # it outlasts the name and the author
    levels: Annotated[tuple[str, ...], PlainValidator(_read_stems)] = ()
    tutorial: Annotated[tuple[str, ...], PlainValidator(_read_stems)] = ()
    challenges: Annotated[tuple[str, ...], PlainValidator(_read_stems)] = ()
    extras: Annotated[tuple[str, ...], PlainValidator(_read_stems)] = ()


@dataclass(frozen=True)
class WorldListing:
    """A folder's level files in playing order, unread. `error` is what is wrong with its world.toml.

    The folder may be a pack's file, and then `error` may be why that is refused.
    """

    folder: Path
    files: tuple[Path, ...]
    described: WorldFile
    has_world_file: bool
    error: LevelError | None
    folder_name: str = ""  # within a pack

    @property
    def name(self) -> str:
        if self.described.name:
            return self.described.name
        if self.folder == own_levels_folder():
            return _("My levels")
        return name_from(self.folder_name or self.folder.name)


def list_world(folder: Path) -> WorldListing:
    try:
        folder_name = opened(folder).name if is_pack_file(folder) else ""
    except LevelError as refusal:
        return WorldListing(folder, (), WorldFile(), False, refusal)
    found = toml_files(folder)
    described, error = WorldFile(), None
    if world_file := next(filter(is_world_file, found), None):
        try:
            described = _spelt_as_files(read_world_file(world_file), found)
            require_listed_levels(described, world_file, found)
        except LevelError as fault:
            error = fault
    order = {stem: position for position, stem in enumerate(described.levels)}
    levels = (path for path in found if not is_world_file(path))
    files = sorted(levels, key=lambda path: order.get(stem_of(path), len(order)))
    return WorldListing(folder, tuple(files), described, world_file is not None, error, folder_name)


def stem_of(path: Path) -> str:
    """What a world file calls the level. macOS keeps an accent apart from its letter in a file's name."""
    return unicodedata.normalize("NFC", path.stem)


def is_world_file(path: Path) -> bool:
    return path.name.lower() == WORLD_FILE


def stands_for_world(path: Path) -> bool:
    """Whether it names a world.toml that is on disk or in a pack."""
    return is_world_file(path) and (is_file(path) or is_in_pack(path))


def read_world_file(path: Path) -> WorldFile:
    """Raises LevelError."""
    with faults_of(str(path)):
        return parse_world(read_file(path))


def parse_world(data: bytes) -> WorldFile:
    """Raises LevelError."""
    table = parse_table(data)
    read_format(table.get("format", FORMAT))  # first, since a newer file may have keys that are unknown
    try:
        return WorldFile.model_validate(table)
    except ValidationError as invalid:
        raise first_fault(invalid, list(WorldFile.model_fields)) from None


def require_listed_levels(world: WorldFile, path: Path, beside: list[Path] | None = None) -> None:
    """Raises LevelError if the world file at `path` names a level that is not beside it."""
    files = level_files(path.parent) if beside is None else [one for one in beside if not is_world_file(one)]
    present, world = set(map(stem_of, files)), _spelt_as_files(world, files)
    for key in LISTS:
        for stem in getattr(world, key):
            if stem not in present:
                if meant := nearest(stem, present):
                    problem = _("found {name}, which is no level in this folder; did you mean {meant}?")
                else:
                    problem = _(
                        "found {name}, which is no level in this folder; "
                        "add its file, or take it off the list"
                    )
                raise LevelError(
                    problem.format(name=shown(stem), meant=shown(meant)), file=str(path), key=key
                )


def _spelt_as_files(world: WorldFile, files: Iterable[Path]) -> WorldFile:
    """A list may differ from the files in capitals, or in signs that Windows forbids in a file's name."""
    stems = [stem_of(path) for path in files if not is_world_file(path)]
    present, lists = set(stems), {}
    for key in LISTS:
        if not present.issuperset(listed := getattr(world, key)):
            unlisted = {_loosely(stem): stem for stem in reversed(stems) if stem not in listed}
            lists[key] = tuple(one if one in present else unlisted.pop(_loosely(one), one) for one in listed)
    return world.model_copy(update=lists)


def _loosely(stem: str) -> str:
    return portable(stem, "level").casefold()


def strays_in(folder: Path, *, hidden_too: bool = False) -> dict[Path, LevelError]:
    """Files that look meant to be played but cannot be, each with advice. For a pack, what it leaves out."""
    if is_pack_file(folder):
        try:
            contents = opened(folder)
        except LevelError:
            return {}
        return {Path(str(fault.file)): fault for fault in (*contents.left_out, *contents.strays)}
    strays = {}
    hidden = filter(is_file, folder.glob(".*.toml")) if hidden_too else ()
    for path in (*children(folder, _is_other_file), *hidden):
        beginning = b""
        with suppress(OSError), path.open("rb") as stream:
            beginning = stream.read(BYTES_LOOKED_AT)
        if advice := advice_on(path.name, beginning):
            strays[path] = LevelError(advice, file=str(path))
    return strays


def toml_files(folder: Path) -> list[Path]:
    """The folder's own level and world files, by name. A broken link counts, so that it gets reported."""
    if not is_pack_file(folder):
        return children(folder, _is_toml_file)
    try:
        return _sorted(folder, opened(folder).files)
    except LevelError:
        return []  # `list_world` tells why


def level_files(folder: Path) -> list[Path]:
    return [path for path in toml_files(folder) if not is_world_file(path)]


def levels_under(top: Path) -> list[Path]:
    return [path for folder in folders_from(top) for path in level_files(folder)]


def folders_from(top: Path) -> Iterator[Path]:
    """The folder and all that are under it, by name, a pack's file counting as one.

    Links are followed, but no folder comes twice.
    """
    seen: set[str] = set()
    waiting = [top]
    while waiting:
        folder = waiting.pop()
        if (real := os.path.realpath(folder)) not in seen:
            seen.add(real)
            yield folder
            waiting.extend(reversed(children(folder, _holds_levels)))


def folders_to_test(top: Path) -> Iterator[Path]:
    """As `folders_from`. A .zip among levels may be a backup or artwork, so it counts only as `top`."""
    for folder in folders_from(top):
        if folder == top or not (folder.suffix.lower() == ".zip" and is_pack_file(folder)):
            yield folder


def is_file(path: Path) -> bool:
    """Unlike Path.is_file, never raises, even for a name that is too long or a folder that is closed."""
    return os.path.isfile(path)  # noqa: PTH113


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


def _holds_levels(child: os.DirEntry[str]) -> bool:
    if child.is_dir():
        return child.name != "__MACOSX"
    return not child.name.endswith(".toml") and is_pack_name(Path(child.name)) and child.is_file()


def _is_other_file(child: os.DirEntry[str]) -> bool:
    return not child.name.lower().endswith(".toml") and child.is_file() and not is_pack_name(Path(child.name))


def _is_toml_file(child: os.DirEntry[str]) -> bool:
    if not child.name.lower().endswith(".toml"):
        return False
    if not child.is_symlink():
        return child.is_file()
    return is_file(Path(child)) or not os.path.exists(child)  # noqa: PTH110


def children(folder: Path, wanted: Callable[[os.DirEntry[str]], bool]) -> list[Path]:
    """The wanted entries, sorted. `scandir` needs no `stat` for each, which matters with thousands."""
    names = []
    with suppress(OSError, ValueError), os.scandir(folder) as scan:
        for child in scan:
            # Hidden names are other programs' files, such as the "._level.toml" that macOS puts in archives.
            with suppress(OSError):
                if not child.name.startswith(".") and wanted(child):
                    names.append(child.name)
    return _sorted(folder, names)


def _sorted(folder: Path, names: Iterable[str]) -> list[Path]:
    return sorted((folder / name for name in names), key=by_name)


def by_name(path: Path) -> tuple[list[str], str]:
    """Sorts as people do: ignoring case, and with level-2 before level-10."""
    parts = re.split(r"([0-9]+)", path.stem.casefold())
    return [part.zfill(20) if part.isdigit() else part for part in parts], path.name
