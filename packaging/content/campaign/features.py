"""What a trick is made of: things that can be counted in a solution.

First the light and the rooms, then stops and keys, then locks, stone, lines, pivots and pairs;
last the lamp and frost.
"""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from content.campaign.tricks import Feature, Leg, Playthrough
from mazeblocks.core.grid import Cell
from mazeblocks.kinds._shifting.rules.moves import FLIP, SHIFTS, SPINS, read_move, runs_across
from mazeblocks.kinds.maze.rules.lamplight.lighting import LightState
from mazeblocks.kinds.maze.rules.paths import connected
from mazeblocks.kinds.maze.rules.rooms import CLOSED, swapped


@Feature
def first_move_at_the_tip(play: Playthrough) -> int:
    """It trades a lit room, not the orb's, for a dark one."""
    return len(play.lit[0] & play.moved[0].keys()) == 1 and 0 not in play.orb_moves


@Feature
def moves_once_dark(play: Playthrough) -> int:
    """Moves that would have been refused at the start."""
    return sum(play.lit[0].isdisjoint(moved) for moved in play.moved)


@Feature
def tempting_swap(play: Playthrough) -> int:
    """It makes a swap that would have won at the start, had there been light for it."""
    start, goal = play.rules.start, play.rules.goal
    return any(connected(swapped(play.shapes, *moved), start, goal) for moved in play.moved)


@Feature
def blackouts(play: Playthrough) -> int:
    """Moves that cut a light of three rooms or more down to the orb's own."""
    return sum(len(before) >= 3 and len(after) == 1 for before, after in pairwise(play.lit))


@Feature
def dark_before_the_win(play: Playthrough) -> int:
    return len(play.lit[-2]) == 1


@Feature
def scaffolds(play: Playthrough) -> int:
    """Rooms that are put in place, carry the light to a later move, and are no part of the road."""
    placed = {
        room
        for leg in play.reaches
        for room, cell in play.rooms_of(leg).items()
        if _props(play, leg, room, cell)
    }
    return len(placed - play.road_rooms)


def _props(play: Playthrough, reach: Leg, room: Cell, cell: Cell) -> bool:
    return room != cell and cell not in play.moved[reach.time]


@Feature
def far_move_first(play: Playthrough) -> int:
    first, *later = (min(play.rules.start.steps_to(cell) for cell in moved) for moved in play.moved)
    return first >= 2 and all(first > distance for distance in later)


@Feature
def same_move(play: Playthrough) -> int:
    """How often the commonest move is made."""
    return max(Counter(play.moves).values())


@Feature
def first_move_is_last(play: Playthrough) -> int:
    return play.par > 1 and play.moves[0] == play.moves[-1]


@Feature
def longest_haul(play: Playthrough) -> int:
    """How far from its first cell a room of the road ends."""
    return max(room.steps_to(play.tracks[room][-1]) for room in play.road_rooms)


@Feature
def homecomings(play: Playthrough) -> int:
    """Rooms of the last leg that began in the right place, and yet had to move."""
    places = play.rooms_of(play.last_leg)
    return sum(room == cell and len(play.tracks[room]) > 1 for room, cell in places.items())


@Feature
def room_circles(play: Playthrough) -> int:
    """A room visits all four cells of a square in turn."""
    runs = (track[first : first + 4] for track in play.tracks.values() for first in range(len(track) - 3))
    return any(len(set(run)) == 4 and run[0].steps_to(run[3]) == 1 for run in runs)


@Feature
def junction_posts(play: Playthrough) -> int:
    """The most cells from which one junction passes the light on, to a move or along the road."""
    posts = {item for leg in (*play.reaches, *play.legs) for item in list(play.rooms_of(leg).items())[:-1]}
    return max(Counter(room for room, _ in posts if play.shapes[room].bit_count() > 2).values(), default=0)


@Feature
def orb_untouched(play: Playthrough) -> int:
    return not play.orb_moves


@Feature
def orbs_room_to_the_goal(play: Playthrough) -> int:
    return play.room_at[-1][play.rules.goal] == play.rules.start


@Feature
def detours(play: Playthrough) -> int:
    """The steps that the last leg takes away from the goal."""
    cells = play.last_leg.cells
    return (len(cells) - 1 - cells[0].steps_to(cells[-1])) // 2


@Feature
def built_backwards(play: Playthrough) -> int:
    """The stages in which the last leg is finished, if that is from the goal back to the orb."""
    times = [time for time in map(play.settled_at, play.last_leg.cells) if time]
    return len(set(times)) if times == sorted(times, reverse=True) else 0


