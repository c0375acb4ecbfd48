"""Ring within ring of arcaded walls, joined by stairs, sinking towards the middle."""

import math

from content.scenery.pen import Coat, SolidPen
from content.scenery.props import FOOTING, HOLLOW, LIT, STONE, TRIM, arcade, opening, pavilion, stairs
from content.scenery.shapes import band
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(light=0xD08490, shade=0x321638, mist=(-5, 3), pitch=42)
_GAP, _RISE, _BAY = 3.1, 0.6, 1.05
_EMBER = LIT._replace(glow=0.55)
_PATH, _ROOF = Coat(0xD0C0D0), Coat(0xFFD8B0)


def build(site: BuildingSite) -> None:
    centre = site.under((0, -1.5))
    for ring in range(12):
        radius = 4.2 + _GAP * ring
        level = centre.up(_height(ring))
        bays = round(math.tau * radius / _BAY)
        start = site.chance.randrange(8)
        end = start + bays - 2
        while start < end - 3:
            length = min(site.chance.randint(9, 24), end - start)
            _wall(site, level.turned(360 * start / bays), ring, length, 360 / bays)
            start += length + 2


def _height(ring: int) -> float:
    return -3.6 + 1.7 * _RISE * min(ring, 4) - 0.45 * max(0, ring - 5)


def _wall(site: BuildingSite, pen: SolidPen, ring: int, bays: int, step: float) -> None:
    chance, radius = site.chance, 4.2 + _GAP * ring
    if not any(site.shows(pen.turned(step * bay).at(radius)) for bay in range(bays)):
        return
    pen.coated(STONE).up(-0.1).prism(band(radius - 0.42, radius + 0.42, 0, step * bays), -FOOTING)
    pen.coated(_PATH).prism(band(radius - 0.5, radius + 0.5, 0, step * bays), -0.15)
    for edge in (-0.54, 0.42):
        pen.coated(TRIM).up(-0.1).prism(band(radius + edge, radius + edge + 0.12, 0, step * bays), 0.24)
    for bay in range(bays):
        middle = pen.turned(step * (bay + 0.5)).at(radius, 0, -1.85)
        coat = _EMBER if chance.random() < 0.02 else HOLLOW
        for side in (90, -90):
            opening(middle.turned(side).at(0, -0.42), 0.48, 1.3, coat)
    crossing = pen.turned(step * chance.randint(2, bays - 2)).at(radius).turned(-90)
    drop = _height(ring) - _height(ring - 1)
    if drop > 0.3:
        stairs(crossing.at(0, -0.4, 0.15), 0.9, drop, _GAP - 0.8, 0.3)
    elif ring:
        arcade(crossing.at(0, -_GAP / 2, 0.05).turned(90), 1, _GAP - 0.8, FOOTING, 0.8)
    if chance.random() < 0.45 and ring > 1:
        turret = pen.at(radius)
        turret.coated(STONE).up(0.6).box(1.45, 1.45, -FOOTING)
        turret.coated(TRIM).up(0.6).box(1.7, 1.7, 0.15)
        pavilion(turret.up(0.75), 1.15, _ROOF, lit=site.from_landmarks(turret) < 8)
