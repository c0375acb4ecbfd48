"""The board between the panels: frames it, draws it, and hands the pointer and the cursor to the tool."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from mazeblocks.core.i18n import _
from mazeblocks.core.kind import kind_named as game_kind_named
from mazeblocks.core.measuring.tweaks import Removable
from mazeblocks.themes.classic import STANDARD
from mazeblocks.themes.theme import Theme, theme_named, theme_names
from mazeblocks.ui.board.framing import Framing
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import BoardView, Canvas
from mazeblocks.ui.toolkit.input.keys import SIDES, Action, Button
from mazeblocks.ui.toolkit.rect import NOWHERE, Point, Rect
from mazeblocks.ui.toolkit.viewpoint import SMALLEST_CELL, WALL_TOP, Spot
from mazeblocks_editor.model.tools import Target
from mazeblocks_editor.model.walkthrough import Walkthrough
from mazeblocks_editor.model.workbench import Workbench
from mazeblocks_editor.screens import rulers
from mazeblocks_editor.screens.memo import Memo

_SLIP = 5  # points that a right click may wander before it is a pan
_TIP_HEIGHT = 18


def _inside_rulers(area: Rect) -> Rect:
    return Rect.between(area.x + rulers.RULER, area.y + rulers.RULER, area.right - rulers.RULER, area.bottom)


class BoardArea:
    def __init__(self, workbench: Workbench, pack_theme: Callable[[], str | None]) -> None:
        self._pack_theme = pack_theme
        self.framing = Framing()
        self.area = NOWHERE
        self._workbench = workbench
        self._rulers = Memo()
        self._picking: Point | None = None

    @property
    def theme(self) -> Theme:
        """The pack's, unless it is Classic's, whose rooms cannot show the designer's hand."""
        draft, wanted = self._workbench.draft, self._pack_theme()
        if wanted in theme_names() and (theme := theme_named(wanted)).presentation is STANDARD:
            return theme
        return theme_named(draft.kind.theme(draft.layout) or game_kind_named(draft.kind_name).theme)

    def hover(self, point: Point | None) -> None:
        self._workbench.hand.hover(self._spot_at(point) if point and self.area.holds(point) else None)

    def press(self, point: Point, button: Button) -> None:
        if button == "left":
            with self._workbench.telling_refusals():
                self._workbench.hand.press(self._spot_at(point))
        else:
            self.framing.grip(point)
            self._picking = point if button == "right" else None

    def drag(self, point: Point) -> None:
        if self.framing.panning:
            self.framing.pan_to(point)
            if self._picking is not None and math.dist(point, self._picking) > _SLIP:
                self._picking = None
        elif not self.framing.viewpoint.zoomed or self.area.holds(point):  # never paint out of sight
            with self._workbench.telling_refusals():
                self._workbench.hand.drag(self._spot_at(point))

    def release(self, point: Point) -> None:
        self.drag(point)
        self._workbench.hand.lift()
        if self._picking is not None:
            self._workbench.hand.pick_up(self._spot_at(self._picking))
        self._picking = None
        self.framing.grip(None)

    def act(self, action: Action) -> bool:
        hand = self._workbench.hand
        direction = action.name.removeprefix("draw ")
        if direction not in SIDES and action.name != "confirm":
            return self.framing.act(action)
        with self._workbench.telling_refusals():
            if direction in SIDES:
                (hand.move_cursor if direction == action.name else hand.draw_towards)(SIDES[direction])
            elif not action.held:
                hand.dab_at_cursor()
        self.framing.follow(hand.cursor)
        return True

    def draw(self, canvas: Canvas, area: Rect, idle: Sequence[Removable]) -> None:
        draft, marks = self._workbench.draft, self._workbench.hand.marks
        self.area = area = self._above_zoom_tip(canvas, area)
        kind, layout = draft.kind, draft.layout
        viewpoint = self.framing.fit(
            draft.size, _inside_rulers(kind.arrange(layout, area)), kind.pitch, zoomable=True
        )
        canvas.board = BoardView(replace(kind.picture(layout, marks), theme=self.theme), viewpoint)
        kind.draw(canvas, layout, viewpoint, area)
        if marks.aim is not None:
            self._mark_edge(canvas, marks.aim)
        hand = self._workbench.hand
        self._rulers.draw(canvas, viewpoint, partial(rulers.draw_rulers, canvas, viewpoint, area))
        with canvas.clipped(area.inset(0, -skin.GAP)):
            rulers.draw_idle(canvas, viewpoint, idle)
            if (region := hand.selection.region) is not None:
                rulers.draw_outline(canvas, viewpoint, region)
            if (cell := hand.cell_in_view) is not None:
                rulers.draw_coordinates(canvas, viewpoint, cell)

    def draw_walkthrough(self, canvas: Canvas, area: Rect, walkthrough: Walkthrough) -> None:
        table = walkthrough.controller
        self.area = area = self._above_zoom_tip(canvas, area)
        viewpoint = self.framing.fit(
            table.size, table.arrange(_inside_rulers(area)), table.pitch, zoomable=True
        )
        canvas.board = BoardView(walkthrough.picture(), viewpoint)
        table.draw(canvas)

    def _above_zoom_tip(self, canvas: Canvas, area: Rect) -> Rect:
        """A board of small cells gives up a strip for the tip, zoomed or not, so that it never jumps."""
        draft = self._workbench.draft
        columns, rows = draft.size
        if min(area.width / (columns + 1), area.height / (rows + 1)) * canvas.scale >= SMALLEST_CELL:
            return area
        strip = Rect(area.x, area.bottom - _TIP_HEIGHT + 4, area.width, _TIP_HEIGHT)
        canvas.label(_("Wheel zooms · right-drag pans"), strip, skin.SMALL, skin.QUIET)
        return area._replace(height=area.height - _TIP_HEIGHT)

    def _mark_edge(self, canvas: Canvas, target: Target) -> None:
        if target.side is None:
            return
        (x, y), (dx, dy), viewpoint = target.cell, target.side.offset, self.framing.viewpoint
        centre = viewpoint.project((x + 0.42 * dx, y + 0.42 * dy), WALL_TOP)
        length, thickness = 0.42 * viewpoint.cell_size, max(4, 0.1 * viewpoint.cell_size)
        bar = Rect.around(centre, thickness, 0.87 * length) if dx else Rect.around(centre, length, thickness)
        with canvas.clipped(self.area):
            canvas.panel(bar, skin.YELLOW.faded(0.45), skin.YELLOW, outline_width=1.5)

    def _spot_at(self, point: Point) -> Spot:
        return self.framing.viewpoint.spot_at(point)
