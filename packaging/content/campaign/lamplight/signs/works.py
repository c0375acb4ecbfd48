"""Signs in what a way does with locks, stone, lines, pivots and pairs."""

from itertools import pairwise

from content.campaign.lamplight.telling import Sign, Telling, steps_between
from mazeblocks.core.grid import Cell
from mazeblocks.kinds._shifting.rules.moves import FLIP, SHIFTS, SPINS, read_move, runs_across
from mazeblocks.kinds.maze.rules.rooms import CLOSED


def _stones(way: Telling) -> list[list[Cell]]:
    return [track for room, track in way.tracks.items() if way.shapes[room] == CLOSED]


def _verbs(way: Telling) -> list[str]:
    return [read_move(move)[1] for move in way.moves]


def _undoes(later: dict[Cell, Cell], earlier: dict[Cell, Cell]) -> bool:
    return later == {target: source for source, target in earlier.items()}


@Sign
def locks_crossed(way: Telling) -> int:
    return len(way.road & way.rules.locked)


@Sign
def lock_only_for_reach(way: Telling) -> int:
    """Locks that carry the light to a move, and that the orb never crosses."""
    return len({cell for leg in way.reaches for cell in leg.cells if cell in way.rules.locked} - way.road)


@Sign
def round_a_lock(way: Telling) -> int:
    """The most sides of one lock that one room visits."""
    visits = (
        len({cell for cell in track if steps_between(cell, lock) == 1})
        for lock in way.rules.locked
        for track in way.tracks.values()
    )
    return max(visits, default=0)


@Sign
def stones_moved(way: Telling) -> int:
    return sum(len(track) > 1 for track in _stones(way))


@Sign
def stone_pushes(way: Telling) -> int:
    """How far from its first cell a stone ends."""
    return max((steps_between(track[0], track[-1]) for track in _stones(way)), default=0)


@Sign
def stone_put_back(way: Telling) -> int:
    return any(len(track) > 1 and track[0] == track[-1] for track in _stones(way))


@Sign
def stone_under_the_orb(way: Telling) -> int:
    """A move puts it there."""
    return any(way.states[time + 1].layout.pieces[way.states[time].orb] == CLOSED for time in way.orb_moves)


@Sign
def goal_dug_out(way: Telling) -> int:
    return way.shapes[way.rules.goal] == CLOSED and way.settled_at(way.rules.goal) > 0


@Sign
def lines_crossed(way: Telling) -> int:
    """How often a shift of a row follows one of a column, or the reverse."""
    pairs = (pair for pair in pairwise(_verbs(way)) if set(pair) <= SHIFTS.keys())
    return sum(runs_across(SHIFTS[first]) != runs_across(SHIFTS[second]) for first, second in pairs)


@Sign
def wraps(way: Telling) -> int:
    """Rooms of the road that have gone off one edge and come back on the other."""
    return sum(
        any(
            steps_between(*step) > 1 and (step[0].x == step[1].x or step[0].y == step[1].y)
            for step in pairwise(track)
        )
        for track in map(way.tracks.__getitem__, way.road_rooms)
    )


@Sign
def moves_taken_back(way: Telling) -> int:
    return sum(
        any(_undoes(moved, earlier) for earlier in way.moved[:time]) for time, moved in enumerate(way.moved)
    )


@Sign
def there_across_and_back(way: Telling) -> int:
    """Four moves running: two, and then the undoing of each in the same order."""
    moved = way.moved
    return any(
        _undoes(moved[time + 2], moved[time]) and _undoes(moved[time + 3], moved[time + 1])
        for time in range(way.par - 3)
    )


@Sign
def spins(way: Telling) -> int:
    return sum(verb in SPINS for verb in _verbs(way))


@Sign
def flips(way: Telling) -> int:
    return _verbs(way).count(FLIP)


@Sign
def dark_line_towed(way: Telling) -> int:
    """A shift takes along a line that has no light of its own."""
    for verb, moved, lit in zip(_verbs(way), way.moved, way.lit, strict=False):
        if verb in SHIFTS:
            axis = runs_across(SHIFTS[verb])
            if {cell[axis] for cell in moved} > {cell[axis] for cell in moved if cell in lit}:
                return True
    return False
