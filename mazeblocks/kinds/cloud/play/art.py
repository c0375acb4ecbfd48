"""Flat pictures of blocks, walls and whole clouds."""

from dataclasses import dataclass
from functools import cache, partial

from PIL import Image

from mazeblocks.gui import skin
from mazeblocks.gui.colour import Colour
from mazeblocks.gui.icons import Icon
from mazeblocks.gui.pen import Pen, arc
from mazeblocks.gui.rect import Point
from mazeblocks.kinds.cloud.play import look
from mazeblocks.kinds.cloud.play.placement import middle_of
from mazeblocks.kinds.cloud.play.shapes import BLOCK_SHAPES, WALL_SHAPES, turned
from mazeblocks.kinds.cloud.rules.level import CloudLevel
from mazeblocks.kinds.cloud.rules.pieces import Block, Wall
from mazeblocks.themes.palette import Palette

Piece = Block | Wall
ART_SPAN = 2.5  # block radii across a block's picture; block.frag repeats it
_MIDDLE = (12, 12)


def _draw_emblem(pen: Pen, block: Block, centre: Point, radius: float) -> None:
    def stroke(points: list[Point], width: float, colour: Colour = look.EMBLEM) -> None:
        pen.line(
            [(centre[0] + x * radius, centre[1] + y * radius) for x, y in points], width * radius, colour
        )

    ink = look.BLOCKS[block.letter].mixed(look.EMBLEM, 0.62)
    if block.reversed:
        tip = -0.2 if block.rises else 0.2
        stroke([(0, 0)], 1.1)
        stroke([(-0.28, -tip * 0.6), (0, tip), (0.28, -tip * 0.6)], 0.17, skin.WHITE)
    elif block.letter == "T":
        stroke(arc((0, 0), 0.62, 0, 360), 0.13, ink)
        stroke(arc((0, 0), 0.27, 0, 360), 0.13, ink)
    elif block.letter == "P":
        stroke([(0, 0)], 0.7, ink)
    elif block.letter == "I":
        for angle in (0, 60, 120):
            stroke([turned((0, -0.6), angle), turned((0, 0.6), angle)], 0.11, look.BLOCKS["R"])


def draw_block(pen: Pen, block: Block, centre: Point, radius: float) -> None:
    colour = look.BLOCKS[block.letter]
    for size, shade in ((radius, colour.mixed(skin.SHADE, 0.25)), (radius * 0.84, colour)):
        outline = BLOCK_SHAPES[block.letter].outline
        pen.shape([(centre[0] + x * size, centre[1] + y * size) for x, y in outline], shade)
    _draw_emblem(pen, block, centre, radius)


def draw_wall(pen: Pen, wall: Wall, centre: Point, turn: float, length: float = 1) -> None:
    for bar in WALL_SHAPES[wall]:
        points = (turned(point, turn) for point, _ in bar.outline(3))
        pen.shape([(centre[0] + x * length, centre[1] + y * length) for x, y in points], look.WALLS[wall.key])


@cache
def icon_of(piece: Piece) -> Icon:
    """It has the piece's own colours."""
    if isinstance(piece, Wall):
        return partial(draw_wall, wall=piece, centre=_MIDDLE, turn=0, length=22)
    return partial(draw_block, block=piece, centre=_MIDDLE, radius=24 / ART_SPAN)


@dataclass(frozen=True)
class EmblemArt:
    """What is printed on top of a block."""

    block: Block

    def paint(self) -> Image.Image:
        pen = Pen(96, (1, 1))
        _draw_emblem(pen, self.block, (0.5, 0.5), 1 / ART_SPAN)
        return pen.picture()


def paint_thumbnail(level: CloudLevel, palette: Palette, pixels: int) -> Image.Image:
    blocks, margin = level.blocks, 0.2
    pen = Pen(pixels, (blocks.width + 2 * margin, blocks.height + 2 * margin))
    pen.box(margin, margin, blocks.width, blocks.height, 0.1, palette.block)
    for edge, wall in level.walls:
        (x, y), turn = middle_of(edge)
        draw_wall(pen, wall, (x + 0.5 + margin, y + 0.5 + margin), turn)
    for (x, y), block in zip(blocks.cells(), blocks.items, strict=True):
        if block is not None:
            draw_block(pen, block, (x + 0.5 + margin, y + 0.5 + margin), look.BLOCK_RADIUS)
    return pen.picture()


_CHEVRON = [(7.5, 14), (12, 9), (16.5, 14)]


def marker(pen: Pen) -> None:
    pen.disc(_MIDDLE, 11)
    pen.disc(_MIDDLE, 9.9, skin.BUTTON)
    pen.line(_CHEVRON, 2.4)


def lit_marker(pen: Pen) -> None:
    pen.disc(_MIDDLE, 11)
    pen.line(_CHEVRON, 3, skin.INK)


def socket(pen: Pen) -> None:
    pen.outline(arc(_MIDDLE, 11, 0, 360), 1.1)


def dashed_ring(pen: Pen) -> None:
    for start in range(0, 360, 36):
        pen.line(arc(_MIDDLE, 10.8, start, start + 19), 1.4)


def first_visit(pen: Pen) -> None:
    """A white disc with a 1 on it. Its dark edge shows against a puff."""
    pen.disc(_MIDDLE, 11.5, look.EMBLEM)
    pen.disc(_MIDDLE, 10)
    pen.line([(9, 9.2), (12.7, 6.4), (12.7, 17.6)], 2.8, look.EMBLEM)
