"""Changes a world: its world.toml, and the level files that this names.

The first functions are pure. Those that touch the disk raise LevelError, and take their steps in such an
order that a kill leaves a valid world with every level in it: at worst, one level is there twice.
"""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import shown
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level, fingerprint
from mazeblocks.store.disk import free_path, is_portable, reason_for, stem_for
from mazeblocks.store.files import old_bytes, read_level, save_level, write_file
from mazeblocks.store.packs import WORLD_FILE
from mazeblocks.store.toml_text import faults_of, parse_table, read_bytes, table_text
from mazeblocks.store.world_files import (
    LISTS,
    WorldFile,
    WorldListing,
    children,
    level_files,
    list_world,
    parse_world,
    read_world_file,
    stem_of,
)

_PLAIN_ITEM = re.compile(rb' *+"([^"\n]++)",\r?\n')
_PLAIN_LEVELS = re.compile(rb"(?m)^levels = \[\r?\n((?:%b)++)\]" % _PLAIN_ITEM.pattern)


def world_with(world: WorldFile, **changes: object) -> WorldFile:
    """A copy with other values for those keys.

    None or "" takes a key away. Raises LevelError, with `key` set, for a value that a file could not hold.
    """
    table = _table_of((dict(world) | changes).items())
    return parse_world(table_text(table).encode(errors="surrogatepass"))


def new_pack_id() -> str:
    return os.urandom(8).hex()


def with_level_renamed(world: WorldFile, old: str, new: str) -> WorldFile:
    """Levels are named by their files' stems. The level keeps its place and its roles."""
    return _with_lists(world, lambda stems: [new if stem == old else stem for stem in stems])


def with_roles(world: WorldFile, stem: str, among: Iterable[str], roles: Container[str]) -> WorldFile:
    """Of the lists `among`, the level is then in just those that `roles` names."""
    lists = {}
    for key in among:
        if (stem in (listed := getattr(world, key))) != (key in roles):
            lists[key] = [*listed, stem] if key in roles else [one for one in listed if one != stem]
    return world_with(world, **lists)


def with_only(world: WorldFile, stems: Iterable[str]) -> WorldFile:
    """Without any mention of other levels."""
    kept = set(stems)
    return _with_lists(world, lambda listed: [stem for stem in listed if stem in kept])


def world_bytes(world: WorldFile, old: bytes | None = None) -> bytes:
    """What to save over `old`: its comments, order and spelling stay wherever the value has not changed."""
    if old is not None and (reordered := _reordered(old, world)):
        return reordered
    standard = table_text(_table_of(world)).encode()
    try:
        written = None if old is None else parse_table(old)
    except LevelError:
        written = None
    if old is None or written is None:
        return standard
    try:
        before = parse_world(old)
    except LevelError:
        was = written
    else:
        if before == world:
            return old
        was = _table_of(before)
        if old == table_text(was).encode():
            return standard
    from mazeblocks.store.toml_merging import merged  # late, as tomlkit is slow to import

    return merged(old, was, _table_of(world), {}, lambda data: parse_world(data) == world)


def _reordered(old: bytes, world: WorldFile) -> bytes | None:
    """A quick way for a long list in a new order, which has no comments of its own to move with it."""
    if (found := _PLAIN_LEVELS.search(old)) is None:
        return None
    lines = {match[1].decode(errors="replace"): match[0] for match in _PLAIN_ITEM.finditer(found[1])}
    if lines.keys() != set(world.levels):
        return None
    data = old[: found.start(1)] + b"".join(map(lines.__getitem__, world.levels)) + old[found.end(1) :]
    with suppress(LevelError):
        if parse_world(data) == world:
            return data
    return None


def read_world(folder: Path) -> WorldFile:
    """The folder's world, with `levels` naming just the files that are there, in playing order."""
    return world_of(list_world(folder))


def world_of(listing: WorldListing) -> WorldFile:
    """As `read_world`, for a folder that has just been listed."""
    if listing.error is not None and listing.has_world_file:
        # A broken one must not be taken for an empty one, and be saved over.
        read_world_file(world_path(listing.folder))
    stems = tuple(dict.fromkeys(map(stem_of, listing.files)))
    if listing.error is None and stems == listing.described.levels:
        return listing.described
    return world_with(with_only(listing.described, stems), levels=list(stems))


def save_world(world: WorldFile, folder: Path) -> bytes:
    """One atomic write, which is all that a new title or a new order takes. Returns the file's bytes."""
    path = world_path(folder)
    old = old_bytes(path)
    if (data := world_bytes(world, old)) != old:
        write_file(path, data)
    return data


