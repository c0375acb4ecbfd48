"""Names for files and folders that every system accepts, since levels travel."""

import os
import re
from itertools import count
from pathlib import Path

from mazeblocks.core.fields import one_line

_FORBIDDEN = re.compile(r'[\x00-\x1f/\\<>:"|?*]')
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|(com|lpt)[0-9]) *(\.|$)")
_LONGEST = 200  # bytes


def is_portable(name: str) -> bool:
    return name == _allowed(name, "")


def portable(name: str, fallback: str) -> str:
    """The nearest name that is allowed everywhere, is not hidden, and reads as it is spelt."""
    return _allowed(one_line(_FORBIDDEN.sub("-", name)), fallback)


def _allowed(name: str, fallback: str) -> str:
    kept = _FORBIDDEN.sub("-", name).encode(errors="replace")[:_LONGEST].decode(errors="ignore")
    kept = kept.replace("?", "-").strip(" .") or fallback
    return f"_{kept}" if _DEVICE.match(kept) or kept == "__MACOSX" else kept


def free_path(folder: Path, stem: str, suffix: str = "") -> Path:
    """The first of `stem`, `stem-2` and so on that is free, even where capitals make no difference."""
    taken = {name.casefold() for name in os.listdir(folder)} if folder.is_dir() else set()  # noqa: PTH208
    names = (f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return folder / next(name for name in names if name.casefold() not in taken)
