"""How a board of any kind is pictured: for the scene, and as a thumbnail."""

from dataclasses import dataclass, field
from typing import ClassVar, Self

from PIL import Image

from mazeblocks.core.kind import kind_named
from mazeblocks.core.level import Level
from mazeblocks.themes.theme import Palette, Theme, theme_named


@dataclass(frozen=True)
class Picture:
    """Each kind adds its own fields. Its view draws from those alone, and never asks the game."""

    kind: ClassVar[str]
    has_hard_edges: ClassVar[bool] = True  # False where the shaders smooth every edge, which is cheaper
    theme: Theme = field(default_factory=lambda: theme_named("first-steps"), kw_only=True)

    @property
    def palette(self) -> Palette:
        return self.theme.palette

    @property
    def in_motion(self) -> bool:
        """Pieces are off their cells."""
        return False

    def relit(self, fraction: float) -> Self:
        """With its light run only that far through it."""
        return self


@dataclass(frozen=True)
class Thumbnail:
    level: Level
    palette: Palette
    size: int

    def paint(self) -> Image.Image:
        kind = kind_named(self.level.kind)
        image: Image.Image = kind.load(kind.thumbnail)(self.level, self.palette, self.size)
        return image
