"""Draws small smooth pictures on a grid of units, whatever their size in pixels."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from mazeblocks.themes.colour import Colour
from mazeblocks.ui.toolkit.rect import Point
from mazeblocks.ui.toolkit.skin import WHITE

_OVERSAMPLING = 3


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """Points along an arc. Angles are degrees, clockwise from the right."""
    angles = (math.radians(start + (end - start) * step / 24) for step in range(25))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]


def spikes(centre: Point, radii: Sequence[float], repeats: int) -> list[Point]:
    """The corners of a star or a cog: `radii` in turn, `repeats` times round, from the top."""
    count = len(radii) * repeats
    turns = ((radii[step % len(radii)], math.tau * step / count) for step in range(count))
    return [(centre[0] + far * math.sin(angle), centre[1] - far * math.cos(angle)) for far, angle in turns]


class Pen:
    """`units` across and down fit the picture, centred. Colours replace what is under them."""

    def __init__(self, pixels: int, units: tuple[float, float]) -> None:
        side = pixels * _OVERSAMPLING
        self._image = Image.new("RGBA", (side, side))
        self._draw = ImageDraw.Draw(self._image)
        self._unit = side / max(units)
        self._origin = [(side - length * self._unit) / 2 for length in units]

    def line(self, points: Sequence[Point], width: float = 2, colour: Colour = WHITE) -> None:
        thickness = max(1, round(width * self._unit))
        self._draw.line([self._at(point) for point in points], colour.as_bytes, thickness)
        for point in points:
            self.disc(point, width / 2, colour)

    def outline(self, points: Sequence[Point], width: float = 2, colour: Colour = WHITE) -> None:
        self.line([*points, points[0]], width, colour)

    def shape(self, points: Sequence[Point], colour: Colour = WHITE) -> None:
        self._draw.polygon([self._at(point) for point in points], colour.as_bytes)

    def disc(self, centre: Point, radius: float, colour: Colour = WHITE) -> None:
        x, y = centre
        self._draw.ellipse(self._box(x - radius, y - radius, 2 * radius, 2 * radius), colour.as_bytes)

    def box(
        self, x: float, y: float, width: float, height: float, radius: float = 0, colour: Colour = WHITE
    ) -> None:
        self._draw.rounded_rectangle(
            self._box(x, y, width, height), int(radius * self._unit), colour.as_bytes
        )

    def picture(self) -> Image.Image:
        return self._image.reduce(_OVERSAMPLING)

    def _at(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self._unit - 0.5, self._origin[1] + point[1] * self._unit - 0.5

    def _box(self, x: float, y: float, width: float, height: float) -> list[int]:
        (left, top), (right, bottom) = self._at((x, y)), self._at((x + width, y + height))
        left, top = round(left + 0.5), round(top + 0.5)
        return [left, top, max(left, round(right - 0.5)), max(top, round(bottom - 0.5))]
