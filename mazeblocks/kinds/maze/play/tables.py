"""Which table a maze is played on."""

from typing import cast

from mazeblocks.kinds.maze.play.shift_table import ShiftMazeTable
from mazeblocks.kinds.maze.play.table import MazeTable
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.tabletop.table import Host, Table


def table_for(host: Host) -> Table:
    shifts = cast(MazeLevel, host.history.level).movement == "shift"
    return ShiftMazeTable(host) if shifts else MazeTable(host)
