"""Keeps unsaved work on disk, and finds what an editor that died has left behind.

Each editor has a file of its own, and holds a lock beside it that the system releases however the process
ends. So a file whose lock can be taken is abandoned, and one of a running editor is never offered.
"""

import json
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from mazeblocks.core.i18n import _
from mazeblocks.store.disk import home, reason_for, sweep, write_atomically
from mazeblocks.store.save_folder import FromNewerVersion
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
    """Keeps other editors away from a recovery file. Raises OSError if another editor has it."""

    def __init__(self, file: Path) -> None:
        from filelock import FileLock  # late, as the first frame seldom needs it

        self.file = file
        self._lock = FileLock(file.with_suffix(".lock"), timeout=0, thread_local=False)
        self._lock.acquire()

    def release(self) -> None:
        self._lock.release()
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
        self._lock: _Claim | None = None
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
            except OSError as error:
                if not self._failing:
                    text = _("The recovery file cannot be written: {reason}. Save often.")
                    self.notices.append(text.format(reason=reason_for(error)))
                self._failing = True
            else:
                self._kept, self._failing = wanted, False

    def discard(self) -> None:
        if self._lock is not None:
            self._lock.discard()
        self._lock = self._kept = None

    def adopt(self, abandoned: Abandoned) -> None:
        """Takes over that file, so that the work is on disk throughout."""
        self.discard()
        self._lock, self._kept = abandoned.claim, self._to_keep(abandoned.document)

    def release(self) -> None:
        """Leaves the file for the next start."""
        if self._lock is not None:
            self._lock.release()
        self._lock = self._kept = None

    def abandoned(self) -> Iterator[Abandoned]:
        """The latest first."""
        sweep(self._folder)
        try:
            files = sorted(self._folder.glob("[!.]*.json"), key=lambda file: -file.lstat().st_mtime)
        except OSError:
            return
        for file in files:
            try:
                lock = _Claim(file)
            except OSError:
                continue
            if found := self._read(lock):
                yield found
            else:
                lock.release()

    @staticmethod
    def _to_keep(document: Document) -> tuple[Draft, str | None] | None:
        return (document.draft, document.digest) if document.modified else None

    def _write(self, document: Document) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        self._lock = self._lock or _Claim(self._folder / f"{os.urandom(8).hex()}.json")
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
            self._lock.file, json.dumps(stored.model_dump(exclude_defaults=True)).encode() + b"\n"
        )

    def _read(self, lock: _Claim) -> Abandoned | None:
        try:
            return _abandoned_in(json.loads(lock.file.read_bytes()), lock)
        except FileNotFoundError:
            pass  # its editor has just saved
        except FromNewerVersion:
            self.notices.append(
                _("A newer Maze Blocks left unsaved work behind. Start that version to restore it.")
            )
        except (OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
            aside = lock.file.with_suffix(".damaged")
            with suppress(OSError):
                lock.file.replace(aside)
            text = _("A recovery file is damaged and cannot be restored. It is kept as {path}.")
            self.notices.append(text.format(path=aside))
        return None


def _abandoned_in(fields: dict[str, Any], lock: _Claim) -> Abandoned:
    if fields["format"] > FORMAT or fields["draft"]["kind"] not in listings():
        raise FromNewerVersion
    stored = _StoredDraft.model_validate(fields)
    path = None if stored.path is None else Path(stored.path)
    document = Document.unsaved(Draft.from_table(stored.draft), path, stored.digest)
    document.folder = None if stored.folder is None else Path(stored.folder)
    return Abandoned(document, stored.time, lock)
