"""The level in hand, the rest of its pack with their unsaved edits, and where the designer left off."""

from pathlib import Path
from typing import NamedTuple

from mazeblocks.store.disk import home
from mazeblocks.store.save_folder import SaveFolder, Stored
from mazeblocks_editor.files.document import Document, RecentFiles
from mazeblocks_editor.files.pack_contents import pack_folder_of
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.files.recovery import Recovery

_PLACE_FILE = "editor/place.json", "the editor's place"
_PLACE_DELAY = 0.5  # seconds, so that leafing through a pack writes nothing


class LastPlace(NamedTuple):
    file: Path | None = None
    pack: Path | None = None
    panel_open: bool = False


class _StoredPlace(Stored):
    file: str | None
    pack: str | None
    panel_open: bool


def last_place() -> LastPlace:
    """Its file and its pack may have gone since."""
    if (stored := SaveFolder(home()).read(*_PLACE_FILE, _StoredPlace.model_validate)) is None:
        return LastPlace()
    file, pack = (Path(path) if path else None for path in (stored.file, stored.pack))
    return LastPlace(file, pack, stored.panel_open)


def pack_of(document: Document) -> Path | None:
    return document.folder if document.path is None else pack_folder_of(document.path)


class Workspace:
    """`documents` are the levels that have been opened since the designer came to this pack.

    Save As can carry the level in hand out of its pack. The other drafts stay until they are asked about.
    """

    def __init__(self, document: Document) -> None:
        self.documents: list[Document] = []
        self.pack: PackFolder | None = None
        self.panel_open = False
        self.recovery, self.recent = Recovery(), RecentFiles()
        self._kept_place, self._waited = LastPlace(), 0.0
        self.hold(document)
        self.note_recent(document)

    @property
    def unsaved(self) -> list[Document]:
        return [document for document in self.documents if document.modified]

    @property
    def to_save(self) -> list[Document]:
        """By Save All."""
        return list(dict.fromkeys([*(self.pack.unsaved if self.pack else ()), *self.unsaved]))

    def lost_by_going_to(self, pack: Path | None) -> list[Document]:
        """The unsaved work that `go_to` a level of that pack, or of none, would drop."""
        if pack is not None and self.pack is not None and self.pack.folder == pack:
            return []
        return [document for document in self.unsaved if not document.belongs_in(pack)]

    def document_at(self, path: Path) -> Document | None:
        return next((document for document in self.documents if document.path == path), None)

    def go_to(self, document: Document) -> None:
        """Leaving a pack closes its levels."""
        pack = pack_of(document)
        if self.pack is None or self.pack.folder != pack:
            self.documents[:] = [one for one in self.documents if one.belongs_in(pack)]
        self.hold(document)

    def hold(self, document: Document) -> None:
        """Takes it in hand, in place of any other document of its file."""
        self.document = document
        self.documents[:] = [
            one
            for one in self.documents
            if one is document
            or not (one.is_untouched_stand_in or (one.path is not None and one.path == document.path))
        ]
        if document not in self.documents:
            self.documents.append(document)
        self.follow()
        if self.pack is not None and document.path is None and document.place is None:
            document.place = len(self.pack.listing.files)

    def follow(self) -> None:
        """Finds the pack of the level in hand. The pack's undo history lasts while its levels are edited."""
        if (folder := pack_of(self.document)) is None:
            self.pack = None
        elif self.pack is None or self.pack.folder != folder:
            self.pack = PackFolder(folder, self.documents)

    def note_saved(self, document: Document) -> None:
        """Raises LevelError or Refused if a new level cannot be given its place in the pack."""
        path, meant_for, document.folder = document.path, document.folder, None
        for other in [one for one in self.documents if one is not document and one.path == path]:
            if other.modified:  # Save As has taken its file, so it goes on as a new level
                other.path, other.digest, other.saved, other.folder = None, None, None, pack_of(other)
            else:
                self.documents.remove(other)
        self.follow()
        self.keep()
        if self.pack is not None:
            self.pack.refresh()
            if path is not None and meant_for == path.parent == self.pack.folder:
                self.pack.give_place(path, document)

    def note_recent(self, document: Document) -> None:
        if document.path is not None and document.digest is not None:
            self.recent.add(document.path)

    def tick(self, seconds: float) -> None:
        self.recovery.tick(self.unsaved, self.document, seconds)
        self._waited = self._waited + seconds if self._place != self._kept_place else 0.0
        if self._waited >= _PLACE_DELAY:
            self._keep_place()

    def keep(self) -> None:
        """Brings the recovery file up to date at once."""
        self.recovery.keep(self.unsaved, self.document)

    def shut_down(self) -> None:
        """However the editor ends, work that was neither saved nor discarded is left to be recovered."""
        self.keep()
        self.recovery.release()
        if self._place != self._kept_place:
            self._keep_place()

    @property
    def _place(self) -> LastPlace:
        file = self.document.path if self.document.digest else None
        return LastPlace(file, self.pack.folder if self.pack else None, self.panel_open)

    def _keep_place(self) -> None:
        self._kept_place = file, pack, panel_open = self._place
        fields = {"file": file and str(file), "pack": pack and str(pack), "panel_open": panel_open}
        SaveFolder(home()).write(*_PLACE_FILE, fields)
