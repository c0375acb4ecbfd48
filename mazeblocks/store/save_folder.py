"""Versioned JSON documents in the player's folder. Trouble becomes a notice, never an exception."""

import errno
import json
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict

from mazeblocks.core.i18n import N_, _
from mazeblocks.store.disk import sweep, write_atomically

T = TypeVar("T")
Document = dict[str, Any]
Amendment = Callable[[Document], Document]  # from a document to the fields that it changes

FORMAT = 1


class _Notices(NamedTuple):
    set_aside: str = ""
    newer: str = ""
    unreadable: str = ""


_NOTICES = {
    "settings": _Notices(
        N_("A damaged settings file was set aside, and play goes on without it."),
        N_("A settings file from a newer Maze Blocks is left alone, so changes to it won't be kept."),
        N_("A settings file can't be read and is left alone, so changes to it won't be kept."),
    ),
    "saved game": _Notices(
        N_("A damaged saved game file was set aside, and play goes on without it."),
        N_("A saved game file from a newer Maze Blocks is left alone, so changes to it won't be kept."),
        N_("A saved game file can't be read and is left alone, so changes to it won't be kept."),
    ),
    "score": _Notices(
        N_("A damaged score file was set aside, and play goes on without it."),
        N_("A score file from a newer Maze Blocks is left alone, so changes to it won't be kept."),
        N_("A score file can't be read and is left alone, so changes to it won't be kept."),
    ),
    "progress": _Notices(
        N_("A damaged progress file was set aside, and play goes on without it."),
        N_("A progress file from a newer Maze Blocks is left alone, so changes to it won't be kept."),
        N_("A progress file can't be read and is left alone, so changes to it won't be kept."),
    ),
    "endless progress": _Notices(
        N_("A damaged endless progress file was set aside, and play goes on without it."),
        N_(
            "An endless progress file from a newer Maze Blocks is left alone, so changes to it won't be kept."
        ),
        N_("An endless progress file can't be read and is left alone, so changes to it won't be kept."),
    ),
    "daily result": _Notices(
        N_("A damaged daily result file was set aside, and play goes on without it."),
        N_("A daily result file from a newer Maze Blocks is left alone, so changes to it won't be kept."),
        N_("A daily result file can't be read and is left alone, so changes to it won't be kept."),
    ),
}
_SILENT = _Notices()
_DISK_FULL = N_("The disk is full, so you can play on but your progress isn't being saved.")
_READ_ONLY = N_(
    "The save folder can't be written to, so you can play on but your progress isn't being saved."
)


class FromNewerVersion(Exception):
    """A document that is intact, but that only a later release understands."""


class Stored(BaseModel):
    """The base of every saved document's model."""

    model_config = ConfigDict(frozen=True, strict=True, defer_build=True)


class _Unsaved(NamedTuple):
    what: str
    document: Document
    replaces: Document | None  # what was on disk when it was made
    amendments: tuple[Amendment, ...]  # all that it has to add, if it only amends the file


