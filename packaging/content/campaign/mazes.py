"""The recipe for a plain swap maze: deals candidates, and keeps the one most worth thinking about."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal, cast

from content.campaign.recipe import Figures, Recipe
from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import Request
from mazeblocks.core.grid import Cell, Grid
from mazeblocks.core.level import Level, revised, rules_of
from mazeblocks.core.search import best_answer
from mazeblocks.core.solution import Budget, OutOfBudget
from mazeblocks.kinds.maze.rules.generator import scramble_to_par
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.paths import reached
from mazeblocks.kinds.maze.rules.rooms import CLOSED, GLYPHS, Openings, swapped
from mazeblocks.kinds.maze.rules.solver.board import Board, Swap, fits
from mazeblocks.kinds.maze.rules.solver.bounds import Matching
from mazeblocks.kinds.maze.rules.solver.exact import Routes, find_swaps


@dataclass(frozen=True)
class MazeMeasures:
    routes: int  # that can be completed in par
    good_first_swaps: int  # that begin a shortest solution
    legal_swaps: int
    decoys: int  # routes that look as near to done as the right one, and take one or two swaps more
    greed_fails: bool  # the swaps that bring the glow nearest to the goal all lose par
    double_swaps: int  # in a shortest solution: those that bring two of the route's rooms nearer their places
    used: frozenset[int]  # the cells whose rooms that solution moves or leads the route through

    @property
    def score(self) -> float:
        return (
            6 / self.routes
            - 4 * self.good_first_swaps / self.legal_swaps
            + min(self.decoys, 3)
            + (2 if self.greed_fails else 0)
            + 2 * min(self.double_swaps, 2)
        )


def measure(level: MazeLevel, par: int, budget: Budget) -> MazeMeasures:
    board = Board(level.rooms, level.start, level.goal, level.locked)
    routes = Routes(board, budget)
    solved = [(route, swaps) for route in routes.within(par) if (swaps := find_swaps(route, par)) is not None]
    best = [route for route, _ in solved]
    legal = [(cell, other) for cell in range(board.size) for other in board.partners[cell] if cell < other]
    good = [swap for swap in legal if any(_keeps_par(route, swap, par) for route in best)]
    fewest_gaps = min(map(_gaps, best))
    lookalikes = (route for route in routes.within(par + 2) if _gaps(route) <= fewest_gaps)
    decoys = [route for route in lookalikes if find_swaps(route, par) is None and find_swaps(route, par + 2)]
    greedy = _greediest(level, legal)
    route, swaps = min(solved, key=lambda solution: _double_swaps(*solution))
    return MazeMeasures(
        routes=len(best),
        good_first_swaps=len(good),
        legal_swaps=len(legal),
        decoys=len(decoys),
        greed_fails=bool(greedy) and set(greedy).isdisjoint(good),
        double_swaps=_double_swaps(route, swaps),
        used=frozenset(cell for cell, need in enumerate(route.needs) if need).union(*swaps),
    )


def hints_are_quick(level: MazeLevel, shuffles: int, most_work: int) -> bool:
    """Whether par is proved within that much work from each of a number of shuffled positions."""
    board, dice = Board(level.rooms, level.start, level.goal, level.locked), Dice(0)
    for _ in range(shuffles):
        decks = [dice.shuffled(stock.elements()) for stock in board.stock]
        rooms = replace(level.rooms, items=tuple(decks[region].pop() for region in board.region))
        if not best_answer(rules_of(level).search(rooms, Budget(most_work))).proved:
            return False
    return True


def _keeps_par(route: Matching, swap: Swap, par: int) -> bool:
    after = route.swapping(*swap, 2 * (par - 1))
    return after is not None and find_swaps(after, par - 1) is not None


def _gaps(route: Matching) -> int:
    return sum(not fits(room, need) for room, need in zip(route.rooms, route.needs, strict=True))


def _greediest(level: MazeLevel, legal: list[Swap]) -> list[Swap]:
    """The swaps that bring the glow nearest to the goal, if any brings it nearer."""

    def steps_left(rooms: Grid[int]) -> int:
        return min(map(level.goal.steps_to, reached(rooms, level.start)))

    after = {swap: steps_left(swapped(level.rooms, *map(level.rooms.cell, swap))) for swap in legal}
    nearest = min(*after.values(), steps_left(level.rooms) - 1)
    return [swap for swap in legal if after[swap] == nearest]


def _double_swaps(route: Matching, swaps: list[Swap]) -> int:
    """Works backwards from the won board, where each room of the route is in its place."""
    place_of = {cell: cell for cell, need in enumerate(route.needs) if need}
    doubles = 0
    for first, second in reversed(swaps):
        moved = {
            source: place_of.pop(target)
            for source, target in ((first, second), (second, first))
            if target in place_of
        }
        doubles += (
            sum(
                _distance(route, source, place) > _distance(route, first + second - source, place)
                for source, place in moved.items()
            )
            == 2
        )
        place_of |= moved
    return doubles


def _distance(route: Matching, cell: int, other: int) -> int:
    return route.board.distances_from(cell, route.budget).distance[other]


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
        measures = measure(cast(MazeLevel, level), self.par, Budget())
        return {
            "About": self.ideas[0],
            "Size": f"{self.width}x{self.height}",
            "Par": level.par,
            "Routes": measures.routes,
            "Good first swaps": f"{measures.good_first_swaps} of {measures.legal_swaps}",
            "Decoys": measures.decoys,
            "Greed fails": measures.greed_fails,
            "Doubles": measures.double_swaps,
        }


def _score(recipe: MazeRecipe, measures: MazeMeasures) -> float:
    """A level that teaches should have one plain answer and no traps."""
    if recipe.tutorial:
        return 1 / measures.routes - measures.greed_fails - measures.decoys - measures.double_swaps / 2
    return measures.score


def _candidates(recipe: MazeRecipe) -> Iterator[tuple[MazeLevel, MazeMeasures]]:
    dice = recipe.dice()
    for _ in range(_DEALS):
        with suppress(CannotGenerate, OutOfBudget):
            level = _scrambled(_deal(recipe, dice), recipe.par, dice.roll())
            if _depends_on(recipe.ideas[0], level, recipe):
                measures = measure(level, recipe.par, Budget(_MEASURING_WORK))
                if _comes_into_play(recipe.ideas[0], level, measures):
                    yield level, measures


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
            if recipe.par - 2 <= start.steps_to(goal) <= recipe.par - 1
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


def _comes_into_play(idea: Idea, level: MazeLevel, measures: MazeMeasures) -> bool:
    """Whether the solution moves one of the idea's rooms, or leads through one."""
    if idea == "locks":
        return any(level.rooms.index(cell) in measures.used for cell in level.locked)
    return idea not in SHAPES_OF or any(level.rooms.items[cell] in SHAPES_OF[idea] for cell in measures.used)
