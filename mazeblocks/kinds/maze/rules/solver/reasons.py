"""Words for the player on why a level that is proved unsolvable is so."""

from mazeblocks.core.grid import Side
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.rooms import Openings
from mazeblocks.kinds.maze.rules.solver.board import FAR, OPPOSITE, SIDES, Floorplan, Need, fits
from mazeblocks.kinds.maze.rules.solver.walks import tolls_to_goal

_COMPASS = dict(zip(SIDES, ("north", "east", "south", "west"), strict=True))


def why_unsolvable(board: Floorplan, budget: Budget) -> str:
    (start_y, start_x), (goal_y, goal_x) = divmod(board.start, board.width), divmod(board.goal, board.width)
    across, down = goal_x - start_x, goal_y - start_y
    if not any(board.rooms):
        return "Every room is closed, so no path can leave the start."
    for side, crossed in zip(SIDES, (down, across, down, across), strict=True):
        if crossed and not any(room & side for room in board.rooms):
            return f"No room opens to the {_COMPASS[side]}, so no path can reach the goal."
    for name, cell in (("start", board.start), ("goal", board.goal)):
        if cell in board.locked and not _has_way_out(board, cell):
            return f"The locked room at the {name} has no opening that leads anywhere."
    if _locks_bar_the_way(board, budget):
        return "Locked rooms block every path from the start to the goal."
    steps = abs(across) + abs(down)
    if (
        sum(room.bit_count() > 1 for room in board.rooms) < steps - 1
        or board.size - board.rooms.count(0) <= steps
    ):
        return "Too few rooms are open to reach from the start to the goal."
    if across and down and not any(map(_turns, board.rooms)):
        return "No room turns a corner, so no path can reach the goal."
    if board.locked:
        return "The rooms that can move lack the shapes for a path past the locks."
    return "There are too few rooms of the right shapes to make a path."


def _turns(room: Openings) -> bool:
    return bool(room & (Side.N | Side.S) and room & (Side.E | Side.W))


def _has_way_out(board: Floorplan, cell: int) -> bool:
    return any(
        board.rooms[cell] & side and (other not in board.locked or board.rooms[other] & OPPOSITE[side])
        for side, other in board.exits[cell].items()
    )


def _locks_bar_the_way(board: Floorplan, budget: Budget) -> bool:
    """Whether no walk would reach the goal even if every unlocked room were open on all sides."""

    def toll(cell: int, need: Need) -> int:
        return FAR if cell in board.locked and not fits(board.rooms[cell], need) else 0

    tolls = tolls_to_goal(board, toll, budget)
    return not any((board.start, side) in tolls and toll(board.start, side) == 0 for side in SIDES)
