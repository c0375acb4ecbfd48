"""Packs a folder, and lists the checksums."""

import hashlib
import os
import tarfile
import zipfile
from pathlib import Path

from desktop.targets import TARGETS, VERSION


def pack(folder: Path, archive: Path) -> Path:
    """An interrupted build leaves no half of an archive under the archive's name."""
    unfinished = archive.with_name(f".{archive.name}.part")
    try:
        (_zip if archive.suffix == ".zip" else _tar)(folder, unfinished)
        return unfinished.replace(archive)
    finally:
        unfinished.unlink(missing_ok=True)


def write_checksums(output: Path) -> None:
    """For each archive of this version in the folder, in the form that `sha256sum --check` reads."""
    names = sorted(f"mazeblocks-{VERSION}-{each.label}{each.archive_suffix}" for each in TARGETS.values())
    lines = [
        f"{hashlib.sha256((output / name).read_bytes()).hexdigest()}  {name}\n"
        for name in names
        if (output / name).is_file()
    ]
    (output / "SHA256SUMS").write_text("".join(lines), encoding="ascii", newline="\n")


def _tar(folder: Path, archive: Path) -> None:
    def for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = ""
        member.mode = 0o755 if member.mode & 0o100 else 0o644
        return member

    with tarfile.open(archive, "w:xz") as tar:
        tar.add(folder, folder.name, filter=for_anyone)


def _zip(folder: Path, archive: Path) -> None:
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
        for path in sorted(folder.rglob("*")):
            path.chmod(0o755 if os.access(path, os.X_OK) else 0o644)
            zipped.write(path, path.relative_to(folder.parent))
