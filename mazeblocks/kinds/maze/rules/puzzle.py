"""The rules of a maze whose rooms swap."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.grid import Cell, Side, row_by_row
from mazeblocks.core.puzzle import Moved, Puzzle, Status, Turn
from mazeblocks.core.solution import Budget, Solution
from mazeblocks.kinds.maze.rules.paths import connected, reached
from mazeblocks.kinds.maze.rules.rooms import GLYPHS, NAMES, Rooms
from mazeblocks.kinds.maze.rules.scramble import deal
from mazeblocks.kinds.maze.rules.swaps import read_swap, spell_swap, swapped


@dataclass(frozen=True)
class Maze(Puzzle[Rooms]):
    """The start, the goal and the locks belong to cells, so the state is the rooms."""

    first_state: Rooms
    start: Cell
    goal: Cell
    locked: frozenset[Cell] = frozenset()

    @cached_property
    def swaps(self) -> dict[str, tuple[Cell, Cell]]:
        """Every legal move with its two cells. They are the same in every state."""
        board = self.first_state
        pairs = ((cell, cell.step(side)) for cell in board.cells() for side in (Side.E, Side.S))
        return {
            spell_swap(*pair): pair for pair in pairs if pair[1] in board and self.locked.isdisjoint(pair)
        }

    def legal_moves(self, state: Rooms) -> list[str]:
        return list(self.swaps)

    def play(self, state: Rooms, move: str) -> Turn[Rooms]:
        first, second = read_swap(move)
        if first not in state:
            raise IllegalMove(f"There is no room at {first} on this {state.width}x{state.height} board.")
        if second not in state:
            raise IllegalMove(f"The room at {first} has no neighbor on that side.")
        if held_by := tuple(cell for cell in (first, second) if cell in self.locked):
            raise IllegalMove(f"The room at {held_by[0]} is locked.", held_by=held_by)
        events = (Moved(first, second), Moved(second, first))
        return Turn(spell_swap(first, second), swapped(state, first, second), events)

    def status(self, state: Rooms) -> Status:
        return "won" if connected(state, self.start, self.goal) else "playing"

    def board(self, state: Rooms) -> list[list[str]]:
        return [[NAMES[room] for room in row] for row in state.rows()]

    def details(self, state: Rooms) -> dict[str, object]:
        return {"reached": [str(cell) for cell in row_by_row(reached(state, self.start))]}

    def draw(self, state: Rooms) -> str:
        lines = [" ".join(GLYPHS[room] for room in row) for row in state.rows()]
        legend = [f"start {self.start}", f"goal {self.goal}"]
        if self.locked:
            legend.append("locked " + " ".join(map(str, row_by_row(self.locked))))
        return "\n".join([*lines, "  ".join(legend)])

    def search(self, state: Rooms, budget: Budget) -> Iterator[Solution]:
        from mazeblocks.kinds.maze.rules.solver.stages import search  # late, so that the game starts sooner

        return search(state, self.start, self.goal, self.locked, budget)

    def wins_within(self, state: Rooms, moves: int, budget: Budget) -> bool:
        from mazeblocks.kinds.maze.rules.solver.stages import connects_within

        return connects_within(state, self.start, self.goal, self.locked, moves, budget)

    def scramble(self, state: Rooms, dice: Dice) -> list[str]:
        return deal(state, self.start, self.goal, self.swaps, dice)
