"""The single edits of a maze, the smallest first."""

from collections.abc import Iterator, Mapping

from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.measuring.tweaks import Removable, Tweak
from mazeblocks.kinds.maze.rules.lamplight.fields import LetteredCells
from mazeblocks.kinds.maze.rules.rooms import CLOSED, NAMES, SHAPES, Openings, Rooms

_SIDES = {Side.N: "north", Side.E: "east", Side.S: "south", Side.W: "west"}
_TURNS = {1: "clockwise", 2: "half round", 3: "counterclockwise"}


def removable_lamps(stops: tuple[Cell, ...], gates: Mapping[Cell, str]) -> Iterator[Removable]:
    for stop in stops:
        yield Removable("stop", str(stop), (stop,), {"stops": tuple(one for one in stops if one != stop)})
    for cell in gates:
        others = LetteredCells(gate for gate in gates.items() if gate[0] != cell)
        yield Removable("gate", str(cell), (cell,), {"gates": others})


def other_rooms(rooms: Rooms) -> Iterator[Tweak]:
    """Every other shape in every cell: one door at a time, then turns, then the rest."""
    for size in range(3):
        for cell in rooms.cells():
            for shape in SHAPES:
                if shape != rooms[cell] and (change := _change(rooms[cell], shape, cell))[0] == size:
                    yield Tweak(change[1], (cell,), {"rooms": rooms.replace({cell: shape})})


def _change(old: Openings, new: Openings, cell: Cell) -> tuple[int, str]:
    if (door := old ^ new) in _SIDES:
        return 0, f"{'Open' if new & door else 'Close'} the {_SIDES[Side(door)]} door of {cell}"
    for quarters, words in _TURNS.items():
        if (old << quarters | old >> 4 - quarters) & 0b1111 == new:
            return 1, f"Turn {cell} {words}"
    return 2, f"Make {cell} solid" if new == CLOSED else f"Give {cell} the doors {NAMES[new]}"


def moved_marks(
    rooms: Rooms,
    start: Cell,
    goal: Cell,
    stops: tuple[Cell, ...],
    keys: Mapping[Cell, str],
    gates: Mapping[Cell, str],
) -> Iterator[Tweak]:
    """The start, the goal and each stop, key and gate in every free cell; and a new stop or gate there."""
    for cell in rooms.cells():
        if cell in (start, goal, *stops, *keys, *gates):
            continue
        yield Tweak(f"Move the start to {cell}", (start, cell), {"start": cell})
        yield Tweak(f"Move the goal to {cell}", (goal, cell), {"goal": cell})
        for at, stop in enumerate(stops):
            moved = (*stops[:at], cell, *stops[at + 1 :])
            yield Tweak(f"Move stop {at + 1} to {cell}", (stop, cell), {"stops": moved})
        for at in range(len(stops) + 1):
            name = f"stop {at + 1}" if stops else "a stop"
            yield Tweak(f"Add {name} at {cell}", (cell,), {"stops": (*stops[:at], cell, *stops[at:])})
        for what, letters in ("key", keys), ("gate", gates):
            for old, letter in letters.items():
                after = LetteredCells((cell if one == old else one, its) for one, its in letters.items())
                yield Tweak(f"Move {what} {letter} to {cell}", (old, cell), {f"{what}s": after})
        for letter in keys.values():
            more = LetteredCells([*gates.items(), (cell, letter)])
            yield Tweak(f"Add gate {letter} at {cell}", (cell,), {"gates": more})
