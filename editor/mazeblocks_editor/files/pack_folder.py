"""The pack that is being made. Each change goes straight to its folder and its drafts, and can be undone.

Changes raise LevelError or Refused, and return the level that they changed.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from mazeblocks.core.errors import LevelError, Refused
from mazeblocks.core.i18n import _
from mazeblocks.core.level import MAX_NAME_LENGTH, revised
from mazeblocks.store import world_writing as worlds
from mazeblocks.store.disk import free_path, home, own_levels_folder, portable
from mazeblocks.store.files import level_bytes, parse_level, read_level, write_file
from mazeblocks.store.toml_text import table_text
from mazeblocks.store.world_files import WorldFile, stem_of
from mazeblocks_editor.files.document import (
    SUFFIX,
    Document,
    file_name_for,
    is_installed,
    is_shipped,
    make_folder,
)
from mazeblocks_editor.files.pack_contents import ROLES, LevelKey, PackContents, Snapshot


class _Done(NamedTuple):
    level: LevelKey | None
    opposite: Callable[[], "_Done"]
    added: bytes | None = None  # the level's file, if the opposite removes it


class _Label(NamedTuple):
    """A change of the name or the author in a file or a draft. One that no longer says `old` is left."""

    level: LevelKey
    key: str
    old: str
    new: str


class UndoNotices(NamedTuple):
    undone: str
    redone: str

    def format(self, **values: str) -> "UndoNotices":
        return UndoNotices(self.undone.format(**values), self.redone.format(**values))


def _adding(name: str) -> UndoNotices:
    return UndoNotices(_("Undid adding “{name}”."), _("Redid adding “{name}”.")).format(name=name)


def _relabelling(key: str) -> UndoNotices:
    return {
        "name": UndoNotices(_("Undid changing the pack's title."), _("Redid changing the pack's title.")),
        "author": UndoNotices(_("Undid changing the pack's author."), _("Redid changing the pack's author.")),
        "about": UndoNotices(
            _("Undid changing the pack's description."), _("Redid changing the pack's description.")
        ),
        "theme": UndoNotices(_("Undid changing the pack's theme."), _("Redid changing the pack's theme.")),
    }[key]


class PackStep(NamedTuple):
    """One undo or redo."""

    take: Callable[[], _Done]
    notices: UndoNotices
    start: Snapshot | None = None  # the folder as the step expects to find it
    end: Snapshot | None = None  # and exactly as it should then leave it
    removes: LevelKey | None = None
    unedited: bytes | None = None  # that level's file when it was added


class PackFolder(PackContents):
    def __init__(self, folder: Path, documents: list[Document] | None = None) -> None:
        super().__init__(folder, documents)
        self.passed_over: list[LevelError] = []  # the files that the last change of author could not reach
        self._undos: list[PackStep] = []
        self._redos: list[PackStep] = []

    @classmethod
    def create(cls, title: str, author: str) -> Self:
        """A new one, among the player's levels."""
        world = worlds.world_with(WorldFile(), name=title, author=author, id=worlds.new_pack_id())
        make_folder(folder := free_path(own_levels_folder(), file_name_for(title)))
        worlds.save_world(world, folder)
        return cls(folder)

    @property
    def next_undo(self) -> PackStep | None:
        return self._undos[-1] if self._undos else None

    @property
    def next_redo(self) -> PackStep | None:
        return self._redos[-1] if self._redos else None

    def edited_level_removed_by(self, step: PackStep) -> LevelKey | None:
        """The level that it would remove, if that has been edited since it was added."""
        if (key := step.removes) is None or ((document := self.document_at(key)) and document.modified):
            return key
        with suppress(LevelError):  # the step itself reports a missing file
            if isinstance(key, Path) and worlds.whole_file(key) != step.unedited:
                return key
        return None

    def relabel(self, key: str, value: str | None) -> LevelKey | None:
        """The author reaches the levels that have none, or that have the pack's former one."""
        self.refresh()
        old, labels = getattr(self.listing.described, key) or "", []
        if old == (new := value or ""):
            return None
        if key == "author":
            files = [self._on_disk(path) for path in self.listing.files]
            authors = [(entry.key, entry.level.author or "") for entry in files if entry.level]
            authors += [(document, document.draft.author) for document in self.documents]
            labels = [_Label(level, key, was, new) for level, was in authors if was in {"", old} - {new}]
        return self._do(partial(self._relabel, key, value, labels), _relabelling(key))

    def move(self, path: Path, position: int) -> LevelKey | None:
        notices = UndoNotices(_("Undid moving “{name}”."), _("Redid moving “{name}”."))
        return self._do(partial(self._move, path, position), notices.format(name=self.name_of(path)))

    def toggle_role(self, path: Path, role: str) -> LevelKey | None:
        """A level is a challenge or an extra, but not both."""
        roles = set(self.roles_of(path)) ^ {role}
        if roles >= (optional := {"challenges", "extras"}) and role in optional:
            roles -= optional - {role}
        notices = UndoNotices(_("Undid marking “{name}”."), _("Redid marking “{name}”."))
        return self._do(partial(self._mark, path, tuple(roles)), notices.format(name=self.name_of(path)))

    def add(self, data: bytes, file: str | None = None) -> LevelKey | None:
        """A level file's bytes become the last level. `file` is as for `parse_level`."""
        level = parse_level(data, file)
        return self._add_copy(data, file, level.name, len(self.listing.files))

    def duplicate(self, key: LevelKey) -> LevelKey | None:
        """The copy has the same unsaved edits."""
        pattern, original = _("{name} copy"), self.document_at(key)
        name = pattern.format(name=self.name_of(key)[: MAX_NAME_LENGTH - len(pattern.format(name=""))])
        if isinstance(key, Document):
            copy = Document.unsaved(replace(key.draft, name=name), folder=self.folder)
            copy.place = key.place
            return self._do(partial(self._add_draft, copy, self._documents.index(key) + 1), _adding(name))
        position = self.listing.files.index(key) + 1
        added = self._add_copy(worlds.whole_file(key), str(key), name, position)
        if original is not None and original.modified and isinstance(added, Path):
            self._documents.append(copy := Document.open(added))
            copy.edits.make(replace(original.draft, name=name))
        return added

    def rename(self, key: LevelKey, name: str) -> LevelKey | None:
        """A file that was named after its level follows. A shipped level's never does: it is its id."""
        old, labels, stem = self.name_of(key), [], None
        if old == name:
            return key
        if isinstance(key, Path):
            level, stem = read_level(key), file_name_for(name)
            labels.append(_Label(key, "name", level.name, revised(level, name=name).name))
            follows = re.fullmatch(re.escape(file_name_for(level.name)) + r"(-\d+)?", key.stem)
            moves = follows and stem != key.stem and not is_shipped(key)
            stem = free_path(self.folder, stem, SUFFIX).stem if moves else None
        if (document := self.document_at(key)) and not (labels and labels[0].old == document.draft.name):
            labels.append(_Label(document, "name", document.draft.name, name))
        notices = UndoNotices(
            _("Undid renaming “{old}” to “{new}”."), _("Redid renaming “{old}” to “{new}”.")
        )
        return self._do(partial(self._rename, key, stem, labels), notices.format(old=old, new=name))

    def delete(self, key: LevelKey) -> LevelKey | None:
        notices = UndoNotices(_("Undid deleting “{name}”."), _("Redid deleting “{name}”."))
        return self._do(partial(self._delete, key), notices.format(name=self.name_of(key)))

    def give_place(self, path: Path, document: Document) -> LevelKey | None:
        """A new level has just been saved here, and takes the place that it had without a file."""

        def placed() -> _Done:
            place, made_later = self._place_of(document), self._documents[self._documents.index(document) :]
            self._move(path, place)
            document.place = None
            self._shift_new_levels(place, 1, [one for one in made_later if one.place == place])
            return _Done(path, partial(self._delete, path))

        self.refresh()
        self._do(placed, _adding(self.name_of(path)))
        # It was drawn before it had a file, so all of it is the designer's work.
        self._undos[-1] = self._undos[-1]._replace(removes=path)
        return path

    def undo(self) -> LevelKey | None:
        return self._step(self._undos, self._redos)

    def redo(self) -> LevelKey | None:
        return self._step(self._redos, self._undos)

    def _do(self, take: Callable[[], _Done], notices: UndoNotices) -> LevelKey | None:
        if is_installed(self.folder):
            raise Refused(_("This pack belongs to the installed game, and cannot be changed."))
        level = self._step([PackStep(take, notices)], self._undos)
        self._redos.clear()
        return level

    def _step(self, source: list[PackStep], store: list[PackStep]) -> LevelKey | None:
        """A step that fails stays where it is, since it may hold a deleted level."""
        if not source:
            return None
        step, before = source[-1], self._relist()
        try:
            done = step.take()
            if step.end is not None and before == step.start:
                self._restore_formatting(step.end)
        finally:
            self._relist()
        source.pop()
        back = PackStep(done.opposite, step.notices, self._listed, before)
        store.append(back if done.added is None else back._replace(removes=done.level, unedited=done.added))
        return done.level

    def _restore_formatting(self, then: Snapshot) -> None:
        """Gives world.toml the comments and spelling that it had when it last meant the same."""
        now = self._snapshot()
        if then.world is not None and now.world != then.world and now.files == then.files:
            with suppress(LevelError):  # the step itself is done
                write_file(worlds.world_path(self.folder), then.world)

    def _relabel(self, key: str, value: str | None, labels: Sequence[_Label]) -> _Done:
        world = worlds.read_world(self.folder)
        worlds.save_world(worlds.world_with(world, **{key: value}), self.folder)
        for label in labels:
            try:
                self._write_label(label)
            except LevelError as fault:  # one read-only file must not keep the author from the others
                self.passed_over.append(fault)
        return _Done(None, partial(self._relabel, key, getattr(world, key), _opposites(labels)))

    def _write_label(self, label: _Label) -> None:
        where, key, old, new = label
        if isinstance(where, Document):
            where.relabel(key, old, new)
            return
        before = worlds.whole_file(where)
        level = parse_level(before, str(where))
        if (getattr(level, key) or "") == old:
            write_file(where, after := level_bytes(revised(level, **{key: new}), before, str(where)))
            self._forget_levels()
            if document := self.document_at(where):
                document.note_relabelled(key, old, new, before, after)

    def _move(self, path: Path, position: int) -> _Done:
        world = self._world_holding(path)
        stems = list(world.levels)
        stems.insert(position, stems.pop(was := stems.index(stem_of(path))))
        self._save_order(world.model_copy(update={"levels": tuple(stems)}))
        return _Done(path, partial(self._move, path, was))

    def _save_order(self, world: WorldFile) -> None:
        """The listing follows without a new look at the folder, which is slow for a long pack."""
        written, files = worlds.save_world(world, self.folder), self.listing.files
        paths = dict(zip(map(stem_of, files), files, strict=True))
        if len(paths) == len(files):
            self._listed = self._listed._replace(world=written)
            ordered = tuple(paths[stem] for stem in world.levels)
            self.listing = replace(
                self.listing, files=ordered, described=world, has_world_file=True, error=None
            )

    def _mark(self, path: Path, roles: tuple[str, ...]) -> _Done:
        world = self._world_holding(path)
        worlds.save_world(worlds.with_roles(world, stem_of(path), ROLES, roles), self.folder)
        return _Done(path, partial(self._mark, path, self.roles_of(path)))

    def _add_copy(self, data: bytes, file: str | None, name: str, position: int) -> LevelKey | None:
        level = parse_level(data, file)
        level = revised(level, name=name, author=level.author or self.listing.described.author)
        wanted = self.folder / (portable(file_name_for(name), "level") + SUFFIX)
        copy = level_bytes(level, data)  # with no file named, a name that came from the file's is written in
        return self._do(partial(self._add, wanted, copy, position, (), None, ()), _adding(name))

    def _add(
        self,
        wanted: Path,
        data: bytes,
        position: int,
        roles: tuple[str, ...],
        document: Document | None,
        followers: Sequence[Document],
    ) -> _Done:
        path = worlds.add_level(wanted, data, position)
        if document is not None:
            document.path = path
            self._documents.append(document)
        self._shift_new_levels(position, 1, followers)
        if roles:
            self._relist()
            self._mark(path, roles)
        return _Done(path, partial(self._delete, path), data)

    def _shift_new_levels(self, position: int, step: int, also: Sequence[Document] = ()) -> list[Document]:
        """Those after a file that has come or gone keep their neighbours. Returns them."""
        followers = []
        for document in self.documents:
            if document.place is not None and (document.place > position or document in also):
                document.place += step
                followers.append(document)
        return followers

    def _add_draft(self, document: Document, position: int) -> _Done:
        self._documents.insert(position, document)
        return _Done(document, partial(self._delete, document), b"")

    def _delete(self, key: LevelKey) -> _Done:
        """The draft waits in the undo history. That ends with the editor, so backups are written first."""
        if (document := self.document_at(key)) and document.modified:
            text = table_text(document.draft.table())
            _back_up(f"{file_name_for(document.draft.name)}-unsaved", text.encode(errors="replace"))
        if isinstance(key, Document):
            if document is None:  # it was saved since, and went when that was undone
                return _Done(None, partial(self._delete, key))
            opposite = partial(self._add_draft, key, self._documents.index(key))
        else:
            position, data = self._world_holding(key).levels.index(stem_of(key)), worlds.whole_file(key)
            _back_up(key.stem, data)
            worlds.delete_level(key)
            followers = self._shift_new_levels(position, -1)
            opposite = partial(self._add, key, data, position, self.roles_of(key), document, followers)
        if document is not None:
            self._documents.remove(document)
        return _Done(None, opposite)

    def _rename(self, key: LevelKey, stem: str | None, labels: Sequence[_Label]) -> _Done:
        """`stem` is the file's new one. The name is written first, as a nameless level has its file's."""
        for label in labels:
            self._write_label(label)
        if stem is None or isinstance(key, Document):
            return _Done(key, partial(self._rename, key, None, _opposites(labels)))
        new = worlds.rename_level(key, stem)
        if document := self.document_at(key):
            document.path = new
        moved = [label._replace(level=new) if label.level == key else label for label in labels]
        return _Done(new, partial(self._rename, new, key.stem, _opposites(moved)))

    def _world_holding(self, path: Path) -> WorldFile:
        world = worlds.world_of(self.listing)
        if stem_of(path) not in world.levels:
            raise LevelError(_("is no longer in the pack's folder"), file=path.name)
        return world


def _opposites(labels: Sequence[_Label]) -> list[_Label]:
    return [label._replace(old=label.new, new=label.old) for label in reversed(labels)]


def _back_up(stem: str, data: bytes) -> None:
    make_folder(deleted := home() / "editor" / "deleted")
    write_file(free_path(deleted, stem, SUFFIX), data)
