"""The wild lands that a cloud can hang over."""

import math
from functools import partial
from itertools import pairwise

from PIL import Image

from content.scenery.cloud import landmarks
from content.scenery.cloud.easel import (
    ACROSS,
    Easel,
    Profile,
    below,
    flank,
    ground,
    hills,
    nearness,
    noise,
    river,
    rough,
    scattered,
    streaks,
)
from mazeblocks.kinds.cloud.view import places
from mazeblocks.kinds.cloud.view.places import LAND
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.ui.toolkit.rect import Point, clamp


def _cliff(easel: Easel, edge: float, side: int, top: float, foot: float, haze: float) -> Profile:
    """A headland that runs from its edge out to one side of the land. Gives its top."""

    def turf(x: float) -> float:
        return top + 5 * noise(x / 110, 4) - 0.05 * abs(x - edge) + 9 * math.exp(-abs(x - edge) / 26)

    xs = [edge + side * step for step in range(0, 700, 3)]
    crest = [(x, turf(x)) for x in xs]
    easel.mist(edge + side * 130, foot, 165, 1.6, rgb(0xF0FFF0, 0.75))
    rock = [(edge - side * 14, foot), *crest, (xs[-1], foot)]
    easel.wash(
        rock,
        lambda x, y: easel.hazed(0x7C9A98, x, haze).mixed(
            rgb(0x1C4050), clamp((y - top) / (foot - top), 0, 1) * 0.6
        ),
    )
    for x in xs[1::3]:
        reach = easel.dice.uniform(3, 11)
        gully = [(x, turf(x)), (x + reach / 2, turf(x)), (x + reach - side * 8, foot), (x - side * 8, foot)]
        easel.shape(gully, rgb(0x10303E, easel.dice.uniform(0.05, 0.4)))
    hem = [(x, y + 5 + 0.06 * abs(x - edge) + 3 * rough(x / 14, 6)) for x, y in reversed(crest)]
    easel.wash([*crest, *hem], lambda x, y: easel.hazed(0x28604C, x, haze))
    return turf


def _grass(easel: Easel, moor: Profile) -> None:
    """Tufts, all bent by the wind."""
    dice = easel.dice
    for _ in range(2600):
        x, y = dice.uniform(LAND.x, LAND.right), dice.uniform(-20, 150)
        if y > moor(x) + 3 and dice.random() < 0.2 + flank(x):
            size, colour = (
                2 + (y - moor(x)) / 14,
                rgb(dice.choice((0xA8C884, 0x0C2A30, 0x78A878, 0xB484B4)), 0.35),
            )
            for blade in range(3):
                easel.shape(
                    [
                        (x + blade * 1.5, y),
                        (x + blade * 1.5 + 1.2, y),
                        (x + size * (0.7 + 0.35 * blade), y - size),
                    ],
                    colour,
                )


