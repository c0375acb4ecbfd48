"""Pictures of blocks, walls and whole clouds."""

from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from PIL import Image

from mazeblocks.kinds.cloud.play import look
from mazeblocks.kinds.cloud.play.pieces.forms import BLOCK_FORMS, WALL_FORMS, Nib
from mazeblocks.kinds.cloud.play.placement import middle_of
from mazeblocks.kinds.cloud.rules.level import CloudLevel
from mazeblocks.kinds.cloud.rules.pieces import Block, Wall
from mazeblocks.themes.theme import Palette
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.pen import Pen
from mazeblocks.ui.toolkit.rect import Point

PICTURES = Path(__file__).parents[2] / "pictures"
Piece = Block | Wall
_MIDDLE = (12, 12)


def block_file(letter: str) -> Path:
    return PICTURES / f"block-{letter.lower()}.png"


def _draw_way(pen: Pen, block: Block) -> None:
    """A block that does not simply fall wears an arrow."""
    if block.rises or block.reversed:
        nib = Nib(pen, _MIDDLE, 12, look.INK, turn=0 if block.rises else 180)
        if block.reversed:
            nib.disc((0, 0), 0.42)
        nib.line([(-0.21, 0.09), (0, -0.13), (0.21, 0.09)], 0.13, look.PALE if block.reversed else None)


def _draw_block(pen: Pen, block: Block) -> None:
    BLOCK_FORMS[block.letter](Nib(pen, _MIDDLE, 12, look.BLOCKS[block.letter]))
    _draw_way(pen, block)


def _draw_wall(pen: Pen, wall: Wall, centre: Point, length: float, turn: float = 0) -> None:
    WALL_FORMS[wall](Nib(pen, centre, length, look.WALLS[wall.key], turn))


@cache
def icon_of(piece: Piece) -> Icon:
    """Flat, in the piece's own colours."""
    if isinstance(piece, Wall):
        return partial(_draw_wall, wall=piece, centre=_MIDDLE, length=24 / look.WALL_SPAN)
    return partial(_draw_block, block=piece)


@dataclass(frozen=True)
class PieceArt:
    """A piece as the board shows it."""

    piece: Piece
    pixels: int = 256

    def paint(self) -> Image.Image:
        pen = Pen(self.pixels, (24, 24))
        if isinstance(self.piece, Wall):
            icon_of(self.piece)(pen)
            return pen.picture()
        with Image.open(block_file(self.piece.letter)) as baked:
            image = baked.resize((self.pixels, self.pixels), Image.Resampling.LANCZOS)
        _draw_way(pen, self.piece)
        return Image.alpha_composite(image, pen.picture())


def paint_thumbnail(level: CloudLevel, palette: Palette, pixels: int) -> Image.Image:
    blocks, margin = level.blocks, 0.2
    width, height = blocks.width + 2 * margin, blocks.height + 2 * margin
    pen = Pen(pixels, (width, height))
    pen.box(0, 0, width, height, 0.3, palette.block.mixed(look.INK, 0.6))
    for x, y in blocks.cells():
        pen.box(x + margin + 0.03, y + margin + 0.03, 0.94, 0.94, 0.1, palette.block)
    for edge, wall in level.walls:
        (across, down), turn = middle_of(edge)
        _draw_wall(pen, wall, (across + 0.5 + margin, down + 0.5 + margin), 1, turn)
    image, cell = pen.picture(), pixels / max(width, height)
    side = max(1, round(cell * look.BLOCK_SPAN))
    pictures = {block: PieceArt(block, side).paint() for block in set(blocks.items) if block}
    for (x, y), block in zip(blocks.cells(), blocks.items, strict=True):
        if block is not None:
            left = (pixels - side) / 2 + (x - (blocks.width - 1) / 2) * cell
            top = (pixels - side) / 2 + (y - (blocks.height - 1) / 2) * cell
            image.alpha_composite(pictures[block], (round(left), round(top)))
    return image
