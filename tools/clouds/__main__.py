"""Chooses the planned cloud levels that a folder lacks, and prints every level's figures as a Markdown table.

Scores belong to a level's puzzle, so a file that exists is kept. Delete it to have the level chosen again.
"""

import argparse
from pathlib import Path
from typing import cast

from mazeblocks import load_level, save_level
from mazeblocks.puzzles.cloud.rules import Cloud
from mazeblocks.puzzles.level import rules_of
from mazeblocks.puzzles.solution import Budget
from mazeblocks.store.toml_writing import table_text
from tools.clouds.choose import choose
from tools.clouds.needs import shortest_ways
from tools.clouds.plan import WORLDS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.clouds", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the worlds' folders go, normally levels")
    top = parser.parse_args().folder
    print("| Level | Needs | Size | Par | Shortest ways |\n|---|---|---|---|---|")
    for world in WORLDS:
        (top / world.folder).mkdir(parents=True, exist_ok=True)
        print(f"| **{world.name}** | | | | |")
        for recipe in world.recipes:
            path = top / world.folder / f"{recipe.id}.toml"
            if not path.exists():
                save_level(choose(world, recipe), path)
            ways = shortest_ways(cast(Cloud, rules_of(load_level(path))), recipe.par, Budget())
            size = "x".join(map(str, recipe.size))
            print(
                f"| {recipe.name} | {', '.join(recipe.ideas)} | {size} | {recipe.par} | {len(ways)} |",
                flush=True,
            )
        ids = [recipe.id for recipe in world.recipes]
        table = {"format": 1, "name": world.name, "about": world.about, "levels": ids, "tutorial": ids[:1]}
        (top / world.folder / "world.toml").write_bytes(table_text(table).encode())


if __name__ == "__main__":
    main()
