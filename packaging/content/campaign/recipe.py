"""The terms in which the campaign is planned: worlds, and a recipe for each level."""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass
from zlib import crc32

from mazeblocks.core.dice import Dice
from mazeblocks.core.level import Level

FEW_SOLUTIONS = 2

Figures = dict[str, object]  # by the heading of their column


@dataclass(frozen=True)
class Recipe(ABC):
    name: str
    _: KW_ONLY
    lesson: str | None = None
    seed: int = 0  # to choose anew, when a board will not do
    tutorial: bool = False
    challenge: bool = False  # optional and hard; it has few solutions, and comes last in its world
    extra: bool = False  # optional; it comes between the road and the challenges

    @property
    def id(self) -> str:
        return self.name.lower().replace(" ", "-")

    def dice(self) -> Dice:
        return Dice(crc32(self.id.encode()) + (self.seed << 32))

    @abstractmethod
    def choose(self) -> Level:
        """Searches for a level that fits, the same one on every machine. Raises CannotGenerate."""

    @abstractmethod
    def figures(self, level: Level) -> Figures:
        """Measures a level that was chosen for this recipe."""


@dataclass(frozen=True)
class WorldPlan:
    folder: str
    name: str
    theme: str
    about: str
    recipes: tuple[Recipe, ...]
