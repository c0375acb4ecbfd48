"""A pack's file: reads any ordinary zip of a folder within fixed limits, and writes the one standard zip."""

import io
import os
import re
import stat
import struct
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import shown
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.store.disk import portable, reason_for
from mazeblocks.store.packs import MAX_LEVELS, MAX_UNPACKED, WORLD_FILE, is_pack_name
from mazeblocks.store.packs.zip_names import member_names
from mazeblocks.store.strays import BYTES_LOOKED_AT, advice_on_misnamed
from mazeblocks.store.toml_text import MAX_BYTES, faults_of

_LARGEST_INDEX = 2 * 2**20  # some 20,000 members
_ENCRYPTED = 0x1
_STORED, _DEFLATED = 0, 8
_METHODS = {9: "Deflate64", 12: "bzip2", 14: "LZMA", 93: "Zstandard", 95: "xz", 98: "PPMd"}
_FIRST_DATE = 1980, 1, 1, 0, 0, 0
_UNIX = 3
_LONGEST_NAME = 255  # bytes
_DAMAGE = (
    BadZipFile,
    EOFError,
    NotImplementedError,
    OSError,
    OverflowError,
    ValueError,
    struct.error,
    zlib.error,
)

Parts = tuple[str, ...]


@dataclass(frozen=True)
class Unzipped:
    """The TOML files of a pack's folder, by name. One that is too large is cut just past the limit."""

    name: str  # of that folder, or else of the pack's file
    files: Mapping[str, bytes]
    left_out: tuple[LevelError, ...]  # levels
    strays: tuple[LevelError, ...]  # other files that look meant to be played
    in_code_page: tuple[str, ...]  # the names among `files` that may be misread


class _Member(NamedTuple):
    parts: Parts
    info: ZipInfo
    in_code_page: bool  # the file's own name, so the zip does not say which letters it has

    @property
    def is_toml(self) -> bool:
        return self.parts[-1].lower().endswith(".toml") and not self.parts[-1].startswith(".")


def require_within_limits(levels: int, size: int) -> None:
    if levels > MAX_LEVELS:
        raise LevelError(
            _("too many levels: found {count:,}; the limit for a pack is {limit:,}").format(
                count=levels, limit=MAX_LEVELS
            )
        )
    if size > MAX_UNPACKED:
        raise LevelError(
            _("too large; the limit for a pack is {limit} MB unpacked").format(limit=MAX_UNPACKED // 2**20)
        )


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same bytes on every machine, which is why nothing is compressed: versions of zlib differ."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            member = ZipInfo(name, _FIRST_DATE)
            member.create_system, member.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, data)
    return buffer.getvalue()


def unzip(path: Path) -> Unzipped:
    """Reads a pack into memory, and writes nothing. Raises LevelError, naming the pack and the cause."""
    with faults_of(str(path)):
        try:
            stream = _LimitedFile(path)
        except (OSError, ValueError) as trouble:
            raise LevelError(_("cannot be read: {reason}").format(reason=reason_for(trouble))) from None
        signature = b""
        try:
            with stream:
                signature = stream.read(2)
                with ZipFile(stream) as archive:
                    return _read(archive, path)
        except LevelError:
            raise
        except _DAMAGE:
            if signature == b"PK":
                raise LevelError(_("the pack is damaged or cut short; download or copy it again")) from None
            raise LevelError(
                _("this is not a zip file, or it is cut short; a pack is a zip of a folder of levels")
            ) from None


class _LimitedFile(io.FileIO):
    """Limits what zipfile reads: it loads the whole index at once, and members may overlap."""

    _taken = 0

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > _LARGEST_INDEX:
            problem = ngettext(
                "too many files; the limit for a pack is {count:,} level",
                "too many files; the limit for a pack is {count:,} levels",
                MAX_LEVELS,
            )
            raise LevelError(problem.format(count=MAX_LEVELS))
        data = super().read(_LARGEST_INDEX if size is None or size < 0 else size)
        self._taken += len(data)
        require_within_limits(0, self._taken - 2 * _LARGEST_INDEX)
        return data


