"""Maze Blocks for testers and tool writers. The names here are the public API; none needs a display."""

from importlib import import_module
from typing import TYPE_CHECKING

# Each name is imported on first use: pytest loads this package in every project that has it installed.
_HOMES = {
    "Attempt": "core.attempt",
    "CannotGenerate": "core.errors",
    "Game": "play.game",
    "IllegalMove": "core.errors",
    "Inspection": "core.inspection",
    "Level": "core.level",
    "LevelError": "core.errors",
    "Solution": "core.solution",
    "generate": "play.solving",
    "inspect": "play.inspecting",
    "load_attempt": "store.share",
    "load_level": "store.places",
    "load_pack": "store.packs.pack",
    "save_level": "store.files",
    "save_pack": "store.packs.pack",
    "share_code": "store.share",
    "solve": "play.game",
}

__all__ = [
    "Attempt",
    "CannotGenerate",
    "Game",
    "IllegalMove",
    "Inspection",
    "Level",
    "LevelError",
    "Solution",
    "__version__",
    "generate",
    "inspect",
    "load_attempt",
    "load_level",
    "load_pack",
    "save_level",
    "save_pack",
    "share_code",
    "solve",
]

if TYPE_CHECKING:
    from mazeblocks.core.attempt import Attempt
    from mazeblocks.core.errors import CannotGenerate, IllegalMove, LevelError
    from mazeblocks.core.inspection import Inspection
    from mazeblocks.core.level import Level
    from mazeblocks.core.solution import Solution
    from mazeblocks.play.game import Game, solve
    from mazeblocks.play.inspecting import inspect
    from mazeblocks.play.solving import generate
    from mazeblocks.store.files import save_level
    from mazeblocks.store.packs.pack import load_pack, save_pack
    from mazeblocks.store.places import load_level
    from mazeblocks.store.share import load_attempt, share_code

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
