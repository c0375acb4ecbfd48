"""Keeps unsaved work on disk, and finds what an editor that died has left behind.

Each editor has a file of its own, and holds a lock beside it that the system releases however the process
ends. So a file whose lock can be taken is abandoned, and one of a running editor is never offered.
"""

import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from mazeblocks.core.i18n import _
from mazeblocks.store.folders import home
from mazeblocks.store.safe_write import reason_for, sweep, write_atomically
from mazeblocks.store.save_folder import FromNewerVersion
from mazeblocks_editor import texts
from mazeblocks_editor.files.document import Document
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.model.kind_editor import listings

FORMAT = 1
_DELAY = 0.5  # seconds from an edit to its being kept, however many edits follow


class _StoredDraft(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, defer_build=True)

    format: int = Field(ge=1)
    time: float = Field(ge=0, lt=1e10)
    path: str | None
    digest: str | None
    draft: dict[str, Any]
    folder: str | None = None


class _Claim:
    """The sole right to a recovery file. Raises OSError if another editor has it."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._lock = file.with_suffix(".lock").open("ab")
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(self._lock.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            self._lock.close()
            raise

    def release(self) -> None:
        self._lock.close()
        if not os.path.lexists(self.file):
            with suppress(OSError):
                self.file.with_suffix(".lock").unlink()

    def discard(self) -> None:
        with suppress(OSError):
            self.file.unlink()
        self.release()


@dataclass(frozen=True)
class Abandoned:
    """No other editor is offered it until its claim is released or discarded."""

    document: Document
    time: float
    claim: _Claim


class Recovery:
    def __init__(self) -> None:
        self.notices: list[str] = []
        self._folder = home() / "editor" / "recovery"
        self._claim: _Claim | None = None
        self._kept: tuple[Draft, str | None] | None = None
        self._waited = 0.0
        self._failing = False

    def tick(self, document: Document, seconds: float) -> None:
        self._waited = self._waited + seconds if self._to_keep(document) != self._kept else 0.0
        if self._waited >= _DELAY or not document.modified:
            self.keep(document)

    def keep(self, document: Document) -> None:
        """Brings the file up to date at once. A document with no unsaved work has no file."""
        wanted, self._waited = self._to_keep(document), 0.0
        if wanted is None:
            self.discard()
        elif wanted != self._kept:
            try:
                self._write(document)
            except OSError as trouble:
                if not self._failing:
                    self.notices.append(texts.recovery_failed(reason_for(trouble)))
                self._failing = True
            else:
                self._kept, self._failing = wanted, False

    def discard(self) -> None:
        if self._claim is not None:
            self._claim.discard()
        self._claim = self._kept = None

    def adopt(self, abandoned: Abandoned) -> None:
        """Goes on in that file, so that the work is on disk throughout."""
        self.discard()
        self._claim, self._kept = abandoned.claim, self._to_keep(abandoned.document)

    def release(self) -> None:
        """Leaves the file for the next start."""
        if self._claim is not None:
            self._claim.release()
        self._claim = self._kept = None

    def abandoned(self) -> Iterator[Abandoned]:
        """The latest first."""
        sweep(self._folder)
        try:
            files = sorted(self._folder.glob("[!.]*.json"), key=lambda file: -file.lstat().st_mtime)
        except OSError:
            return
        for file in files:
            try:
                claim = _Claim(file)
            except OSError:
                continue
            if found := self._read(claim):
                yield found
            else:
                claim.release()

    @staticmethod
    def _to_keep(document: Document) -> tuple[Draft, str | None] | None:
        return (document.draft, document.digest) if document.modified else None

    def _write(self, document: Document) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        self._claim = self._claim or _Claim(self._folder / f"{os.urandom(8).hex()}.json")
        path = None if document.path is None else str(document.path)
        stored = _StoredDraft(
            format=FORMAT,
            time=time.time(),
            path=path,
            digest=document.digest,
            draft=document.draft.table(),
            folder=None if document.folder is None else str(document.folder),
        )
        write_atomically(
            self._claim.file, json.dumps(stored.model_dump(exclude_defaults=True)).encode() + b"\n"
        )

    def _read(self, claim: _Claim) -> Abandoned | None:
        try:
            return _abandoned_in(json.loads(claim.file.read_bytes()), claim)
        except FileNotFoundError:
            pass  # its editor has just saved
        except FromNewerVersion:
            self.notices.append(
                _("A newer Maze Blocks left unsaved work behind. Start that version to restore it.")
            )
        except (OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
            aside = claim.file.with_suffix(".damaged")
            with suppress(OSError):
                claim.file.replace(aside)
            self.notices.append(texts.recovery_damaged(aside))
        return None


def _abandoned_in(fields: dict[str, Any], claim: _Claim) -> Abandoned:
    if fields["format"] > FORMAT or fields["draft"]["kind"] not in listings():
        raise FromNewerVersion
    stored = _StoredDraft.model_validate(fields)
    path = None if stored.path is None else Path(stored.path)
    document = Document.unsaved(Draft.from_table(stored.draft), path, stored.digest)
    document.folder = None if stored.folder is None else Path(stored.folder)
    return Abandoned(document, stored.time, claim)
