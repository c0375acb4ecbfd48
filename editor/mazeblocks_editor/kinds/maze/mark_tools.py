"""The tools for stops, keys, gates, the lamp and frost. A click places or removes one; a drag moves it."""

from collections.abc import Callable
from functools import partial

from mazeblocks.core.errors import Refused
from mazeblocks.core.grid import Cell
from mazeblocks.core.i18n import N_, _, pgettext
from mazeblocks.kinds.maze.play.drawing import frost_icon, gate_icon, key_icon, lamp_icon, stop_icon
from mazeblocks.kinds.maze.rules.lamplight.fields import LETTERS, MOST_FROST, MOST_STOPS
from mazeblocks_editor.kinds.maze.layout import Mark, MazeLayout
from mazeblocks_editor.model.kind_editor import StrokeStep, Tool

# It gets the layout as the stroke began, the pressed cell, and where it was dragged, if at all.
Placer = Callable[[MazeLayout, Cell, Cell | None], MazeLayout]

# Why a mark cannot be on the start, and on the goal
_NOT_ON_THE_ENDS = {
    "stop": (
        N_("A stop cannot share a cell with the start."),
        N_("A stop cannot share a cell with the goal."),
    ),
    "key": (N_("A key cannot share a cell with the start."), N_("A key cannot share a cell with the goal.")),
    "gate": (N_("The start cannot be gated."), None),
    "lamp": (
        N_("The lamp cannot share a cell with the start."),
        N_("The lamp cannot share a cell with the goal."),
    ),
    "frost": (
        N_("Frost cannot share a cell with the start."),
        N_("Frost cannot share a cell with the goal."),
    ),
}
# A stop, a key and a gate replace one another, but these neither replace nor give way.
_ALONE = ("lamp", "frost")
_OCCUPIED = {
    "stop": N_("That cell has a stop. Move it, or choose an empty cell."),
    "key": N_("That cell has a key. Move it, or choose an empty cell."),
    "gate": N_("That cell has a gate. Move it, or choose an empty cell."),
    "lamp": N_("That cell has the lamp. Move it, or choose an empty cell."),
    "frost": N_("That cell has frost. Move it, or choose an empty cell."),
}


def require_no_lamp_or_frost(layout: MazeLayout, cell: Cell) -> None:
    if (there := layout.mark_at(cell)) and there.kind in _ALONE:
        raise Refused(_(_OCCUPIED[there.kind]))


def _stroke(place: Placer, layout: MazeLayout, step: StrokeStep[MazeLayout]) -> MazeLayout:
    is_click = step.previous is None and step.target == step.first
    try:
        return place(step.before, step.first.cell, None if is_click else step.target.cell)
    except Refused:
        if is_click:
            raise
        return layout  # a drag may pass over cells that it cannot end on


def _placed(layout: MazeLayout, mark: Mark) -> MazeLayout:
    for end, refusal in zip((layout.start, layout.goal), _NOT_ON_THE_ENDS[mark.kind], strict=True):
        if mark.cell == end and refusal:
            raise Refused(_(refusal))
    if (there := layout.mark_at(mark.cell)) and (there.kind in _ALONE or mark.kind in _ALONE):
        raise Refused(_(_OCCUPIED[there.kind]))
    return layout.with_marks([*layout.cleared(mark.cell).marks, mark])


def _picked_up(layout: MazeLayout, kind: str, pressed: Cell, dragged_to: Cell | None) -> MazeLayout:
    """The mark that was pressed goes to where it was dragged, or away."""
    rest, letter = layout.cleared(pressed), layout.marked(kind)[pressed]
    return rest if dragged_to is None else _placed(rest, Mark(kind, dragged_to, letter))


