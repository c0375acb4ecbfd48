"""Chooses the planned levels that a folder lacks, and prints each world's figures as a Markdown table."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from content.campaign.recipe import WorldPlan
from content.campaign.worlds import WORLDS, fill_level, write_world_file
from mazeblocks.core.errors import CannotGenerate, LevelError

_KEEPS = "A board that exists is kept, since players' scores belong to it. Delete its file to choose anew."


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m campaign", description=__doc__, epilog=_KEEPS)
    parser.add_argument("folder", type=Path, help="where the worlds' folders go, normally levels")
    parser.add_argument(
        "--world",
        action="append",
        choices=[world.folder for world in WORLDS],
        metavar="FOLDER",
        help=f"only this world, such as {WORLDS[0].folder}; may be repeated",
    )
    asked = parser.parse_args(arguments)
    try:
        for world in WORLDS:
            if asked.world is None or world.folder in asked.world:
                _fill(world, asked.folder / world.folder)
    except (CannotGenerate, LevelError, OSError) as error:
        parser.exit(1, f"{error}\n")


def _fill(world: WorldPlan, folder: Path) -> None:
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


if __name__ == "__main__":
    main()
