"""A pack in memory, whether it came from a pack's file, a folder or a list of levels."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.core.level import Level
from mazeblocks.store.disk import is_portable
from mazeblocks.store.files import parse_level, write_file
from mazeblocks.store.origins import with_origin
from mazeblocks.store.packs import WORLD_FILE
from mazeblocks.store.packs.archive import require_within_limits, zipped
from mazeblocks.store.packs.level_list import LevelList, Loaded, contents_of
from mazeblocks.store.packs.members import is_pack_file, opened, read_file
from mazeblocks.store.strays import likely_copies
from mazeblocks.store.toml_text import MAX_BYTES, faults_of
from mazeblocks.store.world_files import (
    WorldFile,
    folders_from,
    is_folder,
    is_world_file,
    level_files,
    list_world,
    stands_for_world,
    stem_of,
    strays_in,
    toml_files,
)
from mazeblocks.store.world_writing import world_bytes, world_with

_BYTES_OF_A_SMALL_LEVEL = 400
_FOLDERS_LOOKED_AT = 200  # the source may be a whole home folder

Report = Callable[[float], object]  # is told how much is done, from 0 to 1


def no_report(_done: float) -> None:
    """The `Report` of a caller that shows no progress."""


@dataclass(frozen=True)
class Pack:
    """`faults` has what is wrong with the world.toml and with each level that is not among `levels`."""

    source: Path  # its folder or its file
    name: str  # the world's, or else its folder's
    world: WorldFile
    levels: Mapping[str, Level]  # the valid ones by their files' names, in playing order
    files: Mapping[str, bytes]  # the world.toml if there is one, and every level's, broken or not
    faults: tuple[LevelError, ...]


def is_pack_source(path: Path) -> bool:
    """Whether it is a pack's file, a folder or a world.toml, rather than one level."""
    return is_pack_file(path) or is_folder(path) or stands_for_world(path)


def read_pack(source: str | os.PathLike[str], report: Report = no_report) -> Pack:
    """Reads a pack's file, a folder or its world.toml. Raises LevelError for one that is refused whole."""
    folder = _folder_of(Path(source))
    listing = list_world(folder if folder.name not in ("", "..") else folder.resolve())
    folder = listing.folder
    left_out = opened(folder).left_out if is_pack_file(folder) else ()
    if not listing.files:
        problem = _("found no level files (*.toml) in this folder")
        raise LevelError(
            "; ".join([problem, *map(str, islice(strays_in(folder).values(), 1))]), file=str(folder)
        )
    files, unread, size = {}, {}, 0
    world_files = list(filter(is_world_file, toml_files(folder)))  # capitals may make more than one
    for path in [*world_files[:1], *listing.files]:
        with faults_of(str(folder)):
            require_within_limits(len(listing.files), size)
        try:
            with faults_of(str(path)):
                files[WORLD_FILE if is_world_file(path) else path.name] = data = read_file(path)
            size += len(data)
        except LevelError as fault:
            unread[path.name] = fault
    with faults_of(str(folder)):
        require_within_limits(0, size)
    found = unread | _parsed(folder, {name: files[name] for name in files if name != WORLD_FILE}, report)
    in_order = {path.name: found[path.name] for path in listing.files}
    levels = {name: level for name, level in in_order.items() if isinstance(level, Level)}
    faults = [fault for fault in (listing.error, *in_order.values()) if isinstance(fault, LevelError)]
    if not levels:
        raise LevelError(
            _("found no level that can be read; {fault}").format(fault=faults[-1]), file=str(folder)
        )
    return Pack(folder, listing.name, listing.described, levels, files, (*faults, *left_out))


def warnings_for_player(pack: Pack) -> Iterator[LevelError]:
    """What is passed over or may be misread, beside the pack's `faults`."""
    if is_pack_file(pack.source):
        contents = opened(pack.source)
        yield from contents.strays
        if any(stem_of(Path(name)) not in pack.world.levels for name in contents.in_code_page):
            problem = _(
                "the zip does not say which alphabet its file names are in, so names and order may be wrong; "
                "a pack that Maze Blocks exports keeps them"
            )
            yield LevelError(problem, file=str(pack.source))
        return
    yield from strays_in(pack.source, hidden_too=True).values()
    for inner in islice(folders_from(pack.source), 1, _FOLDERS_LOOKED_AT):
        if is_folder(inner) and level_files(inner):
            yield LevelError(_("left out, as a pack holds the levels of one folder"), file=str(inner))


