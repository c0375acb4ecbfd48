"""Solves a shifting board.

`search`, at the end, runs the proof in `exact`. Beside it run two searches that find
longer solutions for boards that are too hard to prove: `quick_solution` and `GreedySearch`.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice, permutations
from typing import NamedTuple

from mazeblocks.core.dice import Dice
from mazeblocks.core.grid import Grid
from mazeblocks.core.i18n import _
from mazeblocks.core.solution import Budget, ShareSpent, Solution
from mazeblocks.kinds._shifting.rules.bitsets import (
    Patterns,
    WinTest,
    first_of,
    planes_of,
)
from mazeblocks.kinds._shifting.rules.exact import Moves, deepen, shortest
from mazeblocks.kinds._shifting.rules.moves import FixedParts, Layout, Links, Move, read_move

_MOST_SET_UPS = 1000
_BATCH = 400


class _Crossing(NamedTuple):
    moves: tuple[Move, Move]
    cycle: tuple[int, int, int]  # each of these cells hands its piece to the next


def solution_by_a_cycle(
    fixed_parts: FixedParts, origin: Layout, goal: WinTest, budget: Budget
) -> Moves | None:
    """Rotates three pieces and leaves all others where they are, which is what a board's last steps need.

    Two moves that share one cell, played and then undone in the same order, do that at their crossing. A few
    set-up moves, undone afterwards, bring other pieces there. That can take ten moves, far too many to find
    by trying every move.
    """
    trials = _trials(fixed_parts, origin, budget)
    while batch := list(islice(trials, _BATCH)):
        boards = [board for board, _, _ in batch]
        budget.spend(goal.work(len(boards)) + len(boards) * len(boards[0]) // 200)
        planes = planes_of(boards, goal.features, len(boards[0]))
        if winners := goal.met(planes, (1 << len(boards)) - 1):
            _, set_up, crossing = batch[first_of(winners, len(boards))]
            return _written_out(fixed_parts, origin.links, set_up, crossing)
    return None


def _trials(
    fixed_parts: FixedParts, origin: Layout, budget: Budget
) -> Iterator[tuple[bytes, Moves, _Crossing]]:
    """Each board that a cycle can make, by the fewest moves first."""
    pieces = bytes(origin.pieces.items)
    seen = {pieces}
    for set_up, sources in islice(_set_ups(fixed_parts, origin), _MOST_SET_UPS):
        crossings, source = _free_crossings(fixed_parts, sources.links), sources.pieces.items
        budget.spend(2 + len(crossings) // 8)
        for crossing in crossings:
            first, second, third = crossing.cycle
            first, second, third = source[first], source[second], source[third]
            changed = bytearray(pieces)
            changed[second], changed[third], changed[first] = pieces[first], pieces[second], pieces[third]
            if (board := bytes(changed)) not in seen:
                seen.add(board)
                yield board, set_up, crossing


def _set_ups(fixed_parts: FixedParts, origin: Layout) -> Iterator[tuple[Moves, Layout]]:
    """Set-up moves, the fewest first. Each layout tells where the piece in every cell came from."""
    start = Layout(Grid(*fixed_parts.size, tuple(range(len(origin.pieces.items)))), origin.links)
    found: list[tuple[Moves, Layout]] = [([], start)]
    seen = {start}
    yield found[0]
    for moves, here in found:
        for move in fixed_parts.moves(here.links):
            if (there := move.applied_to(here)) not in seen:
                seen.add(there)
                found.append(([*moves, move], there))
                yield found[-1]


@lru_cache(maxsize=8)
def _crossings(fixed_parts: FixedParts) -> list[_Crossing]:
    crossings = []
    for first, second in permutations(fixed_parts.moves(frozenset()), 2):
        if len(shared := first.targets.keys() & second.targets.keys()) == 1:
            x, y = shared.pop()
            middle = y * fixed_parts.size[0] + x
            before, after = (
                next(source for source, target in move.places if target == middle) for move in (first, second)
            )
            crossings.append(_Crossing((first, second), (before, middle, after)))
    return crossings


@lru_cache(maxsize=256)
def _free_crossings(fixed_parts: FixedParts, links: Links) -> list[_Crossing]:
    """Those that carry no fused piece, so that no pair changes what their moves do."""
    fused = {end for link in links for end in link.ends(fixed_parts.size)}
    free = {str(move) for move in fixed_parts.moves(frozenset()) if fused.isdisjoint(move.targets)}
    return [crossing for crossing in _crossings(fixed_parts) if free.issuperset(map(str, crossing.moves))]


def _written_out(fixed_parts: FixedParts, links: Links, set_up: Moves, crossing: _Crossing) -> Moves:
    moves = [*set_up, *crossing.moves]
    for move in set_up:
        links = move.links_after(links)
    for move in (*crossing.moves, *reversed(set_up)):
        moves.append(fixed_parts.move(links, *read_move(move.undoing)))
        links = moves[-1].links_after(links)
    return moves


_WORK, _WORK_FOR_A_STRIDE = 100_000, 700
_MOST_CELLS = 144  # the crossings of a larger board take too long to list
_DETOUR = 4  # random moves with which every try but the first begins


def quick_solution(fixed_parts: FixedParts, origin: Layout, goal: Patterns, budget: Budget) -> Moves | None:
    """Makes a pattern by cheap steps only: parks the pairs first, then places the others a few at a time.

    When it gets stuck it starts again, which costs less than a deeper search would.
    """
    if len(origin.pieces.items) > _MOST_CELLS:
        return None
    share, dice = budget.share(_WORK), Dice(0)
    detour, start = fixed_parts.walk(origin, 0, dice)
    with suppress(ShareSpent):
        while (moves := _tried_from(fixed_parts, start, goal, share)) is None:
            detour, start = fixed_parts.walk(origin, _DETOUR, dice)
        return detour + moves
    return None


def _tried_from(fixed_parts: FixedParts, origin: Layout, goal: Patterns, budget: Budget) -> Moves | None:
    if (parked := _pairs_parked(fixed_parts, origin, goal, budget)) is None:
        return None
    moves, here = parked
    fused = {end for link in here.links for end in link.ends(fixed_parts.size)}
    round_the_pairs = replace(fixed_parts, locked=fixed_parts.locked | fused)
    while not goal.met_by(pieces := bytes(here.pieces.items)):
        nearer, step = goal.nearer(pieces), None
        with suppress(ShareSpent):
            stride = budget.share(_WORK_FOR_A_STRIDE)
            step = shortest(round_the_pairs, Layout(here.pieces), nearer, stride)
        if (step := step or solution_by_a_cycle(fixed_parts, here, nearer, budget)) is None:
            return None
        for move in step:
            here = move.applied_to(here)
        moves += step
    return moves


def _pairs_parked(
    fixed_parts: FixedParts, origin: Layout, goal: Patterns, budget: Budget
) -> tuple[Moves, Layout] | None:
    """The fewest moves after which no fused piece is out of place, or needed elsewhere.

    No cycle could put one right.
    """
    found: list[tuple[Moves, Layout]] = [([], origin)]
    seen = set()
    for moves, here in found:
        budget.spend(3)
        ends = [here.pieces.index(end) for link in here.links for end in link.ends(fixed_parts.size)]
        fused = {cell: here.pieces.items[cell] for cell in ends}
        if goal.allows(here.pieces.items, fused):
            return moves, here
        if (key := (here.links, frozenset(fused.items()))) not in seen:
            seen.add(key)
            found += (([*moves, move], move.applied_to(here)) for move in fixed_parts.moves(here.links))
    return None


_PROOF_ALONE = 1_000  # work that the proof gets before any goes into a quick solution
_PROOF_BEFORE_GREEDY = 3_000
_LEAST_FOR_A_STEP = 25_000


class GreedySearch:
    """Takes the fewest moves that make some progress, again and again. The result is seldom the shortest."""

    def __init__(self, fixed_parts: FixedParts, origin: Layout, goal: WinTest) -> None:
        self._fixed_parts = fixed_parts
        self._goal = goal
        self._here = origin
        self._solution: Moves = []

    def go_on(self, budget: Budget, work_for_a_step: int) -> Moves | None:
        """The whole solution, or None if a step needs more work. Another call takes up from that step."""
        with suppress(ShareSpent):
            while not self._goal.met_by(pieces := bytes(self._here.pieces.items)):
                share = budget.share(work_for_a_step)
                if (
                    step := shortest(self._fixed_parts, self._here, self._goal.nearer(pieces), share)
                ) is None:
                    return None
                for move in step:
                    self._here = move.applied_to(self._here)
                self._solution += step
            return self._solution
        return None


def search(
    fixed_parts: FixedParts,
    origin: Layout,
    goal: WinTest,
    winning_pattern: Callable[[Budget], Patterns | None],
    budget: Budget,
) -> Iterator[Solution]:
    """`winning_pattern` gives a pattern that meets the goal."""
    greedy, began = GreedySearch(fixed_parts, origin, goal), budget.spent
    known: list[str] | None = None
    tried_quick = False
    greedy_solution: Moves | None = None
    for depth, solution in enumerate(deepen(fixed_parts, origin, goal, budget)):
        if solution is not None:
            yield Solution.bounded(spelt(solution), depth)
            return
        yield (answer := Solution.bounded(known, depth + 1))
        spent = budget.spent - began
        if not tried_quick and spent > _PROOF_ALONE:
            tried_quick = True
            if (pattern := winning_pattern(budget)) and (
                quick := quick_solution(fixed_parts, origin, pattern, budget)
            ):
                known = spelt(_until_won(quick, origin, goal))
                yield (answer := Solution.bounded(known, depth + 1))
        # The greedy search can take long, but its solution is often the shorter.
        if greedy_solution is None and spent > _PROOF_BEFORE_GREEDY and not answer.proved:
            greedy_solution = greedy.go_on(budget, max(_LEAST_FOR_A_STEP, spent))
            if greedy_solution is not None and (known is None or len(greedy_solution) < len(known)):
                known = spelt(greedy_solution)
                yield (answer := Solution.bounded(known, depth + 1))
        if answer.proved:
            return
    yield Solution.impossible(no_board_wins())


def _until_won(solution: Moves, here: Layout, goal: WinTest) -> Moves:
    """Moves towards a winning pattern may happen to win before they get there."""
    for count, move in enumerate(solution, 1):
        here = move.applied_to(here)
        if goal.met_by(bytes(here.pieces.items)):
            return solution[:count]
    return solution


def spelt(solution: Moves) -> list[str]:
    return [str(move) for move in solution]


def no_board_wins() -> str:
    return _("None of the boards that the moves can make wins.")
