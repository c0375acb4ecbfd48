"""What the scene is told of any board."""

from dataclasses import dataclass, field
from typing import ClassVar

from mazeblocks.themes.palette import CLASSIC, Palette


@dataclass(frozen=True)
class Picture:
    """Each kind adds its own fields. Its view draws from those alone, and never asks the game."""

    kind: ClassVar[str]
    palette: Palette = field(default=CLASSIC, kw_only=True)
