"""Settles a round in which the quick search got stuck, by trying the other blows too."""

from mazeblocks.core.puzzle import Puzzle, State
from mazeblocks.core.search import moves_to
from mazeblocks.core.solution import Budget, Solution

_MOST_REMEMBERED = 4_000_000  # pieces, over all positions


def every_way(puzzle: Puzzle[State], state: State, least: int, cells: int, budget: Budget) -> Solution:
    """The refills follow from the seed, so there are only so many positions. Raises OutOfBudget."""
    came_from: dict[State, tuple[State, str] | None] = {state: None}
    waiting: list[list[State]] = [[state]]  # by the blows struck; the most are followed first, breadth first
    done = [0]
    while open_ones := [blows for blows, states in enumerate(waiting) if done[blows] < len(states)]:
        blows = open_ones[-1]
        before = waiting[blows][done[blows]]
        done[blows] += 1
        for move in puzzle.legal_moves(before):
            budget.spend(3 + cells // 8)
            turn = puzzle.play(before, move)
            if turn.state in came_from:
                continue
            came_from[turn.state] = before, move
            if puzzle.status(turn.state) == "won":
                return Solution("found", moves_to(turn.state, came_from), least)
            if blows + turn.checkpoint == len(waiting):
                waiting.append([])
                done.append(0)
            waiting[blows + turn.checkpoint].append(turn.state)
        if len(came_from) * (cells + 30) > _MOST_REMEMBERED:
            reason = f"No way that was tried makes more than {len(waiting) - 1} of {least} marks."
            return Solution("unknown", None, least, reason=reason)
    return Solution.impossible(f"No way makes more than {len(waiting) - 1} of {least} marks.")
