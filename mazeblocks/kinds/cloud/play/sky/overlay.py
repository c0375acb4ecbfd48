"""What is drawn flat over the scene: the order of the visits, the gauges and the queue."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from mazeblocks.kinds.cloud.play import look, texts
from mazeblocks.kinds.cloud.play.forecast import Course
from mazeblocks.kinds.cloud.play.pieces import signs
from mazeblocks.kinds.cloud.play.pieces.art import PieceArt
from mazeblocks.kinds.cloud.play.placement import Placement
from mazeblocks.kinds.cloud.play.sky.vista import GAUGE, Vista
from mazeblocks.kinds.cloud.play.sky.weather import IDLE_FIELDS, field_order, greenness
from mazeblocks.kinds.cloud.rules.pieces import COUNTERS, Block
from mazeblocks.kinds.cloud.rules.target import Quota, Target
from mazeblocks.themes.colour import Colour
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Point, Rect
from mazeblocks.ui.toolkit.viewpoint import Viewpoint

_LEAST_NUMBERED_CELL = 26  # points
_MOST_NUMBERS = 80
_MOST_QUEUED = 6
_GASES = {"co2": Block("G"), "heat": Block("H")}


class BoardOnScreen(NamedTuple):
    viewpoint: Viewpoint
    placement: Placement

    @property
    def cell(self) -> float:
        return self.viewpoint.cell_size * self.placement.scale

    def point(self, place: Point) -> Point:
        return self.viewpoint.project(self.placement.spot(place))


def draw_order(canvas: Canvas, board: BoardOnScreen, courses: Sequence[Course]) -> None:
    """Numbers the blocks. A board too large for that shows the numbers once it is zoomed."""
    if board.cell < _LEAST_NUMBERED_CELL:
        return
    size = 18 if board.cell < 70 else 26  # not in proportion, since the board breathes as it turns
    points = enumerate((board.point(course.path[0]) for course in courses), 1)
    shown = [(number, point) for number, point in points if board.viewpoint.area.holds(point)]
    for number, (x, y) in shown[:_MOST_NUMBERS]:
        font = skin.STRONG._replace(size=round(size * 0.62))
        width = max(size, canvas.text_width(str(number), font) + 6)
        badge = Rect.around((x - 0.23 * board.cell, y - 0.23 * board.cell), width, size)
        canvas.panel(badge, look.PALE, look.INK, radius=size, outline_width=1.5)
        canvas.label(str(number), badge, font, look.INK)


def draw_gauges(
    canvas: Canvas,
    vista: Vista,
    target: Target,
    levels: Sequence[float],
    coming: tuple[int, ...] | None,
    *,
    lost: bool,
) -> None:
    """Each counter against its target. `coming` is what the aimed turn would make of the counters."""
    counts = tuple(math.ceil(level - 0.5) for level in levels)
    for quota in target:
        miss, level = quota.miss(counts), levels[COUNTERS.index(quota.counter)]
        colour = look.ON_TARGET if miss == 0 else look.OFF_TARGET if miss > 0 or lost else look.PALE
        if quota.counter == "water":
            _draw_field_marks(canvas, vista, quota, level, quota.count_in(coming or counts), colour)
            count = len(field_order(quota)) or IDLE_FIELDS
            centre = vista.field(count - 1, count).right + 38, vista.fields.bottom - 12 * vista.unit
        elif (gauge := dict(vista.gauges).get(quota.counter)) is None:
            continue
        else:
            x, y = gauge
            canvas.panel(Rect.around((x, y), *GAUGE), look.INK.faded(0.6), colour.faded(0.5), radius=24)
            canvas.picture(partial(PieceArt, _GASES[quota.counter]), (x - 34, y), 36)
            caption = Rect.around((x, y + GAUGE[1] / 2 + 11), GAUGE[0], 14)
            canvas.label(texts.GAUGES[quota.counter], caption, skin.CAPTION._replace(halo=True), look.PALE)
            centre = x + 18, y
        _draw_count(canvas, centre, quota, counts, colour)


def _draw_count(canvas: Canvas, centre: Point, quota: Quota, counts: tuple[int, ...], colour: Colour) -> None:
    count, wanted, met = str(quota.count_in(counts)), texts.out_of(quota.wanted), not quota.miss(counts)
    large, small = skin.Font(26, halo=True), skin.Font(16, halo=True)
    widths = canvas.text_width(count, large) + 3, canvas.text_width(wanted, small) + 3
    left, y = centre[0] - (sum(widths) + 16 * met) / 2, centre[1]
    canvas.label(count, Rect(left, y - 12, widths[0], 24), large, colour, "left")
    canvas.label(wanted, Rect(left + widths[0], y - 9, widths[1], 24), small, look.PALE.faded(0.85), "left")
    if met:
        canvas.icon(icons.tick, (left + sum(widths) + 9, y + 1), 16, colour)


def _draw_field_marks(
    canvas: Canvas, vista: Vista, water: Quota, level: float, coming: int, colour: Colour
) -> None:
    """A drop over each field: empty until the field has had its rain."""
    if not water.most:
        return
    now, soon, needed = (greenness(water, amount) for amount in (level, coming, water.least))
    size = round(min(19 * vista.unit, vista.field(0, len(now)).width - 6))
    for field, green in enumerate(now):
        point = vista.over_field(field, len(now), 0.98)
        canvas.panel(Rect.around(point, size + 6, size + 6), look.INK.faded(0.85), skin.CLEAR, radius=size)
        if green < 1:
            outline = signs.empty_drop if needed[field] else signs.spare_drop
            canvas.icon(outline, point, size, look.OFF_TARGET if colour == look.OFF_TARGET else look.PALE)
        if strength := max(green, 0.6 * soon[field]):
            fill = look.OFF_TARGET if max(level, coming) > water.most else look.WATER
            canvas.icon(signs.drop, point, size, fill.faded(strength))


def draw_queue(canvas: Canvas, vista: Vista, queue: Sequence[Block]) -> None:
    """The blocks that will return wait in a row over the horizon, the first on the left."""
    if not queue:
        return
    shown, more = queue[:_MOST_QUEUED], len(queue) > _MOST_QUEUED
    width = 28 * (len(shown) + 1) + 36 * more + 14
    tray = Rect(vista.table.x + 4, vista.horizon - 26 * vista.unit, width, 34)
    canvas.panel(tray, look.INK.faded(0.6), look.PALE.faded(0.2), radius=17)
    canvas.icon(signs.returning, (tray.x + 21, tray.centre[1]), 20, look.PALE)
    for number, block in enumerate(shown, 1):
        canvas.picture(partial(PieceArt, block), (tray.x + 21 + 28 * number, tray.centre[1]), 28)
    if more:
        canvas.label(f"+{len(queue) - len(shown)}", tray._replace(x=tray.right - 44, width=40), skin.SMALL)
