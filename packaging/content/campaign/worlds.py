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
    if extras := [recipe.id for recipe in world.recipes if recipe.extra]:
        table["extras"] = extras
    (folder / WORLD_FILE).write_bytes(tomli_w.dumps(table).encode())


def fill_world(world: WorldPlan, folder: Path) -> None:
    """Makes the levels that the folder lacks, and prints the world's figures as a Markdown table."""
    rows = [{"Level": recipe.name, **recipe.figures(fill_level(recipe, folder))} for recipe in world.recipes]
    write_world_file(world, folder)
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    body = ([_spelt(row.get(heading, "")) for heading in headings] for row in rows)
    table = "\n".join(f"| {' | '.join(line)} |" for line in (headings, ["---"] * len(headings), *body))
    print(f"## {world.name}\n\n{table}\n", flush=True)


def _spelt(figure: object) -> str:
    if isinstance(figure, bool):
        return "yes" if figure else "no"
    return str(figure)