def warnings_for_designer(pack: Pack) -> Iterator[LevelError]:
    """What to know before the pack is written."""
    yield from warnings_for_player(pack)
    names = {stem_of(Path(name)): name for name in pack.levels}
    for stem in likely_copies({stem: pack.levels[names[stem]] for stem in names}, pack.world.levels):
        problem = _("this looks like a sync conflict or a stray copy, and is packed as a level")
        yield LevelError(problem, file=str(pack.source / names[stem]))
    for name in (name for name in pack.levels if not is_portable(name)):
        problem = _("Windows allows no such file name, so there it is installed under another")
        yield LevelError(problem, file=str(pack.source / name))


def _parsed(folder: Path, files: Mapping[str, bytes], report: Report) -> dict[str, Level | LevelError]:
    """Parsing 32 MB takes a minute, so this starts with the smallest and gives up if all of many fail."""
    found: dict[str, Level | LevelError] = {}
    any_valid, wasted = False, 0
    for name in sorted(files, key=lambda name: len(files[name])):
        report(len(found) / len(files))
        try:
            found[name], any_valid = parse_level(files[name], str(folder / name)), True
        except LevelError as fault:
            found[name] = fault
            wasted += max(0, len(files[name]) - _BYTES_OF_A_SMALL_LEVEL)
            if not any_valid and wasted > MAX_BYTES and len(found) < len(files):
                problem = ngettext(
                    "found no level that can be read among the {count} smallest file; {fault}",
                    "found no level that can be read among the {count} smallest files; {fault}",
                    len(found),
                )
                raise LevelError(problem.format(count=len(found), fault=fault), file=str(folder)) from None
    return found


def _folder_of(source: Path) -> Path:
    if stands_for_world(source):
        return source.parent
    if not is_pack_source(source):
        if os.path.lexists(source):
            raise LevelError(
                _("found a file that is no pack; expected a .mazepack or .zip file, or a folder"),
                file=str(source),
            )
        raise LevelError(
            _("no such file or folder; expected a .mazepack or .zip file, or a folder"), file=str(source)
        )
    return source


def load_pack(source: str | os.PathLike[str]) -> LevelList:
    """The levels of a pack's file, a folder or its world.toml, in playing order, with the pack's labels.

    Raises LevelError, for a single broken file too.
    """
    pack = _require_valid(read_pack(source))
    # `save_pack` gives a new name to a file whose own no zip can hold, or whose stem is another's too.
    names = {stem_of(Path(name)): name for name in pack.levels if _problem_in_zip(name) is None}
    loaded = Loaded(pack.world, {name: pack.levels[name] for name in names.values()}, pack.files)
    levels = LevelList(
        (with_origin(level, pack.source / name) for name, level in pack.levels.items()), loaded
    )
    levels.name = pack.name
    return levels


def save_pack(
    source: str | os.PathLike[str] | Iterable[Level],
    path: str | os.PathLike[str],
    *,
    name: str | None = None,
    author: str | None = None,
    about: str | None = None,
    theme: str | None = None,
    version: int | None = None,
) -> None:
    """Writes a pack of a folder's files as they are, or of levels in the order given.

    A list from `load_pack` keeps its labels, unless they are given here, and its id, marks and file names.
    The same source gives the same bytes. Nothing is solved. Raises LevelError, and then writes nothing.
    """
    if isinstance(source, Level):
        raise TypeError("Expected a folder or a list of levels, not one level: try [level].")
    given = {"name": name, "author": author, "about": about, "theme": theme, "version": version}
    labels = {key: value for key, value in given.items() if value is not None}
    if isinstance(source, str | os.PathLike):
        pack = _require_valid(read_pack(source))
        world, files, old_world = pack.world, dict(pack.files), pack.files.get(WORLD_FILE)
        for file in files:
            if problem := _problem_in_zip(file):
                raise LevelError(problem, file=str(pack.source / file))
    else:
        world, files, old_world = contents_of(source)
    with faults_of(os.fspath(path)):
        if isinstance(source, LevelList):
            labels = {key: getattr(source, key) for key in given} | labels
        if name is not None and name != world.name and world.id:
            labels["id"] = ""  # or it would replace the pack that it was made from
        if labels or not isinstance(source, str | os.PathLike):
            files[WORLD_FILE] = world_bytes(world_with(world, **labels), old_world)
        if not files.keys() - {WORLD_FILE}:
            raise LevelError(_("found no levels; a pack needs at least one"))
        require_within_limits(len(files.keys() - {WORLD_FILE}), sum(map(len, files.values())))
    write_file(path, zipped(files))


def _require_valid(pack: Pack) -> Pack:
    if pack.faults:
        raise pack.faults[0]
    return pack


def _problem_in_zip(name: str) -> str | None:
    if re.search("[\ud800-\udfff]", name):
        return _("this file's name is not UTF-8 text; rename it")
    if "\\" in name:
        return _("in a zip, a backslash in a name stands for a folder; rename this file")
    return None