class SaveFolder:
    """Documents are named by their paths in the folder. `what` is their key in `_NOTICES`, if they have one.

    Whatever cannot go to disk is held in memory, so play goes on as if it had been saved.
    """

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._unsaved: dict[str, _Unsaved] = {}
        self._left_alone: set[str] = set()
        self._swept: set[Path] = set()
        self._notices: list[str] = []
        self._told: set[str] = set()

    def read(self, name: str, what: str, parse: Callable[[Document], T]) -> T | None:
        """`parse` raises ValueError for a damaged document, which is then set aside."""
        if name in self._unsaved:
            return parse(self._unsaved[name].document)
        return self._read_file(name, what, parse)

    def write(self, name: str, what: str, fields: Document) -> None:
        """Once a write succeeds, those that failed before it are tried again."""
        self._write(name, what, fields, ())

    def amend(self, name: str, what: str, amendment: Amendment) -> Document:
        """Applies it to what another copy or a later release has put there, and gives the result.

        If that cannot be written, it is applied afresh to whatever is there when it can.
        """
        amendments = (*self._unsaved[name].amendments, amendment) if name in self._unsaved else (amendment,)
        document = _amended(self._read_file(name, what, dict) or {}, amendments)
        self._write(name, what, document, amendments)
        return document

    def try_again(self) -> None:
        """Writes what is held in memory, but not over what another copy has saved since."""
        for name, held in list(self._unsaved.items()):
            if (on_disk := self._read_file(name, held.what, dict)) in (None, held.replaces):
                self._store(name)
            elif on_disk and held.amendments:
                document = _amended(on_disk, held.amendments)
                self._unsaved[name] = held._replace(document=document, replaces=on_disk)
                self._store(name)
            else:
                del self._unsaved[name]

    def names_in(self, folder: str) -> list[str]:
        names = {name for name in self._unsaved if name.rpartition("/")[0] == folder}
        if self._folder is not None:
            with suppress(OSError):
                files = os.listdir(self._folder / folder)  # noqa: PTH208 - a glob takes longer than the reading
                names.update(
                    f"{folder}/{file}" for file in files if file.endswith(".json") and file[0] != "."
                )
        return sorted(names)

    def stems_in(self, folder: str) -> set[str]:
        """The names of the documents and folders in it, without `.json`."""
        unsaved = (PurePosixPath(name).parts for name in self._unsaved)
        names = [parts[1] for parts in unsaved if parts[0] == folder]
        if self._folder is not None:
            with suppress(OSError):
                names += (path.name for path in (self._folder / folder).iterdir())
        return {name.removesuffix(".json") for name in names}

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return list(map(_, notices))  # only now, as the settings are read before the language is known

    def _write(self, name: str, what: str, fields: Document, amendments: tuple[Amendment, ...]) -> None:
        # Another copy of the game, perhaps a newer one, may have written the file since it was last read.
        on_disk = self._read_file(name, what, dict)
        self._unsaved[name] = _Unsaved(what, {"format": FORMAT, **fields}, on_disk, amendments)
        if self._store(name):
            self.try_again()

    def _store(self, name: str) -> bool:
        document = self._unsaved[name].document
        if self._folder is None or name in self._left_alone:
            return False
        path = self._folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, json.dumps(document).encode() + b"\n")
        except OSError as trouble:
            self._tell_disk_trouble(trouble)
            return False
        del self._unsaved[name]
        if path.parent not in self._swept:
            self._swept.add(path.parent)
            sweep(path.parent)
        return True

    def _read_file(self, name: str, what: str, parse: Callable[[Document], T]) -> T | None:
        if self._folder is None or name in self._left_alone:
            return None
        path = self._folder / name
        try:
            return parse(_document_in(path.read_bytes()))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except FromNewerVersion:
            self._left_alone.add(name)
            self._tell(_NOTICES.get(what, _SILENT).newer)
        except (ValueError, RecursionError, IsADirectoryError):
            self._set_aside(path, name, what)
        except OSError as trouble:
            self._left_alone.add(name)
            if os.path.lexists(path):
                self._tell(_NOTICES.get(what, _SILENT).unreadable)
            else:  # the whole folder is closed to us
                self._tell_disk_trouble(trouble)
        return None

    def _set_aside(self, path: Path, name: str, what: str) -> None:
        places = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        try:
            path.rename(next(place for place in places if not os.path.lexists(place)))
        except FileNotFoundError:
            pass  # another copy of the game got there first
        except OSError as trouble:
            self._left_alone.add(name)
            self._tell_disk_trouble(trouble)
        else:
            self._tell(_NOTICES.get(what, _SILENT).set_aside)

    def _tell_disk_trouble(self, trouble: OSError) -> None:
        if self._told.isdisjoint((_DISK_FULL, _READ_ONLY)):
            self._tell(_DISK_FULL if trouble.errno in (errno.ENOSPC, errno.EDQUOT) else _READ_ONLY)

    def _tell(self, notice: str) -> None:
        if notice and notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)


def _amended(document: Document, amendments: tuple[Amendment, ...]) -> Document:
    for amendment in amendments:
        document = document | amendment(document)
    return document


def _document_in(data: bytes) -> Document:
    document = json.loads(data)
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is not int or version < 1:
        raise ValueError("no format version")
    if version > FORMAT:
        raise FromNewerVersion
    return dict(document)
