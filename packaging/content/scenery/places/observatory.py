"""Domes and an orrery above the clouds, among the constellations."""

from itertools import pairwise

from content.scenery.pen import Coat, Finish, SolidPen
from content.scenery.props import (
    BRASS,
    FOOTING,
    LIT,
    STONE,
    TRIM,
    dome,
    hoop,
    lamp_post,
    opening,
    sparkle,
    stairs,
    stars,
)
from content.scenery.shapes import arc, band
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(light=0xA8A4D8, shade=0x14143C, mist=(-7, 1.5), pitch=30)
_COPPER = Coat(0x88D0D0, Finish.METAL)
_PLANETS = (
    (1.5, 40, 0.2, 0xE0C0B0),
    (2.3, 200, 0.32, 0x70C8E0),
    (3.2, 290, 0.27, 0xFF8878),
    (4.2, 60, 0.5, 0xFFD0A8),
)
_FIGURES = (
    ((-2.6, 0.9), (-1.5, 1), (-0.7, 0.5), (0.3, 0), (0.6, -1), (2, -0.9), (2.1, 0.3), (0.3, 0)),
    ((-2, 0.8), (-1.1, -0.5), (0, 0.3), (0.9, -0.8), (2, 0.6)),
)
_SKY = -8  # the stars lie deeper than anything shows


def build(site: BuildingSite) -> None:
    first, second = site.landmarks()
    _great_dome(first)
    _orrery(second)
    for index, pen in enumerate(site.outskirts(-1.8)):
        if index % 3 == 0:
            _constellation(site, site.spot_of(pen), index // 3 % 2)
            continue
        _terrace(pen, 1.6)
        if index % 3 == 1:
            _armillary(pen)
        else:
            pen.coated(STONE).drum(1.1, 1.2)
            opening(pen.turned(30).at(0, -1.1, 0.1), 0.35, 0.8, LIT)
            dome(pen.up(1.4), 1.15, _COPPER)
    for pen in site.distance(-4, 6):
        _terrace(pen, 1.6)
        dome(pen.up(0.4), 1.3, _COPPER)
    stars(site, 620, _SKY)


def _constellation(site: BuildingSite, middle: tuple[float, float], figure: int) -> None:
    points = [site.under((middle[0] + x, middle[1] + y), -2) for x, y in _FIGURES[figure]]
    for a, b in pairwise(points):
        site.origin.coated(Coat(0x6868B8, glow=1)).rod(a.position, b.position, 0.018)
    for point in points:
        sparkle(point, 0.22, site)


def _terrace(pen: SolidPen, radius: float) -> None:
    shaft = radius * 0.8
    pen.coated(STONE).lathe([(shaft, -FOOTING), (shaft, -0.9), (radius, -0.3), (radius, 0), (0, 0)], 48)
    pen.coated(TRIM).ring(radius - 0.12, radius + 0.06, 0.16)
    for niche in pen.up(-3.4).around(round(radius * 4.5), shaft):
        opening(niche, 0.42, 2, Coat(0x707090))


def _great_dome(pen: SolidPen) -> None:
    _terrace(pen, 3.9)
    pen.coated(STONE).drum(2.6, 2.2, 48)
    pen.coated(TRIM).up(2.2).drum(2.85, 0.25, 48)
    for window in pen.up(0.5).around(12, 2.6):
        opening(window, 0.4, 1.15, LIT._replace(glow=0.8))
    cap = pen.up(2.45).turned(10)
    cap.coated(_COPPER).lathe(arc(2.6, 0, 90, 20), 48)
    for rib in cap.coated(_COPPER).around(6):
        rib.slab(band(2.55, 2.64, 0, 180), 0.06)
    cap.coated(Coat(0x100C28, glow=1)).slab(band(2.5, 2.68, 6, 100), 1)
    for side in (-0.55, 0.55):
        cap.coated(TRIM).at(0, side).slab(band(2.5, 2.78, 0, 104), 0.14)
    tube = cap.coated(BRASS).aimed((0, 0, 0), (1, 0, 0.95))
    tube.lathe([(0.3, 2), (0.3, 3.6), (0.38, 3.6), (0.38, 4.9), (0.48, 4.9), (0.48, 5.3), (0, 5.25)], 24)
    stairs(pen.at(0, -3.8), 1.3, 5, 7, FOOTING)
    lamp_post(pen.at(1, -3.3), reach=3.4)


def _orrery(pen: SolidPen) -> None:
    _terrace(pen, 3)
    brass = pen.coated(BRASS)
    brass.lathe([(1.2, 0), (1.1, 0.3), (0.4, 0.6), (0.16, 1.2), (0.3, 1.5), (0.1, 1.8), (0.08, 3.4)])
    sun = brass.up(3.8)
    sun.coated(Coat(0xF0C8A8, glow=0.95)).ball(0.6, 32)
    sun.halo(3.4, 0xE89058, 0.45)
    sun.shine(7, 0xC08860)
    for index, (orbit, angle, size, colour) in enumerate(_PLANETS):
        plane = sun.turned(70 * index).tipped(5 + 4 * index)
        hoop(plane, orbit, 0.04)
        plane.turned(angle + 100).rod((0.5, 0, 0), (orbit, 0, 0), 0.025)
        planet = plane.turned(angle + 100).at(orbit).coated(Coat(colour, glow=0.15))
        planet.ball(size)
        if size > 0.4:
            planet.tipped(20).ring(0.68, 0.95, 0.02)
    hoop(sun.turned(10).tipped(90), 3.2, 0.07)


def _armillary(pen: SolidPen) -> None:
    brass = pen.coated(BRASS)
    brass.lathe([(0.5, 0), (0.12, 0.3), (0.08, 0.8)])
    centre = brass.up(1.85)
    centre.coated(_COPPER).ball(0.28)
    for turn, tip in ((0, 90), (80, 90), (0, 0), (30, 28)):
        hoop(centre.turned(turn).tipped(tip), 1.05, 0.045)
    centre.rod((-0.6, 0, -1.2), (0.7, 0, 1.4), 0.03)
