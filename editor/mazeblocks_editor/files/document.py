"""A draft and the file that it belongs to."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import mazeblocks
from mazeblocks.core.errors import LevelError
from mazeblocks.store.files import level_bytes, name_from, old_bytes, parse_level, write_file
from mazeblocks.store.folders import expanded, own_levels_folder, shipped_levels_folder
from mazeblocks.store.library import find_level_file
from mazeblocks.store.safe_write import reason_for
from mazeblocks.store.share import is_share_code, read_share_code
from mazeblocks.store.text.toml_reading import faults_of, read_bytes
from mazeblocks.store.world_files import is_folder
from mazeblocks_editor.model.analysis import Review
from mazeblocks_editor.model.draft import Draft, Edits

SUFFIX = ".toml"


@dataclass(frozen=True)
class _Opened:
    """A file as it was found, which is what saving it unchanged must write."""

    data: bytes
    draft: Draft
    par: int | None


class Document:
    def __init__(
        self, draft: Draft, path: Path | None = None, digest: str | None = None, folder: Path | None = None
    ) -> None:
        self.edits = Edits(draft)
        self.folder = folder  # of the pack that a level with no file yet is meant for
        self.path = path
        self.digest = digest  # of the file, when it was last read or written
        self.saved: Draft | None = draft
        self._opened: _Opened | None = None

    @classmethod
    def unsaved(cls, draft: Draft, path: Path | None = None, digest: str | None = None) -> Self:
        document = cls(draft, path, digest)
        document.saved = None
        return document

    @classmethod
    def open(cls, path: Path) -> Self:
        """Raises LevelError."""
        with faults_of(str(path)):
            data = read_bytes(path)
        level = parse_level(data, str(path))
        document = cls(Draft.of(level), path.absolute(), _digest(data))
        document._opened = _Opened(data, document.draft, level.par)
        return document

    @classmethod
    def named(cls, name: str) -> Self:
        """A level file, a level's id or a share code; or a file that is yet to be. Raises LevelError."""
        path = expanded(name).absolute()
        is_new = path.suffix.lower() == SUFFIX and is_folder(path.parent) and not os.path.lexists(path)
        if is_new and not is_share_code(name):
            blank = Draft.blank()
            return cls(Draft(blank.kind_name, blank.layout, name_from(path.stem) or blank.name), path)
        file = find_level_file(name)
        return cls.unsaved(Draft.of(read_share_code(name))) if file is None else cls.open(file)

    @property
    def draft(self) -> Draft:
        return self.edits.draft

    @property
    def modified(self) -> bool:
        return self.draft != self.saved

    def following(self, earlier: "Document") -> Self:
        """Takes over its edits, so that undo leads back to its draft."""
        earlier.edits.make(self.draft)
        self.edits = earlier.edits
        return self

    def changed_on_disk(self) -> bool:
        """A file that has gone, or cannot be read, has nothing to show in the draft's place."""
        try:
            data = None if self.path is None else on_disk(self.path)
        except LevelError:
            return False
        return data is not None and not self.has_read(data)

    def is_at(self, path: Path) -> bool:
        return self.path is not None and os.path.realpath(path) == os.path.realpath(self.path)

    def has_read(self, data: bytes) -> bool:
        return _digest(data) == self.digest

    def contents(self, draft: Draft, path: Path, review: Review) -> bytes:
        """What to save. Raises LevelError for a draft that would not load."""
        opened = self._opened
        if (
            opened is not None
            and opened.draft == draft
            and (opened.par is None or not review.rules_out(opened.par))
            and parse_level(opened.data, str(path)).name == draft.name  # it may come from the file's
        ):
            return opened.data
        source = None if self.path is None else old_bytes(self.path)  # whose comments a copy takes along
        return level_bytes(draft.level(review.par), source, str(path))

    def note_saved(self, draft: Draft, path: Path, data: bytes) -> None:
        self.edits.make(draft)
        self.path, self.digest, self.saved = path, _digest(data), self.draft
        self.edits.end_run()
        if self._opened is not None and self._opened.data != data:
            self._opened = None


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def on_disk(path: Path) -> bytes | None:
    """None if there is no such file. Raises LevelError."""
    with faults_of(str(path)):
        return read_bytes(path) if os.path.exists(path) else None  # noqa: PTH110 - Path.exists can raise


def write(path: Path, data: bytes) -> None:
    """Makes the player's levels folder when it is first needed. Raises LevelError."""
    if path.parent == own_levels_folder():
        make_folder(path.parent)
    write_file(path, data)


def lacks_folder(path: Path) -> bool:
    return path.parent != own_levels_folder() and not os.path.lexists(path.parent)


def make_folder(folder: Path) -> None:
    """Raises LevelError."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as trouble:
        raise LevelError(f"cannot be made: {reason_for(trouble)}", file=str(folder)) from None


def is_shipped(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(shipped_levels_folder())


def is_installed(path: Path) -> bool:
    """Whether the path is among an installed game's own files. A checkout's levels are there to be edited."""
    return shipped_levels_folder().parent == Path(mazeblocks.__file__).resolve().parent and is_shipped(path)
