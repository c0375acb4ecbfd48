"""Where the board and its ring of arrows lie as they turn, and how keys and drags turn them."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from mazeblocks.core.grid import Cell, Side
from mazeblocks.kinds.cloud.play import look
from mazeblocks.kinds.cloud.play.forms import turned
from mazeblocks.kinds.cloud.rules.geometry import Direction, Edge
from mazeblocks.ui.board.motion import Timer, eased
from mazeblocks.ui.toolkit.rect import Point, clamp
from mazeblocks.ui.toolkit.viewpoint import BASE_RIM, Spot

EIGHTH = 45
# Shares of the width of the square that holds the board and its ring
UPRIGHT = 0.735  # the board's longer side, with a side down
_TILTED = 0.65  # and with a corner down, when it draws back so that its corners stay in view
_SIDE_GAP, _CORNER_GAP = 0.092, 0.02  # twice the gap from the board to an arrow
_MARKER = 0.06
_LEAST_SQUARE = 8  # cells; the camera will not come close enough to fill the window with fewer


def angle_for(down: Direction) -> float:
    """How far the board is turned clockwise when that direction is down."""
    return (Direction.S - down) * EIGHTH


def shortest(degrees: float) -> float:
    """The same turn, taken the short way round."""
    return 180 - (180 - degrees) % 360


def middle_of(edge: Edge) -> tuple[Point, float]:
    """Where an edge is among the cells' centres, and how far a wall on it is turned."""
    dx, dy = edge.side.offset
    return (edge.cell.x + dx / 2, edge.cell.y + dy / 2), 90 if edge.side in (Side.E, Side.W) else 0


def edge_near(place: Point, size: tuple[int, int]) -> tuple[Edge, float]:
    """The edge of the board that is nearest to a place, and how far off its line the place is."""
    x, y = (round(clamp(along, 0, length - 1)) for along, length in zip(place, size, strict=True))
    across, down = place[0] - x, place[1] - y
    if abs(across) > abs(down):
        return Edge.at(Cell(x, y), Side.E if across > 0 else Side.W), abs(abs(across) - 0.5)
    return Edge.at(Cell(x, y), Side.S if down > 0 else Side.N), abs(abs(down) - 0.5)


@dataclass(frozen=True)
class Placement:
    """The board turns inside a fixed square, which is what the camera frames.

    A `place` is in the board's own cells, with cell x,y centred on (x, y). A `spot` is in the square's.
    """

    size: tuple[int, int]
    angle: float = 0.0
    ringed: bool = True  # without its ring, the board lies as a maze does

    @cached_property
    def square_size(self) -> tuple[int, int]:
        side = max(_LEAST_SQUARE, round(max(self.size) / UPRIGHT))
        return (side, side) if self.ringed else self.size

    @cached_property
    def span(self) -> float:
        """The width of the square that the cloud behind the board is drawn to fit."""
        return self.square_size[0] + 1.4 * BASE_RIM if self.ringed else max(self.size) / UPRIGHT

    @property
    def marker_size(self) -> float:
        return _MARKER * self.span

    @cached_property
    def scale(self) -> float:
        """The size of one of the board's cells, in the square's cells."""
        return _blend(UPRIGHT, _TILTED, self.angle) * self.span / max(self.size) if self.ringed else 1.0

    @cached_property
    def middle(self) -> Spot:
        width, height = self.square_size
        return (width - 1) / 2, (height - 1) / 2

    def spot(self, place: Point) -> Spot:
        x, y = turned((place[0] - (self.size[0] - 1) / 2, place[1] - (self.size[1] - 1) / 2), self.angle)
        (middle_x, middle_y), scale = self.middle, self.scale
        return middle_x + x * scale, middle_y + y * scale

    def place(self, spot: Spot) -> Point:
        x, y = turned((spot[0] - self.middle[0], spot[1] - self.middle[1]), -self.angle)
        return x / self.scale + (self.size[0] - 1) / 2, y / self.scale + (self.size[1] - 1) / 2

    def on_ring(self, bearing: float) -> Spot:
        """On the square that the arrows ride. Bearings are degrees clockwise from the top of the screen."""
        off_side = (bearing - self.angle + EIGHTH) % 90 - EIGHTH
        rim = max(self.size) * self.scale / math.cos(math.radians(off_side))
        x, y = turned((0, -(rim + _blend(_SIDE_GAP, _CORNER_GAP, off_side) * self.span) / 2), bearing)
        return self.middle[0] + x, self.middle[1] + y

    def within_rim(self, bearing: float) -> Spot:
        """On the circle along which the board is best dragged."""
        x, y = turned((0, -_TILTED * self.span / 2), bearing)
        return self.middle[0] + x, self.middle[1] + y

    def bearing_of(self, direction: Direction) -> float:
        return direction * EIGHTH + self.angle


def _blend(straight: float, slanting: float, degrees: float) -> float:
    return straight + (slanting - straight) * math.sin(math.radians(2 * degrees)) ** 2


_ARRIVED = 0.5  # degrees


class Rotation:
    """The board's angle: dragged by the pointer, aimed by the keys, or easing to a direction."""

    def __init__(self, directions: tuple[Direction, ...], down: Direction) -> None:
        self._directions = directions
        self.aim = down  # what the board is heading for, or would snap to
        self._start = self._end = angle_for(down)
        self._easing = Timer(look.TURN)

    @property
    def angle(self) -> float:
        return self._start + (self._end - self._start) * eased(self._easing.progress)

    def turn_to(self, down: Direction, *, animated: bool) -> None:
        self.aim, self._start = down, self.angle
        self._end = self._start + shortest(angle_for(down) - self._start)
        self._easing.start()
        if not animated or math.isclose(self._start, self._end, abs_tol=_ARRIVED):
            self._easing.finish()

    def step(self, clockwise: int, *, animated: bool) -> None:
        self.turn_to(self.aim.turned(-clockwise * 8 // len(self._directions)), animated=animated)

    def drag_by(self, degrees: float) -> None:
        self._start = self._end = angle = self.angle + degrees
        self._easing.finish()
        self.aim = min(self._directions, key=lambda down: abs(shortest(angle_for(down) - angle)))

    def finish(self) -> None:
        self._easing.finish()

    def tick(self, seconds: float) -> bool:
        return self._easing.tick(seconds)


_HUB = 0.2  # the fraction of the square's width, from its middle, within which a drag is damped
_PARTS = 32  # of one move of the pointer, so that a quick drag turns as far as a slow one


@dataclass
class RotationDrag:
    """The pointer is down on the board."""

    last: Spot
    repeated: bool  # the second half of a double click, which may drag but does not click
    dragged: bool = False

    def move_to(self, spot: Spot, placement: Placement) -> float:
        """Gives the degrees to turn clockwise.

        The board follows the pointer's bearing. Near the middle, where a small move swings that right round,
        it follows less and less.
        """
        start, self.last = self.last, spot
        hub = _HUB * placement.span
        x, y = start[0] - placement.middle[0], start[1] - placement.middle[1]
        across, down = (spot[0] - start[0]) / _PARTS, (spot[1] - start[1]) / _PARTS
        path = [(x + across * part, y + down * part) for part in range(_PARTS + 1)]
        return sum(
            shortest(_bearing(after) - _bearing(before))
            * min(1.0, math.hypot(*before) * math.hypot(*after) / hub**2)
            for before, after in pairwise(path)
        )


def _bearing(offset: Spot) -> float:
    return math.degrees(math.atan2(offset[1], offset[0]))
