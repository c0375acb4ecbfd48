"""Cheapest walks to the goal where each cell charges a fixed toll. A walk may cross itself."""

from collections.abc import Callable
from heapq import heappop, heappush

from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.solver.board import FAR, OPPOSITE, Floorplan, Need

Tolls = dict[tuple[int, int], int]  # by cell and the side it is left by; missing where no walk leads on


def tolls_to_goal(board: Floorplan, toll: Callable[[int, Need], int], budget: Budget) -> Tolls:
    """What the cells after each exit charge at least. A toll of FAR bars the way."""
    tolls: Tolls = {}
    queue = sorted(
        (toll(board.goal, entry), before, OPPOSITE[entry])
        for entry, before in board.exits[board.goal].items()
    )
    while queue:
        total, cell, exit_side = heappop(queue)
        if total >= FAR or cell == board.goal or (cell, exit_side) in tolls:
            continue
        budget.spend()
        tolls[cell, exit_side] = total
        if cell == board.start:
            continue
        for entry, before in board.exits[cell].items():
            if entry != exit_side and (before, OPPOSITE[entry]) not in tolls:
                heappush(queue, (total + toll(cell, entry | exit_side), before, OPPOSITE[entry]))
    return tolls
