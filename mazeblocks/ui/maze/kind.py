"""What `mazeblocks.ui.kinds` asks of the maze."""

from mazeblocks.ui.maze.table import MazeTable
from mazeblocks.ui.maze.thumbnail import paint_thumbnail
from mazeblocks.ui.table import Host, Table

__all__ = ["paint_thumbnail", "table_for"]


def table_for(host: Host) -> Table:
    return MazeTable(host)
