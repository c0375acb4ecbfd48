"""Makes levels to order."""

from collections.abc import Callable

from mazeblocks.core.errors import CannotGenerate, LevelError
from mazeblocks.core.fields import read_word, require_size
from mazeblocks.core.kind import every_kind
from mazeblocks.core.level import Level
from mazeblocks.core.request import Request
from mazeblocks.core.solution import OutOfBudget


def generate(
    width: int,
    height: int,
    par: int,
    *,
    seed: int = 0,
    kind: str = "maze",
    movement: str | None = None,
    powered: bool = False,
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
    generator = generator_for(kind, movement, powered=powered)
    try:
        level = generator(width, height, Request(par, seed, cancelled, on_progress))
    except OutOfBudget:
        raise CannotGenerate("Generating was cancelled.") from None
    return level


def generator_for(
    kind: str, movement: str | None, *, powered: bool = False
) -> Callable[[int, int, Request], Level]:
    """Raises CannotGenerate if there is none."""
    makers = {known.name: known for known in every_kind() if known.generators}
    maker = makers[_one_of(list(makers), kind, "kind")]
    movements = list(maker.generators)
    movement = movements[0] if movement is None else _one_of(movements, movement, "movement")
    parts = maker.powered_generators if powered else maker.generators
    if movement not in parts:
        raise CannotGenerate(f"A {maker.name} level cannot be powered.")
    generator: Callable[[int, int, Request], Level] = maker.load(parts[movement])
    return generator


def _one_of(choices: list[str], word: str, what: str) -> str:
    try:
        return read_word(word, choices)
    except LevelError as fault:
        raise CannotGenerate(f"Unknown {what}: {fault.problem}.") from None
