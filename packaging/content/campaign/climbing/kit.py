"""What a maze is to be made of, and the single edits that rearrange it."""

from dataclasses import dataclass
from itertools import cycle, islice
from typing import NamedTuple

from pydantic import ValidationError

from mazeblocks.core.dice import Dice
from mazeblocks.core.grid import Cell, Grid, Side
from mazeblocks.kinds._shifting.rules.layout import Link
from mazeblocks.kinds.maze.rules.lamplight.fields import LETTERS, LetteredCells
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.rooms import CLOSED, GLYPHS, Rooms
from mazeblocks.kinds.maze.rules.swaps import swapped

# Rooms to draw from; one that is listed twice comes twice as often.
HALLS = "─│└┌┐┘" * 3
JUNCTIONS = HALLS + "├┬┤┴"
DEAD_ENDS = JUNCTIONS + "╵╶╷╴"


class Arrangement(NamedTuple):
    rooms: Rooms
    marks: tuple[Cell, ...]  # start, goal, stops, keys, gates, locks, pivots, and the left room of each pair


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
    pairs: int = 0

    @property
    def _counts(self) -> tuple[int, ...]:
        return 2, self.stops, self.keys, self.gates, self.locks, self.pivots, self.pairs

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
        movable = range(2 * self.corners, len(marks))
        if edit < 2 and movable:
            mark = dice.pick(movable)
            return Arrangement(rooms, (*marks[:mark], cell, *marks[mark + 1 :]))
        if edit < 5 or rooms[cell] == CLOSED:
            return Arrangement(swapped(rooms, cell, rooms.cell(dice.below(len(rooms.items)))), marks)
        return Arrangement(rooms.replace({cell: self._shape(dice)}), marks)

    def level(self, board: Arrangement, *, powered: bool) -> MazeLevel | None:
        """None if that is no valid level, or would be hard to read for marks that share a cell."""
        marks = iter(board.marks)
        (start, goal), stops, keys, gates, locks, pivots, pairs = (
            tuple(islice(marks, n)) for n in self._counts
        )
        apart = [*board.marks, *(cell.step(Side.E) for cell in pairs)]
        if (
            len(apart) - len(set(apart)) > (goal in gates)
            or abs(start.x - goal.x) + abs(start.y - goal.y) < 2
        ):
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
            )
        except ValidationError:
            return None

    def _shape(self, dice: Dice) -> int:
        return GLYPHS.index(dice.pick(self.shapes))
