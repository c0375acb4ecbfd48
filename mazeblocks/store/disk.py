"""The game's folders, file names that every system accepts, and safe ways to write there."""

import errno
import os
import re
import stat
import sys
import time
from contextlib import suppress
from functools import cache
from itertools import chain, count
from pathlib import Path

from mazeblocks.core.fields import one_line
from mazeblocks.core.i18n import N_, _


def home() -> Path:
    """The folder that holds the player's data."""
    if chosen := os.environ.get("MAZEBLOCKS_HOME"):
        return expanded(chosen).absolute()
    if getattr(sys, "frozen", False) and (beside := _portable_home(sys.executable)):
        return beside
    from platformdirs import user_data_path

    return user_data_path("mazeblocks", appauthor=False)


@cache  # or a drive that is pulled out would send the rest of the saves elsewhere
def _portable_home(program: str) -> Path | None:
    """The `data` folder beside what a player opens in a desktop build."""
    # The real program is in lib on Linux, and in NAME.app/Contents/MacOS on macOS.
    data = Path(program).parents[{"win32": 0, "darwin": 3}.get(sys.platform, 1)] / "data"
    found, has_fonts, has_saves = map(os.path.isdir, (data, data / "font_roboto", data / "games"))
    # Release 0.2 for Windows had its own files there, which stay when a newer one is unpacked over it.
    return data if found and (has_saves or not has_fonts) else None


def own_levels_folder() -> Path:
    return home() / "levels"


@cache
def shipped_levels_folder() -> Path:
    """Inside the package in a wheel or a desktop build, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "levels"
    return installed if installed.is_dir() else package.parent / "levels"


def expanded(path: str) -> Path:
    """The path with a leading ~ replaced, as not every shell does that."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path.expanduser raises for an unknown user


_FORBIDDEN = re.compile(r'[\x00-\x1f/\\<>:"|?*]')
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|(com|lpt)[0-9]) *(\.|$)")
_LONGEST_NAME = 200  # bytes


def is_portable(name: str) -> bool:
    return name == _allowed_name(name, "")


def portable(name: str, fallback: str) -> str:
    """The nearest name that every system allows, that is not hidden, and that has no control characters."""
    return _allowed_name(one_line(_FORBIDDEN.sub("-", name)), fallback)


def stem_for(level_name: str) -> str:
    """The stem of a new file for a level: "Two Doors!" gives "two-doors"."""
    return portable("-".join(re.findall(r"\w+", level_name.lower()))[:50], "level")


def _allowed_name(name: str, fallback: str) -> str:
    kept = _FORBIDDEN.sub("-", name).encode(errors="replace")[:_LONGEST_NAME].decode(errors="ignore")
    kept = kept.replace("?", "-").strip(" .") or fallback
    return f"_{kept}" if _DEVICE.match(kept) or kept == "__MACOSX" else kept


def free_path(folder: Path, stem: str, suffix: str = "") -> Path:
    """The first of `stem`, `stem-2` and so on that is free, even where capitals make no difference."""
    taken = {name.casefold() for name in os.listdir(folder)} if folder.is_dir() else set()  # noqa: PTH208
    names = chain([f"{stem}{suffix}"], (f"{stem}-{number}{suffix}" for number in count(2)))
    return folder / next(name for name in names if name.casefold() not in taken)


_TEMPORARY = ".mazeblocks-{}.tmp"
_SECONDS_UNTIL_ABANDONED = 3600
_RENAME_TRIES = 5


class WriteRefused(PermissionError):
    """Raised by us and not by the system, so its `strerror` is translated and ready to show."""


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
        raise WriteRefused(errno.EACCES, _("the file is read-only"), os.fspath(path))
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
    for _attempt in range(_RENAME_TRIES - 1):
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


# The system's usual words, which Python gives in English
N_("no such file or directory")
N_("permission denied")
N_("no space left on device")
N_("read-only file system")
N_("is a directory")
N_("not a directory")


def reason_for(trouble: OSError | ValueError) -> str:
    """Why a file could not be used, to follow a colon in a message."""
    reason = getattr(trouble, "strerror", None) or str(trouble)
    if isinstance(trouble, WriteRefused):
        return reason
    return _(reason[:1].lower() + reason[1:])


_LOGS_KEPT = 20


def write_log(details: str) -> Path | None:
    """Writes an error log in the player's folder, or in the temporary one if that is full or read-only."""
    import tempfile

    name = f"mazeblocks-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.log"
    with suppress(OSError):
        folder = home() / "logs"
        folder.mkdir(parents=True, exist_ok=True)
        for old in sorted(folder.glob("mazeblocks-*.log"), reverse=True)[_LOGS_KEPT - 1 :]:
            old.unlink(missing_ok=True)
        return _write_text(folder / name, details, "a")  # one second may bring two troubles
    with suppress(OSError):
        return _write_text(Path(tempfile.gettempdir(), name), details, "x")  # others can write there too
    return None


def _write_text(path: Path, text: str, mode: str) -> Path:
    with path.open(mode, encoding="utf-8", errors="backslashreplace") as file:
        file.write(text)
    return path
