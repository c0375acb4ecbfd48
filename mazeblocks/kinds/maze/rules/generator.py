"""Makes mazes with exactly the par that is asked for, the same for the same seed on any machine.

Both functions start from a connected board and climb away from it. One swap changes par by at most one, since
it can be undone. So when the solver proves that a swap leaves no solution as short as before, par has gone
up by exactly one, and the climb cannot step over its target.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar, cast

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import Candidate, Climber, Request, climb
from mazeblocks.core.grid import MAX_SIDE, MIN_CELLS, Cell, Grid, Side
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.core.level import revised, rules_of
from mazeblocks.core.solution import Budget, ShareSpent
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.paths import route
from mazeblocks.kinds.maze.rules.rooms import CLOSED, SHAPES, Openings, Rooms
from mazeblocks.kinds.maze.rules.solver.board import Board, Swap
from mazeblocks.kinds.maze.rules.solver.exact import Routes

T = TypeVar("T")

_WORK = 800_000
_MOST_CLIMBS = 60
_TRIES_PER_STEP = 40  # swaps that fail to raise par before a climb is given up
_BENDS_AND_STRAIGHTS = tuple(room for room in SHAPES if room.bit_count() == 2)
_JUNCTIONS = tuple(room for room in SHAPES if room.bit_count() > 2)
_DEAD_ENDS = tuple(room for room in SHAPES if room.bit_count() == 1)
MOODS = (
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
PLACES = (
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
            _(
                "A board cannot be {width}x{height}: "
                "it has 1 to {most} cells a side, and at least {least} in all."
            ).format(width=width, height=height, most=MAX_SIDE, least=MIN_CELLS)
        )
    _require_positive(request.par)
    if request.par > (most := _most_swaps(width * height)):
        raise CannotGenerate(
            _(
                "Par {par} is impossible for a {width}x{height} board: "
                "no layout is more than {most} from another."
            ).format(par=request.par, width=width, height=height, most=most)
        )
    climber = Climber(request, _WORK)
    name = f"{climber.dice.pick(MOODS)} {climber.dice.pick(PLACES)}"
    with suppress(ShareSpent):
        for failures in range(_MOST_CLIMBS):
            drawn = _draw(width, height, request.par, failures, climber.dice)
            if (rooms := _climb_to_par(climber, drawn)) is not None:
                return cast(MazeLevel, revised(drawn, rooms=rooms, par=request.par, name=name))
    raise CannotGenerate(
        _(
            "Found no {width}x{height} maze with par {par}; "
            "the highest was {highest}. Try a lower par or another size."
        ).format(width=width, height=height, par=request.par, highest=climber.highest)
    )


def scramble_to_par(level: MazeLevel, request: Request) -> MazeLevel:
    """The level with its unlocked rooms rearranged."""
    if not rules_of(level).legal_moves(level.rooms):
        raise CannotGenerate(_("No two neighboring rooms are free to move."))
    free = len(level.rooms.items) - len(level.locked)
    _require_positive(request.par)
    if request.par > (most := _most_swaps(free)):
        raise CannotGenerate(
            ngettext(
                "Par {par} is impossible for {count} unlocked room: "
                "no layout is more than {most} from another.",
                "Par {par} is impossible for {count} unlocked rooms: "
                "no layout is more than {most} from another.",
                free,
            ).format(par=request.par, count=free, most=most)
        )
    climber = Climber(request, _WORK)
    with suppress(ShareSpent):
        drawn = _connected(level, climber.budget)
        for _climb in range(_MOST_CLIMBS):
            if (rooms := _climb_to_par(climber, drawn)) is not None:
                return cast(MazeLevel, revised(level, rooms=rooms, par=request.par))
    raise CannotGenerate(
        _(
            "Found no layout of these rooms with par {par}; "
            "the highest was {highest}. Try a lower par or fewer openings."
        ).format(par=request.par, highest=climber.highest)
    )


def _require_positive(par: int) -> None:
    if par < 1:
        raise CannotGenerate(_("Par must be 1 or more, not {par}.").format(par=par))


def _most_swaps(rooms: int) -> int:
    # Fill a cell that cuts no others off, from at most `rooms - 1` steps away, and repeat without it.
    return rooms * (rooms - 1) // 2


def _connected(level: MazeLevel, budget: Budget) -> MazeLevel:
    maze, rooms = rules_of(level), level.rooms
    answer = next(answer for answer in maze.search(rooms, budget) if answer.status != "unknown")
    if answer.moves is None:
        raise CannotGenerate(_("These rooms cannot be connected. {reason}").format(reason=answer.reason))
    for move in answer.moves:
        budget.spend(1 + len(rooms.items) // 200)
        rooms = maze.play(rooms, move).state
    return cast(MazeLevel, revised(level, rooms=rooms))


@dataclass(frozen=True)
class _Position:
    rooms: bytes
    solution: list[Swap]  # a shortest one


def _climb_to_par(climber: Climber, level: MazeLevel) -> Rooms | None:
    """Rearranges a connected level, keeping each swap that does not lower par. None if it gets stuck."""
    climber.budget.spend(len(level.rooms.items))
    board = Board(level.rooms, level.start, level.goal, level.locked)
    start, edit = Candidate(_Position(board.rooms, []), 0), partial(_after_a_swap, climber, board, level)
    for position, par in climb(start, edit, patience=lambda par: _TRIES_PER_STEP + 4 * par):
        climber.reached(par)
        if par == climber.par:
            return Grid(board.width, board.height, tuple(position.rooms))
    return None


def _after_a_swap(
    climber: Climber, board: Board, level: MazeLevel, here: Candidate[_Position]
) -> Candidate[_Position] | None:
    """None if the swap lowers par."""
    position, par = here
    climber.budget.spend(3 + board.size // 30)
    if not (swaps := _disturbing_swaps(board, level, position)):
        return None
    swap = climber.dice.pick(swaps)
    rooms = _played(position.rooms, [swap])
    routes = Routes(board.rearranged(rooms), climber.budget)
    if par > 0 and routes.solution_within(par - 1) is not None:
        return None
    if (solution := routes.solution_within(par)) is None:
        solution = [swap, *position.solution]
    return Candidate(_Position(rooms, solution), len(solution))


def _disturbing_swaps(board: Board, level: MazeLevel, here: _Position) -> list[Swap]:
    """The swaps that disturb the known solution: no other can raise par."""
    won = Grid(board.width, board.height, tuple(_played(here.rooms, here.solution)))
    origin = _played_on(list(range(board.size)), here.solution)
    used = [origin[won.index(cell)] for cell in route(won, level.start, level.goal)]
    cells = used + [cell for swap in here.solution for cell in swap]
    return [
        (cell, other)
        for cell in cells
        for other in board.partners[cell]
        if here.rooms[cell] != here.rooms[other]
    ]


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
        nearer = [cell for cell in onward if cell.steps_to(goal) < here.steps_to(goal)]
        corridor.append(dice.pick(onward + 3 * nearer))
        seen.add(corridor[-1])
    return corridor
