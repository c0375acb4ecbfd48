"""Trees, rocks, islands and boats."""

from random import Random

from content.scenery.kit.buildings import TIMBER
from content.scenery.kit.model import Coat, Finish
from content.scenery.kit.outlines import arc, shoreline, star
from content.scenery.kit.pen import SolidPen
from content.scenery.kit.site import BuildingSite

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
    facing = pen.turned(45).tipped(90 - site.mood.pitch)
    facing.up(0.4).coated(Coat(0xC8D0F4, glow=1)).prism(star(radius, radius * 0.16, 4), 0.001)
    pen.halo(radius * 3, 0x8090E0, 0.4)


def fireflies(pen: SolidPen, count: int, radius: float, colour: int, chance: Random) -> None:
    for _ in range(count):
        fly = pen.turned(chance.uniform(0, 360)).at(
            radius * chance.uniform(0.5, 1), 0, chance.uniform(0.4, 2.4)
        )
        fly.halo(0.12, 0xFFFFFF, 1.1)
        fly.halo(chance.uniform(0.35, 0.7), colour, 0.55)
