"""Peaks at dawn, over a lake and the river that leaves it."""

import math
from functools import partial
from itertools import pairwise

from PIL import Image

from content.scenery.cloud import things
from content.scenery.cloud.easel import Easel, nearness, noise, rough
from content.scenery.cloud.terrain import ACROSS, below, flank, ground, hills, river, scattered, streaks
from mazeblocks.kinds.cloud.view import places
from mazeblocks.kinds.cloud.view.places import LAND
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.ui.toolkit.rect import Point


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


def paint() -> Image.Image:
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
            things.pine(easel, x, 5, easel.dice.uniform(5, 9 + 9 * flank(x)), easel.hazed(0x1C3060, x, 0.2))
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
    things.boat(easel, -470, 42, 20, rgb(0x1A2850))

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
    things.house(easel, 404, 56, 22, rgb(0xD89888), rgb(0x1C2448))
    for x, y in scattered(
        easel, ((-720, 62, 62, 34), (690, 62, 72, 44), (-362, 52, 12, 4), (372, 44, 10, 3), (-640, 92, 30, 5))
    ):
        if y > meadow(x):
            things.pine(
                easel, x, y, easel.dice.uniform(36, 66) * nearness(y), easel.hazed(0x0E2040, x, 4 / y)
            )
    return easel.picture(0x0C1834)
