"""The `inspect` command: one level's measures, or a table of a pack's."""

from pathlib import Path
from typing import Annotated

import typer

from mazeblocks.cli.options import AsJson, TimeLimit
from mazeblocks.cli.output import complain, say, say_json
from mazeblocks.cli.verdicts import progress_bar
from mazeblocks.core.inspection import Inspection
from mazeblocks.play import inspecting
from mazeblocks.play.inspecting import ListedInspection
from mazeblocks.play.solving import TIME_LIMIT
from mazeblocks.store.library import find_level_file
from mazeblocks.store.packs.pack import is_pack_source
from mazeblocks.store.places import load_level
from mazeblocks.store.toml_text import faults_of
from mazeblocks.store.world_files import stands_for_world

_UNSETTLED = "not settled in time"
_SOLUTIONS_SHOWN = 5
_COLUMNS = "solutions", "par", "ways", "endings", "setback"


def inspect(
    level: Annotated[
        str, typer.Argument(metavar="LEVEL", help="A level's file, name or code; or a pack or a folder.")
    ],
    time_limit: TimeLimit = TIME_LIMIT,
    as_json: AsJson = False,
) -> None:
    """Measure a level, or each of a pack: solutions, par, ways, endings, setback and idle pieces."""
    if (path := find_level_file(level)) and is_pack_source(path):
        _inspect_pack(path, time_limit, as_json)
        return
    loaded = load_level(level)
    with faults_of(level), progress_bar("Inspecting", seconds=time_limit):
        known = inspecting.inspect(loaded, time_limit)
    if as_json:
        say_json(known.as_json())
    else:
        say(*_lines(known))


def _inspect_pack(source: Path, time_limit: float, as_json: bool) -> None:
    listed = list(inspecting.listed_levels(source))
    top = source.parent if stands_for_world(source) else source
    labels = [_label(file or top, top) for file, _level in listed]
    width = max(map(len, ["level", *labels]))
    if not as_json:
        say(f"{'level':{width}}  {'  '.join(_COLUMNS)}  idle")
    results = []
    for number, (label, (file, level)) in enumerate(zip(labels, listed, strict=True), 1):
        with progress_bar(f"Inspecting {number} of {len(listed)}", seconds=time_limit):
            results.append(known := inspecting.inspect_listed(file, level, time_limit))
        if not as_json:
            say(f"{label:{width}}  {_row(known)}")
            if known.error:
                complain(known.error)
    if as_json:
        say_json([known.as_json() for known in results])
    raise typer.Exit(1 if any(known.error for known in results) else 0)


def _label(file: Path, top: Path) -> str:
    within = file.relative_to(top) if file.is_relative_to(top) else file
    return within.as_posix().removesuffix(".toml")


def _row(known: ListedInspection) -> str:
    if known.error or known.skipped:
        return "broken" if known.error else "has a score instead of a par"
    if known.ways == 0:
        return "unsolvable"
    values = _values(known)
    cells = {key: "?" if (value := values.get(key, "-")) is None else value for key in _COLUMNS}
    return "  ".join([*(f"{cells[key]:>{len(key)}}" for key in _COLUMNS), _idle_pieces(known) or _UNSETTLED])


def _lines(known: Inspection) -> list[str]:
    values = _values(known) | {"idle": _idle_pieces(known)}
    lines = [f"{key:10} {_UNSETTLED if value is None else value}" for key, value in values.items()]
    if known.par:
        examples = known.way_of_each_solution or known.first_ways
        word = "solution" if known.way_of_each_solution else "way"
        for number, moves in enumerate(examples[:_SOLUTIONS_SHOWN], 1):
            lines.append(f"{f'{word} {number}':10} {' '.join(moves)}")
    return lines


def _values(known: Inspection) -> dict[str, object]:
    """None for what is not settled. A kind that has no setback lacks that key."""
    values: dict[str, object] = {
        "solutions": known.solutions,
        "par": "none; the level is unsolvable" if known.ways == 0 else known.par,
        "ways": known.ways,
        "endings": known.endings,
    }
    if known.ways is None or known.setback is not None:
        values["setback"] = {True: "yes", False: "no", None: None}[known.setback]
    return values


def _idle_pieces(known: Inspection) -> str | None:
    idle = ", ".join(map(str, known.idle_so_far))
    if known.idle is not None:
        return idle or "none"
    return f"{idle}; the rest {_UNSETTLED}" if idle else None
