"""What `mazeblocks.ui.kinds` asks of the forge."""

from mazeblocks.puzzles.forge.level import MouldLevel
from mazeblocks.ui.forge.mould_table import MouldTable
from mazeblocks.ui.forge.round_table import RoundTable
from mazeblocks.ui.forge.thumbnail import paint_thumbnail
from mazeblocks.ui.table import Host, Table

__all__ = ["paint_thumbnail", "table_for"]


def table_for(host: Host) -> Table:
    return MouldTable(host) if isinstance(host.history.level, MouldLevel) else RoundTable(host)
