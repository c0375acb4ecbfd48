"""Chooses the planned shift mazes, moulds and rounds that a folder lacks.

A level that exists is never replaced, since players' scores belong to it. Delete its file to choose anew.
"""

import argparse
from pathlib import Path

import tomli_w

from mazeblocks import save_level
from tools.shifting.choose import choose
from tools.shifting.plan import WORLDS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.shifting", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the worlds' folders go, normally levels")
    top = parser.parse_args().folder
    for world in WORLDS:
        (folder := top / world.folder).mkdir(parents=True, exist_ok=True)
        for recipe in world.recipes:
            if not (path := folder / f"{recipe.id}.toml").exists():
                save_level(choose(recipe), path)
                print(path, flush=True)
        ids = {recipe.id: recipe.tutorial for recipe in world.recipes}
        table = {"format": 1, "name": world.name, "about": world.about, "levels": list(ids)}
        table["tutorial"] = [name for name, tutorial in ids.items() if tutorial]
        (folder / "world.toml").write_bytes(tomli_w.dumps(table).encode())


if __name__ == "__main__":
    main()
