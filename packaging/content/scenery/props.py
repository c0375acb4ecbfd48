"""Models that several places share: parts of buildings, ironwork, trees, rocks and boats."""

import math
from itertools import pairwise
from random import Random

from content.scenery.pen import Coat, Finish, Position, SolidPen
from content.scenery.shapes import Spot, arc, doorway, polar, shoreline, star
from content.scenery.site import BuildingSite

STONE = Coat(0xF0F0F0, Finish.MASONRY)
TRIM = Coat(0xFFFFFF)
HOLLOW = Coat(0x3C3848)
TIMBER = Coat(0xA88068)
LIT = Coat(0xE8AC88, glow=1)  # paler and pinker than the goal
LAMPLIGHT = 0xE89058
FOOTING = 16  # deep enough to be lost in any mist


def opening(pen: SolidPen, width: float, height: float, coat: Coat = HOLLOW) -> None:
    """A door or a window, in the wall that the pen is on."""
    pen.coated(coat).slab(doorway(width, height), 0.05)
    if coat.glow:
        pen.at(0, -0.1, height / 2).halo(height * 1.5, LAMPLIGHT, 0.2)


def pier(pen: SolidPen, width: float, depth: float, coat: Coat = STONE) -> None:
    """It rises out of the mist to the pen, with a cornice and tall niches."""
    pen.coated(coat).up(-0.2).box(width, depth, -FOOTING)
    pen.coated(TRIM).box(width + 0.24, depth + 0.24, -0.22)
    for wall, length in ((pen.faces(depth / 2)[0], width), (pen.faces(width / 2)[1], depth)):
        for niche in wall.up(-3).along(int(length / 1.05), 0.95):
            opening(niche, 0.44, 2.2, Coat(0x88849C))


def arcade(pen: SolidPen, bays: int, span: float, height: float, thickness: float, leg: float = 0.24) -> None:
    """Arches along x, under the pen. `leg` is the share of each bay that is solid."""
    clear = doorway(span * (1 - leg), height - span * 0.17, y=-height)
    outline = [(-span / 2, 0), (-span / 2, -height), *clear, (span / 2, -height), (span / 2, 0)]
    for bay in pen.along(bays, span):
        bay.slab(outline, thickness)


def stairs(pen: SolidPen, width: float, drop: float, run: float, under: float = 0) -> None:
    """Down from the pen and out of its face, on a wall that goes `under` below the last step."""
    steps = max(2, round(drop / 0.22))
    outline: list[Spot] = [(0, -drop - under - 0.01)]
    for step in range(steps):
        outline += [(run * edge / steps, -drop * step / steps - 0.01) for edge in (step, step + 1)]
    pen.turned(-90).slab([*outline, (run, -drop - under - 0.01)], width)


def dome(pen: SolidPen, radius: float, coat: Coat) -> None:
    pen.coated(coat).scaled(radius).lathe([*arc(1, -12, 68, 9), (0.14, 1.08), (0.03, 1.3), (0, 1.75)])


def pavilion(pen: SolidPen, width: float, roof: Coat, *, lit: bool = False) -> None:
    height = width * 1.15
    for side in pen.coated(TRIM).up(height).around(4, width * 0.43):
        arcade(side, 1, width, height, width * 0.139, 0.34)
    pen.coated(TRIM).up(height).box(width * 1.14, width * 1.14, width * 0.09)
    dome(pen.up(height + width * 0.16), width * 0.47, roof)
    if lit:
        flame(pen.up(height * 0.32), width * 0.09, width * 2)


def flame(pen: SolidPen, radius: float, reach: float) -> None:
    pen.coated(LIT).ball(radius, 10)
    pen.halo(radius * 8, LAMPLIGHT, 0.45)
    pen.shine(reach, LAMPLIGHT)


def lamp_post(pen: SolidPen, height: float = 1.1, reach: float = 2.6) -> None:
    pen.coated(HOLLOW).drum(0.035, height, 6)
    pen.coated(HOLLOW).up(height + 0.14).cone(0.14, 0.14, 4)
    flame(pen.up(height + 0.04), 0.095, reach)


