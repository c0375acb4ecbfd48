"""The forge's flat pictures: image files, grids of metals, thumbnails and glows."""

import math
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

from PIL import Image

from mazeblocks.core.grid import Cell
from mazeblocks.kinds._shifting.play.drawing import draw_fittings
from mazeblocks.kinds.forge.play.picture import EMBER, SANDS, SLAB
from mazeblocks.kinds.forge.rules.level import ForgeLevel, MouldLevel
from mazeblocks.kinds.forge.rules.metals import ANY, NAMES, Metal, Metals
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.theme import Palette
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.pen import Pen, spikes
from mazeblocks.ui.toolkit.rect import Point, Rect

FOLDER = Path(__file__).with_name("art")  # `content.scenery.forge` renders these images


def ingot_file(metal: Metal) -> str:
    return f"{NAMES[metal]}.png"


@lru_cache(maxsize=8)
def _decoded(file: str) -> Image.Image:
    """Cached, as both the grid and the plates want the pieces."""
    with Image.open(FOLDER / file) as image:
        return image.convert("RGBA")


@lru_cache(maxsize=64)
def resized(file: str, side: int) -> Image.Image:
    """It is shared, so it must not be drawn on."""
    image, side = _decoded(file).convert("RGBa"), max(1, side)
    return image.resize((side, side), Image.Resampling.BICUBIC, reducing_gap=1.5).convert("RGBA")


@dataclass(frozen=True)
class FileArt:
    """An image file at its own size, for the scene."""

    file: str

    def paint(self) -> Image.Image:
        return _decoded(self.file)


@dataclass(frozen=True)
class SizedArt:
    """An image file resized for the canvas, which shows art pixel for pixel."""

    file: str
    turn: int  # degrees anticlockwise
    size: int

    def paint(self) -> Image.Image:
        return resized(self.file, self.size).rotate(self.turn, Image.Resampling.BILINEAR)


_SAND = SANDS[ANY].mixed(skin.WHITE, 0.2)


def _drawn(metals: Metals, pixels: int, tiles: dict[Cell, Colour], fraction: float) -> Image.Image:
    """`fraction` is a piece's size beside its cell's."""
    pen = Pen(pixels, (metals.width, metals.height))
    for (x, y), colour in tiles.items():
        pen.box(x + 0.03, y + 0.03, 0.94, 0.94, 0.1, colour)
    image, pitch = pen.picture(), pixels / max(metals.width, metals.height)
    side = max(1, int(fraction * pitch))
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


_BARELY = 0.002  # an alpha that covers next to nothing
_HEADINGS = 24


def as_light(colour: Colour, strength: float) -> Colour:
    """A tint that adds light: the canvas multiplies a tint by its alpha, and covers by only as much."""
    red, green, blue = (part * strength / _BARELY for part in colour[:3])
    return Colour(red, green, blue, _BARELY)


@dataclass(frozen=True)
class _GlowArt:
    def paint(self) -> Image.Image:
        # The gradient reaches 181 at the middle of each side.
        return Image.radial_gradient("L").point(
            [round(255 * max(0, 1 - far / 180) ** 2.4) for far in range(256)]
        )


@dataclass(frozen=True)
class _StreakArt:
    heading: int
    size: int

    def paint(self) -> Image.Image:
        pen, angle = Pen(self.size, (2, 2)), math.tau * self.heading / _HEADINGS
        cos, sin = math.cos(angle), math.sin(angle)
        drop = ((1, 0), (0.7, 0.11), (-1, 0), (0.7, -0.11))
        pen.shape([(1 + x * cos - y * sin, 1 + x * sin + y * cos) for x, y in drop])
        return pen.picture()


def glint(pen: Pen) -> None:
    pen.shape(spikes((12, 12), (12, 2.2), 4))


def draw_glow(canvas: Canvas, rect: Rect, colour: Colour, strength: float) -> None:
    if strength > 0:
        canvas.stretched(_GlowArt(), rect, as_light(colour, strength))


def draw_streak(canvas: Canvas, point: Point, velocity: Point, length: float, tint: Colour) -> None:
    heading = round(math.atan2(velocity[1], velocity[0]) / math.tau * _HEADINGS) % _HEADINGS
    canvas.picture(partial(_StreakArt, heading), point, length, tint)
