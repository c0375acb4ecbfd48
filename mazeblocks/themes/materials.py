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
    reduction: int = 1

    def for_cells_of(self, pixels: float) -> "Material":
        """With about a texel to a pixel. That does the work of mipmaps, which are slow in software."""
        reduction = next((step for step in (8, 4, 2) if 2 * pixels * step < 1.4 * MATERIAL_PIXELS), 1)
        return Material(self.name, self.icy, reduction)

    def paint(self) -> Image.Image:
        both, side = self._read(self.name), MATERIAL_PIXELS // self.reduction
        shade, inlay = (both.crop((left, 0, left + side, side)) for left in (0, side))
        return Image.merge("RGB", (shade, inlay, self._read("ice") if self.icy else shade))

    def _read(self, name: str) -> Image.Image:
        with Image.open(material_file(name)) as image:
            image.draft("L", (image.width // self.reduction, image.height // self.reduction))
            return image.copy()
