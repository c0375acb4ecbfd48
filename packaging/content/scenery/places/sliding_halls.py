"""Long colonnades on runners, each slid along from its neighbour."""

from content.scenery.pen import Coat, Finish, SolidPen
from content.scenery.props import BRASS, FOOTING, STONE, TRIM, arcade, flame, gable, stairs
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(light=0xC8C0A8, shade=0x28444C, mist=(-7, 2.6))
_ROOF, _INLAY = Coat(0xB88C88, Finish.COURSES), Coat(0x78B0B0)
_COLUMN = [(0.3, 0), (0.3, 0.12), (0.21, 0.2), (0.2, 1), (0.165, 2.3), (0.28, 2.48)]
_GAP, _WIDTH, _LANE = 1.05, 2.7, 8.6


def build(site: BuildingSite) -> None:
    chance = site.chance
    anchors = [landmark.position for landmark in site.landmarks()]
    lanes = max(1, round(abs(anchors[1][1] - anchors[0][1]) / _LANE))
    gap = (anchors[1][1] - anchors[0][1]) / lanes
    for lane in range(-4, lanes + 5):
        anchor = anchors[lane > lanes / 2]
        near = lane in (0, lanes)
        track = site.origin.at(anchor[0], anchors[0][1] + gap * lane, 0 if near else -4 - 0.9 * (lane % 2))
        arcade(track.coated(STONE).up(-1.3), 57, 2.5, FOOTING, 1.9)
        for side in (-0.65, 0.65):
            track.coated(BRASS).at(0, side, -1.3).box(140, 0.14, 0.12)
        slid = 0 if near else chance.uniform(-7, 7)
        for index, hall in enumerate(track.at(slid).along(7, 17)):
            if site.shows(hall, 8):
                _hall(hall, chance.choice((8, 10)), roofed=(index + lane) % 3 != 2, lit=near and index == 3)


def _hall(pen: SolidPen, columns: int, *, roofed: bool, lit: bool) -> None:
    length = columns * _GAP
    for step in range(3):
        pen.up(-0.18 * step).box(length + 0.4 * step, _WIDTH + 0.4 * step, -0.18)
    for roller in pen.up(-0.85).along(columns // 2, _GAP * 2):
        roller.coated(BRASS).tipped(90).up(-0.9).drum(0.33, 1.8, 16)
    pen.coated(_INLAY).box(length, 0.9, 0.01)
    stairs(pen.at(length / 2).turned(90), 1.3, 1.1, 1.5)
    for side in (-1, 1):
        row = pen.at(0, side * (_WIDTH / 2 - 0.35))
        for column in row.along(columns, _GAP):
            column.lathe(_COLUMN, 14)
            column.up(2.48).box(0.58, 0.58, 0.12)
        row.up(2.6).box(length, 0.5, 0.36)
    for beam in pen.coated(TRIM).up(2.96).along(columns * 2, _GAP / 2):
        beam.box(0.17, _WIDTH + 0.1, 0.16)
    if roofed:
        gable(pen.up(3.12), length, _WIDTH, 0.8, _ROOF)
    if lit:
        for lamp in pen.up(1).along(2, _GAP * 4):
            flame(lamp, 0.11, 3.6)
            lamp.coated(BRASS).up(-1).lathe([(0.2, 0), (0.05, 0.1), (0.05, 0.7), (0.2, 0.9)], 12)
