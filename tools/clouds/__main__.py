"""Chooses the planned clouds that a folder lacks, and prints every level's figures as a Markdown table."""

from functools import partial
from typing import cast

from mazeblocks.core.level import rules_of
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.cloud.rules.puzzle import Cloud
from tools.clouds.choose import choose
from tools.clouds.needs import shortest_ways
from tools.clouds.plan import WORLDS
from tools.worlds import fill_world, folder_argument


def main() -> None:
    top = folder_argument("tools.clouds", __doc__)
    print("| Level | Needs | Size | Par | Shortest ways |\n|---|---|---|---|---|")
    for world in WORLDS:
        choosers = {recipe.id: partial(choose, world, recipe) for recipe in world.recipes}
        levels = fill_world(top / world.folder, world.name, world.about, choosers, [world.recipes[0].id])
        print(f"| **{world.name}** | | | | |")
        for recipe, level in zip(world.recipes, levels, strict=True):
            ways = shortest_ways(cast(Cloud, rules_of(level)), recipe.par, Budget())
            needs, size = ", ".join(recipe.ideas), "x".join(map(str, recipe.size))
            print(f"| {recipe.name} | {needs} | {size} | {recipe.par} | {len(ways)} |", flush=True)


if __name__ == "__main__":
    main()
