"""The map's baked pictures. Each is a JPEG with its colours on the left and its opacity on the right."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image

_FOLDER = Path(__file__).with_name("map")

# Lengths are in the units of the baker's solids. The middle of a picture is the middle of its top face.
PITCH = 35  # degrees that the camera looks down
FORESHORTENING = math.sin(math.radians(PITCH))
ISLAND_SIDE, TOWER_SIDE = 9.0, 2.0
TOWER_GAP = 4.6  # from the middle of one to the middle of the next


class CutoutSize(NamedTuple):
    units: float
    pixels: int


CUTOUT_SIZES = {
    **dict.fromkeys(("mazes", "lamplight", "forge", "cloud"), CutoutSize(18, 1024)),
    **dict.fromkeys(("daily", "endless", "library", "editor"), CutoutSize(3.6, 256)),
    **dict.fromkeys(("tower", "rising", "falling"), CutoutSize(10, 640)),
}


def cutout_file(name: str) -> Path:
    return _FOLDER / f"{name}.jpg"


@dataclass(frozen=True)
class Cutout:
    name: str
    side: int  # in pixels

    @classmethod
    def covering(cls, name: str, pixels: float) -> "Cutout":
        """JPEG decodes quickest to a half, a quarter or an eighth."""
        whole = CUTOUT_SIZES[name].pixels
        return cls(name, next((whole // step for step in (8, 4, 2) if pixels * step <= 1.15 * whole), whole))

    def paint(self) -> Image.Image:
        side = self.side
        with Image.open(cutout_file(self.name)) as both:
            both.draft("RGB", (2 * side, side))
            picture = both.crop((0, 0, side, side))
            opacity = both.getchannel("G").crop((side, 0, 2 * side, side))
        # JPEG leaves a little noise in what should be empty.
        return Image.merge("RGBa", (*picture.split(), opacity.point([0] * 3 + list(range(3, 256)))))
