"""Makes lamplight mazes with exactly the par that is asked for, the same for the same seed on any machine.

Here a move cannot always be taken back, so one edit may change par by any amount, or leave no solution.
The climb therefore proves par anew after each edit, and keeps the edit unless the maze got worse or overshot.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from math import inf
from typing import NamedTuple, cast

from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import Candidate, Climber, Request, climb, require_par_in_range
from mazeblocks.core.grid import Cell, row_by_row
from mazeblocks.core.i18n import _
from mazeblocks.core.level import revised, rules_of
from mazeblocks.core.puzzle import Moved
from mazeblocks.core.solution import ShareSpent
from mazeblocks.kinds._shifting.rules.moves import Layout
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight, LightState
from mazeblocks.kinds.maze.rules.lamplight.solver import obstacle
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.measures import forces_setback, frost_matters, lamp_matters
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.rooms import CLOSED, SHAPES, swapped
from mazeblocks.kinds.maze.rules.shift_generator import connected_maze, thinned

_WORK = 1_000_000
_WORK_FOR_A_PROOF = 40_000
_WORK_FOR_POLISH = 15_000  # once par is right, on a setback and fewer solutions
_TRIES_PER_STEP = 150  # edits that bring no gain, before a climb ends
_FEW_SOLUTIONS = 2
_BUSY_CELLS_PER_PICK = 10
_NEW_ROOMS = (*[room for room in SHAPES if room.bit_count() == 2] * 2, *SHAPES[:-1], CLOSED, CLOSED)


class _Score(NamedTuple):
    par: int
    untouched: bool  # no stop is passed and no key taken before the first move
    pieces_change_par: bool  # the lamp and the frost each do
    by_two: bool  # or more, the frost by its spreading
    setback: bool
    fewness: int  # minus the number of shortest solutions


class _Position(NamedTuple):
    layout: Layout
    busy: list[Cell]  # what a shortest solution moves or lights: an edit elsewhere seldom raises par


def generate(
    width: int,
    height: int,
    request: Request,
    movement: str = "swap",
    *,
    powered: bool = True,
    lamp: bool = False,
    frost: bool = False,
) -> MazeLevel:
    """A new maze. From par 2, its lamp and its cell of frost each change par."""
    if width * height < 2 + lamp + frost:
        raise CannotGenerate(_("That board has too few cells for its marks."))
    climber = _LightClimber(request, reshapes=True)

    def draft(failures: int) -> MazeLevel:
        """Spare rooms make short cuts and slow proofs, so a large board gets fewer."""
        level = connected_maze(width, height, climber.dice, request.stop)
        closed = min(90, 8 * (width + height - 8) + 5 * failures)
        rooms = thinned(level, closed, climber.dice).first_state.pieces
        marks: dict[str, object] = {}
        if lamp or frost:
            free = climber.dice.shuffled(
                [cell for cell in rooms.cells() if cell not in (level.start, level.goal)]
            )
            free.sort(key=lambda cell: rooms[cell] == CLOSED)
            marks = {"lamp": free.pop(0) if lamp else None, "frost": frozenset(free[:frost])}
        return cast(MazeLevel, revised(level, rooms=rooms, movement=movement, powered=powered, **marks))

    if (found := climber.first_of(map(draft, count()))) is None:
        text = _(
            "Found no powered {width}x{height} maze with par {par}; "
            "the highest was {highest}. Try a lower par or another size."
        )
        if lamp or frost:
            text = _(
                "Found no {width}x{height} maze with par {par} in which the lamp or frost counts. "
                "Try a lower par or another size."
            )
        raise CannotGenerate(
            text.format(width=width, height=height, par=request.par, highest=climber.highest)
        )
    return found


generate_shifting = partial(generate, movement="shift")
generate_with_lamp = partial(generate, lamp=True)
generate_with_frost = partial(generate, frost=True)


def scramble_to_par(level: MazeLevel, request: Request) -> MazeLevel:
    """The level with its unlocked rooms rearranged. Its marks stay where they are."""
    climber = _LightClimber(request, reshapes=False)
    if (found := climber.first_of(climber.starting_levels(level))) is None:
        raise CannotGenerate(
            _(
                "Found no layout of these rooms with par {par}; "
                "the highest was {highest}. Try a lower par or other rooms."
            ).format(par=request.par, highest=climber.highest)
        )
    return found


class _LightClimber(Climber):
    def __init__(self, request: Request, *, reshapes: bool) -> None:
        require_par_in_range(request.par)
        super().__init__(request, _WORK)
        self._reshapes = reshapes  # whether an edit may change a room's shape

    def first_of(self, levels: Iterable[MazeLevel]) -> MazeLevel | None:
        """The first of the levels that climbs to the par, as it is there."""
        with suppress(ShareSpent):
            for level in levels:
                if self._nearly_spent:
                    break
                self.budget.spend(100 + 10 * len(level.rooms.items))
                if (layout := self._climb(cast(Lamplight, rules_of(level)))) is not None:
                    return cast(
                        MazeLevel, revised(level, rooms=layout.pieces, fused=layout.links, par=self.par)
                    )
        return None

    def starting_levels(self, level: MazeLevel) -> Iterator[MazeLevel]:
        """Boards along a solution without power or frost, the last first. The level may be hopeless."""
        maze = cast(Lamplight, rules_of(level))
        unpowered = replace(maze, powered=False, lamp=None, frost=frozenset())
        if not unpowered.legal_moves(maze.first_state):
            raise CannotGenerate(_("No room is free to move."))
        if reason := obstacle(maze, maze.first_state, self.budget):
            raise CannotGenerate(_("These rooms cannot be connected. {reason}").format(reason=reason))
        answers = unpowered.search(maze.first_state, self.budget)
        moves = next(answer for answer in answers if answer.status != "unknown").moves or []
        made = len(moves)
        while True:
            layout = unpowered.after_moves(maze.first_state, moves[:made]).layout
            if layout.fits_a_file:
                yield cast(MazeLevel, revised(level, rooms=layout.pieces, fused=layout.links))
            made = self.dice.below(len(moves) + 1)

    @property
    def _nearly_spent(self) -> bool:
        """A climb ends before the work does, so that what it has found is not lost."""
        return self.budget.spent > _WORK - 2 * _WORK_FOR_A_PROOF

    def _climb(self, maze: Lamplight) -> Layout | None:
        here = self._scored(maze, maze.first_state.layout)
        best = _Score(self.par, True, True, True, True, -_FEW_SOLUTIONS)
        steps = climb(here, lambda here: self._scored(maze, self._edited(maze, here.board)), _TRIES_PER_STEP)
        polish_ends = inf
        while not self._nearly_spent and (step := next(steps, None)):
            here = step
            self.reached(here.score.par)
            if here.score.par == self.par:
                polish_ends = min(polish_ends, self.budget.spent + _WORK_FOR_POLISH)
            if here.score == best or self.budget.spent > polish_ends:
                break
        is_fit = here.score.par == self.par and (here.score.pieces_change_par or not self._reshapes)
        return here.board.layout if is_fit else None

    def _scored(self, maze: Lamplight, layout: Layout) -> Candidate[_Position]:
        """A layout whose par is too high, or takes too long to prove, has the lowest score."""
        maze, solutions = _laid_out(maze, layout), None
        self.budget.spend(10 + len(layout.pieces.items))
        if layout.fits_a_file:
            with suppress(ShareSpent):
                solutions = maze.shortest_solutions(
                    maze.first_state, self.budget.share(_WORK_FOR_A_PROOF), self.par
                )
        if solutions is None or solutions.par is None:
            return Candidate(
                _Position(layout, list(layout.pieces.cells())), _Score(-1, False, False, False, False, 0)
            )
        state, busy = maze.first_state, set(_touched(maze, maze.first_state))
        untouched = not (state.passed or state.taken)
        for move in next(iter(solutions)):
            turn = maze.play(state, move)
            state = turn.state
            busy.update(
                _touched(maze, state), (event.source for event in turn.events if isinstance(event, Moved))
            )
        self.budget.spend(len(solutions.steps) + solutions.par * (3 + len(layout.pieces.items) // 8))
        setback = solutions.par == self.par and forces_setback(maze, solutions)
        fewness = -max(solutions.count, _FEW_SOLUTIONS) if solutions.par == self.par else 0
        weight = self._weight_of_pieces(maze) if solutions.par == self.par else (False, False)
        score = _Score(solutions.par, untouched, *weight, setback, fewness)
        return Candidate(_Position(layout, row_by_row(busy)), score)

    def _weight_of_pieces(self, maze: Lamplight) -> tuple[bool, bool]:
        """A score's `pieces_change_par` and `by_two`. Both hold, at no cost, with neither piece."""
        budget, par = self.budget.share(_WORK_FOR_A_PROOF), self.par
        without = [one for one in (replace(maze, lamp=None), replace(maze, frost=frozenset())) if one != maze]
        with suppress(ShareSpent):
            if par == 1 or all(one.fewest_moves(one.first_state, budget, par) != par for one in without):
                lamp = not maze.lamp or lamp_matters(maze, par, budget)
                return True, lamp and (not maze.frost or frost_matters(maze, par, budget))
        return False, False

    def _edited(self, maze: Lamplight, here: _Position) -> Layout:
        layout, dice, fixed_parts = here.layout, self.dice, maze.fixed_parts
        # Breaks near the start keep the light short for longer, and so the proof quick.
        picks = (dice.pick(here.busy) for _ in range(1 + len(here.busy) // _BUSY_CELLS_PER_PICK))
        rooms, cell = layout.pieces, min(picks, key=lambda cell: cell.steps_to(maze.lamp or maze.start))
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
            if other.steps_to(cell) <= reach and other not in stuck and rooms[other] != rooms[cell]
        ]
        if cell in stuck or not near:
            return layout
        return layout._replace(pieces=swapped(rooms, cell, dice.pick(near)))


def _touched(maze: Lamplight, state: LightState) -> frozenset[Cell]:
    return maze.lit(state) | maze.reach(state) | maze.frozen(state)


def _laid_out(maze: Lamplight, layout: Layout) -> Lamplight:
    if isinstance(maze.plain, Maze):
        return replace(maze, plain=replace(maze.plain, first_state=layout.pieces))
    return replace(maze, plain=replace(maze.plain, first_state=layout))
