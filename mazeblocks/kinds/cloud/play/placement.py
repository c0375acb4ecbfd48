"""Where a board and its ring lie on the table, as they turn."""

import math
from dataclasses import dataclass
from functools import cached_property

from mazeblocks.core.grid import Cell, Side
from mazeblocks.kinds.cloud.play.pieces.forms import turned
from mazeblocks.kinds.cloud.rules.geometry import Direction, Edge
from mazeblocks.ui.toolkit.rect import Point, clamp
from mazeblocks.ui.toolkit.viewpoint import BASE_RIM, Spot

EIGHTH = 45
# Shares of the table's width
UPRIGHT = 0.735  # the board's longer side, with a side down
_TILTED = 0.65  # and with a corner down, when it draws back so that its corners stay in view
_SIDE_GAP, _CORNER_GAP = 0.092, 0.02  # twice the gap from the board to an arrow
_MARKER = 0.06
_LEAST_TABLE = 8  # cells; the camera will not come close enough to fill the window with fewer


def angle_for(down: Direction) -> float:
    """How far the board is turned clockwise when that direction is down."""
    return (Direction.S - down) * EIGHTH


def shortest(degrees: float) -> float:
    """The same turn, taken the short way round."""
    return 180 - (180 - degrees) % 360


def middle_of(edge: Edge) -> tuple[Point, float]:
    """Where an edge is among the cells' centres, and how far a wall on it is turned."""
    dx, dy = edge.side.offset
    return (edge.cell.x + dx / 2, edge.cell.y + dy / 2), 90 * (edge.side in (Side.E, Side.W))


def edge_near(place: Point, size: tuple[int, int]) -> tuple[Edge, float]:
    """The edge of the board that is nearest to a place, and how far off its line the place is."""
    x, y = (round(clamp(along, 0, length - 1)) for along, length in zip(place, size, strict=True))
    across, down = place[0] - x, place[1] - y
    if abs(across) > abs(down):
        return Edge.at(Cell(x, y), Side.E if across > 0 else Side.W), abs(abs(across) - 0.5)
    return Edge.at(Cell(x, y), Side.S if down > 0 else Side.N), abs(abs(down) - 0.5)


@dataclass(frozen=True)
class Placement:
    """A `place` is measured in the board's own cells, with cell x,y centred on (x, y)."""

    size: tuple[int, int]
    angle: float = 0.0
    ringed: bool = True  # without its ring, the board lies on the table as a maze does

    @cached_property
    def table_size(self) -> tuple[int, int]:
        side = max(_LEAST_TABLE, round(max(self.size) / UPRIGHT))
        return (side, side) if self.ringed else self.size

    @cached_property
    def span(self) -> float:
        """The width of the table that the cloud is made for."""
        return self.table_size[0] + 1.4 * BASE_RIM if self.ringed else max(self.size) / UPRIGHT

    @property
    def marker_size(self) -> float:
        return _MARKER * self.span

    @cached_property
    def scale(self) -> float:
        """The size of a cell on the table."""
        return _blend(UPRIGHT, _TILTED, self.angle) * self.span / max(self.size) if self.ringed else 1.0

    @cached_property
    def middle(self) -> Spot:
        width, height = self.table_size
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

    def bearing_of(self, way: Direction) -> float:
        return way * EIGHTH + self.angle


def _blend(straight: float, slanting: float, degrees: float) -> float:
    return straight + (slanting - straight) * math.sin(math.radians(2 * degrees)) ** 2
