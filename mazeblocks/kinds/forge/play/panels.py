"""The flat things beside a forge's grid: stacks, heat bar, anvil and the picture of a mould."""

import math
from dataclasses import dataclass
from functools import partial

from PIL import Image

from mazeblocks.gui import icons, skin
from mazeblocks.gui.canvas import Canvas
from mazeblocks.gui.colour import Colour
from mazeblocks.gui.pen import Pen, spikes
from mazeblocks.gui.rect import Point, Rect, clamp
from mazeblocks.kinds.forge.play import texts
from mazeblocks.kinds.forge.play.look import ANVIL, COLD, EMBER, HOT, SPARK
from mazeblocks.kinds.forge.play.places import piece_size, room_on
from mazeblocks.kinds.forge.play.thumbnail import PatternArt
from mazeblocks.kinds.forge.rules.metals import Metals
from mazeblocks.kinds.forge.rules.stacks import Stack

_MOST_MARKS_DRAWN = 12
_ANVIL_UNITS = (24, 13)
_CAPTION_HEIGHT = 14


def draw_in_hand(canvas: Canvas, stack: Stack, centre: Point, piece: float) -> None:
    """On a plate of its own, so that it stands out from the grid under it."""
    plate = Rect.around(centre, piece * stack.pattern.width + 10, piece * stack.pattern.height + 10)
    canvas.panel(plate, skin.SOLID_PANEL.faded(0.92), skin.WHITE, radius=8)
    _draw_stack(canvas, stack, centre, piece, 1)


def _draw_stack(canvas: Canvas, stack: Stack, centre: Point, piece: float, opacity: float) -> None:
    side = piece * max(stack.pattern.width, stack.pattern.height)
    canvas.picture(partial(PatternArt, stack.pattern, False), centre, side, skin.WHITE.faded(opacity))


def draw_order(
    canvas: Canvas,
    card: Rect,
    slot: int,
    stack: Stack,
    *,
    formed: bool,
    ring: Colour | None,
    faint: bool,
) -> None:
    """A stack that the grid shows gets a tick as well as a colour."""
    fill = skin.PANEL.mixed(skin.GREEN, 0.12 * formed)
    outline = ring or (skin.GREEN if formed else skin.OUTLINE)
    canvas.panel(card, fill, outline, outline_width=2 if ring or formed else 1)
    room, piece = room_on(card), piece_size(card, (stack.pattern.width, stack.pattern.height))
    _draw_stack(canvas, stack, room.centre, piece, 0.3 if faint else 1)
    captioned = room.y - card.y > _CAPTION_HEIGHT
    caption = texts.stack_caption(slot + 1) if captioned else str(slot + 1)
    corner = Rect(card.x + 7, card.y + 5, card.width - 10, _CAPTION_HEIGHT)
    canvas.label(caption, corner, skin.CAPTION, skin.SOFT, "left")
    if formed:
        canvas.icon(icons.tick, (card.right - 12, card.y + 12), 14, skin.GREEN)


def draw_filled_order(canvas: Canvas, card: Rect) -> None:
    canvas.panel(card, outline=skin.GREEN.faded(0.4))
    canvas.icon(icons.tick, card.centre, 30, skin.GREEN)


def draw_gain(canvas: Canvas, point: Point, points: int, progress: float) -> None:
    """A blow's points rise from the grid and fade."""
    text, fading = texts.gain(points), min(1.0, 3 * (1 - progress))
    pill = Rect.around((point[0], point[1] - 40 * progress), canvas.text_width(text, skin.VALUE) + 24, 34)
    canvas.panel(pill, skin.SOLID_PANEL.faded(fading), SPARK.faded(fading), radius=pill.height)
    canvas.label(text, pill, skin.VALUE, SPARK.faded(fading))


def draw_heat(canvas: Canvas, bar: Rect, share: float | None, caption: str) -> None:
    """The bar shortens as it fades from red to black. None is for a round with no heat to lose."""
    canvas.panel(bar, COLD.faded(0.85) if share is not None else skin.PANEL, radius=bar.height)
    if share is None:
        canvas.label(caption, bar, skin.CAPTION, skin.QUIET)
        return
    inner = bar.inset(3)
    if share > 0:
        colour = COLD.mixed(HOT, share**0.6)
        glow = inner._replace(width=max(2.0, inner.width * share))
        top = colour.mixed(SPARK, 0.35 * share**2)
        canvas.panel(glow, top, EMBER.faded(0.55), radius=bar.height, lower_fill=colour.mixed(COLD, 0.25))
    canvas.label(texts.HEAT, inner.inset(8, 0), skin.CAPTION, align="left")
    canvas.label(caption, inner.inset(8, 0), skin.CAPTION, align="right")


