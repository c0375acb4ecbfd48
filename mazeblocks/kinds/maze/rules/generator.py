"""Makes mazes with exactly the par that is asked for, the same for the same seed on any machine.

Both ways in start from a connected board and climb away from it. One swap changes par by at most one, since
it can be undone. So when the solver proves that a swap leaves no solution as short as before, par has gone
up by exactly one, and the climb cannot step over its target.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar, cast

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import Request
from mazeblocks.core.grid import MAX_SIDE, MIN_CELLS, Cell, Grid, Side
from mazeblocks.core.level import revised, rules_of
from mazeblocks.core.solution import Budget, OutOfBudget
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.paths import route
from mazeblocks.kinds.maze.rules.rooms import CLOSED, SHAPES, Openings, Rooms
from mazeblocks.kinds.maze.rules.solver.board import Floorplan, Swap
from mazeblocks.kinds.maze.rules.solver.routes import Routes

T = TypeVar("T")

_WORK = 800_000
_MOST_CLIMBS = 60
_TRIES_PER_STEP = 40  # swaps that fail to raise par before a climb is given up
_BENDS_AND_STRAIGHTS = tuple(room for room in SHAPES if room.bit_count() == 2)
_JUNCTIONS = tuple(room for room in SHAPES if room.bit_count() > 2)
_DEAD_ENDS = tuple(room for room in SHAPES if room.bit_count() == 1)
_MOODS = (
    "Amber",
    "Azure",
    "Cobalt",
    "Distant",
    "Hidden",
    "Hollow",
    "Iron",
    "Lunar",
    "Quiet",
    "Silver",
    "Winding",
)
_PLACES = (
    "Annex",
    "Arcade",
    "Atrium",
    "Cloister",
    "Court",
    "Crossing",
    "Gallery",
    "Halls",
    "Passage",
    "Vault",
)


def generate(width: int, height: int, request: Request) -> MazeLevel:
    """A new maze."""
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE and width * height >= MIN_CELLS):
        raise CannotGenerate(
            f"A board cannot be {width}x{height}: it has 1 to {MAX_SIDE} cells a side, "
            f"and at least {MIN_CELLS} in all."
        )
    _require_possible(request.par, width * height, f"a {width}x{height} board")
    climber = _Climber(request)
    name = f"{climber.dice.pick(_MOODS)} {climber.dice.pick(_PLACES)}"
    with climber.within_budget():
        for failures in range(_MOST_CLIMBS):
            drawn = _draw(width, height, request.par, failures, climber.dice)
            if (rooms := climber.climb(drawn)) is not None:
                return cast(MazeLevel, revised(drawn, rooms=rooms, par=request.par, name=name))
    raise climber.none_found(f"{width}x{height} maze", "another size")


def scramble_to_par(level: MazeLevel, request: Request) -> MazeLevel:
    """The level with its unlocked rooms rearranged."""
    if not rules_of(level).legal_moves(level.rooms):
        raise CannotGenerate("No two neighboring rooms are free to move.")
    free = len(level.rooms.items) - len(level.locked)
    _require_possible(request.par, free, f"{free} unlocked rooms")
    climber = _Climber(request)
    with climber.within_budget():
        drawn = _connected(level, climber.budget)
        for _ in range(_MOST_CLIMBS):
            if (rooms := climber.climb(drawn)) is not None:
                return cast(MazeLevel, revised(level, rooms=rooms, par=request.par))
    raise climber.none_found("layout of these rooms", "fewer openings")


def _require_possible(par: int, rooms: int, what: str) -> None:
    if par < 1:
        raise CannotGenerate(f"Par must be 1 or more, not {par}.")
    # Fill a cell that cuts no others off, from at most `rooms - 1` steps away, and repeat without it.
    if par > (most := rooms * (rooms - 1) // 2):
        raise CannotGenerate(
            f"Par {par} is impossible for {what}: no layout is more than {most} from another."
        )


def _connected(level: MazeLevel, budget: Budget) -> MazeLevel:
    maze, rooms = rules_of(level), level.rooms
    answer = next(answer for answer in maze.search(rooms, budget) if answer.status != "unknown")
    if answer.moves is None:
        raise CannotGenerate(f"These rooms cannot be connected. {answer.reason}")
    for move in answer.moves:
        budget.spend(1 + len(rooms.items) // 200)
        rooms = maze.play(rooms, move).state
    return cast(MazeLevel, revised(level, rooms=rooms))


@dataclass(frozen=True)
class _Candidate:
    rooms: bytes
    solution: list[Swap]  # a shortest one


class _Climber:
    def __init__(self, request: Request) -> None:
        self.dice, self.budget = Dice(request.seed), Budget(_WORK, request.stop)
        self._request, self._par = request, request.par
        self._highest = 0

    @contextmanager
    def within_budget(self) -> Iterator[None]:
        """Ends quietly when the work is used up, but lets a request to stop through."""
        try:
            yield
        except OutOfBudget:
            if self.budget.spent <= _WORK:
                raise

    def none_found(self, what: str, remedy: str) -> CannotGenerate:
        return CannotGenerate(
            f"Found no {what} with par {self._par}; the highest was {self._highest}. "
            f"Try a lower par or {remedy}."
        )

    def climb(self, level: MazeLevel) -> Rooms | None:
        """Rearranges a connected level, keeping each swap that does not lower par. None if it gets stuck."""
        self.budget.spend(len(level.rooms.items))
        board = Floorplan(level.rooms, level.start, level.goal, level.locked)
        here, tries = _Candidate(board.rooms, []), 0
        while len(here.solution) < self._par:
            if (tries := tries + 1) > _TRIES_PER_STEP + len(here.solution) * 4:
                return None
            swap = self._spoiler(board, level, here)
            if swap is not None and (there := self._after(board, here, swap)) is not None:
                tries = 0 if len(there.solution) > len(here.solution) else tries
                here = there
            self._report(len(here.solution))
        return Grid(board.width, board.height, tuple(here.rooms))

    def _spoiler(self, board: Floorplan, level: MazeLevel, here: _Candidate) -> Swap | None:
        """A random swap that disturbs the known solution: no other can raise par."""
        self.budget.spend(3 + board.size // 30)
        won = Grid(board.width, board.height, tuple(_played(here.rooms, here.solution)))
        origin = _played_on(list(range(board.size)), here.solution)
        used = [origin[won.index(cell)] for cell in route(won, level.start, level.goal)]
        cells = used + [cell for swap in here.solution for cell in swap]
        swaps = [
            (cell, other)
            for cell in cells
            for other in board.partners[cell]
            if here.rooms[cell] != here.rooms[other]
        ]
        return self.dice.pick(swaps) if swaps else None

    def _after(self, board: Floorplan, here: _Candidate, swap: Swap) -> _Candidate | None:
        """The position after the swap, unless its par is lower."""
        rooms, par = _played(here.rooms, [swap]), len(here.solution)
        routes = Routes(board.rearranged(rooms), self.budget)
        if par > 0 and routes.solution_within(par - 1) is not None:
            return None
        solution = routes.solution_within(par)
        return _Candidate(rooms, [swap, *here.solution] if solution is None else solution)

    def _report(self, par: int) -> None:
        self._highest = max(self._highest, par)
        self._request.report(self.budget.spent / _WORK, self._highest)


def _played(rooms: bytes, swaps: Sequence[Swap]) -> bytes:
    return bytes(_played_on(list(rooms), swaps))


def _played_on(items: list[T], swaps: Sequence[Swap]) -> list[T]:
    for first, second in swaps:
        items[first], items[second] = items[second], items[first]
    return items


def _draw(width: int, height: int, par: int, failures: int, dice: Dice) -> MazeLevel:
    """A corridor among decoys. Spare rooms make short cuts, so high pars and large boards get fewer."""
    start, goal = _far_ends(width, height, dice)
    blank = Grid(width, height, (CLOSED,) * (width * height))
    closed = min(
        95, dice.below(25) + 30 * par // min(width + height, 12) + (width + height) // 3 + 4 * failures
    )
    junctions, dead_ends = dice.below(20), dice.below(20)

    def decoy() -> Openings:
        if dice.below(100) < closed:
            return dice.pick(_DEAD_ENDS) if dice.below(100) < dead_ends else CLOSED
        return dice.pick(_JUNCTIONS if dice.below(100) < junctions else _BENDS_AND_STRAIGHTS)

    rooms = {cell: decoy() for cell in blank.cells()}
    corridor = _corridor(blank, start, goal, dice)
    for place, cell in enumerate(corridor):
        joined = corridor[max(0, place - 1) : place + 2]
        rooms[cell] = sum(side for side in Side if cell.step(side) in joined)
        if dice.below(100) < (100 - closed if cell in (start, goal) else junctions):
            rooms[cell] |= dice.pick(list(Side))
    return MazeLevel(rooms=blank.replace(rooms), start=start, goal=goal)


def _far_ends(width: int, height: int, dice: Dice) -> tuple[Cell, Cell]:
    """The usual corners half of the time, and otherwise a cell on the rim and the one opposite."""
    rim = [Cell(x, 0) for x in range(width) if height > 2] + [Cell(0, y) for y in range(height) if width > 2]
    start = dice.pick(rim) if min(width, height) > 2 and dice.below(2) else Cell(0, 0)
    return start, Cell(width - 1 - start.x, height - 1 - start.y)


def _corridor(blank: Rooms, start: Cell, goal: Cell, dice: Dice) -> list[Cell]:
    """A random walk that leans towards the goal, and backs out of dead ends."""
    corridor, seen = [start], {start}
    while (here := corridor[-1]) != goal:
        onward = [cell for _, cell in blank.neighbours(here) if cell not in seen]
        if not onward:
            corridor.pop()
            continue
        nearer = [cell for cell in onward if _steps(cell, goal) < _steps(here, goal)]
        corridor.append(dice.pick(onward + 3 * nearer))
        seen.add(corridor[-1])
    return corridor


def _steps(cell: Cell, other: Cell) -> int:
    return abs(cell.x - other.x) + abs(cell.y - other.y)
