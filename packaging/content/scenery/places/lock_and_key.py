"""A treasury: a vault door and a portcullis, with chained pillars round about."""

from content.scenery.pen import Coat, Finish, SolidPen
from content.scenery.props import (
    BRASS,
    FOOTING,
    HOLLOW,
    IRON,
    STONE,
    TRIM,
    arcade,
    chain,
    flame,
    hoop,
    pier,
    portcullis,
    stairs,
)
from content.scenery.shapes import arc, band, doorway
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(light=0xA8B0C8, shade=0x202C4C, mist=(-8, 2), sun=(-0.2, -0.75, 0.62))
_STEEL = Coat(0xD0DCF0, Finish.METAL)
_KEYHOLE = [(0.16, -0.1), *arc(0.3, -50, 230, 16, (0, 0.2)), (-0.16, -0.1), (-0.3, -0.75), (0.3, -0.75)]


def build(site: BuildingSite) -> None:
    first, second = site.landmarks()
    _vault(first.up(-0.6).turned(90))
    first.at(4, -1, 4).shine(9, 0xB0A8A8)
    _gate(second.up(-0.6))
    for index, pen in enumerate(site.outskirts(-2.2)):
        pier(pen.up(-3), 2.8, 2.8)
        pen.coated(STONE).box(2, 2, -3)
        pen.coated(TRIM).box(2.35, 2.35, 0.25)
        for wall in pen.up(-1.4).faces(1):
            wall.coated(Coat(0xD8A070, glow=0.7) if index % 3 == 0 else HOLLOW).slab(_KEYHOLE, 0.05)
        (_key if index % 2 else _padlock)(pen.up(0.25).turned(15))
        chain(pen.coated(_STEEL).turned(-90 * (index % 2)), (1, 0, -0.5), (13, 0, -6.5), 1.6, 0.7)
    for pen in site.distance(-4.8):
        pier(pen, 2.6, 2.6)
        _key(pen.scaled(1.3))
    for pen, way in ((first, 180), (first, -90), (second, 0), (second, 90)):
        chain(pen.coated(_STEEL).turned(way), (2.5, 0, -1.2), (24, 0, -5), 2.5, 1.15)


def _wall_top(pen: SolidPen) -> None:
    pen.coated(TRIM).box(7.4, 2.2, 0.3)
    pen.coated(STONE).box(5, 1.5, 0.8)
    pen.coated(TRIM).up(0.8).box(5.3, 1.8, 0.16)
    for side in (-3.2, 3.2):
        pen.coated(STONE).at(side, -0.25).box(0.9, 2, -6)


def _forecourt(pen: SolidPen) -> None:
    pier(pen.at(0, -1), 7.4, 4.6)
    stairs(pen.at(0, -3.4), 2.8, 5, 7, FOOTING)
    for brazier in pen.at(0, -2.7).along(2, 5.6):
        brazier.coated(IRON).lathe([(0.3, 0), (0.1, 0.2), (0.1, 0.8), (0.4, 1.05), (0, 1)], 12)
        flame(brazier.up(1.2), 0.16, 4.6)


def _vault(pen: SolidPen) -> None:
    _forecourt(pen)
    pen.coated(STONE).box(7, 1.8, 6)
    _wall_top(pen.up(6))
    door = pen.at(0, -0.9, 2.95).tipped(90)
    door.coated(IRON).ring(2.3, 2.72, 0.3)
    door.coated(_STEEL).lathe(
        [(2.22, 0), (2.22, 0.35), (2.05, 0.48), (1.5, 0.48), (1.42, 0.36), (0, 0.36)], 64
    )
    for rivet in door.coated(_STEEL).up(0.3).around(24, 2.52):
        rivet.ball(0.08, 10)
    for bolt in door.coated(BRASS).turned(22.5).up(0.48).around(8, 2.05):
        bolt.box(0.26, 0.95, 0.14)
    wheel = door.coated(BRASS).up(0.85)
    hoop(wheel, 0.92, 0.09)
    wheel.up(0.15).drum(0.28, -0.7)
    for spoke in wheel.around(6):
        spoke.rod((0, 0, 0), (0, 1.25, 0), 0.06)
        spoke.at(0, 1.25).ball(0.12, 10)


def _gate(pen: SolidPen) -> None:
    _forecourt(pen)
    arcade(pen.coated(STONE).at(0, -0.45, 6), 1, 7, 6, 0.9, 0.48)
    pen.coated(STONE).at(0, 0.5).box(7, 0.8, 6)
    pen.coated(Coat(0x905C3C, glow=0.8)).at(0, 0.1).slab(doorway(3.7, 4.9), 0.05)
    _wall_top(pen.up(6))
    for start in range(0, 180, 20):
        pen.coated(TRIM).at(0, -0.9, 3).slab(band(1.8, 2.35, start + 1, start + 19), 0.24)
    portcullis(pen.coated(Coat(0x586070)).at(0, -0.65, 1.2), 3.8, 3.9)
    pen.at(0, -0.9, 0.5).shine(3.6, 0xB07040)
    for side in (-1, 1):
        chain(pen.coated(IRON), (3.2 * side, -1.3, 5.2), (1.8 * side, -3.1, 0), 0.4, 0.4)


def _key(pen: SolidPen) -> None:
    key = pen.coated(BRASS)
    key.drum(0.12, 2.1, 12)
    key.up(1.85).drum(0.2, 0.12, 12)
    for x, z in ((-0.33, 2.45), (0.33, 2.45), (0, 2.95)):
        hoop(key.at(x, 0, z).tipped(90), 0.3, 0.085, 24)
    for z, length in ((0.25, 0.7), (0.5, 0.4), (0.72, 0.7)):
        key.at(length / 2, 0, z).box(length, 0.14, 0.24)


def _padlock(pen: SolidPen) -> None:
    pen.coated(BRASS).box(1.5, 0.65, 1.25)
    hoop(pen.coated(_STEEL).up(1.35).tipped(90).scaled(1, 1.4, 1), 0.48, 0.11, 32)
    pen.coated(HOLLOW).at(0, -0.33, 0.7).scaled(0.55).slab(_KEYHOLE, 0.05)
