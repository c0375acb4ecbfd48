"""A draft and its file, the file names that the editor offers and accepts, and the recent files."""

import hashlib
import os
import re
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

import mazeblocks
from mazeblocks.core.errors import LevelError, Refused
from mazeblocks.core.i18n import _
from mazeblocks.store.disk import expanded, home, own_levels_folder, reason_for, shipped_levels_folder
from mazeblocks.store.files import level_bytes, name_from, old_bytes, parse_level, write_file
from mazeblocks.store.library import find_level_file
from mazeblocks.store.save_folder import SaveFolder
from mazeblocks.store.share import is_share_code, read_share_code
from mazeblocks.store.toml_text import faults_of, read_bytes
from mazeblocks.store.world_files import is_file, is_folder, is_world_file
from mazeblocks_editor.model.analysis import Review
from mazeblocks_editor.model.draft import Draft, Edits

SUFFIX = ".toml"


@dataclass(frozen=True)
class _Opened:
    """A file as it was opened. Saving an unchanged draft writes these same bytes."""

    data: bytes
    draft: Draft
    par: int | None


class Document:
    def __init__(
        self, draft: Draft, path: Path | None = None, digest: str | None = None, folder: Path | None = None
    ) -> None:
        self.edits = Edits(draft)
        self.folder = folder  # of the pack that a level with no file yet is meant for
        self.place: int | None = None  # and how many of that pack's files come before it, if not all
        self.path = path
        self.digest = digest  # of the file, when it was last read or written
        self.saved: Draft | None = draft
        self.stands_in = False  # for the levels of an empty pack, as the board must show something
        self._opened: _Opened | None = None

    @classmethod
    def unsaved(
        cls, draft: Draft, path: Path | None = None, digest: str | None = None, folder: Path | None = None
    ) -> Self:
        document = cls(draft, path, digest, folder)
        document.saved = None
        return document

    @classmethod
    def stand_in(cls, kind_name: str, folder: Path) -> Self:
        document = cls(Draft.blank(kind_name), folder=folder)
        document.stands_in = True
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
        return self.draft is not self.saved and self.draft != self.saved

    @property
    def is_untouched_stand_in(self) -> bool:
        return self.stands_in and self.path is None and not self.modified

    def belongs_in(self, pack: Path | None) -> bool:
        return pack is not None and pack == (self.folder if self.path is None else self.path.parent)

    def relabel(self, key: str, old: str, new: str) -> None:
        """Wherever the draft says `old`, throughout its history: the pack panel has an undo of its own."""
        untouched = self.digest is None and not self.modified
        self.edits.amend(partial(_relabelled, key, old, new))
        if untouched:
            self.saved = self.draft

    def note_relabelled(self, key: str, old: str, new: str, before: bytes, after: bytes) -> None:
        """The pack panel has rewritten its file."""
        self.relabel(key, old, new)
        self.saved = self.saved and _relabelled(key, old, new, self.saved)
        if self.has_read(before):
            self.digest, self._opened = _digest(after), None

    def following(self, earlier: "Document") -> Self:
        """Takes over its edits, so that undo leads back to its draft."""
        earlier.edits.make(self.draft)
        self.edits = earlier.edits
        return self

    def changed_on_disk(self) -> bool:
        """False for a file that is gone or unreadable, since there is nothing to reload."""
        try:
            data = None if self.path is None else on_disk(self.path)
        except LevelError:
            return False
        return data is not None and not self.has_read(data)

    def is_at(self, path: Path) -> bool:
        return self.path is not None and os.path.realpath(path) == os.path.realpath(self.path)

    def has_read(self, data: bytes) -> bool:
        return _digest(data) == self.digest

    def may_replace(self, path: Path, old: bytes | None) -> bool:
        """Whether a save there, over those bytes, would lose nobody's work."""
        return old is None or (self.is_at(path) and self.has_read(old))

    def contents(self, draft: Draft, path: Path, review: Review) -> bytes:
        """What to save. Raises LevelError for a draft that would not load."""
        opened = self._opened
        if (
            opened is not None
            and opened.draft == draft
            and (opened.par is None or not review.why_not_par(opened.par))
            and parse_level(opened.data, str(path)).name
            == draft.name  # a level with no name takes its file's
        ):
            return opened.data
        source = None if self.path is None else old_bytes(self.path)  # so that a copy keeps the comments
        return level_bytes(draft.level(review.par), source, str(path))

    def note_saved(self, draft: Draft, path: Path, data: bytes) -> None:
        self.edits.make(draft)
        self.path, self.digest, self.saved = path, _digest(data), self.draft
        self.edits.end_run()
        if self._opened is not None and self._opened.data != data:
            self._opened = None


