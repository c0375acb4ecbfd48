"""Finds the level that a test names."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mazeblocks.core.level import Level


def level_for_test(level: str | os.PathLike[str] | Level, test_file: Path) -> Level:
    """A relative path starts at the test's file, wherever pytest was started. Raises LevelError."""
    from mazeblocks.core.level import Level
    from mazeblocks.store.library import load_level_from

    return level if isinstance(level, Level) else load_level_from(test_file.parent, level)
