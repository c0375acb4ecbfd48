"""Everything that the scene is told of a forge, and the forge's colours."""

from dataclasses import dataclass

from mazeblocks.core.grid import Cell
from mazeblocks.kinds._shifting.play.drawing import Fittings
from mazeblocks.kinds.forge.rules.metals import Metal, Metals
from mazeblocks.themes.colour import rgb
from mazeblocks.ui.board.motion import Offset
from mazeblocks.ui.board.picture import Picture
from mazeblocks.ui.toolkit.rect import Rect

# By metal, from "any": the colour of a mould's cell that wants it
SANDS = tuple(map(rgb, (0x292522, 0x494A52, 0x84412A, 0x62612F, 0x365675, 0xA67C24, 0x9C978C)))
SLAB = rgb(0x30282A)
EMBER = rgb(0xFF5A14)
HOT = rgb(0xFF2F17)
SPARK = rgb(0xFFD98A)
COLD = rgb(0x070304)
FROST = rgb(0x8FA6C8)

PITCH = 90  # the pieces' images have their own tilt, and a grid seen from straight above is largest
LOOSE = 0.6  # the size of a piece that lies on another metal's hollow, which must show round it
GLOW_STEPS = 8  # the scene dims in steps, since each change redraws it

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
    bare: bool = False  # no scenery, to leave room for the editor's panels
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