def _relabelled(key: str, old: str, new: str, draft: Draft) -> Draft:
    label: dict[str, Any] = {key: new}
    return replace(draft, **label) if getattr(draft, key) == old else draft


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
    except OSError as error:
        raise LevelError(
            _("cannot be made: {reason}").format(reason=reason_for(error)), file=str(folder)
        ) from None


def is_shipped(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(shipped_levels_folder())


def is_installed(path: Path) -> bool:
    """Whether the path is among an installed game's own files. A checkout's levels are there to be edited."""
    return shipped_levels_folder().parent == Path(mazeblocks.__file__).resolve().parent and is_shipped(path)


# Characters that some system forbids, and direction marks, which can disguise a name
_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069/\\<>:"|?*]')
_DEVICE_NAMES = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)[0-9]")
_LONGEST_FILE_NAME = 240  # bytes


def file_name_for(level_name: str) -> str:
    """Without a tilde, which would be read as a home folder."""
    shown = "".join(character if character.isprintable() else " " for character in level_name.lower())
    words = re.split(r"[\s.~]+", _NOT_IN_FILE_NAMES.sub(" ", shown))
    stem = "-".join(filter(None, words))[:50] or "level"
    return f"{stem}-level" if stem == "world" or _DEVICE_NAMES.fullmatch(stem) else stem


def name_to_offer(level_name: str, path: Path | None) -> str:
    """The file's own, if it has one that Save As would take."""
    if path is None or not path.stem.isprintable() or path.stem.startswith("~"):
        return file_name_for(level_name)
    try:
        _require_good_name(path)
    except Refused:
        return file_name_for(level_name)
    return path.stem


def path_to_save(folder: Path, typed: str, suffix: str = SUFFIX) -> Path:
    """From a file name, or from a path to one. Raises Refused."""
    typed = typed.strip()
    if not typed or typed.endswith(("/", os.sep)):
        raise Refused(_("Type a name for the file."))
    path = Path(os.path.normpath(folder / expanded(typed)))
    if not path.name.lower().endswith(suffix):
        path = path.parent / (path.name + suffix)
    for part in (path, *takewhile(lambda above: not os.path.lexists(above), path.parents)):
        if not own_levels_folder().is_relative_to(part):  # the data folder is hidden on purpose
            _require_good_name(part)
    if is_installed(path):
        raise Refused(_("That folder belongs to the installed game. Save in My levels, or anywhere else."))
    return path


def _require_good_name(path: Path) -> None:
    if sign := _NOT_IN_FILE_NAMES.search(path.name):
        raise Refused(
            _("A file name cannot contain {sign}. The level's own name can.").format(sign=repr(sign[0]))
        )
    if path.name.startswith("."):
        raise Refused(_("A name that begins with a dot is hidden from the game. Choose another name."))
    if is_world_file(path) or _DEVICE_NAMES.fullmatch(path.stem):
        raise Refused(_("The name {name} is reserved. Choose another.").format(name=path.name))
    if len(path.name.encode(errors="replace")) > _LONGEST_FILE_NAME:
        raise Refused(_("That file name is too long. Choose a shorter one."))


_DOCUMENT = "editor/recent.json", "recent files"
_MOST = 12


class _StoredPaths(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, defer_build=True)

    files: list[str]


class RecentFiles:
    """Read afresh each time, so two editors add to one list. Its loss is not worth a notice."""

    def __init__(self) -> None:
        self._saves = SaveFolder(home())

    def paths(self) -> list[Path]:
        """Those that still exist, the latest first."""
        return [path for path in map(Path, self._files()) if is_file(path)]

    def add(self, path: Path) -> None:
        files = dict.fromkeys([str(path), *self._files()])
        self._saves.write(*_DOCUMENT, {"files": list(files)[:_MOST]})

    def _files(self) -> list[str]:
        stored = self._saves.read(*_DOCUMENT, _StoredPaths.model_validate)
        return stored.files if stored else []
