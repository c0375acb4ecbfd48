"""The pictures that `editor/scenery/forge` bakes."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PIL import Image

from mazeblocks.kinds.forge.rules.metals import NAMES, Metal

FOLDER = Path(__file__).with_name("art")


def ingot_file(metal: Metal) -> str:
    return f"{NAMES[metal]}.png"


@lru_cache(maxsize=8)
def _decoded(file: str) -> Image.Image:
    """Kept a while, as both the grid and the plates want the pieces."""
    with Image.open(FOLDER / file) as image:
        return image.convert("RGBA")


@lru_cache(maxsize=64)
def resized(file: str, side: int) -> Image.Image:
    """It is shared, so it must not be drawn on."""
    image, side = _decoded(file).convert("RGBa"), max(1, side)
    return image.resize((side, side), Image.Resampling.BICUBIC, reducing_gap=1.5).convert("RGBA")


@dataclass(frozen=True)
class BakedArt:
    file: str

    def paint(self) -> Image.Image:
        return _decoded(self.file)


@dataclass(frozen=True)
class SizedArt:
    """A baked picture for the canvas, which shows art pixel for pixel."""

    file: str
    turn: int  # degrees anticlockwise
    size: int

    def paint(self) -> Image.Image:
        return resized(self.file, self.size).rotate(self.turn, Image.Resampling.BILINEAR)
