"""Everything that the scene is told of a forge."""

from dataclasses import dataclass

from mazeblocks.core.grid import Cell
from mazeblocks.kinds.forge.rules.metals import Metal, Metals
from mazeblocks.kinds.shifting.play.picture import Fittings
from mazeblocks.tabletop.motion import Offset
from mazeblocks.tabletop.picture import Picture


@dataclass(frozen=True)
class ForgePicture(Picture):
    kind = "forge"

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
