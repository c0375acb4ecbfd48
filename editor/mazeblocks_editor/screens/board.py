"""The board between the panels, with its rulers and tags. It passes the pointer and keys to the brush."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.i18n import _
from mazeblocks.core.kind import kind_named as game_kind_named
from mazeblocks.core.level import Removable
from mazeblocks.themes.classic import STANDARD
from mazeblocks.themes.theme import Theme, theme_named, theme_names
from mazeblocks.ui.board.framing import Framing
from mazeblocks.ui.board.walkthrough import Walkthrough
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import BoardView, Canvas, Control, Panel, Scroller, Sprite
from mazeblocks.ui.toolkit.input.keys import SIDES, Action, Button
from mazeblocks.ui.toolkit.rect import NOWHERE, Point, Rect
from mazeblocks.ui.toolkit.viewpoint import BASE_RIM, SMALLEST_CELL, WALL_TOP, Spot, Viewpoint
from mazeblocks_editor.model.draft_editor import DraftEditor
from mazeblocks_editor.model.kind_editor import Target
from mazeblocks_editor.model.regions import Region

RULER = 16  # points that the numbers need, above the board and beside it
_FONT = skin.Font(12, halo=True)
_TAG_FONT = skin.Font(12)
_DOT, _DOT_PITCH = 4, 9
_SLIP = 5  # points that a right click may wander before it is a pan
_TIP_HEIGHT = 18


class DrawCache:
    """Keeps the shapes and controls of a part of the screen that seldom changes."""

    def __init__(self) -> None:
        self._key: object = None
        self._drawn: tuple[list[Panel | Sprite], list[Control], list[Scroller]] = [], [], []

    def draw(self, canvas: Canvas, key: object, draw: Callable[[], object]) -> None:
        """Repeats the last drawing if `key` is the same. A field with the keyboard is always drawn afresh."""
        key = key, canvas.pixels, canvas.attention
        if key == self._key and canvas.attention.focused is None:
            shapes, controls, scrollers = self._drawn
            canvas.shapes += shapes
            canvas.controls += controls
            canvas.scrollers += scrollers
            return
        had = len(canvas.shapes), len(canvas.controls), len(canvas.scrollers)
        draw()
        self._key = key
        self._drawn = canvas.shapes[had[0] :], canvas.controls[had[1] :], canvas.scrollers[had[2] :]


def _inside_rulers(area: Rect) -> Rect:
    return Rect.between(area.x + RULER, area.y + RULER, area.right - RULER, area.bottom)


class BoardArea:
    def __init__(self, draft_editor: DraftEditor, pack_theme: Callable[[], str | None]) -> None:
        self._pack_theme = pack_theme
        self.framing = Framing()
        self.area = NOWHERE
        self._draft_editor = draft_editor
        self._rulers = DrawCache()
        self._picking: Point | None = None

    @property
    def theme(self) -> Theme:
        """The pack's, unless it is Classic's, whose rooms cannot show the brush."""
        draft, wanted = self._draft_editor.draft, self._pack_theme()
        if wanted in theme_names() and (theme := theme_named(wanted)).presentation is STANDARD:
            return theme
        return theme_named(draft.kind.theme(draft.layout) or game_kind_named(draft.kind_name).theme)

    def hover(self, point: Point | None) -> None:
        self._draft_editor.brush.hover(self._spot_at(point) if point and self.area.holds(point) else None)

    def press(self, point: Point, button: Button) -> None:
        if button == "left":
            with self._draft_editor.showing_refusals():
                self._draft_editor.brush.press(self._spot_at(point))
        else:
            self.framing.grip(point)
            self._picking = point if button == "right" else None

    def drag(self, point: Point) -> None:
        if self.framing.panning:
            self.framing.pan_to(point)
            if self._picking is not None and math.dist(point, self._picking) > _SLIP:
                self._picking = None
        elif not self.framing.viewpoint.zoomed or self.area.holds(point):  # never paint out of sight
            with self._draft_editor.showing_refusals():
                self._draft_editor.brush.drag(self._spot_at(point))

    def release(self, point: Point) -> None:
        self.drag(point)
        self._draft_editor.brush.lift()
        if self._picking is not None:
            self._draft_editor.brush.pick_up(self._spot_at(self._picking))
        self._picking = None
        self.framing.grip(None)

    def act(self, action: Action) -> bool:
        brush = self._draft_editor.brush
        direction = action.name.removeprefix("draw ")
        if direction not in SIDES and action.name != "confirm":
            return self.framing.act(action)
        with self._draft_editor.showing_refusals():
            if direction in SIDES:
                (brush.move_cursor if direction == action.name else brush.draw_towards)(SIDES[direction])
            elif not action.held:
                brush.apply_at_cursor()
        self.framing.follow(brush.cursor)
        return True

    def draw(self, canvas: Canvas, area: Rect, idle: Sequence[Removable]) -> None:
        draft, marks = self._draft_editor.draft, self._draft_editor.brush.marks
        self.area = area = self._above_zoom_tip(canvas, area)
        kind, layout = draft.kind, draft.layout
        viewpoint = self.framing.fit(
            draft.size, _inside_rulers(kind.arrange(layout, area)), kind.pitch, zoomable=True
        )
        canvas.board = BoardView(replace(kind.picture(layout, marks), theme=self.theme), viewpoint)
        kind.draw(canvas, layout, viewpoint, area)
        if marks.aim is not None:
            self._mark_edge(canvas, marks.aim)
        brush = self._draft_editor.brush
        self._rulers.draw(canvas, viewpoint, partial(draw_rulers, canvas, viewpoint, area))
        with canvas.clipped(area.inset(0, -skin.GAP)):
            draw_idle(canvas, viewpoint, idle)
            if (region := brush.selection.region) is not None:
                draw_outline(canvas, viewpoint, region)
            if (cell := brush.cell_in_view) is not None:
                draw_coordinates(canvas, viewpoint, cell)

    def draw_walkthrough(self, canvas: Canvas, area: Rect, walkthrough: Walkthrough) -> None:
        controller = walkthrough.controller
        self.area = area = self._above_zoom_tip(canvas, area)
        viewpoint = self.framing.fit(
            controller.size, controller.arrange(_inside_rulers(area)), controller.pitch, zoomable=True
        )
        canvas.board = BoardView(walkthrough.picture(walkthrough.next_move), viewpoint)
        controller.draw(canvas)

    def _above_zoom_tip(self, canvas: Canvas, area: Rect) -> Rect:
        """A board of small cells gives up a strip for the tip, zoomed or not, so that it never jumps."""
        draft = self._draft_editor.draft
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


def draw_rulers(canvas: Canvas, viewpoint: Viewpoint, area: Rect) -> None:
    """Of small cells, only every second or fifth is numbered. Zoomed in, the numbers keep to the rim."""
    step = next((step for step in (1, 2) if step * viewpoint.cell_size >= 20), 5)
    for axis in (0, 1):
        for number in range(0, viewpoint.size[axis], step):
            if area.holds(centre := _place_of(viewpoint, axis, number)):
                canvas.label(str(number), Rect.around(centre, 24, RULER), _FONT, skin.SOFT.faded(0.8))


def draw_coordinates(canvas: Canvas, viewpoint: Viewpoint, cell: Cell) -> None:
    """At the foot of the cell, or below it if that is small."""
    x, y = viewpoint.project((cell.x, cell.y + 0.42))
    tag = Rect.around((x, y + (-12 if viewpoint.cell_size > 60 else 14)), 11 + 7 * len(str(cell)), 18)
    canvas.panel(tag, skin.SHADE.faded(0.75), skin.CLEAR)
    # In three parts, whose lettering is made once, rather than anew for each cell.
    place = tag.inset(7, 0)
    for part in (str(cell.x), ",", str(cell.y)):
        canvas.label(part, place._replace(width=20), _TAG_FONT, skin.CREAM, "left")
        place = place.moved(canvas.text_width(part, _TAG_FONT), 0)


def draw_outline(canvas: Canvas, viewpoint: Viewpoint, region: Region) -> None:
    """Dotted, since perspective slants its sides and a canvas has no slanting lines."""
    left, top = region.corner.x - 0.5, region.corner.y - 0.5
    right, bottom = left + region.size[0], top + region.size[1]
    spots = (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
    for start, end in pairwise(map(viewpoint.project, spots)):
        count = max(1, round(math.dist(start, end) / _DOT_PITCH))
        for step in range(count):
            x, y = (start[axis] + (end[axis] - start[axis]) * step / count for axis in (0, 1))
            canvas.panel(Rect.around((x, y), _DOT + 2, _DOT + 2), skin.YELLOW, skin.INK)


def _place_of(viewpoint: Viewpoint, axis: int, number: int) -> Point:
    area, rim = viewpoint.area, -0.5 - BASE_RIM
    if axis == 0:
        x, y = viewpoint.project((number, -0.5), WALL_TOP)
        y = min(y, viewpoint.project((number, rim), 0)[1])
        if y < area.y - 1:
            x, y = viewpoint.project((number, viewpoint.spot_at(area[:2])[1]))[0], area.y
        return x, y - RULER / 2
    return max(area.x, viewpoint.project((rim, number), 0)[0]) - RULER / 2, viewpoint.project((0, number))[1]


def draw_idle(canvas: Canvas, viewpoint: Viewpoint, pieces: Sequence[Removable]) -> None:
    """A tag at the head of a cell, or on the side that a pair or a wall lies on."""
    for piece in pieces:
        cell, _colon, side = piece.where.partition(":")
        (x, y), (dx, dy) = map(int, cell.split(",")), Side[side].offset if side else (0, -0.6)
        centre, roomy = viewpoint.project((x + dx / 2, y + dy / 2), WALL_TOP), viewpoint.cell_size > 48
        tag = Rect.around(centre, *((34, 17) if roomy else (9, 9)))
        canvas.panel(tag, skin.SOFT, skin.INK)
        if roomy:
            canvas.label(_("idle"), tag, skin.Font(11, bold=True), skin.INK)
