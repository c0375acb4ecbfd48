"""Climbs from random boards to one that meets its recipe, and then on to a better one."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple, cast

from content.campaign.clouds.needs import Way, decides_par, needs, one_shortest_way, shortest_solutions
from content.campaign.outline import FEW_WAYS, Figures, Recipe
from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.level import Level, rules_of
from mazeblocks.core.solution import Budget, OutOfBudget
from mazeblocks.kinds.cloud.rules.events import Left, Stepped
from mazeblocks.kinds.cloud.rules.fall import Contents
from mazeblocks.kinds.cloud.rules.geometry import lattice_of
from mazeblocks.kinds.cloud.rules.level import CloudLevel, level_of
from mazeblocks.kinds.cloud.rules.pieces import COUNTERS, Block, Wall
from mazeblocks.kinds.cloud.rules.puzzle import Cloud, CloudState
from mazeblocks.kinds.cloud.rules.sketching import sketch, varied
from mazeblocks.kinds.cloud.rules.solver import first_reached
from mazeblocks.kinds.cloud.rules.target import Quota

_WORK_PER_BOARD = 9_000  # for all that a hint can ever have to search, so that hints are quick
_WORK_TO_MEET, _WORK_TO_POLISH = 200_000, 50_000  # for each turn of par
_MOST_CLIMBS = 12
_FAR = 60  # turns, for a level without a limit


@dataclass(frozen=True)
class CloudRecipe(Recipe):
    size: tuple[int, int]
    par: int
    blocks: str
    ideas: tuple[str, ...]  # each must be needed, as `needs.py` tests it
    walls: str = ""  # the special ones
    open_board: bool = False
    limited: bool = True
    counters: str = "water"
    diagonal: bool = False
    returns: bool = False
    decisive: bool = False  # par must also change without each idea

    def choose(self) -> CloudLevel:
        dice = self.dice()
        for _ in range(_MOST_CLIMBS):
            rating, cloud = _climb(self, dice)
            if rating.meets(self) and (not self.challenge or _ways(cloud, self.par) <= FEW_WAYS):
                return level_of(cloud, name=self.name, par=self.par, turns=self.par if self.limited else None)
        raise CannotGenerate(f"No board was found for {self.name}.")

    def figures(self, level: Level) -> Figures:
        return {
            "Needs": ", ".join(self.ideas),
            "Size": "x".join(map(str, self.size)),
            "Par": level.par,
            "Ways": _ways(cast(Cloud, rules_of(level)), self.par),
        }


class Rating(NamedTuple):
    par: int = 0
    ideas_needed: int = 0
    merit: float = 0.0  # only once the recipe is met, so that until then the board is free to drift

    def meets(self, recipe: CloudRecipe) -> bool:
        return (self.par, self.ideas_needed) == (recipe.par, len(recipe.ideas))


def _ways(cloud: Cloud, par: int) -> int:
    return cloud.shortest_solutions(cloud.first_state, Budget(), par).count


def _climb(recipe: CloudRecipe, dice: Dice) -> tuple[Rating, Cloud]:
    blocks = [Block(letter) for letter in recipe.blocks.split()]
    walls = [Wall[key.upper()] for key in recipe.walls.split()]
    board = sketch(lattice_of(*recipe.size), blocks, walls, dice)
    best, work = (Rating(), Cloud(CloudState(board), recipe.size, ())), Budget()
    ends = _WORK_TO_MEET * recipe.par
    while work.spent < ends:
        board = varied(best[1].first_state.contents, dice)
        if dice.below(3) == 0:
            board = varied(board, dice)
        if recipe.open_board:
            board = Contents(board.blocks, bytes(len(board.walls)))
        cloud = Cloud(CloudState(board), recipe.size, (), recipe.diagonal, recipe.returns)
        rated = _rated(cloud, recipe, work)
        if rated[0].meets(recipe) and not best[0].meets(recipe):
            ends = work.spent + _WORK_TO_POLISH * recipe.par
        best = rated if rated[0] >= best[0] else best
    return best


def _rated(cloud: Cloud, recipe: CloudRecipe, work: Budget) -> tuple[Rating, Cloud]:
    """The board with the hardest target that it has, up to the recipe's par."""
    survey = Budget(_WORK_PER_BOARD)
    try:
        reached = first_reached(cloud, recipe.par if recipe.limited else _FAR, survey)
    except OutOfBudget:
        reached = {}
    work.spend(survey.spent + 5)
    drops = sum(Block(letter).nature.counter == "water" for letter in recipe.blocks.split())
    water = range(1, drops + ("exactness" not in recipe.ideas))
    hard = [
        (par, sum(counts), counts)
        for counts, par in reached.items()
        if par <= recipe.par and counts[0] in water
    ]
    if not hard:
        return Rating(), cloud
    par, _, counts = max(hard)
    quotas = (Quota(counter, count, count) for counter, count in zip(COUNTERS, counts, strict=True))
    cloud = replace(cloud, target=tuple(quota for quota in quotas if quota.counter in recipe.counters))
    if par < recipe.par:
        return Rating(par), cloud
    # Listing every shortest way is slow, and one of them is enough to find most boards wanting.
    one_way = [one_shortest_way(cloud, work)]

    def shows(idea: str) -> bool:
        return needs(idea, cloud, one_way, work) and (
            not recipe.decisive or decides_par(idea, cloud, par, work)
        )

    if (needed := sum(shows(idea) for idea in recipe.ideas)) < len(recipe.ideas):
        return Rating(par, needed), cloud
    ways = shortest_solutions(cloud, par, work)
    needed = sum(needs(idea, cloud, ways, work) for idea in recipe.ideas)
    return Rating(par, needed, _merit(cloud, ways) if needed == len(recipe.ideas) else 0), cloud


def _merit(cloud: Cloud, ways: list[Way]) -> float:
    """Few ways to win, much rain, movement in every turn, and a whole rim round few inner walls."""
    lattice, walls = cloud.lattice, cloud.walls(cloud.first_state)
    inner_walls = sum(not lattice.on_rim(edge) for edge in walls)
    gaps = sum(lattice.on_rim(edge) and edge not in walls for edge in lattice.edges)
    least_moved = min(
        sum(isinstance(event, Stepped | Left) for event in turn.events) for way in ways for turn in way
    )
    rain = sum(quota.least for quota in cloud.target)
    return rain / 2 + min(least_moved, 4) / 3 - math.log2(len(ways)) - inner_walls / 5 - gaps / 8
