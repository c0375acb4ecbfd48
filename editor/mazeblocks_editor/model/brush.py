"""Turns the pointer and the cursor into edits: strokes of the current tool, or of the selection."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from mazeblocks.core.errors import Refused
from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.i18n import _
from mazeblocks.ui.toolkit.viewpoint import Spot, cell_at
from mazeblocks_editor.model.draft import Edits
from mazeblocks_editor.model.kind_editor import Coverage, Marks, StrokeStep, Target, Tool, listings
from mazeblocks_editor.model.region_text import CopiedRegion
from mazeblocks_editor.model.regions import Region, patch_around


@dataclass
class RegionClipboard:
    """Stands in for the system's clipboard where there is none, from one level to the next."""

    text: str = ""


class _Floating(NamedTuple):
    """A region that was just moved or pasted. If it moves again, what it covered comes back."""

    copied: CopiedRegion
    under: Any  # the layout that it was put onto
    moving: bool  # it leaves its first place empty


class Selection:
    """Moves, clears, copies and pastes the selected region. Every edit may raise Refused."""

    def __init__(self, edits: Edits) -> None:
        self._edits = edits
        self._region: Region | None = None
        self._floating: _Floating | None = None
        self._layout: Any = None  # that it was made on: any other edit, or an undo, ends it

    @property
    def region(self) -> Region | None:
        if self._region is not None and self._edits.draft.layout != self._layout:
            self.choose(None)
        return self._region

    @property
    def copied(self) -> CopiedRegion | None:
        return None if (region := self.region) is None else CopiedRegion(self._edits.draft, region)

    def choose(self, region: Region | None) -> None:
        self._region, self._floating, self._layout = region, None, self._edits.draft.layout

    def move_to(self, corner: Cell, run: Hashable) -> None:
        if (region := self.region) is not None:
            draft = self._edits.draft
            self._put(
                self._floating or _Floating(CopiedRegion(draft, region), draft.layout, True), corner, run
            )

    def clear(self) -> None:
        if (region := self.region) is not None:
            draft = self._edits.draft
            self._edits.make(replace(draft, layout=draft.kind.emptied(draft.layout, region.cells())))
            self.choose(region)

    def paste(self, copied: CopiedRegion) -> None:
        """At the selection's top left corner."""
        region, draft = self.region, self._edits.draft
        if region is None:
            return
        if copied.draft.kind_name != draft.kind_name:
            theirs, ours = (_(listings()[one.kind_name].title) for one in (copied.draft, draft))
            text = _("The copied region is from a {theirs} level, and cannot go into a {ours} level.")
            raise Refused(text.format(theirs=theirs, ours=ours))
        if any(needed > length for needed, length in zip(copied.region.size, draft.size, strict=True)):
            width, height = copied.region.size
            text = _("The copied region is {width}x{height}, and does not fit this board.")
            raise Refused(text.format(width=width, height=height))
        self._put(_Floating(copied, draft.layout, False), region.corner, None)

    def _put(self, floating: _Floating, corner: Cell, run: Hashable) -> None:
        draft, (source, taken) = self._edits.draft, floating.copied
        place, layout = taken.near(corner, draft.size), floating.under
        if floating.moving and place != taken:
            layout = draft.kind.emptied(layout, taken.cells())
        if place != taken or not floating.moving:
            layout = draft.kind.pasted(layout, source.layout, taken.carried_to(place), moving=floating.moving)
        self._edits.make(replace(draft, layout=layout), run)
        self._region, self._floating, self._layout = place, floating, layout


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


