"""Draws the anvil's side of a round: the bar, the marks, the hammer, the sparks, the sword and the heat."""

import math
from dataclasses import dataclass
from functools import partial
from random import Random

from PIL import Image

from mazeblocks.core.i18n import _
from mazeblocks.kinds.forge.play.animation import BLOW, FLIGHT, LANDING, RoundAnimation, Swing, share_of
from mazeblocks.kinds.forge.play.drawing import SizedArt, as_light, draw_glow, draw_streak, glint, ingot_file
from mazeblocks.kinds.forge.play.picture import COLD, EMBER, FROST, HOT, SPARK
from mazeblocks.kinds.forge.play.screen_layout import ScreenLayout
from mazeblocks.play import texts
from mazeblocks.themes.colour import Colour
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.icons import IconArt
from mazeblocks.ui.toolkit.pen import Pen, spikes
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp
from mazeblocks.ui.toolkit.skin import Font
from mazeblocks.ui.toolkit.viewpoint import Viewpoint

_MOST_MARKS_DRAWN = 12
_SPARKS = 34
_GAIN = Font(30, bold=True, halo=True)
# In sides of the anvil's picture
_HAMMER, _HAFT, _HEAD_DEPTH, _BAR_HEIGHT = 0.6, 0.42, 0.115, 0.04
# Degrees anticlockwise from striking
_STANDING, _POISED, _RAISED, _TURN_STEP = -90, 30, 72, 6


def _between(start: Point, end: Point, fraction: float) -> Point:
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction


def _mark(pen: Pen) -> None:
    pen.shape(spikes((12, 12), (12, 4.6), 4))


def _empty_mark(pen: Pen) -> None:
    pen.outline(spikes((12, 12), (10.5, 4.2), 4), 1.5)


