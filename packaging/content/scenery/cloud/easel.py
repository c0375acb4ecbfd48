"""Paints a land in flat shapes, from back to front. 0,0 is the middle of the horizon, and y runs down.

Each land keeps the middle of its foreground plain, for the fields.
"""

import math
from collections.abc import Callable, Sequence
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from mazeblocks.kinds.cloud.view.places import LAND, Countryside
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.ui.toolkit.rect import Point, clamp

_DENSITY = 4  # pixels to a unit while painting; the picture has half as many
Profile = Callable[[float], float]


def noise(x: float, seed: int) -> float:
    """Smooth, from -1 to 1."""
    cell = math.floor(x)
    share = (x - cell) ** 2 * (3 - 2 * (x - cell))
    here, there = (math.sin((cell + step) * 127.1 + seed * 311.7) * 43758.5453 % 1 for step in (0, 1))
    return 2 * (here + (there - here) * share) - 1


def rough(x: float, seed: int, octaves: int = 4) -> float:
    return sum(noise(x * 2.1**octave, seed + octave) / 2.2**octave for octave in range(octaves))


def nearness(y: float) -> float:
    """How large a thing is that stands there: 1 at the fields."""
    return (y + 14) / 74


class Easel:
    def __init__(self, place: Countryside, seed: int) -> None:
        self.place, self.dice = place, Random(seed)
        self._size = int(LAND.width * _DENSITY), int(LAND.height * _DENSITY)
        self._image = Image.new("RGB", self._size, place.sky[3].mixed(place.sky[2], 0.5).as_bytes[:3])
        self._cover = Image.new("L", self._size)
        self._draw, self._draw_cover = ImageDraw.Draw(self._image, "RGBA"), ImageDraw.Draw(self._cover)

    def hazed(self, code: int, x: float, haze: float) -> Colour:
        """The colour through that much air, which is brighter towards the sun."""
        sky, towards_sun = self.place.sky, math.exp(-abs(x - self.place.sun[0]) / 330)
        air = sky[2].mixed(sky[3], 0.2 + 0.65 * towards_sun).mixed(self.place.sunlight, 0.2 * towards_sun)
        return rgb(code).mixed(air, haze)

    def shape(self, points: Sequence[Point], colour: Colour) -> None:
        """A translucent one tints what is painted already."""
        pixels = [self._at(point) for point in points]
        self._draw.polygon(pixels, colour.as_bytes)
        if colour.alpha == 1:
            self._draw_cover.polygon(pixels, 255)

    def box(self, x: float, y: float, width: float, height: float, colour: Colour) -> None:
        """It stands on x, y."""
        left, right = x - width / 2, x + width / 2
        self.shape([(left, y), (right, y), (right, y - height), (left, y - height)], colour)

    def oval(self, x: float, y: float, across: float, down: float, colour: Colour) -> None:
        angles = (math.tau * step / 28 for step in range(28))
        self.shape([(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles], colour)

    def stroke(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        length = math.dist(start, end) or 1
        x, y = (end[1] - start[1]) / length * width / 2, (start[0] - end[0]) / length * width / 2
        self.shape(
            [
                (start[0] + x, start[1] + y),
                (end[0] + x, end[1] + y),
                (end[0] - x, end[1] - y),
                (start[0] - x, start[1] - y),
            ],
            colour,
        )

    def wash(self, points: Sequence[Point], colour_at: Callable[[float, float], Colour]) -> None:
        """A shape whose colour changes smoothly."""
        mask = Image.new("L", self._size)
        ImageDraw.Draw(mask).polygon([self._at(point) for point in points], 255)
        if box := mask.getbbox():
            size, columns, rows = (box[2] - box[0], box[3] - box[1]), 44, 24
            colours = Image.new("RGB", (columns, rows))
            for column in range(columns):
                for row in range(rows):
                    x = (box[0] + size[0] * (column + 0.5) / columns) / _DENSITY + LAND.x
                    y = (box[1] + size[1] * (row + 0.5) / rows) / _DENSITY + LAND.y
                    colours.putpixel((column, row), colour_at(x, y).as_bytes[:3])
            self._image.paste(colours.resize(size, Image.Resampling.BICUBIC), box[:2], mask.crop(box))
            self._cover.paste(255, mask=mask)

    def ridge(self, profile: Profile, foot: float, code: int, haze: float) -> None:
        """Hills across the whole land, with mist at their foot."""
        crest = [(x, min(foot, profile(x))) for x in range(int(LAND.x), int(LAND.right) + 1, 2)]
        self.wash(
            [*crest, (LAND.right, foot), (LAND.x, foot)],
            lambda x, y: self.hazed(code, x, min(1, haze + 0.22 * math.exp(min(0, y - foot) / 24))),
        )

    def mist(self, x: float, y: float, across: float, down: float, colour: Colour, blur: float = 0.6) -> None:
        """A soft patch of light or vapour, which shows against the sky too."""
        reach = 3 * blur * down
        left, top = (round(along) for along in self._at((x - across - reach, y - down - reach)))
        width, height = (round(2 * (half + reach) * _DENSITY) for half in (across, down))
        mask, inset = Image.new("L", (width, height)), reach * _DENSITY
        ImageDraw.Draw(mask).ellipse((inset, inset, width - inset, height - inset), round(255 * colour.alpha))
        box = left, top, left + width, top + height
        under, patch = self._image.crop(box), Image.new("RGBA", mask.size, colour.as_bytes)
        under.putalpha(self._cover.crop(box))
        patch.putalpha(mask.filter(ImageFilter.GaussianBlur(blur * down * _DENSITY)))
        mixed = Image.alpha_composite(under, patch)
        self._image.paste(mixed.convert("RGB"), box)
        self._cover.paste(mixed.getchannel("A"), box)

    def reflect(self, shore: float, water: Sequence[Point], strength: float) -> None:
        """Mirrors what stands above the shore in the water, rippled."""
        mask, line = Image.new("L", self._size), round(self._at((0, shore))[1])
        ImageDraw.Draw(mask).polygon([self._at(point) for point in water], round(255 * strength))
        mirror, cover = self._image.copy(), Image.new("L", self._size)
        for row in range(line, self._size[1]):
            source = line - 1 - round((row - line) * 1.9)
            shift = round(noise(row / 3.1, 1) * (3 + (row - line) / 14))
            mirror.paste(self._image.crop((0, source, self._size[0], source + 1)), (shift, row))
            cover.paste(self._cover.crop((0, source, self._size[0], source + 1)), (shift, row))
        self._image.paste(mirror, mask=ImageChops.multiply(mask, cover))

    def picture(self, night: int) -> Image.Image:
        """It ends in the plain colour `night`, which a tall window shows more of."""
        top = round(self._at((0, 84))[1])
        fade = Image.linear_gradient("L").resize((self._size[0], self._size[1] - top - 2 * _DENSITY))
        self._image.paste(rgb(night).as_bytes[:3], (0, top), fade)
        self._image.paste(rgb(night).as_bytes[:3], (0, top + fade.height, *self._size))
        image = self._image.copy()
        image.putalpha(self._cover)
        halved = image.reduce(2)
        filled = Image.alpha_composite(self._image.reduce(2).convert("RGBA"), halved)
        filled.putalpha(halved.getchannel("A"))
        return filled

    def _at(self, point: Point) -> Point:
        return (point[0] - LAND.x) * _DENSITY, (point[1] - LAND.y) * _DENSITY


ACROSS = range(int(LAND.x), int(LAND.right) + 1, 2)


def flank(x: float) -> float:
    """0 under the cloud, rising to 1 at its sides."""
    return clamp((abs(x) - 180) / 420, 0, 1)


def hills(foot: float, height: float, width: float, seed: int) -> Profile:
    return lambda x: foot - height * (0.35 + 0.65 * flank(x)) * (0.75 + 0.5 * rough(x / width, seed))


def below(profile: Profile) -> list[Point]:
    return [*((x, profile(x)) for x in ACROSS), (LAND.right, LAND.bottom), (LAND.x, LAND.bottom)]


def ground(easel: Easel, profile: Profile, far: int, near: int) -> None:
    def colour_at(x: float, y: float) -> Colour:
        return easel.hazed(far, x, 0.3).mixed(rgb(near), clamp(y / 105, 0, 1) ** 0.7)

    easel.wash(below(profile), colour_at)


def streaks(easel: Easel, count: int, heights: tuple[float, float]) -> None:
    """Thin, far clouds."""
    dice, sky = easel.dice, easel.place.sky
    for _ in range(count):
        x, y = dice.uniform(LAND.x, LAND.right), -dice.uniform(*heights)
        colour = sky[2].mixed(sky[3].mixed(rgb(0xFFF0D0), 0.4), math.exp(-abs(x - easel.place.sun[0]) / 380))
        easel.mist(x, y, dice.uniform(50, 170), dice.uniform(1.2, 3.6), colour.faded(dice.uniform(0.3, 0.6)))


def river(easel: Easel, middle: Profile, top: float, far: Colour, near: Colour) -> None:
    rows = [top + (LAND.bottom - top) * (step / 120) ** 1.5 for step in range(121)]
    for width, colour_at in (
        (23, lambda x, y: rgb(0x141630)),
        (20, lambda x, y: far.mixed(near, clamp((y - top) / 120, 0, 1))),
    ):
        left, right = ([(middle(y) + side * width * nearness(y), y) for y in rows] for side in (-1, 1))
        easel.wash([*left, *reversed(right)], colour_at)
    for _ in range(60):
        y = easel.dice.uniform(top + 6, 140)
        x = middle(y) + easel.dice.uniform(-10, 10) * nearness(y)
        easel.box(x, y, easel.dice.uniform(4, 14) * nearness(y), 0.6, rgb(0xFFF2DC, 0.35))


def scattered(easel: Easel, groves: Sequence[tuple[float, float, float, int]]) -> list[Point]:
    """Places round each x, y, with its spread and count, from the back to the front."""
    dice = easel.dice
    spots = [
        (dice.gauss(x, spread), dice.gauss(y, spread / 11))
        for x, y, spread, count in groves
        for _ in range(count)
    ]
    return sorted((spot for spot in spots if spot[1] > 1), key=lambda spot: spot[1])