def add_level(wanted: Path, data: bytes, position: int | None = None) -> Path:
    """Writes a new level file, numbered if its name is taken, at that place in the order or last."""
    folder = wanted.parent
    world, path = read_world(folder), free_path(folder, wanted.stem, wanted.suffix)
    stems = list(world.levels)
    stems.insert(len(stems) if position is None else position, stem_of(path))
    write_file(path, data)
    save_world(world_with(world, levels=stems), folder)
    return path


def rename_level(file: Path, stem: str) -> Path:
    """Gives the level's file another stem, never that of another level. Returns the new path."""
    folder, new = file.parent, file.with_name(f"{_usable(stem)}.toml")
    if stem_of(new) == stem_of(file):
        return file
    if stem_of(new).casefold() == stem_of(file).casefold():  # one and the same file, on Windows and macOS
        file = rename_level(file, free_path(folder, stem, ".toml").stem)
    if os.path.lexists(new) or any(
        stem_of(one).casefold() == stem_of(new).casefold() for one in level_files(folder)
    ):
        raise LevelError(_("there is a level of this name already"), file=str(new))
    world = with_level_renamed(read_world(folder), stem_of(file), stem_of(new))
    write_file(new, whole_file(file))
    try:
        save_world(world, folder)
    except LevelError:
        _unlink(new)
        raise
    _unlink(file)
    return new


def delete_level(file: Path) -> bytes:
    """Returns the file's bytes. `add_level` with those, then `save_world` with the old world, undoes it."""
    data = whole_file(file)
    world = read_world(file.parent)
    save_world(with_only(world, set(world.levels) - {stem_of(file)}), file.parent)
    _unlink(file)
    return data


def whole_file(file: Path) -> bytes:
    """Even if it is too large to be a level."""
    with faults_of(str(file)):
        return read_bytes(file, whole=True)


def _table_of(world: Iterable[tuple[str, Any]]) -> dict[str, object]:
    given = ((key, value) for key, value in world if value or value == 0)  # a version may be 0
    return {key: list(map(_spelt, value)) if key in LISTS else value for key, value in given}


def _spelt(stem: str) -> str:
    """Reading takes spaces and one ".toml" off the end, which a file such as "a.toml.toml" needs."""
    return f"{stem}.toml" if stem != stem.rstrip() or stem.lower().endswith(".toml") else stem


def _with_lists(world: WorldFile, changed: Callable[[tuple[str, ...]], list[str]]) -> WorldFile:
    return world_with(world, **{key: changed(getattr(world, key)) for key in LISTS})


def world_path(folder: Path) -> Path:
    found = children(folder, lambda child: child.name.lower() == WORLD_FILE and not child.is_dir())
    return found[0] if found else folder / WORLD_FILE


def _usable(stem: str) -> str:
    if (
        not stem
        or not is_portable(stem)
        or f"{stem.lower()}.toml" == WORLD_FILE
        or stem.lower().endswith(".toml")
    ):
        raise LevelError(
            _("found {name}, which cannot name a level's file on every system").format(name=shown(stem))
        )
    return stem


def _unlink(path: Path) -> None:
    try:
        path.unlink()
    except OSError as trouble:
        raise LevelError(
            _("cannot be removed: {reason}").format(reason=reason_for(trouble)), file=str(path)
        ) from None


def keep_levels(levels: Iterable[Level], folder: Path) -> list[Path]:
    """Saves loose levels, such as pasted ones, but for those already there. Returns the new files."""
    new: list[Path] = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = {WORLD_FILE, *(path.name.casefold() for path in folder.iterdir())}
        present = set()
        for file in level_files(folder):
            with suppress(LevelError):
                present.add(_identity(read_level(file)))
        numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(2))
        for level in levels:
            if (identity := _identity(level)) not in present:
                name = f"{(stem := stem_for(level.name))}.toml"
                while name.casefold() in taken or os.path.lexists(folder / name):
                    name = f"{stem}-{next(numbers[stem])}.toml"
                save_level(level, folder / name)
                present.add(identity)
                new.append(folder / name)
    except OSError as trouble:
        raise LevelError(
            _("cannot be written to: {reason}").format(reason=reason_for(trouble)), file=str(folder)
        ) from None
    return new


def _identity(level: Level) -> tuple[str, str]:
    return stem_for(level.name), fingerprint(level)
