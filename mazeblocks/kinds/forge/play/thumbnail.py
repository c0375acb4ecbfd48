"""Grids of metals as flat pictures."""

from dataclasses import dataclass

from PIL import Image

from mazeblocks.core.grid import Cell
from mazeblocks.kinds._shifting.play.icons import draw_fittings
from mazeblocks.kinds.forge.play.baked import ingot_file, resized
from mazeblocks.kinds.forge.play.look import EMBER, SANDS, SLAB
from mazeblocks.kinds.forge.rules.level import ForgeLevel, MouldLevel
from mazeblocks.kinds.forge.rules.metals import ANY, Metals
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.theme import Palette
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.pen import Pen

_SAND = SANDS[ANY].mixed(skin.WHITE, 0.2)


def _drawn(metals: Metals, pixels: int, tiles: dict[Cell, Colour], share: float) -> Image.Image:
    """`share` is a piece's size beside its cell's."""
    pen = Pen(pixels, (metals.width, metals.height))
    for (x, y), colour in tiles.items():
        pen.box(x + 0.03, y + 0.03, 0.94, 0.94, 0.1, colour)
    image, pitch = pen.picture(), pixels / max(metals.width, metals.height)
    side = max(1, int(share * pitch))
    for cell in metals.cells():
        if metals[cell] != ANY:
            off_centre = cell.x + 0.5 - metals.width / 2, cell.y + 0.5 - metals.height / 2
            left, top = (max(0, round((pixels - side) / 2 + along * pitch)) for along in off_centre)
            image.alpha_composite(resized(ingot_file(metals[cell]), side), (left, top))
    return image


def paint_thumbnail(level: ForgeLevel, palette: Palette, pixels: int) -> Image.Image:
    """A mould shows what is to be made, and a round its grid."""
    metals = level.metals
    if isinstance(level, MouldLevel):
        image = MouldArt(level.mould, pixels).paint()
    else:
        image = _drawn(metals, pixels, dict.fromkeys(metals.cells(), SLAB.mixed(EMBER, 0.08)), 0.9)
    pen = Pen(pixels, (metals.width, metals.height))
    for x, y in level.locked - level.pivots:
        pen.box(x + 0.69, y + 0.08, 0.23, 0.23, 0.03, skin.WHITE)
    draw_fittings(pen, level._fixed_parts(), level.fused)
    return Image.alpha_composite(image, pen.picture())


@dataclass(frozen=True)
class MouldArt:
    floor: Metals
    size: int

    def paint(self) -> Image.Image:
        tiles = {cell: SANDS[self.floor[cell]].mixed(_SAND, 0.25) for cell in self.floor.cells()}
        return _drawn(self.floor, self.size, tiles, 0.9)


@dataclass(frozen=True)
class StackArt:
    pattern: Metals
    size: int

    def paint(self) -> Image.Image:
        filled = (cell for cell in self.pattern.cells() if self.pattern[cell] != ANY)
        return _drawn(self.pattern, self.size, dict.fromkeys(filled, skin.SHADE.faded(0.4)), 1.0)
