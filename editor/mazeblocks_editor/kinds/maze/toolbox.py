"""The maze's tools with their icons: those that shape it, and its sixteen rooms."""

from functools import cache, partial

from mazeblocks.core.i18n import N_, _, pgettext
from mazeblocks.core.remap import Remap
from mazeblocks.kinds.maze.play.drawing import draw_room
from mazeblocks.kinds.maze.rules.rooms import CLOSED, NAMES, Openings, read_room
from mazeblocks.themes.theme import FLOOD, GOLD, theme_named
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.icons import Icon, exchange
from mazeblocks.ui.toolkit.pen import Pen
from mazeblocks_editor.icons import eraser
from mazeblocks_editor.kinds.fittings import LOCK
from mazeblocks_editor.kinds.maze.layout import MazeLayout
from mazeblocks_editor.kinds.maze.mark_tools import require_no_lamp_or_frost
from mazeblocks_editor.model.kind_editor import StrokeStep, Tool

_MIDDLE = (12, 12)


@cache
def _room_icon(shape: Openings) -> Icon:
    palette = theme_named("first-steps").palette
    return lambda pen: draw_room(pen, palette, _MIDDLE, shape, shape, palette.floor, size=23)


def _corridor_icon(pen: Pen) -> None:
    pen.line([(4, 5), (12, 5), (12, 19), (20, 19)], 2.6)
    pen.disc((4, 5), 3)
    pen.disc((20, 19), 3)


def _door_icon(pen: Pen) -> None:
    pen.line([(17, 7), (17, 3), (3, 3), (3, 21), (17, 21), (17, 17)], 2.2)
    pen.line([(10, 12), (22, 12)], 2.2)


def _seal_icon(pen: Pen) -> None:
    pen.outline([(6, 6), (18, 6), (18, 18), (6, 18)], 2.2)
    for x, y in ((12, 1.5), (22.5, 12), (12, 22.5), (1.5, 12)):
        across, down = (3, 0) if x == 12 else (0, 3)
        pen.line([(x - across, y - down), (x + across, y + down)], 2)


def _start_icon(pen: Pen) -> None:
    pen.disc(_MIDDLE, 10.5, FLOOD.faded(0.35))
    pen.disc(_MIDDLE, 7, FLOOD.mixed(skin.WHITE, 0.3))


def _goal_icon(pen: Pen) -> None:
    for radius, colour in ((10.5, GOLD), (8, skin.CLEAR), (5, GOLD)):
        pen.disc(_MIDDLE, radius, colour)


MazeStep = StrokeStep[MazeLayout]

# Four to a row, and along a row each is the last one turned.
_ROOM_ORDER = ("NE ES SW NW", "NS EW NESW .", "NES ESW NSW NEW", "N E S W")
_QUARTER_TURN = Remap.rotated((1, 1), clockwise=True)


def room_tool_name(room: Openings) -> str:
    return f"room:{NAMES[room]}"


def _paint(room: Openings, layout: MazeLayout, step: MazeStep) -> MazeLayout:
    return layout.with_rooms({step.target.cell: room})


def _corridor(layout: MazeLayout, step: MazeStep) -> MazeLayout:
    here = step.target.cell
    if step.previous is None or (side := here.side_towards(step.previous.cell)) is None:
        return layout
    there, rooms = step.previous.cell, layout.rooms
    return layout.with_rooms({here: rooms[here] | side, there: rooms[there] | side.opposite})


def _door(layout: MazeLayout, step: MazeStep) -> MazeLayout:
    cell, side = step.target.cell, step.target.side or 0
    closing = step.before.rooms[step.first.cell] & (step.first.side or 0)
    return layout.with_rooms({cell: layout.rooms[cell] & ~side if closing else layout.rooms[cell] | side})


def _seal(layout: MazeLayout, step: MazeStep) -> MazeLayout:
    cell, rooms = step.target.cell, layout.rooms
    return layout.with_rooms(
        {cell: CLOSED} | {other: rooms[other] & ~side.opposite for side, other in rooms.neighbours(cell)}
    )


def _carry(layout: MazeLayout, step: MazeStep) -> MazeLayout:
    source, target, rooms = step.first.cell, step.target.cell, step.before.rooms
    return step.before.with_rooms({source: rooms[target], target: rooms[source]})


def _place_start(layout: MazeLayout, step: MazeStep) -> MazeLayout:
    cell, before = step.target.cell, step.before
    require_no_lamp_or_frost(before, cell)
    return before.with_ends(cell, before.start if cell == before.goal else before.goal)


def _place_goal(layout: MazeLayout, step: MazeStep) -> MazeLayout:
    cell, before = step.target.cell, step.before
    require_no_lamp_or_frost(before, cell)
    return before.with_ends(before.goal if cell == before.start else before.start, cell)


def _room_tool(room: Openings) -> Tool[MazeLayout]:
    return Tool(
        room_tool_name(room),
        lambda: _("Room {openings}").format(openings=NAMES[room]) if room else _("Closed room"),
        lambda: _(
            "Click or drag to paint this room. {turn_key} rotates it, and a right click picks a room up."
        ),
        _room_icon(room),
        partial(_paint, room),
        group=N_("Rooms"),
        is_piece=True,
        covers=True,
        turned=room_tool_name(_QUARTER_TURN.sides(room)),
    )


TOOLS: tuple[Tool[MazeLayout], ...] = (
    Tool(
        "corridor",
        lambda: _("Corridor"),
        lambda: _("Drag across rooms to join them."),
        _corridor_icon,
        _corridor,
        key="c",
    ),
    Tool(
        "door",
        lambda: _("Door"),
        lambda: _("Click near a wall to open or close it."),
        _door_icon,
        _door,
        key="o",
        on_edges=True,
    ),
    Tool(
        "erase",
        lambda: _("Erase"),
        lambda: _("Click or drag to close rooms. Their neighbors stay as they are."),
        eraser,
        partial(_paint, CLOSED),
        key="e",
        covers=True,
    ),
    Tool(
        "seal",
        lambda: _("Seal"),
        lambda: _("Click or drag to close rooms, and their neighbors' doors into them."),
        _seal_icon,
        _seal,
        key="shift+e",
        covers=True,
    ),
    Tool(
        "move",
        lambda: pgettext("tool", "Move"),
        lambda: _("Drag a room onto any other to trade their places."),
        exchange,
        _carry,
        key="v",
    ),
    Tool(
        "start",
        lambda: pgettext("tool", "Start"),
        lambda: _("Click the cell where the path begins."),
        _start_icon,
        _place_start,
        key="t",
    ),
    Tool(
        "goal",
        lambda: _("Goal"),
        lambda: _("Click the cell where the path ends."),
        _goal_icon,
        _place_goal,
        key="g",
    ),
    LOCK,
)
ROOMS = tuple(_room_tool(read_room(name)) for row in _ROOM_ORDER for name in row.split())