def _read(archive: ZipFile, path: Path) -> Unzipped:
    members = list(_members(archive))
    tomls = [member.parts for member in members if member.is_toml]
    levels = [parts for parts in tomls if parts[-1].lower() != WORLD_FILE]
    require_within_limits(len(levels), 0)
    others = [member for member in members if not member.is_toml][:MAX_LEVELS]
    strays = tuple(filter(None, (_advice_on(archive, member, path) for member in others)))
    if not levels:
        problem = _("found no level files (*.toml) in this pack")
        raise LevelError("; ".join([problem, *map(str, strays[:1])]))
    folder = _folder_of(levels, [parts for parts in tomls if parts[-1].lower() == WORLD_FILE])
    files: dict[str, bytes] = {}
    left_out, in_code_page, size = [], [], 0
    for member in (member for member in members if member.is_toml):
        where, name = str(path.joinpath(*member.parts)), _usable(member.parts[-1])
        if member.in_code_page or name != member.parts[-1]:
            name = _numbered(name, {*map(str.casefold, files)})
        if member.parts[:-1] != folder:
            left_out.append(LevelError(_("left out, as a pack holds the levels of one folder"), file=where))
        elif name in files:
            left_out.append(LevelError(_("left out, as the pack has two files of this name"), file=where))
        else:
            files[name], size = _content(archive, member.info, size)
            in_code_page += [name] * member.in_code_page
    title = folder[-1] if folder else _unnumbered(path.stem)
    return Unzipped(title, files, tuple(left_out), strays, tuple(in_code_page))


def _usable(name: str) -> str:
    """The nearest name that a file can have on this system."""
    if os.name != "nt" and "\0" not in name and len(name.encode()) <= _LONGEST_NAME:
        return name
    return portable(name.removesuffix(suffix := PurePosixPath(name).suffix), "level") + suffix


def _numbered(name: str, taken: set[str]) -> str:
    file = PurePosixPath(name)
    names = (f"{file.stem}-{number}{file.suffix}" if number > 1 else name for number in count(1))
    return next(one for one in names if one.casefold() not in taken)


def _advice_on(archive: ZipFile, member: _Member, path: Path) -> LevelError | None:
    name, beginning = member.parts[-1], b""
    if member.info.compress_type in (_STORED, _DEFLATED):
        with suppress(*_DAMAGE), archive.open(member.info) as stream:
            beginning = stream.read(BYTES_LOOKED_AT)
    if is_pack_name(PurePosixPath(name)) and not name.startswith("."):
        advice: str | None = _("a pack within a pack is not read; take it out of the zip first")
    else:
        advice = advice_on_misnamed(name, beginning)
    return LevelError(advice, file=str(path.joinpath(*member.parts))) if advice else None


def _unnumbered(stem: str) -> str:
    """Without the " (2)" that a browser gives to a second download."""
    return re.sub(r"(?<=\S) ?\([0-9]{1,3}\)$", "", stem)


def _members(archive: ZipFile) -> Iterator[_Member]:
    """The files, but for those in hidden folders and those that a system adds."""
    for info, (name, in_code_page) in member_names(archive).items():
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        if ".." in parts or (parts and re.match(r"/|[A-Za-z]:/", name)):
            raise LevelError(_("found {name}, which points outside the pack").format(name=shown(name)))
        if stat.S_ISLNK(info.external_attr >> 16):
            raise LevelError(
                _("found {name}, which is a link; a pack holds only plain files").format(name=shown(name))
            )
        if info.flag_bits & _ENCRYPTED:
            raise LevelError(_("the pack is encrypted; zip the folder again without a password"))
        hidden = any(part.startswith(".") or part == "__MACOSX" for part in parts[:-1])
        if parts and not hidden and not name.endswith("/"):
            yield _Member(parts, info, in_code_page and not parts[-1].isascii())


def _folder_of(levels: list[Parts], world_files: list[Parts]) -> Parts:
    """The uppermost folder with levels. One that has a world.toml comes before any that has none."""
    folders = {parts[:-1] for parts in levels}
    folders = folders & {parts[:-1] for parts in world_files} or folders
    top = min(folders, key=lambda folder: (len(folder), folder))
    if others := sorted(folder for folder in folders if folder[: len(top)] != top):
        raise LevelError(
            _(
                "found levels in both {first} and {second}; a pack holds one folder, so zip each by itself"
            ).format(first=shown("/".join(top)), second=shown("/".join(others[0])))
        )
    return top


def _content(archive: ZipFile, member: ZipInfo, size: int) -> tuple[bytes, int]:
    """Also returns `size` with this member added, by what came out rather than by what the zip claims."""
    if member.compress_type not in (_STORED, _DEFLATED):  # zipfile would unpack the others with no bound
        if method := _METHODS.get(member.compress_type):
            raise LevelError(
                _("the pack is compressed with {method}; make an ordinary zip (Deflate) instead").format(
                    method=method
                )
            )
        raise LevelError(
            _("the pack is compressed with method {number}; make an ordinary zip (Deflate) instead").format(
                number=member.compress_type
            )
        )
    with archive.open(member) as stream:
        data = piece = stream.read(MAX_BYTES + 1)
        while piece:
            size += len(piece)
            require_within_limits(0, size)
            piece = stream.read(MAX_BYTES)
    return data, size
