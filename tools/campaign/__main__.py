"""Chooses the planned levels that a folder lacks, and prints every level's figures as a Markdown table."""

from functools import partial
from typing import cast

from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.level import MazeLevel
from tools.campaign.choose import choose
from tools.campaign.insight import measure
from tools.campaign.plan import WORLDS, Recipe
from tools.worlds import fill_world, folder_argument

_COLUMNS = ("Level", "About", "Size", "Par", "Routes", "Good first swaps", "Decoys", "Greed fails", "Doubles")


def main() -> None:
    top = folder_argument("tools.campaign", __doc__)
    print(_row(*_COLUMNS), "|" + "---|" * len(_COLUMNS), sep="\n")
    for world in WORLDS:
        choosers = {recipe.id: partial(choose, recipe) for recipe in world.recipes}
        tutorial = (recipe.id for recipe in world.recipes if recipe.tutorial)
        levels = fill_world(top / world.folder, world.name, world.about, choosers, tutorial)
        print(_row(f"**{world.name}**", *[""] * (len(_COLUMNS) - 1)))
        for recipe, level in zip(world.recipes, levels, strict=True):
            print(_figures(recipe, cast(MazeLevel, level)), flush=True)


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
