"""Which table a maze is played on."""

from typing import cast

from mazeblocks.kinds.maze.play.controller import MazeController
from mazeblocks.kinds.maze.play.shift_controller import ShiftMazeController
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.ui.board.controller import BoardController, Host


def controller_for(host: Host) -> BoardController:
    shifts = cast(MazeLevel, host.history.level).movement == "shift"
    return ShiftMazeController(host) if shifts else MazeController(host)
