"""The maze's tools, and its sixteen rooms."""

from functools import partial

from mazeblocks.kinds.maze.rules.rooms import CLOSED, NAMES, Openings, read_room
from mazeblocks.ui.toolkit.icons import exchange
from mazeblocks_editor.icons import eraser
from mazeblocks_editor.kinds.fittings import LOCK
from mazeblocks_editor.kinds.maze import icons
from mazeblocks_editor.kinds.maze.layout import MazeLayout, turned_room
from mazeblocks_editor.model.remap import Remap
from mazeblocks_editor.model.tools import Dab, Tool

MazeDab = Dab[MazeLayout]

# Four to a row, and along a row each is the last one turned.
_ROOM_ORDER = ("NE ES SW NW", "NS EW NESW .", "NES ESW NSW NEW", "N E S W")
_QUARTER_TURN = Remap.rotated((1, 1), clockwise=True)


def room_tool_name(room: Openings) -> str:
    return f"room:{NAMES[room]}"


def _paint(room: Openings, layout: MazeLayout, dab: MazeDab) -> MazeLayout:
    return layout.with_rooms({dab.target.cell: room})


def _corridor(layout: MazeLayout, dab: MazeDab) -> MazeLayout:
    here = dab.target.cell
    if dab.previous is None or (side := here.side_towards(dab.previous.cell)) is None:
        return layout
    there, rooms = dab.previous.cell, layout.rooms
    return layout.with_rooms({here: rooms[here] | side, there: rooms[there] | side.opposite})


def _door(layout: MazeLayout, dab: MazeDab) -> MazeLayout:
    cell, side = dab.target.cell, dab.target.side or 0
    closing = dab.before.rooms[dab.first.cell] & (dab.first.side or 0)
    return layout.with_rooms({cell: layout.rooms[cell] & ~side if closing else layout.rooms[cell] | side})


def _seal(layout: MazeLayout, dab: MazeDab) -> MazeLayout:
    cell, rooms = dab.target.cell, layout.rooms
    return layout.with_rooms(
        {cell: CLOSED} | {other: rooms[other] & ~side.opposite for side, other in rooms.neighbours(cell)}
    )


def _carry(layout: MazeLayout, dab: MazeDab) -> MazeLayout:
    source, target, rooms = dab.first.cell, dab.target.cell, dab.before.rooms
    return dab.before.with_rooms({source: rooms[target], target: rooms[source]})


def _place_start(layout: MazeLayout, dab: MazeDab) -> MazeLayout:
    cell, before = dab.target.cell, dab.before
    return before.with_ends(cell, before.start if cell == before.goal else before.goal)


def _place_goal(layout: MazeLayout, dab: MazeDab) -> MazeLayout:
    cell, before = dab.target.cell, dab.before
    return before.with_ends(before.goal if cell == before.start else before.start, cell)


def _room_tool(room: Openings) -> Tool[MazeLayout]:
    return Tool(
        room_tool_name(room),
        f"Room {NAMES[room]}" if room else "Closed room",
        "Click or drag to paint this room. R rotates it, and a right click picks a room up.",
        icons.room(room),
        partial(_paint, room),
        group="Rooms",
        is_piece=True,
        covers=True,
        turned=room_tool_name(turned_room(room, _QUARTER_TURN)),
    )


TOOLS: tuple[Tool[MazeLayout], ...] = (
    Tool(
        "corridor",
        "Corridor",
        "Drag across rooms to join them.",
        icons.corridor,
        _corridor,
        key="c",
    ),
    Tool("door", "Door", "Click near a wall to open or close it.", icons.door, _door, key="o", on_edges=True),
    Tool(
        "erase",
        "Erase",
        "Click or drag to close rooms. Their neighbors stay as they are.",
        eraser,
        partial(_paint, CLOSED),
        key="e",
        covers=True,
    ),
    Tool(
        "seal",
        "Seal",
        "Click or drag to close rooms, and their neighbors' doors into them.",
        icons.seal,
        _seal,
        key="shift+e",
        covers=True,
    ),
    Tool("move", "Move", "Drag a room onto any other to trade their places.", exchange, _carry, key="v"),
    Tool("start", "Start", "Click the cell where the path begins.", icons.start, _place_start, key="t"),
    Tool("goal", "Goal", "Click the cell where the path ends.", icons.goal, _place_goal, key="g"),
    LOCK,
)
ROOMS = tuple(_room_tool(read_room(name)) for row in _ROOM_ORDER for name in row.split())
