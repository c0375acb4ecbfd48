"""A windy moor by the sea, with windmills and a lighthouse."""

import math
from functools import partial

from PIL import Image

from content.scenery.cloud import things
from content.scenery.cloud.easel import Easel, Profile, nearness, noise, rough
from content.scenery.cloud.terrain import below, flank, ground, streaks
from mazeblocks.kinds.cloud.view import places
from mazeblocks.kinds.cloud.view.places import LAND
from mazeblocks.themes.colour import rgb
from mazeblocks.ui.toolkit.rect import clamp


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


def paint() -> Image.Image:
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
    things.lighthouse(easel, -606, turf(-606) + 3, 74, dark)
    things.house(easel, -646, turf(-646) + 4, 17, rgb(0xD8E4D4), dark)
    for x, y, size in ((-440, 22, 24), (-345, 9, 12), (-120, 9, 11)):
        things.boat(easel, x, y, size, dark)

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
        things.windmill(easel, x, moor(x) + drop, size, rgb(0x8CA8A4), dark)
    things.house(easel, 468, 54, 22, rgb(0xD8E4D4), dark)
    for x, y, size in ((-520, -96, 8), (-488, -78, 6), (-548, -66, 5), (612, -150, 7), (640, -132, 5)):
        things.bird(easel, x, y, size, rgb(0xF4FAF0))
    return easel.picture(0x0A2028)
