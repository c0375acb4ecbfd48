"""The map's baked pictures, and the measures that their baker and the game share.

A solid one is a JPEG with its colours on the left and its opacity on the right. A light has only colours,
which are added to the island that it belongs to.
"""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image

_FOLDER = Path(__file__).with_name("map")

# Lengths are in the units of the baker's solids. x runs down to the right, y up to the right, and z up.
PITCH = 35  # degrees that the camera looks down
FORESHORTENING = math.sin(math.radians(PITCH))
ISLAND_SIDE, FOOTING_SIDE, TERRACE_SIDE = 9.0, 2.0, 3.0
ISLAND_WINDOWS = 18  # along its two front walls, which are this wide in a picture:
WINDOWS_WIDTH = 11.8
MOUNTAIN, SIDE_ISLANDS = "lamplight", ("mazes", "forge", "cloud")
FOOTINGS = "tower", "turret", "pier", "crag", "scaffold", "ice", "gear", "column", "cloud"

Position = tuple[float, float, float]

# The main road: a terrace for each world, and then the summit
TERRACES: tuple[Position, ...] = tuple(
    (x * 4.8, y * 4.8, z)
    for x, y, z in (
        (0, 0, 0),
        (0, 1, 0.6),
        (0, 2, 1.2),
        (0, 3, 1.8),
        (-1, 3, 2.8),
        (-1, 2, 3.6),
        (-1, 1, 4.4),
        (-2, 1, 5.4),
        (-3, 1, 6.4),
        (-3, 2, 7.4),
        (-3, 3, 8.4),
    )
)
LANTERN: Position = -15.5, 15.5, 14.75  # of the lighthouse


def projected(position: Position) -> tuple[float, float]:
    """Across and down in a picture, from its model's origin."""
    x, y, z = position
    return (x + y) / math.sqrt(2), (x - y) / math.sqrt(2) * FORESHORTENING - z * math.cos(math.radians(PITCH))


class Frame(NamedTuple):
    """What a picture covers, from its model's origin."""

    left: float
    top: float
    width: float
    height: float
    detail: int = 48  # pixels to a unit
    is_light: bool = False

    @property
    def pixels(self) -> tuple[int, int]:
        return round(self.width * self.detail), round(self.height * self.detail)


def _light_round(position: Position, above: float, below: float) -> Frame:
    across, down = projected(position)
    return Frame(round(across) - 4.5, round(down) - above, 9, above + below, is_light=True)


FRAMES = {
    MOUNTAIN: Frame(-14.5, -27, 29.5, 32.5),
    **{f"{MOUNTAIN}-{number}": _light_round(place, 6, 6) for number, place in enumerate(TERRACES[:-1])},
    f"{MOUNTAIN}-fires": _light_round(LANTERN, 2, 12),
    **dict.fromkeys(SIDE_ISLANDS, Frame(-7, -8, 14, 15.5)),
    **{f"{name}-windows": Frame(-7, 0, 14, 6.5, is_light=True) for name in SIDE_ISLANDS},
    **{f"{name}-fires": Frame(-4, -8, 8, 15, is_light=True) for name in SIDE_ISLANDS},
    **dict.fromkeys(("daily", "endless", "library", "editor"), Frame(-1.75, -1.75, 3.5, 3.5, 64)),
    **{f"on-{name}{state}": Frame(-2, -2.5, 4, 7, 64) for name in FOOTINGS for state in ("", "-lit")},
    **{f"between-{name}": Frame(-1.5, -1, 3, 5, 64) for name in FOOTINGS},
}


def cutout_file(name: str) -> Path:
    return _FOLDER / f"{name}.jpg"


@dataclass(frozen=True)
class Cutout:
    name: str
    shrunk: int  # by this factor

    @classmethod
    def covering(cls, name: str, unit: float) -> "Cutout":
        """For that many pixels to a unit. JPEG decodes quickest to a half, a quarter or an eighth."""
        return cls(name, next((step for step in (8, 4, 2) if unit * step <= 1.15 * FRAMES[name].detail), 1))

    def paint(self) -> Image.Image:
        frame = FRAMES[self.name]
        width, height = (length // self.shrunk for length in frame.pixels)
        with Image.open(cutout_file(self.name)) as stored:
            stored.draft("RGB", (stored.width // self.shrunk, height))
            bands = stored.split()
        if frame.is_light:
            return Image.merge("RGBa", (*bands, Image.new("L", stored.size)))
        colours = [band.crop((0, 0, width, height)) for band in bands]
        opacity = bands[1].crop((width, 0, 2 * width, height))
        # JPEG leaves a little noise in what should be empty.
        return Image.merge("RGBa", (*colours, opacity.point([0] * 3 + list(range(3, 256)))))
