"""The kinds of puzzle. A new kind adds one line to `KINDS`."""

from collections.abc import Mapping
from pkgutil import resolve_name

from mazeblocks.puzzles.errors import LevelError
from mazeblocks.puzzles.fields import read_word
from mazeblocks.puzzles.level import FORMAT, Level, read_format

# By name, so that starting the game loads only the kind that it opens.
KINDS = {
    "maze": "mazeblocks.puzzles.maze.level:MazeLevel",
    "forge": "mazeblocks.puzzles.forge.level:ForgeLevel",
    "cloud": "mazeblocks.puzzles.cloud.level:CloudLevel",
}


def level_from_table(table: Mapping[str, object]) -> Level:
    """Validates the keys of a level file. Raises LevelError."""
    key = "format"
    try:
        # The format comes first: a newer file may well have keys and kinds that this version lacks.
        read_format(table.get(key, FORMAT))
        key = "kind"
        kind = read_word(table.get(key, "maze"), list(KINDS))
    except LevelError as fault:
        fault.key = key
        raise
    model: type[Level] = resolve_name(KINDS[kind])
    return model._from_table({**table, "kind": kind})
