"""A still lake that mirrors the moon, with wooded islands and fireflies."""

import math

from scenery.kit.buildings import TIMBER, house, lamp_post
from scenery.kit.model import Coat, Finish
from scenery.kit.nature import CLIFF, boat, boulder, fireflies, island, pine, stars
from scenery.kit.outlines import sunflower
from scenery.kit.pen import SolidPen
from scenery.kit.site import BuildingSite, Mood

MOOD = Mood(light=0x6C94C4, shade=0x0C1834, mist=(-2.5, 1), pitch=30, sun=(0.75, 0.15, 0.62), water=True)
_NEEDLES = (Coat(0x88D0C8), Coat(0x70B8C0), Coat(0xA0D8D8))
_TURF = Coat(0x78A8A8, Finish.TURF)


def build(site: BuildingSite) -> None:
    first, second = site.landmarks()
    _wood(site, first.at(-1.4, 0), 4.6, 11, 6.4)
    _cabin(site, second.at(2, -1))
    across, up = site.spot_of(second)
    _moon(site, (across - 0.5, up + 6.4) if across > 0 else (6.6, -11.8))
    for index, pen in enumerate(site.outskirts()):
        if index != 1 and abs(site.spot_of(pen)[0]) > 7:
            _wood(site, pen, 1.5 + index % 3 * 0.6, 2 + index % 3 * 2, 3.2)
    for pen in site.distance(0, 7):
        _wood(site, pen, 1.6, 3, 3.6)
    stars(site, 420, 0.02)


def _wood(site: BuildingSite, pen: SolidPen, radius: float, trees: int, tallest: float) -> None:
    chance = site.chance
    top = island(pen, radius, 2, 0.35, _TURF, chance)
    for index, spot in enumerate(sunflower(radius * 0.64, trees)):
        height = tallest * (1 - 0.5 * index / trees) * chance.uniform(0.85, 1.05)
        pine(top.at(*spot), height, chance.choice(_NEEDLES), chance)
    for shore in pen.coated(CLIFF).around(5, radius):
        boulder(shore.at(chance.uniform(-1, 1)), chance.uniform(0.2, 0.5), chance)
    fireflies(pen, trees, radius * 1.5, 0x70E0A0, chance)


def _cabin(site: BuildingSite, pen: SolidPen) -> None:
    chance = site.chance
    top = island(pen, 3.4, 2, 0.3, _TURF, chance)
    logs = Coat(0xC09880, Finish.COURSES)
    house(top.at(0.2, -0.4).coated(logs), (2, 1.5, 1.2), Coat(0x90A0C0, Finish.COURSES), chance, lit=1)
    top.at(1, -2, 0.7).shine(3.2, 0xB07040)
    for x, y, height in ((0.2, 1.7, 4.2), (1.6, 1.6, 3.2), (-1.7, 0.3, 3.4), (2.1, 0.4, 2.2)):
        pine(top.at(x, y), height, chance.choice(_NEEDLES), chance)
    jetty = pen.at(0, -4, 0.3).turned(90).coated(TIMBER)
    for plank in jetty.along(12, 0.28):
        plank.box(0.24, 0.9, 0.06)
    for post in jetty.at(0, -0.48, 0.25).along(3, 1.4):
        post.drum(0.06, -0.6, 6)
    lamp_post(jetty.at(-1.4, 0.35), reach=3.6)
    boat(pen.at(1.3, -4.8).turned(100), None)
    fireflies(pen, 8, 5, 0x70E0A0, chance)


def _moon(site: BuildingSite, spot: tuple[float, float]) -> None:
    """A crescent, in slices that the water shifts."""
    site.under(spot).halo(7, 0x3058A8, 0.6)
    radius, slices = 1.35, 90
    for index in range(slices):
        y = radius * (2 * (index + 0.5) / slices - 1)
        right = math.sqrt(radius**2 - y**2)
        left = max(-right, -0.55 + math.sqrt(bite)) if (bite := 1.5 - (y - 0.3) ** 2) > 0 else -right
        if left < right:
            sway = 0.016 * math.sin(y * 15) * (radius - y) / radius
            strip = site.under((spot[0] + (left + right) / 2 + sway, spot[1] + y), 0.02).turned(45)
            strip.coated(Coat(0xB4C4E4, Finish.WATER, 0.9)).box(right - left, 4.2 * radius / slices, 0.01)
