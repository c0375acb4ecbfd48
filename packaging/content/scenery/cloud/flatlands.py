"""The flat lands that a cloud can hang over."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PIL import Image

from content.scenery.cloud import landmarks
from content.scenery.cloud.easel import (
    Easel,
    Profile,
    below,
    flank,
    ground,
    hills,
    nearness,
    noise,
    river,
    scattered,
    streaks,
)
from mazeblocks.kinds.cloud.view import places
from mazeblocks.kinds.cloud.view.places import LAND
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.ui.toolkit.rect import Point, clamp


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


def farmland() -> Image.Image:
    """A patchwork valley at dusk, with a river and a village."""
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
        landmarks.poplar(easel, x, y, 52 * nearness(y), easel.hazed(0x171A38, x, 0.16 - 0.015 * step))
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
        landmarks.tree(easel, x, y, 30 * nearness(y), easel.hazed(0x182040, x, 0.2 / (1 + y / 14)))
    wall, roof = rgb(0xD8949A), rgb(0x38274E)
    landmarks.church(easel, 478, 30, 18, wall, roof)
    for x, y in ((-190, 11), (150, 10), (168, 13), (432, 33), (535, 38), (455, 48), (580, 52), (510, 62)):
        landmarks.house(easel, x, y, 25 * nearness(y), wall, roof)
    for x, y in ((418, 50), (556, 66), (628, 70)):
        landmarks.tree(easel, x, y, 32 * nearness(y), rgb(0x161C3A))
    for x, y in ((-560, -112), (-541, -122), (-580, -128), (-524, -106)):
        landmarks.bird(easel, x, y, 5, rgb(0x50305C))
    return easel.picture(0x101230)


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


def prairie() -> Image.Image:
    """Ripe wheat under a storm, with lightning beyond it."""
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
        landmarks.tree(easel, x, y, 34 * nearness(y), easel.hazed(0x161C1C, x, 0.12))
    for x, y in ((330, 6), (385, 12), (470, 24), (630, 48)):
        landmarks.pylon(easel, x, y, 120 * nearness(y), dark)
    landmarks.tree(easel, -600, 42, 74, rgb(0x181E1C))
    easel.oval(-432, -4, 6.5, 6, rgb(0x585858))
    landmarks.tower(easel, -432, 36, 40, (13, 13), rgb(0x9C988C))
    landmarks.house(easel, -490, 40, 32, rgb(0xB84830), dark)
    return easel.picture(0x16140F)


def _mesas(foot: float, height: float, seed: int) -> Profile:
    def profile(x: float) -> float:
        rise = noise(x / 120, seed) + 0.06 * noise(x / 9, seed)
        return foot - height * (0.4 + 0.6 * flank(x)) * (
            0.45 * clamp(rise * 1.8 + 0.6, 0, 1) + 0.55 * clamp(rise * 14 - 3, 0, 1)
        )

    return profile


def _town(easel: Easel, middle: float, spread: float, foot: float, size: float, haze: float) -> None:
    dice = easel.dice
    for _ in range(round(spread / size / 4)):
        x = middle + dice.uniform(-spread, spread)
        width, height = (
            dice.uniform(12, 24) * size,
            dice.uniform(14, 50) * size * (1.1 - 0.7 * abs(x - middle) / spread),
        )
        landmarks.tower(
            easel, x, foot, height, (width, width), easel.hazed(0x3A1828, x, haze + dice.uniform(0, 0.08))
        )
        for floor in range(1, int(height / size / 6)):
            for window in (-0.05, 0.15, 0.35):
                if dice.random() < 0.3:
                    easel.box(
                        x + window * width, foot - floor * 6 * size, 1.7 * size, 2.4 * size, landmarks.LAMP
                    )


def _power_line(easel: Easel, dark: Colour) -> None:
    tops = []
    x: float
    y: float
    for x, y in ((-236, 9), (-290, 14), (-366, 22), (-480, 35), (-660, 56), (-930, 86)):
        size = 92 * nearness(y)
        landmarks.pylon(easel, x, y, size, easel.hazed(0x2E1220, x, 3 / y))
        tops.append((x, y - 0.72 * size, size))
    for (x, y, size), (next_x, next_y, _) in pairwise(tops):
        wire = [
            (x + (next_x - x) * step / 12, y + (next_y - y) * step / 12 + size * step * (12 - step) / 200)
            for step in range(13)
        ]
        for start, end in pairwise(wire):
            easel.stroke(start, end, 0.5, dark)


def plain() -> Image.Image:
    """A cracked plain, with a town and its chimneys."""
    x: float
    y: float
    easel = Easel(places.PLAIN, 19)
    dice, dark = easel.dice, rgb(0x2E1220)
    streaks(easel, 34, (40, 190))
    easel.ridge(_mesas(0, 44, 6), 4, 0x8A3838, 0.62)
    easel.ridge(_mesas(4, 70, 27), 6, 0x702830, 0.3)
    ground(easel, lambda x: 4, 0xA45434, 0x4A2026)
    for _ in range(90):
        x, y = dice.uniform(LAND.x, LAND.right), 6 + 120 * dice.random() ** 2
        easel.oval(
            x,
            y,
            dice.uniform(60, 200) * nearness(y),
            3 * nearness(y),
            rgb(dice.choice((0xF0A860, 0x401820)), 0.1),
        )

    def joint(column: int, row: int) -> Point:
        y = 14 + 0.3 * (row + 0.42 * noise(column * 7 + row, 2)) ** 2 + row
        return (column + 0.5 * (row % 2) + 0.3 * noise(column + row * 13, 8)) * 44 * nearness(y), y

    for row in range(21):
        for column in range(-56, 56):
            start = joint(column, row)
            for end in (joint(column + 1, row), joint(column, row + 1)):
                easel.stroke(start, end, 0.85 * nearness(start[1]), dark.faded(min(0.42, row / 22)))
    _town(easel, 40, 150, 8, 0.36, 0.4)
    _town(easel, 520, 210, 14, 0.95, 0.3)
    for x, height in ((-70, 26), (112, 30), (452, 84), (560, 118), (592, 98), (730, 90)):
        foot = 9 if abs(x) < 200 else 30
        landmarks.smoke(easel, x, foot - height, height, rgb(0x4A2834))
        landmarks.tower(
            easel, x, foot, height, (height * 0.12, height * 0.075), easel.hazed(0x341422, x, 9 / height)
        )
        for band in (0.78, 0.9):
            easel.box(x, foot - band * height, height * 0.085, height * 0.05, rgb(0xF0B088, 0.55))
    _town(easel, 560, 190, 32, 0.85, 0.06)
    for tooth in range(5):
        x = 420 + 20 * tooth
        easel.shape([(x, 44), (x, 20), (x + 20, 29), (x + 20, 44)], dark)
        easel.box(x + 10, 39, 11, 4, landmarks.LAMP)
    _power_line(easel, dark)
    for x, y in ((-420, 72), (-570, 84), (660, 80)):
        landmarks.dead_tree(easel, x, y, 42 * nearness(y), dark)
    return easel.picture(0x24101C)
