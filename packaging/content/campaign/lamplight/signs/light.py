"""Signs in how the light grows and shrinks, and in where the rooms go."""

from collections import Counter
from itertools import pairwise

from content.campaign.lamplight.telling import Sign, Stretch, Telling, steps_between
from mazeblocks.core.grid import Cell
from mazeblocks.kinds.maze.rules.paths import connected
from mazeblocks.kinds.maze.rules.swaps import swapped


@Sign
def first_move_at_the_tip(way: Telling) -> int:
    """It trades a lit room, not the orb's, for a dark one."""
    return len(way.lit[0] & way.moved[0].keys()) == 1 and 0 not in way.orb_moves


@Sign
def moves_once_dark(way: Telling) -> int:
    """Moves that would have been refused at the start."""
    return sum(way.lit[0].isdisjoint(moved) for moved in way.moved)


@Sign
def tempting_swap(way: Telling) -> int:
    """It makes a swap that would have won at the start, had there been light for it."""
    start, goal = way.rules.start, way.rules.goal
    return any(connected(swapped(way.shapes, *moved), start, goal) for moved in way.moved)


@Sign
def blackouts(way: Telling) -> int:
    """Moves that cut a light of three rooms or more down to the orb's own."""
    return sum(len(before) >= 3 and len(after) == 1 for before, after in pairwise(way.lit))


@Sign
def dark_before_the_win(way: Telling) -> int:
    return len(way.lit[-2]) == 1


@Sign
def scaffolds(way: Telling) -> int:
    """Rooms that are put in place, carry the light to a later move, and are no part of the road."""
    placed = {
        room
        for leg in way.reaches
        for room, cell in way.rooms_of(leg).items()
        if _props(way, leg, room, cell)
    }
    return len(placed - way.road_rooms)


def _props(way: Telling, reach: Stretch, room: Cell, cell: Cell) -> bool:
    return room != cell and cell not in way.moved[reach.time]


@Sign
def far_move_first(way: Telling) -> int:
    first, *later = (min(steps_between(way.rules.start, cell) for cell in moved) for moved in way.moved)
    return first >= 2 and all(first > distance for distance in later)


@Sign
def same_move(way: Telling) -> int:
    """How often the commonest move is made."""
    return max(Counter(way.moves).values())


@Sign
def first_move_is_last(way: Telling) -> int:
    return way.par > 1 and way.moves[0] == way.moves[-1]


@Sign
def longest_haul(way: Telling) -> int:
    """How far from its first cell a room of the road ends."""
    return max(steps_between(room, way.tracks[room][-1]) for room in way.road_rooms)


@Sign
def homecomings(way: Telling) -> int:
    """Rooms of the last leg that began in the right place, and yet had to move."""
    places = way.rooms_of(way.last_leg)
    return sum(room == cell and len(way.tracks[room]) > 1 for room, cell in places.items())


@Sign
def room_circles(way: Telling) -> int:
    """A room visits all four cells of a square in turn."""
    runs = (track[first : first + 4] for track in way.tracks.values() for first in range(len(track) - 3))
    return any(len(set(run)) == 4 and steps_between(run[0], run[3]) == 1 for run in runs)


@Sign
def junction_posts(way: Telling) -> int:
    """The most cells from which one junction passes the light on, to a move or along the road."""
    posts = {item for leg in (*way.reaches, *way.legs) for item in list(way.rooms_of(leg).items())[:-1]}
    return max(Counter(room for room, _ in posts if way.shapes[room].bit_count() > 2).values(), default=0)


@Sign
def orb_untouched(way: Telling) -> int:
    return not way.orb_moves


@Sign
def orbs_room_to_the_goal(way: Telling) -> int:
    return way.room_at[-1][way.rules.goal] == way.rules.start


@Sign
def detours(way: Telling) -> int:
    """The steps that the last leg takes away from the goal."""
    cells = way.last_leg.cells
    return (len(cells) - 1 - steps_between(cells[0], cells[-1])) // 2


@Sign
def built_backwards(way: Telling) -> int:
    """The stages in which the last leg is finished, if that is from the goal back to the orb."""
    times = [time for time in map(way.settled_at, way.last_leg.cells) if time]
    return len(set(times)) if times == sorted(times, reverse=True) else 0


@Sign
def other_door(way: Telling) -> int:
    """The light begins beside the goal, but wins from a side that was dark."""
    beside = {cell for cell in way.lit[0] if steps_between(cell, way.rules.goal) == 1}
    return bool(beside) and way.last_leg.cells[-2] not in way.lit[0]