def coast() -> Image.Image:
    """A windy moor by the sea, with windmills and a lighthouse."""
    x: float
    y: float
    easel = Easel(places.COAST, 7)
    dice, dark = easel.dice, rgb(0x12282E)
    streaks(easel, 60, (12, 180))
    easel.ridge(lambda x: 1 - max(0, 14 * rough(x / 150, 21) + x / 40), 1, 0x28586A, 0.55)
    easel.wash(
        below(lambda x: 0),
        lambda x, y: easel.hazed(0x1C6C80, x, 0.62 / (1 + max(y, 0) / 22)).mixed(
            rgb(0x0E3A52), clamp(y / 130, 0, 1)
        ),
    )
    for _ in range(1500):
        x, y = dice.uniform(LAND.x, LAND.right), 1 + 130 * dice.random() ** 1.8
        glitter = 0.16 + 0.6 * math.exp(-abs(x + 500) / 90)
        easel.oval(
            x,
            y,
            dice.uniform(4, 18) * nearness(y),
            0.3 + 0.45 * nearness(y),
            rgb(0xF2FFE0, glitter * dice.random()),
        )
    turf = _cliff(easel, -585, -1, -26, 24, 0.14)
    landmarks.lighthouse(easel, -606, turf(-606) + 3, 74, dark)
    landmarks.house(easel, -646, turf(-646) + 4, 17, rgb(0xD8E4D4), dark)
    for x, y, size in ((-440, 22, 24), (-345, 9, 12), (-120, 9, 11)):
        landmarks.boat(easel, x, y, size, dark)

    def moor(x: float) -> float:
        shore = 125 / (1 + math.exp(clamp((x + 455) / 48, -30, 30)))
        return 20 + shore - 44 * math.pow(clamp((x - 220) / 380, 0, 1), 1.4) + 3.5 * rough(x / 130, 12, 3)

    def surf(lift: float, x: float) -> float:
        return moor(x + 2 * lift) - lift * (x < 200)

    def hollow(fold: int, x: float) -> float:
        return moor(x - 2 * fold) + fold + 9 * noise(x / 150, fold)

    for lift, colour in ((4.5, rgb(0xE8FCF0, 0.5)), (2.2, rgb(0xB4B88C))):
        easel.shape(below(partial(surf, lift)), colour)
    ground(easel, moor, 0x3C7450, 0x12343A)
    for fold in (22, 50, 84):
        easel.shape(
            below(partial(hollow, fold)),
            rgb(0x0A2430, 0.2),
        )
    _grass(easel, moor)
    for x, drop, size in ((130, 2, 22), (186, 3, 28), (700, 6, 70), (408, 12, 62), (552, 40, 118)):
        landmarks.windmill(easel, x, moor(x) + drop, size, rgb(0x8CA8A4), dark)
    landmarks.house(easel, 468, 54, 22, rgb(0xD8E4D4), dark)
    for x, y, size in ((-520, -96, 8), (-488, -78, 6), (-548, -66, 5), (612, -150, 7), (640, -132, 5)):
        landmarks.bird(easel, x, y, size, rgb(0xF4FAF0))
    return easel.picture(0x0A2028)


def _peak(easel: Easel, x: float, height: float, haze: float) -> None:
    """A sunny face and a shaded one, each with its snow."""
    seed, steps = round(x), [step / 30 for step in range(31)]

    def line(spread: float, wander: float, number: int) -> list[Point]:
        return [
            (
                x
                + height * (spread * along**1.15 + wander * along**0.6 * rough(along * 5, seed + number, 3)),
                4 - height * (1 - along),
            )
            for along in steps
        ]

    def misty(rock: int, at: float, y: float) -> Colour:
        return easel.hazed(rock, at, min(1, haze + 0.55 * math.exp(min(0, y) / 34)))

    lines = [
        line(-1.25, 0.09, 0),
        line(-0.5, 0.13, 7),
        line(-0.3, 0.13, 7),
        line(0.12, 0.16, 3),
        line(0.62, 0.12, 9),
        line(1.25, 0.09, 5),
    ]
    faces = (
        (0xA878A0, 0xFFE0D0),
        (0x5C5C9C, 0xC8B8E0),
        (0x9870A0, 0xFFD0C4),
        (0x34448A, 0x8C9CDC),
        (0x2C3C7C, 0x7C8CD0),
    )
    for (left, right), (rock, snow) in zip(pairwise(lines), faces, strict=True):
        easel.wash(
            [*left, *reversed(right)],
            partial(misty, rock),
        )
        if (melts := round(30 * (1 - 62 / height) * easel.dice.uniform(0.5, 0.9))) > 2:
            (from_x, y), (to_x, _) = left[melts], right[melts]
            hem = [
                (from_x + (to_x - from_x) * step / 6, y + easel.dice.uniform(0, 0.14) * height * (-1) ** step)
                for step in range(1, 6)
            ]
            easel.shape(
                [*left[: melts + 1], *hem, *reversed(right[: melts + 1])], easel.hazed(snow, x, haze / 2)
            )


