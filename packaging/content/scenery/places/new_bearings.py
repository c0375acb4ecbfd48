"""An open sea, ruled like a chart, with islets, sails and a lighthouse."""

from content.scenery.pen import Coat, Finish, SolidPen
from content.scenery.props import (
    CLIFF,
    HOLLOW,
    TRIM,
    boat,
    boulder,
    cypress,
    dome,
    flame,
    house,
    island,
    opening,
)
from content.scenery.shapes import polar
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(light=0xD0C8B4, shade=0x183C58, mist=(-2.5, 1.2), pitch=36, water=True)
_TURF, _RED, _LEAF = Coat(0x78B8A0, Finish.TURF), Coat(0xF07868), Coat(0x509888)
_TILES = _RED._replace(finish=Finish.COURSES)


def build(site: BuildingSite) -> None:
    chance = site.chance
    first, second = site.landmarks()
    top = island(first, 3.9, 4, 0.55, _TURF, chance)
    _lighthouse(top.at(-0.5, 0.1))
    house(top.at(1.3, -0.3).turned(90), (1.6, 1.1, 1), _TILES, chance, 0.5)
    for shore in first.coated(CLIFF).around(7, 4.2):
        boulder(shore.at(chance.uniform(-1, 1)), chance.uniform(0.3, 0.7), chance)
    _compass_rose(second.up(0.012).turned(30))
    boat(second.at(-4, 5).turned(10).scaled(1.4), TRIM)
    for index, pen in enumerate(site.outskirts()):
        if index % 3 == 0:
            boat(pen.turned(chance.uniform(0, 80)), _RED if index % 2 else TRIM)
            continue
        top = island(pen, chance.uniform(1.5, 2.6), 2 + index % 2, 0.45, _TURF, chance)
        cypress(top.at(-0.5, 0.3), 1.7, _LEAF)
        if index % 3 == 1:
            house(top.at(0.4, -0.1).scaled(0.7), (1.5, 1.2, 1), _TILES, chance, 0.3)
        else:
            cypress(top.at(0.3, 0.5), 1.2, _LEAF)


def _ink(strength: float) -> Coat:
    return Coat(0xB8E4E0, Finish.WATER, strength)


def _compass_rose(pen: SolidPen) -> None:
    for index, line in enumerate(pen.around(32, 49.7)):
        line.coated(_ink(0.08 if index % 2 else 0.17)).box(0.05, 90, 0.001)
    for radius, width, strength in ((4.7, 0.08, 0.45), (4.2, 0.04, 0.45), (2.3, 0.04, 0.3), (11, 0.05, 0.13)):
        pen.coated(_ink(strength)).ring(radius - width, radius, 0.002)
    for tick in pen.coated(_ink(0.35)).around(64, 4.42):
        tick.box(0.05, 0.45, 0.002)
    for layer, (length, turn) in enumerate(((2.9, 22.5), (2.9, 67.5), (3.5, 45), (5.5, 0))):
        x, y = polar(length * 0.19, 45)
        for point in pen.turned(turn).up(0.004 * (layer + 1)).around(4):
            point.coated(_ink(0.42)).prism([(0, 0), (x, y), (0, length)], 0.001)
            point.coated(_ink(0.17)).prism([(0, 0), (-x, y), (0, length)], 0.001)


def _lighthouse(pen: SolidPen) -> None:
    pen.drum(1.25, 0.35)
    for band in range(5):
        girth = 1.05 - 0.08 * band
        pen.coated(_RED if band % 2 else TRIM).up(0.3 + band).lathe([(girth, 0), (girth - 0.08, 1)])
        if band % 2 == 0:
            opening(pen.turned(30).at(0, 0.03 - girth, 0.45 + band), 0.26, 0.55)
    gallery = pen.up(5.3)
    gallery.lathe([(0.65, -0.3), (1.05, 0), (1.05, 0.1), (0, 0.1)])
    gallery.coated(HOLLOW).up(0.45).ring(0.97, 1.02, 0.04)
    for post in gallery.coated(HOLLOW).around(14, 1):
        post.drum(0.02, 0.45, 4)
    for post in gallery.coated(HOLLOW).around(6, 0.55):
        post.drum(0.035, 1.1, 4)
    flame(gallery.up(0.62), 0.34, 3)
    dome(gallery.up(1.2), 0.66, _RED)
    for turn, length in ((146, 15), (-34, 11)):
        gallery.up(0.62).turned(turn).beam(length, length * 0.24, 0xF0D8B0, 0.42)
