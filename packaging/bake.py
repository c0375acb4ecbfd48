"""Makes the content that the game ships with. The results are committed, so the game never runs this."""

import argparse
from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from pathlib import Path

from mazeblocks.core.errors import CannotGenerate, LevelError

Jobs = Mapping[str, Callable[[], None]]  # by name, such as "map/tower"


class UnknownName(Exception):
    """Ends the command with this message and its usage."""


# Each command imports its own modules, so that none needs OpenGL, numpy or soundfile for another's sake.


def bake_levels(asked: argparse.Namespace) -> None:
    from content.campaign.worlds import WORLDS, fill_world

    folders = [world.folder for world in WORLDS]
    if unknown := [name for name in asked.world or [] if name not in folders]:
        raise UnknownName(f"there is no {unknown[0]!r}; choose from {', '.join(folders)}")
    for world in WORLDS:
        if asked.world is None or world.folder in asked.world:
            fill_world(world, asked.folder / world.folder)


def bake_dailies(asked: argparse.Namespace) -> None:
    from content.daily import boards

    for board in islice(boards(asked.seed), 7 * asked.weeks):
        print(board.line, flush=True)


def bake_scenery(asked: argparse.Namespace) -> None:
    from content.scenery import forge, plates, world_map
    from content.scenery.cloud import baking as cloud

    jobs = plates.jobs(asked.sketch)
    if asked.sketch is None:
        jobs |= world_map.jobs() | forge.jobs() | cloud.jobs()
    run_jobs(jobs, asked)


def bake_board(asked: argparse.Namespace) -> None:
    from content import board

    run_jobs(board.jobs(), asked)


def bake_music(asked: argparse.Namespace) -> None:
    from content.soundtrack import baking

    run_jobs(baking.jobs(), asked)


def run_jobs(jobs: Jobs, asked: argparse.Namespace) -> None:
    """Every name is checked before any job starts."""
    chosen = [job for name in asked.names for job in _jobs_called(name, jobs)] or list(jobs)
    for name in dict.fromkeys(chosen):
        if not asked.list:
            jobs[name]()
        print(name, flush=True)


def _jobs_called(name: str, jobs: Jobs) -> list[str]:
    if found := [job for job in jobs if name in (job, job.partition("/")[0])]:
        return found
    raise UnknownName(f"there is no {name!r}; choose from {', '.join(jobs)}")


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="bake.py", description=__doc__)
    commands = parser.add_subparsers(title="what to bake", required=True)

    def add(name: str, run: Callable[..., None], summary: str, details: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=f"Bakes {summary}. {details}")
        command.set_defaults(run=run, parser=command)
        return command

    levels = add(
        "levels",
        bake_levels,
        "the campaign's missing levels",
        "Prints each world's figures as a Markdown table. A board that exists is kept, since players' scores "
        "belong to it. Delete its file to choose another.",
    )
    levels.add_argument("folder", type=Path, help="where the worlds' folders go, normally levels")
    levels.add_argument(
        "--world", action="append", help="only this world, such as 10-first-steps; may be repeated"
    )

    dailies = add(
        "dailies",
        bake_dailies,
        "daily boards",
        "Prints one line a day, starting on a Monday. Never replace the shipped mazeblocks/store/daily.txt: "
        "players compare their results.",
    )
    dailies.add_argument("weeks", type=int, choices=range(1, 10_000), metavar="weeks", help="how many weeks")
    dailies.add_argument("--seed", type=int, default=0, help="the same seed gives the same boards")

    scenery = add(
        "scenery",
        bake_scenery,
        "the pictures of the places, the map, the forge and the cloud",
        "Replaces the shipped files. It needs OpenGL, but no display.",
    )
    _add_names(scenery, "places/keep or map/tower", "places, map, forge or cloud")
    scenery.add_argument(
        "--sketch", type=Path, metavar="FOLDER", help="write half-size drafts there instead; only for places"
    )

    board = add("board", bake_board, "a maze's materials and pieces", "Replaces the shipped files.")
    _add_names(board, "materials/brick or pieces/lamp", "materials or pieces")

    music = add("music", bake_music, "the music and the sound effects", "Replaces the shipped files.")
    _add_names(music, "music/cloud or effects/forge", "music or effects")
    return parser


def _add_names(command: argparse.ArgumentParser, examples: str, groups: str) -> None:
    command.add_argument(
        "names", nargs="*", metavar="NAME", help=f"one item ({examples}) or a group ({groups}); default: all"
    )
    command.add_argument("--list", action="store_true", help="print the names, and bake nothing")


def main(arguments: Sequence[str] | None = None) -> None:
    asked = make_parser().parse_args(arguments)
    try:
        asked.run(asked)
    except UnknownName as unknown:
        asked.parser.error(str(unknown))
    except (CannotGenerate, LevelError, OSError) as error:
        asked.parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
