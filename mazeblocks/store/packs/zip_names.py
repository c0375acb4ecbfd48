"""Reads the names in a zip, which each system and program writes in its own way."""

import re
import struct
import unicodedata
from contextlib import suppress
from zipfile import ZipFile, ZipInfo

_NAMED_IN_UTF8, _UNICODE_PATH = 0x800, 0x7075


def member_names(archive: ZipFile) -> dict[ZipInfo, tuple[str, bool]]:
    """Each member's path, and whether it is in a code page, which the zip does not name.

    macOS and Linux write UTF-8 without saying so, macOS with accents apart. If one name is not UTF-8, then
    another is so only by chance.
    """
    declared = {info: name for info in archive.infolist() if (name := _declared_name(info))}
    raw = {info: info.orig_filename.encode("cp437") for info in archive.infolist() if info not in declared}
    with suppress(UnicodeDecodeError):
        declared |= {info: name.decode() for info, name in raw.items()}
        raw = {}
    names = {info: unicodedata.normalize("NFC", name.replace("\\", "/")) for info, name in declared.items()}
    # Code page 850 has the letters of the zip standard's 437 in the same places, and more.
    coded = {
        info: name.decode("cp850") for info, name in zip(raw, _with_slashes([*raw.values()]), strict=True)
    }
    # Some programs use UTF-8 only for the names that need it, and so spell one folder in two ways.
    tops = [{name.partition("/")[0] for name in one.values() if "/" in name} for one in (coded, names)]
    if len(tops[0]) == len(tops[1]) == 1 and not any(top.isascii() for top in tops[0] | tops[1]):
        coded = {
            info: name.replace(f"{min(tops[0])}/", f"{min(tops[1])}/", 1) for info, name in coded.items()
        }
    return {info: (coded.get(info) or names.get(info, ""), info in coded) for info in archive.infolist()}


def _declared_name(info: ZipInfo) -> str | None:
    if info.flag_bits & _NAMED_IN_UTF8:
        return info.orig_filename
    return (_unicode_path(info.extra) or b"").decode(errors="replace") or None


def _with_slashes(names: list[bytes]) -> list[bytes]:
    """Some programs part folders with a backslash, but East Asian code pages use its byte within letters.

    So after a byte above ASCII, it counts only where it ends a folder that holds everything.
    """
    starts = (name[: end.end()] for name in names[:1] for end in re.finditer(rb"\\", name))
    shared = [
        start
        for start in starts
        if all(name.startswith(start) and name != start + b".toml" for name in names)
    ]
    if shared and len(names) > 1 and not any(b"/" in name for name in names):
        names = [shared[-1].replace(b"\\", b"/") + name.removeprefix(shared[-1]) for name in names]
    return [re.sub(rb"(?<=[\x80-\xff])\\", b"_", name).replace(b"\\", b"/") for name in names]


def _unicode_path(extra: bytes) -> bytes | None:
    """The name in UTF-8 that some programs add to the one in a code page."""
    while len(extra) >= 4:
        tag, length = struct.unpack_from("<HH", extra)
        if tag == _UNICODE_PATH:
            return extra[9 : 4 + length]  # after a version and a checksum
        extra = extra[4 + length :]
    return None
