"""What `mazeblocks.ui.kinds` asks of the maze."""

from mazeblocks.puzzles.maze.shift_rules import ShiftMaze
from mazeblocks.ui.maze.shift_table import ShiftMazeTable
from mazeblocks.ui.maze.table import MazeTable
from mazeblocks.ui.maze.thumbnail import paint_thumbnail
from mazeblocks.ui.table import Host, Table

__all__ = ["paint_thumbnail", "table_for"]


def table_for(host: Host) -> Table:
    return ShiftMazeTable(host) if isinstance(host.history.puzzle, ShiftMaze) else MazeTable(host)
