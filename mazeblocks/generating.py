"""Makes levels to order. A new kind or movement adds one line to `GENERATORS`."""

from collections.abc import Callable
from importlib import import_module

from mazeblocks.puzzles.errors import CannotGenerate, LevelError
from mazeblocks.puzzles.fields import read_word, require_size
from mazeblocks.puzzles.level import Level
from mazeblocks.puzzles.order import Order
from mazeblocks.puzzles.solution import OutOfBudget

# Each module has `generate(width, height, order)`. A kind's first is its default.
GENERATORS: dict[tuple[str, str], str] = {
    ("maze", "swap"): "mazeblocks.puzzles.maze.generator",
    ("maze", "shift"): "mazeblocks.puzzles.maze.shift_generator",
    ("forge", "shift"): "mazeblocks.puzzles.forge.generator",
    ("cloud", "turn"): "mazeblocks.puzzles.cloud.generator",
}


def generate(
    width: int,
    height: int,
    par: int,
    *,
    seed: int = 0,
    kind: str = "maze",
    movement: str | None = None,
    on_progress: Callable[[float], None] | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Level:
    """A level with exactly that proved par, the same for the same seed. Raises CannotGenerate.

    `on_progress` is told how much of the work is done, from 0 to 1.
    """
    try:
        require_size(width, height)
    except LevelError as fault:
        raise CannotGenerate(f"Cannot use that size: {fault.problem}.") from None
    generator = import_module(generator_for(kind, movement))
    try:
        level: Level = generator.generate(width, height, Order(par, seed, cancelled, on_progress))
    except OutOfBudget:
        raise CannotGenerate("Generating was cancelled.") from None
    return level


def generator_for(kind: str, movement: str | None) -> str:
    """The name of the module that makes such levels. Raises CannotGenerate if there is none."""
    kind = _one_of(list(dict.fromkeys(known for known, _ in GENERATORS)), kind, "kind")
    movements = [way for known, way in GENERATORS if known == kind]
    return GENERATORS[kind, movements[0] if movement is None else _one_of(movements, movement, "movement")]


def _one_of(choices: list[str], word: str, what: str) -> str:
    try:
        return read_word(word, choices)
    except LevelError as fault:
        raise CannotGenerate(f"Unknown {what}: {fault.problem}.") from None
