"""The ground that a place is built on, and where on it the board will leave things in view."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import NamedTuple

from panda3d.core import Mat4, Vec3

from content.scenery.pen import Coat, Diorama, Position, SolidPen
from content.scenery.shapes import Spot


@dataclass(frozen=True)
class Lighting:
    """The light of a place. Its air has the colours of the theme's palette."""

    light: int
    shade: int
    mist: tuple[float, float] = (-8.0, 1.0)  # the heights at which it hides all, and nothing
    pitch: float = 33  # degrees that the camera looks down
    sun: Position = (-0.3, -0.62, 0.72)  # towards it
    water: bool = False  # it lies at height 0


class Composition(NamedTuple):
    """Spots are measured from the middle of the picture, rightwards and up, in the units of the solids."""

    name: str
    height: float
    landmarks: tuple[Spot, Spot]  # beside the board, or above and below it
    outskirts: tuple[Spot, ...]  # for lesser things


WIDE = Composition(
    "wide",
    24,
    ((-16, -2.6), (16.2, -2.2)),
    ((-11, 8), (12, 7.5), (-25, 4), (25.5, -7), (-24.5, -8.5), (25, 5.5), (-9.5, -10.5), (10, -11), (1, 10.5),
     (-3.5, 1), (4.5, -4)),
)  # fmt: skip
TALL = Composition(
    "tall",
    42,
    ((1.5, 9.8), (-0.5, -16.2)),
    ((-7.5, 12.5), (8.5, -13), (-9.5, -10), (10.5, 17), (-3.5, 19.5), (6.5, -20.5), (9, 3), (-9, 3), (1, -5)),
)


def axes_towards(eye: Position) -> tuple[Vec3, Vec3, Vec3]:
    """Right, up and back, for a camera that lies that way."""
    back = Vec3(*eye).normalized()
    right = Vec3(0, 0, 1).cross(back).normalized()
    return right, back.cross(right), back


class BuildingSite:
    def __init__(self, name: str, composition: Composition, aspect: float, lighting: Lighting) -> None:
        self.name, self.composition, self.lighting = name, composition, lighting
        self.half_size = composition.height * aspect / 2, composition.height / 2
        self.diorama = Diorama()
        self.chance = Random(7)
        level = math.cos(math.radians(lighting.pitch)) / math.sqrt(2)
        self.towards_eye = level, -level, math.sin(math.radians(lighting.pitch))
        self._right, self._up, _ = axes_towards(self.towards_eye)
        self.origin = SolidPen(self.diorama, Mat4.ident_mat(), Coat(0xFFFFFF), self.towards_eye)

    def under(self, spot: Spot, height: float = 0) -> SolidPen:
        """At that height, where the picture shows it at `spot`."""
        point, back = self._right * spot[0] + self._up * spot[1], Vec3(*self.towards_eye)
        return self.origin.at(*point + back * ((height - point.z) / back.z))

    def spot_of(self, pen: SolidPen) -> Spot:
        position = Vec3(*pen.position)
        return position.dot(self._right), position.dot(self._up)

    def landmarks(self, height: float = 0) -> list[SolidPen]:
        return [self.under(spot, height) for spot in self.composition.landmarks]

    def outskirts(self, height: float = 0) -> list[SolidPen]:
        """Each strays a little from its spot, so that no two places are laid out alike."""
        stray = Random(self.name).uniform
        spots = self.composition.outskirts
        return [self.under((x + stray(-1.2, 1.2), y + stray(-1.2, 1.2)), height) for x, y in spots]

    def distance(self, height: float, gap: float = 5) -> list[SolidPen]:
        """Small, faint things go here, in the room that the landmarks and the outskirts leave."""
        taken = [self.spot_of(pen) for pen in self.outskirts()]
        taken += [(x, y + rise) for x, y in self.composition.landmarks for rise in (-3, 1, 4)]
        pens = []
        for pen in self.scattered(300, height):
            spot = self.spot_of(pen)
            if all(math.dist(spot, other) > gap for other in taken):
                taken.append(spot)
                pens.append(pen.scaled(self.chance.uniform(0.4, 0.55)))
        return pens

    def shows(self, pen: SolidPen, margin: float = 3) -> bool:
        across, up = self.spot_of(pen)
        return abs(across) < self.half_size[0] + margin and abs(up) < self.half_size[1] + margin

    def from_landmarks(self, pen: SolidPen) -> float:
        """How far it is to the nearer one, over the ground."""
        return min(math.dist(pen.position[:2], mark.position[:2]) for mark in self.landmarks())

    def grid(self, gap: float, *, hexagonal: bool = False, margin: float = 4) -> Iterator[SolidPen]:
        """Over all the ground that the picture shows."""
        count = round(55 / gap)
        for column, row in product(range(-count, count + 1), repeat=2):
            x, y = (column * math.sqrt(0.75), row + column % 2 / 2) if hexagonal else (column, row)
            if self.shows(pen := self.origin.at(x * gap, y * gap), margin):
                yield pen

    def scattered(self, count: int, height: float = 0) -> list[SolidPen]:
        (across, up), pick = self.half_size, self.chance.uniform
        return [self.under((pick(-across, across), pick(-up, up)), height) for _ in range(count)]
