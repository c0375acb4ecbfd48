"""The map's pictures: the sky, roads, stones and the player's marker."""

import math
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops

from mazeblocks.core.i18n import N_, _
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.themes.cutouts import CUTOUT_SIZES, FORESHORTENING, Cutout
from mazeblocks.themes.theme import FLOOD, Theme
from mazeblocks.ui.screens.menu_page import draw_scenery_plate
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.ornaments import Haze
from mazeblocks.ui.toolkit.pen import Pen
from mazeblocks.ui.toolkit.rect import Point, Rect
from mazeblocks.ui.toolkit.skin import Font

NIGHT = rgb(0x090714)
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
        sky, haze = Image.new("RGB", (_SKY_SIDE,) * 2, NIGHT.as_bytes[:3]), Haze(2.6).paint()
        for place, colour in self.banks:
            x, y, width, height = (round(share * _SKY_SIDE) for share in place)
            bank, mask = Image.new("RGB", sky.size), haze.resize((max(1, width), max(1, height)))
            bank.paste(NIGHT.mixed(colour, colour.alpha).as_bytes[:3], (x, y), mask)
            sky = ImageChops.screen(sky, bank)
        return sky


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
class RoadSegment:
    """A straight road through the middle of its picture. Lengths are in shares of the picture's side."""

    across: float
    down: float
    width: float
    lit: bool
    dotted: bool
    size: int

    def paint(self) -> Image.Image:
        pen = Pen(self.size, (1, 1))
        dots = 7 if self.dotted else 1
        spots = [
            (0.5 + self.across * (at / dots - 0.5), 0.5 + self.down * (at / dots - 0.5))
            for at in range(dots + 1)
        ]
        glow = [(2.6 - 0.4 * layer, FLOOD.faded(0.07 * (layer + 1))) for layer in range(4)]
        strokes = (
            [*glow, (1, FLOOD), (0.34, skin.WHITE)]
            if self.lit
            else [(0.62, skin.CREAM.faded(0.7 if self.dotted else 0.42))]
        )
        for share, colour in strokes:
            for piece in [[spot] for spot in spots] if self.dotted else [spots]:
                pen.line(piece, self.width * share, colour)
        return pen.picture()


@dataclass(frozen=True)
class SteppingStone:
    """Round, or square for a challenge. The middle of its top is the middle of the picture."""

    top: Colour
    side: Colour
    square: bool
    size: int

    def paint(self) -> Image.Image:
        pen, corners = Pen(self.size, (2, 2)), 4 if self.square else 40
        turns = [math.tau * corner / corners for corner in range(corners)]
        outline = [(1 + math.cos(turn), 1 + math.sin(turn) * FORESHORTENING * 1.12) for turn in turns]
        near = outline[: corners // 2 + 1]
        pen.shape([*near, *((x, y + 0.24) for x, y in reversed(near))], self.side)
        pen.shape(outline, self.top)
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


def draw_cutout(canvas: Canvas, name: str, centre: Point, unit: float, tint: Colour = skin.WHITE) -> None:
    """`unit` is the size in points of one unit of the cutout's model."""
    side = CUTOUT_SIZES[name].units * unit
    canvas.stretched(Cutout.covering(name, side * canvas.scale), Rect.around(centre, side, side), tint)


def draw_sky(canvas: Canvas, banks: list[tuple[Rect, Colour]]) -> None:
    window = canvas.window
    lengths = (window.width, window.height) * 2
    in_shares = tuple(
        (Rect(*(round(part / whole, 2) for part, whole in zip(place, lengths, strict=True))), colour)
        for place, colour in banks
    )
    canvas.stretched(MapSky(in_shares), window)
    width = max(window.width, window.height)
    canvas.stretched(Starfield(), Rect(0, 0, width, width / 4))


def draw_scenery(canvas: Canvas, theme: Theme) -> bool:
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
        )
        return False
    draw_scenery_plate(canvas, theme.scenery)
    return True


def draw_road(
    canvas: Canvas, start: Point, end: Point, width: float, *, lit: bool, dotted: bool = False
) -> None:
    across, down = end[0] - start[0], end[1] - start[1]
    side = max(abs(across), abs(down)) + 3 * width
    segment = partial(
        RoadSegment, round(across / side, 3), round(down / side, 3), round(width / side, 3), lit, dotted
    )
    canvas.picture(segment, (start[0] + across / 2, start[1] + down / 2), side)


def draw_stone(
    canvas: Canvas, centre: Point, size: float, *, won: bool, locked: bool, square: bool = False
) -> None:
    if locked:
        top, side = rgb(0x4C4858), rgb(0x2A2734)
    else:
        top, side = rgb(0xF4F9FF), FLOOD if won else rgb(0x8C88A0)
    canvas.picture(partial(SteppingStone, top, side, square), centre, size)


def draw_player_marker(canvas: Canvas, foot: Point, size: float) -> None:
    centre = foot[0], foot[1] - size * 0.42
    canvas.stretched(Haze(3), Rect.around(centre, size * 3.4, size * 3.4), FLOOD.faded(0.65))
    canvas.picture(PlayerMarker, centre, size)


def out_of(count: int, total: int) -> str:
    return _("{count} / {total}").format(count=count, total=total)


def draw_star_count(canvas: Canvas, centre: Point, stars: tuple[int, int], font: Font, ink: Colour) -> None:
    count, star = out_of(*stars), font.size + 2
    line = Rect.around((centre[0] + star * 0.65, centre[1]), canvas.text_width(count, font), font.size)
    canvas.icon(icons.star, (line.x - star * 0.8, centre[1] - 1), star, skin.YELLOW)
    canvas.label(count, line, font, ink)
