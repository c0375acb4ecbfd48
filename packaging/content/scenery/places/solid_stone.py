"""Cliffs of basalt columns."""

import math

from content.scenery.pen import Coat, Finish
from content.scenery.props import fireflies
from content.scenery.shapes import swell
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(light=0x7CB89C, shade=0x0A2228, mist=(-6, 3), pitch=34, sun=(-0.35, -0.7, 0.62))
_GREYS = (0xFFFFFF, 0xE4E8EC, 0xCCD4DC, 0xD8DCD8)
_MOSS = Coat(0xD8F0B8, Finish.TURF)
_HEAD = [(0.6, -0.07), (0.54, 0), (0, 0)]


def build(site: BuildingSite) -> None:
    chance = site.chance
    for pen in site.grid(1.54, hexagonal=True, margin=6):
        x, y, _ = pen.position
        crag = math.exp(-((site.from_landmarks(pen) / 4.2) ** 2))
        hollow = math.exp(-((math.hypot(x, y) / 9) ** 2))
        ground = -2.8 + 7 * crag + 3.2 * swell(x * 0.36, y * 0.36) * (1 - 0.7 * crag) - 2.5 * hollow
        height = round(ground / 1.5) * 1.5 + chance.uniform(-0.3, 0.3) + (chance.random() < 0.04)
        if height < -5.5:
            continue
        column = pen.up(height).scaled(1.4).coated(Coat(chance.choice(_GREYS)))
        mossy = swell(x * 0.6 + 4, y * 0.6) + chance.uniform(-0.3, 0.3) > 0.5
        (column.coated(_MOSS) if mossy else column).lathe(_HEAD, 6)
        while column.position[2] > -7:
            length = chance.choice((1.2, 1.9, 2.8))
            column.lathe([(0.56, -length - 0.07), (0.6, -length - 0.02), (0.6, -0.07)], 6)
            column = column.up(-length).coated(Coat(chance.choice(_GREYS)))
    for landmark in site.landmarks(2):
        fireflies(landmark, 7, 7, 0x70E0A8, chance)
