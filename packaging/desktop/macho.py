"""What macOS binaries need that build_apps does not do. Apple's own tools run only on macOS."""

import hashlib
import struct
from collections.abc import Iterator
from pathlib import Path

from desktop.targets import BuildError

_UNIVERSAL, _THIN = b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe"
_ARM64 = 0x0100000C
_SEGMENT, _CODE_SIGNATURE = 0x19, 0x1D
_EXECUTABLE = 2
_SIGNATURE_MAGIC, _DIRECTORY_MAGIC, _DIRECTORY_VERSION = 0xFADE0CC0, 0xFADE0C02, 0x20400
_AD_HOC_BY_LINKER = 0x20002
_SHA256, _HASH_SIZE = 2, 32
_PAGE_BITS, _PAGE, _MEMORY_PAGE = 12, 4096, 16384
_INDEX = struct.Struct(">5I")
_DIRECTORY = struct.Struct(">9I4B4I4Q")


def is_universal(path: Path) -> bool:
    return _starts_with(path, _UNIVERSAL)


def is_thin(path: Path) -> bool:
    return _starts_with(path, _THIN)


def keep_arm64(path: Path) -> None:
    """Drops the other architectures of a universal binary, or the file if it has no arm64 code."""
    data = path.read_bytes()
    (count,) = struct.unpack_from(">I", data, 4)
    for processor, _, offset, size, _ in struct.iter_unpack(">5I", data[8 : 8 + 20 * count]):
        if processor == _ARM64:
            path.write_bytes(data[offset : offset + size])
            return
    path.unlink()


def sign_ad_hoc(path: Path) -> None:
    """Renews the page hashes that the linker wrote. Apple silicon kills a program whose hashes are stale.

    build_apps rewrites library paths, and appends the Python code to a program after its signature. So the
    new signature goes at the very end, and the last segment grows to hold both.
    """
    data = bytearray(path.read_bytes())
    commands = dict(_commands(data))
    if _CODE_SIGNATURE not in commands:
        raise BuildError(f"{path.name} has no signature to renew")
    old_start, old_size = struct.unpack_from("<II", data, commands[_CODE_SIGNATURE] + 8)
    if old_start + old_size >= len(data):
        del data[old_start:]
    data += bytes(-len(data) % 16)

    name, pages = path.name.encode() + b"\0", range(0, len(data), _PAGE)
    hashes_at = _DIRECTORY.size + len(name)
    directory_size = hashes_at + _HASH_SIZE * len(pages)
    size = _INDEX.size + directory_size
    struct.pack_into("<II", data, commands[_CODE_SIGNATURE] + 8, len(data), size)
    (last_start,) = struct.unpack_from("<Q", data, commands[b"__LINKEDIT"] + 40)
    last_size = len(data) + size - last_start
    in_memory = last_size + -last_size % _MEMORY_PAGE
    struct.pack_into("<3Q", data, commands[b"__LINKEDIT"] + 32, in_memory, last_start, last_size)

    code_start, code_size = struct.unpack_from("<2Q", data, commands[b"__TEXT"] + 40)
    is_program = struct.unpack_from("<I", data, 12)[0] == _EXECUTABLE
    index = _INDEX.pack(_SIGNATURE_MAGIC, size, 1, 0, _INDEX.size)
    directory = _DIRECTORY.pack(
        *(_DIRECTORY_MAGIC, directory_size, _DIRECTORY_VERSION, _AD_HOC_BY_LINKER),
        *(hashes_at, _DIRECTORY.size, 0, len(pages), len(data)),
        *(_HASH_SIZE, _SHA256, 0, _PAGE_BITS),
        *(0, 0, 0, 0, 0),  # no scatter table, team or 64-bit limit
        *(code_start, code_size, is_program),
    )
    hashes = b"".join(hashlib.sha256(data[start : start + _PAGE]).digest() for start in pages)
    path.write_bytes(data + index + directory + name + hashes)


def _commands(data: bytearray) -> Iterator[tuple[int | bytes, int]]:
    """Where each load command is: a segment by its name, any other by its number."""
    place = 32
    for _ in range(struct.unpack_from("<I", data, 16)[0]):
        number, size, name = struct.unpack_from("<II16s", data, place)
        yield name.rstrip(b"\0") if number == _SEGMENT else number, place
        place += size


def _starts_with(path: Path, magic: bytes) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(magic)) == magic
