"""How a level of any kind with a par is measured. What the budget did not settle is None, never a guess."""

from typing import NamedTuple

from mazeblocks.core.measuring.solutions import ShortestSolutions
from mazeblocks.core.puzzle import Puzzle, State
from mazeblocks.core.solution import Budget, OutOfBudget


class Measures(NamedTuple):
    par: int | None = None  # None too if there is no way, and then the others are 0
    ways: int | None = None  # the shortest sequences of moves
    endings: int | None = None  # the different positions in which they end


def shortest_solutions(
    puzzle: Puzzle[State], budget: Budget, most: int | None = None
) -> ShortestSolutions[State] | None:
    """Ways of more than `most` moves are not looked for, and count as none."""
    try:
        return puzzle.shortest_solutions(puzzle.first_state, budget, most)
    except OutOfBudget:
        return None


def measure(puzzle: Puzzle[State], budget: Budget) -> Measures:
    """Par comes first, so that it is known even where the ways are too many to count."""
    par = None
    try:
        par = puzzle.fewest_moves(puzzle.first_state, budget)
        if par is None:
            return Measures(None, 0, 0)
        ways = puzzle.shortest_solutions(puzzle.first_state, budget, par)
    except OutOfBudget:
        return Measures(par)
    return Measures(par, ways.count, len(ways.endings))
