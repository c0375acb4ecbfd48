"""Tries every single edit of a level, and picks the few that most deepen it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from mazeblocks.core.errors import IllegalMove, LevelError
from mazeblocks.core.grid import Cell
from mazeblocks.core.i18n import ngettext
from mazeblocks.core.inspection import WORK_TO_REVISE, require_par, way_to_each_ending
from mazeblocks.core.level import Level, Tweak, raised_turn_limit, revised, rules_of, setback_of, tweaks_of
from mazeblocks.core.puzzle import Puzzle, State
from mazeblocks.core.search import Postponed, round_robin
from mazeblocks.core.solution import Budget, OutOfBudget

FEW = 4
_MOVES_OVER_A_LIMIT = 2  # or a level whose limit is its par could never get a higher one
_SOLUTIONS_REPLAYED = 12
_LEAST_WORK_PER_EDIT = 1_500


class Depth(NamedTuple):
    """All proved. `par` is None for a level that cannot be won."""

    par: int | None
    ways: int
    setback: bool

    @property
    def rank(self) -> tuple[int, bool, int]:
        """A higher par counts most, then a setback, then fewer shortest solutions."""
        return self.par or 0, self.setback, -self.ways


@dataclass(frozen=True)
class Suggestion:
    description: str  # such as "Lock 1,1"
    cells: tuple[Cell, ...]  # that the edit touches
    level: Level  # after the edit, with its labels and its new par
    depth: Depth
    id: str  # the edit's place among the level's edits


@dataclass(frozen=True)
class Suggestions:
    best: tuple[Suggestion, ...] = ()
    tried: int = 0
    edits: int = 0
    before: Depth | None = None  # None until the level itself has been measured

    @property
    def complete(self) -> bool:
        return self.before is not None and self.tried == self.edits


def suggestions(level: Level, budget: Budget, few: int = FEW) -> Iterator[Suggestions]:
    """The best so far, after each edit that is tried. Likely edits come first; it ends early with the budget.

    For a level that cannot be won or starts won, any edit that makes a puzzle of it is a gain.
    Raises LevelError for a level that has no par.
    """
    require_par(level)
    edits, began = sum(1 for _ in tweaks_of(level)), budget.spent
    yield Suggestions(edits=edits)
    try:
        trial = _EditJudge(level, budget)
    except OutOfBudget:
        return
    found: list[Suggestion] = []
    best: tuple[Suggestion, ...] = ()
    yield Suggestions(best, 0, edits, trial.before)
    work = max(_LEAST_WORK_PER_EDIT, 2 * (budget.spent - began))
    verdicts = round_robin(enumerate(tweaks_of(level)), trial.deepened, budget, work)
    for tried, (_edit, suggestion) in enumerate(verdicts, 1):
        if suggestion is not None:
            found.append(suggestion)
            best = _picked(found, trial.before, few)
        yield Suggestions(best, tried, edits, trial.before)


class _EditJudge:
    """Measures a level's edits. One that its solutions survive is seldom a gain, so it is postponed."""

    def __init__(self, level: Level, budget: Budget) -> None:
        puzzle = rules_of(level)
        solutions = puzzle.shortest_solutions(puzzle.first_state, budget)
        setback = setback_of(level, solutions)
        self.before = Depth(solutions.par, solutions.count, bool(setback))
        self._level = level
        self._more_turns = (
            raised_turn_limit(level, solutions.par + _MOVES_OVER_A_LIMIT) if solutions.par else {}
        )
        self._may_gain_a_setback = setback is False
        samples = map(tuple, (*way_to_each_ending(solutions), *islice(solutions, _SOLUTIONS_REPLAYED)))
        self._samples = list(dict.fromkeys(samples))[:_SOLUTIONS_REPLAYED]
        self._postponed: set[int] = set()

    def deepened(self, edit: tuple[int, Tweak], budget: Budget) -> Suggestion | None:
        number, tweak = edit
        budget.spend(WORK_TO_REVISE)
        try:
            edited = revised(self._level, **tweak.changes, **self._more_turns)
        except LevelError:
            return None
        puzzle = rules_of(edited)
        spared = (_wins(puzzle, solution, budget) for solution in self._samples)
        if number not in self._postponed:
            if any(spared):
                self._postponed.add(number)
                raise Postponed
        elif not self._may_gain_a_setback and len(self._samples) == self.before.ways and all(spared):
            return None  # its par is no higher, and its solutions are no fewer
        if puzzle.wins_within(puzzle.first_state, max(0, (self.before.par or 0) - 1), budget):
            return None
        solutions = puzzle.shortest_solutions(puzzle.first_state, budget)
        depth = Depth(solutions.par, solutions.count, bool(setback_of(edited, solutions)))
        if solutions.par is None or depth.rank <= self.before.rank:
            return None
        description = tweak.description
        if more_turns := raised_turn_limit(self._level, solutions.par):
            text = ngettext(
                "{edit}, and allow {count} turn", "{edit}, and allow {count} turns", solutions.par
            )
            description = text.format(edit=description, count=solutions.par)
        edited = revised(self._level, **tweak.changes, **more_turns, par=solutions.par)
        return Suggestion(description, tweak.cells, edited, depth, str(number))


def _wins(puzzle: Puzzle[State], solution: Sequence[str], budget: Budget) -> bool:
    budget.spend(3 * len(solution))
    try:
        return puzzle.status(puzzle.after_moves(puzzle.first_state, solution)) == "won"
    except IllegalMove:
        return False


def _picked(found: list[Suggestion], before: Depth, few: int) -> tuple[Suggestion, ...]:
    """The deepest, the one with the fewest solutions, one with a setback, then the deepest elsewhere."""
    ranked = sorted(found, key=lambda one: one.depth.rank, reverse=True)
    wanted: list[Callable[[Depth], bool]] = [
        lambda depth: True,
        lambda depth: depth.ways == fewest < before.ways,
        lambda depth: depth.setback and not before.setback,
    ]
    fewest = min(one.depth.ways for one in ranked)
    champions = [next((one for one in ranked if fits(one.depth)), ranked[0]) for fits in wanted]
    by_cells: dict[tuple[Cell, ...], Suggestion] = {}
    for one in (*champions, *ranked):
        if len(by_cells) < few:
            by_cells.setdefault(one.cells, one)
    return tuple(sorted(by_cells.values(), key=lambda one: one.depth.rank, reverse=True))