class Brush:
    """The current tool, the cursor and the stroke in progress. Every edit may raise Refused."""

    def __init__(self, edits: Edits, selection: Selection) -> None:
        self._edits, self.selection = edits, selection
        self._coverage = Coverage.DRAW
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
    def coverage(self) -> Coverage:
        return self._coverage if self._coverage is Coverage.SELECT or self.tool.covers else Coverage.DRAW

    @property
    def cursor(self) -> Cell:
        return self._onto_board(self._cursor)

    @property
    def drag_in_progress(self) -> object:
        """The same object for as long as the pointer's stroke lasts, and otherwise None."""
        return self._stroke if self._stroke is not None and self._stroke.spot is not None else None

    @property
    def marks(self) -> Marks[Any]:
        if self.coverage is Coverage.SELECT:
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

    def set_coverage(self, coverage: Coverage) -> None:
        """A box or a fill switches to the last piece if the current tool cannot cover an area."""
        self.lift()
        self.selection.choose(None)
        if coverage in (Coverage.BOX, Coverage.FILL) and not self.tool.covers:
            self.take(self._last_piece or next(one.name for one in self.tools if one.is_piece and one.covers))
        self._coverage = coverage

    def select_all(self) -> None:
        self.set_coverage(Coverage.SELECT)
        self.selection.choose(Region(Cell(0, 0), self._edits.draft.size))

    def deselect(self) -> None:
        """With nothing selected, goes back to drawing."""
        self.set_coverage(Coverage.DRAW if self.selection.region is None else Coverage.SELECT)

    def take(self, name: str) -> None:
        self._tool_name = name
        self.set_coverage(
            self._coverage if self.tool.covers and self._coverage is not Coverage.SELECT else Coverage.DRAW
        )
        if self.tool.turned:
            self._last_piece = name

    def tool_beside(self, step: int) -> str:
        names = [tool.name for tool in self.tools]
        return names[(names.index(self.tool.name) + step) % len(names)]

    def turn(self) -> None:
        """Rotates the current piece. From any other tool, goes back to the last piece."""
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
            self._apply(self._begin(target, spot), target)

    def drag(self, spot: Spot) -> None:
        if self._pressed_outside and self._pointer is not None:
            inside = (passed for passed in _spots_between(self._pointer, spot) if self._target_at(passed))
            self.press(next(inside, spot))
        self._pointer = spot
        if (stroke := self._stroke) is None or stroke.spot is None:
            return
        start, stroke.spot, on_edges = stroke.spot, spot, self._on_edges
        if self.coverage is not Coverage.DRAW:  # only where it ends counts
            if (corner := Target(self._onto_board(cell_at(spot)))) != stroke.last:
                self._apply(stroke, corner)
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

    def apply_at_cursor(self) -> None:
        self._cursor_shown = True
        if self.coverage is Coverage.SELECT and self._stroke is not None and self._stroke.held is None:
            self.lift()  # the selection is complete, and the next stroke moves it
        else:
            self._apply(self._begin(self._cursor_target()), self._cursor_target())

    def draw_towards(self, side: Side) -> None:
        """Drags the cursor one cell. A tool for edges acts on that side of the cursor instead."""
        self._cursor_shown = True
        if self._on_edges:
            self._cursor_side = side
            self.apply_at_cursor()
            return
        if self._stroke is None:
            self.apply_at_cursor()
        if self._stroke is not None and (onward := self._onto_board(self.cursor.step(side))) != self.cursor:
            self._apply(self._stroke, Target(onward))

    @property
    def _on_edges(self) -> bool:
        return self.tool.on_edges and self.coverage is Coverage.DRAW

    def _begin(self, target: Target, spot: Spot | None = None) -> _ToolStroke:
        region = self.selection.region
        held = region if region is not None and region.holds(target.cell) else None
        self._stroke = _ToolStroke(self._edits.draft.layout, target, spot, held=held)
        return self._stroke

    def _apply(self, stroke: _ToolStroke, target: Target) -> None:
        step = StrokeStep(target, stroke.last, stroke.first, stroke.before)
        stroke.last, self._cursor = target, target.cell
        draft, first, cell = self._edits.draft, stroke.first.cell, target.cell
        if stroke.held is not None:
            left, top = stroke.held.corner
            self.selection.move_to(Cell(left + cell.x - first.x, top + cell.y - first.y), run=stroke)
        elif self.coverage is Coverage.SELECT:
            self.selection.choose(Region.between(first, cell))
        else:
            layout = (
                self.tool.apply(draft.layout, step) if self.coverage is Coverage.DRAW else self._covered(step)
            )
            self._edits.make(replace(draft, layout=layout), run=stroke)

    def _covered(self, step: StrokeStep[Any]) -> Any:
        draft, tool, layout = self._edits.draft, self.tool, step.before
        if self.coverage is Coverage.BOX:
            cells = Region.between(step.first.cell, step.target.cell).cells()
        else:
            cells = patch_around(
                step.first.cell, draft.size, lambda at: draft.kind.likeness(step.before, at, tool)
            )
        for cell in cells:
            layout = tool.apply(layout, replace(step, target=Target(cell)))
        return layout

    def _drag_over_cell(self, stroke: _ToolStroke, cell: Cell) -> None:
        if cell != self._onto_board(cell):
            stroke.last = None  # it may come back anywhere
        elif stroke.last is None or stroke.last.cell != cell:
            if stroke.last is not None and stroke.last.cell.side_towards(cell) is None:
                self._apply(stroke, Target(Cell(cell.x, stroke.last.cell.y)))  # it went through a corner
            self._apply(stroke, Target(cell))

    def _drag_over_edge(self, stroke: _ToolStroke, spot: Spot) -> None:
        target = self._target_at(spot)
        if target is not None and target != stroke.last:
            _, towards, along = _side_nearest(spot, target.cell)
            if towards > _NEAR_AN_EDGE and along < _MIDDLE_OF_AN_EDGE:
                self._apply(stroke, target)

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
