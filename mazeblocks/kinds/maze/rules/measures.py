"""What tells a maze that needs an idea from one that is only long."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from mazeblocks.core.grid import Cell
from mazeblocks.core.puzzle import Puzzle
from mazeblocks.core.solution import Budget, OutOfBudget, ShortestSolutions
from mazeblocks.kinds._shifting.rules.moves import Layout
from mazeblocks.kinds.maze.rules.lamplight.lighting import LightState
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.rooms import Rooms
from mazeblocks.kinds.maze.rules.shift_puzzle import ShiftMaze

AnyMaze = Maze | ShiftMaze | Lamplight
MazeState = Rooms | Layout | LightState

_MOVES_THAT_MATTER = 2


def gap(maze: AnyMaze, state: MazeState) -> int:
    """The fewest rooms that lack an opening they need, from the orb to its next stop or the goal."""
    if isinstance(state, LightState):
        assert isinstance(maze, Lamplight)
        return gap_between(state.layout.pieces, state.orb, maze.target(state))
    return gap_between(state.pieces if isinstance(state, Layout) else state, maze.start, maze.goal)


def forces_setback(maze: AnyMaze, solutions: ShortestSolutions[Any]) -> bool:
    """Whether every shortest solution has a move that passes no stop and widens the gap."""
    gap_of = cache(lambda state: gap(maze, state))

    def sets_back(before: MazeState, _: str, after: MazeState) -> bool:
        return _passed(before) == _passed(after) and gap_of(after) > gap_of(before)

    return solutions.par is not None and solutions.all_have(sets_back)


def light_matters(maze: AnyMaze, par: int, budget: Budget) -> bool | None:
    """Whether par is at least 2 lower without power. None if the budget did not settle it."""
    if not isinstance(maze, Lamplight) or not maze.powered:
        return False
    unpowered: Puzzle[Any] = replace(maze, powered=False, lamp=None)
    if not (maze.stops or maze.gates or maze.frost):
        unpowered = maze.plain
    try:
        return unpowered.wins_within(unpowered.first_state, par - _MOVES_THAT_MATTER, budget)
    except OutOfBudget:
        return None


def lamp_matters(maze: Lamplight, par: int, budget: Budget) -> bool:
    """Whether par is at least 2 lower or higher where the orb's light moves rooms. Raises OutOfBudget."""
    without = replace(maze, lamp=None)
    other = without.fewest_moves(without.first_state, budget)
    return other is not None and abs(other - par) >= _MOVES_THAT_MATTER


def frost_matters(maze: Lamplight, par: int, budget: Budget) -> bool:
    """Whether par is at least 2 lower if the frost stays where it starts. Raises OutOfBudget."""
    locks = replace(maze.frozen_as_locks(maze.first_state), frost=frozenset())
    if isinstance(maze.plain, ShiftMaze):
        parts = replace(maze.plain.fixed_parts, locked=maze.locked | maze.frozen(maze.first_state))
        locks = replace(locks, plain=replace(maze.plain, fixed_parts=parts))
    return par > _MOVES_THAT_MATTER and locks.wins_within(locks.first_state, par - _MOVES_THAT_MATTER, budget)


def gap_between(rooms: Rooms, origin: Cell, target: Cell) -> int:
    """Gates and locks are ignored. A set of cells is an integer with a byte for each, like the rooms."""
    cells, has_east, has_west = _masks(rooms.width, rooms.height)
    packed, row = int.from_bytes(bytes(rooms.items), "little"), 8 * rooms.width
    north, south = packed & cells, packed >> 2 & cells
    east, west = packed >> 1 & has_east, packed >> 3 & has_west
    wanted = 1 << 8 * rooms.index(target)
    # A route goes on from a `sound` room by its openings, and from one that was `mended` in any direction.
    sound, mended, lacking = 1 << 8 * rooms.index(origin), 0, 0
    while True:
        up, down = (mended | sound & north) >> row, (mended | sound & south) << row & cells
        right, left = (mended & has_east | sound & east) << 8, (mended & has_west | sound & west) >> 8
        more = sound | up & south | down & north | right & west | left & east
        if (more | mended) & wanted:
            return lacking
        if more == sound:
            mended, lacking = mended | sound | up | down | right | left, lacking + 1
        sound = more


def _passed(state: MazeState) -> int:
    return state.passed if isinstance(state, LightState) else 0


@lru_cache(maxsize=16)
def _masks(width: int, height: int) -> tuple[int, int, int]:
    """Every cell, those with a neighbour to the east, and those with one to the west."""
    rows = b"\1" * width, b"\1" * (width - 1) + b"\0", b"\0" + b"\1" * (width - 1)
    cells, has_east, has_west = (int.from_bytes(row * height, "little") for row in rows)
    return cells, has_east, has_west
