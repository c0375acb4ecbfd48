"""Chooses the planned levels that a folder lacks, and prints every level's figures as a Markdown table.

A level that exists is never replaced, since players' scores belong to it. Delete its file to choose anew.
"""

import argparse
from pathlib import Path
from typing import cast

import tomli_w

from mazeblocks import load_level, save_level
from mazeblocks.puzzles.maze.level import MazeLevel
from mazeblocks.puzzles.solution import Budget
from tools.campaign.choose import choose
from tools.campaign.insight import measure
from tools.campaign.plan import WORLDS, Recipe, WorldPlan

_COLUMNS = ("Level", "About", "Size", "Par", "Routes", "Good first swaps", "Decoys", "Greed fails", "Doubles")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.campaign", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the worlds' folders go, normally levels")
    top = parser.parse_args().folder
    print(_row(*_COLUMNS), "|" + "---|" * len(_COLUMNS), sep="\n")
    for world in WORLDS:
        folder = top / world.folder
        folder.mkdir(parents=True, exist_ok=True)
        print(_row(f"**{world.name}**", *[""] * (len(_COLUMNS) - 1)))
        for recipe in world.recipes:
            path = folder / f"{recipe.id}.toml"
            if not path.exists():
                save_level(choose(recipe), path)
            print(_figures(recipe, cast(MazeLevel, load_level(path))), flush=True)
        _write_world_file(world, folder / "world.toml")


def _write_world_file(world: WorldPlan, path: Path) -> None:
    table = {
        "format": 1,
        "name": world.name,
        "about": world.about,
        "levels": [recipe.id for recipe in world.recipes],
        "tutorial": [recipe.id for recipe in world.recipes if recipe.tutorial],
    }
    path.write_bytes(tomli_w.dumps(table).encode())


def _figures(recipe: Recipe, level: MazeLevel) -> str:
    insight = measure(level, recipe.par, Budget())
    return _row(
        level.name,
        recipe.ideas[0],
        f"{level.rooms.width}x{level.rooms.height}",
        level.par,
        insight.routes,
        f"{insight.good_first_swaps} of {insight.legal_swaps}",
        insight.decoys,
        "yes" if insight.greed_fails else "no",
        insight.double_swaps,
    )


def _row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


if __name__ == "__main__":
    main()
