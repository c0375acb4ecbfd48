"""The tools for stops, keys and gates. A click places one or takes it away, and a drag moves it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from mazeblocks.core.grid import Cell
from mazeblocks.kinds.maze.play.signs import gate_icon, key_icon, stop_icon
from mazeblocks.kinds.maze.rules.lamplight.fields import LETTERS, MOST_STOPS, LetteredCells
from mazeblocks_editor.kinds.maze.layout import MazeLayout
from mazeblocks_editor.model.tools import Dab, Refused, Tool

# From the layout as the stroke began, the cell that was pressed, and the cell that it was dragged to, if any
Placer = Callable[[MazeLayout, Cell, Cell | None], MazeLayout]


def _stroke(place: Placer, layout: MazeLayout, dab: Dab[MazeLayout]) -> MazeLayout:
    is_click = dab.previous is None and dab.target == dab.first
    try:
        return place(dab.before, dab.first.cell, None if is_click else dab.target.cell)
    except Refused:
        if is_click:
            raise
        return layout  # a drag may pass over cells that it cannot end on


def _stop(layout: MazeLayout, pressed: Cell, dragged_to: Cell | None) -> MazeLayout:
    if pressed in layout.stops and dragged_to is None:
        return layout.cleared(pressed)
    cell = _free_of_ends(layout, dragged_to or pressed, "stop")
    if pressed not in layout.stops and cell in layout.stops:
        return layout
    stops = layout.stops if pressed in layout.stops else (*layout.stops, pressed)
    if len(stops) > MOST_STOPS:
        raise Refused(f"A maze has at most {MOST_STOPS} stops. Click one to take it away.")
    traded = {cell: pressed, pressed: cell}  # dropped on another stop, it trades numbers with that one
    return replace(layout.cleared(cell), stops=tuple(traded.get(stop, stop) for stop in stops))


def _key(layout: MazeLayout, pressed: Cell, dragged_to: Cell | None) -> MazeLayout:
    if pressed in layout.keys and dragged_to is None:
        return layout.cleared(pressed)
    cell = _free_of_ends(layout, dragged_to or pressed, "key")
    unused = [letter for letter in LETTERS if letter not in layout.keys.values()]
    wanted = [letter for letter in unused if letter in layout.gates.values()]
    if (letter := layout.keys.get(pressed) or next(iter(wanted + unused), None)) is None:
        raise Refused(f"A maze has at most {len(LETTERS)} keys. Click one to take it away.")
    layout = (layout.cleared(pressed) if pressed in layout.keys else layout).cleared(cell)
    return replace(layout, keys=_with(layout.keys, cell, letter))


def _gate(layout: MazeLayout, pressed: Cell, dragged_to: Cell | None) -> MazeLayout:
    """A new gate is for the first key. Each click gives it to the next key, and the last removes it."""
    cell = dragged_to or pressed
    if cell == layout.start:
        raise Refused("The start cannot be gated.")
    keys, letter = list(layout.keys.values()), layout.gates.get(pressed)
    if letter is None:
        letter = (keys or LETTERS)[0]
    else:
        layout = layout.cleared(pressed)
        if dragged_to is None and (letter := next((key for key in keys if key > str(letter)), None)) is None:
            return layout
    layout = layout.cleared(cell)
    return replace(layout, gates=_with(layout.gates, cell, letter))


def _free_of_ends(layout: MazeLayout, cell: Cell, what: str) -> Cell:
    if cell in (layout.start, layout.goal):
        raise Refused(f"A {what} cannot share a cell with the {'start' if cell == layout.start else 'goal'}.")
    return cell


def _with(marks: Mapping[Cell, str], cell: Cell, letter: str) -> LetteredCells:
    return LetteredCells([*marks.items(), (cell, letter)])


_tool = partial(Tool[MazeLayout], group="Lamplight")

LAMP_TOOLS = (
    _tool(
        "stop",
        "Stop",
        "Click cells in the order that the orb must visit them. Drag a stop to move it; click to remove it.",
        stop_icon(1),
        partial(_stroke, _stop),
        key="n",
    ),
    _tool(
        "key",
        "Key",
        "Click a cell to put a key there. Drag a key to move it; click to remove it.",
        key_icon("A"),
        partial(_stroke, _key),
        key="k",
    ),
    _tool(
        "gate",
        "Gate",
        "Click a cell to gate it. Click again for the next key's gate, or to remove it; drag to move it.",
        gate_icon("A"),
        partial(_stroke, _gate),
        key="b",
    ),
)
