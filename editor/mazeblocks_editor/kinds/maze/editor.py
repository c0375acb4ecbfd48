"""What `mazeblocks_editor.model.kind_editor` asks of the maze."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from mazeblocks.core.grid import Cell, Grid
from mazeblocks.core.i18n import N_, _, pgettext
from mazeblocks.core.remap import Remap, Size
from mazeblocks.kinds.maze.play.controller import path_card
from mazeblocks.kinds.maze.play.drawing import gate_icon
from mazeblocks.kinds.maze.play.picture import LamplightMarks, MazePicture, marks_of
from mazeblocks.kinds.maze.rules import generator, shift_generator
from mazeblocks.kinds.maze.rules.lamplight import generator as lamplight_generator
from mazeblocks.kinds.maze.rules.lamplight.lighting import LightState
from mazeblocks.kinds.maze.rules.level import POWERED_THEME
from mazeblocks.kinds.maze.rules.rooms import CLOSED, Openings
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.viewpoint import Viewpoint
from mazeblocks.ui.toolkit.widgets import Card, Option
from mazeblocks_editor.kinds.fittings import SHIFT_TOOLS
from mazeblocks_editor.kinds.maze import drawn_route
from mazeblocks_editor.kinds.maze.layout import MazeLayout, emptied, pasted
from mazeblocks_editor.kinds.maze.mark_tools import MARK_TOOLS
from mazeblocks_editor.kinds.maze.toolbox import ROOMS, TOOLS, room_tool_name
from mazeblocks_editor.model.kind_editor import (
    DrawnRoute,
    KindEditor,
    Marks,
    Scrambler,
    StrokeStep,
    Target,
    Tool,
)
from mazeblocks_editor.model.regions import CellMap
from mazeblocks_editor.model.rows import Choice, Row, Switch

_BLANK_SIDE = 5
_OPEN_GATE = 0.55  # cells across


class MazeEditor(KindEditor[MazeLayout]):
    starts_won = N_("This level starts connected. Scramble it to make it a puzzle.")
    first_step = N_("Drag across rooms to join them: try from the blue start to the gold goal.")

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

    def emptied(self, layout: MazeLayout, cells: Sequence[Cell]) -> MazeLayout:
        return emptied(layout, cells)

    def pasted(
        self, layout: MazeLayout, source: MazeLayout, cell_map: CellMap, *, moving: bool
    ) -> MazeLayout:
        return pasted(layout, source, cell_map, moving=moving)

    def tools(self, layout: MazeLayout) -> Sequence[Tool[MazeLayout]]:
        shifting = SHIFT_TOOLS if layout.movement == "shift" else ()
        return TOOLS + shifting + MARK_TOOLS + ROOMS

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
            marks=_marks(layout) if layout.is_lamplight else None,
        )

    def theme(self, layout: MazeLayout) -> str | None:
        return POWERED_THEME if layout.powered else None

    def draw(self, canvas: Canvas, layout: MazeLayout, viewpoint: Viewpoint, area: Rect) -> None:
        """A gate whose key is lit is open, and so not in the picture. Its seal shows where it stands."""
        for cell, letter in layout.marked("gate").items():
            centre = viewpoint.project(cell)
            if letter in layout.lighting[1].taken and area.holds(centre):
                canvas.icon(gate_icon(letter), centre, _OPEN_GATE * viewpoint.cell_size)

    def cards(self, layout: MazeLayout) -> list[Card]:
        rules, state = layout.lighting
        return [path_card(rules.is_won(state))]

    def settings(self, layout: MazeLayout) -> Sequence[Row]:
        options = {"swap": Option("Swap", _("Swap")), "shift": Option("Shift", pgettext("movement", "Shift"))}
        return [
            Choice("movement", _("Movement"), layout.movement, options, layout.with_movement),
            Switch(
                "powered",
                _("Powered"),
                layout.powered,
                layout.with_power,
                tip=_("Only the light can move rooms"),
            ),
        ]

    def drawn_route(self, layout: MazeLayout) -> DrawnRoute | None:
        rules, state = layout.lighting
        drawn = DrawnRoute(drawn_route.scramble_keeping_route, drawn_route.route_taken)
        return drawn if rules.is_won(state) else None

    def scrambler(self, layout: MazeLayout) -> Scrambler | None:
        if layout.is_lamplight:
            return lamplight_generator.scramble_to_par
        return shift_generator.scramble_to_par if layout.movement == "shift" else generator.scramble_to_par


def _marks(layout: MazeLayout) -> LamplightMarks:
    """The light is as play would begin, but a stop or key that it reaches stays in sight."""
    rules, state = layout.lighting
    unplayed = marks_of(rules, LightState(state.layout, layout.start))
    return replace(unplayed, gates=marks_of(rules, state).gates)


def _ghost(layout: MazeLayout, marks: Marks[MazeLayout]) -> tuple[Cell, Openings] | None:
    """The room that a click would leave, where that is not the one that is there."""
    if (aim := marks.aim) is None or not (marks.tool.is_piece or marks.tool.name in ("erase", "seal")):
        return None
    room = marks.tool.apply(layout, StrokeStep(aim, None, aim, layout)).rooms[aim.cell]
    return None if room == layout.rooms[aim.cell] else (aim.cell, room)


KIND = MazeEditor()
