"""Keeps unsaved work on disk, and finds what an editor that died has left behind.

Each editor has a file of its own, and holds a lock beside it that the system releases however the process
ends. So a file whose lock can be taken is abandoned, and one of a running editor is never offered.
"""

import json
import os
import time
from collections.abc import Iterator, Sequence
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

FORMAT = 2  # adds `others` and `in_hand`. A single draft is still written as format 1.
_DELAY = 0.5  # seconds from an edit to its being kept, however many edits follow


class _StoredDraft(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, defer_build=True)

    path: str | None
    digest: str | None
    draft: dict[str, Any]
    folder: str | None = None
    place: int | None = Field(default=None, ge=0)


class _StoredWork(_StoredDraft):
    """The first draft, and any others."""

    format: int = Field(ge=1)
    time: float = Field(ge=0, lt=1e10)
    others: list[_StoredDraft] = []
    in_hand: int = Field(default=0, ge=0)  # which of them all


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

    documents: list[Document]
    document: Document  # the one of them that was in hand
    time: float
    claim: _Claim


class Recovery:
    def __init__(self) -> None:
        self.notices: list[str] = []
        self._folder = home() / "editor" / "recovery"
        self._lock: _Claim | None = None
        self._kept: object = None
        self._waited = 0.0
        self._failing = False

    def tick(self, unsaved: Sequence[Document], in_hand: Document, seconds: float) -> None:
        self._waited = self._waited + seconds if _state_of(unsaved) != self._kept else 0.0
        if self._waited >= _DELAY or not unsaved:
            self.keep(unsaved, in_hand)

    def keep(self, unsaved: Sequence[Document], in_hand: Document) -> None:
        """Brings the file up to date at once. With no unsaved work there is no file."""
        wanted, self._waited = _state_of(unsaved), 0.0
        if not unsaved:
            self.discard()
        elif wanted != self._kept:
            try:
                self._write(unsaved, in_hand)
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
        self._lock, self._kept = abandoned.claim, _state_of(abandoned.documents)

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

    def _write(self, unsaved: Sequence[Document], in_hand: Document) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        self._lock = self._lock or _Claim(self._folder / f"{os.urandom(8).hex()}.json")
        first, *others = map(_stored, unsaved)
        stored = _StoredWork(
            **dict(first),
            format=FORMAT if others else 1,
            time=time.time(),
            others=others,
            in_hand=unsaved.index(in_hand) if in_hand in unsaved else 0,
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


def _state_of(unsaved: Sequence[Document]) -> object:
    return [(one.draft, one.path, one.digest, one.place) for one in unsaved] or None


def _stored(document: Document) -> _StoredDraft:
    path, folder = (None if one is None else str(one) for one in (document.path, document.folder))
    table = document.draft.table()
    return _StoredDraft(path=path, digest=document.digest, draft=table, folder=folder, place=document.place)


def _restored(stored: _StoredDraft) -> Document:
    path, folder = (None if one is None else Path(one) for one in (stored.path, stored.folder))
    document = Document.unsaved(Draft.from_table(stored.draft), path, stored.digest, folder)
    document.place = stored.place
    return document


def _abandoned_in(fields: dict[str, Any], lock: _Claim) -> Abandoned:
    if fields["format"] > FORMAT or any(
        one["draft"]["kind"] not in listings() for one in (fields, *fields.get("others", ()))
    ):
        raise FromNewerVersion
    stored = _StoredWork.model_validate(fields)
    documents = [_restored(one) for one in (stored, *stored.others)]
    return Abandoned(documents, documents[stored.in_hand], stored.time, lock)
