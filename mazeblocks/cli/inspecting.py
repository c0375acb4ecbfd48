"""The `inspect` command."""

from mazeblocks.cli.options import AsJson, LevelName, TimeLimit
from mazeblocks.cli.output import say, say_json
from mazeblocks.cli.progress import progress_bar
from mazeblocks.core.measuring.inspection import Inspection
from mazeblocks.play import solving
from mazeblocks.play.solving import TIME_LIMIT
from mazeblocks.store.library import load_level
from mazeblocks.store.text.toml_reading import faults_of

_UNSETTLED = "not settled in time"
_WAYS_SHOWN = 5


def inspect(level: LevelName, time_limit: TimeLimit = TIME_LIMIT, as_json: AsJson = False) -> None:
    """Measure a level: par, ways, endings, setback and idle pieces."""
    loaded = load_level(level)
    with faults_of(level), progress_bar("Inspecting", seconds=time_limit):
        known = solving.inspect(loaded, time_limit)
    if as_json:
        say_json(known.as_json())
    else:
        say(*_lines(known))


def _lines(known: Inspection) -> list[str]:
    idle = ", ".join(map(str, known.idle_so_far))
    values = {
        "par": "none; the level is unsolvable" if known.ways == 0 else known.par,
        "ways": known.ways,
        "endings": known.endings,
        "setback": {True: "yes", False: "no", None: None}[known.setback],
        "idle": (idle or "none")
        if known.idle is not None
        else f"{idle}; the rest {_UNSETTLED}"
        if idle
        else None,
    }
    if known.ways is not None and known.setback is None:
        del values["setback"]
    lines = [f"{key:8} {_UNSETTLED if value is None else value}" for key, value in values.items()]
    if known.par:
        lines += (
            f"{f'way {n}':8} {' '.join(way)}" for n, way in enumerate(known.first_ways[:_WAYS_SHOWN], 1)
        )
    return lines
