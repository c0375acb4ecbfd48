"""Light on the canvas."""

import math
from dataclasses import dataclass
from functools import partial

from PIL import Image

from mazeblocks.themes.colour import Colour
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.pen import Pen, spikes
from mazeblocks.ui.toolkit.rect import Point, Rect

_BARELY = 0.002
_HEADINGS = 24


def as_light(colour: Colour, strength: float) -> Colour:
    """A tint that adds light: the canvas multiplies a tint by its alpha, and covers by only as much."""
    red, green, blue = (part * strength / _BARELY for part in colour[:3])
    return Colour(red, green, blue, _BARELY)


@dataclass(frozen=True)
class _GlowArt:
    def paint(self) -> Image.Image:
        # The gradient reaches 181 at the middle of each side.
        return Image.radial_gradient("L").point(
            [round(255 * max(0, 1 - far / 180) ** 2.4) for far in range(256)]
        )


@dataclass(frozen=True)
class _StreakArt:
    heading: int
    size: int

    def paint(self) -> Image.Image:
        pen, angle = Pen(self.size, (2, 2)), math.tau * self.heading / _HEADINGS
        cos, sin = math.cos(angle), math.sin(angle)
        drop = ((1, 0), (0.7, 0.11), (-1, 0), (0.7, -0.11))
        pen.shape([(1 + x * cos - y * sin, 1 + x * sin + y * cos) for x, y in drop])
        return pen.picture()


def glint(pen: Pen) -> None:
    pen.shape(spikes((12, 12), (12, 2.2), 4))


def draw_glow(canvas: Canvas, rect: Rect, colour: Colour, strength: float) -> None:
    if strength > 0:
        canvas.stretched(_GlowArt(), rect, as_light(colour, strength))


def draw_streak(canvas: Canvas, point: Point, velocity: Point, length: float, tint: Colour) -> None:
    heading = round(math.atan2(velocity[1], velocity[0]) / math.tau * _HEADINGS) % _HEADINGS
    canvas.picture(partial(_StreakArt, heading), point, length, tint)
