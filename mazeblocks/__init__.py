"""Maze Blocks for testers and tool writers. The names here are the public API; none needs a display."""

from importlib import import_module
from typing import TYPE_CHECKING

# Each name is imported on first use: pytest loads this package in every project that has it installed.
_HOMES = {
    "CannotGenerate": "puzzles.errors",
    "Game": "game",
    "IllegalMove": "puzzles.errors",
    "Level": "puzzles.level",
    "LevelError": "puzzles.errors",
    "Solution": "puzzles.solution",
    "generate": "generating",
    "load_level": "store.library",
    "save_level": "store.files",
    "share_code": "store.share",
    "solve": "solving",
}

__all__ = [
    "CannotGenerate",
    "Game",
    "IllegalMove",
    "Level",
    "LevelError",
    "Solution",
    "__version__",
    "generate",
    "load_level",
    "save_level",
    "share_code",
    "solve",
]

if TYPE_CHECKING:
    from mazeblocks.game import Game
    from mazeblocks.generating import generate
    from mazeblocks.puzzles.errors import CannotGenerate, IllegalMove, LevelError
    from mazeblocks.puzzles.level import Level
    from mazeblocks.puzzles.solution import Solution
    from mazeblocks.solving import solve
    from mazeblocks.store.files import save_level
    from mazeblocks.store.library import load_level
    from mazeblocks.store.share import share_code

    __version__: str
else:

    def __getattr__(name: str) -> object:
        if name == "__version__":
            return import_module("importlib.metadata").version(__name__)
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return list(__all__)
