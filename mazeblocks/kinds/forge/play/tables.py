"""Which table a forge is played on."""

from mazeblocks.kinds.forge.play.mould_table import MouldTable
from mazeblocks.kinds.forge.play.round_table import RoundTable
from mazeblocks.kinds.forge.rules.level import MouldLevel
from mazeblocks.tabletop.table import Host, Table


def table_for(host: Host) -> Table:
    return MouldTable(host) if isinstance(host.history.level, MouldLevel) else RoundTable(host)