def draw_marks(
    canvas: Canvas, layout: ScreenLayout, earned: int, wanted: int, animation: RoundAnimation
) -> None:
    """On the stump they follow its curve. Too many to draw are counted."""
    room, on_stump = layout.marks, layout.anvil.holds(layout.marks.centre)
    columns = wanted if on_stump else min(wanted, 4)
    rows = math.ceil(wanted / columns)
    pitch = min(room.width / columns, room.height / rows, 28)
    if wanted > _MOST_MARKS_DRAWN or pitch < 9:
        text = f"{earned}/{wanted}"
        canvas.label(text, room, skin.STRONG, SPARK)
        return
    bright, fresh = SPARK.mixed(FROST, animation.chill), (1 - share_of(animation.age, LANDING, BLOW)) ** 2
    for number in range(wanted):
        across = (number % columns - (columns - 1) / 2) * pitch
        down = (number // columns - (rows - 1) / 2) * pitch
        if on_stump:
            down -= 0.24 * across**2 / room.width
        place = room.centre[0] + across, room.centre[1] + down
        if number >= earned:
            canvas.icon(_empty_mark, place, 0.9 * pitch, bright.faded(0.55))
            continue
        swell = 1 + 1.6 * fresh if number == earned - 1 and not animation.falling else 1
        draw_glow(
            canvas, Rect.around(place, 2.4 * pitch * swell, 2.4 * pitch * swell), EMBER, 1 - animation.chill
        )
        art = IconArt(_mark, max(1, round(pitch * canvas.scale)))
        if swell > 1:
            canvas.stretched(art, Rect.around(place, pitch * swell, pitch * swell), bright)
        else:
            canvas.icon(_mark, place, pitch, bright)


@dataclass(frozen=True)
class _BarArt:
    length: float  # of the 24 units across
    heat: float
    size: int

    def paint(self) -> Image.Image:
        pen, heat, half = Pen(self.size, (24, 24)), self.heat, self.length / 2
        colour = COLD.mixed(FROST, 0.3).mixed(HOT, min(1.0, 2.2 * heat)).mixed(EMBER, heat**2)
        for inset, brightness in ((0.0, 0.25), (0.25, 0.5), (0.5, 0.8)):
            left, right = 12 - half + 3 * inset, 12 + half - 3 * inset
            flank = [(left, 13.2 - inset), (left + 0.5, 11.3), (right - 0.5, 11.3), (right, 13.2 - inset)]
            pen.shape(flank, colour.mixed(SPARK, brightness * heat**2))
        top = [(12.5 - half, 11.3), (13 - half, 10.4), (11.2 + half, 10.4), (11.5 + half, 11.3)]
        pen.shape(top, colour.mixed(SPARK, heat).mixed(skin.WHITE, 0.1 + 0.5 * heat**2))
        return pen.picture()


def draw_bar(canvas: Canvas, layout: ScreenLayout, progress: float, heat: float) -> None:
    """The bar on the anvil, which each blow draws out."""
    side, (x, y) = layout.anvil.width, layout.face
    centre = x, y - side * _BAR_HEIGHT / 2
    draw_glow(canvas, Rect.around(centre, (0.55 + 0.3 * progress) * side, 0.24 * side), EMBER, 0.8 * heat)
    canvas.picture(partial(_BarArt, 10 + 13 * progress, heat), centre, 0.5 * side)


def draw_hammer(canvas: Canvas, layout: ScreenLayout, animation: RoundAnimation, tint: Colour) -> None:
    """It stands on its head by the stump until it is wanted."""
    side, (x, y) = layout.anvil.width, layout.face
    turn, poise = _swing_angle(animation.age) if animation.swing else _POISED, eased(animation.poise)
    if animation.swing and animation.age < LANDING:
        poise = max(poise, eased(share_of(animation.age, 0, 0.7 * FLIGHT)))
    turn = round((_STANDING + (turn - _STANDING) * poise) / _TURN_STEP) * _TURN_STEP
    angle, arm = math.radians(turn), (_HAFT - 0.3 * _HAMMER) * side
    hand = x - _HAFT * side + 0.06 * side * math.sin(angle), y - (_HEAD_DEPTH + _BAR_HEIGHT) * side
    swinging = hand[0] + arm * math.cos(angle), hand[1] - arm * math.sin(angle)
    standing = layout.anvil.x + 0.125 * side, layout.anvil_square.bottom - 0.39 * _HAMMER * side
    centre = _between(standing, swinging, poise)
    canvas.picture(partial(SizedArt, "hammer.png", turn), centre, _HAMMER * side, tint)


def _swing_angle(age: float) -> float:
    if age < FLIGHT:
        return _POISED + (_RAISED - _POISED) * eased(age / FLIGHT)
    if age < LANDING:
        return _RAISED * (1 - share_of(age, FLIGHT, LANDING) ** 2)
    return _POISED * eased(share_of(age, LANDING + 0.1, LANDING + 0.45))


def draw_blow(canvas: Canvas, layout: ScreenLayout, viewpoint: Viewpoint, swing: Swing, age: float) -> None:
    if age < LANDING:
        _draw_flight(canvas, layout, viewpoint, swing, age)
        return
    side, (x, y), since = layout.anvil.width, layout.face, share_of(age, LANDING, BLOW)
    flash = max(0.0, 1 - 2.5 * since) ** 2
    draw_glow(canvas, Rect.around((x, y), 1.5 * side, 1.2 * side), EMBER.mixed(SPARK, 0.5), 1.8 * flash)
    _draw_sparks(canvas, (x, y - _BAR_HEIGHT * side), max(side, 200), since, Random(swing.blow.points))
    rise = Rect.around((x + 0.05 * side, y - side * (0.4 + 0.3 * since**0.5)), 220, 40)
    ink = SPARK.mixed(skin.WHITE, 0.5).faded(min(1.0, 4 * (1 - since)))
    points, chain = swing.blow.points, swing.blow.chain
    canvas.label(f"+{points}  ×{chain}" if chain > 1 else f"+{points}", rise, _GAIN, ink)


def _draw_flight(
    canvas: Canvas, layout: ScreenLayout, viewpoint: Viewpoint, swing: Swing, age: float
) -> None:
    side, count, whole = layout.anvil.width, len(swing.metals), 0.9 * viewpoint.cell_size
    for number, (cell, metal) in enumerate(zip(swing.blow.cells, swing.metals, strict=True)):
        late = number / count
        flown = eased(share_of(age, 0.25 * FLIGHT * late, FLIGHT * (0.85 + 0.25 * late)))
        heap = (
            layout.face[0] + (late - 0.4) * 0.2 * side,
            layout.face[1] - (0.06 + 0.025 * (number % 2)) * side,
        )
        x, y = _between(viewpoint.project(cell), heap, flown)
        size = whole + (0.13 * side - whole) * flown
        rect = Rect.around((x, y - 0.3 * side * math.sin(math.pi * flown)), size, size)
        art = SizedArt(ingot_file(metal), 0, max(1, round(whole * canvas.scale)))
        draw_glow(canvas, rect.inset(-0.5 * size), EMBER, 0.9)
        canvas.stretched(art, rect, Colour(1 + 1.5 * flown, 1 + 0.4 * flown, 1 - 0.4 * flown))


def _draw_sparks(canvas: Canvas, source: Point, reach: float, since: float, random: Random) -> None:
    for number in range(_SPARKS):
        heading, speed, life = (
            random.uniform(-0.1, math.pi + 0.1),
            random.uniform(0.35, 1.2),
            random.uniform(0.45, 1),
        )
        if since >= life:
            continue
        flown, slowed = (1 - math.exp(-4.5 * since - 0.1)) * speed, 4.5 * math.exp(-4.5 * since) * speed
        across, up = math.cos(heading), math.sin(heading)
        point = source[0] + reach * across * flown, source[1] + reach * (0.55 * since**2 - up * flown)
        left = 1 - since / life
        tint = as_light(EMBER.mixed(SPARK, clamp(1.6 * left, 0, 1)), min(1.5, 4 * left))
        length = reach * (0.07, 0.12)[number % 2]
        draw_streak(canvas, point, (across * slowed, 1.1 * since - up * slowed), length, tint)


def draw_sword(canvas: Canvas, layout: ScreenLayout, viewpoint: Viewpoint, triumph: float) -> None:
    """It leaves the anvil white-hot, and cools as it comes to hang over the grid."""
    grid = viewpoint.bounds().cut_to(viewpoint.area)
    whole = clamp(0.92 * min(grid.width, grid.height), 200, 640)
    risen = eased(share_of(triumph, 0.12, 0.5))
    size = 0.3 * layout.anvil.width * (1 - risen) + whole * risen
    x, y = _between(layout.face, grid.centre, risen)
    rect = Rect.around((x, y - 0.25 * whole * math.sin(math.pi * risen)), size, size)
    art, heat = SizedArt("sword.png", 0, round(whole * canvas.scale)), 1 - share_of(triumph, 0.35, 0.75)
    if risen < 1:
        canvas.stretched(art, rect, Colour(1 + 3 * heat, 1 + 0.5 * heat, 1 - 0.5 * heat, min(1.0, 8 * risen)))
    else:
        canvas.picture(
            lambda _pixels: art, (x, y), whole, Colour(1 + 3 * heat, 1 + 0.5 * heat, 1 - 0.5 * heat)
        )
    if run := eased(share_of(triumph, 0.6, 0.95)):
        along = whole * (-0.12 + 0.46 * run)
        spot = x + along, y - along
        draw_glow(canvas, Rect.around(spot, 0.25 * whole, 0.25 * whole), SPARK, 0.8)
        canvas.icon(glint, spot, 0.15 * whole, skin.WHITE)


_LARGE, _SMALL = Font(34, light=True, halo=True), Font(19, halo=True)
_GAUGE_HEIGHT = 10
_URGENT = 10  # seconds


def draw_heat(canvas: Canvas, room: Rect, fraction: float, seconds: int, *, paused: bool) -> None:
    """The seconds left, and a gauge that fades from red to black: below them if there is room, or beside."""
    if room.height > 2 * _SMALL.size:
        font, figures = _LARGE, room._replace(height=room.height - _GAUGE_HEIGHT - 6)
        bar = Rect(room.x, room.bottom - _GAUGE_HEIGHT, room.width, _GAUGE_HEIGHT)
    else:
        font, figures = _SMALL, room._replace(width=120 if paused else 58)
        bar = Rect.between(
            figures.right, room.centre[1] - _GAUGE_HEIGHT / 2, room.right, room.centre[1] + _GAUGE_HEIGHT / 2
        )
    clock = texts.clock(seconds)
    text = _("PAUSED {clock}").format(clock=clock) if paused else clock
    ink = skin.RED if seconds <= _URGENT else SPARK.mixed(skin.WHITE, 0.4)
    canvas.label(text, figures, skin.CAPTION if paused else font, ink)
    canvas.panel(bar, COLD, EMBER.mixed(COLD, 0.55), radius=_GAUGE_HEIGHT)
    inner = bar.inset(2)
    length = round(inner.width * fraction / 2) * 2  # so that most ticks leave the frame as it is
    fraction = length / max(1.0, inner.width)
    colour = COLD.mixed(HOT, 0.25 + 0.75 * fraction**0.7)
    top = colour.mixed(SPARK, 0.7 * fraction**2)
    canvas.panel(inner._replace(width=length), top, skin.CLEAR, radius=_GAUGE_HEIGHT, lower_fill=colour)


def draw_relaxed(canvas: Canvas, room: Rect) -> None:
    canvas.label(_("RELAXED"), room.inset(-6, 0), skin.CAPTION, SPARK.faded(0.7))
