"""A harbour at dusk: mills and their wheels, quays, jetties and moored boats."""

from random import Random

from content.scenery.pen import Coat, Finish, SolidPen
from content.scenery.props import (
    HOLLOW,
    STONE,
    TIMBER,
    TRIM,
    arcade,
    boat,
    house,
    lamp_post,
    stairs,
    stars,
    water_wheel,
)
from content.scenery.shapes import band
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(light=0x98B0BC, shade=0x122840, mist=(-2.6, 1.4), water=True)
_ROOFS = Coat(0xD88878, Finish.COURSES), Coat(0x8898B0, Finish.COURSES)
_BOARDS, _OAK, _SAIL = Coat(0xF0E0D0, Finish.COURSES), Coat(0xF0B888), Coat(0xFFA888)
_QUAY = 1.0


def build(site: BuildingSite) -> None:
    chance = site.chance
    first, second = site.landmarks()
    _mill(first.turned(90), chance)
    _mill(second, chance)
    causeways = first.at(-13, 1), second.at(13, 1)
    for causeway in causeways:
        arcade(causeway.coated(STONE).up(_QUAY), 11, 1.9, 1.6, 1.3)
        for side in (-0.62, 0.62):
            causeway.coated(TRIM).at(0, side, _QUAY).box(20.9, 0.14, 0.2)
        for post in causeway.at(0, 0.6, _QUAY).along(3, 5.7):
            lamp_post(post)
    for index, pen in enumerate(site.outskirts()):
        if any(
            abs(pen.position[1] - way.position[1]) < 3.4 and abs(pen.position[0] - way.position[0]) < 13
            for way in causeways
        ):
            continue
        if index % 3 == 0:
            boat(pen.turned(chance.uniform(0, 90)).scaled(1.2), _SAIL if index % 2 else TRIM)
        else:
            _wharf(pen.scaled(0.8).turned(90 * (index % 2)), chance)
    for pen in site.distance(0, 7.5):
        if abs(site.spot_of(pen)[0]) < 18:
            boat(pen.turned(chance.uniform(0, 90)).scaled(1.4), TRIM)
    stars(site, 90, 0.02)


def _quay(pen: SolidPen, length: float, width: float) -> SolidPen:
    pen.coated(STONE).box(length, width, _QUAY - 0.1)
    pen.coated(Coat(0xB8C0C8)).up(_QUAY).box(length + 0.16, width + 0.16, -0.14)
    return pen.up(_QUAY)


def _jetty(pen: SolidPen, length: float) -> None:
    for plank in pen.coated(_OAK).up(0.55).along(round(length / 0.3), 0.3):
        plank.box(0.26, 1, 0.07)
    for side in (-0.52, 0.52):
        for post in pen.coated(TIMBER).at(0, side).along(round(length / 1.2) + 1, 1.15):
            post.drum(0.08, 0.9, 8)


def _mill(pen: SolidPen, chance: Random) -> None:
    quay = _quay(pen.at(0, 1), 6.4, 4.4)
    house(quay.at(-0.8, -0.5).coated(_BOARDS), (4, 3, 4.1), _ROOFS[0], chance, 0.45)
    house(quay.at(2.1, 1.2).coated(STONE).turned(90), (1.8, 1.8, 2.1), _ROOFS[1], chance, 0.5)
    wheel = pen.at(-0.8, -2, 1.75)
    water_wheel(wheel.coated(_OAK), 2.3, 0.9)
    wheel.at(1, -2.4, 1).shine(6, 0xE0A068)
    for ring in range(4):
        for start in range(170, 400, 50):
            radius, turn = 1.3 + 0.45 * ring, start + chance.uniform(-15, 15)
            foam = wheel.up(-1.73).scaled(1.4, 0.8, 1).coated(Coat(0xC0E8E8, Finish.WATER, 0.4 - 0.09 * ring))
            foam.prism(band(radius, radius + 0.07, turn, turn + 36), 0.01)
    lamp_post(quay.at(2.7, -1.8), 1.4, 5)
    for x, y in ((1.7, -0.4), (2.3, -0.3), (1.75, -1)):
        quay.at(x, y).coated(_OAK).lathe([(0.2, 0), (0.26, 0.28), (0.2, 0.56), (0, 0.56)], 12)
    stairs(quay.at(2.2, -2.25), 0.9, 0.45, 0.5, 0.5)
    _jetty(pen.at(2.2, -3.6).turned(90), 4.2)
    boat(pen.at(3.5, -4).turned(92).scaled(1.1), None)


def _wharf(pen: SolidPen, chance: Random) -> None:
    quay = _quay(pen, 4.6, 2.8)
    for plot, height in zip(quay.along(2, 2), (2.2, 1.4), strict=True):
        house(plot.coated(_BOARDS).turned(90), (2, 1.7, height), chance.choice(_ROOFS), chance, 0.3)
    _jetty(pen.at(0.8, -2.8).turned(90), 2.7)
    boat(pen.at(-0.5, -3).turned(85), None)
    pen.coated(HOLLOW).at(2.1, -1.2, _QUAY).drum(0.1, 0.3, 8)
