"""Parts of buildings that several places share."""

from random import Random

from content.scenery.kit.model import Coat, Finish
from content.scenery.kit.outlines import Spot, arc, doorway
from content.scenery.kit.pen import SolidPen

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
