"""The baked pictures of the pieces that stand on a maze."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image

SPRITE_SIZE = 0.52  # cells across

_FOLDER = Path(__file__).with_name("pieces")


def sprite_file(name: str) -> Path:
    return _FOLDER / f"{name}.png"


@dataclass(frozen=True)
class Sprite:
    name: str

    def paint(self) -> Image.Image:
        with Image.open(sprite_file(self.name)) as image:
            return image.copy()
