"""What a search says about a level. `mazeblocks check` and the editor each put it in their own words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from mazeblocks.core.inspection import Judgement, judge_solution
from mazeblocks.core.level import Level, rules_of, views_of
from mazeblocks.core.solution import Solution
from mazeblocks.play.solving import disproof


@dataclass(frozen=True)
class SearchResult:
    solution: Solution | None = None  # None until the search has reported
    has_par: bool = True  # False for a level that is scored instead

    @property
    def par(self) -> int | None:
        return self.solution.par if self.solution is not None and self.has_par else None

    @property
    def moves(self) -> list[str]:
        return (self.solution.moves or []) if self.solution is not None else []

    @property
    def unsolvable(self) -> bool:
        return self.solution is not None and self.solution.status == "unsolvable"

    @property
    def starts_won(self) -> bool:
        return self.solution is not None and self.solution.moves == []

    @property
    def undecided(self) -> bool:
        """A level with a par needs a proof. For a scored one, any win will do."""
        if self.solution is None:
            return True
        return not self.solution.proved and (self.has_par or self.solution.moves is None)

    def why_not_par(self, par: int) -> str | None:
        """None if the level could have that par."""
        return disproof(par, self.solution) if self.solution is not None and self.has_par else None


class LevelCheck(NamedTuple):
    """Unsolvable, a wrong par and a broken solution are errors. The rest are warnings."""

    search: SearchResult
    wrong_par: str | None  # why the par in its file is wrong
    intended: Judgement  # of the solution in its file


def check_level(level: Level, solution: Solution | None) -> LevelCheck:
    puzzle = rules_of(level)
    search = SearchResult(solution, puzzle.has_par)
    wrong_par = None if level.par is None or search.unsolvable else search.why_not_par(level.par)
    return LevelCheck(search, wrong_par, judge_solution(puzzle, level.solution, solution))


Likeness = Literal["same", "turned", "mirrored"]
_LABELS = Level.model_fields.keys() - {"kind"}


class Twin(NamedTuple):
    """An earlier level that is the same puzzle."""

    place: int  # among the levels, from 0
    likeness: Likeness


def find_twins(levels: Iterable[Level | None]) -> dict[int, Twin]:
    """By its place, each level that repeats an earlier one's puzzle. None stands for a broken file."""
    firsts: dict[frozenset[object], tuple[int, Mapping[object, Likeness]]] = {}
    twins = {}
    for place, level in enumerate(levels):
        if level is not None:
            puzzle, every_view, likenesses = _puzzle_and_views(level)
            first, likenesses = firsts.setdefault(every_view, (place, likenesses))
            if first != place:
                twins[place] = Twin(first, likenesses[puzzle])
    return twins


@lru_cache(maxsize=2048)  # the editor asks about a whole pack again after each change
def _puzzle_and_views(level: Level) -> tuple[object, frozenset[object], Mapping[object, Likeness]]:
    keys = {key: value for key, value in level if key not in _LABELS}
    puzzle = tuple(keys.values())
    likenesses: dict[object, Likeness] = {puzzle: "same"}
    for remap, changes in views_of(level):
        likenesses.setdefault(tuple({**keys, **changes}.values()), "mirrored" if remap.mirrors else "turned")
    return puzzle, _interned(frozenset(likenesses)), likenesses


@lru_cache(maxsize=2048)
def _interned(views: frozenset[object]) -> frozenset[object]:
    """Equal sets become one object, which compares at once."""
    return views
