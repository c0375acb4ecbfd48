"""Every planned world, and how its folder is filled in."""

from pathlib import Path

import tomli_w

from content.campaign.plans.clouds import CLOUD_WORLDS
from content.campaign.plans.lamplight import LAMPLIGHT_WORLDS
from content.campaign.plans.mazes import MAZE_WORLDS
from content.campaign.plans.shifting import SHIFTING_WORLDS
from content.campaign.recipe import Recipe, WorldPlan
from mazeblocks import Level, load_level, save_level
from mazeblocks.core.level import FORMAT, revised
from mazeblocks.store.world_files import WORLD_FILE

WORLDS = sorted(
    (*MAZE_WORLDS, *LAMPLIGHT_WORLDS, *SHIFTING_WORLDS, *CLOUD_WORLDS), key=lambda world: world.folder
)


def fill_level(recipe: Recipe, folder: Path) -> Level:
    """Chooses the level if the folder lacks it. One that is there keeps its board, and takes the labels."""
    path = folder / f"{recipe.id}.toml"
    kept = load_level(path) if path.exists() else None
    level = revised(kept or recipe.choose(), name=recipe.name, lesson=recipe.lesson)
    if level != kept:
        folder.mkdir(parents=True, exist_ok=True)
        save_level(level, path)
    return level


def write_world_file(world: WorldPlan, folder: Path) -> None:
    table = {
        "format": FORMAT,
        "name": world.name,
        "about": world.about,
        "theme": world.theme,
        "levels": [recipe.id for recipe in world.recipes],
        "tutorial": [recipe.id for recipe in world.recipes if recipe.tutorial],
        "challenges": [recipe.id for recipe in world.recipes if recipe.challenge],
    }
    (folder / WORLD_FILE).write_bytes(tomli_w.dumps(table).encode())
