"""The shape of each metal's pieces, which the table and the flat pictures share."""

import math
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image

from mazeblocks.gui import skin
from mazeblocks.gui.colour import Colour
from mazeblocks.gui.pen import Pen, spikes
from mazeblocks.gui.rect import Point
from mazeblocks.kinds.forge.play.look import METALS
from mazeblocks.kinds.forge.rules.metals import BRASS, COPPER, GOLD, IRON, STEEL, TIN, Metal

_SIDE, _CUT = 0.33, 0.27
_QUARTER = [(_CUT, -_SIDE), (_SIDE, -_CUT), (_SIDE, _CUT), (_CUT, _SIDE)]

# Clockwise round the middle of a cell
OUTLINES: dict[Metal, list[Point]] = {
    IRON: [*_QUARTER, *((-x, -y) for x, y in _QUARTER)],
    COPPER: spikes((0, 0), [0.37], 64),
    BRASS: [(-y, x) for x, y in spikes((0, 0), [0.41], 6)],
    STEEL: spikes((0, 0), [0.45, 0.39], 2),
    GOLD: spikes((0, 0.02), [0.46, 0.26], 5),
    TIN: [(0.035, -0.4), (0.42, 0.26), (0.385, 0.32), (-0.385, 0.32), (-0.42, 0.26), (-0.035, -0.4)],
}
# The top face's size beside the foot's
CROWNS = {IRON: 0.8, COPPER: 0.82, BRASS: 0.8, STEEL: 0.75, GOLD: 0.72, TIN: 0.72}
_LIGHT = (-0.6, -0.8)


def draw_ingot(pen: Pen, centre: Point, metal: Metal, size: float = 1.0) -> None:
    colour = METALS[metal]
    foot, crown = (
        [(centre[0] + x * size * share, centre[1] + y * size * share) for x, y in OUTLINES[metal]]
        for share in (1, CROWNS[metal])
    )
    pen.shape(foot, colour)
    for (first, first_top), (second, second_top) in pairwise(
        zip(foot + foot[:1], crown + crown[:1], strict=True)
    ):
        dx, dy = second[0] - first[0], second[1] - first[1]
        lit = (dy * _LIGHT[0] - dx * _LIGHT[1]) / math.hypot(dx, dy)
        pen.shape([first, second, second_top, first_top], _shaded(colour, lit))
    pen.shape(crown, colour)


def _shaded(colour: Colour, lit: float) -> Colour:
    return colour.mixed(skin.WHITE, 0.6 * lit) if lit > 0 else colour.mixed(skin.SHADE, -0.5 * lit)


@dataclass(frozen=True)
class IngotArt:
    metal: Metal
    size: int

    def paint(self) -> Image.Image:
        pen = Pen(self.size, (1, 1))
        draw_ingot(pen, (0.5, 0.5), self.metal, 1.06)
        return pen.picture()


@dataclass(frozen=True)
class OutlineArt:
    """The outline alone, to be tinted."""

    metal: Metal
    size: int

    def paint(self) -> Image.Image:
        pen = Pen(self.size, (1, 1))
        pen.shape([(0.5 + x, 0.5 + y) for x, y in OUTLINES[self.metal]])
        return pen.picture()
