"""The whole search: the proof, and beside it a quick way for boards that are too hard to prove."""

from collections.abc import Iterator
from contextlib import suppress

from mazeblocks.puzzles.shifting.frame import Frame
from mazeblocks.puzzles.shifting.layout import Layout
from mazeblocks.puzzles.shifting.solver.exact import Way, deepen, shortest
from mazeblocks.puzzles.shifting.solver.goal import Goal
from mazeblocks.puzzles.solution import Budget, Solution

_PROOF_ALONE = 3_000  # work that the proof gets before any goes into a quick way
_LEAST_FOR_A_STEP = 25_000


class UsedUp(Exception):
    """An allowance has run out, though the budget that it is part of has not."""


class Allowance(Budget):
    """A fixed part of a budget."""

    def __init__(self, whole: Budget, work: int) -> None:
        super().__init__()
        self._whole = whole
        self._most = work

    def spend(self, work: int = 1) -> None:
        self._whole.spend(work)
        self.spent += work
        if self.spent > self._most:
            raise UsedUp


class SteppingStones:
    """Makes some progress by the fewest moves, again and again. Its way works, but is seldom the shortest."""

    def __init__(self, frame: Frame, origin: Layout, goal: Goal) -> None:
        self._frame = frame
        self._goal = goal
        self._here = origin
        self._way: Way = []

    def go_on(self, budget: Budget, work_for_a_step: int) -> Way | None:
        """The whole way, or None if a step needs more work. Another call takes up from that step."""
        with suppress(UsedUp):
            while not self._goal.met_by(pieces := bytes(self._here.pieces.items)):
                allowance = Allowance(budget, work_for_a_step)
                if (step := shortest(self._frame, self._here, self._goal.nearer(pieces), allowance)) is None:
                    return None
                for move in step:
                    self._here = move.applied_to(self._here)
                self._way += step
            return self._way
        return None


def search(frame: Frame, origin: Layout, goal: Goal, budget: Budget, dead_end: str) -> Iterator[Solution]:
    """`dead_end` is the reason to give if no board that the moves can make meets the goal."""
    stones, known, began = SteppingStones(frame, origin, goal), None, budget.spent
    for depth, way in enumerate(deepen(frame, origin, goal, budget)):
        if way is not None:
            yield Solution.bounded(spelt(way), depth)
            return
        yield (answer := Solution.bounded(known, depth + 1))
        spent = budget.spent - began
        if known is None and spent > _PROOF_ALONE:
            quick = stones.go_on(budget, max(_LEAST_FOR_A_STEP, spent))
            known = None if quick is None else spelt(quick)
            yield (answer := Solution.bounded(known, depth + 1))
        if answer.proved:
            return
    yield Solution.impossible(dead_end)


def spelt(way: Way) -> list[str]:
    return [str(move) for move in way]
