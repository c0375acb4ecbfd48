"""The rooftops and lanes of an old hill town, at the hour when the first windows are lit."""

import math

from content.scenery.pen import Coat, Finish, SolidPen
from content.scenery.props import (
    FOOTING,
    HOLLOW,
    STONE,
    TRIM,
    cypress,
    dome,
    house,
    lamp_post,
    opening,
    pavilion,
)
from content.scenery.shapes import swell
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(light=0xD0A494, shade=0x3C2C54, mist=(-5.5, 4), pitch=37)
_WALLS = [Coat(colour) for colour in (0xFFFFFF, 0xFFE8D0, 0xE0D0E0, 0xF0C8C0, 0xD0DCE0)]
_ROOFS = [Coat(colour, Finish.COURSES) for colour in (0xD88880, 0xC07878, 0xE09888, 0xA87080, 0x8890B8)]
_COPPER, _LEAF = Coat(0x78D0E0), Coat(0x709888)
_PLOT = 3.3


def build(site: BuildingSite) -> None:
    chance = site.chance
    for plot in site.grid(_PLOT, margin=5):
        x, y, _ = plot.position
        distance = site.from_landmarks(plot)
        hill = 4.4 * math.exp(-((distance / 7) ** 2)) - 2.4 * math.exp(-((math.hypot(x, y) / 10) ** 2))
        plot = plot.up(round((hill - 4.2 + 1.5 * swell(x * 0.25, y * 0.25)) / 0.6) * 0.6)
        plot.coated(Coat(0xA8A0B0, Finish.MASONRY)).box(_PLOT, _PLOT, -FOOTING)
        if distance < 2.4:
            continue
        if chance.random() < 0.13 or round(x / _PLOT) % 5 == 2:
            _court(plot)
            continue
        size = chance.choice((2.2, 2.6, 3)), chance.choice((1.7, 2.1)), chance.choice((1.4, 2.2, 2.2, 3.1))
        home = plot.coated(chance.choice(_WALLS)).turned(chance.choice((0, 90)))
        house(home, size, chance.choice(_ROOFS), chance, 0.16 if distance < 8 else 0.02)
    first, second = site.landmarks()
    _clock_tower(first)
    _rotunda(second)


def _court(pen: SolidPen) -> None:
    cypress(pen.at(-1.2, 0.9), 2.8, _LEAF)
    if pen.position[2] > -3.5:
        lamp_post(pen.at(0.1, -0.2), 1.4, 3.6)


def _clock_tower(pen: SolidPen) -> None:
    pen.coated(STONE).up(6).box(2.1, 2.1, -FOOTING)
    for height in (3.9, 6):
        pen.coated(TRIM).up(height).box(2.45, 2.45, 0.18)
    pavilion(pen.up(6.18), 1.6, _COPPER, lit=True)
    for wall in pen.faces(1.05):
        opening(wall.up(2.3), 0.36, 1.1)
        dial = wall.up(5.05).tipped(90)
        dial.coated(HOLLOW).ring(0.66, 0.76, 0.08)
        dial.coated(Coat(0xE0B090, glow=0.8)).drum(0.68, 0.04)
        for angle, length in ((50, 0.4), (-60, 0.56)):
            dial.coated(HOLLOW).turned(angle).at(0, length / 2 - 0.05).box(0.07, length, 0.08)


def _rotunda(pen: SolidPen) -> None:
    pen.coated(STONE).up(2.8).box(3.8, 3.8, -FOOTING)
    pen.coated(TRIM).up(2.8).box(4.1, 4.1, 0.2)
    pen.coated(TRIM).up(3).drum(1.6, 1.5)
    pen.coated(TRIM).up(4.4).drum(1.78, 0.16)
    for window in pen.up(3.3).around(12, 1.6):
        opening(window, 0.32, 0.85, Coat(0xD8A080, glow=0.8))
    dome(pen.up(4.8), 1.62, _COPPER)