def pennant(pen: SolidPen, coat: Coat, height: float = 1.2) -> None:
    pen.coated(TRIM).drum(0.025, height, 6)
    cloth = [(0, 0), (0.35, 0.05), (0.65, -0.08), (1.1, -0.14), (0.65, -0.26), (0.35, -0.27), (0, -0.4)]
    pen.coated(coat).up(height).turned(25).slab(cloth, 0.02)


def gable(pen: SolidPen, length: float, width: float, rise: float, roof: Coat) -> None:
    """Its ridge runs along x."""
    half, across = width / 2, pen.turned(90)
    across.slab([(-half, 0), (half, 0), (0, rise)], length)
    eave, drip = half * 1.16, -rise * 0.16
    tiles = [
        (-eave, drip),
        (0, rise),
        (eave, drip),
        (eave, drip + 0.12),
        (0, rise + 0.14),
        (-eave, drip + 0.12),
    ]
    across.coated(roof).slab(tiles, length + 0.26)


def house(
    pen: SolidPen, size: tuple[float, float, float], roof: Coat, chance: Random, lit: float = 0.1
) -> None:
    """`lit` is the share of its windows that are."""
    length, width, height = size
    pen.up(-3).box(length, width, height + 3)
    gable(pen.up(height), length, width, width * 0.52, roof)
    chimney = pen.at(length * chance.choice((-0.28, 0.25)), width * 0.14, height)
    chimney.box(0.26, 0.26, width * 0.52 + 0.4)
    chimney.up(width * 0.52 + 0.4).coated(HOLLOW).box(0.17, 0.17, 0.06)
    for wall, extent in zip(pen.around(4), (length, width) * 2, strict=True):
        for storey in range(max(1, int(height))):
            row = wall.at(0, -(length + width - extent) / 2, height - 0.85 - storey)
            for window in row.along(max(1, int(extent / 0.75)), 0.66):
                opening(window, 0.25, 0.48, LIT if chance.random() < lit else HOLLOW)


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


def slung(start: Position, end: Position, sag: float, count: int) -> list[Position]:
    """The ends of the `count` pieces of a hanging line."""
    knots = []
    for share in (step / count for step in range(count + 1)):
        x, y, z = (since + (to - since) * share for since, to in zip(start, end, strict=True))
        knots.append((x, y, z - 4 * sag * share * (1 - share)))
    return knots


def chain(pen: SolidPen, start: Position, end: Position, sag: float, link: float = 0.5) -> None:
    count = round(math.hypot(math.dist(start, end), 2.3 * sag) / link)
    for index, (a, b) in enumerate(pairwise(slung(start, end, sag, count))):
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


CLIFF = Coat(0xB4B4C0, Finish.COURSES)
_SHINGLE = Coat(0xC8C0B4)


def cypress(pen: SolidPen, height: float, coat: Coat) -> None:
    flame = [
        (0, 0.07),
        (0.1, 0.11),
        (0.14, 0.2),
        (0.152, 0.32),
        (0.135, 0.5),
        (0.09, 0.72),
        (0.035, 0.92),
        (0, 1),
    ]
    pen.coated(TIMBER).drum(height * 0.025, height * 0.12, 6)
    pen.coated(coat).scaled(height).lathe(flame, 14)


def pine(pen: SolidPen, height: float, coat: Coat, chance: Random) -> None:
    """Tiers of drooping boughs, each with a ragged hem."""
    tree = pen.scaled(height).tipped(chance.uniform(-2, 2))
    tree.coated(TIMBER).drum(0.022, 0.3, 6)
    for tier in range(7):
        share = tier / 6
        radius = 0.235 * (1 - 0.8 * share) * chance.uniform(0.93, 1.07)
        skirt = tree.coated(coat).up(0.15 + 0.72 * share).turned(chance.uniform(0, 90))
        skirt.scaled(radius, radius, 0.25 - 0.09 * share).lathe(
            [(0.86, 0), (0.5, 0.27), (0.22, 0.6), (0, 1)], 12
        )
        for bough in skirt.around(9, radius * 0.5):
            bough.up(0.045).tipped(chance.uniform(116, 130)).cone(radius * 0.23, radius * 0.72, 4)


