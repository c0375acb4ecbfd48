"""The whole search: the proof, and beside it a quick way for boards that are too hard to prove."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from mazeblocks.core.solution import Budget, Solution
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.layout import Layout
from mazeblocks.kinds._shifting.rules.solver.allowance import Allowance, UsedUp
from mazeblocks.kinds._shifting.rules.solver.exact import Way, deepen, shortest
from mazeblocks.kinds._shifting.rules.solver.goal import WinTest
from mazeblocks.kinds._shifting.rules.solver.patterns import Patterns
from mazeblocks.kinds._shifting.rules.solver.quick import quick_way

_PROOF_ALONE = 1_000  # work that the proof gets before any goes into a quick way
_PROOF_BEFORE_STONES = 3_000
_LEAST_FOR_A_STEP = 25_000


class SteppingStones:
    """Makes some progress by the fewest moves, again and again. Its way works, but is seldom the shortest."""

    def __init__(self, fixed_parts: FixedParts, origin: Layout, goal: WinTest) -> None:
        self._fixed_parts = fixed_parts
        self._goal = goal
        self._here = origin
        self._way: Way = []

    def go_on(self, budget: Budget, work_for_a_step: int) -> Way | None:
        """The whole way, or None if a step needs more work. Another call takes up from that step."""
        with suppress(UsedUp):
            while not self._goal.met_by(pieces := bytes(self._here.pieces.items)):
                allowance = Allowance(budget, work_for_a_step)
                if (
                    step := shortest(self._fixed_parts, self._here, self._goal.nearer(pieces), allowance)
                ) is None:
                    return None
                for move in step:
                    self._here = move.applied_to(self._here)
                self._way += step
            return self._way
        return None


def search(
    fixed_parts: FixedParts,
    origin: Layout,
    goal: WinTest,
    blueprint: Callable[[Budget], Patterns | None],
    budget: Budget,
    dead_end: str,
) -> Iterator[Solution]:
    """`blueprint` gives a pattern that meets the goal. `dead_end` is the reason to give if nothing can."""
    stones, began = SteppingStones(fixed_parts, origin, goal), budget.spent
    known: list[str] | None = None
    hurried = False
    stepped: Way | None = None
    for depth, way in enumerate(deepen(fixed_parts, origin, goal, budget)):
        if way is not None:
            yield Solution.bounded(spelt(way), depth)
            return
        yield (answer := Solution.bounded(known, depth + 1))
        spent = budget.spent - began
        if not hurried and spent > _PROOF_ALONE:
            hurried = True
            if (pattern := blueprint(budget)) and (quick := quick_way(fixed_parts, origin, pattern, budget)):
                known = spelt(_until_won(quick, origin, goal))
                yield (answer := Solution.bounded(known, depth + 1))
        # Stepping stones can take long, but their way is often the shorter.
        if stepped is None and spent > _PROOF_BEFORE_STONES and not answer.proved:
            stepped = stones.go_on(budget, max(_LEAST_FOR_A_STEP, spent))
            if stepped is not None and (known is None or len(stepped) < len(known)):
                known = spelt(stepped)
                yield (answer := Solution.bounded(known, depth + 1))
        if answer.proved:
            return
    yield Solution.impossible(dead_end)


def _until_won(way: Way, here: Layout, goal: WinTest) -> Way:
    """A way to a blueprint may happen to win before it gets there."""
    for count, move in enumerate(way, 1):
        here = move.applied_to(here)
        if goal.met_by(bytes(here.pieces.items)):
            return way[:count]
    return way


def spelt(way: Way) -> list[str]:
    return [str(move) for move in way]
