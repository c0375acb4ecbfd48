"""Logs of what went wrong, for the player to send on."""

import os
import time
from contextlib import suppress
from pathlib import Path

from mazeblocks.store.folders import home

_LOGS_KEPT = 20


def write_log(details: str) -> Path | None:
    """In the player's folder, or the temporary one if that is full or read-only."""
    import tempfile

    name = f"mazeblocks-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.log"
    with suppress(OSError):
        folder = home() / "logs"
        folder.mkdir(parents=True, exist_ok=True)
        for old in sorted(folder.glob("mazeblocks-*.log"), reverse=True)[_LOGS_KEPT - 1 :]:
            old.unlink(missing_ok=True)
        return _write(folder / name, details, "a")  # one second may bring two troubles
    with suppress(OSError):
        return _write(Path(tempfile.gettempdir(), name), details, "x")  # others can write there too
    return None


def _write(path: Path, text: str, mode: str) -> Path:
    with path.open(mode, encoding="utf-8", errors="backslashreplace") as file:
        file.write(text)
    return path
