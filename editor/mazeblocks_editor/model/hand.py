"""The tool in the designer's hand: turns the pointer and the cursor into strokes on the draft."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from mazeblocks.core.grid import Cell, Side
from mazeblocks.ui.toolkit.viewpoint import Spot, cell_at
from mazeblocks_editor.model.draft import Edits
from mazeblocks_editor.model.kind_editor import Marks
from mazeblocks_editor.model.regions import Region, patch_around
from mazeblocks_editor.model.selection import Selection
from mazeblocks_editor.model.tools import Coverage, Dab, Target, Tool

# In cells
_SAMPLING = 0.1
_RIM_REACH = 0.3  # an edge on the rim can be hit from this far outside the board
_NEAR_AN_EDGE = 0.3  # from the middle of a cell
_MIDDLE_OF_AN_EDGE = 0.2  # a drag takes an edge only here, or it would catch those that it crosses


@dataclass(eq=False)
class _ToolStroke:
    before: Any
    first: Target
    spot: Spot | None  # of the pointer; None in a stroke by keyboard
    last: Target | None = None
    held: Region | None = None  # the selection as it began, if the stroke moves it


def _side_nearest(spot: Spot, cell: Cell) -> tuple[Side, float, float]:
    """The side, how far the spot is towards it, and how far along it from its middle."""
    across, down = spot[0] - cell.x, spot[1] - cell.y
    if abs(across) >= abs(down):
        return Side.E if across > 0 else Side.W, abs(across), abs(down)
    return Side.S if down > 0 else Side.N, abs(down), abs(across)


def _spots_between(start: Spot, end: Spot) -> Iterator[Spot]:
    count = min(2000, max(1, math.ceil(math.dist(start, end) / _SAMPLING)))
    for step in range(1, count + 1):
        yield start[0] + (end[0] - start[0]) * step / count, start[1] + (end[1] - start[1]) * step / count


class Hand:
    """Every method that edits may raise Refused."""

    def __init__(self, edits: Edits, selection: Selection) -> None:
        self._edits, self.selection = edits, selection
        self._reach = Coverage.DRAW
        self._tool_name: str | None = None
        self._last_piece: str | None = None
        self._cursor, self._cursor_side = Cell(0, 0), Side.E
        self._cursor_shown = False
        self._pointer: Spot | None = None
        self._stroke: _ToolStroke | None = None
        self._pressed_outside = False  # the stroke begins once the pointer is dragged onto the board

    @property
    def tools(self) -> list[Tool[Any]]:
        draft = self._edits.draft
        return list(draft.kind.tools(draft.layout))

    @property
    def tool(self) -> Tool[Any]:
        tools = self.tools
        return next((tool for tool in tools if tool.name == self._tool_name), tools[0])

    @property
    def reach(self) -> Coverage:
        return self._reach if self._reach is Coverage.SELECT or self.tool.covers else Coverage.DRAW

    @property
    def cursor(self) -> Cell:
        return self._onto_board(self._cursor)

    @property
    def drag_in_progress(self) -> object:
        """The same thing for as long as the pointer's stroke lasts, and otherwise None."""
        return self._stroke if self._stroke is not None and self._stroke.spot is not None else None

    @property
    def marks(self) -> Marks[Any]:
        if self.reach is Coverage.SELECT:
            return Marks(self.tool, None, self.cursor if self._cursor_shown else None)
        if self._cursor_shown:
            return Marks(self.tool, self._cursor_target(), self.cursor)
        dragging = self._stroke is not None and self._on_edges
        return Marks(self.tool, None if self._pointer is None or dragging else self._target_at(self._pointer))

    @property
    def cell_in_view(self) -> Cell | None:
        """The one that the designer is looking at: the cursor's, or that under the pointer."""
        if self._cursor_shown:
            return self.cursor
        target = self._pointer and self._target_at(self._pointer)
        return target.cell if target else None

    def reach_for(self, reach: Coverage) -> None:
        """A box or a fill takes up the last piece, if the tool in hand cannot make one."""
        self.lift()
        self.selection.choose(None)
        if reach in (Coverage.BOX, Coverage.FILL) and not self.tool.covers:
            self.take(self._last_piece or next(one.name for one in self.tools if one.is_piece and one.covers))
        self._reach = reach

    def select_all(self) -> None:
        self.reach_for(Coverage.SELECT)
        self.selection.choose(Region(Cell(0, 0), self._edits.draft.size))

    def deselect(self) -> None:
        """With nothing selected, goes back to drawing."""
        self.reach_for(Coverage.DRAW if self.selection.region is None else Coverage.SELECT)

    def take(self, name: str) -> None:
        self._tool_name = name
        self.reach_for(
            self._reach if self.tool.covers and self._reach is not Coverage.SELECT else Coverage.DRAW
        )
        if self.tool.turned:
            self._last_piece = name

    def tool_beside(self, step: int) -> str:
        names = [tool.name for tool in self.tools]
        return names[(names.index(self.tool.name) + step) % len(names)]

    def turn(self) -> None:
        """Rotates the brush. With another tool in hand, goes back to the brush."""
        if name := self.tool.turned or self._last_piece:
            self.take(name)

    def pick_up(self, spot: Spot | None = None) -> None:
        """Takes the tool that would paint what is at the spot, or else under the cursor."""
        target = self._cursor_target()
        if spot is not None:
            target = Target(cell := cell_at(spot))
            if cell != self._onto_board(cell):
                return
            side, towards, _ = _side_nearest(spot, cell)
            target = Target(cell, side if towards > _NEAR_AN_EDGE else None)
        draft = self._edits.draft
        if name := draft.kind.picked(draft.layout, target):
            self.take(name)

    def hover(self, spot: Spot | None) -> None:
        if spot is not None and spot != self._pointer:
            self._cursor_shown = False
        self._pointer = spot

    def press(self, spot: Spot) -> None:
        self.lift()
        self._pointer, self._cursor_shown = spot, False
        if (target := self._target_at(spot)) is None:
            self._pressed_outside = True
        else:
            self._dab(self._begin(target, spot), target)

    def drag(self, spot: Spot) -> None:
        if self._pressed_outside and self._pointer is not None:
            way_in = (passed for passed in _spots_between(self._pointer, spot) if self._target_at(passed))
            self.press(next(way_in, spot))
        self._pointer = spot
        if (stroke := self._stroke) is None or stroke.spot is None:
            return
        start, stroke.spot, on_edges = stroke.spot, spot, self._on_edges
        if self.reach is not Coverage.DRAW:  # only where it ends counts
            if (corner := Target(self._onto_board(cell_at(spot)))) != stroke.last:
                self._dab(stroke, corner)
            return
        for passed in _spots_between(start, spot):
            if on_edges:
                self._drag_over_edge(stroke, passed)
            else:
                self._drag_over_cell(stroke, cell_at(passed))

    def lift(self) -> None:
        """Ends the stroke."""
        self._stroke, self._pressed_outside = None, False

    def move_cursor(self, side: Side) -> None:
        self.lift()
        self._cursor, self._cursor_shown = self._onto_board(self.cursor.step(side)), True

    def dab_at_cursor(self) -> None:
        self._cursor_shown = True
        if self.reach is Coverage.SELECT and self._stroke is not None and self._stroke.held is None:
            self.lift()  # the selection is complete, and the next stroke moves it
        else:
            self._dab(self._begin(self._cursor_target()), self._cursor_target())

    def draw_towards(self, side: Side) -> None:
        """Drags the cursor one cell. A tool for edges acts on that side of the cursor instead."""
        self._cursor_shown = True
        if self._on_edges:
            self._cursor_side = side
            self.dab_at_cursor()
            return
        if self._stroke is None:
            self.dab_at_cursor()
        if self._stroke is not None and (onward := self._onto_board(self.cursor.step(side))) != self.cursor:
            self._dab(self._stroke, Target(onward))

    @property
    def _on_edges(self) -> bool:
        return self.tool.on_edges and self.reach is Coverage.DRAW

    def _begin(self, target: Target, spot: Spot | None = None) -> _ToolStroke:
        region = self.selection.region
        held = region if region is not None and region.holds(target.cell) else None
        self._stroke = _ToolStroke(self._edits.draft.layout, target, spot, held=held)
        return self._stroke

    def _dab(self, stroke: _ToolStroke, target: Target) -> None:
        dab = Dab(target, stroke.last, stroke.first, stroke.before)
        stroke.last, self._cursor = target, target.cell
        draft, first, cell = self._edits.draft, stroke.first.cell, target.cell
        if stroke.held is not None:
            left, top = stroke.held.corner
            self.selection.move_to(Cell(left + cell.x - first.x, top + cell.y - first.y), run=stroke)
        elif self.reach is Coverage.SELECT:
            self.selection.choose(Region.between(first, cell))
        else:
            layout = self.tool.apply(draft.layout, dab) if self.reach is Coverage.DRAW else self._covered(dab)
            self._edits.make(replace(draft, layout=layout), run=stroke)

    def _covered(self, dab: Dab[Any]) -> Any:
        draft, tool, layout = self._edits.draft, self.tool, dab.before
        if self.reach is Coverage.BOX:
            cells = Region.between(dab.first.cell, dab.target.cell).cells()
        else:
            cells = patch_around(
                dab.first.cell, draft.size, lambda at: draft.kind.likeness(dab.before, at, tool)
            )
        for cell in cells:
            layout = tool.apply(layout, replace(dab, target=Target(cell)))
        return layout

    def _drag_over_cell(self, stroke: _ToolStroke, cell: Cell) -> None:
        if cell != self._onto_board(cell):
            stroke.last = None  # it may come back anywhere
        elif stroke.last is None or stroke.last.cell != cell:
            if stroke.last is not None and stroke.last.cell.side_towards(cell) is None:
                self._dab(stroke, Target(Cell(cell.x, stroke.last.cell.y)))  # it went through a corner
            self._dab(stroke, Target(cell))

    def _drag_over_edge(self, stroke: _ToolStroke, spot: Spot) -> None:
        target = self._target_at(spot)
        if target is not None and target != stroke.last:
            _, towards, along = _side_nearest(spot, target.cell)
            if towards > _NEAR_AN_EDGE and along < _MIDDLE_OF_AN_EDGE:
                self._dab(stroke, target)

    def _target_at(self, spot: Spot) -> Target | None:
        cell = self._onto_board(cell_at(spot))
        if not self._on_edges:
            return Target(cell) if cell == cell_at(spot) else None
        side, towards, _ = _side_nearest(spot, cell)
        return Target(cell, side) if towards < 0.5 + _RIM_REACH else None

    def _cursor_target(self) -> Target:
        return Target(self.cursor, self._cursor_side if self._on_edges else None)

    def _onto_board(self, cell: Cell) -> Cell:
        width, height = self._edits.draft.size
        return Cell(max(0, min(width - 1, cell.x)), max(0, min(height - 1, cell.y)))
