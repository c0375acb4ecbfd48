"""A pack's file: reads any ordinary zip of a folder within fixed limits, and writes the one standard zip."""

import io
import re
import stat
import struct
import unicodedata
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import shown
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.store.disk import reason_for
from mazeblocks.store.packs import MAX_LEVELS, MAX_UNPACKED, WORLD_FILE
from mazeblocks.store.toml_text import MAX_BYTES, faults_of

_LARGEST_INDEX = 2 * 2**20  # some 20,000 members
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
_UNICODE_PATH = 0x7075
_STORED, _DEFLATED = 0, 8
_METHODS = {9: "Deflate64", 12: "bzip2", 14: "LZMA", 93: "Zstandard", 95: "xz", 98: "PPMd"}
_FIRST_DATE = 1980, 1, 1, 0, 0, 0
_UNIX = 3

Parts = tuple[str, ...]


@dataclass(frozen=True)
class Unzipped:
    """The TOML files of a pack's folder, by name. One that is too large is cut just past the limit."""

    name: str  # of that folder, or else of the pack's file
    files: Mapping[str, bytes]
    left_out: tuple[LevelError, ...] = ()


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
    damage = BadZipFile, EOFError, NotImplementedError, OSError, OverflowError, ValueError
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
        except (*damage, struct.error, zlib.error):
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
    members = list(_toml_members(archive))
    levels = [parts for parts, _member in members if parts[-1].lower() != WORLD_FILE]
    require_within_limits(len(levels), 0)
    folder = _folder_of(levels, [parts for parts, _member in members if parts[-1].lower() == WORLD_FILE])
    files: dict[str, bytes] = {}
    left_out, size = [], 0
    for parts, member in members:
        where = str(path.joinpath(*parts))
        if parts[:-1] != folder:
            left_out.append(LevelError(_("left out, as a pack holds the levels of one folder"), file=where))
        elif parts[-1] in files:
            left_out.append(LevelError(_("left out, as the pack has two files of this name"), file=where))
        else:
            files[parts[-1]], size = _content(archive, member, size)
    return Unzipped(folder[-1] if folder else _unnumbered(path.stem), files, tuple(left_out))


def _unnumbered(stem: str) -> str:
    """Without the " (2)" that a browser gives to a second download."""
    return re.sub(r"(?<=\S) ?\([0-9]{1,3}\)$", "", stem)


def _toml_members(archive: ZipFile) -> Iterator[tuple[Parts, ZipInfo]]:
    for member in archive.infolist():
        name = _name_of(member).replace("\\", "/")
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        if ".." in parts or re.match(r"/|[A-Za-z]:", name):
            raise LevelError(_("found {name}, which points outside the pack").format(name=shown(name)))
        if stat.S_ISLNK(member.external_attr >> 16):
            raise LevelError(
                _("found {name}, which is a link; a pack holds only plain files").format(name=shown(name))
            )
        if member.flag_bits & _ENCRYPTED:
            raise LevelError(_("the pack is encrypted; zip the folder again without a password"))
        hidden = any(part.startswith(".") or part == "__MACOSX" for part in parts)
        if name.lower().endswith(".toml") and not hidden:
            yield parts, member


def _name_of(member: ZipInfo) -> str:
    """macOS and Linux write UTF-8 without saying so, macOS with accents apart; Windows has a code page."""
    name = member.orig_filename
    if not member.flag_bits & _NAMED_IN_UTF8:
        raw = name.encode("cp437")
        raw = _unicode_path(member.extra) or raw
        try:
            name = raw.decode()
        except UnicodeDecodeError:
            name = raw.decode("cp850")  # has the letters of 437 in the same places, and more
    return unicodedata.normalize("NFC", name)


def _unicode_path(extra: bytes) -> bytes | None:
    """The name in UTF-8 that some programs add to the one in a code page."""
    while len(extra) >= 4:
        tag, length = struct.unpack_from("<HH", extra)
        if tag == _UNICODE_PATH:
            return extra[9 : 4 + length]  # after a version and a checksum
        extra = extra[4 + length :]
    return None


def _folder_of(levels: list[Parts], world_files: list[Parts]) -> Parts:
    """The uppermost folder with levels. One that has a world.toml comes before any that has none."""
    folders = {parts[:-1] for parts in levels}
    if not folders:
        raise LevelError(_("found no level files (*.toml) in this pack"))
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
