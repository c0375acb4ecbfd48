"""Writes that leave the old file or the new one, whole, whatever happens on the way."""

import errno
import os
import stat
import time
from contextlib import suppress
from pathlib import Path

_TEMPORARY = ".mazeblocks-{}.tmp"
_SECONDS_UNTIL_ABANDONED = 3600
_RENAME_TRIES = 5


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Replaces the file, keeping its permissions and any link to it. Raises OSError."""
    try:
        old = Path(path).stat()
    except FileNotFoundError:
        old = None
    if old is not None and not stat.S_ISREG(old.st_mode):
        Path(path).write_bytes(data)  # a pipe or a device must not be replaced by a file
        return
    if old is not None and not os.access(path, os.W_OK):
        # A rename would succeed, against the wish of whoever protected the file.
        raise PermissionError(errno.EACCES, "The file is read-only", os.fspath(path))
    target = Path(os.path.realpath(path))
    temporary = target.with_name(_TEMPORARY.format(os.urandom(6).hex()))
    try:
        with temporary.open("xb") as stream:
            if old is not None:
                with suppress(OSError):  # some file systems have no permissions
                    temporary.chmod(stat.S_IMODE(old.st_mode))
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        _rename(temporary, target)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


def _rename(temporary: Path, target: Path) -> None:
    # Windows refuses while another program, such as a virus scanner, has either file open.
    for _ in range(_RENAME_TRIES - 1):
        try:
            temporary.replace(target)
            return
        except PermissionError:
            time.sleep(0.01)
    temporary.replace(target)


def sweep(folder: Path) -> None:
    """Removes what killed writers left behind. A recent file may belong to a live one, and stays."""
    with suppress(OSError):
        for temporary in folder.glob(_TEMPORARY.format("*")):
            if time.time() - temporary.stat().st_mtime > _SECONDS_UNTIL_ABANDONED:
                temporary.unlink()


def reason_for(trouble: OSError | ValueError) -> str:
    """Why a file could not be used, to follow a colon in a message."""
    reason = getattr(trouble, "strerror", None) or str(trouble)
    return reason[:1].lower() + reason[1:]
