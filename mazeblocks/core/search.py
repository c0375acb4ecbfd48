"""A shortest-solution search that serves any kind of puzzle, and the way to run any search to its end."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from mazeblocks.core.puzzle import Puzzle, State
from mazeblocks.core.solution import Budget, OutOfBudget, Solution


def best_answer(
    answers: Iterator[Solution], on_progress: Callable[[Solution], None] | None = None
) -> Solution:
    """The last answer that a search gives before it ends or its budget does."""
    best = Solution("unknown")
    with suppress(OutOfBudget):
        for best in answers:
            if on_progress is not None:
                on_progress(best)
    return best


def breadth_first(puzzle: Puzzle[State], state: State, budget: Budget) -> Iterator[Solution]:
    """Tries every move at every depth through the public rules, so it is slow but plainly right."""
    if puzzle.status(state) == "won":
        yield Solution.bounded([], 0)
        return
    came_from: dict[State, tuple[State, str] | None] = {state: None}
    layer, depth = [state], 1
    while layer:
        yield Solution.bounded(None, depth)
        next_layer = []
        for before in layer:
            for move in puzzle.legal_moves(before):
                budget.spend(2)
                after = puzzle.play(before, move).state
                if after in came_from:
                    continue
                came_from[after] = (before, move)
                status = puzzle.status(after)
                if status == "won":
                    yield Solution.bounded(moves_to(after, came_from), depth)
                    return
                if status == "playing":
                    next_layer.append(after)
        layer, depth = next_layer, depth + 1
    yield Solution.impossible()


def moves_to(state: State, came_from: dict[State, tuple[State, str] | None]) -> list[str]:
    moves = []
    while (step := came_from[state]) is not None:
        state, move = step
        moves.append(move)
    return moves[::-1]
