"""The pictures that `editor/scenery/forge` bakes."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image

from mazeblocks.kinds.forge.rules.metals import NAMES, Metal

FOLDER = Path(__file__).with_name("art")


def ingot_file(metal: Metal) -> str:
    return f"{NAMES[metal]}.png"


@cache
def _kept(file: str) -> Image.Image:
    return BakedArt(file).paint()


@lru_cache(maxsize=64)
def resized(file: str, side: int) -> Image.Image:
    """It is shared, so it must not be drawn on."""
    return _kept(file).resize((max(1, side),) * 2, Image.Resampling.BICUBIC)


@dataclass(frozen=True)
class BakedArt:
    file: str

    def paint(self) -> Image.Image:
        with Image.open(FOLDER / self.file) as image:
            return image.convert("RGBA")


@dataclass(frozen=True)
class SizedArt:
    """A baked picture for the canvas, which shows art pixel for pixel."""

    file: str
    turn: int  # degrees anticlockwise
    size: int

    def paint(self) -> Image.Image:
        return resized(self.file, self.size).rotate(self.turn, Image.Resampling.BILINEAR)