def boulder(pen: SolidPen, size: float, chance: Random) -> None:
    rock = pen.turned(chance.uniform(0, 360)).tipped(chance.uniform(-14, 14))
    rock.scaled(size, size * 0.75, size * chance.uniform(0.6, 1)).lathe(
        [(0.9, -0.4), (1, 0.3), (0.6, 0.85), (0, 1)], 5
    )


def island(pen: SolidPen, radius: float, tiers: int, rise: float, turf: Coat, chance: Random) -> SolidPen:
    """Terraces in a ring of ripples. Gives the pen on top."""
    seed = chance.random()
    for gap, strength in ((0.3, 0.3), (0.85, 0.14), (1.6, 0.06)):
        outer, inner = shoreline(radius + gap + 0.06, seed), shoreline(radius + gap, seed)
        ripple = pen.coated(Coat(0xC8E4FF, Finish.WATER, strength)).up(0.01)
        for start in range(chance.randrange(4), 50, 14):
            end = start + chance.randrange(8, 14)
            ripple.prism([*outer[start:end], *reversed(inner[start + 1 : end - 1])], 0.01)
    for tier in range(tiers):
        outline = shoreline(radius * (1 - 0.5 * tier / tiers), seed + tier // 2)
        height = rise if tier else 0.22
        pen.coated(CLIFF).prism(outline, height)
        pen = pen.up(height + 0.05)
        pen.coated(turf if tier else _SHINGLE).prism(outline, -0.05)
    return pen


def boat(pen: SolidPen, sail: Coat | None) -> None:
    side = [(x, y) for x, y in arc(1.6, 50, 130, 8, (0, -1.226))]
    hull = side + [(x, -y) for x, y in reversed(side[1:-1])]
    pen.coated(TIMBER).prism(hull, 0.26)
    pen.coated(Coat(0x604848)).scaled(0.82, 0.76, 1).prism(hull, 0.27)
    for thwart in pen.coated(TIMBER).along(2, 0.7):
        thwart.box(0.14, 0.56, 0.29)
    if sail:
        pen.coated(TIMBER).drum(0.03, 2.3, 6)
        pen.coated(sail).turned(12).slab([(-0.06, 0.5), (-1.05, 0.5), (-0.66, 1.45), (-0.06, 2.2)], 0.02)
        pen.coated(sail).turned(-8).slab([(0.08, 0.45), (0.95, 0.4), (0.08, 1.95)], 0.02)


def stars(site: BuildingSite, count: int, height: float) -> None:
    for pen in site.scattered(count, height):
        brightness = site.chance.random() ** 3
        pen.halo(0.09 + 0.12 * brightness, 0xD0DCFF, 0.3 + 0.9 * brightness)


def sparkle(pen: SolidPen, radius: float, site: BuildingSite) -> None:
    facing = pen.turned(45).tipped(90 - site.lighting.pitch)
    facing.up(0.4).coated(Coat(0xC8D0F4, glow=1)).prism(star(radius, radius * 0.16, 4), 0.001)
    pen.halo(radius * 3, 0x8090E0, 0.4)


def fireflies(pen: SolidPen, count: int, radius: float, colour: int, chance: Random) -> None:
    for _ in range(count):
        fly = pen.turned(chance.uniform(0, 360)).at(
            radius * chance.uniform(0.5, 1), 0, chance.uniform(0.4, 2.4)
        )
        fly.halo(0.12, 0xFFFFFF, 1.1)
        fly.halo(chance.uniform(0.35, 0.7), colour, 0.55)
