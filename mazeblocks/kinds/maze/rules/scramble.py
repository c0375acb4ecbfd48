"""Deals a fresh board that is not connected, by legal swaps alone."""

from collections.abc import Iterable, Mapping

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.grid import Cell, Grid
from mazeblocks.kinds.maze.rules.paths import connected, reached
from mazeblocks.kinds.maze.rules.rooms import Rooms
from mazeblocks.kinds.maze.rules.swaps import swapped

_MOVES_PER_NINE_ROOMS = 20
_MOST_TRIES = 200
_MOST_SWAPS_IN_ALL = 60_000  # keeps the worst case on the largest board well under a second


def deal(
    rooms: Rooms, start: Cell, goal: Cell, legal: Mapping[str, tuple[Cell, Cell]], dice: Dice
) -> list[str]:
    """Prefers a board that one move does not connect, then one that differs from the present one."""
    swaps = [(move, rooms.index(first), rooms.index(second)) for move, (first, second) in legal.items()]
    if not swaps:
        raise IllegalMove("Nothing to scramble — no two neighboring rooms are free to move.")
    length = _MOVES_PER_NINE_ROOMS * max(9, len(rooms.items)) // 9
    fallback: list[str] = []
    for _ in range(min(_MOST_TRIES, _MOST_SWAPS_IN_ALL // length)):
        # Odd and even lengths both, or half of all arrangements could never be dealt.
        chosen = [dice.pick(swaps) for _ in range(length + dice.below(2))]
        items = list(rooms.items)
        for _, first, second in chosen:
            items[first], items[second] = items[second], items[first]
        dealt = Grid(rooms.width, rooms.height, tuple(items))
        if connected(dealt, start, goal):
            continue
        moves = [move for move, _, _ in chosen]
        if dealt != rooms and not _one_move_connects(dealt, start, goal, legal.values()):
            return moves
        if dealt != rooms or not fallback:
            fallback = moves
    if not fallback:
        raise IllegalMove("Could not scramble — every deal that was tried came out connected.")
    return fallback


def _one_move_connects(rooms: Rooms, start: Cell, goal: Cell, pairs: Iterable[tuple[Cell, Cell]]) -> bool:
    # To join the two ends, a swap must change something in or beside what each of them reaches.
    near_start, near_goal = _in_or_beside_reach(rooms, start), _in_or_beside_reach(rooms, goal)
    return any(
        connected(swapped(rooms, *pair), start, goal)
        for pair in pairs
        if not near_start.isdisjoint(pair) and not near_goal.isdisjoint(pair)
    )


def _in_or_beside_reach(rooms: Rooms, origin: Cell) -> frozenset[Cell]:
    inside = reached(rooms, origin)
    return inside | {
        beyond for cell in inside for side, beyond in rooms.neighbours(cell) if rooms[cell] & side
    }
