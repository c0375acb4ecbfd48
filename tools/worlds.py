"""What the scripts that choose the campaign share: ids, and filling in a world's folder."""

import argparse
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

import tomli_w

from mazeblocks import Level, load_level, save_level

_KEEPS = "A level that exists is kept, since players' scores belong to it. Delete its file to choose anew."


def id_for(name: str) -> str:
    return name.lower().replace(" ", "-")


def folder_argument(module: str, description: str | None) -> Path:
    parser = argparse.ArgumentParser(prog=f"python -m {module}", description=description, epilog=_KEEPS)
    parser.add_argument("folder", type=Path, help="where the worlds' folders go, normally levels")
    return Path(parser.parse_args().folder)


def fill_world(
    folder: Path, name: str, about: str, choosers: Mapping[str, Callable[[], Level]], tutorial: Iterable[str]
) -> list[Level]:
    """Chooses the levels that the folder lacks, by id, and writes its world.toml. Gives all of its levels."""
    folder.mkdir(parents=True, exist_ok=True)
    for level_id, choose in choosers.items():
        if not (path := folder / f"{level_id}.toml").exists():
            save_level(choose(), path)
    table = {"format": 1, "name": name, "about": about, "levels": list(choosers), "tutorial": list(tutorial)}
    (folder / "world.toml").write_bytes(tomli_w.dumps(table).encode())
    return [load_level(folder / f"{level_id}.toml") for level_id in choosers]
