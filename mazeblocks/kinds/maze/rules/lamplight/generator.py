"""Makes lamplight mazes with exactly the par that is asked for, the same for the same seed on any machine.

Here a move cannot always be taken back, so one edit may change par by any amount, or leave no way at all.
The climb therefore proves par anew after each edit, and keeps the edit unless the maze got worse or overshot.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from typing import NamedTuple, cast

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import Request
from mazeblocks.core.grid import Cell, row_by_row
from mazeblocks.core.level import revised, rules_of
from mazeblocks.core.puzzle import Moved
from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules.layout import Layout
from mazeblocks.kinds._shifting.rules.solver.allowance import Allowance, UsedUp
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.lamplight.solver.legs import obstacle
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.measures import forces_setback
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.rooms import CLOSED, SHAPES
from mazeblocks.kinds.maze.rules.shift_generator import connected_maze, thinned
from mazeblocks.kinds.maze.rules.swaps import swapped

_WORK = 1_000_000
_WORK_FOR_A_PROOF = 40_000
_WORK_FOR_POLISH = 15_000  # once par is right, on a setback and fewer ways
_TRIES_PER_STEP = 150  # edits that bring no gain, before a climb ends
_HIGHEST_PAR = 200
_FEW_WAYS = 2
_BUSY_CELLS_PER_PICK = 10
_NEW_ROOMS = (*[room for room in SHAPES if room.bit_count() == 2] * 2, *SHAPES[:-1], CLOSED, CLOSED)


class _Merit(NamedTuple):
    """The greater the better."""

    par: int
    untouched: bool  # no stop is passed and no key taken before the first move
    setback: bool
    fewness: int  # of ways


class _Rung(NamedTuple):
    layout: Layout
    merit: _Merit
    busy: list[Cell]  # the cells that a shortest way moves or lights: an edit elsewhere seldom raises par


def generate(width: int, height: int, request: Request, movement: str = "swap") -> MazeLevel:
    """A new powered maze."""
    climber = _LampClimber(request, reshapes=True)

    def draft(failures: int) -> MazeLevel:
        """Spare rooms make short cuts and slow proofs, so a large board gets fewer."""
        level = connected_maze(width, height, climber.dice, request.stop)
        closed = min(90, 8 * (width + height - 8) + 5 * failures)
        rooms = thinned(level, closed, climber.dice).first_state.pieces
        return cast(MazeLevel, revised(level, rooms=rooms, movement=movement, powered=True))

    return climber.first_of(map(draft, count()), f"powered {width}x{height} maze", "another size")


generate_shifting = partial(generate, movement="shift")


def scramble_to_par(level: MazeLevel, request: Request) -> MazeLevel:
    """The level with its unlocked rooms rearranged. Stops, keys and gates stay where they are."""
    climber = _LampClimber(request, reshapes=False)
    return climber.first_of(climber.beginnings(level), "layout of these rooms", "other rooms")


class _LampClimber:
    def __init__(self, request: Request, *, reshapes: bool) -> None:
        if not 1 <= request.par <= _HIGHEST_PAR:
            raise CannotGenerate(f"Par must be from 1 to {_HIGHEST_PAR}, not {request.par}.")
        self.dice = Dice(request.seed)
        self._budget = Allowance(Budget(stop=request.stop), _WORK)
        self._request, self._par, self._reshapes = request, request.par, reshapes
        self._highest = 0

    def first_of(self, levels: Iterable[MazeLevel], what: str, remedy: str) -> MazeLevel:
        with suppress(UsedUp):
            for level in levels:
                if self._nearly_spent:
                    break
                self._budget.spend(100 + 10 * len(level.rooms.items))
                if (layout := self._climb(cast(Lamplight, rules_of(level)))) is not None:
                    return cast(
                        MazeLevel, revised(level, rooms=layout.pieces, fused=layout.links, par=self._par)
                    )
        raise CannotGenerate(
            f"Found no {what} with par {self._par}; the highest was {self._highest}. "
            f"Try a lower par or {remedy}."
        )

    def beginnings(self, level: MazeLevel) -> Iterator[MazeLevel]:
        """Boards along a way to win without power, the last one first. The level itself may be hopeless."""
        maze = cast(Lamplight, rules_of(level))
        unpowered = replace(maze, powered=False)
        if not unpowered.legal_moves(maze.first_state):
            raise CannotGenerate("No room is free to move.")
        if reason := obstacle(maze, maze.first_state, self._budget):
            raise CannotGenerate(f"These rooms cannot be connected. {reason}")
        answers = unpowered.search(maze.first_state, self._budget)
        moves = next(answer for answer in answers if answer.status != "unknown").moves or []
        made = len(moves)
        while True:
            layout = unpowered.dealt(maze.first_state, moves[:made]).layout
            if _fits_a_file(layout):
                yield cast(MazeLevel, revised(level, rooms=layout.pieces, fused=layout.links))
            made = self.dice.below(len(moves) + 1)

    @property
    def _nearly_spent(self) -> bool:
        """A climb ends before the work does, so that what it has found is not lost."""
        return self._budget.spent > _WORK - 2 * _WORK_FOR_A_PROOF

    def _climb(self, maze: Lamplight) -> Layout | None:
        here, tries, arrived = self._rung(maze, maze.first_state.layout), 0, None
        best = _Merit(self._par, True, True, -_FEW_WAYS)
        while (tries := tries + 1) <= _TRIES_PER_STEP and not self._nearly_spent:
            there = self._rung(maze, self._edited(maze, here))
            if there.merit >= here.merit:
                tries = 0 if there.merit > here.merit else tries
                here = there
            if arrived is None and here.merit.par == self._par:
                arrived = self._budget.spent
            self._highest = max(self._highest, here.merit.par)
            self._request.report(self._budget.spent / _WORK, self._highest)
            if here.merit == best or (
                arrived is not None and self._budget.spent > arrived + _WORK_FOR_POLISH
            ):
                break
        return here.layout if here.merit.par == self._par else None

    def _rung(self, maze: Lamplight, layout: Layout) -> _Rung:
        """A layout whose par is too high, or takes too long to prove, has the least merit."""
        maze, ways = _laid_out(maze, layout), None
        self._budget.spend(10 + len(layout.pieces.items))
        if _fits_a_file(layout):
            with suppress(UsedUp):
                ways = maze.shortest_solutions(
                    maze.first_state, Allowance(self._budget, _WORK_FOR_A_PROOF), self._par
                )
        if ways is None or ways.par is None:
            return _Rung(layout, _Merit(-1, False, False, 0), list(layout.pieces.cells()))
        state, busy = maze.first_state, set(maze.lit(maze.first_state))
        untouched = not (state.passed or state.taken)
        for move in next(iter(ways)):
            turn = maze.play(state, move)
            state = turn.state
            busy.update(maze.lit(state), (event.source for event in turn.events if isinstance(event, Moved)))
        self._budget.spend(len(ways.steps) + ways.par * (3 + len(layout.pieces.items) // 8))
        setback = ways.par == self._par and forces_setback(maze, ways)
        fewness = -max(ways.count, _FEW_WAYS) if ways.par == self._par else 0
        return _Rung(layout, _Merit(ways.par, untouched, setback, fewness), row_by_row(busy))

    def _edited(self, maze: Lamplight, here: _Rung) -> Layout:
        layout, dice, fixed_parts = here.layout, self.dice, maze.fixed_parts
        # Breaks near the start keep the light short for longer, and so the proof quick.
        picks = (dice.pick(here.busy) for _ in range(1 + len(here.busy) // _BUSY_CELLS_PER_PICK))
        rooms, cell = layout.pieces, min(picks, key=lambda cell: _steps(cell, maze.start))
        if self._reshapes and dice.below(2):
            return layout._replace(pieces=rooms.replace({cell: dice.pick(_NEW_ROOMS)}))
        if fixed_parts is not None and dice.below(2):
            return fixed_parts.walk(layout, 1, dice)[1]
        reach = dice.pick((1, 1, 2, 4))
        stuck = {
            *(fixed_parts.fixed if fixed_parts else maze.locked),
            *(end for link in layout.links for end in link.ends(layout.size)),
        }
        near = [
            other
            for other in rooms.cells()
            if _steps(other, cell) <= reach and other not in stuck and rooms[other] != rooms[cell]
        ]
        if cell in stuck or not near:
            return layout
        return layout._replace(pieces=swapped(rooms, cell, dice.pick(near)))


def _steps(cell: Cell, other: Cell) -> int:
    return abs(cell.x - other.x) + abs(cell.y - other.y)


def _laid_out(maze: Lamplight, layout: Layout) -> Lamplight:
    if isinstance(maze.plain, Maze):
        return replace(maze, plain=replace(maze.plain, first_state=layout.pieces))
    return replace(maze, plain=replace(maze.plain, first_state=layout))


def _fits_a_file(layout: Layout) -> bool:
    """A level file cannot hold a pair that starts across the wrap."""
    return not any(link.wraps(layout.size) for link in layout.links)
