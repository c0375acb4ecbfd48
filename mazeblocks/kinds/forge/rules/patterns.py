"""The forge's goal for the shift solver: the metals that a mould, or a stack at some place, asks for."""

from collections.abc import Iterable, Mapping

from mazeblocks.core.grid import Cell
from mazeblocks.kinds._shifting.rules.solver.goal import feature
from mazeblocks.kinds._shifting.rules.solver.patterns import Patterns
from mazeblocks.kinds.forge.rules.metals import METALS, Metal

_FEATURES = tuple(feature(metal.__eq__) for metal in METALS)


def metal_patterns(width: int, patterns: Iterable[Mapping[Cell, Metal]]) -> Patterns:
    return Patterns(
        _FEATURES,
        [[(y * width + x, METALS.index(metal)) for (x, y), metal in one.items()] for one in patterns],
    )
