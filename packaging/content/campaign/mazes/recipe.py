"""Deals candidates for a recipe and keeps the one with the most insight."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Literal, cast

from content.campaign.mazes.insight import Insight, hints_are_quick, measure
from content.campaign.outline import Figures, Recipe
from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import Request
from mazeblocks.core.grid import Cell, Grid
from mazeblocks.core.level import Level, revised, rules_of
from mazeblocks.core.search import best_answer
from mazeblocks.core.solution import Budget, OutOfBudget
from mazeblocks.kinds.maze.rules.generator import scramble_to_par
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.rooms import CLOSED, GLYPHS, Openings

Idea = Literal["straights", "corners", "junctions", "dead ends", "closed rooms", "moved ends", "locks"]

SHAPES_OF: dict[Idea, list[Openings]] = {
    "straights": [GLYPHS.index(glyph) for glyph in "─│"],
    "corners": [GLYPHS.index(glyph) for glyph in "└┌┐┘"],
    "junctions": [GLYPHS.index(glyph) for glyph in "├┬┤┴┼"],
    "dead ends": [GLYPHS.index(glyph) for glyph in "╵╶╷╴"],
    "closed rooms": [GLYPHS.index(".")],
}

_DEALS = 150
_POLLS_PER_PAR = 60  # how long a deal may take to reach its par, counted in calls of `stop`
_MEASURING_WORK = 60_000
_HINT_SHUFFLES = 60
_HINT_WORK = 30_000
_WEIGHTS: dict[Idea, int] = {"straights": 3, "corners": 5, "junctions": 2, "dead ends": 2, "closed rooms": 2}


@dataclass(frozen=True)
class MazeRecipe(Recipe):
    width: int
    height: int
    par: int
    ideas: tuple[Idea, ...]  # the first is the one that the level is about
    ends: tuple[Cell, Cell] | None = None  # start and goal, where the plan fixes them

    def choose(self) -> MazeLevel:
        ranked = sorted(_candidates(self), key=lambda candidate: -_score(self, candidate[1]))
        for level, _ in ranked:
            if hints_are_quick(level, _HINT_SHUFFLES, _HINT_WORK):
                return level
        raise CannotGenerate(f"None of {len(ranked)} candidates will do for {self.name}.")

    def figures(self, level: Level) -> Figures:
        insight = measure(cast(MazeLevel, level), self.par, Budget())
        return {
            "About": self.ideas[0],
            "Size": f"{self.width}x{self.height}",
            "Par": level.par,
            "Routes": insight.routes,
            "Good first swaps": f"{insight.good_first_swaps} of {insight.legal_swaps}",
            "Decoys": insight.decoys,
            "Greed fails": insight.greed_fails,
            "Doubles": insight.double_swaps,
        }


def _score(recipe: MazeRecipe, insight: Insight) -> float:
    """A level that teaches should have one plain answer and no traps."""
    if recipe.tutorial:
        return 1 / insight.routes - insight.greed_fails - insight.decoys - insight.double_swaps / 2
    return insight.score


def _candidates(recipe: MazeRecipe) -> Iterator[tuple[MazeLevel, Insight]]:
    dice = recipe.dice()
    for _ in range(_DEALS):
        with suppress(CannotGenerate, OutOfBudget):
            level = _scrambled(_deal(recipe, dice), recipe.par, dice.roll())
            if _depends_on(recipe.ideas[0], level, recipe):
                insight = measure(level, recipe.par, Budget(_MEASURING_WORK))
                if _comes_into_play(recipe.ideas[0], level, insight):
                    yield level, insight


def _scrambled(level: MazeLevel, par: int, seed: int) -> MazeLevel:
    polls = count()
    return scramble_to_par(level, Request(par, seed, stop=lambda: next(polls) > _POLLS_PER_PAR * par))


def _deal(recipe: MazeRecipe, dice: Dice) -> MazeLevel:
    """Random rooms of the recipe's kinds, with one of each at least, and several of the kind it is about."""
    kinds = [idea for idea in recipe.ideas if idea in SHAPES_OF]
    weighted = [kind for kind in kinds for _ in range(_WEIGHTS[kind])]
    size = recipe.width * recipe.height
    drawn = kinds + ([recipe.ideas[0]] * (size // 8) if recipe.ideas[0] in SHAPES_OF else [])
    drawn += [dice.pick(weighted) for _ in range(size - len(drawn))]
    rooms = Grid(
        recipe.width, recipe.height, tuple(dice.pick(SHAPES_OF[kind]) for kind in dice.shuffled(drawn))
    )
    start, goal = recipe.ends or _ends(recipe, list(rooms.cells()), dice)
    lockable = [cell for cell in rooms.cells() if cell not in (start, goal) and rooms[cell].bit_count() > 1]
    locks = len(rooms.items) // 6 if "locks" in recipe.ideas else 0
    locked = frozenset(dice.shuffled(lockable)[:locks])
    return MazeLevel(name=recipe.name, rooms=rooms, start=start, goal=goal, locked=locked)


def _ends(recipe: MazeRecipe, cells: list[Cell], dice: Dice) -> tuple[Cell, Cell]:
    if "moved ends" not in recipe.ideas:
        return cells[0], cells[-1]
    return dice.pick(
        [
            (start, goal)
            for start in cells[1:]
            for goal in cells[:-1]
            if recipe.par - 2 <= abs(start.x - goal.x) + abs(start.y - goal.y) <= recipe.par - 1
        ]
    )


def _depends_on(idea: Idea, level: MazeLevel, recipe: MazeRecipe) -> bool:
    """Whether taking the idea away changes par: by lifting the locks, or closing or opening its rooms."""
    if idea == "moved ends":
        return True
    if idea == "locks":
        without = revised(level, locked=frozenset())
    else:
        stand_in = SHAPES_OF["junctions"][-1] if idea == "closed rooms" else CLOSED
        rooms = tuple(stand_in if room in SHAPES_OF[idea] else room for room in level.rooms.items)
        without = revised(level, rooms=Grid(recipe.width, recipe.height, rooms))
    answers = rules_of(without).search(cast(MazeLevel, without).rooms, Budget(_MEASURING_WORK))
    answer = best_answer(answers)
    return answer.par != recipe.par if answer.proved else (answer.lower_bound or 0) > recipe.par


def _comes_into_play(idea: Idea, level: MazeLevel, insight: Insight) -> bool:
    """Whether the solution moves one of the idea's rooms, or leads through one."""
    if idea == "locks":
        return any(level.rooms.index(cell) in insight.used for cell in level.locked)
    return idea not in SHAPES_OF or any(level.rooms.items[cell] in SHAPES_OF[idea] for cell in insight.used)
