"""Shows an attempt or a solution on the kind's own board controller, which animates each step."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from mazeblocks.core.attempt import Attempt, AttemptStep
from mazeblocks.core.grid import Cell
from mazeblocks.core.history import LAST_INSTANT, History
from mazeblocks.core.plan import PlanStep, steps_of, to_tell, why_stuck
from mazeblocks.core.replay import moments_of
from mazeblocks.core.search import best_answer
from mazeblocks.core.solution import Budget
from mazeblocks.themes.sounds import Sound
from mazeblocks.themes.theme import Theme
from mazeblocks.ui.board.controller import controller_for
from mazeblocks.ui.board.framing import Framing
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.input.prompts import Prompts
from mazeblocks.ui.toolkit.viewpoint import Viewpoint

_WORK_FOR_A_DEAD_END = 5000  # it is looked for between two frames


class DeadEnd(NamedTuple):
    why: PlanStep | None  # what shows it, in a kind that can tell


class Walkthrough:
    """It is the controller's `Host`. The controller gets no input, so it never plays a move of its own."""

    def __init__(self, shell: Shell, framing: Framing, attempt: Attempt, theme: Theme) -> None:
        """Raises LevelError if the attempt does not replay."""
        self._shell, self._framing = shell, framing
        self._moments = moments_of(attempt)
        self.history = History(attempt.level)
        self.steps = attempt.steps
        self.theme = theme
        self._dead_ends: dict[Hashable, DeadEnd | None] = {}  # by state
        self.position = 0  # how many of the steps are done
        self.controller = controller_for(self)

    @property
    def can_go_back(self) -> bool:
        return self.position > 0

    @property
    def plan_step(self) -> PlanStep | None:
        """The step of the plan that is being told, before the next move."""
        return None

    @property
    def aim(self) -> PlanStep | None:
        """What the next move works for."""
        return None

    @property
    def last_step(self) -> AttemptStep | None:
        return self.steps[self.position - 1] if self.position else None

    @property
    def next_step(self) -> AttemptStep | None:
        return self.steps[self.position] if self.position < len(self.steps) else None

    @property
    def next_move(self) -> str | None:
        return str(step) if (step := self.next_step) and step.action == "move" else None

    @property
    def animated(self) -> bool:
        return not self._shell.player.settings.reduced_motion

    @property
    def viewpoint(self) -> Viewpoint:
        return self._framing.viewpoint

    @property
    def prompts(self) -> Prompts:
        return self._shell.prompts

    def dead_end(self) -> DeadEnd | None:
        """If a short search proves this position to be one."""
        puzzle, state = self.history.puzzle, self.history.now.state
        if self.history.status != "playing":
            return None
        if state not in self._dead_ends:
            is_one = best_answer(puzzle.search(state, Budget(_WORK_FOR_A_DEAD_END))).status == "unsolvable"
            self._dead_ends[state] = DeadEnd(why_stuck(self.history)) if is_one else None
        return self._dead_ends[state]

    def picture(self, marked: str | None) -> Hashable:
        return replace(self.controller.picture(marked), theme=self.theme)

    def forward(self) -> None:
        if (step := self.next_step) is None:
            return
        before = self.history.now
        self.controller.skip()
        self._stand_at(self.position + 1)
        if step.action == "undo":
            self.controller.changed("undo", before)
        elif step.action == "timeout":
            self.controller.changed("time", self.history.now)
        elif step.action in ("move", "redo", "reset", "scramble"):
            self.controller.changed(step.action, self.history.now)

    def back(self) -> None:
        step, before = self.last_step, self.history.now
        if step is None or step.action not in ("move", "redo", "undo"):
            self.jump_to(self.position - 1)
            return
        self.controller.skip()
        self._stand_at(self.position - 1)
        if step.action == "undo":
            self.controller.changed("redo", self.history.now)
        else:
            self.controller.changed("undo", before)

    def jump_to(self, position: int) -> None:
        """With no animation. The controller begins afresh, as it does for a resumed game."""
        if (position := max(0, min(len(self.steps), position))) != self.position:
            self._stand_at(position)
            self.controller = controller_for(self)

    def run_clock(self, share: float) -> bool:
        """Sets a running clock to that share of the way to the next step. True if there is one."""
        history, run = self.history, self.history.now.run
        began, step, last = self._moments[self.position].now.run.time_left, self.next_step, self.last_step
        if not (began and step and last and history.timed and history.status == "playing"):
            return False
        run.time_left = max(min(began, LAST_INSTANT), began - share * (step.seconds - last.seconds))
        return step.seconds > last.seconds

    def play(self, move: str) -> bool:
        return False

    def say(self, message: str | None) -> None:
        """Whoever shows the walkthrough has a message of their own."""

    def sound(self, sound: Sound) -> None:
        self._shell.sound(sound, self.history.level.kind, self.controller.progress)

    def follow(self, cell: Cell) -> None:
        self._framing.follow(cell)

    def _stand_at(self, position: int) -> None:
        self.position, moment = position, self._moments[position]
        self.history.stand_at(moment.now)
        self.history.relaxed = moment.relaxed


class ExplainedWalkthrough(Walkthrough):
    """Before the moves towards each aim, it goes through the steps that nudges would tell there."""

    def __init__(self, shell: Shell, framing: Framing, attempt: Attempt, theme: Theme) -> None:
        super().__init__(shell, framing, attempt, theme)
        scrambles = (at for at, step in enumerate(self.steps, 1) if step.action != "move")
        self._after_scrambles = max(scrambles, default=0)  # the position at which the solution begins
        self._plans: dict[int, list[PlanStep]] = {}  # by position
        self._told = 0  # how many of `_news` have been gone through

    @property
    def can_go_back(self) -> bool:
        return super().can_go_back or self._told > 0

    @property
    def plan_step(self) -> PlanStep | None:
        return next(iter(self._news[self._told :]), None)

    @property
    def place_in_plan(self) -> tuple[int, int]:
        return self._told + 1, len(self._news)

    @property
    def aim(self) -> PlanStep | None:
        return next(iter(self._plan_at(self.position)), None)

    def forward(self) -> None:
        if self.plan_step:
            self._told += 1
        else:
            super().forward()
            self._told = 0

    def back(self) -> None:
        if self._told:
            self._told -= 1
        elif self.position:
            super().back()
            self._told = len(self._news)

    def jump_to(self, position: int) -> None:
        super().jump_to(position)
        self._told = 0

    @property
    def _news(self) -> list[PlanStep]:
        plan, before = self._plan_at(self.position), self._plan_at(self.position - 1)
        return [] if plan and before and plan[0].aim == before[0].aim else plan

    def _plan_at(self, position: int) -> list[PlanStep]:
        if position < self._after_scrambles:
            return []
        if position not in self._plans:
            history = History(self.history.level)
            history.stand_at(self._moments[position].now)
            self._plans[position] = to_tell(steps_of(history, self.steps[position:]))
        return self._plans[position]
