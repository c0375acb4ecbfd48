"""Trains of great gears, in mesh at several depths, and the dial that they drive."""

import math

from content.scenery.pen import Coat, Finish, SolidPen
from content.scenery.props import BRASS, FOOTING, IRON, gear, gear_radius
from content.scenery.shapes import polar
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(light=0xB4A084, shade=0x241C24, mist=(-7.5, 1.5), pitch=40, sun=(-0.5, -0.5, 0.7))
_METALS = (BRASS, Coat(0xE8B090, Finish.METAL), Coat(0xFFE8C0, Finish.METAL), Coat(0xC8C8C8, Finish.METAL))


def build(site: BuildingSite) -> None:
    first, second = site.landmarks()
    placed: list[tuple[SolidPen, int]] = []
    for landmark in (first, second):
        _train(site, landmark.at(-1, 1), 38, 2, placed)
    _dial(first.at(-1, 1, 1))
    _spring(second.at(-1, 1, 0.9))
    for depth in (-3.4, -5.4):
        placed = []
        for pen in site.outskirts(depth):
            _train(site, pen.at(depth, depth), site.chance.choice((30, 40, 52)), 2, placed)


def _train(
    site: BuildingSite, pen: SolidPen, teeth: int, further: int, placed: list[tuple[SolidPen, int]]
) -> None:
    radius, chance = gear_radius(teeth), site.chance
    for other, its_teeth in placed:
        if math.dist(other.position, pen.position) < radius + gear_radius(its_teeth) - 0.01:
            return
    placed.append((pen, teeth))
    gear(pen.coated(chance.choice(_METALS)).up(-0.25), teeth, 0.7)
    pen.coated(IRON).drum(0.2 + radius * 0.06, -FOOTING, 16)
    for _ in range(3 * bool(further)):
        next_teeth = chance.choice((10, 13, 17, 22))
        # Out along one of this gear's teeth, and turned to meet it with a gap.
        beside = pen.turned(360 * chance.randrange(teeth) / teeth).at(radius + gear_radius(next_teeth))
        _train(site, beside.turned(180 + 180 / next_teeth), next_teeth, further - 1, placed)


def _dial(pen: SolidPen) -> None:
    enamel, ink = Coat(0xFFF4E0), Coat(0x484040)
    pen.coated(enamel).ring(2.7, 3.75, 0.15)
    for edge in (2.62, 3.72):
        pen.coated(BRASS).ring(edge, edge + 0.12, 0.24)
    for hour, mark in enumerate(pen.coated(ink).turned(45).around(12, 3.23)):
        for stroke in mark.along(1 + hour % 3, 0.2):
            stroke.box(0.09, 0.62, 0.16)
    for angle, length, height in ((100, 2.3, 0.5), (-15, 3.4, 0.7)):
        half = [(0.16, -0.7), (0.07, length * 0.62), (0.3, length * 0.72), (0, length)]
        hand = [*half, *((-x, y) for x, y in reversed(half[:-1]))]
        pen.coated(Coat(0x70A0B0, Finish.METAL)).turned(angle).up(height).prism(hand, 0.08)
    pen.coated(BRASS).up(-0.5).drum(0.3, 1.45)


def _spring(pen: SolidPen) -> None:
    angles = range(0, 1800, 10)
    outer = [polar(0.5 + angle / 760, angle) for angle in angles]
    inner = [polar(0.43 + angle / 760, angle) for angle in reversed(angles)]
    pen.coated(Coat(0x98C8D8, Finish.METAL)).prism(outer + inner, 0.3)
    pen.coated(BRASS).up(-0.5).drum(0.45, 1.1)
    pen.coated(Coat(0xE05868, glow=0.4)).up(0.6).ball(0.3)
