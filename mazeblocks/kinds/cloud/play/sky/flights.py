"""What is in the air: rain on its way down, gas and vapour on their way up, and a win's sparkles."""

import math
from collections.abc import Sequence
from functools import partial

from mazeblocks.core.dice import Dice
from mazeblocks.kinds.cloud.play import look
from mazeblocks.kinds.cloud.play.pieces import signs
from mazeblocks.kinds.cloud.play.pieces.art import PieceArt
from mazeblocks.kinds.cloud.play.playback import Airborne
from mazeblocks.kinds.cloud.play.sky.overlay import BoardOnScreen
from mazeblocks.kinds.cloud.play.sky.vista import Vista
from mazeblocks.kinds.cloud.play.sky.weather import field_order, quota_for
from mazeblocks.kinds.cloud.rules.target import Target
from mazeblocks.themes.theme import GOLD
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Point, clamp

_MOST_FLIGHTS = 8
_STREAKS = 36  # of rain, shared between the drops that are falling
_DICE = Dice(7)
_SCATTER = [[_DICE.below(1000) / 1000 for _ in range(3)] for _ in range(_STREAKS)]


def draw_flights(
    canvas: Canvas, vista: Vista, board: BoardOnScreen, target: Target, flights: Sequence[Airborne]
) -> None:
    flights = [flight for flight in flights if flight.share > 0][-_MOST_FLIGHTS:]
    for flight in flights:
        start, end = board.point(flight.place), _destination(vista, target, flight)
        along = min(1, flight.share / look.LANDING)
        if flight.block.nature.counter == "water" and not flight.returning:
            _draw_shower(canvas, vista.unit, (start, end), flight, _STREAKS // max(1, len(flights) - 1))
        elif along < 1:
            share = 1 - eased(along) if flight.returning else eased(along)
            point = _between(start, end, share, 1 - (1 - share) ** 2)
            canvas.picture(partial(PieceArt, flight.block), point, round(44 * vista.unit))


def _destination(vista: Vista, target: Target, flight: Airborne) -> Point:
    counter = flight.block.nature.counter
    if counter != "water":
        x, y = next((at for gas, at in vista.gauges if gas == counter), (vista.table.centre[0], -44))
        return x - 34, y
    water = quota_for(target, "water")
    if water is None or flight.number > water.most:
        return vista.fields.centre
    order = field_order(water)
    return vista.over_field(order[(flight.number - 1) * len(order) // water.most], len(order), 0.5)


def _draw_shower(
    canvas: Canvas, unit: float, way: tuple[Point, Point], flight: Airborne, streaks: int
) -> None:
    """The drop itself, the rain that follows it down, and the ripples where it lands."""
    (start, end), along = way, flight.share / look.LANDING
    for across, lag, depth in _SCATTER[:streaks]:
        if 0 < (fallen := (along - 0.9 * lag) / 0.9) < 1:
            spread = (across - 0.5) * 110 * unit
            x = start[0] + (end[0] - start[0]) * (0.75 + 0.25 * fallen) + spread
            top = max(start[1], end[1] - 170 * unit)
            y = top + (end[1] + (depth - 0.9) * 34 * unit - top) * fallen
            strength = min(1, 5 * fallen) * (0.55 + 0.45 * depth)
            canvas.icon(
                signs.streak, (x, y), round(34 * unit), look.WATER.mixed(look.PALE, 0.4).faded(strength)
            )
    if along < 1:
        point = _between(start, end, eased(along), 0.35 * along + 0.65 * along**2)
        canvas.picture(partial(PieceArt, flight.block), point, round((56 - 8 * int(3 * along)) * unit))
    else:
        spread = clamp((flight.share - look.LANDING) / (1 - look.LANDING), 0, 1)
        canvas.icon(signs.ripple, end, round((40 + 12 * int(7 * spread)) * unit), look.PALE.faded(1 - spread))


def _between(start: Point, end: Point, across: float, down: float) -> Point:
    return start[0] + (end[0] - start[0]) * across, start[1] + (end[1] - start[1]) * down


def draw_sparkles(canvas: Canvas, vista: Vista, progress: float) -> None:
    """They rise from the fields."""
    for across, lag, height in _SCATTER:
        if 0 < (risen := (progress - 0.4 * lag) / 0.6) < 1:
            x = vista.fields.centre[0] + (across - 0.5) * vista.fields.width * (0.7 + 0.5 * risen)
            y = vista.fields.centre[1] - (30 + 130 * height) * vista.unit * (1 - (1 - risen) ** 2)
            colour = GOLD.mixed(look.PALE, lag).faded(math.sin(math.pi * risen))
            canvas.icon(signs.sparkle, (x, y), round((12 + 6 * int(3 * lag)) * vista.unit), colour)