@Feature
def other_door(play: Playthrough) -> int:
    """The light begins beside the goal, but wins from a side that was dark."""
    beside = {cell for cell in play.lit[0] if cell.steps_to(play.rules.goal) == 1}
    return bool(beside) and play.last_leg.cells[-2] not in play.lit[0]


def _most_at_once(legs: list[Leg]) -> int:
    return max(Counter(leg.time for leg in legs).values(), default=0)


def _put_off(play: Playthrough, progress: Callable[[LightState], int]) -> int:
    """The moves that make no progress, though another would have."""
    rules = play.rules
    return sum(
        any(progress(rules.play(before, move).state) > progress(before) for move in rules.legal_moves(before))
        for before, after in pairwise(play.states)
        if progress(after) == progress(before)
    )


@Feature
def stop_first(play: Playthrough) -> int:
    """The first move passes a stop, and does not win."""
    return play.par > 1 and play.states[1].passed > 0


@Feature
def stops_at_once(play: Playthrough) -> int:
    return _most_at_once(play.rolls)


@Feature
def no_roll_until_the_win(play: Playthrough) -> int:
    return bool(play.rolls) and play.states[-2].passed == 0


@Feature
def stop_put_off(play: Playthrough) -> int:
    return _put_off(play, lambda state: state.passed)


@Feature
def road_relaid(play: Playthrough) -> int:
    """Rooms that the orb has rolled over, and that the last leg uses elsewhere."""
    return play.relaid(play.rolls, play.last_leg)


@Feature
def laid_ahead(play: Playthrough) -> int:
    """Cells of the last leg alone that get their rooms before the orb first rolls."""
    if not play.rolls or play.rolls[-1].time == play.par:
        return 0
    cells = set(play.last_leg.cells).difference(*(leg.cells for leg in play.rolls))
    return sum(0 < play.settled_at(cell) < play.rolls[0].time for cell in cells)


@Feature
def goal_lit_early(play: Playthrough) -> int:
    """A move lights the goal too soon, and a later one leaves it dark again."""
    lit = [play.rules.goal in cells for cells in play.lit]
    return not lit[0] and (True, False) in pairwise(lit)


@Feature
def later_stop_lit_early(play: Playthrough) -> int:
    stops = play.rules.stops
    return any(
        not lit.isdisjoint(stops[state.passed + 1 :])
        for state, lit in zip(play.states, play.lit, strict=True)
    )


@Feature
def back_through_the_start(play: Playthrough) -> int:
    return any(play.rules.start in leg.cells and leg.time > play.legs[0].time for leg in play.legs[1:])


@Feature
def ferried(play: Playthrough) -> int:
    """The orb rolls to a stop into the very room in which it began."""
    return any(play.room_at[leg.time][leg.cells[-1]] == play.rules.start for leg in play.rolls)


@Feature
def key_first(play: Playthrough) -> int:
    """The first move takes a key, and does not win."""
    return play.par > 1 and bool(play.states[1].taken)


@Feature
def key_last(play: Playthrough) -> int:
    return any(leg.time == play.par for leg in play.fetches)


@Feature
def keys_at_once(play: Playthrough) -> int:
    return _most_at_once(play.fetches)


@Feature
def key_put_off(play: Playthrough) -> int:
    return _put_off(play, lambda state: len(state.taken))


@Feature
def key_left(play: Playthrough) -> int:
    """One key is taken, and another never is."""
    return 0 < len(play.fetches) < len(play.rules.keys)


@Feature
def key_behind_a_gate(play: Playthrough) -> int:
    """The light goes through one gate for the key to another, which is on the road."""
    keys, gates = play.rules.keys, play.rules.gates
    needed = {gates[cell] for cell in play.road if cell in gates}
    return any(
        keys[leg.cells[-1]] in needed and not gates.keys().isdisjoint(leg.cells) for leg in play.fetches
    )


@Feature
def key_road_relaid(play: Playthrough) -> int:
    """Rooms that led to a key, and that the last leg uses elsewhere."""
    return play.relaid(play.fetches, play.last_leg)


@Feature
def keys_room_to_a_gate(play: Playthrough) -> int:
    rooms = {play.room_at[leg.time][leg.cells[-1]] for leg in play.fetches}
    return any(
        cell in play.rules.gates and room in rooms for room, cell in play.rooms_of(play.last_leg).items()
    )


