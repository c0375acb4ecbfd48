"""Finds the rooms of a powered or frozen maze that no sequence of moves can shift again."""

from functools import reduce
from operator import or_

from mazeblocks.core.grid import Cell, row_by_row
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.core.plan import PlanStep
from mazeblocks.core.puzzle import Moved
from mazeblocks.kinds._shifting.rules.moves import Layout
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight, LightState
from mazeblocks.kinds.maze.rules.puzzle import Maze

_MOST_MOVES_TRIED = 600  # this is done between two frames


def why_stuck(maze: object, state: LightState) -> PlanStep | None:
    """Locked rooms and pivots are left out. Where too many positions can be reached, it may miss some."""
    if not (isinstance(maze, Lamplight) and maze.tells_dead_ends):
        return None
    fixed = maze.locked if maze.fixed_parts is None else maze.fixed_parts.fixed
    free = set(state.layout.pieces.cells()) - fixed
    frozen = maze.frozen(state)
    at_most = _at_most(maze, state) if maze.powered and not state.layout.links else free - frozen
    cells = row_by_row(free - _movable(maze, state, at_most))
    count = min(2, len(cells))  # no number is shown, and in Russian 21 takes the singular
    if frozen.issuperset(cells):
        words = ngettext("this room is frozen for good", "these rooms are frozen for good", count)
    elif not frozen.isdisjoint(cells):
        words = _("these rooms are frozen or out of reach for good")
    else:
        words = ngettext("this room is out of reach for good", "these rooms are out of reach for good", count)
    return PlanStep("stranded", words, tuple(cells)) if cells else None


def _at_most(maze: Lamplight, state: LightState) -> set[Cell]:
    """All that could move if each room that moves had the doors of all the others too."""
    if isinstance(maze.plain, Maze):
        moves = [set(cells) for cells in maze.plain.swaps.values()]
    else:
        moves = [set(move.targets) for move in maze.plain.fixed_parts.moves(state.layout.links)]
    moves = list(filter(maze.frozen(state).isdisjoint, moves))
    rooms, movable, taken = state.layout.pieces, set[Cell](), state.taken
    while True:
        doors = reduce(or_, (rooms[cell] for cell in movable), 0)
        best = state._replace(layout=Layout(rooms.replace(dict.fromkeys(movable, doors))), taken=taken)
        lit, reach = maze.lit(best), maze.reach(best)
        grown = movable.union(*(cells for cells in moves if not lit.isdisjoint(cells)))
        keys = taken | {letter for cell, letter in maze.keys.items() if cell in reach}
        if (grown, keys) == (movable, taken):
            return movable
        movable, taken = grown, keys


def _movable(maze: Lamplight, state: LightState, at_most: set[Cell]) -> set[Cell]:
    """Tries every position, if there are few."""
    movable, queue, seen, tried = set[Cell](), [state], {state}, 0
    for position in queue:  # grows as it is read
        for move in maze.legal_moves(position):
            turn, tried = maze.play(position, move), tried + 1
            movable.update(event.source for event in turn.events if isinstance(event, Moved))
            if tried > _MOST_MOVES_TRIED or movable == at_most:
                return at_most
            if turn.state not in seen:
                seen.add(turn.state)
                queue.append(turn.state)
    return movable
