"""The plan behind a solution, in steps that give the idea and leave the moves to the player."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from mazeblocks.core.grid import Cell
from mazeblocks.core.history import History
from mazeblocks.core.i18n import _
from mazeblocks.core.kind import kind_named
from mazeblocks.core.solution import Solution

MOST_PLAN_STEPS = 4  # before the move itself
# What JSON calls a step's cells, where they are no list
_CELL_NAMES = {
    "bring": ("room", "to"),
    "borrow": ("room",),
    "light": ("cell",),
    "wait": ("cell",),
    "ice": ("cell",),
}


class PlanStep(NamedTuple):
    """One true claim about a solution, from the present position."""

    say: str  # its sort, such as "route" or "bring"
    words: str  # a clause, to follow `Nudge:`
    cells: tuple[Cell, ...]
    aim: Hashable = None  # stays the same from move to move, until the step is done
    trail: tuple[Cell, ...] = ()  # the way that a room or the light goes, for drawing
    route: tuple[Cell, ...] = ()  # that it works for, which stays faintly on show
    is_told: bool = True  # False for what is plain, or comes later
    must_wait: bool = False  # it could be begun now, but that would spoil the solution

    def as_json(self) -> dict[str, object]:
        cells = [str(cell) for cell in self.cells]
        fields = (
            dict(zip(_CELL_NAMES[self.say], cells, strict=True))
            if self.say in _CELL_NAMES
            else {"cells": cells}
        )
        return {"say": self.say, **fields, "text": f"{self.words[:1].upper()}{self.words[1:]}."}


def steps_of(history: History, solution: Sequence[str]) -> Iterable[PlanStep]:
    """All that is true of a solution from the present position. The others work for the first step."""
    kind = kind_named(history.level.kind)
    return kind.load(kind.plan)(history.puzzle, history.now.state, solution) if kind.plan and solution else ()


def why_stuck(history: History) -> PlanStep | None:
    """At a dead end, what shows that it is one."""
    kind = kind_named(history.level.kind)
    return kind.load(kind.why_stuck)(history.puzzle, history.now.state) if kind.why_stuck else None


def explanation(history: History, answer: Solution) -> list[dict[str, object]]:
    """The steps to tell and then the move, as JSON values. `answer` is the solver's, from this position."""
    if answer.status == "unsolvable":
        return [step.as_json()] if (step := why_stuck(history)) else []
    if not answer.moves:
        return []
    if answer.proved or not history.puzzle.has_par:
        text = _("Play {move}.")
    else:
        text = _("Play {move}. This way is not proved shortest.")
    move: dict[str, object] = {
        "say": "move",
        "move": answer.moves[0],
        "text": text.format(move=answer.moves[0]),
    }
    return [*(step.as_json() for step in to_tell(steps_of(history, answer.moves))), move]


def to_tell(steps: Iterable[PlanStep]) -> list[PlanStep]:
    return [step for step in steps if step.is_told][:MOST_PLAN_STEPS]


def only_first_told(steps: Iterable[PlanStep]) -> Iterator[PlanStep]:
    """For steps that follow one another. The later ones let a nudge outlast a change of order."""
    return (step._replace(is_told=number == 0) for number, step in enumerate(steps))