@Feature
def gates_crossed(play: Playthrough) -> int:
    return len(play.road & play.rules.gates.keys())


@Feature
def laid_under_a_shut_gate(play: Playthrough) -> int:
    """Gates on the road that get their rooms while they are still shut."""
    settled = ((gate, play.settled_at(gate)) for gate in play.rules.gates if gate in play.road)
    return sum(time > 0 and gate in play.rules.shut(play.states[time]) for gate, time in settled)


@Feature
def taken_from_a_shut_gate(play: Playthrough) -> int:
    """Rooms that are drawn from under a shut gate, and then lead to a key."""
    return sum(
        room != cell and room in play.rules.shut(play.states[leg.time - 1])
        for leg in play.fetches
        for room, cell in play.rooms_of(leg).items()
    )


@Feature
def gate_only_for_reach(play: Playthrough) -> int:
    """Gates that the light goes through to move a room, and that the orb never crosses."""
    return len({cell for leg in play.reaches for cell in leg.cells if cell in play.rules.gates} - play.road)


def _stones(play: Playthrough) -> list[list[Cell]]:
    return [track for room, track in play.tracks.items() if play.shapes[room] == CLOSED]


def _verbs(play: Playthrough) -> list[str]:
    return [read_move(move)[1] for move in play.moves]


def _undoes(later: dict[Cell, Cell], earlier: dict[Cell, Cell]) -> bool:
    return later == {target: source for source, target in earlier.items()}


@Feature
def locks_crossed(play: Playthrough) -> int:
    return len(play.road & play.rules.locked)


@Feature
def lock_only_for_reach(play: Playthrough) -> int:
    """Locks that carry the light to a move, and that the orb never crosses."""
    return len({cell for leg in play.reaches for cell in leg.cells if cell in play.rules.locked} - play.road)


@Feature
def round_a_lock(play: Playthrough) -> int:
    """The most sides of one lock that one room visits."""
    visits = (
        len({cell for cell in track if cell.steps_to(lock) == 1})
        for lock in play.rules.locked
        for track in play.tracks.values()
    )
    return max(visits, default=0)


@Feature
def stones_moved(play: Playthrough) -> int:
    return sum(len(track) > 1 for track in _stones(play))


@Feature
def stone_pushes(play: Playthrough) -> int:
    """How far from its first cell a stone ends."""
    return max((track[0].steps_to(track[-1]) for track in _stones(play)), default=0)


@Feature
def stone_put_back(play: Playthrough) -> int:
    return any(len(track) > 1 and track[0] == track[-1] for track in _stones(play))


@Feature
def stone_under_the_orb(play: Playthrough) -> int:
    """A move puts it there."""
    return any(
        play.states[time + 1].layout.pieces[play.states[time].orb] == CLOSED for time in play.orb_moves
    )


@Feature
def goal_dug_out(play: Playthrough) -> int:
    return play.shapes[play.rules.goal] == CLOSED and play.settled_at(play.rules.goal) > 0


@Feature
def lines_crossed(play: Playthrough) -> int:
    """How often a shift of a row follows one of a column, or the reverse."""
    pairs = (pair for pair in pairwise(_verbs(play)) if set(pair) <= SHIFTS.keys())
    return sum(runs_across(SHIFTS[first]) != runs_across(SHIFTS[second]) for first, second in pairs)


@Feature
def wraps(play: Playthrough) -> int:
    """Rooms of the road that have gone off one edge and come back on the other."""
    return sum(
        any(
            step[0].steps_to(step[1]) > 1 and (step[0].x == step[1].x or step[0].y == step[1].y)
            for step in pairwise(track)
        )
        for track in map(play.tracks.__getitem__, play.road_rooms)
    )


@Feature
def moves_taken_back(play: Playthrough) -> int:
    return sum(
        any(_undoes(moved, earlier) for earlier in play.moved[:time]) for time, moved in enumerate(play.moved)
    )


@Feature
def there_across_and_back(play: Playthrough) -> int:
    """Four moves running: two, and then the undoing of each in the same order."""
    moved = play.moved
    return any(
        _undoes(moved[time + 2], moved[time]) and _undoes(moved[time + 3], moved[time + 1])
        for time in range(play.par - 3)
    )


@Feature
def spins(play: Playthrough) -> int:
    return sum(verb in SPINS for verb in _verbs(play))


@Feature
def flips(play: Playthrough) -> int:
    return _verbs(play).count(FLIP)


