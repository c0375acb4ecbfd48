"""What `mazeblocks_editor.model.kind_editor` asks of the maze."""

from collections.abc import Mapping, Sequence
from typing import Any

from mazeblocks.core.grid import Cell, Grid
from mazeblocks.gui.widgets import Card
from mazeblocks.kinds.maze.play.picture import MazePicture
from mazeblocks.kinds.maze.play.table import path_card
from mazeblocks.kinds.maze.rules import generator, shift_generator
from mazeblocks.kinds.maze.rules.paths import connected
from mazeblocks.kinds.maze.rules.rooms import CLOSED, Openings
from mazeblocks_editor.kinds.fittings import SHIFT_TOOLS
from mazeblocks_editor.kinds.maze.layout import MazeLayout
from mazeblocks_editor.kinds.maze.toolbox import ROOMS, TOOLS, room_tool_name
from mazeblocks_editor.model.kind_editor import KindEditor, Marks, Scrambler
from mazeblocks_editor.model.remap import Remap, Size
from mazeblocks_editor.model.rows import Choice, Row
from mazeblocks_editor.model.tools import Dab, Target, Tool

_BLANK_SIDE = 5


class MazeEditor(KindEditor[MazeLayout]):
    starts_won = "This level starts connected. Scramble it to make it a puzzle."
    first_step = "Drag across rooms to join them: try from the blue start to the gold goal."

    def blank(self) -> MazeLayout:
        rooms = Grid(_BLANK_SIDE, _BLANK_SIDE, (CLOSED,) * _BLANK_SIDE**2)
        return MazeLayout(rooms, Cell(0, 0), Cell(_BLANK_SIDE - 1, _BLANK_SIDE - 1))

    def is_blank(self, layout: MazeLayout) -> bool:
        return all(room == CLOSED for room in layout.rooms.items)

    def to_table(self, layout: MazeLayout) -> dict[str, Any]:
        return layout.to_table()

    def from_table(self, table: Mapping[str, Any]) -> MazeLayout:
        return MazeLayout.from_table(table)

    def size(self, layout: MazeLayout) -> Size:
        return layout.size

    def remapped(self, layout: MazeLayout, remap: Remap) -> MazeLayout:
        return layout.remapped(remap)

    def tools(self, layout: MazeLayout) -> Sequence[Tool[MazeLayout]]:
        return TOOLS + SHIFT_TOOLS * (layout.movement == "shift") + ROOMS

    def picked(self, layout: MazeLayout, target: Target) -> str:
        return room_tool_name(layout.rooms[target.cell])

    def picture(self, layout: MazeLayout, marks: Marks[MazeLayout]) -> MazePicture:
        return MazePicture(
            layout.rooms,
            layout.start,
            layout.goal,
            layout.locked,
            cursor=marks.cursor,
            hovered=marks.aim.cell if marks.aim and marks.cursor is None else None,
            ghost=_ghost(layout, marks),
            fittings=layout.fittings if layout.movement == "shift" else None,
        )

    def cards(self, layout: MazeLayout) -> list[Card]:
        return [path_card(connected(layout.rooms, layout.start, layout.goal))]

    def settings(self, layout: MazeLayout) -> Sequence[Row]:
        options = {"swap": "Swap", "shift": "Shift"}
        return [Choice("movement", "Movement", layout.movement, options, layout.with_movement)]

    def scrambler(self, layout: MazeLayout) -> Scrambler | None:
        return shift_generator.scramble_to_par if layout.movement == "shift" else generator.scramble_to_par


def _ghost(layout: MazeLayout, marks: Marks[MazeLayout]) -> tuple[Cell, Openings] | None:
    """The room that a click would leave, where that is not the one that is there."""
    if (aim := marks.aim) is None or not (marks.tool.is_piece or marks.tool.name == "erase"):
        return None
    room = marks.tool.apply(layout, Dab(aim, None, aim, layout)).rooms[aim.cell]
    return None if room == layout.rooms[aim.cell] else (aim.cell, room)


KIND = MazeEditor()
