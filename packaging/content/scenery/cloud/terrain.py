"""What the lands share. Each keeps the middle of its foreground plain, for the fields."""

import math
from collections.abc import Sequence

from content.scenery.cloud.easel import Easel, Profile, nearness, rough
from mazeblocks.kinds.cloud.view.places import LAND
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.ui.toolkit.rect import Point, clamp

ACROSS = range(int(LAND.x), int(LAND.right) + 1, 2)


def flank(x: float) -> float:
    """0 under the cloud, rising to 1 at its sides."""
    return clamp((abs(x) - 180) / 420, 0, 1)


def hills(foot: float, height: float, width: float, seed: int) -> Profile:
    return lambda x: foot - height * (0.35 + 0.65 * flank(x)) * (0.75 + 0.5 * rough(x / width, seed))


def below(profile: Profile) -> list[Point]:
    return [*((x, profile(x)) for x in ACROSS), (LAND.right, LAND.bottom), (LAND.x, LAND.bottom)]


def ground(easel: Easel, profile: Profile, far: int, near: int) -> None:
    def colour_at(x: float, y: float) -> Colour:
        return easel.hazed(far, x, 0.3).mixed(rgb(near), clamp(y / 105, 0, 1) ** 0.7)

    easel.wash(below(profile), colour_at)


def streaks(easel: Easel, count: int, heights: tuple[float, float]) -> None:
    """Thin, far clouds."""
    dice, sky = easel.dice, easel.place.sky
    for _ in range(count):
        x, y = dice.uniform(LAND.x, LAND.right), -dice.uniform(*heights)
        colour = sky[2].mixed(sky[3].mixed(rgb(0xFFF0D0), 0.4), math.exp(-abs(x - easel.place.sun[0]) / 380))
        easel.mist(x, y, dice.uniform(50, 170), dice.uniform(1.2, 3.6), colour.faded(dice.uniform(0.3, 0.6)))


def river(easel: Easel, middle: Profile, top: float, far: Colour, near: Colour) -> None:
    rows = [top + (LAND.bottom - top) * (step / 120) ** 1.5 for step in range(121)]
    for width, colour_at in (
        (23, lambda x, y: rgb(0x141630)),
        (20, lambda x, y: far.mixed(near, clamp((y - top) / 120, 0, 1))),
    ):
        left, right = ([(middle(y) + side * width * nearness(y), y) for y in rows] for side in (-1, 1))
        easel.wash([*left, *reversed(right)], colour_at)
    for _ in range(60):
        y = easel.dice.uniform(top + 6, 140)
        x = middle(y) + easel.dice.uniform(-10, 10) * nearness(y)
        easel.box(x, y, easel.dice.uniform(4, 14) * nearness(y), 0.6, rgb(0xFFF2DC, 0.35))


def scattered(easel: Easel, groves: Sequence[tuple[float, float, float, int]]) -> list[Point]:
    """Places round each x, y, with its spread and count, from the back to the front."""
    dice = easel.dice
    spots = [
        (dice.gauss(x, spread), dice.gauss(y, spread / 11))
        for x, y, spread, count in groves
        for _ in range(count)
    ]
    return sorted((spot for spot in spots if spot[1] > 1), key=lambda spot: spot[1])
