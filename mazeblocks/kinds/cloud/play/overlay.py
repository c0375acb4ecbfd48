"""What is drawn flat over the scene: the blocks' order and why one hangs, gauges, the queue and rain."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from mazeblocks.core.dice import Dice
from mazeblocks.core.i18n import N_, _
from mazeblocks.kinds.cloud.play import drawing, look
from mazeblocks.kinds.cloud.play.drawing import PieceArt
from mazeblocks.kinds.cloud.play.forecast import Course, Hang
from mazeblocks.kinds.cloud.play.picture import IDLE_FIELDS, field_order, greenness, quota_for
from mazeblocks.kinds.cloud.play.placement import Placement
from mazeblocks.kinds.cloud.play.playback import Flight
from mazeblocks.kinds.cloud.play.screen_layout import GAUGE, ScreenLayout
from mazeblocks.kinds.cloud.rules.pieces import COUNTERS, Block, Quota, Target
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.theme import GOLD
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp
from mazeblocks.ui.toolkit.viewpoint import Viewpoint

_LEAST_NUMBERED_CELL = 26  # points
_MOST_NUMBERS = 80
_MOST_QUEUED = 6
_MOST_HANGS = 12
_WHY_IT_HANGS = {
    "block": N_("Blocked! The one below fell later."),
    "corner": N_("Caught on the tip of two walls."),
    "wall": N_("The wall held it, and then broke."),
}
_GAUGE_CAPTIONS = {"co2": N_("CO2 OUT"), "heat": N_("HEAT OUT")}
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
    points = enumerate((board.point(course.path[0]) for course in courses), 1)
    shown = [(number, point) for number, point in points if board.viewpoint.area.holds(point)]
    for number, point in shown[:_MOST_NUMBERS]:
        _draw_number(canvas, board, point, number)


def _draw_number(canvas: Canvas, board: BoardOnScreen, block: Point, number: int) -> None:
    size = 18 if board.cell < 70 else 26  # not in proportion, since the board breathes as it turns
    font = skin.STRONG._replace(size=round(size * 0.62))
    width = max(size, canvas.text_width(str(number), font) + 6)
    badge = Rect.around((block[0] - 0.23 * board.cell, block[1] - 0.23 * board.cell), width, size)
    canvas.panel(badge, look.PALE, look.INK, radius=size, outline_width=1.5)
    canvas.label(str(number), badge, font, look.INK)


def draw_hangs(canvas: Canvas, board: BoardOnScreen, hangs: Sequence[Hang]) -> None:
    """What stopped each block, where it was at that moment. The highest has it in words too."""
    shown = [hang for hang in hangs if board.viewpoint.area.holds(board.point(hang.cell))][:_MOST_HANGS]
    if not shown or board.cell < _LEAST_NUMBERED_CELL:
        return
    for hang in shown:
        point = board.point(hang.place)
        if hang.cause == "block":
            canvas.icon(drawing.dashed_ring, point, 0.66 * board.cell, skin.YELLOW)
            canvas.icon(drawing.onwards, point, 0.3 * board.cell, skin.YELLOW)
        else:
            canvas.icon(drawing.sparkle, point, 0.42 * board.cell, look.INK)
            canvas.icon(drawing.sparkle, point, 0.34 * board.cell, skin.YELLOW)
    (x, y), text = board.point(shown[0].cell), _(_WHY_IT_HANGS[shown[0].cause])
    width = min(canvas.text_width(text, skin.SMALL) + 24, canvas.window.width)
    tag = Rect.around(
        (clamp(x, width / 2, canvas.window.width - width / 2), y - 0.36 * board.cell - 14), width, 26
    )
    canvas.panel(tag, look.INK.faded(0.92), skin.YELLOW, radius=13)
    canvas.label(text, tag, skin.SMALL, look.PALE)


def draw_gauges(
    canvas: Canvas,
    layout: ScreenLayout,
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
            _draw_field_marks(canvas, layout, quota, level, quota.count_in(coming or counts), colour)
            count = len(field_order(quota)) or IDLE_FIELDS
            centre = layout.field(count - 1, count).right + 38, layout.fields.bottom - 12 * layout.unit
        elif (gauge := dict(layout.gauges).get(quota.counter)) is None:
            continue
        else:
            x, y = gauge
            canvas.panel(Rect.around((x, y), *GAUGE), look.INK.faded(0.6), colour.faded(0.5), radius=24)
            canvas.picture(partial(PieceArt, _GASES[quota.counter]), (x - 34, y), 36)
            caption = Rect.around((x, y + GAUGE[1] / 2 + 11), GAUGE[0], 14)
            canvas.label(
                _(_GAUGE_CAPTIONS[quota.counter]), caption, skin.CAPTION._replace(halo=True), look.PALE
            )
            centre = x + 18, y
        _draw_count(canvas, centre, quota, counts, colour)


def _draw_count(canvas: Canvas, centre: Point, quota: Quota, counts: tuple[int, ...], colour: Colour) -> None:
    count, wanted, met = str(quota.count_in(counts)), f"/{quota.wanted}", not quota.miss(counts)
    large, small = skin.Font(26, halo=True), skin.Font(16, halo=True)
    widths = canvas.text_width(count, large) + 3, canvas.text_width(wanted, small) + 3
    left, y = centre[0] - (sum(widths) + (16 if met else 0)) / 2, centre[1]
    canvas.label(count, Rect(left, y - 12, widths[0], 24), large, colour, "left")
    canvas.label(wanted, Rect(left + widths[0], y - 9, widths[1], 24), small, look.PALE.faded(0.85), "left")
    if met:
        canvas.icon(icons.tick, (left + sum(widths) + 9, y + 1), 16, colour)


def _draw_field_marks(
    canvas: Canvas, layout: ScreenLayout, water: Quota, level: float, coming: int, colour: Colour
) -> None:
    """A drop over each field: empty until the field has had its rain."""
    if not water.most:
        return
    now, soon, needed = (greenness(water, amount) for amount in (level, coming, water.least))
    size = round(min(19 * layout.unit, layout.field(0, len(now)).width - 6))
    for field, green in enumerate(now):
        point = layout.over_field(field, len(now), 0.98)
        canvas.panel(Rect.around(point, size + 6, size + 6), look.INK.faded(0.85), skin.CLEAR, radius=size)
        if green < 1:
            outline = drawing.empty_drop if needed[field] else drawing.spare_drop
            canvas.icon(outline, point, size, look.OFF_TARGET if colour == look.OFF_TARGET else look.PALE)
        if strength := max(green, 0.6 * soon[field]):
            fill = look.OFF_TARGET if max(level, coming) > water.most else look.WATER
            canvas.icon(drawing.drop, point, size, fill.faded(strength))


def draw_queue(canvas: Canvas, layout: ScreenLayout, queue: Sequence[Block]) -> None:
    """The blocks that will return wait in a row over the horizon, the first on the left."""
    if not queue:
        return
    shown, more = queue[:_MOST_QUEUED], len(queue) > _MOST_QUEUED
    width = 28 * (len(shown) + 1) + (36 if more else 0) + 14
    tray = Rect(layout.square.x + 4, layout.horizon - 26 * layout.unit, width, 34)
    canvas.panel(tray, look.INK.faded(0.6), look.PALE.faded(0.2), radius=17)
    canvas.icon(drawing.returning, (tray.x + 21, tray.centre[1]), 20, look.PALE)
    for number, block in enumerate(shown, 1):
        canvas.picture(partial(PieceArt, block), (tray.x + 21 + 28 * number, tray.centre[1]), 28)
    if more:
        canvas.label(f"+{len(queue) - len(shown)}", tray._replace(x=tray.right - 44, width=40), skin.SMALL)


_MOST_FLIGHTS = 8
_STREAKS = 36  # of rain, shared between the drops that are falling
_DICE = Dice(7)
_SCATTER = [[_DICE.below(1000) / 1000 for _axis in range(3)] for _streak in range(_STREAKS)]


def draw_flights(
    canvas: Canvas, layout: ScreenLayout, board: BoardOnScreen, target: Target, flights: Sequence[Flight]
) -> None:
    flights = [flight for flight in flights if flight.fraction > 0][-_MOST_FLIGHTS:]
    for flight in flights:
        start, end = board.point(flight.place), _destination(layout, target, flight)
        along = min(1, flight.fraction / look.LANDING)
        if flight.block.nature.counter == "water" and not flight.returning:
            _draw_shower(canvas, layout.unit, (start, end), flight, _STREAKS // max(1, len(flights) - 1))
        elif along < 1:
            fraction = 1 - eased(along) if flight.returning else eased(along)
            point = _between(start, end, fraction, 1 - (1 - fraction) ** 2)
            canvas.picture(partial(PieceArt, flight.block), point, round(44 * layout.unit))


def _destination(layout: ScreenLayout, target: Target, flight: Flight) -> Point:
    counter = flight.block.nature.counter
    if counter != "water":
        x, y = next((at for gas, at in layout.gauges if gas == counter), (layout.square.centre[0], -44))
        return x - 34, y
    water = quota_for(target, "water")
    if water is None or flight.number > water.most:
        return layout.fields.centre
    order = field_order(water)
    return layout.over_field(order[(flight.number - 1) * len(order) // water.most], len(order), 0.5)


def _draw_shower(
    canvas: Canvas, unit: float, ends: tuple[Point, Point], flight: Flight, streaks: int
) -> None:
    """The drop itself, the rain that follows it down, and the ripples where it lands."""
    (start, end), along = ends, flight.fraction / look.LANDING
    for across, lag, depth in _SCATTER[:streaks]:
        if 0 < (fallen := (along - 0.9 * lag) / 0.9) < 1:
            spread = (across - 0.5) * 110 * unit
            x = start[0] + (end[0] - start[0]) * (0.75 + 0.25 * fallen) + spread
            top = max(start[1], end[1] - 170 * unit)
            y = top + (end[1] + (depth - 0.9) * 34 * unit - top) * fallen
            strength = min(1, 5 * fallen) * (0.55 + 0.45 * depth)
            canvas.icon(
                drawing.streak, (x, y), round(34 * unit), look.WATER.mixed(look.PALE, 0.4).faded(strength)
            )
    if along < 1:
        point = _between(start, end, eased(along), 0.35 * along + 0.65 * along**2)
        canvas.picture(partial(PieceArt, flight.block), point, round((56 - 8 * int(3 * along)) * unit))
    else:
        spread = clamp((flight.fraction - look.LANDING) / (1 - look.LANDING), 0, 1)
        canvas.icon(
            drawing.ripple, end, round((40 + 12 * int(7 * spread)) * unit), look.PALE.faded(1 - spread)
        )


def _between(start: Point, end: Point, across: float, down: float) -> Point:
    return start[0] + (end[0] - start[0]) * across, start[1] + (end[1] - start[1]) * down


def draw_sparkles(canvas: Canvas, layout: ScreenLayout, progress: float) -> None:
    """They rise from the fields."""
    for across, lag, height in _SCATTER:
        if 0 < (risen := (progress - 0.4 * lag) / 0.6) < 1:
            x = layout.fields.centre[0] + (across - 0.5) * layout.fields.width * (0.7 + 0.5 * risen)
            y = layout.fields.centre[1] - (30 + 130 * height) * layout.unit * (1 - (1 - risen) ** 2)
            colour = GOLD.mixed(look.PALE, lag).faded(math.sin(math.pi * risen))
            canvas.icon(drawing.sparkle, (x, y), round((12 + 6 * int(3 * lag)) * layout.unit), colour)
