"""Signs in how the orb makes its stops and takes its keys."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from content.campaign.lamplight.telling import Sign, Stretch, Telling
from mazeblocks.kinds.maze.rules.lamplight.lighting import LampState


def _most_at_once(legs: list[Stretch]) -> int:
    return max(Counter(leg.time for leg in legs).values(), default=0)


def _put_off(way: Telling, progress: Callable[[LampState], int]) -> int:
    """The moves that make no progress, though another would have."""
    rules = way.rules
    return sum(
        any(progress(rules.play(before, move).state) > progress(before) for move in rules.legal_moves(before))
        for before, after in pairwise(way.states)
        if progress(after) == progress(before)
    )


@Sign
def stop_first(way: Telling) -> int:
    """The first move passes a stop, and does not win."""
    return way.par > 1 and way.states[1].passed > 0


@Sign
def stops_at_once(way: Telling) -> int:
    return _most_at_once(way.rolls)


@Sign
def no_roll_until_the_win(way: Telling) -> int:
    return bool(way.rolls) and way.states[-2].passed == 0


@Sign
def stop_put_off(way: Telling) -> int:
    return _put_off(way, lambda state: state.passed)


@Sign
def road_relaid(way: Telling) -> int:
    """Rooms that the orb has rolled over, and that the last leg uses elsewhere."""
    return way.relaid(way.rolls, way.last_leg)


@Sign
def laid_ahead(way: Telling) -> int:
    """Cells of the last leg alone that get their rooms before the orb first rolls."""
    if not way.rolls or way.rolls[-1].time == way.par:
        return 0
    cells = set(way.last_leg.cells).difference(*(leg.cells for leg in way.rolls))
    return sum(0 < way.settled_at(cell) < way.rolls[0].time for cell in cells)


@Sign
def goal_lit_early(way: Telling) -> int:
    """A move lights the goal too soon, and a later one leaves it dark again."""
    lit = [way.rules.goal in cells for cells in way.lit]
    return not lit[0] and (True, False) in pairwise(lit)


@Sign
def later_stop_lit_early(way: Telling) -> int:
    stops = way.rules.stops
    return any(
        not lit.isdisjoint(stops[state.passed + 1 :]) for state, lit in zip(way.states, way.lit, strict=True)
    )


@Sign
def back_through_the_start(way: Telling) -> int:
    return any(way.rules.start in leg.cells and leg.time > way.legs[0].time for leg in way.legs[1:])


@Sign
def ferried(way: Telling) -> int:
    """The orb rolls to a stop into the very room in which it began."""
    return any(way.room_at[leg.time][leg.cells[-1]] == way.rules.start for leg in way.rolls)


@Sign
def key_first(way: Telling) -> int:
    """The first move takes a key, and does not win."""
    return way.par > 1 and bool(way.states[1].taken)


@Sign
def key_last(way: Telling) -> int:
    return any(leg.time == way.par for leg in way.fetches)


@Sign
def keys_at_once(way: Telling) -> int:
    return _most_at_once(way.fetches)


@Sign
def key_put_off(way: Telling) -> int:
    return _put_off(way, lambda state: len(state.taken))


@Sign
def key_left(way: Telling) -> int:
    """One key is taken, and another never is."""
    return 0 < len(way.fetches) < len(way.rules.keys)


@Sign
def key_behind_a_gate(way: Telling) -> int:
    """The light goes through one gate for the key to another, which is on the road."""
    keys, gates = way.rules.keys, way.rules.gates
    needed = {gates[cell] for cell in way.road if cell in gates}
    return any(
        keys[leg.cells[-1]] in needed and not gates.keys().isdisjoint(leg.cells) for leg in way.fetches
    )


@Sign
def key_road_relaid(way: Telling) -> int:
    """Rooms that led to a key, and that the last leg uses elsewhere."""
    return way.relaid(way.fetches, way.last_leg)


@Sign
def keys_room_to_a_gate(way: Telling) -> int:
    rooms = {way.room_at[leg.time][leg.cells[-1]] for leg in way.fetches}
    return any(cell in way.rules.gates and room in rooms for room, cell in way.rooms_of(way.last_leg).items())


@Sign
def gates_crossed(way: Telling) -> int:
    return len(way.road & way.rules.gates.keys())


@Sign
def laid_under_a_shut_gate(way: Telling) -> int:
    """Gates on the road that get their rooms while they are still shut."""
    settled = ((gate, way.settled_at(gate)) for gate in way.rules.gates if gate in way.road)
    return sum(time > 0 and gate in way.rules.shut(way.states[time]) for gate, time in settled)


@Sign
def taken_from_a_shut_gate(way: Telling) -> int:
    """Rooms that are drawn from under a shut gate, and then lead to a key."""
    return sum(
        room != cell and room in way.rules.shut(way.states[leg.time - 1])
        for leg in way.fetches
        for room, cell in way.rooms_of(leg).items()
    )


@Sign
def gate_only_for_reach(way: Telling) -> int:
    """Gates that the light goes through to move a room, and that the orb never crosses."""
    return len({cell for leg in way.reaches for cell in leg.cells if cell in way.rules.gates} - way.road)
