"""A solution that cannot fail, though it may be long: brings in the rooms of a plan one by one."""

from collections import Counter, defaultdict
from itertools import pairwise

from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.rooms import Openings
from mazeblocks.kinds.maze.rules.solver.board import Floorplan, Need, Swap
from mazeblocks.kinds.maze.rules.solver.supply import Plan


def gather(board: Floorplan, plan: Plan, budget: Budget) -> list[Swap]:
    # Cells of one region with the same need can trade the shapes that they were allotted.
    allotted: dict[tuple[int, Need], Counter[Openings]] = defaultdict(Counter)
    for cell, need in plan.route.items():
        allotted[board.region[cell], need][plan.shapes[cell]] += 1
    rooms = bytearray(board.rooms)
    furnished: set[int] = set()
    swaps = []
    for cell, need in plan.route.items():
        wanted = allotted[board.region[cell], need]
        nearest_first, distance, _ = board.context(cell, budget)
        source = next(near for near in nearest_first if wanted[rooms[near]] and near not in furnished)
        budget.spend(1 + distance[source])
        wanted[rooms[source]] -= 1
        for first, second in _carry(board, source, distance, furnished):
            if rooms[first] != rooms[second]:
                rooms[first], rooms[second] = rooms[second], rooms[first]
                swaps.append((first, second))
        furnished.add(cell)
    return swaps


def _carry(board: Floorplan, source: int, distance: list[int], furnished: set[int]) -> list[Swap]:
    """Swaps that take a room to where `distance` is 0, and put back the furnished rooms that it shifted."""
    way = [source]
    while distance[way[-1]]:
        nearer = (cell for cell in board.partners[way[-1]] if distance[cell] < distance[way[-1]])
        way.append(min(nearer, key=furnished.__contains__))
    there = list(pairwise(way))
    first_shifted = next((step for step, (_, cell) in enumerate(there) if cell in furnished), len(there))
    return there + there[first_shifted:-1][::-1]
