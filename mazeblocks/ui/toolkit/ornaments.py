"""Pictures that are painted whole, so that each costs the scene one quad."""

import cmath
import math
from dataclasses import dataclass

from PIL import Image, ImageChops, ImageFilter

from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.icons import Icon, IconArt
from mazeblocks.ui.toolkit.pen import Pen, spikes
from mazeblocks.ui.toolkit.rect import Point

_DARK_GOLD, _GOLD, _PALE_GOLD = rgb(0xD98A1C), rgb(0xFFC845), rgb(0xFFF1B8)
_LIGHT_FROM = math.radians(-50)  # clockwise from the top
_STAR_PITCH = 1.14  # in star sizes


def _inked(icon: Icon, size: int, colour: Colour) -> Image.Image:
    image = Image.new("RGBA", (size, size), colour.as_bytes)
    stencil = IconArt(icon, size).paint().getchannel("A")
    image.putalpha(stencil.point(lambda level: round(level * colour.alpha)))
    return image


@dataclass(frozen=True)
class IconDisc:
    """An icon on a ringed disc."""

    icon: Icon
    fill: Colour
    ring: Colour
    ink: Colour
    size: int

    def paint(self) -> Image.Image:
        pen = Pen(self.size, (skin.TOUCH, skin.TOUCH))
        middle = skin.TOUCH / 2
        pen.disc((middle, middle), middle, self.ring)
        pen.disc((middle, middle), middle - 1, self.fill)
        image = pen.picture()
        margin = round(self.size * 0.245)
        image.alpha_composite(_inked(self.icon, max(1, self.size - 2 * margin), self.ink), (margin, margin))
        return image


@dataclass(frozen=True)
class StarRow:
    """Three small stars. The earned ones are filled, so they differ in more than colour."""

    earned: int
    unearned: Colour
    size: int

    @property
    def pixels(self) -> tuple[int, int]:
        return self.size + 2 * round(self.size * _STAR_PITCH), self.size

    def paint(self) -> Image.Image:
        image = Image.new("RGBA", self.pixels)
        for place in range(3):
            icon, ink = (
                (icons.star, skin.YELLOW) if place < self.earned else (icons.empty_star, self.unearned)
            )
            image.alpha_composite(_inked(icon, self.size, ink), (place * round(self.size * _STAR_PITCH), 0))
        return image


@dataclass(frozen=True)
class FacetedStar:
    """A gold star with ten facets, or the outline of one not yet earned."""

    tilt: float  # degrees clockwise
    hollow: bool
    size: int

    def paint(self) -> Image.Image:
        pen = Pen(self.size, (2, 2))
        turn = cmath.rect(1, math.radians(self.tilt))
        turned = (complex(x, y) * turn for x, y in spikes((0, 0), (0.97, 0.47), 5))
        corners = [(1 + corner.real, 1 + corner.imag) for corner in turned]
        if self.hollow:
            pen.shape(corners, skin.SHADE.faded(0.35))
            pen.outline(corners, 0.04, skin.WHITE.faded(0.6))
            return pen.picture()
        for facet in range(10):
            # The two facets of a point fall away from its ridge, to either side.
            ridge = math.radians(self.tilt + 72 * ((facet + 1) // 2))
            lit = math.cos(ridge + math.radians(-68 if facet % 2 else 68) - _LIGHT_FROM)
            colour = _GOLD.mixed(_PALE_GOLD if lit > 0 else _DARK_GOLD, abs(lit) ** 1.3)
            pen.shape([(1, 1), corners[facet], corners[(facet + 1) % 10]], colour)
        return pen.picture()


@dataclass(frozen=True)
class Laurel:
    """A sprig that curves round the left of something, for a `side` of -1, or round its right."""

    side: int
    size: int

    def paint(self) -> Image.Image:
        pen = Pen(self.size, (24, 24))

        def points(*places: complex) -> list[Point]:
            return [(12 + self.side * (place.real - 9.5), 12.8 + place.imag) for place in places]

        stem = [cmath.rect(11.5, math.radians(angle)) for angle in range(62, -40, -5)]
        pen.line(points(*stem), 0.5)
        for root in stem[3::4]:
            onward = -1j * root / abs(root)
            for turn in (-0.65, 0.65) if root != stem[-2] else (-0.8, 0, 0.8):
                leaf = 4.6 * onward * cmath.rect(1, turn)
                edge = [step / 8 + 0.19j * math.sin(math.pi * step / 8) for step in range(9)]
                outline = [*edge, *(place.conjugate() for place in reversed(edge))]
                pen.shape(points(*(root + leaf * place for place in outline)))
        return pen.picture()


@dataclass(frozen=True)
class Sunburst:
    """A stencil of rays that fade towards their tips."""

    size: int

    def paint(self) -> Image.Image:
        pen = Pen(self.size, (2, 2))
        pen.shape(spikes((1, 1), (1.3, 0.12, 0.9, 0.12), 9))
        rays = pen.picture().getchannel("A").filter(ImageFilter.GaussianBlur(self.size / 130))
        return ImageChops.multiply(rays, Haze(1.5).paint().resize((self.size,) * 2))


@dataclass(frozen=True)
class Haze:
    """A stencil that fades from its middle to nothing, to be stretched into a glow or a shade."""

    falloff: float = 2

    def paint(self) -> Image.Image:
        rim = 180  # the gradient's level at the middle of an edge
        levels = [round(255 * max(0, 1 - (level / rim) ** 2) ** self.falloff) for level in range(256)]
        return Image.radial_gradient("L").point(levels)
