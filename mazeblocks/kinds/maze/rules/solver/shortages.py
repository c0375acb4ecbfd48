"""Limits that a region's stock of rooms puts on every route.

Give each shape any weight. A route uses no room twice, so the rooms that it takes from a region weigh no more
than the region's whole stock, and each of its cells takes at least the lightest shape that fits. That holds
for all weights; the art is in choosing ones that rule routes out.
"""

from collections.abc import Collection
from itertools import combinations
from typing import NamedTuple

from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.rooms import SHAPES, Openings
from mazeblocks.kinds.maze.rules.solver.board import FAR, OPPOSITE, SIDES, Floorplan, Need, fits
from mazeblocks.kinds.maze.rules.solver.walks import Tolls, tolls_to_goal

Weights = dict[Openings, int]  # shapes that are left out weigh nothing

_PASSAGES = [entry | exit_side for entry, exit_side in combinations(SIDES, 2)]
_STRAIGHTS = {side | OPPOSITE[side] for side in SIDES}


class Shortage(NamedTuple):
    region: int
    stock: int  # what all of its rooms weigh
    charge: list[int]  # by need: the least weight that meets it
    ahead: Tolls  # the least that the way from an exit to the goal takes


def weigh(board: Floorplan, region: int, weights: Weights, budget: Budget) -> Shortage:
    stock = board.stock[region]
    charge = [
        min((weights.get(shape, 0) for shape in stock if fits(shape, need)), default=FAR) for need in SHAPES
    ]

    def toll(cell: int, need: Need) -> int:
        if board.region[cell] == region:
            return charge[need]
        return 0 if board.shapes_for(cell, need) else FAR

    total = sum(weight * stock[shape] for shape, weight in weights.items())
    return Shortage(region, total, charge, tolls_to_goal(board, toll, budget))


def likely_weights(shapes: Collection[Openings]) -> list[Weights]:
    """Weights that often rule routes out, the most telling first."""
    # A staircase alternates two opposite corners. So a route gets no farther along a diagonal than the
    # straights and those two corners take it, nor than the straights and twice either one of them.
    straights = dict.fromkeys(_STRAIGHTS, 1)
    corners = [need for need in _PASSAGES if need not in _STRAIGHTS]
    staircases = [straights | {corner: 1, sum(SIDES) - corner: 1} for corner in corners]
    staircases += [straights | {corner: 2} for corner in corners]
    groups = [group for count in range(len(_PASSAGES), 0, -1) for group in combinations(_PASSAGES, count)]
    groups.sort(key=lambda group: -len(_STRAIGHTS.intersection(group)))
    likely: list[Weights] = []
    for by_need in staircases + [dict.fromkeys(group, 1) for group in groups]:
        heaviest = {
            shape: max(weight * fits(shape, need) for need, weight in by_need.items()) for shape in shapes
        }
        weights = {shape: weight for shape, weight in heaviest.items() if weight}
        if weights and weights not in likely:
            likely.append(weights)
    return likely
