"""The camera's geometry: fits a board into an area of the screen, and tells what is under the pointer.

On the board, cell x,y is centred on the spot (x, y), and height is measured up from the base.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from mazeblocks.core.grid import Cell
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp

Spot = tuple[float, float]

PITCH = 63  # degrees that the camera looks down
SMALLEST_CELL = 28  # pixels; below it the HUD turns compact and the wheel zooms
# In cells
BASE_RIM = 0.22
BASE_DEPTH = 0.12
FLOOR_HEIGHT = 0.11
WALL_TOP = 0.29

_LARGEST_CELL = 260  # points; a tiny board would otherwise fill the window with two rooms
_LARGEST_ZOOMED_CELL = 110
_SLACK = 0.3  # of the area
TOUCH_HEIGHT = (FLOOR_HEIGHT + WALL_TOP) / 2  # where a piece seems to be, to a pointer


def cell_at(spot: Spot) -> Cell:
    return Cell(math.floor(spot[0] + 0.5), math.floor(spot[1] + 0.5))


@dataclass(frozen=True)
class Viewpoint:
    """A fixed camera. Fitting and zooming change only its lens, so the perspective is always the same."""

    size: tuple[int, int]  # of the board, in cells
    area: Rect
    focal_length: float = 1.0
    centre: Point = (0.0, 0.0)  # where the middle of the base is on the screen
    zoomed: bool = False
    pitch: float = PITCH

    @classmethod
    def fitting(cls, size: tuple[int, int], area: Rect, pitch: float = PITCH) -> "Viewpoint":
        unit = cls(size, area, pitch=pitch)
        bounds = unit.bounds()
        focal_length = min(
            area.width / bounds.width, area.height / bounds.height, _LARGEST_CELL * unit.distance
        )
        return replace(unit, focal_length=max(1.0, focal_length))._kept_in_area()

    @cached_property
    def _sin(self) -> float:
        return math.sin(math.radians(self.pitch))

    @cached_property
    def _cos(self) -> float:
        return math.cos(math.radians(self.pitch))

    @property
    def distance(self) -> float:
        return 3.6 * max(self.size) + 4

    @property
    def middle(self) -> Spot:
        return (self.size[0] - 1) / 2, (self.size[1] - 1) / 2

    @property
    def eye(self) -> tuple[float, float, float]:
        """The camera's spot and height."""
        return self.middle[0], self.middle[1] + self.distance * self._cos, self.distance * self._sin

    @property
    def cell_size(self) -> float:
        """The width of a cell in the middle of the board."""
        return self.focal_length / self.distance

    def project(self, spot: Spot, height: float = TOUCH_HEIGHT) -> Point:
        right, nearer = spot[0] - self.middle[0], spot[1] - self.middle[1]
        magnified = self.focal_length / (self.distance - nearer * self._cos - height * self._sin)
        down = nearer * self._sin - height * self._cos
        return self.centre[0] + right * magnified, self.centre[1] + down * magnified

    def spot_at(self, point: Point, height: float = TOUCH_HEIGHT) -> Spot:
        right, down = ((point[axis] - self.centre[axis]) / self.focal_length for axis in (0, 1))
        descent = max(0.05, self._sin + down * self._cos)  # a point above the horizon is far, not behind
        depth = (self.distance * self._sin - height) / descent
        return self.middle[0] + right * depth, self.eye[1] + (down * self._sin - self._cos) * depth

    def bounds(self) -> Rect:
        """What the base and the pieces on it cover."""
        points = []
        for reach, height in (
            (BASE_RIM, 0.0),
            (BASE_RIM, -BASE_DEPTH),
            (0.0, WALL_TOP),
        ):
            edges = ((-0.5 - reach, length - 0.5 + reach) for length in self.size)
            points += [self.project((x, y), height) for x, y in product(*edges)]
        return Rect.holding(points)

    def magnified(self, factor: float, about: Point) -> "Viewpoint":
        """Zoomed in or out, with the spot under `about` staying where it is."""
        whole = Viewpoint.fitting(self.size, self.area, self.pitch)
        largest = max(whole.focal_length, _LARGEST_ZOOMED_CELL * self.distance)
        focal_length = clamp(self.focal_length * factor, whole.focal_length, largest)
        if focal_length < whole.focal_length * 1.01:
            return whole
        factor = focal_length / self.focal_length
        x, y = (about[axis] + (self.centre[axis] - about[axis]) * factor for axis in (0, 1))
        return replace(self, focal_length=focal_length, centre=(x, y), zoomed=True)._kept_in_area()

    def panned(self, across: float, down: float) -> "Viewpoint":
        return self._shifted(across, down)._kept_in_area()

    def showing(self, cell: Cell) -> "Viewpoint":
        """Panned just enough to bring the cell and its neighbours into the area."""
        x, y = self.project(cell)
        inner = self.area.inset(min(1.5 * self.cell_size, self.area.width / 2, self.area.height / 2))
        return self.panned(clamp(x, inner.x, inner.right) - x, clamp(y, inner.y, inner.bottom) - y)

    def _shifted(self, across: float, down: float) -> "Viewpoint":
        return replace(self, centre=(self.centre[0] + across, self.centre[1] + down))

    def _kept_in_area(self) -> "Viewpoint":
        bounds, area = self.bounds(), self.area

        def correction(start: float, length: float, area_start: float, area_length: float) -> float:
            spare = area_length - length
            # A zoomed board may leave some of the area bare, so that it stays under the pointer.
            slack = _SLACK * area_length
            offset = (
                clamp(start - area_start, min(0, spare) - slack, max(0, spare) + slack)
                if self.zoomed
                else spare / 2
            )
            return area_start + offset - start

        return self._shifted(
            correction(bounds.x, bounds.width, area.x, area.width),
            correction(bounds.y, bounds.height, area.y, area.height),
        )