@dataclass(frozen=True)
class _AnvilArt:
    size: int

    def paint(self) -> Image.Image:
        pen = Pen(self.size, _ANVIL_UNITS)
        dark, light = ANVIL.mixed(skin.SHADE, 0.45), ANVIL.mixed(skin.WHITE, 0.55)
        waist = [(8.5, 4.5), (20, 4.5), (17.2, 6.2), (16.6, 8.2), (17.6, 10), (20.5, 11.2), (20.5, 13)]
        pen.shape([*waist, (7.5, 13), (7.5, 11.2), (10.4, 10), (11.4, 8.2), (10.8, 6.2)], dark)
        pen.shape(
            [
                (11.4, 8.2),
                (10.8, 6.2),
                (8.5, 4.5),
                (12, 4.5),
                (12.8, 8.2),
                (11.6, 11.2),
                (7.5, 11.2),
                (10.4, 10),
            ],
            ANVIL.mixed(skin.SHADE, 0.25),
        )
        pen.box(7, 11.2, 14, 1.8, 0.4, ANVIL)
        pen.shape([(0.2, 1.2), (7, 0.9), (7, 4.7), (4.4, 4.1), (2, 2.9)], ANVIL.mixed(skin.SHADE, 0.15))
        pen.line([(0.5, 1.3), (7, 1.1)], 0.4, light)
        pen.box(6.8, 0.1, 17, 4.7, 0.5, ANVIL)
        pen.box(6.8, 0.1, 17, 0.9, 0.4, light)
        return pen.picture()


def _mark(pen: Pen) -> None:
    pen.shape(spikes((12, 12), (12, 5), 4))


def _empty_mark(pen: Pen) -> None:
    pen.outline(spikes((12, 12), (10.5, 4.4), 4), 1.5)


def draw_anvil(canvas: Canvas, room: Rect, earned: int, wanted: int, flash: float = 0) -> None:
    """The marks go beside the anvil in a low room, and under it in a high one."""
    aspect = _ANVIL_UNITS[0] / _ANVIL_UNITS[1]
    drawn = wanted if wanted <= _MOST_MARKS_DRAWN else 0
    if room.height > 120:
        width, pitch = min(room.width, max(96, 0.8 * room.width)), clamp(room.width / 5, 24, 38)
        centre = room.centre[0], room.centre[1] - 30
        columns = math.ceil(drawn / max(1, math.ceil(drawn * pitch / room.width - 1e-9)))
        caption = Rect(room.x, centre[1] + width / aspect / 2 + 10, room.width, _CAPTION_HEIGHT)
    else:
        width, columns = (room.height - 4) * aspect, drawn
        pitch = min(30.0, (room.width - width - 12) / max(1, drawn), room.height - _CAPTION_HEIGHT - 4)
        length, height = max(pitch * drawn, 110), _CAPTION_HEIGHT + pitch * bool(drawn)
        centre = room.centre[0] - (length + 12) / 2, room.centre[1]
        caption = Rect(centre[0] + width / 2 + 12, centre[1] - height / 2, length, _CAPTION_HEIGHT)
    marks = Rect(caption.centre[0] - pitch * columns / 2, caption.bottom + 2, pitch * columns, 0)
    canvas.picture(_AnvilArt, centre, width, skin.WHITE.mixed(SPARK, flash))
    canvas.label(texts.marks_caption(earned, wanted), caption, skin.CAPTION, skin.SOFT if drawn else SPARK)
    for number in range(drawn):
        place = marks.x + (number % columns + 0.5) * pitch, marks.y + (number // columns + 0.5) * pitch
        if number >= earned:
            canvas.icon(_empty_mark, place, 0.85 * pitch, skin.QUIET)
            continue
        halo = 0.8 * pitch * (1 + flash * (number == earned - 1))
        canvas.panel(Rect.around(place, halo, halo), EMBER.faded(0.35), skin.CLEAR, radius=halo)
        canvas.icon(_mark, place, 0.95 * pitch, SPARK)


def draw_mould(canvas: Canvas, card: Rect, floor: Metals, *, filled: bool) -> None:
    canvas.panel(card, outline=skin.GREEN if filled else skin.OUTLINE)
    canvas.label(texts.MOULD, Rect(card.x, card.y + 4, card.width, 14), skin.CAPTION, skin.QUIET)
    inner = Rect.between(card.x, card.y + 13, card.right, card.bottom).inset(7)
    side = min(inner.width / floor.width, inner.height / floor.height) * max(floor.width, floor.height)
    canvas.picture(partial(PatternArt, floor, True), inner.centre, side)
