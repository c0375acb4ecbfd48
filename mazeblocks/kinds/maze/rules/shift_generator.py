"""Makes shift mazes with exactly the par that is asked for, the same for the same seed on any machine."""

from collections.abc import Callable
from dataclasses import replace
from itertools import repeat
from typing import cast

from mazeblocks.core.dice import Dice
from mazeblocks.core.generation import Request
from mazeblocks.core.i18n import _
from mazeblocks.core.level import revised, rules_of
from mazeblocks.kinds._shifting.rules.generator import MOST_CLIMBS, ShiftClimber
from mazeblocks.kinds._shifting.rules.moves import Layout
from mazeblocks.kinds.maze.rules import generator
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.paths import route
from mazeblocks.kinds.maze.rules.rooms import CLOSED
from mazeblocks.kinds.maze.rules.shift_puzzle import ShiftMaze


def generate(width: int, height: int, request: Request) -> MazeLevel:
    """A new maze."""
    climber = ShiftClimber(request)
    first = connected_maze(width, height, climber.dice, request.stop)

    def draft(failures: int) -> ShiftMaze:
        level = connected_maze(width, height, climber.dice, request.stop) if failures else first
        return thinned(level, 12 * (request.par - 3) + 6 * failures, climber.dice)

    failure = _("Found no {width}x{height} shift maze with par {par}.").format(
        width=width, height=height, par=request.par
    )
    maze, layout = climber.first_of(map(draft, range(MOST_CLIMBS)), failure)
    return cast(
        MazeLevel, revised(first, rooms=layout.pieces, start=maze.start, goal=maze.goal, par=request.par)
    )


def scramble_to_par(level: MazeLevel, request: Request) -> MazeLevel:
    """The level after some legal moves."""
    mazes = repeat(cast(ShiftMaze, rules_of(level)), MOST_CLIMBS)
    failure = _("Found no layout of these rooms with par {par}.").format(par=request.par)
    _maze, layout = ShiftClimber(request).first_of(mazes, failure)
    return cast(MazeLevel, revised(level, rooms=layout.pieces, fused=layout.links, par=request.par))


def connected_maze(width: int, height: int, dice: Dice, stop: Callable[[], bool] | None = None) -> MazeLevel:
    """A corridor among decoys, with a name: a swap maze of par 1, after its one swap."""
    level = generator.generate(width, height, Request(1, dice.roll(), stop))
    rules = rules_of(level)
    boards = (rules.play(level.rooms, swap).state for swap in rules.legal_moves(level.rooms))
    rooms = next(rooms for rooms in boards if rules.status(rooms) == "won")
    return cast(MazeLevel, revised(level, rooms=rooms, movement="shift", par=None))


def thinned(level: MazeLevel, percent: int, dice: Dice) -> ShiftMaze:
    """The maze with about that share of its decoys closed: spare rooms make short cuts."""
    needed = set(route(level.rooms, level.start, level.goal))
    closed = {
        cell: CLOSED for cell in level.rooms.cells() if cell not in needed and dice.below(100) < percent
    }
    layout = Layout(level.rooms.replace(closed), level.fused)
    return replace(cast(ShiftMaze, rules_of(level)), first_state=layout)