def mountains() -> Image.Image:
    """Peaks at dawn, over a lake and the river that leaves it."""
    x: float
    y: float
    easel = Easel(places.MOUNTAINS, 11)
    streaks(easel, 26, (50, 190))
    easel.ridge(hills(0, 52, 70, 31), 4, 0x5868B0, 0.66)
    for x, height in (
        (-730, 150),
        (770, 165),
        (-240, 84),
        (150, 80),
        (-40, 66),
        (430, 120),
        (-560, 178),
        (570, 196),
        (-850, 120),
        (310, 78),
    ):
        _peak(easel, x, height, 0.36 - height / 700)
    easel.ridge(hills(5, 15, 120, 17), 5, 0x22386C, 0.22)
    for x in ACROSS:
        if noise(x / 60, 5) > -0.2:
            landmarks.pine(
                easel, x, 5, easel.dice.uniform(5, 9 + 9 * flank(x)), easel.hazed(0x1C3060, x, 0.2)
            )
    lake = below(lambda x: 5)
    easel.wash(lake, lambda x, y: easel.hazed(0x2C5CA4, x, 0.95 / (1 + max(y, 0) / 46)))
    easel.reflect(5, lake, 0.62)
    for _ in range(260):
        x, y = easel.dice.uniform(LAND.x, LAND.right), easel.dice.uniform(6, 90)
        easel.box(
            x,
            y,
            easel.dice.uniform(10, 50) * nearness(y),
            0.5,
            rgb(0xFFECE0, 0.1 + 0.5 * math.exp(-abs(x + 410) / 70)),
        )
    for x in range(-800, 900, 210):
        easel.mist(x, 2 + 3 * noise(x, 1), 120, 3, rgb(0xFFE8E4, 0.3), 0.9)
    landmarks.boat(easel, -470, 42, 20, rgb(0x1A2850))

    def meadow(x: float) -> float:
        return (
            23
            + 52 * math.exp(-(((x + 500) / 130) ** 2))
            + 34 * math.exp(-(((x - 500) / 110) ** 2))
            + 2.5 * rough(x / 90, 4, 3)
        )

    easel.shape(below(lambda x: meadow(x) - 1.2), rgb(0xF0DCE0, 0.5))
    ground(easel, meadow, 0x285468, 0x142848)
    river(
        easel,
        lambda y: -478 + 38 * math.sin((y - 72) / 17) + (y - 72) * 0.7,
        71,
        rgb(0x6078B4),
        rgb(0x3C5C9C),
    )
    landmarks.house(easel, 404, 56, 22, rgb(0xD89888), rgb(0x1C2448))
    for x, y in scattered(
        easel, ((-720, 62, 62, 34), (690, 62, 72, 44), (-362, 52, 12, 4), (372, 44, 10, 3), (-640, 92, 30, 5))
    ):
        if y > meadow(x):
            landmarks.pine(
                easel, x, y, easel.dice.uniform(36, 66) * nearness(y), easel.hazed(0x0E2040, x, 4 / y)
            )
    return easel.picture(0x0C1834)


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


def snowfield() -> Image.Image:
    """Snow and pines by moonlight, under an aurora."""
    easel = Easel(places.SNOWFIELD, 13)
    _aurora(easel)
    easel.ridge(hills(-4, 58, 190, 23), 6, 0xA8C4E4, 0.35)
    easel.ridge(hills(4, 26, 150, 9), 8, 0x24446C, 0.12)
    for depth in (4, 14, 30, 54, 86):
        easel.wash(below(partial(_drift, depth)), partial(_snow, depth))
    groves = ((-300, 8, 50, 14), (90, 7, 60, 12), (350, 12, 40, 12), (-700, 44, 70, 24), (690, 48, 60, 22))
    for x, y in scattered(easel, (*groves, (-480, 26, 30, 5))):
        landmarks.pine(
            easel, x, y, easel.dice.uniform(44, 72) * nearness(y), easel.hazed(0x08182C, x, 2 / (y + 6))
        )
    for x, y, size in ((430, 34, 19), (490, 50, 28)):
        easel.mist(x, y + 3, size, 3, rgb(0xFFC878, 0.5), 0.9)
        landmarks.house(easel, x, y, size, rgb(0x8C3C3C), rgb(0xDCECFA))
    return easel.picture(0x0A162C)
