"""A cracked plain, with a town and its chimneys."""

from itertools import pairwise

from PIL import Image

from content.scenery.cloud import things
from content.scenery.cloud.easel import Easel, Profile, nearness, noise
from content.scenery.cloud.terrain import flank, ground, streaks
from mazeblocks.kinds.cloud.view import places
from mazeblocks.kinds.cloud.view.places import LAND
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.ui.toolkit.rect import Point, clamp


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
        things.tower(
            easel, x, foot, height, (width, width), easel.hazed(0x3A1828, x, haze + dice.uniform(0, 0.08))
        )
        for floor in range(1, int(height / size / 6)):
            for window in (-0.05, 0.15, 0.35):
                if dice.random() < 0.3:
                    easel.box(
                        x + window * width, foot - floor * 6 * size, 1.7 * size, 2.4 * size, things.LAMP
                    )


def _power_line(easel: Easel, dark: Colour) -> None:
    tops = []
    x: float
    y: float
    for x, y in ((-236, 9), (-290, 14), (-366, 22), (-480, 35), (-660, 56), (-930, 86)):
        size = 92 * nearness(y)
        things.pylon(easel, x, y, size, easel.hazed(0x2E1220, x, 3 / y))
        tops.append((x, y - 0.72 * size, size))
    for (x, y, size), (next_x, next_y, _) in pairwise(tops):
        wire = [
            (x + (next_x - x) * step / 12, y + (next_y - y) * step / 12 + size * step * (12 - step) / 200)
            for step in range(13)
        ]
        for start, end in pairwise(wire):
            easel.stroke(start, end, 0.5, dark)


def paint() -> Image.Image:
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
        things.smoke(easel, x, foot - height, height, rgb(0x4A2834))
        things.tower(
            easel, x, foot, height, (height * 0.12, height * 0.075), easel.hazed(0x341422, x, 9 / height)
        )
        for band in (0.78, 0.9):
            easel.box(x, foot - band * height, height * 0.085, height * 0.05, rgb(0xF0B088, 0.55))
    _town(easel, 560, 190, 32, 0.85, 0.06)
    for tooth in range(5):
        x = 420 + 20 * tooth
        easel.shape([(x, 44), (x, 20), (x + 20, 29), (x + 20, 44)], dark)
        easel.box(x + 10, 39, 11, 4, things.LAMP)
    _power_line(easel, dark)
    for x, y in ((-420, 72), (-570, 84), (660, 80)):
        things.dead_tree(easel, x, y, 42 * nearness(y), dark)
    return easel.picture(0x24101C)
