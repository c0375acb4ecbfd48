"""Which table a forge is played on."""

from mazeblocks.kinds.forge.play.mould_controller import MouldController
from mazeblocks.kinds.forge.play.round_controller import RoundController
from mazeblocks.kinds.forge.rules.level import MouldLevel
from mazeblocks.ui.board.controller import BoardController, Host


def controller_for(host: Host) -> BoardController:
    return MouldController(host) if isinstance(host.history.level, MouldLevel) else RoundController(host)
