"""The plan of each block and wall. The meshes on the table and the flat icons are both made from these."""

import math
from itertools import pairwise
from typing import NamedTuple

from mazeblocks.gui.pen import spikes
from mazeblocks.gui.rect import Point
from mazeblocks.kinds.cloud.rules.pieces import Wall


def _rounded(corners: list[Point], cut: float) -> list[Point]:
    for share in (cut, 0.25, 0.25):
        corners = [
            (x + (next_x - x) * along, y + (next_y - y) * along)
            for (x, y), (next_x, next_y) in pairwise([*corners, corners[0]])
            for along in (share, 1 - share)
        ]
    return corners


def _rosette(
    radii: tuple[float, ...], repeats: int, cut: float, reach: float, turn: float = 0
) -> list[Point]:
    """Clockwise on the screen, and the same `repeats` times round. It goes out as far as `reach`."""
    outline = _rounded(spikes((0, 0), radii, repeats), cut)
    grown = reach / max(math.hypot(*point) for point in outline)
    return [turned((x * grown, y * grown), turn) for x, y in outline]


def turned(point: Point, degrees: float) -> Point:
    """Clockwise on the screen, about 0,0."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


class BlockShape(NamedTuple):
    """In block radii."""

    outline: list[Point]
    height: float = 0.8
    flat_top: float = 0.35  # the share of its width


BLOCK_SHAPES = {
    "R": BlockShape(_rosette((1,), 6, 0.25, 0.88), height=1.15, flat_top=0),
    "O": BlockShape(_rosette((1,), 4, 0.12, 1.08, turn=45), flat_top=0.65),
    "D": BlockShape(_rosette((1,), 3, 0.1, 1.14), flat_top=0.55),
    "T": BlockShape(_rosette((1,), 6, 0.25, 1.1), height=0.7, flat_top=0.6),
    "K": BlockShape(_rosette((1, 0.95, 0.3, 0.95), 5, 0.25, 1.1)),
    "P": BlockShape(_rosette((1,), 5, 0.07, 1.05), height=0.6, flat_top=0.7),
    "L": BlockShape(_rosette((1, 0.62, 0.42, 0.3), 4, 0.12, 1.18)),
    "I": BlockShape(_rosette((1,), 6, 0.03, 1.08), flat_top=0.78),
    "X": BlockShape(_rosette((1, 1.04, 0.52, 0.46, 0.52, 1.04), 4, 0.1, 1.12, turn=45), flat_top=0.5),
    "G": BlockShape(_rosette((1, 0.92, 0.62, 0.26, 0.62, 0.92), 3, 0.25, 1.1), height=0.9, flat_top=0.2),
    "H": BlockShape(_rosette((1, 0.6), 10, 0.14, 1.14)),
}


class Bar(NamedTuple):
    """A rounded box that is part of a wall. The wall runs along x, from -0.5 to 0.5."""

    x: float
    length: float
    width: float
    height: float = 1.0  # in wall heights
    y: float = 0.0
    turn: float = 0.0
    roundness: float = 0.3  # 1 for round ends

    def outline(self, steps: int) -> list[tuple[Point, Point]]:
        """Each point, clockwise on the screen, with the direction that points outwards there."""
        radius = self.roundness * min(self.length, self.width) / 2
        points = []
        for quarter, (right, down) in enumerate(((1, -1), (1, 1), (-1, 1), (-1, -1))):
            for step in range(steps + 1):
                out = turned((0, -1), 90 * (quarter + step / steps))
                x = right * (self.length / 2 - radius) + out[0] * radius
                y = down * (self.width / 2 - radius) + out[1] * radius
                x, y = turned((x, y), self.turn)
                points.append(((self.x + x, self.y + y), turned(out, self.turn)))
        return points


def _post(x: float, width: float, height: float, y: float = 0) -> Bar:
    return Bar(x, width, width, height, y, roundness=1)


_RAIL = Bar(0, 0.9, 0.05, 0.45)
WALL_SHAPES: dict[Wall, tuple[Bar, ...]] = {
    Wall.SOLID: (Bar(0, 1.1, 0.12, roundness=0.7),),
    Wall.STRAIGHT: (_RAIL, *(Bar(x, 0.2, 0.16) for x in (-0.31, 0, 0.31))),
    Wall.DIAGONAL: (_RAIL, *(Bar(x, 0.27, 0.075, turn=-45) for x in (-0.33, -0.11, 0.11, 0.33))),
    Wall.BRITTLE: (
        Bar(-0.31, 0.27, 0.07, 0.95, y=0.015, turn=9),
        Bar(-0.06, 0.17, 0.07, 0.65, y=-0.015, turn=-20),
        Bar(0.14, 0.17, 0.07, 1.0, y=0.01, turn=16),
        Bar(0.35, 0.19, 0.07, 0.75, turn=-10),
    ),
    Wall.GATE: (
        *(_post(x, 0.17, 1.25) for x in (-0.38, 0.38)),
        *(_post(x, 0.06, 0.18) for x in (-0.18, -0.06, 0.06, 0.18)),
    ),
    Wall.TRAMPOLINE: (
        *(_post(x, 0.12, 1.1) for x in (-0.42, 0.42)),
        *(Bar((leg - 2.5) * 0.125, 0.24, 0.045, 0.8, turn=52 * (-1) ** leg, roundness=1) for leg in range(6)),
    ),
    Wall.SPONGE: tuple(
        _post((lump - 2) * 0.17, 0.24 - 0.04 * (lump % 2), 0.95 - 0.2 * (lump % 2), y=0.015 * (-1) ** lump)
        for lump in range(5)
    ),
}
