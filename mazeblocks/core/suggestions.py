"""Tries every single edit of a level, and picks the few that best serve the designer's aim."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from mazeblocks.core.distinct import different_solutions
from mazeblocks.core.errors import IllegalMove, LevelError
from mazeblocks.core.grid import Cell
from mazeblocks.core.i18n import ngettext
from mazeblocks.core.inspection import WORK_TO_REVISE, is_idle, require_par
from mazeblocks.core.level import (
    Level,
    Removable,
    Tweak,
    raised_turn_limit,
    removables_of,
    revised,
    rules_of,
    setback_of,
    tweaks_of,
)
from mazeblocks.core.puzzle import Puzzle, State
from mazeblocks.core.search import Postponed, round_robin
from mazeblocks.core.solution import Budget, OutOfBudget, ShareSpent, ShortestSolutions

FEW = 4
_SOLUTIONS_REPLAYED = 12
_LEAST_WORK_PER_EDIT = 1_500

Harm = Literal["broken", "shortcut"]
Goal = Literal["harder", "easier", "fewer", "par"]


class Aim(NamedTuple):
    goal: Goal = "harder"
    par: int = 0  # for the goal "par"
    keep: tuple[str, ...] = ()  # moves that must still win


class Depth(NamedTuple):
    """All proved. `par` is None for a level that cannot be won."""

    par: int | None
    solutions: int  # really different ones
    ways: int
    setback: bool


@dataclass(frozen=True)
class Suggestion:
    description: str  # such as "Lock 1,1"
    cells: tuple[Cell, ...]  # that the edit touches
    level: Level  # after the edit, with its labels and its new par
    depth: Depth
    id: str  # the edit's place among the level's edits
    intended: Harm | None = None  # what it does to the intended solution
    present: Harm | None = None  # where none is intended, to the level's shortest ones
    idle: tuple[Removable, ...] = ()  # the pieces that it makes idle
    idle_settled: bool = False  # if not, there may be more

    @property
    def harm(self) -> int:
        """How many things it breaks."""
        return bool(self.intended) + bool(self.idle)


@dataclass(frozen=True)
class Suggestions:
    best: tuple[Suggestion, ...] = ()
    tried: int = 0
    edits: int = 0
    before: Depth | None = None  # None until the level itself has been measured

    @property
    def complete(self) -> bool:
        return self.before is not None and self.tried == self.edits


def pars_for(aim: Aim, par: int | None) -> range | None:
    """The pars that an edit may give a level of that par. None allows any.

    Unless a par is asked for, it moves by a step that leaves the level what it was: 2, or a quarter of it.
    """
    if aim.goal == "par":
        least, most = sorted((aim.par, par or 1))
    elif not par:
        return None
    else:
        step = max(2, par // 4)
        least, most = (max(1, par - step), par) if aim.goal == "easier" else (par, par + step)
    return range(least, 1 + min(most, len(aim.keep) or most))


def merit(aim: Aim, before: Depth, after: Depth) -> tuple[int, ...] | None:
    """Higher is better. None if the change does not serve the aim."""
    old, new = before.par or 0, after.par or 0
    depth, old_depth = (after.setback, -after.solutions), (before.setback, -before.solutions)
    rise, tidiness = new - old, (-after.solutions, after.setback, -after.ways)
    if aim.goal == "par":
        nearer = not old or abs(new - aim.par) < abs(old - aim.par)
        return (-abs(new - aim.par), *tidiness) if nearer or (new == aim.par and depth > old_depth) else None
    if not old:  # it cannot be won or starts won, so any edit that makes a puzzle of it is a gain
        return (-new if aim.goal == "easier" else new, *tidiness)
    if aim.goal == "fewer":
        return (-after.solutions, -rise, *tidiness) if after.solutions < before.solutions else None
    if aim.goal == "easier":
        if rise:
            return (1, rise, not after.setback, *tidiness)
        return (0, not after.setback, after.solutions) if depth < old_depth else None
    if rise:
        return (1, -max(after.solutions, before.solutions), rise, after.setback, *tidiness)
    return (0, *depth) if depth > old_depth else None


def suggestions(level: Level, budget: Budget, aim: Aim | None = None) -> Iterator[Suggestions]:
    """The best so far, after each edit that is tried. Likely edits come first; it ends early with the budget.

    Raises LevelError for a level that has no par.
    """
    require_par(level)
    edits, began = sum(1 for _ in tweaks_of(level)), budget.spent
    yield Suggestions(edits=edits)
    try:
        judge = _EditJudge(level, aim or Aim(), budget)
        if judge.is_hopeless:
            yield Suggestions(before=judge.before)
            return
        best: tuple[Suggestion, ...] = ()
        yield Suggestions(best, 0, edits, judge.before)
        work = max(_LEAST_WORK_PER_EDIT, 2 * (budget.spent - began))
        shortlist = _Shortlist(level, judge.aim, judge.before, budget, work)
        verdicts = round_robin(enumerate(tweaks_of(level)), judge.suggestion, budget, work)
        for tried, (_edit, suggestion) in enumerate(verdicts, 1):
            if suggestion is not None:
                best = shortlist.best_with(suggestion)
            yield Suggestions(best, tried, edits, judge.before)
    except OutOfBudget:
        return


class _EditJudge:
    """Measures a level's edits. One that its solutions survive seldom raises par, so it may be postponed."""

    def __init__(self, level: Level, aim: Aim, budget: Budget) -> None:
        puzzle = rules_of(level)
        solutions = puzzle.shortest_solutions(puzzle.first_state, budget)
        self.aim, self.before = aim, _depth_of(level, solutions, budget)
        self._level, self._pars = level, pars_for(aim, solutions.par)
        self._more_turns = raised_turn_limit(level, self._pars[-1]) if self._pars else {}
        self._intended = level.solution if level.solution and _wins(puzzle, level.solution, budget) else ()
        self._samples = different_solutions(solutions, budget, _SOLUTIONS_REPLAYED).examples
        self._postponed: set[int] = set()

    @property
    def is_hopeless(self) -> bool:
        """No edit can serve the aim, so none need be tried."""
        if self.aim.goal == "par":
            return 0 < len(self.aim.keep) < self.aim.par
        return self.aim.goal == "fewer" and self.before.solutions == 1 and bool(self.before.par)

    def suggestion(self, edit: tuple[int, Tweak], budget: Budget) -> Suggestion | None:
        number, tweak = edit
        budget.spend(WORK_TO_REVISE)
        try:
            edited = revised(self._level, **tweak.changes, **self._more_turns)
        except LevelError:
            return None
        puzzle = rules_of(edited)
        if self.aim.keep and not _wins(puzzle, self.aim.keep, budget):
            return None
        if number not in self._postponed and self._is_unlikely(puzzle, budget):
            self._postponed.add(number)
            raise Postponed
        least, most = (self._pars[0], self._pars[-1]) if self._pars else (1, None)
        if puzzle.wins_within(puzzle.first_state, least - 1, budget):
            return None
        solutions = puzzle.shortest_solutions(puzzle.first_state, budget, most)
        if solutions.par is None:
            return None
        depth = _depth_of(edited, solutions, budget)
        if merit(self.aim, self.before, depth) is None:
            return None
        description = tweak.description
        if more_turns := raised_turn_limit(self._level, solutions.par):
            text = ngettext(
                "{edit}, and allow {count} turn", "{edit}, and allow {count} turns", solutions.par
            )
            description = text.format(edit=description, count=solutions.par)
        edited = revised(self._level, **tweak.changes, **more_turns, par=solutions.par)
        intended = self._harm_to([self._intended] if self._intended else [], edited, budget)
        present = self._harm_to([] if self._intended else self._samples, edited, budget)
        return Suggestion(description, tweak.cells, edited, depth, str(number), intended, present)

    def _is_unlikely(self, puzzle: Puzzle[State], budget: Budget) -> bool:
        """Whether the solutions that survive say that it is not the kind of edit that is wanted."""
        spared = (_wins(puzzle, solution, budget) for solution in self._samples)
        if self.aim.goal == "fewer" or (self.aim.goal == "harder" and self.aim.keep):
            return all(spared)
        return (self._pars is None or self._pars[-1] > (self.before.par or 0)) and any(spared)

    def _harm_to(self, solutions: Sequence[Sequence[str]], edited: Level, budget: Budget) -> Harm | None:
        """A solution that is broken already cannot be harmed, nor can a shortcut that gets no shorter."""
        if not any(solutions):
            return None
        if not all(_wins(rules_of(edited), solution, budget) for solution in solutions):
            return "broken"
        return "shortcut" if (edited.par or 0) < (self.before.par or 0) else None


