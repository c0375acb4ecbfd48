"""The signs of a shifting board, on the screen and in small flat pictures."""

import math

from mazeblocks.kinds._shifting.play import look
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.layout import Links
from mazeblocks.ui.toolkit.pen import Pen, arc
from mazeblocks.ui.toolkit.skin import SHADE


def _ring_of_arrows(pen: Pen, radius: float, width: float, head: float, *, clockwise: bool = True) -> None:
    facing = 1 if clockwise else -1

    def at(degrees: float, far: float) -> tuple[float, float]:
        angle = math.radians(degrees)
        return 12 + facing * far * math.cos(angle), 12 + far * math.sin(angle)

    for tip in range(75, 360, 90):
        pen.line([at(tip - 66 + step * 4, radius) for step in range(13)], width)
        pen.shape([at(tip - 20, radius - head), at(tip + 4, radius), at(tip - 20, radius + head)])


def pivot(pen: Pen) -> None:
    _ring_of_arrows(pen, 9.6, 1.6, 2.3)


def orbit(pen: Pen) -> None:
    _ring_of_arrows(pen, 10.5, 0.45, 1.3)


def orbit_back(pen: Pen) -> None:
    _ring_of_arrows(pen, 10.5, 0.45, 1.3, clockwise=False)


def chevron(pen: Pen) -> None:
    """It points east. Its dark edge shows it against any scenery."""
    pen.line([(9, 4), (16, 12), (9, 20)], 7.5, SHADE)
    pen.line([(9, 4), (16, 12), (9, 20)], 3.6)


def link(pen: Pen) -> None:
    for x in (2, 14):
        pen.box(x, 6, 8, 12, 2)
    pen.line([(8, 12), (16, 12)], 3)


def draw_fittings(pen: Pen, fixed_parts: FixedParts, links: Links) -> None:
    """Pivots and links, over a picture with one unit to a cell."""
    for x, y in fixed_parts.pivots:
        pen.line(arc((x + 0.5, y + 0.5), 0.42, 0, 360), 0.1, look.PIVOT)
    for (x, y), side in links:
        dx, dy = side.offset
        pen.line([(x + 0.5 + dx * along, y + 0.5 + dy * along) for along in (0.36, 0.64)], 0.26, look.LINK)
