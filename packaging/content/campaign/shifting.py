"""The recipes for shift mazes, moulds and rounds: each takes the first seed that fits."""

from abc import abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from typing import cast

from content.campaign.recipe import FEW_SOLUTIONS, Figures, Recipe
from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import Request
from mazeblocks.core.inspection import measure
from mazeblocks.core.kind import level_from_table
from mazeblocks.core.level import Level, revised, rules_of
from mazeblocks.core.search import best_answer
from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules.puzzle import ShiftPuzzle
from mazeblocks.kinds.forge.rules import generator
from mazeblocks.kinds.forge.rules.level import MouldLevel, RoundLevel
from mazeblocks.kinds.forge.rules.round import Round
from mazeblocks.kinds.maze.rules import shift_generator
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.rooms import CLOSED

_WORK_FOR_A_HINT = 20_000
_WORK_FOR_SOLUTIONS = 200_000
_ALIKE = {"W": "E", "S": "N"}


@dataclass(frozen=True)
class SeededRecipe(Recipe):
    keys: Mapping[str, object] = field(default_factory=dict, kw_only=True)  # as in the level's file

    def choose(self) -> Level:
        for seed in count(self.seed):
            with suppress(CannotGenerate):
                if (level := self.candidate(seed)) is not None:
                    return revised(level, name=self.name)
        raise AssertionError("the seeds never end")

    @abstractmethod
    def candidate(self, seed: int) -> Level | None:
        """The seed's level, if it fits."""


@dataclass(frozen=True)
class ShiftMazeRecipe(SeededRecipe):
    size: tuple[int, int]
    par: int
    closed: int  # percent of the decoys
    needs: str = ""  # verbs that the shortest solution found must have; "N" stands for any shift of a column

    def candidate(self, seed: int) -> Level | None:
        level = _maze(self, seed)
        return level if _teaches(level, self.needs) else None

    def figures(self, level: Level) -> Figures:
        return {"Needs": self.needs, "Size": _size(level), "Par": level.par}


@dataclass(frozen=True)
class MouldRecipe(SeededRecipe):
    picture: str  # rows with spaces between them
    par: int
    needs: str = ""

    def candidate(self, seed: int) -> Level | None:
        level = _mould(self, seed)
        if (
            self.challenge
            and not 0 < (measure(rules_of(level), Budget(_WORK_FOR_SOLUTIONS)).ways or 0) <= FEW_SOLUTIONS
        ):
            return None
        return level if _teaches(level, self.needs) else None

    def figures(self, level: Level) -> Figures:
        ways = {"Ways": measure(rules_of(level), Budget()).ways} if self.challenge else {}
        return {"Needs": self.needs, "Size": _size(level), "Par": level.par, **ways}


@dataclass(frozen=True)
class RoundRecipe(SeededRecipe):
    size: tuple[int, int]
    metals: str
    first_blow: int  # the moves that it takes to form a stack at the start

    def candidate(self, seed: int) -> Level | None:
        return _round(self, seed)

    def figures(self, level: Level) -> Figures:
        largest = "x".join(map(str, cast(Round, rules_of(level)).largest_stack))
        return {"Size": _size(level), "Largest stack": largest, "Moves to the first blow": self.first_blow}


def _size(level: Level) -> str:
    rules = rules_of(level)
    rows = rules.board(rules.first_state)
    return f"{len(rows[0])}x{len(rows)}"


def _maze(recipe: ShiftMazeRecipe, seed: int) -> MazeLevel:
    dice = Dice(seed + sum(recipe.name.encode()) * 1000)
    level = cast(MazeLevel, revised(shift_generator.connected_maze(*recipe.size, dice), **recipe.keys))
    rooms = shift_generator.thinned(level, recipe.closed, dice).first_state.pieces
    fused = [end for link in level.fused for end in link.ends(recipe.size)]
    if any(rooms[cell] == CLOSED for cell in fused):
        raise CannotGenerate("A pair of closed rooms teaches nothing.")
    return shift_generator.scramble_to_par(
        cast(MazeLevel, revised(level, rooms=rooms)), Request(recipe.par, seed)
    )


def _mould(recipe: MouldRecipe, seed: int) -> MouldLevel:
    pictures = {"mould": recipe.picture, "metals": str(recipe.keys.get("metals", recipe.picture))}
    grids = {key: [list(row) for row in picture.split()] for key, picture in pictures.items()}
    level = cast(MouldLevel, level_from_table({"kind": "forge", **recipe.keys, **grids}))
    return generator.scramble_to_par(level, Request(recipe.par, seed))


def _teaches(level: Level, needs: str) -> bool:
    """A shortest solution has the moves to be taught, and par depends on the locks, pivots and pairs."""
    puzzle = cast(ShiftPuzzle, rules_of(level))
    start, fixed_parts = puzzle.first_state, puzzle.fixed_parts
    answer = best_answer(puzzle.search(start, Budget(_WORK_FOR_A_HINT)))
    verbs = {move.partition(":")[2] for move in answer.moves or ()}
    if not answer.proved or not set(needs.split()) <= {_ALIKE.get(verb, verb) for verb in verbs}:
        return False
    plainer = [
        replace(puzzle, fixed_parts=replace(fixed_parts, locked=frozenset())),
        replace(puzzle, fixed_parts=replace(fixed_parts, locked=fixed_parts.fixed, pivots=frozenset())),
        replace(puzzle, first_state=start._replace(links=frozenset())),
    ]
    return all(
        best_answer(other.search(other.first_state, Budget(10 * _WORK_FOR_A_HINT))).par != level.par
        for other in plainer
        if other != puzzle
    )


def _round(recipe: RoundRecipe, seed: int) -> RoundLevel | None:
    """Its first blow is as far off as planned, its largest stack comes up, and hints win it quickly."""
    (width, height), dice = recipe.size, Dice(seed)
    deck = dice.shuffled(recipe.metals[place % len(recipe.metals)] for place in range(width * height))
    rows = [deck[y * width : (y + 1) * width] for y in range(height)]
    level = cast(RoundLevel, level_from_table({"kind": "forge", "metals": rows, "seed": seed, **recipe.keys}))
    rules = cast(Round, rules_of(level))
    state = rules.first_state
    if rules.largest_stack not in [(stack.pattern.width, stack.pattern.height) for stack in state.stacks]:
        return None
    if recipe.tutorial and any(len(stack.pieces) > len(stack.needs) for stack in state.stacks):
        return None  # a first stack of unlike metals shows that their order matters
    first = best_answer(rules.search_for_hint(state, Budget(_WORK_FOR_A_HINT))).moves
    if first is None or len(first) != recipe.first_blow + 1:
        return None
    return level if best_answer(rules.search(state, Budget(level.marks * _WORK_FOR_A_HINT))).moves else None
