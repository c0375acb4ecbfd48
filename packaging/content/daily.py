"""What each weekday asks of its board, and a climb that finds such boards."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple, cast

from mazeblocks.core.dice import Dice
from mazeblocks.core.generation import Candidate, climb
from mazeblocks.core.grid import Grid
from mazeblocks.core.level import rules_of
from mazeblocks.core.solution import Budget, OutOfBudget
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.measures import forces_setback, light_matters
from mazeblocks.kinds.maze.rules.rooms import CLOSED, GLYPHS, swapped
from mazeblocks.store.daily import SYMMETRIES, DailyBoard

_ROOMS = [GLYPHS.index(glyph) for glyph in "─│" * 4 + "└┌┐┘" * 4 + "├┬┤┴" + "╵╶╷╴" + "...."]
_WORK_FOR_A_PROOF = 1_200  # which keeps hints quick, too
_TRIES = 120  # edits that bring no gain, before a climb starts afresh


class Requirements(NamedTuple):
    size: tuple[int, int]
    par: int
    most_solutions: int
    setback: bool  # whether every shortest solution has one
    light_matters: bool  # False asks nothing
    extras: tuple[str, ...] = ()  # marks without which par would differ


WEEK = (
    Requirements((3, 3), 3, 2, setback=False, light_matters=False),
    Requirements((4, 3), 4, 2, setback=False, light_matters=False),
    Requirements((4, 3), 5, 2, setback=False, light_matters=False, extras=("stop",)),
    Requirements((4, 3), 6, 2, setback=True, light_matters=True),
    Requirements((4, 4), 7, 2, setback=True, light_matters=False, extras=("key", "gate")),
    Requirements((4, 4), 9, 2, setback=True, light_matters=True),
    Requirements((5, 4), 11, 2, setback=True, light_matters=True),
)


def meets(board: DailyBoard, wanted: Requirements) -> bool:
    return _score(board, _maze_of(board), wanted) == _best_score(wanted)


def find_board(wanted: Requirements, dice: Dice) -> DailyBoard:
    while True:
        if (board := _climbed(_draft(wanted, dice), wanted, dice)) is not None:
            return board


def _climbed(draft: DailyBoard, wanted: Requirements, dice: Dice) -> DailyBoard | None:
    maze = _maze_of(draft)

    def edit(here: Candidate[DailyBoard]) -> Candidate[DailyBoard]:
        edited = replace(here.board, rooms=_edited(here.board.rooms, dice))
        return Candidate(edited, _score(edited, maze, wanted))

    steps = climb(Candidate(draft, _score(draft, maze, wanted)), edit, _TRIES)
    return next((board for board, score in steps if score == _best_score(wanted)), None)


def _best_score(wanted: Requirements) -> tuple[int, ...]:
    return wanted.par, -wanted.most_solutions, True, True, True


def _score(board: DailyBoard, maze: Lamplight, wanted: Requirements) -> tuple[int, ...]:
    """The greater the better. `maze` has the board's marks, and any rooms."""
    maze = replace(maze, plain=replace(maze.plain, first_state=board.rooms))  # type: ignore[arg-type]
    first = maze.first_state
    if first.passed or first.taken or board.rooms.items.count(CLOSED) > len(board.rooms.items) // 5:
        return (-1,)
    with suppress(OutOfBudget):
        solutions = maze.shortest_solutions(first, Budget(_WORK_FOR_A_PROOF), wanted.par)
        if solutions.par != wanted.par:
            return (solutions.par or -1,)
        score: tuple[int, ...] = wanted.par, -max(solutions.count, wanted.most_solutions)
        if solutions.count > wanted.most_solutions or forces_setback(maze, solutions) != wanted.setback:
            return score
        if wanted.light_matters and not light_matters(maze, wanted.par, Budget(4 * _WORK_FOR_A_PROOF)):
            return *score, True
        return *score, True, True, not wanted.extras or _extras_matter(board)
    return (-1,)


def _extras_matter(board: DailyBoard) -> bool:
    bare = _maze_of(replace(board, marks={end: board.marks[end] for end in ("start", "goal")}))
    return bare.shortest_solutions(bare.first_state, Budget(_WORK_FOR_A_PROOF), board.par).par != board.par


def _maze_of(board: DailyBoard) -> Lamplight:
    return cast(Lamplight, rules_of(board.level("Draft")))


def _draft(wanted: Requirements, dice: Dice) -> DailyBoard:
    width, height = wanted.size
    rooms = Grid(width, height, tuple(dice.pick(_ROOMS) for _ in range(width * height)))
    while True:
        marks = dict(zip(("start", "goal", *wanted.extras), dice.shuffled(rooms.cells()), strict=False))
        if "gate" in marks:
            marks["gate"] = marks["goal"]
        if marks["start"].steps_to(marks["goal"]) >= max(3, width - 1) and all(
            marks["start"].steps_to(marks[extra]) > 1 for extra in wanted.extras
        ):
            return DailyBoard(wanted.par, rooms, marks)


def _edited(rooms: Grid[int], dice: Dice) -> Grid[int]:
    cells = list(rooms.cells())
    cell = dice.pick(cells)
    if dice.below(2):
        return rooms.replace({cell: dice.pick(_ROOMS)})
    return swapped(rooms, cell, dice.pick([other for other in cells if 0 < cell.steps_to(other) <= 2]))


def boards(seed: int) -> Iterator[DailyBoard]:
    """No board is another one turned or mirrored, and none looks the same in two of its symmetries."""
    dice, seen = Dice(seed), set[str]()
    for wanted in cycle(WEEK):
        views: set[str] = set()
        while len(views - seen) < SYMMETRIES:
            board = find_board(wanted, dice)
            views = {board.seen(symmetry).line for symmetry in range(SYMMETRIES)}
        seen |= views
        yield board
