"""Nudges tell a solution's plan one step at a time, and give no move away."""

from collections.abc import Hashable

from mazeblocks.core.history import History
from mazeblocks.core.plan import MOST_PLAN_STEPS, PlanStep, steps_of, to_tell

Moves = tuple[str, ...]
_MOST_PIPS = 6  # new steps may come as the first are done


class NudgeTracker:
    """Remembers how much of the plan the player has been told, and follows those steps from move to move."""

    def __init__(self, history: History) -> None:
        self._history = history
        self.is_on = False
        self.asked = self.asked_again = False  # at this position
        self.solution: Moves = ()  # that the steps are read from; empty until there is one for this position
        self._told: list[Hashable] = []  # the aims of the steps, in order
        self._steps: dict[Hashable, PlanStep] = {}  # all that are true now, by aim
        self._on_course = False  # the last move was the solution's

    @property
    def shown(self) -> PlanStep | None:
        """The step that was just asked for. After a move, the latest that is not done and need not wait."""
        left = self._told_and_not_done
        ready = [step for step in left[1:] if self.asked or not step.must_wait]
        return (ready or left)[-1] if left else None

    @property
    def is_first(self) -> bool:
        return len(self._told) == 1

    @property
    def progress(self) -> tuple[bool | None, ...]:
        """For each step: True if it is done, False if it has been told, and None if it is still to come."""
        if self.shown is None:
            return ()
        pips = (*(aim not in self._steps for aim in self._told), *(None for _step in self._untold))
        return pips[-_MOST_PIPS:]

    def advance(self) -> None:
        """Tells one more step. After the last, it puts the plan away."""
        if self.shown is not None and not self._untold:
            self.dismiss()
            return
        self._told += [step.aim for step in self._untold[:1]]
        self.is_on, self.asked, self.asked_again = True, True, self.asked

    def dismiss(self) -> None:
        self.is_on = self.asked = False
        self.solution, self._told, self._steps = (), [], {}

    def moved(self, move: str | None) -> None:
        """The position has changed, by that move or by an undo. Nothing shows until `follow` is called."""
        self._on_course = self.solution[:1] == (move,)
        self.asked, self.solution, self._steps = False, (), {}
        if not self._told:
            self.dismiss()  # the question is withdrawn

    def follow(self, solution: Moves) -> None:
        """Takes the best solution known from here. If it has another aim, the plan starts again."""
        if not self.is_on or solution == self.solution:
            return
        steps = list(steps_of(self._history, solution))
        self.solution, self._steps = solution, {step.aim: step for step in steps}
        if self._told and self._told[0] in self._steps:
            return
        if self._told and self._on_course and not self.asked:
            self.dismiss()  # the player has got there
        else:
            self._told = [step.aim for step in steps[:1]]

    @property
    def _told_and_not_done(self) -> list[PlanStep]:
        return [self._steps[aim] for aim in self._told if aim in self._steps]

    @property
    def _untold(self) -> list[PlanStep]:
        # The first step that is true now may be a later one than was told, and is then no news.
        untold = [step for step in to_tell(self._steps.values())[1:] if step.aim not in self._told]
        return untold[: max(0, MOST_PLAN_STEPS - len(self._told_and_not_done))]
