"""Snow and pines by moonlight, under an aurora."""

from functools import partial

from PIL import Image

from content.scenery.cloud import things
from content.scenery.cloud.easel import Easel, nearness, noise
from content.scenery.cloud.terrain import below, flank, hills, scattered
from mazeblocks.kinds.cloud.view import places
from mazeblocks.kinds.cloud.view.places import LAND
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.ui.toolkit.rect import clamp


def _aurora(easel: Easel) -> None:
    for x in range(int(LAND.x) + 20, int(LAND.right) - 20, 5):
        hem, tall = -82 + 24 * noise(x / 130, 3), 26 + 12 * noise(x / 23, 8)
        strength = flank(x * 1.3) * (0.7 + 0.3 * noise(x / 17, 2))
        easel.mist(x, hem - 1.5 * tall, 9, tall, rgb(0x9070F0, 0.16 * strength), 0.3)
        easel.mist(x, hem - 0.7 * tall, 6, tall, rgb(0x50F0C0, 0.34 * strength), 0.14)
        easel.mist(x, hem, 7, 8, rgb(0xB0FFE0, 0.3 * strength), 0.5)


def _drift(depth: int, x: float) -> float:
    return depth + (11 * noise(x / (130 + 2 * depth), depth) - 8 * flank(x)) * nearness(depth)


def _snow(depth: int, x: float, y: float) -> Colour:
    """Each drift is brightest along its crest."""
    crest = rgb(0xC4DCF4).mixed(rgb(0x38588C), (depth / 86) ** 0.6)
    return crest.mixed(rgb(0x1A3058), clamp((y - _drift(depth, x)) / (26 + depth), 0, 0.8))


def paint() -> Image.Image:
    easel = Easel(places.SNOWFIELD, 13)
    _aurora(easel)
    easel.ridge(hills(-4, 58, 190, 23), 6, 0xA8C4E4, 0.35)
    easel.ridge(hills(4, 26, 150, 9), 8, 0x24446C, 0.12)
    for depth in (4, 14, 30, 54, 86):
        easel.wash(below(partial(_drift, depth)), partial(_snow, depth))
    groves = ((-300, 8, 50, 14), (90, 7, 60, 12), (350, 12, 40, 12), (-700, 44, 70, 24), (690, 48, 60, 22))
    for x, y in scattered(easel, (*groves, (-480, 26, 30, 5))):
        things.pine(
            easel, x, y, easel.dice.uniform(44, 72) * nearness(y), easel.hazed(0x08182C, x, 2 / (y + 6))
        )
    for x, y, size in ((430, 34, 19), (490, 50, 28)):
        easel.mist(x, y + 3, size, 3, rgb(0xFFC878, 0.5), 0.9)
        things.house(easel, x, y, size, rgb(0x8C3C3C), rgb(0xDCECFA))
    return easel.picture(0x0A162C)
