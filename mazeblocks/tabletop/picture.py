"""What the scene is told of any board."""

from dataclasses import dataclass, field
from typing import ClassVar

from mazeblocks.themes.palette import Palette
from mazeblocks.themes.theme import Theme, theme_named


@dataclass(frozen=True)
class Picture:
    """Each kind adds its own fields. Its view draws from those alone, and never asks the game."""

    kind: ClassVar[str]
    has_hard_edges: ClassVar[bool] = True  # False where the shaders smooth every edge, which is cheaper
    theme: Theme = field(default_factory=lambda: theme_named("first-steps"), kw_only=True)

    @property
    def palette(self) -> Palette:
        return self.theme.palette
