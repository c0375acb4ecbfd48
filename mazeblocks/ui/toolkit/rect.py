"""Points and rectangles on the screen. y runs down."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> Rect:
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @classmethod
    def between(cls, left: float, top: float, right: float, bottom: float) -> Rect:
        return cls(left, top, max(0, right - left), max(0, bottom - top))

    @classmethod
    def holding(cls, points: Iterable[Point]) -> Rect:
        xs, ys = zip(*points, strict=True)
        return cls.between(min(xs), min(ys), max(xs), max(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, across: float, down: float | None = None) -> Rect:
        down = across if down is None else down
        return Rect.between(self.x + across, self.y + down, self.right - across, self.bottom - down)

    def moved(self, across: float, down: float) -> Rect:
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def cut_to(self, other: Rect) -> Rect:
        left, top = max(self.x, other.x), max(self.y, other.y)
        return Rect.between(left, top, min(self.right, other.right), min(self.bottom, other.bottom))

    def joined_with(self, other: Rect) -> Rect:
        return Rect.holding([self[:2], other[:2], (self.right, self.bottom), (other.right, other.bottom)])

    def overlaps(self, other: Rect) -> bool:
        shared = self.cut_to(other)
        return shared.width > 0 and shared.height > 0

    def columns(self, count: int, gap: float) -> list[Rect]:
        width = (self.width - gap * (count - 1)) / count
        return [Rect(self.x + place * (width + gap), self.y, width, self.height) for place in range(count)]

    def in_pixels(self, scale: float) -> Rect:
        """Scaled, with every edge on a whole pixel so that it is drawn sharp."""
        return Rect.between(*(round(edge * scale) for edge in (self.x, self.y, self.right, self.bottom)))


NOWHERE = Rect(0, 0, 0, 0)


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))
