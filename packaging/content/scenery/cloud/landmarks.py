"""What stands on a land. Each is lit from the left, and stands on x, y."""

import math

from content.scenery.cloud.easel import Easel
from mazeblocks.kinds.cloud.play.forms import turned
from mazeblocks.themes.colour import Colour, rgb

LAMP = rgb(0xFFD98A)


def _lit(easel: Easel, colour: Colour, share: float = 0.2) -> Colour:
    return colour.mixed(easel.place.sky[3], share)


def _shadow(easel: Easel, x: float, y: float, size: float) -> None:
    easel.oval(x + 0.55 * size, y, 0.8 * size, 0.08 * size, rgb(0x080818, 0.25))


def tree(easel: Easel, x: float, y: float, size: float, colour: Colour) -> None:
    _shadow(easel, x, y, size)
    easel.box(x, y, 0.08 * size, 0.5 * size, colour)
    crowns = [
        (x + easel.dice.uniform(-0.24, 0.24) * size, y - easel.dice.uniform(0.42, 0.8) * size)
        for _ in range(6)
    ]
    for shift, radius, shade in ((0, 0.25, _lit(easel, colour)), (0.04, 0.235, colour)):
        for across, down in crowns:
            easel.oval(across + shift * size, down + shift * size / 2, radius * size, radius * size, shade)


def poplar(easel: Easel, x: float, y: float, size: float, colour: Colour) -> None:
    _shadow(easel, x, y, size * 0.7)
    easel.box(x, y, 0.04 * size, 0.3 * size, colour)
    easel.oval(x, y - 0.55 * size, 0.12 * size, 0.47 * size, _lit(easel, colour))
    easel.oval(x + 0.025 * size, y - 0.54 * size, 0.1 * size, 0.46 * size, colour)


def pine(easel: Easel, x: float, y: float, size: float, colour: Colour) -> None:
    easel.box(x, y, 0.05 * size, 0.2 * size, colour)
    for tier in range(5):
        foot, half = y - size * (0.1 + 0.16 * tier), size * (0.23 - 0.038 * tier)
        tip = x, foot - 0.3 * size
        easel.shape([(x - half, foot), tip, (x + half, foot)], colour)
        easel.shape([(x - half, foot), tip, (x - half * 0.35, foot - 0.03 * size)], _lit(easel, colour, 0.14))


def house(easel: Easel, x: float, y: float, size: float, wall: Colour, roof: Colour) -> None:
    """Its gable faces the sun."""
    _shadow(easel, x + 0.4 * size, y, 1.3 * size)
    eaves, top = y - 0.5 * size, y - 0.92 * size
    easel.box(x + 0.45 * size, y, 0.9 * size, 0.5 * size, wall.mixed(roof, 0.6))
    easel.shape(
        [(x - 0.66 * size, y), (x, y), (x, eaves), (x - 0.33 * size, top), (x - 0.66 * size, eaves)], wall
    )
    easel.box(x + 0.4 * size, top + 0.1 * size, 0.11 * size, 0.26 * size, roof)
    easel.shape([(x - 0.36 * size, top), (x + 0.64 * size, top), (x + size, eaves), (x, eaves)], roof)
    for window in (-0.33, 0.25, 0.62):
        if easel.dice.random() < 0.75:
            easel.mist(x + window * size, y - 0.26 * size, 0.22 * size, 0.22 * size, LAMP.faded(0.3))
            easel.box(x + window * size, y - 0.17 * size, 0.14 * size, 0.19 * size, LAMP)


def tower(
    easel: Easel, x: float, y: float, height: float, widths: tuple[float, float], colour: Colour
) -> None:
    """`widths` are at its foot and its top."""
    foot, top = widths[0] / 2, widths[1] / 2
    easel.shape([(x - foot, y), (x + foot, y), (x + top, y - height), (x - top, y - height)], colour)
    sunny = [(x - foot, y), (x - foot * 0.25, y), (x - top * 0.25, y - height), (x - top, y - height)]
    easel.shape(sunny, _lit(easel, colour, 0.32))


def church(easel: Easel, x: float, y: float, size: float, wall: Colour, roof: Colour) -> None:
    house(easel, x + 0.7 * size, y, size, wall, roof)
    tower(easel, x, y, 1.4 * size, (0.5 * size, 0.5 * size), wall.mixed(roof, 0.5))
    tower(easel, x, y - 1.4 * size, 1.1 * size, (0.6 * size, 0), roof)
    easel.box(x, y - size, 0.12 * size, 0.22 * size, LAMP)


