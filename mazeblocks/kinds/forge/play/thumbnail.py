"""Grids of metals as small flat pictures."""

from dataclasses import dataclass

from PIL import Image

from mazeblocks.gui import skin
from mazeblocks.gui.colour import Colour
from mazeblocks.gui.pen import Pen
from mazeblocks.kinds.forge.play.ingots import draw_ingot
from mazeblocks.kinds.forge.play.look import EMBER, HEARTH
from mazeblocks.kinds.forge.rules.level import ForgeLevel, MouldLevel
from mazeblocks.kinds.forge.rules.metals import ANY, Metals
from mazeblocks.kinds.shifting.play.icons import draw_fittings
from mazeblocks.themes.palette import Palette

_TILE = HEARTH.mixed(skin.WHITE, 0.06)


def _drawn(metals: Metals, pixels: int, tile: Colour, *, gaps: bool) -> Pen:
    pen = Pen(pixels, (metals.width, metals.height))
    for (x, y), metal in zip(metals.cells(), metals.items, strict=True):
        if gaps or metal != ANY:
            pen.box(x + 0.03, y + 0.03, 0.94, 0.94, 0.14, tile)
        if metal != ANY:
            draw_ingot(pen, (x + 0.5, y + 0.5), metal)
    return pen


def paint_thumbnail(level: ForgeLevel, palette: Palette, pixels: int) -> Image.Image:
    """A mould shows what is to be made, and a round its grid."""
    if isinstance(level, MouldLevel):
        pen = _drawn(level.mould, pixels, _TILE, gaps=True)
    else:
        pen = _drawn(level.metals, pixels, HEARTH.mixed(EMBER, 0.2), gaps=True)
    for x, y in level.locked - level.pivots:
        pen.box(x + 0.69, y + 0.08, 0.23, 0.23, 0.03, skin.WHITE)
    draw_fittings(pen, level._chassis(), level.fused)
    return pen.picture()


@dataclass(frozen=True)
class PatternArt:
    """A stack, or with its `gaps` drawn a mould."""

    pattern: Metals
    gaps: bool
    size: int

    def paint(self) -> Image.Image:
        return _drawn(self.pattern, self.size, _TILE, gaps=self.gaps).picture()
