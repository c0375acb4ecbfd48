"""Where things are kept. Nothing here creates a folder."""

import os
from pathlib import Path


def home() -> Path:
    """The folder that holds the player's data."""
    if chosen := os.environ.get("MAZEBLOCKS_HOME"):
        return expanded(chosen).absolute()
    from platformdirs import user_data_path

    return user_data_path("mazeblocks", appauthor=False)


def own_levels_folder() -> Path:
    return home() / "levels"


def shipped_levels_folder() -> Path:
    """Inside the package in a wheel or a desktop build, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "levels"
    return installed if installed.is_dir() else package.parent / "levels"


def expanded(path: str) -> Path:
    """The path with a leading ~ replaced, as not every shell does that."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path.expanduser raises for an unknown user
