"""A pack's levels in playing order, as the designer sees them: an unsaved draft stands in for its file."""

import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mazeblocks.core.errors import LevelError
from mazeblocks.core.level import Level
from mazeblocks.store.disk import own_levels_folder
from mazeblocks.store.files import name_from, old_bytes, read_level
from mazeblocks.store.packs.members import stamp
from mazeblocks.store.world_files import WORLD_FILE, is_file, list_world, stem_of
from mazeblocks_editor.files.document import SUFFIX, Document
from mazeblocks_editor.model.draft import Draft, in_words

LevelKey = Path | Document  # a level's file, or its document while it has none
ROLES = "tutorial", "challenges", "extras"  # as world.toml calls them


class PackLevel(NamedTuple):
    key: LevelKey
    name: str
    level: Level | None
    fault: str = ""  # why there is no level
    unsaved: bool = False

    @property
    def can_be_edited(self) -> bool:
        return self.level is not None or self.unsaved


class Snapshot(NamedTuple):
    """All that a folder's listing depends on. It is far quicker to take than a listing."""

    world: bytes | None  # of world.toml
    files: frozenset[str]


def pack_folder_of(file: Path) -> Path | None:
    """The player's levels folder is no pack, but each folder in it is."""
    folder, top = file.parent, own_levels_folder()
    return folder if folder != top and (top in folder.parents or is_file(folder / WORLD_FILE)) else None


class PackContents:
    """`documents` are those that the editor has open."""

    def __init__(self, folder: Path, documents: list[Document] | None = None) -> None:
        self.folder = folder
        self._documents = [] if documents is None else documents
        self._read: dict[Path, tuple[object, PackLevel]] = {}
        self._fresh: dict[Path, PackLevel] = {}  # those whose files have been looked at since a refresh
        self._levels: tuple[object, list[PackLevel]] = None, []
        self._listed = self._snapshot()
        self.listing = list_world(folder)

    @property
    def documents(self) -> list[Document]:
        return [document for document in self._documents if document.belongs_in(self.folder)]

    @property
    def unsaved(self) -> list[Document]:
        """A new level counts even while it is blank, since it has a card."""
        return [one for one in self.documents if one.modified or (one.digest is None and not one.stands_in)]

    @property
    def order(self) -> list[LevelKey]:
        order: list[LevelKey] = list(files := self.listing.files)
        listed = set(files)
        new = [document for document in self.unsaved if document.path not in listed]
        for number, document in enumerate(sorted(new, key=self._place_of)):
            order.insert(self._place_of(document) + number, document)
        return order

    @property
    def levels(self) -> list[PackLevel]:
        """The same list until something changes. Files are read when first wanted."""
        state = self.listing, [(one, one.path, one.draft, one.saved) for one in self._documents]
        if state != self._levels[0]:
            self._levels = state, self.entries(self.order)
        return self._levels[1]

    def entries(self, keys: list[LevelKey]) -> list[PackLevel]:
        drafts = {document.path: document.draft for document in self._documents if document.modified}

        def entry(key: LevelKey) -> PackLevel:
            if isinstance(key, Document):
                return _entry_of(key, key.draft)
            return _entry_of(key, drafts[key]) if key in drafts else self._on_disk(key)

        return list(map(entry, keys))

    def key_of(self, document: Document) -> LevelKey:
        return document.path if document.path and document.path in self.listing.files else document

    def document_at(self, key: LevelKey) -> Document | None:
        return next((one for one in self._documents if key in (one, one.path)), None)

    def name_of(self, key: LevelKey) -> str:
        return self.entries([key])[0].name

    def roles_of(self, key: LevelKey) -> tuple[str, ...]:
        stem = stem_of(key) if isinstance(key, Path) else None
        return tuple(role for role in ROLES if stem in getattr(self.listing.described, role))

    def refresh(self) -> None:
        """After any of its files may have changed."""
        self._relist()
        self._forget_levels()

    def _place_of(self, document: Document) -> int:
        count = len(self.listing.files)
        return count if document.place is None else min(count, document.place)

    def _forget_levels(self) -> None:
        self._fresh, self._levels = {}, (None, [])

    def _relist(self) -> Snapshot:
        if (now := self._snapshot()) != self._listed:
            self._listed, self.listing = now, list_world(self.folder)
            self._forget_levels()
        return now

    def _snapshot(self) -> Snapshot:
        names: list[str] = []
        with suppress(OSError, ValueError):
            names = [name for name in os.listdir(self.folder) if name.lower().endswith(SUFFIX)]  # noqa: PTH208
        world = min((name for name in names if name.lower() == WORLD_FILE), default=WORLD_FILE)
        return Snapshot(old_bytes(self.folder / world), frozenset(names) - {world})

    def _on_disk(self, path: Path) -> PackLevel:
        if entry := self._fresh.get(path):
            return entry
        version, (known, entry) = stamp(path), self._read.get(path, (None, None))
        if entry is None or known != version:
            try:
                level = read_level(path)
                entry = PackLevel(path, level.name, level)
            except LevelError as fault:
                entry = PackLevel(path, name_from(path.name), None, str(fault).replace(str(path), path.name))
            self._read[path] = version, entry
        self._fresh[path] = entry
        return entry


def _entry_of(key: LevelKey, draft: Draft) -> PackLevel:
    return PackLevel(key, draft.name, *_level_or_fault(draft), unsaved=True)


@lru_cache(maxsize=1024)
def _level_or_fault(draft: Draft) -> tuple[Level | None, str]:
    try:
        return draft.level(), ""
    except LevelError as fault:
        return None, in_words(fault, draft.name)
