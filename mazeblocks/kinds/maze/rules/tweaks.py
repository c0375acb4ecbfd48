"""The single edits to try on a maze's rooms and marks, and the marks that can be taken away."""

from collections.abc import Iterator

from mazeblocks.core.grid import Cell, Side, row_by_row
from mazeblocks.core.i18n import N_, _
from mazeblocks.core.level import Removable, Tweak
from mazeblocks.kinds.maze.rules.lamplight.fields import MOST_FROST, LetteredCells
from mazeblocks.kinds.maze.rules.lamplight.lighting import Lighting
from mazeblocks.kinds.maze.rules.rooms import CLOSED, NAMES, SHAPES, Openings, Rooms

_OPEN: dict[int, str] = {
    Side.N: N_("Open the north door of {cell}"),
    Side.E: N_("Open the east door of {cell}"),
    Side.S: N_("Open the south door of {cell}"),
    Side.W: N_("Open the west door of {cell}"),
}
_CLOSE: dict[int, str] = {
    Side.N: N_("Close the north door of {cell}"),
    Side.E: N_("Close the east door of {cell}"),
    Side.S: N_("Close the south door of {cell}"),
    Side.W: N_("Close the west door of {cell}"),
}
_TURNS = {
    1: N_("Turn {cell} clockwise"),
    2: N_("Turn {cell} half round"),
    3: N_("Turn {cell} counterclockwise"),
}


def removable_marks(maze: Lighting) -> Iterator[Removable]:
    stops, gates = maze.stops, maze.gates
    for stop in stops:
        yield Removable("stop", str(stop), (stop,), {"stops": tuple(one for one in stops if one != stop)})
    for cell in gates:
        others = LetteredCells(gate for gate in gates.items() if gate[0] != cell)
        yield Removable("gate", str(cell), (cell,), {"gates": others})
    if maze.lamp:
        yield Removable("lamp", str(maze.lamp), (maze.lamp,), {"lamp": None})
    for cell in row_by_row(maze.frost):
        yield Removable("frost", str(cell), (cell,), {"frost": maze.frost - {cell}})


def other_rooms(rooms: Rooms) -> Iterator[Tweak]:
    """Every other shape in every cell: one door at a time, then turns, then the rest."""
    for size in range(3):
        for cell in rooms.cells():
            for shape in SHAPES:
                if shape != rooms[cell] and (change := _change(rooms[cell], shape, cell))[0] == size:
                    yield Tweak(change[1], (cell,), {"rooms": rooms.replace({cell: shape})})


def _change(old: Openings, new: Openings, cell: Cell) -> tuple[int, str]:
    """How large the change is, from 0 to 2, and its label."""
    if (door := old ^ new) in _OPEN:
        return 0, _(_OPEN[door] if new & door else _CLOSE[door]).format(cell=cell)
    for quarters, text in _TURNS.items():
        if (old << quarters | old >> 4 - quarters) & 0b1111 == new:
            return 1, _(text).format(cell=cell)
    if new == CLOSED:
        return 2, _("Make {cell} solid").format(cell=cell)
    return 2, _("Give {cell} the doors {doors}").format(cell=cell, doors=NAMES[new])


def moved_marks(rooms: Rooms, maze: Lighting) -> Iterator[Tweak]:
    """Each mark in every free cell, and a new one there."""
    start, goal, stops, keys, gates = maze.start, maze.goal, maze.stops, maze.keys, maze.gates
    for cell in rooms.cells():
        if cell in (start, goal, *stops, *keys, *gates, maze.lamp, *maze.frost):
            continue
        yield Tweak(_("Move the start to {cell}").format(cell=cell), (start, cell), {"start": cell})
        yield Tweak(_("Move the goal to {cell}").format(cell=cell), (goal, cell), {"goal": cell})
        for at, stop in enumerate(stops):
            moved = (*stops[:at], cell, *stops[at + 1 :])
            yield Tweak(
                _("Move stop {number} to {cell}").format(number=at + 1, cell=cell),
                (stop, cell),
                {"stops": moved},
            )
        for at in range(len(stops) + 1):
            text = N_("Add stop {number} at {cell}") if stops else N_("Add a stop at {cell}")
            yield Tweak(
                _(text).format(number=at + 1, cell=cell), (cell,), {"stops": (*stops[:at], cell, *stops[at:])}
            )
        for key, letters, text in (
            ("keys", keys, N_("Move key {letter} to {cell}")),
            ("gates", gates, N_("Move gate {letter} to {cell}")),
        ):
            for old, letter in letters.items():
                after = LetteredCells((cell if one == old else one, its) for one, its in letters.items())
                yield Tweak(_(text).format(letter=letter, cell=cell), (old, cell), {key: after})
        for letter in keys.values():
            more = LetteredCells([*gates.items(), (cell, letter)])
            yield Tweak(
                _("Add gate {letter} at {cell}").format(letter=letter, cell=cell), (cell,), {"gates": more}
            )
        yield from _lamp_and_frost_at(cell, maze)


def _lamp_and_frost_at(cell: Cell, maze: Lighting) -> Iterator[Tweak]:
    if maze.lamp:
        yield Tweak(_("Move the lamp to {cell}").format(cell=cell), (maze.lamp, cell), {"lamp": cell})
    elif maze.powered:
        yield Tweak(_("Add a lamp at {cell}").format(cell=cell), (cell,), {"lamp": cell})
    for old in row_by_row(maze.frost):
        label = _("Move the frost from {old} to {cell}").format(old=old, cell=cell)
        yield Tweak(label, (old, cell), {"frost": maze.frost - {old} | {cell}})
    if len(maze.frost) < MOST_FROST:
        yield Tweak(_("Add frost at {cell}").format(cell=cell), (cell,), {"frost": maze.frost | {cell}})
