"""The cloud drawn flat: blocks, walls, thumbnails and small icons."""

from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from PIL import Image

from mazeblocks.kinds.cloud.play import look
from mazeblocks.kinds.cloud.play.forms import BLOCK_FORMS, WALL_FORMS, PiecePen
from mazeblocks.kinds.cloud.play.placement import middle_of
from mazeblocks.kinds.cloud.rules.level import CloudLevel
from mazeblocks.kinds.cloud.rules.pieces import Block, Wall
from mazeblocks.themes.theme import Palette
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.pen import Pen, arc, spikes
from mazeblocks.ui.toolkit.rect import Point

PICTURES = Path(__file__).parents[1] / "pictures"
Piece = Block | Wall
_MIDDLE = (12, 12)


def block_file(letter: str) -> Path:
    return PICTURES / f"block-{letter.lower()}.png"


def _draw_arrow(pen: Pen, block: Block) -> None:
    """A block that does not simply fall has an arrow on it."""
    if block.rises or block.reversed:
        piece_pen = PiecePen(pen, _MIDDLE, 12, look.INK, turn=0 if block.rises else 180)
        if block.reversed:
            piece_pen.disc((0, 0), 0.42)
        piece_pen.line([(-0.21, 0.09), (0, -0.13), (0.21, 0.09)], 0.13, look.PALE if block.reversed else None)


def _draw_block(pen: Pen, block: Block) -> None:
    BLOCK_FORMS[block.letter](PiecePen(pen, _MIDDLE, 12, look.BLOCKS[block.letter]))
    _draw_arrow(pen, block)


def _draw_wall(pen: Pen, wall: Wall, centre: Point, length: float, turn: float = 0) -> None:
    WALL_FORMS[wall](PiecePen(pen, centre, length, look.WALLS[wall.key], turn))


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
        with Image.open(block_file(self.piece.letter)) as rendered:
            image = rendered.resize((self.pixels, self.pixels), Image.Resampling.LANCZOS)
        _draw_arrow(pen, self.piece)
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


# Icons

_ARROW = [(8.2, 11), (12, 7.2), (15.8, 11), (12, 7.2), (12, 16.8)]
_DROP = [(12, 2), *arc((12, 15), 6.8, -32, 212)]


def marker(pen: Pen) -> None:
    pen.disc(_MIDDLE, 11, look.PALE.faded(0.75))
    pen.disc(_MIDDLE, 10.3, look.INK.faded(0.8))
    pen.line(_ARROW, 1.4)


def lit_marker(pen: Pen) -> None:
    pen.disc(_MIDDLE, 11)
    pen.line(_ARROW, 2, look.INK)


def dot(pen: Pen) -> None:
    pen.disc(_MIDDLE, 11, look.INK)
    pen.disc(_MIDDLE, 8)


def dashed_ring(pen: Pen) -> None:
    for start in range(0, 360, 30):
        pen.line(arc(_MIDDLE, 11, start, start + 15), 0.8)


def arrowhead(pen: Pen) -> None:
    pen.line([(5, 17), (12, 9), (19, 17)], 4)


def onwards(pen: Pen) -> None:
    """Down the screen."""
    for top in (4, 13):
        pen.line([(4, top), (12, top + 7), (20, top)], 2.8)


def tip_of_walls(pen: Pen) -> None:
    pen.line([(2, 14), (12, 4), (22, 14)], 2.2)


def cross(pen: Pen) -> None:
    for width, colour in ((7, look.INK), (3.4, look.PALE)):
        pen.line([(6, 6), (18, 18)], width, colour)
        pen.line([(6, 18), (18, 6)], width, colour)


def pause(pen: Pen) -> None:
    pen.disc(_MIDDLE, 11.5, look.PALE)
    pen.disc(_MIDDLE, 10.3, look.INK)
    for x in (9.2, 14.8):
        pen.line([(x, 8), (x, 16)], 2.6, look.PALE)


def first_visit(pen: Pen) -> None:
    """A bracket for the corner where the visits begin."""
    pen.line([(4, 20), *arc((10, 10), 6, 180, 270), (20, 4)], 2.6)
    pen.disc((13, 13), 2.8)


def drop(pen: Pen) -> None:
    pen.shape(_DROP)


def empty_drop(pen: Pen) -> None:
    pen.shape(_DROP, look.INK.faded(0.45))
    pen.outline(_DROP, 1.6)


def spare_drop(pen: Pen) -> None:
    """For a field that may have rain, but need not."""
    for point in (_DROP[0], (15, 6.6), (9, 6.6), *_DROP[1::4]):
        pen.disc(point, 1.1)


def streak(pen: Pen) -> None:
    pen.shape([(12, 0), (12.55, 22), (12, 24), (11.45, 22)])


def sparkle(pen: Pen) -> None:
    pen.shape(spikes(_MIDDLE, (12, 2.6), 4))


def ripple(pen: Pen) -> None:
    pen.outline([(x, 12 + (y - 12) * 0.3) for x, y in arc(_MIDDLE, 11, 0, 360)], 0.6)


def returning(pen: Pen) -> None:
    """Vapour on its way up."""
    for x in (6, 12, 18):
        pen.line([(x, 21), (x - 1.3, 17.5), (x + 1.3, 13), (x, 9.5), (x, 5)], 1.4)
        pen.line([(x - 2, 6.5), (x, 4), (x + 2, 6.5)], 1.4)
