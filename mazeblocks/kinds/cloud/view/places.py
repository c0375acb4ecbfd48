"""The places that a cloud can hang over. `bake.py scenery cloud` paints their land."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from mazeblocks.kinds.cloud.play.drawing import PICTURES
from mazeblocks.kinds.cloud.play.screen_layout import ScreenLayout
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.themes.theme import Theme
from mazeblocks.ui.toolkit.rect import Point, Rect

# What each picture covers, in the screen_layout's units
LAND = Rect(-880, -210, 1760, 380)  # about the middle of the horizon
CUMULUS = Rect(-560, -310, 1120, 590)  # about the middle of the board
CLOUDLET = Rect(-200, -100, 400, 170)
Ramp = tuple[Colour, ...]


def _ramp(*codes: int) -> Ramp:
    return tuple(map(rgb, codes))


class Countryside(NamedTuple):
    name: str
    sky: Ramp  # from the zenith to the horizon
    vapour: Ramp  # from the cloud's shade to its light
    sun: Point  # from the middle of the horizon
    sun_radius: float
    sunlight: Colour
    stars: float
    soil: Colour
    cloudlets: tuple[tuple[float, float, float], ...]  # each one's place from the horizon's middle, and size


FARMLAND = Countryside(
    "farmland",
    _ramp(0x0D1030, 0x25235A, 0x68407E, 0xEC8474),
    _ramp(0x24244F, 0x5C4B8E, 0xDC8EA2, 0xFFE6C6),
    (-488, -50),
    27,
    rgb(0xFFA050),
    stars=1.0,
    soil=rgb(0x7A5660),
    cloudlets=((590, -290, 0.62), (-720, -235, 0.7), (-500, -385, 0.3), (800, -150, 0.45)),
)
COAST = Countryside(
    "coast",
    _ramp(0x0A2233, 0x15485C, 0x448C90, 0xD6E4B4),
    _ramp(0x142E44, 0x386480, 0x92BFC6, 0xFFFCE8),
    (-500, -290),
    19,
    rgb(0xC8E0A0),
    stars=0.0,
    soil=rgb(0x6E6850),
    cloudlets=((-600, -150, 0.45), (570, -330, 0.66), (740, -190, 0.5), (-790, -350, 0.8)),
)
PRAIRIE = Countryside(
    "prairie",
    _ramp(0x0E1016, 0x262A36, 0x565A66, 0xE8D890),
    _ramp(0x181A24, 0x42465A, 0x9C9CB0, 0xFFF6D0),
    (-540, -22),
    20,
    rgb(0xE8C860),
    stars=0.0,
    soil=rgb(0x7C6440),
    cloudlets=((-640, -300, 0.95), (590, -200, 0.8), (-720, -165, 0.6), (720, -370, 0.9)),
)
SNOWFIELD = Countryside(
    "snowfield",
    _ramp(0x030816, 0x081A38, 0x143C64, 0x4C94B4),
    _ramp(0x142850, 0x4470A4, 0xA8D0EC, 0xF6FEFF),
    (-520, -300),
    24,
    rgb(0x6C94C8),
    stars=1.0,
    soil=rgb(0x6C6C84),
    cloudlets=((620, -330, 0.45),),
)
MOUNTAINS = Countryside(
    "mountains",
    _ramp(0x10245C, 0x2C56A0, 0x8C96D4, 0xFFD2B8),
    _ramp(0x26326C, 0x6272B6, 0xEEB8C6, 0xFFF8EA),
    (-410, -50),
    17,
    rgb(0xFFC890),
    stars=0.35,
    soil=rgb(0x70607A),
    cloudlets=((-720, -330, 0.6), (580, -300, 0.5)),
)
PLAIN = Countryside(
    "plain",
    _ramp(0x2A1230, 0x662638, 0xC45636, 0xFFC468),
    _ramp(0x381A30, 0x80404A, 0xE8966C, 0xFFF2CC),
    (-520, -112),
    42,
    rgb(0xFF9838),
    stars=0.0,
    soil=rgb(0xA06440),
    cloudlets=((660, -300, 0.45),),
)
_BY_THEME = {
    "first-rain": FARMLAND,
    "slanting-rain": COAST,
    "thunderhead": PRAIRIE,
    "cold-front": SNOWFIELD,
    "water-cycle": MOUNTAINS,
    "warming-sky": PLAIN,
}


def cumulus_in(screen_layout: ScreenLayout | None) -> Rect:
    """The cloud is narrower in a narrow window."""
    return CUMULUS.inset(CUMULUS.width * (1 - screen_layout.girth) / 2, 0) if screen_layout else CUMULUS


def place_for(theme: Theme) -> Countryside:
    """A theme that was not made for a cloud gets the farmland."""
    return _BY_THEME.get(theme.name, FARMLAND)


@dataclass(frozen=True)
class Baked:
    """A baked picture. A JPEG has no transparency, so a land keeps its outline in a file beside it."""

    name: str
    halved: bool = False  # for a window that has no use for every pixel

    @property
    def file(self) -> Path:
        return PICTURES / f"{self.name}.jpg"

    @property
    def outline_file(self) -> Path:
        return PICTURES / f"{self.name}-outline.png"

    def paint(self) -> Image.Image:
        with Image.open(self.file) as opened:
            opened.draft("RGB", (opened.width >> self.halved, opened.height >> self.halved))
            image = opened.copy()
        if self.outline_file.exists():
            with Image.open(self.outline_file) as outline:
                image.putalpha(outline.reduce(1 + self.halved))
        return image
