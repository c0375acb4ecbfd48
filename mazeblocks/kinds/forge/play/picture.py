"""Everything that the scene is told of a forge."""

from dataclasses import dataclass

from mazeblocks.core.grid import Cell
from mazeblocks.kinds._shifting.play.picture import Fittings
from mazeblocks.kinds.forge.rules.metals import Metal, Metals
from mazeblocks.ui.board.motion import Offset
from mazeblocks.ui.board.picture import Picture
from mazeblocks.ui.toolkit.rect import Rect

Patch = tuple[Cell, ...]  # the cells of one stack


@dataclass(frozen=True)
class ForgePicture(Picture):
    kind = "forge"
    has_hard_edges = False

    metals: Metals
    fittings: Fittings
    mould: Metals | None = None
    selected: Cell | None = None
    cursor: Cell | None = None
    hovered: Cell | None = None
    offsets: tuple[tuple[Cell, Offset], ...] = ()
    ghost: tuple[Cell, Metal] | None = None  # a piece that is about to be painted
    bare: bool = False  # the room is left empty, for the editor's panels
    triumph: float = 0.0  # how far a win has been shown, from 0 to 1
    # Only a round has the rest.
    anvil: Rect | None = None  # the square of its picture, in points
    heat: float = 1.0  # how brightly the hearth glows
    chill: float = 0.0  # how far a lost round has gone grey
    formed: tuple[Patch, ...] = ()  # where the grid shows a stack
    flare: float = 0.0  # how much brighter those are for being new
    aimed: Patch = ()  # what a click would strike, or where the stack in hand would land
    hinted: Patch = ()
    struck: Patch = ()  # the cells that are being refilled
    refill: float = 1.0  # how far their new pieces have come
