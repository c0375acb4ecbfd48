"""The map's pictures: the sky, roads, stones and the player's marker."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from mazeblocks.core.i18n import N_, _
from mazeblocks.play.progress import LevelProgress
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.themes.cutouts import FORESHORTENING, FRAMES, Cutout
from mazeblocks.themes.theme import FLOOD, Theme
from mazeblocks.ui.screens.menu_page import draw_scenery_plate
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.ornaments import Haze
from mazeblocks.ui.toolkit.pen import Pen, spikes
from mazeblocks.ui.toolkit.rect import Point, Rect
from mazeblocks.ui.toolkit.skin import Font

NIGHT = rgb(0x090714)
ROAD_GOLD = rgb(0xFFB030)
NEW = rgb(0x8CF0C0)  # marks what has been added since the player's earlier release
UNLIT = rgb(0x647098)  # the tint of what the light has not reached
_SKY_SIDE, _STARFIELD_SIDE = 128, 1024
_ORB = rgb(0x0848C8), FLOOD, rgb(0xF0FCFF)


class RegionLook(NamedTuple):
    title: str  # to be translated
    island: str  # the name of its cutout
    glow: Colour
    label: Colour


REGION_LOOKS = {
    "maze": RegionLook(N_("Mazes"), "mazes", rgb(0x7C2C58), rgb(0xF4B4C4)),
    "lamplight": RegionLook(N_("Lamplight"), "lamplight", rgb(0x103C74), rgb(0xA8C8F4)),
    "forge": RegionLook(N_("The Forge"), "forge", rgb(0x7C3014), rgb(0xF8BC90)),
    "cloud": RegionLook(N_("The Cloud"), "cloud", rgb(0x583C98), rgb(0xD4C0F8)),
}


@dataclass(frozen=True)
class MapSky:
    """Banks of coloured mist, as one picture to stretch. Their places are in shares of the window."""

    banks: tuple[tuple[Rect, Colour], ...]

    def paint(self) -> Image.Image:
        sky, haze = Image.new("RGB", (_SKY_SIDE,) * 2, NIGHT.as_bytes[:3]), Haze(2.6).paint().reduce(4)
        for place, colour in self.banks:
            x, y, width, height = (round(share * _SKY_SIDE) for share in place)
            bank, mask = (
                Image.new("RGB", sky.size),
                haze.resize((max(1, width), max(1, height)), Image.Resampling.BILINEAR),
            )
            bank.paste(NIGHT.mixed(colour, colour.alpha).as_bytes[:3], (x, y), mask)
            sky = ImageChops.screen(sky, bank)
        return Image.composite(sky, sky.point(lambda level: level * 0.55), _wisps())


@cache
def _wisps() -> Image.Image:
    """Long, level streaks. The top of the sky is clear of them."""
    size, random = (_SKY_SIDE,) * 2, Random(5)
    noise = Image.new("L", size, 128)
    for across, down, weight in ((6, 13, 1), (13, 34, 0.4), (28, 60, 0.2)):
        octave = Image.frombytes("L", (across, down), random.randbytes(across * down))
        noise = Image.blend(noise, octave.resize(size, Image.Resampling.BICUBIC), weight)
    depth = Image.linear_gradient("L").resize(size).point(lambda level: 2 * level - 60)
    return Image.composite(noise.point(lambda level: 1.8 * level - 70), Image.new("L", size, 190), depth)


@dataclass(frozen=True)
class Starfield:
    """A stencil, four times as wide as it is high, whose stars thin out downwards."""

    def paint(self) -> Image.Image:
        image, random = Image.new("L", (_STARFIELD_SIDE, _STARFIELD_SIDE // 4)), Random(3)
        for _star in range(150):
            x, down = random.randrange(image.width), random.random()
            image.putpixel((x, int(down * image.height)), int((50 + 205 * random.random() ** 2) * (1 - down)))
        return image


@dataclass(frozen=True)
class Beams:
    """A stencil of the lighthouse's three beams, as seen from above."""

    degrees: float

    @classmethod
    def turned(cls, degrees: float) -> "Beams":
        return cls(round(degrees % 120 / 1.5) * 1.5)

    def paint(self) -> Image.Image:
        image = Image.new("L", _beam_falloff().size)
        draw = ImageDraw.Draw(image)
        for middle in (self.degrees + 120 * beam + 30 for beam in range(3)):
            for start, end, level in ((-13, 13, 45), (-11, 11, 110), (-8, 9, 175), (-6, 0, 255), (3, 6, 235)):
                draw.pieslice((0, 0, *image.size), middle + start, middle + end, level)
        return ImageChops.multiply(image.filter(ImageFilter.BoxBlur(1)), _beam_falloff())


