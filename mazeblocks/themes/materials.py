"""The baked pictures of what a board is made of."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image

MATERIAL_PIXELS = 512  # across two rooms

_FOLDER = Path(__file__).with_name("textures")


def material_file(name: str) -> Path:
    return _FOLDER / f"{name}.jpg"


@dataclass(frozen=True)
class Material:
    """Red is its shade, green its inlay, and blue the ice that may cover it: one look-up gives all three."""

    name: str
    icy: bool = False

    def paint(self) -> Image.Image:
        side = MATERIAL_PIXELS
        with Image.open(material_file(self.name)) as both:
            shade, inlay = (both.crop((left, 0, left + side, side)) for left in (0, side))
        if not self.icy:
            return Image.merge("RGB", (shade, inlay, shade))
        with Image.open(material_file("ice")) as ice:
            return Image.merge("RGB", (shade, inlay, ice))
