"""The recipe for a cloud: climbs from random boards to one that needs its ideas, then on to a better one."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple, cast

from content.campaign.recipe import FEW_SOLUTIONS, Figures, Recipe
from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import CannotGenerate, IllegalMove
from mazeblocks.core.generation import Candidate, climb
from mazeblocks.core.level import Level, rules_of
from mazeblocks.core.puzzle import Turn
from mazeblocks.core.search import best_answer
from mazeblocks.core.solution import Budget, ShareSpent
from mazeblocks.kinds.cloud.rules.events import Blocked, Bumped, CloudEvent, Left, Returned, Stepped
from mazeblocks.kinds.cloud.rules.fall import Contents
from mazeblocks.kinds.cloud.rules.generator import sketch, varied
from mazeblocks.kinds.cloud.rules.geometry import lattice_of
from mazeblocks.kinds.cloud.rules.level import CloudLevel, level_of
from mazeblocks.kinds.cloud.rules.pieces import BLOCK_TYPES, CODES, COUNTERS, RAIN, Block, Quota, Wall
from mazeblocks.kinds.cloud.rules.puzzle import Cloud, CloudState
from mazeblocks.kinds.cloud.rules.solver import first_reached

Turns = tuple[Turn[CloudState], ...]


def shortest_solutions(cloud: Cloud, par: int, budget: Budget) -> list[Turns]:
    return [
        _played(cloud, moves, budget) for moves in cloud.shortest_solutions(cloud.first_state, budget, par)
    ]


def one_shortest_solution(cloud: Cloud, budget: Budget) -> Turns:
    return _played(cloud, best_answer(cloud.search(cloud.first_state, budget)).moves or (), budget)


def _played(cloud: Cloud, moves: Sequence[str], budget: Budget) -> Turns:
    turns: list[Turn[CloudState]] = []
    for move in moves:
        budget.spend(5)
        turns.append(cloud.play(turns[-1].state if turns else cloud.first_state, move))
    return tuple(turns)


def decides_par(idea: str, cloud: Cloud, par: int, budget: Budget) -> bool:
    """Whether par changes without the idea. `needs` alone lets other moves win as soon."""
    plainer = [freer] if (freer := _freer(idea, cloud)) is not None else _without(idea, cloud)
    return all(plain.fewest_moves(plain.first_state, budget, par) != par for plain in plainer)


def needs(idea: str, cloud: Cloud, solutions: list[Turns], budget: Budget) -> bool:
    """Whether the level needs the idea.

    For most ideas that means that every shortest solution fails once the idea is taken out of the level.
    For those that only forbid something, it means that the level gets shorter without them.
    """
    if idea == "any turn":
        first = cloud.first_state
        return all(cloud.play(first, move).state.status == "won" for move in cloud.legal_moves(first))
    if (freer := _freer(idea, cloud)) is not None:
        limited = freer.first_state._replace(turns_left=len(solutions[0]) - 1)
        return best_answer(freer.search(limited, budget)).moves is not None
    if idea in _EVENTS_NEEDED and not all(any(map(_EVENTS_NEEDED[idea], solution)) for solution in solutions):
        return False
    return not any(_wins(plain, solution) for plain in _without(idea, cloud) for solution in solutions)


def _freer(idea: str, cloud: Cloud) -> Cloud | None:
    if idea == "X":
        return _exchanged(cloud, "blocks", CODES[Block("X")], 0)
    if idea == "sponge":
        return _exchanged(cloud, "walls", Wall.SPONGE, Wall.SOLID)
    if idea == "exactness":
        return replace(cloud, target=tuple(quota._replace(most=999) for quota in cloud.target))
    if idea == "restraint":  # with the gases
        loose = (quota if quota.counter == "water" else quota._replace(most=999) for quota in cloud.target)
        return replace(cloud, target=tuple(loose))
    return None


def _without(idea: str, cloud: Cloud) -> list[Cloud]:
    """The level with the idea taken out, in each way that it can be."""
    if idea in BLOCK_TYPES:
        return [_exchanged(cloud, "blocks", CODES[Block(idea)], plain) for plain in (CODES[Block(RAIN)], 0)]
    if idea.upper() in Wall.__members__:
        wall = Wall[idea.upper()]
        if wall is Wall.SOLID:  # with no walls at all, the first turn would do
            return [_exchanged(cloud, "walls", wall, 0)]
        return [_exchanged(cloud, "walls", wall, plain) for plain in (Wall.SOLID, 0)]
    others = {"tilting": [replace(cloud, diagonal=False)], "returning": [replace(cloud, returns=False)]}
    return (others | {"blocking": [], "gliding": []})[idea]


def _exchanged(cloud: Cloud, part: str, old: int, new: int) -> Cloud:
    contents = cloud.first_state.contents
    codes = getattr(contents, part).replace(bytes([old]), bytes([new]))
    return replace(cloud, first_state=cloud.first_state._replace(contents=contents._replace(**{part: codes})))


def _wins(cloud: Cloud, solution: Turns) -> bool:
    """Whether the same moves win, and only with the last of them."""
    state = cloud.first_state
    try:
        for turn in solution:
            state = cloud.play(state, turn.move).state
    except IllegalMove:
        return False
    return state.status == "won"


def _cells(turn: Turn[CloudState], *kinds: type[CloudEvent]) -> set[object]:
    return {event.cell for event in turn.events if isinstance(event, kinds)}


def _leaves_a_drop_hanging(turn: Turn[CloudState]) -> bool:
    moved = _cells(turn, Stepped, Left)
    return any(isinstance(event, Blocked) and event.by in moved for event in turn.events)


# What every shortest solution must show in one of its turns
_EVENTS_NEEDED: dict[str, Callable[[Turn[CloudState]], bool]] = {
    "blocking": _leaves_a_drop_hanging,
    "gliding": lambda turn: bool(_cells(turn, Bumped) & _cells(turn, Stepped)),
    "returning": lambda turn: bool(_cells(turn, Returned)),
}


_WORK_PER_BOARD = 9_000  # for all that a hint can ever have to search, so that hints are quick
_WORK_TO_MEET, _WORK_TO_POLISH = 200_000, 50_000  # for each turn of par
_MOST_CLIMBS = 12
_FAR = 60  # turns, for a level without a limit


@dataclass(frozen=True)
class CloudRecipe(Recipe):
    size: tuple[int, int]
    par: int
    blocks: str
    ideas: tuple[str, ...]  # each must be needed, as `needs` tests it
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
            cloud, rating = _climb(self, dice)
            if rating.meets(self) and (
                not self.challenge or _count_solutions(cloud, self.par) <= FEW_SOLUTIONS
            ):
                return level_of(cloud, name=self.name, par=self.par, turns=self.par if self.limited else None)
        raise CannotGenerate(f"No board was found for {self.name}.")

    def figures(self, level: Level) -> Figures:
        return {
            "Needs": ", ".join(self.ideas),
            "Size": "x".join(map(str, self.size)),
            "Par": level.par,
            "Ways": _count_solutions(cast(Cloud, rules_of(level)), self.par),
        }


class Rating(NamedTuple):
    par: int = 0
    ideas_needed: int = 0
    score: float = 0.0  # only once the recipe is met, so that until then the board is free to drift

    def meets(self, recipe: CloudRecipe) -> bool:
        return (self.par, self.ideas_needed) == (recipe.par, len(recipe.ideas))


def _count_solutions(cloud: Cloud, par: int) -> int:
    return cloud.shortest_solutions(cloud.first_state, Budget(), par).count


def _climb(recipe: CloudRecipe, dice: Dice) -> Candidate[Cloud]:
    blocks = [Block(letter) for letter in recipe.blocks.split()]
    walls = [Wall[key.upper()] for key in recipe.walls.split()]
    first = Cloud(CloudState(sketch(lattice_of(*recipe.size), blocks, walls, dice)), recipe.size, ())
    work = Budget()

    def edit(here: Candidate[Cloud]) -> Candidate[Cloud]:
        board = varied(here.board.first_state.contents, dice)
        if dice.below(3) == 0:
            board = varied(board, dice)
        if recipe.open_board:
            board = Contents(board.blocks, bytes(len(board.walls)))
        return _rated(
            Cloud(CloudState(board), recipe.size, (), recipe.diagonal, recipe.returns), recipe, work
        )

    steps = climb(Candidate(first, Rating()), edit)
    best = next(
        best for best in steps if best.score.meets(recipe) or work.spent >= _WORK_TO_MEET * recipe.par
    )
    if not best.score.meets(recipe):
        return best
    ends = work.spent + _WORK_TO_POLISH * recipe.par
    return next(best for best in steps if work.spent >= ends)


def _rated(cloud: Cloud, recipe: CloudRecipe, work: Budget) -> Candidate[Cloud]:
    """The board with the hardest target that it has, up to the recipe's par."""
    reached = {}
    with suppress(ShareSpent):
        reached = first_reached(cloud, recipe.par if recipe.limited else _FAR, work.share(_WORK_PER_BOARD))
    work.spend(5)
    drops = sum(Block(letter).nature.counter == "water" for letter in recipe.blocks.split())
    water = range(1, drops if "exactness" in recipe.ideas else drops + 1)
    hard = [
        (par, sum(counts), counts)
        for counts, par in reached.items()
        if par <= recipe.par and counts[0] in water
    ]
    if not hard:
        return Candidate(cloud, Rating())
    par, _, counts = max(hard)
    quotas = (Quota(counter, count, count) for counter, count in zip(COUNTERS, counts, strict=True))
    cloud = replace(cloud, target=tuple(quota for quota in quotas if quota.counter in recipe.counters))
    if par < recipe.par:
        return Candidate(cloud, Rating(par))
    # Listing every shortest solution is slow, and one of them is enough to find most boards wanting.
    one_solution = [one_shortest_solution(cloud, work)]

    def shows(idea: str) -> bool:
        return needs(idea, cloud, one_solution, work) and (
            not recipe.decisive or decides_par(idea, cloud, par, work)
        )

    if (needed := sum(shows(idea) for idea in recipe.ideas)) < len(recipe.ideas):
        return Candidate(cloud, Rating(par, needed))
    solutions = shortest_solutions(cloud, par, work)
    needed = sum(needs(idea, cloud, solutions, work) for idea in recipe.ideas)
    return Candidate(
        cloud, Rating(par, needed, _score(cloud, solutions) if needed == len(recipe.ideas) else 0)
    )


def _score(cloud: Cloud, solutions: list[Turns]) -> float:
    """Few solutions, much rain, movement in every turn, and a whole rim round few inner walls."""
    lattice, walls = cloud.lattice, cloud.walls(cloud.first_state)
    inner_walls = sum(not lattice.on_rim(edge) for edge in walls)
    gaps = sum(lattice.on_rim(edge) and edge not in walls for edge in lattice.edges)
    least_moved = min(
        sum(isinstance(event, Stepped | Left) for event in turn.events)
        for solution in solutions
        for turn in solution
    )
    rain = sum(quota.least for quota in cloud.target)
    return rain / 2 + min(least_moved, 4) / 3 - math.log2(len(solutions)) - inner_walls / 5 - gaps / 8