def windmill(easel: Easel, x: float, y: float, size: float, wall: Colour, dark: Colour) -> None:
    _shadow(easel, x, y, 0.6 * size)
    tower(easel, x, y, 0.66 * size, (0.36 * size, 0.2 * size), wall)
    easel.oval(x, y - 0.67 * size, 0.125 * size, 0.1 * size, dark)
    easel.box(x, y - 0.2 * size, 0.46 * size, 0.022 * size, dark)
    easel.box(x + 0.02 * size, y, 0.07 * size, 0.12 * size, dark)
    easel.box(x + 0.02 * size, y - 0.36 * size, 0.045 * size, 0.07 * size, LAMP)
    first = easel.dice.uniform(15, 70)
    for sail in range(4):
        plan = ((0, 0), (0, -0.56), (0.012, -0.14), (0.012, -0.55), (0.125, -0.55), (0.1, -0.14))
        offsets = (turned(point, first + 90 * sail) for point in plan)
        hub, tip, *cloth = (
            (x + (across - 0.03) * size, y + (down - 0.68) * size) for across, down in offsets
        )
        easel.shape(cloth, _lit(easel, wall, 0.6))
        for rib in range(7):
            start, end = (
                (near[0] + (far[0] - near[0]) * rib / 6, near[1] + (far[1] - near[1]) * rib / 6)
                for near, far in ((cloth[0], cloth[1]), (cloth[3], cloth[2]))
            )
            easel.stroke(start, end, 0.007 * size, dark.faded(0.6))
        easel.stroke(hub, tip, 0.018 * size, dark)


def lighthouse(easel: Easel, x: float, y: float, size: float, dark: Colour) -> None:
    for band in range(5):
        widths = (0.24 - 0.02 * band) * size, (0.22 - 0.02 * band) * size
        tower(easel, x, y - band * 0.16 * size, 0.16 * size, widths, rgb(0xA8484C if band % 2 else 0xC4D4D0))
    easel.mist(x, y - 0.87 * size, 0.26 * size, 0.2 * size, LAMP.faded(0.6))
    easel.box(x, y - 0.8 * size, 0.11 * size, 0.13 * size, rgb(0xFFF6D0))
    easel.box(x, y - 0.79 * size, 0.21 * size, 0.03 * size, dark)
    tower(easel, x, y - 0.93 * size, 0.1 * size, (0.18 * size, 0), dark)


def boat(easel: Easel, x: float, y: float, size: float, dark: Colour) -> None:
    easel.shape(
        [
            (x - 0.45 * size, y - 0.12 * size),
            (x + 0.5 * size, y - 0.14 * size),
            (x + 0.3 * size, y),
            (x - 0.35 * size, y),
        ],
        dark,
    )
    for foot, colour in ((-0.4, 0xFFF6E0), (0.46, 0xD8C8BC)):
        easel.shape(
            [(x + 0.1 * size, y - 1.05 * size), (x, y - 0.17 * size), (x + foot * size, y - 0.19 * size)],
            rgb(colour),
        )


def bird(easel: Easel, x: float, y: float, size: float, colour: Colour) -> None:
    for side in (-1, 1):
        wing = [(0, 0.12), (0.45, -0.22), (1, -0.1), (0.42, -0.42), (0, -0.1)]
        easel.shape([(x + side * across * size, y + down * size) for across, down in wing], colour)


def smoke(easel: Easel, x: float, y: float, size: float, colour: Colour) -> None:
    for step in range(22):
        along = step / 22
        radius = size * (0.035 + 0.13 * along) * easel.dice.uniform(0.8, 1.2)
        drift = size * (0.9 * along**1.7 + 0.03 * math.sin(step * 1.9))
        easel.mist(
            x + drift,
            y - size * 0.8 * along,
            radius * 1.2,
            radius,
            colour.faded(0.6 * (1 - along) ** 1.3),
            0.22,
        )


def pylon(easel: Easel, x: float, y: float, size: float, colour: Colour) -> None:
    for side in (-1, 1):
        easel.stroke((x + side * 0.14 * size, y), (x, y - size), 0.02 * size, colour)
        for level in range(4):
            low, high = level * 0.19, (level + 1) * 0.19
            start = x + side * 0.14 * (1 - low) * size, y - low * size
            easel.stroke(start, (x - side * 0.14 * (1 - high) * size, y - high * size), 0.011 * size, colour)
    for height, span in ((0.72, 0.46), (0.86, 0.32)):
        easel.box(x, y - height * size, span * size, 0.02 * size, colour)


def dead_tree(easel: Easel, x: float, y: float, size: float, colour: Colour, lean: float = 0) -> None:
    across, down = turned((0, -0.36 * size), lean)
    easel.stroke((x, y), (x + across, y + down), 0.055 * size, colour)
    for side in (-1, 1) if size > 7 else ():
        angle = lean + side * easel.dice.uniform(14, 42)
        dead_tree(easel, x + across, y + down, size * easel.dice.uniform(0.58, 0.76), colour, angle)
