"""A powered maze in which the light matters, and whose every shortest way shows one trick."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from math import fsum
from typing import ClassVar, Literal, NamedTuple, cast

from content.campaign.climbing.recipe import DEEP_PAR, ClimbedRecipe, ways_of
from content.campaign.lamplight.telling import Sign, Telling
from content.campaign.outline import FEW_WAYS, Figures
from mazeblocks.core.level import Level, rules_of
from mazeblocks.core.measuring.solutions import ShortestSolutions
from mazeblocks.core.search import best_answer
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.lamplight.lighting import LampState
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.measures import forces_setback, light_matters

# Model-labelled, by solving the level from its board alone: 1 is seen at once, and 5 takes long thought.
Effort = Literal[1, 2, 3, 4, 5]


class Trick(NamedTuple):
    line: str
    signs: frozenset[Sign]

    def shortfall(self, way: Telling) -> float:
        """0 when the way shows every sign."""
        return fsum(sign.shortfall(way) for sign in self.signs)


def trick(line: str, *signs: Sign) -> Trick:
    return Trick(line, frozenset(signs))


@dataclass(frozen=True)
class TrickRecipe(ClimbedRecipe):
    trick: Trick
    effort: Effort | None = None  # None for a level that was not tried
    powered: ClassVar[bool] = True

    def figures(self, level: Level) -> Figures:
        return super().figures(level) | {
            "Light matters": light_matters(ways_of(level)[0], self.par, Budget()),
            "Effort": self.effort or "",
            "Trick": self.trick.line,
        }

    def _own_faults(
        self, maze: Lamplight, ways: ShortestSolutions[LampState], budget: Budget
    ) -> Iterator[float]:
        yield 2 * bool(maze.first_state.passed or maze.first_state.taken)
        told = [Telling(maze, moves) for moves in islice(ways, FEW_WAYS)]
        yield 1.5 * max(map(self.trick.shortfall, told))
        yield 0.4 * max(0, _fumbles(told[0]) - self.par // 2)
        yield self.par >= DEEP_PAR and not light_matters(maze, cast(int, ways.par), budget)

    def _blemishes(self, level: MazeLevel, ways: ShortestSolutions[LampState], budget: Budget) -> float:
        """A board can be reasoned out when its road is plain to see, and the puzzle is to get light to it.

        It should open with some light, and so with a choice. One that teaches should not feel wrong.
        """
        maze = cast(Lamplight, rules_of(level))
        way, unpowered = Telling(maze, next(iter(ways))), replace(maze, powered=False)
        repairs = best_answer(unpowered.search(unpowered.first_state, budget)).moves or []
        other_road = Telling(unpowered, repairs).road != way.road
        misleads = self.lesson is not None and self.par < DEEP_PAR and forces_setback(maze, ways)
        opening = min(len(way.lit[0]), 3)
        return ways.count + len(repairs) + _fumbles(way) + 3 * (other_road + misleads) - opening


def _fumbles(way: Telling) -> int:
    """Swaps of the orb's own room. They are always legal, so a way of little else is found only by trial."""
    return len(way.orb_moves) if way.rules.fixed_parts is None else 0
