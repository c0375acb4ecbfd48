"""Ripe wheat under a storm, with lightning beyond it."""

import math
from functools import partial
from itertools import pairwise

from PIL import Image

from content.scenery.cloud import things
from content.scenery.cloud.easel import Easel, nearness, noise
from content.scenery.cloud.terrain import below, flank, ground, hills, scattered, streaks
from mazeblocks.kinds.cloud.view import places
from mazeblocks.kinds.cloud.view.places import LAND
from mazeblocks.themes.colour import rgb
from mazeblocks.ui.toolkit.rect import Point


def _bolt(easel: Easel, start: Point, foot: float, width: float, lean: float = 0) -> None:
    """It forks until it is too thin to."""
    dice, path = easel.dice, [start]
    while path[-1][1] < foot:
        x, y = path[-1]
        path.append((x + lean + dice.uniform(-7, 7), min(foot, y + dice.uniform(4, 12))))
    for x, y in path[2::2] if width > 1 else ():
        easel.mist(x, y, 9, 9, rgb(0xD8D0FF, 0.2), 1.2)
    for step, (upper, lower) in enumerate(pairwise(path)):
        easel.stroke(upper, lower, width * (1 - 0.5 * step / len(path)), rgb(0xFAF6FF))
    for x, y in path[2:-4:4] if width > 1 else ():
        _bolt(easel, (x, y), min(foot, y + dice.uniform(25, 55)), 0.7, dice.choice((-5, 5)))


def _swell(depth: int, x: float) -> float:
    return depth + 7 * nearness(depth) * noise(x / (170 + 3 * depth), depth)


def paint() -> Image.Image:
    x: float
    y: float
    easel = Easel(places.PRAIRIE, 5)
    dice, dark = easel.dice, rgb(0x1C1C22)
    streaks(easel, 16, (20, 90))
    for x, top, width in ((560, -165, 2.2), (-690, -120, 1.4)):
        _bolt(easel, (x, top), 0, width)
        easel.mist(x, top + 4, 46, 7, rgb(0xE4DCFF, 0.6), 1.2)
        for _ in range(9):
            across, down = dice.uniform(-120, 120), dice.uniform(-16, -2)
            easel.mist(x + across, top + down, dice.uniform(40, 90), 6, rgb(0x33363F, 0.85), 0.5)
    easel.ridge(hills(2, 20, 240, 19), 6, 0x2C3038, 0.4)
    ground(easel, lambda x: 3 + noise(x / 200, 6), 0xB8923C, 0x3A2E1A)
    for number, depth in enumerate((7, 13, 22, 36, 56, 84)):
        easel.shape(below(partial(_swell, depth)), rgb(*((0x14141C, 0.26), (0xF0C050, 0.2))[number % 2]))
    for _ in range(700):
        x, y = dice.uniform(LAND.x, LAND.right), dice.uniform(40, 125)
        if dice.random() < flank(x):
            tall, light = 11 * nearness(y), 0.25 + 0.4 * math.exp(-abs(x + 520) / 300)
            easel.stroke((x, y), (x + 0.2 * tall, y - 0.6 * tall), 0.6, rgb(0xE0B858, light))
            easel.stroke(
                (x + 0.2 * tall, y - 0.6 * tall), (x + 0.45 * tall, y - tall), 1.7, rgb(0xF4D070, light)
            )
    for x, y in scattered(easel, ((-330, 8, 30, 6), (120, 6, 50, 7), (720, 14, 50, 9))):
        things.tree(easel, x, y, 34 * nearness(y), easel.hazed(0x161C1C, x, 0.12))
    for x, y in ((330, 6), (385, 12), (470, 24), (630, 48)):
        things.pylon(easel, x, y, 120 * nearness(y), dark)
    things.tree(easel, -600, 42, 74, rgb(0x181E1C))
    easel.oval(-432, -4, 6.5, 6, rgb(0x585858))
    things.tower(easel, -432, 36, 40, (13, 13), rgb(0x9C988C))
    things.house(easel, -490, 40, 32, rgb(0xB84830), dark)
    return easel.picture(0x16140F)