@Feature
def dark_line_towed(play: Playthrough) -> int:
    """A shift takes along a line that has no light of its own."""
    for verb, moved, lit in zip(_verbs(play), play.moved, play.lit, strict=False):
        if verb in SHIFTS:
            axis = runs_across(SHIFTS[verb])
            if {cell[axis] for cell in moved} > {cell[axis] for cell in moved if cell in lit}:
                return True
    return False


@Feature
def lights_kept_apart(play: Playthrough) -> int:
    """The lamp's light never falls on the orb."""
    return all(state.orb not in lit for state, lit in zip(play.states, play.lit, strict=True))


@Feature
def orbs_room_changed(play: Playthrough) -> int:
    return play.settled_at(play.rules.start) > 0


@Feature
def lamps_room_on_the_road(play: Playthrough) -> int:
    """The room that began under the lamp ends on the road, and the lamp's cell does not."""
    return play.rules.lamp in play.road_rooms and play.rules.lamp not in play.road


@Feature
def lamplight_spent(play: Playthrough) -> int:
    """Rooms that the lamp lit at the start, and that end on the road and out of its light."""
    ends = play.rooms_of(play.last_leg)
    return sum(room in play.lit[0] and cell not in play.lit[-1] for room, cell in ends.items())


@Feature
def shone_through_the_orb(play: Playthrough) -> int:
    """The lamp's light passes under the orb on its way to a move."""
    return any(play.states[leg.time].orb in leg.cells[1:-1] for leg in play.reaches)


@Feature
def shone_through_the_goal(play: Playthrough) -> int:
    return any(play.rules.goal in leg.cells[1:-1] for leg in play.reaches)


@Feature
def sides_of_the_lamp(play: Playthrough) -> int:
    """The doors by which the light leaves the lamp's cell for a move."""
    return len({leg.cells[1] for leg in play.reaches if len(leg.cells) > 1})


@Feature
def lamp_on_a_key(play: Playthrough) -> int:
    """The lamp lights a key, which only the orb can take."""
    keys = play.rules.keys.items()
    return any(
        cell in lit and letter not in state.taken
        for state, lit in zip(play.states, play.lit, strict=True)
        for cell, letter in keys
    )


@Feature
def lamp_on_the_road(play: Playthrough) -> int:
    return play.rules.lamp in play.road


def _freezings(play: Playthrough) -> list[frozenset[Cell]]:
    """What each move before the last freezes, if anything."""
    return [after - before for before, after in pairwise(play.frozen[:-1]) if after != before]


@Feature
def road_through_the_ice(play: Playthrough) -> int:
    return len(play.road & play.frozen[0])


@Feature
def road_frozen_early(play: Playthrough) -> int:
    """Moves before the last that freeze some of the road."""
    return sum(not play.road.isdisjoint(cells) for cells in _freezings(play))


@Feature
def ice_plugged(play: Playthrough) -> int:
    """Rooms that are moved on to the ice, and are no part of the road."""
    frozen = (cell for cells in _freezings(play) for cell in cells)
    return sum(cell not in play.road and play.settled_at(cell) > 0 for cell in frozen)


@Feature
def ice_untouched(play: Playthrough) -> int:
    return play.frozen[-1] == play.frozen[0]


@Feature
def frozen_if_hasty(play: Playthrough) -> int:
    """A later move could be made first, and would freeze a room that still has to move."""
    rules, first = play.rules, play.states[0]
    hasty = set(play.moves[1:]).intersection(rules.legal_moves(first))
    to_move = {room for room, track in play.tracks.items() if len(track) > 1}
    return any(to_move & rules.frozen(rules.play(first, move).state) for move in hasty - {play.moves[0]})


@Feature
def longest_way_round(play: Playthrough) -> int:
    """The most steps that a room of the road takes beyond its distance."""
    tracks = (play.tracks[room] for room in play.road_rooms)
    return max((len(track) - 1 - track[0].steps_to(track[-1])) * (track[0] != track[-1]) for track in tracks)


@Feature
def ice_behind_a_gate(play: Playthrough) -> int:
    """The frost passes a gate once that is open."""
    return not play.frozen[-1].isdisjoint(play.rules.gates)


@Feature
def orb_frozen_early(play: Playthrough) -> int:
    """The moves that are made while the orb stands on ice."""
    return sum(state.orb in frozen for state, frozen in zip(play.states[:-1], play.frozen, strict=False))


@Feature
def goal_frozen_early(play: Playthrough) -> int:
    return play.rules.goal in play.frozen[-2] - play.frozen[0]
