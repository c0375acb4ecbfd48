"""A still lake that mirrors the moon, with wooded islands and fireflies."""

from content.scenery.pen import Coat, Finish, SolidPen
from content.scenery.props import (
    CLIFF,
    TIMBER,
    boat,
    boulder,
    fireflies,
    house,
    island,
    lamp_post,
    pine,
    stars,
)
from content.scenery.shapes import arc, sunflower
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(
    light=0x6C94C4, shade=0x0C1834, mist=(-2.5, 1), pitch=30, sun=(0.75, 0.15, 0.62), water=True
)
_NEEDLES = (Coat(0x88D0C8), Coat(0x70B8C0), Coat(0xA0D8D8))
_TURF = Coat(0x78A8A8, Finish.TURF)


def build(site: BuildingSite) -> None:
    first, second = site.landmarks()
    _wood(site, first.at(-1.4, 0), 4.6, 11, 6.4)
    _cabin(site, second.at(2, -1))
    across, up = site.spot_of(second)
    _moon(site, (across + 0.6, up + 7.2) if across > 0 else (-6, -12.6))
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
    middle = site.under(spot, 0.02)
    middle.halo(7, 0x3058A8, 0.6)
    crescent = arc(1.35, -125, 125, 48) + arc(1.14, 104, -104, 48, (-0.5, 0))[1:-1]
    unforeshortened = middle.turned(45).scaled(1, 1 / site.towards_eye[2], 1)
    unforeshortened.turned(-28).coated(Coat(0xB4C4E4, Finish.WATER, 0.9)).prism(crescent, 0.01)
    for ripple in range(7):
        glint = unforeshortened.at(0.2 + site.chance.uniform(-0.5, 0.5), -1.6 - 0.2 * ripple)
        lens = glint.scaled(0.9 - 0.09 * ripple, 0.03, 1)
        lens.coated(Coat(0xB4C4E4, Finish.WATER, 0.4 - 0.05 * ripple)).drum(1, 0.01)
