"""What each weekday asks of its board, and a climb that finds such boards."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, cast

from mazeblocks.core.dice import Dice
from mazeblocks.core.grid import Cell, Grid
from mazeblocks.core.level import rules_of
from mazeblocks.core.solution import Budget, OutOfBudget
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.measures import forces_setback, light_matters
from mazeblocks.kinds.maze.rules.rooms import CLOSED, GLYPHS
from mazeblocks.kinds.maze.rules.swaps import swapped
from mazeblocks.store.daily.boards import DailyBoard

_ROOMS = [GLYPHS.index(glyph) for glyph in "─│" * 4 + "└┌┐┘" * 4 + "├┬┤┴" + "╵╶╷╴" + "...."]
_WORK_FOR_A_PROOF = 1_200  # which keeps hints quick, too
_TRIES = 120  # edits that bring no gain, before a climb starts afresh


class Demand(NamedTuple):
    size: tuple[int, int]
    par: int
    most_ways: int
    setback: bool  # whether every shortest way has one
    light_matters: bool  # False asks nothing
    extras: tuple[str, ...] = ()  # marks without which par would differ


WEEK = (
    Demand((3, 3), 3, 2, setback=False, light_matters=False),
    Demand((4, 3), 4, 2, setback=False, light_matters=False),
    Demand((4, 3), 5, 2, setback=False, light_matters=False, extras=("stop",)),
    Demand((4, 3), 6, 2, setback=True, light_matters=True),
    Demand((4, 4), 7, 2, setback=True, light_matters=False, extras=("key", "gate")),
    Demand((4, 4), 9, 2, setback=True, light_matters=True),
    Demand((5, 4), 11, 2, setback=True, light_matters=True),
)


def meets(board: DailyBoard, demand: Demand) -> bool:
    return _merit(board, _maze_of(board), demand) == _full_marks(demand)


def find_board(demand: Demand, dice: Dice) -> DailyBoard:
    while True:
        board = _draft(demand, dice)
        maze, tries = _maze_of(board), 0
        merit = _merit(board, maze, demand)
        while (tries := tries + 1) <= _TRIES:
            edited = replace(board, rooms=_edited(board.rooms, dice))
            if (gained := _merit(edited, maze, demand)) >= merit:
                board, merit, tries = edited, gained, 0 if gained > merit else tries
            if merit == _full_marks(demand):
                return board


def _full_marks(demand: Demand) -> tuple[int, ...]:
    return demand.par, -demand.most_ways, True, True, True


def _merit(board: DailyBoard, maze: Lamplight, demand: Demand) -> tuple[int, ...]:
    """The greater the better. `maze` has the board's marks, and any rooms."""
    maze = replace(maze, plain=replace(maze.plain, first_state=board.rooms))  # type: ignore[arg-type]
    first = maze.first_state
    if first.passed or first.taken or board.rooms.items.count(CLOSED) > len(board.rooms.items) // 5:
        return (-1,)
    with suppress(OutOfBudget):
        ways = maze.shortest_solutions(first, Budget(_WORK_FOR_A_PROOF), demand.par)
        if ways.par != demand.par:
            return (ways.par or -1,)
        merit: tuple[int, ...] = demand.par, -max(ways.count, demand.most_ways)
        if ways.count > demand.most_ways or forces_setback(maze, ways) != demand.setback:
            return merit
        if demand.light_matters and not light_matters(maze, demand.par, Budget(4 * _WORK_FOR_A_PROOF)):
            return *merit, True
        return *merit, True, True, not demand.extras or _extras_matter(board)
    return (-1,)


def _extras_matter(board: DailyBoard) -> bool:
    bare = _maze_of(replace(board, marks={end: board.marks[end] for end in ("start", "goal")}))
    return bare.shortest_solutions(bare.first_state, Budget(_WORK_FOR_A_PROOF), board.par).par != board.par


def _maze_of(board: DailyBoard) -> Lamplight:
    return cast(Lamplight, rules_of(board.level("Draft")))


def _draft(demand: Demand, dice: Dice) -> DailyBoard:
    width, height = demand.size
    rooms = Grid(width, height, tuple(dice.pick(_ROOMS) for _ in range(width * height)))
    while True:
        marks = dict(zip(("start", "goal", *demand.extras), dice.shuffled(rooms.cells()), strict=False))
        if "gate" in marks:
            marks["gate"] = marks["goal"]
        if _steps(marks["start"], marks["goal"]) >= max(3, width - 1) and all(
            _steps(marks["start"], marks[extra]) > 1 for extra in demand.extras
        ):
            return DailyBoard(demand.par, rooms, marks)


def _edited(rooms: Grid[int], dice: Dice) -> Grid[int]:
    cells = list(rooms.cells())
    cell = dice.pick(cells)
    if dice.below(2):
        return rooms.replace({cell: dice.pick(_ROOMS)})
    return swapped(rooms, cell, dice.pick([other for other in cells if 0 < _steps(cell, other) <= 2]))


def _steps(cell: Cell, other: Cell) -> int:
    return abs(cell.x - other.x) + abs(cell.y - other.y)
