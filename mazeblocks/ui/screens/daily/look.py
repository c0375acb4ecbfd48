"""The daily puzzle's places, and the stones that stand for its days."""

from dataclasses import dataclass

from PIL import Image

from mazeblocks.themes.colour import Colour
from mazeblocks.ui.toolkit.pen import Pen, arc
from mazeblocks.ui.toolkit.rect import Point

CALENDAR_THEME = "observatory"
WEEKDAY_THEMES = ("night", "tide-mill", "waystones", "night", "deep-mine", "tide-mill", "observatory")

_FLATNESS, _THICKNESS = 0.68, 0.2  # of the radius


@dataclass(frozen=True)
class DayStone:
    """A round stepping stone, seen from above and in front. Its top is centred in the picture."""

    top: Colour
    side: Colour
    rim: Colour
    size: int

    def paint(self) -> Image.Image:
        pen = Pen(self.size, (2, 2))
        pen.shape([*_oval(0.98, 0, 180, 360), *_oval(0.98, _THICKNESS, 0, 180)], self.side)
        for radius, colour in ((0.98, self.rim), (0.9, self.top)):
            pen.shape([*_oval(radius, 0, 0, 180), *_oval(radius, 0, 180, 360)], colour)
        return pen.picture()


def _oval(radius: float, drop: float, start: float, end: float) -> list[Point]:
    return [(1 + x, 1 + drop + y * _FLATNESS) for x, y in arc((0, 0), radius, start, end)]
