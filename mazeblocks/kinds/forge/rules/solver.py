"""Finds the moves that form a stack. Its work is fixed, so it finds the same ones on every machine."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from mazeblocks.core.i18n import _
from mazeblocks.core.puzzle import Puzzle, State
from mazeblocks.core.search import moves_to
from mazeblocks.core.solution import Budget, OutOfBudget, ShareSpent, Solution
from mazeblocks.kinds._shifting.rules.exact import shortest
from mazeblocks.kinds._shifting.rules.moves import FixedParts, Layout
from mazeblocks.kinds._shifting.rules.solver import GreedySearch, spelt
from mazeblocks.kinds.forge.rules.metals import metal_patterns
from mazeblocks.kinds.forge.rules.stacks import Stack

_WORK_FOR_THE_SHORTEST = 25_000
_WORK_FOR_ANY_SOLUTION = 35_000


def moves_to_a_stack(
    fixed_parts: FixedParts,
    layout: Layout,
    stacks: Iterable[Stack],
    budget: Budget,
    known: Sequence[str] | None = None,
) -> Iterator[list[str] | None]:
    """Ever shorter lists of moves that form one of the stacks, from the `known` one on.

    None is a proof that no stack can be formed.
    """
    laid = (stack.laid_at(corner) for stack in stacks for corner in stack.places(fixed_parts))
    goal = metal_patterns(fixed_parts.size[0], laid)
    if known is not None:
        yield list(known)
    with suppress(ShareSpent):
        moves = shortest(fixed_parts, layout, goal, budget.share(_WORK_FOR_THE_SHORTEST))
        yield None if moves is None else spelt(moves)
        return
    moves = GreedySearch(fixed_parts, layout, goal).go_on(
        budget.share(_WORK_FOR_ANY_SOLUTION), _WORK_FOR_ANY_SOLUTION
    )
    if moves is not None and (known is None or len(moves) < len(known)):
        yield spelt(moves)


def unformed_stacks(
    fixed_parts: FixedParts, layout: Layout, stacks: Iterable[Stack], budget: Budget
) -> list[Stack]:
    """The stacks that the search could not form, whether it is impossible or took too long."""
    left = dict.fromkeys(stacks)
    with suppress(OutOfBudget):
        for stack in list(left):
            if any(moves is not None for moves in moves_to_a_stack(fixed_parts, layout, [stack], budget)):
                del left[stack]
    return list(left)


_MOST_REMEMBERED = 4_000_000  # pieces, over all positions


def search_all_blows(puzzle: Puzzle[State], state: State, least: int, cells: int, budget: Budget) -> Solution:
    """Settles a round in which the quick search got stuck, by trying the other blows too.

    The refills follow from the seed, so there are only so many positions. Raises OutOfBudget.
    """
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
            blows_after = blows + 1 if turn.checkpoint else blows
            if blows_after == len(waiting):
                waiting.append([])
                done.append(0)
            waiting[blows_after].append(turn.state)
        if len(came_from) * (cells + 30) > _MOST_REMEMBERED:
            reason = _("No way that was tried makes more than {made} of {least} marks.").format(
                made=len(waiting) - 1, least=least
            )
            return Solution("unknown", None, least, reason=reason)
    return Solution.impossible(
        _("No way makes more than {made} of {least} marks.").format(made=len(waiting) - 1, least=least)
    )
