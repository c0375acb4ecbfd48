"""Makes shift mazes with exactly the par that is asked for, the same for the same seed on any machine."""

from collections.abc import Callable
from dataclasses import replace
from itertools import repeat
from typing import cast

from mazeblocks.puzzles.dice import Dice
from mazeblocks.puzzles.level import revised, rules_of
from mazeblocks.puzzles.maze import generator
from mazeblocks.puzzles.maze.level import MazeLevel
from mazeblocks.puzzles.maze.paths import route
from mazeblocks.puzzles.maze.rooms import CLOSED
from mazeblocks.puzzles.maze.shift_rules import ShiftMaze
from mazeblocks.puzzles.order import Order
from mazeblocks.puzzles.shifting.climbing import MOST_CLIMBS, Climber
from mazeblocks.puzzles.shifting.layout import Layout


def generate(width: int, height: int, order: Order) -> MazeLevel:
    """A new maze."""
    climber = Climber(order)
    first = connected_maze(width, height, climber.dice, order.stop)

    def draft(failures: int) -> ShiftMaze:
        level = connected_maze(width, height, climber.dice, order.stop) if failures else first
        return thinned(level, 12 * (order.par - 3) + 6 * failures, climber.dice)

    maze, layout = climber.first_of(map(draft, range(MOST_CLIMBS)), f"{width}x{height} shift maze")
    return cast(
        MazeLevel, revised(first, rooms=layout.pieces, start=maze.start, goal=maze.goal, par=order.par)
    )


def scramble_to_par(level: MazeLevel, order: Order) -> MazeLevel:
    """The level after some legal moves."""
    mazes = repeat(cast(ShiftMaze, rules_of(level)), MOST_CLIMBS)
    _, layout = Climber(order).first_of(mazes, "layout of these rooms")
    return cast(MazeLevel, revised(level, rooms=layout.pieces, fused=layout.links, par=order.par))


def connected_maze(width: int, height: int, dice: Dice, stop: Callable[[], bool] | None = None) -> MazeLevel:
    """A corridor among decoys, with a name: a swap maze of par 1, after its one swap."""
    level = generator.generate(width, height, Order(1, dice.roll(), stop))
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