def _stop(layout: MazeLayout, pressed: Cell, dragged_to: Cell | None) -> MazeLayout:
    stops, cell = layout.marked("stop"), dragged_to or pressed
    if pressed not in stops:
        if cell in stops:
            return layout
        if len(stops) == MOST_STOPS:
            text = _("A maze has at most {most} stops. Click one to take it away.")
            raise Refused(text.format(most=MOST_STOPS))
        return _placed(layout, Mark("stop", cell))
    moved = _picked_up(layout, "stop", pressed, dragged_to)
    if dragged_to is None:
        return moved
    traded = {cell: pressed, pressed: cell}  # it keeps its number, or trades with the stop that it lands on
    others = (mark for mark in moved.marks if mark.kind != "stop")
    return moved.with_marks([*others, *(Mark("stop", traded.get(stop, stop)) for stop in stops)])


def _key(layout: MazeLayout, pressed: Cell, dragged_to: Cell | None) -> MazeLayout:
    keys = layout.marked("key")
    if pressed in keys:
        return _picked_up(layout, "key", pressed, dragged_to)
    unused = [letter for letter in LETTERS if letter not in keys.values()]
    if not unused:
        text = _("A maze has at most {most} keys. Click one to take it away.")
        raise Refused(text.format(most=len(LETTERS)))
    wanted = [letter for letter in unused if letter in layout.marked("gate").values()]
    return _placed(layout, Mark("key", dragged_to or pressed, (wanted or unused)[0]))


def _gate(layout: MazeLayout, pressed: Cell, dragged_to: Cell | None) -> MazeLayout:
    """A new gate is for the first key. Each click gives it to the next key, and the last removes it."""
    keys, gates = sorted(layout.marked("key").values()), layout.marked("gate")
    if pressed not in gates:
        return _placed(layout, Mark("gate", dragged_to or pressed, (keys or LETTERS)[0]))
    if dragged_to is None and (later := [key for key in keys if key > gates[pressed]]):
        return _placed(layout, Mark("gate", pressed, later[0]))
    return _picked_up(layout, "gate", pressed, dragged_to)


def _lamp(layout: MazeLayout, pressed: Cell, dragged_to: Cell | None) -> MazeLayout:
    lamps = layout.marked("lamp")
    if pressed in lamps:
        return _picked_up(layout, "lamp", pressed, dragged_to)
    return _placed(layout.cleared(*lamps), Mark("lamp", dragged_to or pressed))


def _frost(layout: MazeLayout, pressed: Cell, dragged_to: Cell | None) -> MazeLayout:
    frost = layout.marked("frost")
    if pressed in frost:
        return _picked_up(layout, "frost", pressed, dragged_to)
    if len(frost) == MOST_FROST:
        text = _("A maze has at most {most} cells of frost. Click one to take it away.")
        raise Refused(text.format(most=MOST_FROST))
    return _placed(layout, Mark("frost", dragged_to or pressed))


_mark_tool = partial(Tool[MazeLayout], group=N_("Lamplight"))

MARK_TOOLS = (
    _mark_tool(
        "stop",
        lambda: pgettext("tool", "Stop"),
        lambda: _(
            "Click cells in the order that the orb must visit them. "
            "Drag a stop to move it; click to remove it."
        ),
        stop_icon(1),
        partial(_stroke, _stop),
        key="n",
    ),
    _mark_tool(
        "key",
        lambda: pgettext("tool", "Key"),
        lambda: _("Click a cell to put a key there. Drag a key to move it; click to remove it."),
        key_icon("A"),
        partial(_stroke, _key),
        key="k",
    ),
    _mark_tool(
        "gate",
        lambda: _("Gate"),
        lambda: _(
            "Click a cell to gate it. Click again for the next key's gate, or to remove it; drag to move it."
        ),
        gate_icon("A"),
        partial(_stroke, _gate),
        key="b",
    ),
    _mark_tool(
        "lamp",
        lambda: _("Lamp"),
        lambda: _(
            "Click a cell to put the lamp there: only its light will move rooms. Click it to remove it."
        ),
        lamp_icon,
        partial(_stroke, _lamp),
        key="u",
    ),
    _mark_tool(
        "frost",
        lambda: _("Frost"),
        lambda: _(
            "Click a cell to freeze it and every room that joins it. Drag to move it; click to remove it."
        ),
        frost_icon,
        partial(_stroke, _frost),
        key="i",
    ),
)
