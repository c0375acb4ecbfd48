"""A level as a small flat picture, whatever its kind."""

from dataclasses import dataclass

from PIL import Image

from mazeblocks.core.kind import kind_named
from mazeblocks.core.level import Level
from mazeblocks.themes.palette import Palette


@dataclass(frozen=True)
class Thumbnail:
    level: Level
    palette: Palette
    size: int

    def paint(self) -> Image.Image:
        kind = kind_named(self.level.kind)
        image: Image.Image = kind.load(kind.thumbnail)(self.level, self.palette, self.size)
        return image
