"""What `mazeblocks.ui.kinds` asks of the cloud."""

from mazeblocks.ui.cloud.art import paint_thumbnail
from mazeblocks.ui.cloud.table import CloudTable
from mazeblocks.ui.table import Host, Table

__all__ = ["paint_thumbnail", "table_for"]


def table_for(host: Host) -> Table:
    return CloudTable(host)
