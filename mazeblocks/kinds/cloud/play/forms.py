"""The form of each block and wall, drawn flat. The glossy pictures of the blocks are rendered from these.

A block is the same all the way round, and fills a square from -1 to 1. A wall runs along x, from -0.5 to 0.5.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from mazeblocks.kinds.cloud.play import look
from mazeblocks.kinds.cloud.rules.pieces import Wall
from mazeblocks.themes.colour import Colour
from mazeblocks.ui.toolkit.pen import Pen, arc, spikes
from mazeblocks.ui.toolkit.rect import Point

_MIDDLE = (0.0, 0.0)


def turned(point: Point, degrees: float) -> Point:
    """Clockwise on the screen, about 0,0."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


class PiecePen:
    """Draws a piece in its own coordinates, wherever it is to stand and however it is turned."""

    def __init__(self, pen: Pen, centre: Point, size: float, colour: Colour, turn: float = 0) -> None:
        self._pen, self._centre, self._size, self._turn = pen, centre, size, turn
        self.colour = colour
        self.dark, self.light = colour.mixed(look.INK, 0.62), colour.mixed(look.PALE, 0.8)

    def around(self, times: int, first: float = 0) -> Iterable["PiecePen"]:
        """A pen for each of the turns at which a part is repeated."""
        for step in range(times):
            yield PiecePen(
                self._pen, self._centre, self._size, self.colour, self._turn + first + 360 * step / times
            )

    def shape(self, points: Sequence[Point], colour: Colour | None = None) -> None:
        self._pen.shape([self._at(point) for point in points], colour or self.colour)

    def line(self, points: Sequence[Point], width: float, colour: Colour | None = None) -> None:
        self._pen.line([self._at(point) for point in points], width * self._size, colour or self.colour)

    def disc(self, centre: Point, radius: float, colour: Colour | None = None) -> None:
        self._pen.disc(self._at(centre), radius * self._size, colour or self.colour)

    def _at(self, point: Point) -> Point:
        x, y = turned(point, self._turn)
        return self._centre[0] + x * self._size, self._centre[1] + y * self._size


def _rounded(corners: list[Point], cut: float) -> list[Point]:
    for fraction in (cut, 0.25, 0.25, 0.25):
        corners = [
            (x + (next_x - x) * along, y + (next_y - y) * along)
            for (x, y), (next_x, next_y) in pairwise([*corners, corners[0]])
            for along in (fraction, 1 - fraction)
        ]
    return corners


def _raindrop(pen: PiecePen) -> None:
    pen.disc(_MIDDLE, 0.72)


def _square_drop(pen: PiecePen) -> None:
    """Its arrows, like the slant drop's, turn with the board: it moves while one of them points down."""
    pen.shape(_rounded([(-0.74, -0.74), (0.74, -0.74), (0.74, 0.74), (-0.74, 0.74)], 0.16))
    for arm in pen.around(4):
        arm.line([_MIDDLE, (0, 0.35)], 0.11, pen.dark)
        arm.shape([(-0.19, 0.33), (0.19, 0.33), (0, 0.58)], pen.dark)


def _slant_drop(pen: PiecePen) -> None:
    pen.shape([turned(point, 45) for point in _rounded(spikes(_MIDDLE, (1.17, 0.5), 4), 0.2)])
    for arm in pen.around(4, 45):
        arm.line([_MIDDLE, (0, 0.4)], 0.1, pen.dark)
        arm.shape([(-0.15, 0.38), (0.15, 0.38), (0, 0.7)], pen.dark)


def _thick_drop(pen: PiecePen) -> None:
    """Layer upon layer."""
    for radius, colour in ((0.92, None), (0.7, pen.light), (0.61, None), (0.4, pen.light), (0.31, pen.dark)):
        pen.disc(_MIDDLE, radius, colour)


def _sticky_drop(pen: PiecePen) -> None:
    """It has a sucker for each neighbour."""
    pen.shape(_rounded(spikes(_MIDDLE, (0.85, 0.38), 8), 0.25))
    for arm in pen.around(8):
        arm.line([_MIDDLE, (0, 0.75)], 0.15)
        arm.disc((0, 0.77), 0.175)


def _pressed_drop(pen: PiecePen) -> None:
    """A button, with arrows that press on it."""
    pen.shape([turned(point, 22.5) for point in _rounded(spikes(_MIDDLE, (0.9,), 8), 0.12)])
    pen.disc(_MIDDLE, 0.27, pen.dark)
    for arm in pen.around(4):
        arm.shape([(-0.22, 0.65), (0.22, 0.65), (0, 0.35)], pen.dark)


def _slider(pen: PiecePen) -> None:
    """A whirl that rolls off whatever it meets."""
    pen.disc(_MIDDLE, 0.46)
    for arm in pen.around(3):
        for step in range(41):
            along = step / 40
            arm.disc(turned((0, 0.22 + 0.67 * along**0.8), -115 * along), 0.33 - 0.28 * along)
    pen.disc(_MIDDLE, 0.15, pen.dark)


