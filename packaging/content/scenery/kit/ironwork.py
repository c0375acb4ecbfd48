"""Gears, wheels, chains and grilles."""

import math
from itertools import pairwise

from content.scenery.kit.model import Coat, Finish, Position
from content.scenery.kit.outlines import arc, polar
from content.scenery.kit.pen import SolidPen

BRASS = Coat(0xFFC888, Finish.METAL)
IRON = Coat(0x8890A0, Finish.METAL)
TOOTH_PITCH = 0.8  # gears mesh because they share it


def gear_radius(teeth: int) -> float:
    return teeth * TOOTH_PITCH / math.tau


def gear(pen: SolidPen, teeth: int, thickness: float = 0.45) -> None:
    """It lies flat, with a tooth along x."""
    radius = gear_radius(teeth)
    tooth = [(-0.3, -0.23), (0, -0.19), (0.22, -0.09), (0.22, 0.09), (0, 0.19), (-0.3, 0.23)]
    for place in range(teeth):
        pen.turned(360 * place / teeth).at(radius).prism(tooth, thickness - 0.002)
    inner = radius * 0.84 - 0.36
    pen.ring(inner, radius - 0.22, thickness)
    pen.ring(inner - 0.02, inner + 0.13, thickness + 0.07)
    waist = 0.1 + radius * 0.03
    spoke = [(-waist * 1.7, 0), (-waist, inner * 0.6), (-waist * 1.2, inner)]
    for arm in pen.around(min(8, 3 + teeth // 9)):
        arm.prism([*spoke, *((-x, y) for x, y in reversed(spoke))], thickness * 0.75)
    pen.drum(0.25 + radius * 0.16, thickness + 0.1)
    pen.coated(IRON).drum(0.12 + radius * 0.07, thickness + 0.3, 6)


def hoop(pen: SolidPen, radius: float, thickness: float, sides: int = 72) -> None:
    pen.lathe(arc(thickness, -180, 180, 16, (radius, 0)), sides)


def chain(pen: SolidPen, start: Position, end: Position, sag: float, link: float = 0.5) -> None:
    def hanging(share: float) -> Position:
        x, y, z = (since + (to - since) * share for since, to in zip(start, end, strict=True))
        return x, y, z - 4 * sag * share * (1 - share)

    count = round(math.hypot(math.dist(start, end), 2.3 * sag) / link)
    for index, (a, b) in enumerate(pairwise(hanging(step / count) for step in range(count + 1))):
        middle = pen.aimed(a, b).up(math.dist(a, b) / 2).turned(90 * index + 20).tipped(90)
        hoop(middle.scaled(link * 0.62, link, link * 0.7), 0.55, 0.14, 12)


def portcullis(pen: SolidPen, width: float, height: float) -> None:
    for bar in pen.along(round(width / 0.42), 0.42):
        bar.box(0.1, 0.1, height)
        bar.cone(0.1, -0.35, 4)
    for rail in range(round(height / 0.55)):
        pen.up(0.25 + 0.55 * rail).box(width, 0.13, 0.09)


def water_wheel(pen: SolidPen, radius: float, width: float) -> None:
    """It stands upright about the pen."""
    axle = pen.tipped(90)
    for side in (axle.up(-width / 2), axle.up(width / 2)):
        side.ring(radius * 0.82, radius * 0.95, 0.1)
        side.ring(radius * 0.42, radius * 0.48, 0.09)
        for angle in range(10, 370, 45):
            side.rod((0, 0, 0.04), (*polar(radius * 0.9, angle), 0.04), 0.08, 4)
    for paddle in axle.up(-width / 2).around(20, radius * 0.92):
        paddle.box(0.07, radius * 0.24, width + 0.08)
    axle.coated(IRON).up(-width * 1.5).drum(0.24, width * 2.2, 12)