@cache
def _beam_falloff() -> Image.Image:
    """A beam fades with distance, and as it turns away."""
    facing = Image.linear_gradient("L").point(lambda level: 14 * level - 1560)
    return ImageChops.multiply(Haze(2.4).paint(), facing).resize((192, 192), Image.Resampling.NEAREST)


@dataclass(frozen=True)
class Road:
    """Lit in its colour, or faint if it has none. Lengths are in shares of the picture's side."""

    points: tuple[Point, ...]
    width: float
    colour: Colour | None
    size: int

    def paint(self) -> Image.Image:
        pen = Pen(self.size, (1, 1))
        strokes = [(0.62, skin.CREAM.faded(0.26))]
        if self.colour:
            glow = [(2.8 - 0.45 * layer, self.colour.faded(0.08 * (layer + 1))) for layer in range(4)]
            strokes = [*glow, (1, self.colour), (0.34, skin.WHITE)]
        for share, colour in strokes:
            pen.line(self.points, self.width * share, colour)
        return pen.picture()


@dataclass(frozen=True)
class Dot:
    size: int

    def paint(self) -> Image.Image:
        pen = Pen(self.size, (2, 2))
        pen.disc((1, 1), 1)
        return pen.picture()


@dataclass(frozen=True)
class SteppingStone:
    """Round, or square on a side branch. The middle of its top is the middle of the picture."""

    top: Colour
    side: Colour
    square: bool
    starred: bool
    size: int

    def paint(self) -> Image.Image:
        pen, corners = Pen(self.size, (2, 2)), 4 if self.square else 40
        turns = [math.tau * corner / corners for corner in range(corners)]
        outline = [(1 + math.cos(turn), 1 + math.sin(turn) * FORESHORTENING * 1.12) for turn in turns]
        near = outline[: corners // 2 + 1]
        pen.shape([*near, *((x, y + 0.24) for x, y in reversed(near))], self.side)
        pen.shape(outline, self.top)
        if self.starred:
            pen.shape(spikes((1, 0.8), (0.8, 0.42), 5), rgb(0xA85C10))
            pen.shape(spikes((1, 0.8), (0.64, 0.31), 5), skin.YELLOW)
        return pen.picture()


@dataclass(frozen=True)
class PlayerMarker:
    """The orb, which stands where the player is."""

    size: int

    def paint(self) -> Image.Image:
        pen, (deep, middle, glint) = Pen(self.size, (2, 2)), _ORB
        for step in range(24):
            share = step / 24
            colour = (
                deep.mixed(middle, share / 0.55)
                if share < 0.55
                else middle.mixed(glint, min(1, share * 3 - 1.65))
            )
            pen.disc((1 - 0.3 * share, 1 - 0.38 * share), 1 - share, colour)
        return pen.picture()


def draw_cutout(
    canvas: Canvas, name: str, origin: Point, unit: float, tint: Colour = skin.WHITE, sharpness: float = 1
) -> None:
    """`unit` is the size in points of one unit of the cutout's model."""
    left, top, width, height = (length * unit for length in FRAMES[name][:4])
    place = Rect(origin[0] + left, origin[1] + top, width, height)
    canvas.stretched(Cutout.covering(name, unit * canvas.scale * sharpness), place, tint)


def draw_sky(canvas: Canvas, banks: list[tuple[Rect, Colour]], tint: Colour = skin.WHITE) -> None:
    window = canvas.window
    lengths = (window.width, window.height) * 2
    in_shares = tuple(
        (Rect(*(round(part / whole, 2) for part, whole in zip(place, lengths, strict=True))), colour)
        for place, colour in banks
    )
    canvas.stretched(MapSky(in_shares), window, tint)
    width = max(window.width, window.height)
    canvas.stretched(Starfield(), Rect(0, 0, width, width / 4))


def draw_scenery(canvas: Canvas, theme: Theme, tint: Colour = skin.WHITE) -> bool:
    """Draws the theme's scenery. If it has none, draws a sky in its colours and returns False."""
    window, palette = canvas.window, theme.palette
    if theme.scenery is None:
        horizon = Rect.around((window.centre[0], window.bottom), window.width * 1.7, window.height * 1.5)
        draw_sky(
            canvas,
            [
                (window.inset(-window.width / 2, -window.height / 2), palette.mist.faded(0.8)),
                (horizon, palette.glow.faded(0.45)),
            ],
            tint,
        )
        return False
    draw_scenery_plate(canvas, theme.scenery, tint)
    return True


def draw_road(
    canvas: Canvas,
    points: Sequence[Point],
    width: float,
    colour: Colour | None,
    part: Point = (0, 1),
    sharpness: float = 1,
) -> None:
    """`part` is from and to what share of the way across, so a road may not double back."""
    if part[0] >= part[1]:
        return
    bounds = Rect.holding(points)
    place = Rect.around(bounds.centre, *[max(bounds.width, bounds.height) + 3 * width] * 2)
    within = tuple(
        (round((x - place.x) / place.width, 3), round((y - place.y) / place.width, 3)) for x, y in points
    )
    road = Road(within, round(width / place.width, 3), colour, round(place.width * canvas.scale * sharpness))
    first, across = points[0][0], points[-1][0] - points[0][0]
    overhang = math.copysign(2 * width, across)
    ends = [first + across * share + overhang * ((share == 1) - (share == 0)) for share in part]
    with canvas.clipped(Rect.between(min(ends), place.y, max(ends), place.bottom)):
        canvas.stretched(road, place)


def draw_dot(canvas: Canvas, centre: Point, size: float, colour: Colour) -> None:
    canvas.picture(Dot, centre, size, colour)


def draw_spark(canvas: Canvas, centre: Point, size: float) -> None:
    """Where the light has got to."""
    canvas.stretched(Haze(4), Rect.around(centre, size * 2.8, size * 2.8), _ORB[2])


def draw_stone(
    canvas: Canvas,
    centre: Point,
    size: float,
    light: Colour | None,
    *,
    locked: bool,
    square: bool = False,
    starred: bool = False,
) -> None:
    """`light` is the colour of the light that has reached it."""
    if locked:
        top, side = rgb(0x4C5070), rgb(0x242840)
    else:
        top, side = (rgb(0xF4F9FF), light) if light else (rgb(0xB4B8D0), rgb(0x64648C))
    canvas.picture(partial(SteppingStone, top, side, square, starred), centre, size)


def draw_player_marker(canvas: Canvas, foot: Point, size: float, alpha: float = 1) -> None:
    centre = foot[0], foot[1] - size * 0.42
    canvas.stretched(Haze(4), Rect.around(centre, size * 6, size * 5.4), FLOOD.faded(0.6 * alpha))
    canvas.picture(PlayerMarker, centre, size, skin.WHITE.faded(alpha))


def _signpost(pen: Pen) -> None:
    pen.line([(11, 3), (11, 21)])
    pen.shape([(5, 5.5), (18, 5.5), (22, 9.5), (18, 13.5), (5, 13.5)])


def branch_icon(level: LevelProgress) -> icons.Icon:
    return icons.peak if level.entry.challenge else _signpost


def out_of(count: int, total: int) -> str:
    return _("{count} / {total}").format(count=count, total=total)


def draw_star_count(canvas: Canvas, centre: Point, stars: tuple[int, int], font: Font, ink: Colour) -> None:
    count, star = out_of(*stars), font.size + 2
    line = Rect.around((centre[0] + star * 0.65, centre[1]), canvas.text_width(count, font), font.size)
    canvas.icon(icons.star, (line.x - star * 0.8, centre[1] - 1), star, skin.YELLOW)
    canvas.label(count, line, font, ink)
