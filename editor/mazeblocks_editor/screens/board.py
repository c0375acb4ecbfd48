"""The board between the panels: frames it, draws it, and hands the pointer and the cursor to the tool."""

import math

from mazeblocks.grid import Cell
from mazeblocks.ui import theme
from mazeblocks.ui.framing import Framing
from mazeblocks.ui.keys import CONFIRM, DIRECTIONS, Button, Key
from mazeblocks.ui.rect import NOWHERE, Point, Rect
from mazeblocks.ui.sheet import Board, Sheet
from mazeblocks.ui.texts import ZOOM_HELP
from mazeblocks.ui.viewpoint import Spot
from mazeblocks_editor.bench import Bench
from mazeblocks_editor.tools import Target
from mazeblocks_editor.walkthrough import Walkthrough

_SLIP = 5  # points that a right click may wander before it is a pan
_TIP_HEIGHT = 18


class BoardArea:
    def __init__(self, bench: Bench) -> None:
        self.framing = Framing()
        self.area = NOWHERE
        self._bench = bench
        self._picking: Point | None = None

    def hover(self, point: Point | None) -> None:
        self._bench.hand.hover(self._spot_at(point) if point and self.area.holds(point) else None)

    def press(self, point: Point, button: Button) -> None:
        if button == "left":
            with self._bench.telling_refusals():
                self._bench.hand.press(self._spot_at(point))
        else:
            self.framing.grip(point)
            self._picking = point if button == "right" else None

    def drag(self, point: Point) -> None:
        if self.framing.panning:
            self.framing.pan_to(point)
            if self._picking is not None and math.dist(point, self._picking) > _SLIP:
                self._picking = None
        elif not self.framing.viewpoint.zoomed or self.area.holds(point):  # never paint out of sight
            with self._bench.telling_refusals():
                self._bench.hand.drag(self._spot_at(point))

    def release(self, point: Point) -> None:
        self.drag(point)
        self._bench.hand.lift()
        if self._picking is not None:
            self._bench.hand.pick_up(self._spot_at(self._picking))
        self._picking = None
        self.framing.grip(None)

    def key(self, key: Key) -> bool:
        hand = self._bench.hand
        if key.ctrl or key.alt or not (key.name in DIRECTIONS or key.name in CONFIRM):
            return False
        with self._bench.telling_refusals():
            if key.name in DIRECTIONS:
                (hand.draw_towards if key.shift else hand.move_cursor)(DIRECTIONS[key.name])
            elif not key.repeat:
                hand.dab_at_cursor()
        self.framing.follow(Cell(*(round(along) for along in self._spot_of(hand.cursor))))
        return True

    def draw(self, sheet: Sheet, area: Rect) -> None:
        draft, marks = self._bench.draft, self._bench.hand.marks
        self.area = area = self._above_zoom_tip(sheet, area)
        kind, layout = draft.kind, draft.layout
        viewpoint = self.framing.fit(kind.framed(layout)[0], kind.arrange(layout, area), zoomable=True)
        sheet.board = Board(kind.picture(layout, marks), viewpoint)
        kind.draw(sheet, layout, viewpoint, area)
        if marks.aim is not None:
            self._mark_edge(sheet, marks.aim)

    def draw_walkthrough(self, sheet: Sheet, area: Rect, walkthrough: Walkthrough) -> None:
        table = walkthrough.table
        self.area = area = self._above_zoom_tip(sheet, area)
        viewpoint = self.framing.fit(table.size, table.arrange(area), zoomable=True)
        sheet.board = Board(walkthrough.picture(), viewpoint)
        table.draw(sheet)

    def _above_zoom_tip(self, sheet: Sheet, area: Rect) -> Rect:
        """A board of small cells gives up a strip for the tip, zoomed or not, so that it never jumps."""
        draft = self._bench.draft
        columns, rows = draft.kind.framed(draft.layout)[0]
        if min(area.width / (columns + 1), area.height / (rows + 1)) * sheet.scale >= theme.SMALLEST_CELL:
            return area
        strip = Rect(area.x, area.bottom - _TIP_HEIGHT + 4, area.width, _TIP_HEIGHT)
        sheet.label(ZOOM_HELP, strip, theme.SMALL, theme.QUIET)
        return area._replace(height=area.height - _TIP_HEIGHT)

    def _mark_edge(self, sheet: Sheet, target: Target) -> None:
        if target.side is None:
            return
        (x, y), (dx, dy), viewpoint = self._spot_of(target.cell), target.side.offset, self.framing.viewpoint
        centre = viewpoint.project((x + 0.42 * dx, y + 0.42 * dy), theme.WALL_TOP)
        length, thickness = 0.42 * viewpoint.cell_size, max(4, 0.1 * viewpoint.cell_size)
        bar = Rect.around(centre, thickness, 0.87 * length) if dx else Rect.around(centre, length, thickness)
        with sheet.clipped(self.area):
            sheet.panel(bar, theme.YELLOW.faded(0.45), theme.YELLOW, outline_width=1.5)

    def _origin(self) -> Spot:
        draft = self._bench.draft
        return draft.kind.framed(draft.layout)[1]

    def _spot_at(self, point: Point) -> Spot:
        (x, y), (left, top) = self.framing.viewpoint.spot_at(point), self._origin()
        return x - left, y - top

    def _spot_of(self, cell: Cell) -> Spot:
        left, top = self._origin()
        return cell.x + left, cell.y + top
