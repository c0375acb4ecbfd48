"""Chooses the planned shift mazes, moulds and rounds that a folder lacks."""

from functools import partial

from tools.shifting.choose import choose
from tools.shifting.plan import WORLDS
from tools.worlds import fill_world, folder_argument


def main() -> None:
    top = folder_argument("tools.shifting", __doc__)
    for world in WORLDS:
        choosers = {recipe.id: partial(choose, recipe) for recipe in world.recipes}
        tutorial = (recipe.id for recipe in world.recipes if recipe.tutorial)
        levels = fill_world(top / world.folder, world.name, world.about, choosers, tutorial)
        print(f"{world.name}: {len(levels)} levels", flush=True)


if __name__ == "__main__":
    main()
