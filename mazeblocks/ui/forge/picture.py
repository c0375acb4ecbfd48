"""Everything that the scene is told of a forge."""

from dataclasses import dataclass

from mazeblocks.grid import Cell
from mazeblocks.puzzles.forge.metals import Metal, Metals
from mazeblocks.ui.motion import Offset
from mazeblocks.ui.shifting.picture import Fittings


@dataclass(frozen=True)
class ForgePicture:
    metals: Metals
    fittings: Fittings
    mould: Metals | None = None
    selected: Cell | None = None
    cursor: Cell | None = None
    hovered: Cell | None = None
    offsets: tuple[tuple[Cell, Offset], ...] = ()
    heat: float = 1.0  # how brightly a round's hearth glows
    hinted: tuple[Cell, ...] = ()  # where to hammer
    aimed: tuple[Cell, ...] = ()  # where the stack in hand would land
    formed: tuple[Cell, ...] = ()  # where the grid shows that stack
    struck: tuple[Cell, ...] = ()
    blow: float = 1.0  # how far the struck cells' flash has got
    ghost: tuple[Cell, Metal] | None = None  # a piece that is about to be painted
