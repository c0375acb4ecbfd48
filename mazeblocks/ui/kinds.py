"""How each kind of puzzle is played and pictured. A new kind adds one line to `_KINDS`."""

from dataclasses import dataclass
from importlib import import_module
from typing import Protocol, cast

from PIL import Image

from mazeblocks.puzzles.level import Level
from mazeblocks.ui.table import Host, Table

_KINDS = {
    "maze": "mazeblocks.ui.maze.kind",
    "forge": "mazeblocks.ui.forge.kind",
    "cloud": "mazeblocks.ui.cloud.kind",
}


class _Kind(Protocol):
    """What each of those modules has."""

    def table_for(self, host: Host) -> Table: ...

    def paint_thumbnail(self, level: Level, pixels: int) -> Image.Image: ...


def _kind_of(level: Level) -> _Kind:
    return cast(_Kind, import_module(_KINDS[level.kind]))


def table_for(host: Host) -> Table:
    return _kind_of(host.history.level).table_for(host)


@dataclass(frozen=True)
class Thumbnail:
    level: Level
    size: int

    def paint(self) -> Image.Image:
        return _kind_of(self.level).paint_thumbnail(self.level, self.size)
