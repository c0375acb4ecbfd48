"""The climb: a board is edited, and the edit is kept unless it leaves the board further from its recipe."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf, log2
from typing import ClassVar, cast

from content.campaign.climbing.checks import hints_stay_quick, idle_parts
from content.campaign.climbing.kit import Arrangement, Kit
from content.campaign.outline import FEW_WAYS, Figures, Recipe
from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.level import Level, revised, rules_of
from mazeblocks.core.measuring.solutions import ShortestSolutions
from mazeblocks.core.solution import Budget, OutOfBudget
from mazeblocks.kinds.maze.rules.lamplight.lighting import LampState
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.measures import AnyMaze, forces_setback

DEEP_PAR = 4  # a shorter level brings in an idea, and is not held to the measures

_LEAST_WORK, _MOST_WORK = 150_000, 2_500_000
_WORK_PER_MOVE, _WORK_PER_EDIT = 700, 25  # a board that takes more sprawls too far for a player too
_PATIENCE, _POLISHING_WORK = 700, 50_000
_HINT_WALKS, _HINT_WORK = 40, 15_000
_SLIP = 0.6  # how much worse a board may be, at most, and still be kept
_WORTH_OF_A_MOVE = 0.7


@dataclass(frozen=True)
class ClimbedRecipe(Recipe):
    """A maze with few shortest ways and a forced setback, in which every part counts."""

    size: tuple[int, int]
    par: int
    kit: Kit
    powered: ClassVar[bool] = False

    def choose(self) -> Level:
        dice, work = self.dice(), Budget()
        found: list[tuple[float, MazeLevel]] = []
        while work.spent < _MOST_WORK:
            if (board := self._climb(dice, work)) is not None:
                found.append(self._polished(board, dice, work))
            found.sort(key=lambda judged: -judged[0])
            while found and work.spent > _LEAST_WORK:
                _, level = found.pop()
                if hints_stay_quick(level, _HINT_WALKS, _HINT_WORK):
                    return revised(level, name=self.name, par=self.par)
                work.spend(2 * _HINT_WORK)
        raise CannotGenerate(f"No board was found for {self.name}.")

    def figures(self, level: Level) -> Figures:
        maze, ways = ways_of(level)
        size = "x".join(map(str, self.size))
        return {"Size": size, "Par": ways.par, "Ways": ways.count, "Setback": forces_setback(maze, ways)}

    def _faults(
        self, level: MazeLevel, ways: ShortestSolutions[LampState], budget: Budget
    ) -> Iterator[float]:
        """How far the level is from each thing that is asked of it, the cheapest to learn first."""
        maze, par = _maze_of(level), cast(int, ways.par)
        yield _WORTH_OF_A_MOVE * abs(par - self.par)
        yield max(0, log2(ways.count / FEW_WAYS)) / 2
        yield self.par >= DEEP_PAR and not forces_setback(maze, ways)
        yield from self._own_faults(maze, ways, budget)
        for _ in idle_parts(level, par, budget):
            yield 0.7

    def _own_faults(
        self, maze: Lamplight, ways: ShortestSolutions[LampState], budget: Budget
    ) -> Iterator[float]:
        yield from ()

    def _blemishes(self, level: MazeLevel, ways: ShortestSolutions[LampState], budget: Budget) -> float:
        """Tells apart the boards that have no fault."""
        return ways.count

    def _climb(self, dice: Dice, work: Budget) -> Arrangement | None:
        """A board without a fault, or None once the edits have stopped helping."""
        board, distance, nearest, stale = self.kit.dealt(self.size, dice), inf, inf, 0
        while stale < _PATIENCE and work.spent < _MOST_WORK:
            edited = self.kit.dealt(self.size, dice) if distance == inf else self.kit.edited(board, dice)
            allowed = distance + _SLIP * (dice.below(100) / 100) ** 4
            if edited != board and (found := self._distance(edited, allowed, work)) < inf:
                board, distance = edited, found
            if distance == 0:
                return board
            nearest, stale = (distance, 0) if distance < nearest else (nearest, stale + 1)
        return None

    def _distance(self, board: Arrangement, allowed: float, work: Budget) -> float:
        """The sum of the board's faults. It is infinite, and soon known, when that is more than allowed."""
        budget, total = Budget(_WORK_PER_MOVE * max(self.par, DEEP_PAR)), 0.0
        try:
            if (level := self.kit.level(board, powered=self.powered)) is None:
                return inf
            rules = _maze_of(level)
            ways = rules.shortest_solutions(
                rules.first_state, budget, self.par + (allowed >= _WORTH_OF_A_MOVE)
            )
            if not ways.par:
                return inf
            for fault in self._faults(level, ways, budget):
                if (total := total + fault) > allowed:
                    return inf
        except OutOfBudget:
            return inf
        finally:
            work.spend(_WORK_PER_EDIT + budget.spent)
        return total

    def _polished(self, board: Arrangement, dice: Dice, work: Budget) -> tuple[float, MazeLevel]:
        """Climbs on among faultless boards, towards fewer blemishes."""
        best, ends = self._judged(board, work), work.spent + _POLISHING_WORK
        while work.spent < ends:
            edited = self.kit.edited(board, dice)
            faultless = edited != board and self._distance(edited, 0, work) == 0
            if faultless and (judged := self._judged(edited, work))[0] <= best[0]:
                board, best = edited, judged
        return best

    def _judged(self, board: Arrangement, work: Budget) -> tuple[float, MazeLevel]:
        level = cast(MazeLevel, self.kit.level(board, powered=self.powered))
        rules = _maze_of(level)
        return self._blemishes(level, rules.shortest_solutions(rules.first_state, work), work), level


def _maze_of(level: Level) -> Lamplight:
    """A plain maze too is given to the lamplight solver, which lists the ways of a small board far sooner."""
    rules = cast(AnyMaze, rules_of(level))
    return rules if isinstance(rules, Lamplight) else Lamplight(rules)


def ways_of(level: Level) -> tuple[Lamplight, ShortestSolutions[LampState]]:
    maze = _maze_of(level)
    return maze, maze.shortest_solutions(maze.first_state, Budget())
