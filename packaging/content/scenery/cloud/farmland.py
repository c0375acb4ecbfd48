"""A patchwork valley at dusk, with a river and a village."""

import math
from collections.abc import Sequence

from PIL import Image

from content.scenery.cloud import things
from content.scenery.cloud.easel import Easel, nearness, noise
from content.scenery.cloud.terrain import flank, ground, hills, river, scattered, streaks
from mazeblocks.kinds.cloud.view import places
from mazeblocks.themes.colour import rgb
from mazeblocks.ui.toolkit.rect import Point


def _patchwork(easel: Easel, crops: Sequence[int], hedge: int) -> None:
    def corner(column: float, row: float) -> Point:
        y = 2 + 1.1 * row**2
        x = (column * 150 + row * 34 + 40 * noise(row * 0.8 + column, 3)) * nearness(y)
        return x, y + 5 * nearness(y) * noise(x / 170, 9)

    for row in range(12):
        for column in range(-34, 30):
            plot = [corner(column + across, row + down) for across, down in ((0, 0), (1, 0), (1, 1), (0, 1))]
            (x, y), size = plot[0], nearness(plot[0][1])
            if abs(x) > 1300:
                continue
            easel.shape(
                plot, rgb(easel.dice.choice(crops), easel.dice.uniform(0.05, 0.3) * (0.5 + 0.5 * flank(x)))
            )
            for furrow in range(1, 12) if row > 3 and easel.dice.random() < 0.5 else ():
                start, end = (corner(column + furrow / 12, row + down) for down in (0, 1))
                easel.stroke(start, end, 1.6 * size, rgb(hedge, 0.2))
            for end in (plot[1], plot[3]):
                easel.stroke((x, y), end, 1.3 * size, rgb(hedge, 0.5))


def paint() -> Image.Image:
    easel = Easel(places.FARMLAND, 3)
    streaks(easel, 46, (30, 150))
    easel.ridge(hills(-8, 52, 170, 14), 6, 0x3C3068, 0.68)
    easel.ridge(hills(-2, 34, 210, 5), 6, 0x302A5E, 0.46)
    easel.ridge(hills(4, 20, 260, 8), 8, 0x262452, 0.24)
    ground(easel, lambda x: 3 + noise(x / 200, 2), 0x3A3060, 0x181A3C)
    _patchwork(easel, (0xE09470, 0x3C7C74, 0x9A5C8C, 0x141838, 0xC8A070), 0x14142E)
    river(
        easel,
        lambda y: -440 + (42 * math.sin(4.6 * math.log(y + 9)) + 12) * nearness(y) ** 0.7,
        4,
        rgb(0xFFD09A),
        rgb(0x8A4C80),
    )
    for step in range(9):
        x, y = -520 - 9 * step**1.45, 22 + 1.5 * step**1.6
        things.poplar(easel, x, y, 52 * nearness(y), easel.hazed(0x171A38, x, 0.16 - 0.015 * step))
    groves = (
        (-330, 12, 40, 12),
        (-130, 7, 50, 12),
        (60, 8, 40, 8),
        (350, 12, 50, 14),
        (600, 22, 70, 20),
        (-760, 16, 60, 14),
        (790, 56, 50, 7),
    )
    for x, y in scattered(easel, groves):
        things.tree(easel, x, y, 30 * nearness(y), easel.hazed(0x182040, x, 0.2 / (1 + y / 14)))
    wall, roof = rgb(0xD8949A), rgb(0x38274E)
    things.church(easel, 478, 30, 18, wall, roof)
    for x, y in ((-190, 11), (150, 10), (168, 13), (432, 33), (535, 38), (455, 48), (580, 52), (510, 62)):
        things.house(easel, x, y, 25 * nearness(y), wall, roof)
    for x, y in ((418, 50), (556, 66), (628, 70)):
        things.tree(easel, x, y, 32 * nearness(y), rgb(0x161C3A))
    for x, y in ((-560, -112), (-541, -122), (-580, -128), (-524, -106)):
        things.bird(easel, x, y, 5, rgb(0x50305C))
    return easel.picture(0x101230)
