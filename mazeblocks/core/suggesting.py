"""Tries every single edit of a level, and picks the few that most deepen it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.core.errors import LevelError
from mazeblocks.core.grid import Cell
from mazeblocks.core.inspection import WORK_TO_REVISE, require_par
from mazeblocks.core.level import Level, revised, rules_of, setback_of, tweaks_of
from mazeblocks.core.rationing import in_turns
from mazeblocks.core.solution import Budget, OutOfBudget
from mazeblocks.core.tweaks import Tweak

FEW = 4
_LEAST_WORK_PER_EDIT = 1_500


class Depth(NamedTuple):
    """All proved. `par` is None for a level that cannot be won."""

    par: int | None
    ways: int
    setback: bool

    @property
    def rank(self) -> tuple[int, bool, int]:
        """A higher par counts most, then a setback, then fewer ways."""
        return self.par or 0, self.setback, -self.ways


@dataclass(frozen=True)
class Suggestion:
    description: str  # such as "Lock 1,1"
    cells: tuple[Cell, ...]  # that the edit touches
    level: Level  # after the edit, with its labels and its new par
    depth: Depth
    gains: tuple[str, ...]  # such as "par 3 → 5", "4 → 1 ways" and "a setback"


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
    """The best so far, after each edit that is tried. Cheap edits come first; it ends early with the budget.

    For a level that cannot be won or starts won, any edit that makes a puzzle of it is a gain.
    Raises LevelError for a level that has no par.
    """
    require_par(level)
    edits, began = sum(1 for _ in tweaks_of(level)), budget.spent
    yield Suggestions(edits=edits)
    try:
        before = _depth_of(level, budget, least_par=0) or Depth(None, 0, False)
    except OutOfBudget:
        return

    def deepened(tweak: Tweak, budget: Budget) -> Suggestion | None:
        budget.spend(WORK_TO_REVISE)
        try:
            edited = revised(level, **tweak.changes)
        except LevelError:
            return None
        depth = _depth_of(edited, budget, least_par=max(1, before.par or 0))
        if depth is None or depth.rank <= before.rank:
            return None
        edited = revised(edited, par=depth.par)
        return Suggestion(tweak.description, tweak.cells, edited, depth, _gains(before, depth))

    found: list[Suggestion] = []
    best: tuple[Suggestion, ...] = ()
    yield Suggestions(best, 0, edits, before)
    work = max(_LEAST_WORK_PER_EDIT, budget.spent - began)
    for tried, (_, suggestion) in enumerate(in_turns(tweaks_of(level), deepened, budget, work), 1):
        if suggestion is not None:
            found.append(suggestion)
            best = _picked(found, before, few)
        yield Suggestions(best, tried, edits, before)


def _depth_of(level: Level, budget: Budget, least_par: int) -> Depth | None:
    """None if there is no way, or too short a one for its ways to be worth counting."""
    puzzle = rules_of(level)
    par = puzzle.fewest_moves(puzzle.first_state, budget)
    if par is None or par < least_par:
        return None
    ways = puzzle.shortest_ways(puzzle.first_state, budget, par)
    return Depth(par, ways.count, bool(setback_of(level, ways)))


def _gains(before: Depth, after: Depth) -> tuple[str, ...]:
    gains = {
        f"par {after.par}" if before.par is None else f"par {before.par} → {after.par}": after.par
        != before.par,
        f"{before.ways} → {after.ways} way{'s' * (after.ways > 1)}": after.ways < before.ways,
        "a setback": after.setback and not before.setback,
    }
    return tuple(gain for gain, made in gains.items() if made)


def _picked(found: list[Suggestion], before: Depth, few: int) -> tuple[Suggestion, ...]:
    """The deepest, the one with the fewest ways and one with a setback, then the next deepest elsewhere."""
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
