"""The pack that is being made. Each change goes straight to its folder, and can be undone.

Changes raise LevelError or Refused, and return the path of the level that they changed.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from mazeblocks.core.errors import LevelError, Refused
from mazeblocks.core.i18n import _
from mazeblocks.core.level import MAX_NAME_LENGTH, Level, revised
from mazeblocks.store import world_writing as worlds
from mazeblocks.store.disk import free_path, home, own_levels_folder, portable
from mazeblocks.store.files import level_bytes, old_bytes, parse_level, read_level, save_level, write_file
from mazeblocks.store.packs.members import stamp
from mazeblocks.store.world_files import LISTS, WorldFile, is_file, list_world, stem_of
from mazeblocks_editor.files.document import SUFFIX, file_name_for, is_installed, is_shipped, make_folder


class PackLevel(NamedTuple):
    path: Path
    level: Level | None
    fault: str = ""  # why there is no level


class _Done(NamedTuple):
    level: Path | None
    opposite: Callable[[], "_Done"]
    added: bytes | None = None  # the level's file, if the opposite removes it


class _Snapshot(NamedTuple):
    world: bytes | None  # of world.toml
    files: frozenset[Path]


class Change(NamedTuple):
    """The notices for undoing and redoing a change."""

    undone: str
    redone: str

    def format(self, **values: str) -> "Change":
        return Change(self.undone.format(**values), self.redone.format(**values))


def _adding(name: str) -> Change:
    return Change(_("Undid adding “{name}”."), _("Redid adding “{name}”.")).format(name=name)


def _relabelling(key: str) -> Change:
    return {
        "name": Change(_("Undid changing the pack's title."), _("Redid changing the pack's title.")),
        "author": Change(_("Undid changing the pack's author."), _("Redid changing the pack's author.")),
        "about": Change(
            _("Undid changing the pack's description."), _("Redid changing the pack's description.")
        ),
        "theme": Change(_("Undid changing the pack's theme."), _("Redid changing the pack's theme.")),
    }[key]


class PackStep(NamedTuple):
    """One undo or redo."""

    take: Callable[[], _Done]
    change: Change
    start: _Snapshot | None = None  # the folder as the step expects to find it
    end: _Snapshot | None = None  # and exactly as it should then leave it
    removes: Path | None = None
    unedited: bytes | None = None  # that level's file when it was added

    @property
    def edited_level_to_remove(self) -> Path | None:
        """The level that it would remove, if that has been edited since it was added."""
        with suppress(LevelError):  # the step itself reports a missing file
            if self.removes is not None and worlds.whole_file(self.removes) != self.unedited:
                return self.removes
        return None


def pack_folder_of(file: Path) -> Path | None:
    """The player's levels folder is no pack, but each folder in it is."""
    folder, top = file.parent, own_levels_folder()
    return folder if folder != top and (top in folder.parents or is_file(folder / "world.toml")) else None


class PackFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._undos: list[PackStep] = []
        self._redos: list[PackStep] = []
        self._read: dict[Path, tuple[object, PackLevel]] = {}
        self._levels: list[PackLevel] | None = None
        self.listing = list_world(folder)

    @classmethod
    def create(cls, title: str, author: str) -> Self:
        """A new one, among the player's levels."""
        world = worlds.world_with(WorldFile(), name=title, author=author)
        make_folder(folder := free_path(own_levels_folder(), file_name_for(title)))
        worlds.save_world(world, folder)
        return cls(folder)

    @property
    def next_undo(self) -> PackStep | None:
        return self._undos[-1] if self._undos else None

    @property
    def next_redo(self) -> PackStep | None:
        return self._redos[-1] if self._redos else None

    @property
    def levels(self) -> list[PackLevel]:
        """In playing order. They are read when first wanted, as most visits to a level never ask."""
        if self._levels is None:
            self._levels = list(map(self._level_at, self.listing.files))
        return self._levels

    def refresh(self) -> None:
        self.listing = list_world(self.folder)
        self._levels = None

    def name_of(self, path: Path) -> str:
        level = self._level_at(path).level
        return path.name if level is None else level.name

    def relabel(self, key: str, value: str | None) -> Path | None:
        if (getattr(self.listing.described, key) or None) == (value or None):
            return None
        return self._do(partial(self._relabel, key, value), _relabelling(key))

    def move(self, path: Path, position: int) -> Path | None:
        change = Change(_("Undid moving “{name}”."), _("Redid moving “{name}”."))
        return self._do(partial(self._move, path, position), change.format(name=self.name_of(path)))

    def duplicate(self, path: Path) -> Path | None:
        data = worlds.whole_file(path)
        level = parse_level(data, str(path))
        pattern = _("{name} copy")
        name = pattern.format(name=level.name[: MAX_NAME_LENGTH - len(pattern.format(name=""))])
        copy = level_bytes(revised(level, name=name), data, str(path))
        wanted = self.folder / (portable(file_name_for(name), "level") + SUFFIX)
        add = partial(self._add, wanted, copy, self.listing.files.index(path) + 1, ())
        return self._do(add, _adding(name))

    def rename(self, path: Path, name: str) -> Path | None:
        """A file that was named after its level follows. A shipped level's never does: it is its id."""
        level = read_level(path)
        if revised(level, name=name) == level:
            return path
        stem = file_name_for(name)
        follows = re.fullmatch(
            re.escape(file_name_for(level.name)) + r"(-\d+)?", path.stem
        ) and not is_shipped(path)
        stem = free_path(self.folder, stem, SUFFIX).stem if follows and stem != path.stem else path.stem
        change = Change(_("Undid renaming “{old}” to “{new}”."), _("Redid renaming “{old}” to “{new}”."))
        return self._do(partial(self._rename, path, name, stem), change.format(old=level.name, new=name))

    def delete(self, path: Path) -> Path | None:
        change = Change(_("Undid deleting “{name}”."), _("Redid deleting “{name}”."))
        return self._do(partial(self._delete, path), change.format(name=self.name_of(path)))

    def append(self, path: Path) -> Path | None:
        """Gives a level that has just been saved here the last place."""

        def appended() -> _Done:
            self._move(path, len(self.listing.files))
            return _Done(path, partial(self._delete, path))

        self.refresh()
        self._do(appended, _adding(self.name_of(path)))
        # It was drawn before it had a file, so all of it is the designer's work.
        self._undos[-1] = self._undos[-1]._replace(removes=path)
        return path

    def undo(self) -> Path | None:
        return self._step(self._undos, self._redos)

    def redo(self) -> Path | None:
        return self._step(self._redos, self._undos)

    def _do(self, take: Callable[[], _Done], change: Change) -> Path | None:
        if is_installed(self.folder):
            raise Refused(_("This pack belongs to the installed game, and cannot be changed."))
        level = self._step([PackStep(take, change)], self._undos)
        self._redos.clear()
        return level

    def _step(self, source: list[PackStep], store: list[PackStep]) -> Path | None:
        """A step that fails stays where it is, since it may hold a deleted level."""
        if not source:
            return None
        step, before = source[-1], self._snapshot()
        try:
            done = step.take()
            if step.end is not None and before == step.start:
                self._restore_formatting(step.end)
        finally:
            self.refresh()
        source.pop()
        back = PackStep(done.opposite, step.change, self._snapshot(), before)
        store.append(back if done.added is None else back._replace(removes=done.level, unedited=done.added))
        return done.level

    def _snapshot(self) -> _Snapshot:
        world = None
        with suppress(LevelError):
            world = old_bytes(worlds.world_path(self.folder))
        return _Snapshot(world, frozenset(list_world(self.folder).files))

    def _restore_formatting(self, then: _Snapshot) -> None:
        """Gives world.toml the comments and spelling that it had when it last meant the same."""
        now = self._snapshot()
        if then.world is not None and now.world != then.world and now.files == then.files:
            with suppress(LevelError):  # the step itself is done
                write_file(worlds.world_path(self.folder), then.world)

    def _relabel(self, key: str, value: str | None) -> _Done:
        world = worlds.read_world(self.folder)
        worlds.save_world(worlds.world_with(world, **{key: value}), self.folder)
        return _Done(None, partial(self._relabel, key, getattr(world, key)))

    def _move(self, path: Path, position: int) -> _Done:
        world = self._world_holding(path)
        stems = [stem for stem in world.levels if stem != stem_of(path)]
        stems.insert(position, stem_of(path))
        worlds.save_world(worlds.world_with(world, levels=stems), self.folder)
        return _Done(path, partial(self._move, path, world.levels.index(stem_of(path))))

    def _add(self, wanted: Path, data: bytes, position: int, roles: tuple[str, ...]) -> _Done:
        path = worlds.add_level(wanted, data, position)
        world = worlds.read_world(self.folder)
        listed = {role: [*getattr(world, role), stem_of(path)] for role in roles}
        worlds.save_world(worlds.world_with(world, **listed), self.folder)
        return _Done(path, partial(self._delete, path), data)

    def _delete(self, path: Path) -> _Done:
        """A backup is written first, since the undo history ends with the editor."""
        world, stem, data = self._world_holding(path), stem_of(path), worlds.whole_file(path)
        make_folder(deleted := home() / "editor" / "deleted")
        write_file(free_path(deleted, path.stem, SUFFIX), data)
        worlds.delete_level(path)
        roles = tuple(key for key in LISTS if key != "levels" and stem in getattr(world, key))
        return _Done(None, partial(self._add, path, data, world.levels.index(stem), roles))

    def _rename(self, path: Path, name: str, stem: str) -> _Done:
        level = read_level(path)
        renamed = revised(level, name=name)
        new = path if stem == path.stem else worlds.rename_level(path, stem)
        save_level(renamed, new)
        return _Done(new, partial(self._rename, new, level.name, path.stem))

    def _world_holding(self, path: Path) -> WorldFile:
        world = worlds.read_world(self.folder)
        if stem_of(path) not in world.levels:
            raise LevelError(_("is no longer in the pack's folder"), file=path.name)
        return world

    def _level_at(self, path: Path) -> PackLevel:
        version, (known, entry) = stamp(path), self._read.get(path, (None, None))
        if entry is None or known != version:
            try:
                entry = PackLevel(path, read_level(path))
            except LevelError as fault:
                entry = PackLevel(path, None, str(fault).replace(str(path), path.name))
            self._read[path] = version, entry
        return entry