def _ice(pen: PiecePen) -> None:
    pen.shape(_rounded(spikes(_MIDDLE, (0.95,), 6), 0.04))
    frost = look.BLOCKS["T"].mixed(look.BLOCKS["R"], 0.6)
    for arm in pen.around(6):
        arm.line([_MIDDLE, (0, 0.66)], 0.075, frost)
        arm.line([(-0.16, 0.52), (0, 0.37), (0.16, 0.52)], 0.065, frost)


def _pollutant(pen: PiecePen) -> None:
    """A mine."""
    pen.shape(_rounded(spikes(_MIDDLE, (1.04, 0.62, 0.62), 8), 0.08))
    pen.disc(_MIDDLE, 0.55, look.INK)
    for arm in pen.around(4, 45):
        arm.line([_MIDDLE, (0, 0.32)], 0.16, pen.light)


def _carbon_dioxide(pen: PiecePen) -> None:
    """A puff of smoke."""
    pen.disc(_MIDDLE, 0.5)
    for arm in pen.around(5):
        arm.disc((0, -0.52), 0.36)


def _warm_air(pen: PiecePen) -> None:
    """A small sun."""
    for arm in pen.around(10):
        arm.line([(0, 0.7), (0, 0.88)], 0.15)
    pen.disc(_MIDDLE, 0.54)


def _solid(pen: PiecePen) -> None:
    pen.shape([*arc((0.5, 0), 0.048, -90, 90), *arc((-0.5, 0), 0.048, 90, 270)])


def _straight(pen: PiecePen) -> None:
    """Square teeth."""
    pen.line([(-0.42, 0), (0.42, 0)], 0.04)
    for x in (-0.33, -0.11, 0.11, 0.33):
        corners = [(x - 0.075, -0.075), (x + 0.075, -0.075), (x + 0.075, 0.075), (x - 0.075, 0.075)]
        pen.shape(_rounded(corners, 0.12))


def _diagonal(pen: PiecePen) -> None:
    """Slanting slats."""
    for x in (-0.34, -0.17, 0, 0.17, 0.34):
        pen.line([(x - 0.06, 0.06), (x + 0.06, -0.06)], 0.06)


def _brittle(pen: PiecePen) -> None:
    """Cracked right through."""
    cracks = [(-0.44, -0.42), (-0.2, -0.29), (-0.07, 0.04), (0.25, 0.16), (0.44, 0.47)]
    for number, ((top, bottom), (next_top, next_bottom)) in enumerate(pairwise(cracks)):
        y = 0.012 * (-1) ** number
        upper, lower, gap = y - 0.05, y + 0.05, 0.035
        pen.shape([(top, upper), (next_top - gap, upper), (next_bottom - gap, lower), (bottom, lower)])


def _gate(pen: PiecePen) -> None:
    """Two posts, with the way open between them."""
    for post in pen.around(2):
        post.line([(0.4, -0.075), (0.4, 0.075)], 0.085)
        post.line([(0.4, 0), (0.28, 0)], 0.06)
        for x in (0.055, 0.165):
            post.disc((x, 0), 0.018)


def _trampoline(pen: PiecePen) -> None:
    """A spring."""
    coils = [(-0.3 + 0.1 * step, 0.075 * (-1) ** step) for step in range(7)]
    pen.line([(-0.42, 0), (-0.35, 0), *coils, (0.35, 0), (0.42, 0)], 0.04)
    for end in pen.around(2):
        end.disc((0.42, 0), 0.05)


def _sponge(pen: PiecePen) -> None:
    """Fat, and full of holes."""
    for step in range(6):
        pen.disc((-0.33 + 0.132 * step, 0.012 * (-1) ** step), 0.105)
    for step in range(9):
        pen.disc((-0.35 + 0.088 * step, 0.042 * math.cos(2.6 * step)), 0.018 + 0.006 * (step % 3), pen.dark)


BLOCK_FORMS: dict[str, Callable[[PiecePen], None]] = {
    "R": _raindrop,
    "O": _square_drop,
    "D": _slant_drop,
    "T": _thick_drop,
    "K": _sticky_drop,
    "P": _pressed_drop,
    "L": _slider,
    "I": _ice,
    "X": _pollutant,
    "G": _carbon_dioxide,
    "H": _warm_air,
}
WALL_FORMS: dict[Wall, Callable[[PiecePen], None]] = {
    Wall.SOLID: _solid,
    Wall.STRAIGHT: _straight,
    Wall.DIAGONAL: _diagonal,
    Wall.BRITTLE: _brittle,
    Wall.GATE: _gate,
    Wall.TRAMPOLINE: _trampoline,
    Wall.SPONGE: _sponge,
}
