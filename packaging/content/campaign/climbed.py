"""The recipe for a maze that needs an idea: deals a board from a kit, and climbs by single edits."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from math import inf, log2
from typing import ClassVar, NamedTuple, cast

from pydantic import ValidationError

from content.campaign.recipe import FEW_SOLUTIONS, Figures, Recipe
from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import Candidate, climb
from mazeblocks.core.grid import Cell, Grid, Side
from mazeblocks.core.level import Level, removables_of, revised, rules_of
from mazeblocks.core.search import best_answer
from mazeblocks.core.solution import Budget, OutOfBudget, ShortestSolutions
from mazeblocks.kinds._shifting.rules.moves import Link
from mazeblocks.kinds.maze.rules.lamplight.fields import LETTERS, LetteredCells
from mazeblocks.kinds.maze.rules.lamplight.lighting import LightState
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.measures import AnyMaze, forces_setback
from mazeblocks.kinds.maze.rules.rooms import CLOSED, GLYPHS, Rooms, swapped

# Rooms to draw from; one that is listed twice comes twice as often.
HALLS = "─│└┌┐┘" * 3
JUNCTIONS = HALLS + "├┬┤┴"
DEAD_ENDS = JUNCTIONS + "╵╶╷╴"


class Arrangement(NamedTuple):
    rooms: Rooms
    marks: tuple[Cell, ...]  # start, goal, stops, keys, gates, locks, pivots, pairs, lamp and frost


@dataclass(frozen=True, kw_only=True)
class Kit:
    shapes: str = DEAD_ENDS
    featuring: str = ""  # shapes of which the board has two at least
    shift: bool = False
    corners: bool = False  # whether the start stays at the top left, and the goal at the bottom right
    stones: int = 0
    stops: int = 0
    keys: int = 0
    gates: int = 0
    locks: int = 0
    pivots: int = 0
    pairs: int = 0  # each is marked by its left room
    lamp: bool = False
    frost: int = 0

    @property
    def _counts(self) -> tuple[int, ...]:
        return (
            2,
            self.stops,
            self.keys,
            self.gates,
            self.locks,
            self.pivots,
            self.pairs,
            self.lamp,
            self.frost,
        )

    def dealt(self, size: tuple[int, int], dice: Dice) -> Arrangement:
        shapes = [self._shape(dice) for _ in range(size[0] * size[1] - self.stones)]
        rooms = Grid(*size, tuple(dice.shuffled(shapes + [CLOSED] * self.stones)))
        first, *between, last = cells = list(rooms.cells())
        marks = [first, last, *dice.shuffled(between)] if self.corners else dice.shuffled(cells)
        return Arrangement(rooms, tuple(marks[: sum(self._counts)]))

    def edited(self, board: Arrangement, dice: Dice) -> Arrangement:
        """With one room changed, two rooms exchanged, or one mark moved."""
        rooms, marks = board
        cell, edit = rooms.cell(dice.below(len(rooms.items))), dice.below(10)
        movable = range(2 if self.corners else 0, len(marks))
        if edit < 2 and movable:
            mark = dice.pick(movable)
            return Arrangement(rooms, (*marks[:mark], cell, *marks[mark + 1 :]))
        if edit < 5 or rooms[cell] == CLOSED:
            return Arrangement(swapped(rooms, cell, rooms.cell(dice.below(len(rooms.items)))), marks)
        return Arrangement(rooms.replace({cell: self._shape(dice)}), marks)

    def level(self, board: Arrangement, *, powered: bool) -> MazeLevel | None:
        """None if that is no valid level, or would be hard to read for marks that share a cell."""
        marks = iter(board.marks)
        (start, goal), stops, keys, gates, locks, pivots, pairs, lamp, frost = (
            tuple(islice(marks, n)) for n in self._counts
        )
        apart = [*board.marks, *(cell.step(Side.E) for cell in pairs)]
        overlaps_allowed = 1 if goal in gates else 0
        if len(apart) - len(set(apart)) > overlaps_allowed or start.steps_to(goal) < 2:
            return None
        if any(board.rooms[cell].bit_count() < 2 for cell in locks):
            return None
        if self.featuring and sum(GLYPHS[room] in self.featuring for room in board.rooms.items) < 2:
            return None
        letters = LETTERS[: self.keys]
        try:
            return MazeLevel(
                movement="shift" if self.shift else "swap",
                rooms=board.rooms,
                start=start,
                goal=goal,
                locked=frozenset(locks),
                pivots=frozenset(pivots),
                fused=frozenset(Link(cell, Side.E) for cell in pairs),
                powered=powered,
                stops=stops,
                keys=LetteredCells(zip(keys, letters, strict=True)),
                gates=LetteredCells(zip(gates, cycle(letters))),
                lamp=lamp[0] if lamp else None,
                frost=frozenset(frost),
            )
        except ValidationError:
            return None

    def _shape(self, dice: Dice) -> int:
        return GLYPHS.index(dice.pick(self.shapes))


def idle_parts(level: MazeLevel, par: int, budget: Budget) -> Iterator[str]:
    """Each stop, gate, lock or other part without which par would be the same. Raises OutOfBudget.

    This asks more than `inspect`, which is content if a part changes the number of solutions.
    """
    for part in removables_of(level):
        # A pivot has to matter by its spin, so its room stays fixed.
        held = {"locked": level.locked.union(part.cells)} if part.what == "pivot" else {}
        rules = rules_of(revised(level, **part.changes, **held))
        if rules.fewest_moves(rules.first_state, budget, par) == par:
            yield str(part)


def hints_stay_quick(level: Level, walks: int, most_work: int) -> bool:
    """Whether par or a dead end is proved within that much work, at the end of each of some random walks."""
    rules, dice = rules_of(level), Dice(0)
    for _ in range(walks):
        state = rules.first_state
        for _ in range(1 + dice.below(30)):
            if moves := rules.legal_moves(state):
                state = rules.play(state, dice.pick(moves)).state
        if not best_answer(rules.search(state, Budget(most_work))).proved:
            return False
    return True


DEEP_PAR = 4  # a shorter level brings in an idea, and is not held to the measures

_LEAST_WORK, _MOST_WORK = 150_000, 2_500_000
_WORK_PER_MOVE, _WORK_PER_EDIT = 700, 25  # a board that takes more sprawls too far for a player too
_PATIENCE, _POLISHING_WORK = 700, 50_000
_HINT_WALKS, _HINT_WORK = 40, 15_000
_SLIP = 0.6  # how much worse a board may be, at most, and still be kept
_WORTH_OF_A_MOVE = 0.7


@dataclass(frozen=True)
class ClimbedRecipe(Recipe):
    """A maze with few shortest solutions and a forced setback, in which every part counts."""

    size: tuple[int, int]
    par: int
    kit: Kit
    powered: ClassVar[bool] = False

    def choose(self) -> Level:
        dice, work = self.dice(), Budget()
        found: list[Candidate[Arrangement]] = []
        while work.spent < _MOST_WORK:
            if (board := self._climb(dice, work)) is not None:
                found.append(self._polished(board, dice, work))
            found.sort(key=lambda candidate: candidate.score)
            while found and work.spent > _LEAST_WORK:
                level = self._level(found.pop().board)
                if hints_stay_quick(level, _HINT_WALKS, _HINT_WORK):
                    return revised(level, name=self.name, par=self.par)
                work.spend(2 * _HINT_WORK)
        raise CannotGenerate(f"No board was found for {self.name}.")

    def figures(self, level: Level) -> Figures:
        maze, solutions = solutions_of(level)
        size = "x".join(map(str, self.size))
        return {
            "Size": size,
            "Par": solutions.par,
            "Ways": solutions.count,
            "Setback": forces_setback(maze, solutions),
        }

    def _faults(
        self, level: MazeLevel, solutions: ShortestSolutions[LightState], budget: Budget
    ) -> Iterator[float]:
        """How far the level is from each thing that is asked of it, the cheapest to learn first."""
        maze, par = _maze_of(level), cast(int, solutions.par)
        yield _WORTH_OF_A_MOVE * abs(par - self.par)
        yield max(0, log2(solutions.count / FEW_SOLUTIONS)) / 2
        if self.par >= DEEP_PAR and not forces_setback(maze, solutions):
            yield 1
        yield from self._own_faults(maze, solutions, budget)
        for _ in idle_parts(level, par, budget):
            yield 0.7

    def _own_faults(
        self, maze: Lamplight, solutions: ShortestSolutions[LightState], budget: Budget
    ) -> Iterator[float]:
        yield from ()

    def _minor_faults(
        self, level: MazeLevel, solutions: ShortestSolutions[LightState], budget: Budget
    ) -> float:
        """Tells apart the boards that have no fault."""
        return solutions.count

    def _climb(self, dice: Dice, work: Budget) -> Arrangement | None:
        """A board without a fault, or None once the edits have stopped helping."""

        def edit(here: Candidate[Arrangement]) -> Candidate[Arrangement] | None:
            board, distance = here.board, -here.score
            edited = self.kit.dealt(self.size, dice) if distance == inf else self.kit.edited(board, dice)
            allowed = distance + _SLIP * (dice.below(100) / 100) ** 4
            if edited != board and (found := self._distance(edited, allowed, work)) < inf:
                return Candidate(edited, -found)
            return None

        start = Candidate(self.kit.dealt(self.size, dice), -inf)
        for board, score in climb(start, edit, _PATIENCE, keep_worse=True):
            if score == 0:
                return board
            if work.spent >= _MOST_WORK:
                break
        return None

    def _distance(self, board: Arrangement, allowed: float, work: Budget) -> float:
        """The sum of the board's faults. It is infinite, and soon known, when that is more than allowed."""
        budget, total = Budget(_WORK_PER_MOVE * max(self.par, DEEP_PAR)), 0.0
        try:
            if (level := self.kit.level(board, powered=self.powered)) is None:
                return inf
            rules = _maze_of(level)
            most = self.par + 1 if allowed >= _WORTH_OF_A_MOVE else self.par
            solutions = rules.shortest_solutions(rules.first_state, budget, most)
            if not solutions.par:
                return inf
            for fault in self._faults(level, solutions, budget):
                if (total := total + fault) > allowed:
                    return inf
        except OutOfBudget:
            return inf
        finally:
            work.spend(_WORK_PER_EDIT + budget.spent)
        return total

    def _polished(self, board: Arrangement, dice: Dice, work: Budget) -> Candidate[Arrangement]:
        """Climbs on among faultless boards, towards fewer blemishes."""

        def edit(here: Candidate[Arrangement]) -> Candidate[Arrangement] | None:
            edited = self.kit.edited(here.board, dice)
            faultless = edited != here.board and self._distance(edited, 0, work) == 0
            return self._scored(edited, work) if faultless else None

        start, ends = self._scored(board, work), work.spent + _POLISHING_WORK
        return next(best for best in climb(start, edit) if work.spent >= ends)

    def _scored(self, board: Arrangement, work: Budget) -> Candidate[Arrangement]:
        level = self._level(board)
        rules = _maze_of(level)
        return Candidate(
            board, -self._minor_faults(level, rules.shortest_solutions(rules.first_state, work), work)
        )

    def _level(self, board: Arrangement) -> MazeLevel:
        return cast(MazeLevel, self.kit.level(board, powered=self.powered))


def _maze_of(level: Level) -> Lamplight:
    """Plain mazes use the lamplight solver too, which lists a small board's solutions far sooner."""
    rules = cast(AnyMaze, rules_of(level))
    return rules if isinstance(rules, Lamplight) else Lamplight(rules)


def solutions_of(level: Level) -> tuple[Lamplight, ShortestSolutions[LightState]]:
    maze = _maze_of(level)
    return maze, maze.shortest_solutions(maze.first_state, Budget())