def _depth_of(level: Level, solutions: ShortestSolutions[State], budget: Budget) -> Depth:
    different = different_solutions(solutions, budget).total
    return Depth(solutions.par, different, solutions.count, bool(setback_of(level, solutions)))


def _wins(puzzle: Puzzle[State], solution: Sequence[str], budget: Budget) -> bool:
    budget.spend(3 * len(solution))
    try:
        return puzzle.status(puzzle.after_moves(puzzle.first_state, solution)) == "won"
    except IllegalMove:
        return False


class _Shortlist:
    """Picks the few to show. Idle pieces take a search each, so they are looked for only in those."""

    def __init__(self, level: Level, aim: Aim, before: Depth, budget: Budget, work: int) -> None:
        self._level, self._aim, self._before, self._budget, self._work = level, aim, before, budget, work
        self._found: dict[str, Suggestion] = {}
        self._examined: set[str] = set()
        self._pieces = {str(piece): piece for piece in removables_of(level)}
        self._idle_before: dict[str, bool] = {}

    def best_with(self, suggestion: Suggestion) -> tuple[Suggestion, ...]:
        """Raises OutOfBudget."""
        self._found[suggestion.id] = suggestion
        while True:
            picked = self._picked()
            if (one := next((one for one in picked if one.id not in self._examined), None)) is None:
                return picked
            self._found[one.id] = self._with_idle(one)
            self._examined.add(one.id)

    def _picked(self) -> tuple[Suggestion, ...]:
        """Those that break least come first, each on other cells.

        Any change of par harms an intended solution, so places are kept for those that go furthest.
        """
        merits = {one.id: merit(self._aim, self._before, one.depth) or () for one in self._found.values()}
        ranked = sorted(self._found.values(), key=lambda one: merits[one.id], reverse=True)
        ranked.sort(key=lambda one: one.harm)
        lead = max(merits.values())[0]
        furthest = [one for one in ranked if merits[one.id][0] == lead]
        by_cells: dict[tuple[Cell, ...], Suggestion] = {}
        for ones, places in ((furthest, FEW // 2), (furthest if self._aim.goal == "par" else ranked, FEW)):
            for one in ones:
                if len(by_cells) < places:
                    by_cells.setdefault(one.cells, one)
        chosen = {one.id for one in by_cells.values()}
        return tuple(one for one in ranked if one.id in chosen)

    def _with_idle(self, one: Suggestion) -> Suggestion:
        idle, settled = [], True
        for piece in removables_of(one.level):
            share = self._budget.share(4 * self._work)
            try:
                if is_idle(piece, one.level, one.depth.par, one.depth.ways, share):
                    idle += [] if self._was_idle(piece, share) else [piece]
            except (ShareSpent, OutOfBudget):  # a solver that is out of memory raises the second too
                if self._budget.is_spent:
                    raise
                settled = False
        return replace(one, idle=tuple(idle), idle_settled=settled)

    def _was_idle(self, piece: Removable, budget: Budget) -> bool:
        name, (par, _solutions, ways, _setback) = str(piece), self._before
        if name not in self._idle_before:
            old = self._pieces.get(name)
            self._idle_before[name] = old is not None and is_idle(old, self._level, par, ways, budget)
        return self._idle_before[name]
