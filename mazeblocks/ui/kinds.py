"""How each kind of puzzle is played and pictured. A new kind adds one line to `_KINDS`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from PIL import Image

from mazeblocks.puzzles.level import Level
from mazeblocks.ui.maze.table import MazeTable
from mazeblocks.ui.maze.thumbnail import paint_maze
from mazeblocks.ui.table import Host, Table


class _Kind(NamedTuple):
    table: Callable[[Host], Table]
    paint_thumbnail: Callable[[Any, int], Image.Image]


_KINDS = {"maze": _Kind(MazeTable, paint_maze)}


def table_for(host: Host) -> Table:
    return _KINDS[host.history.level.kind].table(host)


@dataclass(frozen=True)
class Thumbnail:
    level: Level
    size: int

    def paint(self) -> Image.Image:
        return _KINDS[self.level.kind].paint_thumbnail(self.level, self.size)
