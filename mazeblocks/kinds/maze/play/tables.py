"""Which table a maze is played on."""

from mazeblocks.kinds.maze.play.shift_table import ShiftMazeTable
from mazeblocks.kinds.maze.play.table import MazeTable
from mazeblocks.kinds.maze.rules.shift_puzzle import ShiftMaze
from mazeblocks.tabletop.table import Host, Table


def table_for(host: Host) -> Table:
    return ShiftMazeTable(host) if isinstance(host.history.puzzle, ShiftMaze) else MazeTable(host)
