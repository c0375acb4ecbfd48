"""The side islands. Each keeps its two front edges clear for the road that the game draws."""

from random import Random

from content.scenery.map.lights import WARMTH, WINDOW, Wiring, is_on
from content.scenery.pen import Coat, Finish, SolidPen
from content.scenery.props import (
    BRASS,
    HOLLOW,
    IRON,
    STONE,
    TRIM,
    boulder,
    cypress,
    flame,
    gear,
    house,
    opening,
    pavilion,
    pennant,
    stairs,
    water_wheel,
)
from content.scenery.shapes import band, doorway
from mazeblocks.themes.cutouts import ISLAND_SIDE, ISLAND_WINDOWS

_HALF = ISLAND_SIDE / 2
_FIRE, _MELT = 0xFF6A1C, Coat(0xFFB040, glow=1)


def _island(wired: Wiring, ground: Coat, window: Coat) -> SolidPen:
    """Gives the pen for what stands on it."""
    pen = wired("windows")
    pen.coated(STONE).up(-0.2).box(ISLAND_SIDE - 0.4, ISLAND_SIDE - 0.4, -8)
    pen.coated(TRIM).up(-0.02).box(ISLAND_SIDE, ISLAND_SIDE, -0.24)
    pen.coated(TRIM).up(-0.42).box(ISLAND_SIDE - 0.2, ISLAND_SIDE - 0.2, -0.1)
    pen.coated(ground).box(ISLAND_SIDE - 0.36, ISLAND_SIDE - 0.36, -0.1)
    for wall in pen.faces(_HALF - 0.2):
        for niche in wall.up(-2.3).along(ISLAND_WINDOWS // 2, 0.9):
            niche.coated(window).slab(doorway(0.46, 1.55), 0.05)
            niche.up(0.8).scaled(0.5).halo(1.5, WARMTH, 0.35)
        for pilaster in wall.coated(TRIM).up(-0.5).along(4, 2.7):
            pilaster.box(0.2, 0.2, -7)
    return wired("fires")


def waterfall(wall: SolidPen, colour: int, drop: float = 7) -> None:
    """A stream over the edge that the pen is on."""
    if not is_on(wall):
        return
    stream = wall.coated(Coat(colour, glow=0.9))
    stream.at(0, 0.15, 0.02).box(0.6, 0.5, -0.05)
    stream.at(0, -0.08).box(0.6, 0.08, -drop)
    for streak, top in zip(wall.at(0, -0.13).along(3, 0.19), (-0.5, -0.1, -0.9), strict=True):
        streak.coated(Coat(0xFFF4E0, glow=0.8)).up(top).box(0.04, 0.02, -1.3)
    wall.at(0, -0.3, -1).halo(2, colour, 0.3)


def _mazes(wired: Wiring, chance: Random) -> None:
    """Rings of arcaded wall that climb to a lantern."""
    origin, roof = _island(wired, Coat(0x786078, Finish.TURF), WINDOW), Coat(0xFFB090)
    centre = origin.at(-1.3, 1.3)
    for radius, height, start in ((2.65, 0.9, -30), (1.85, 1.9, -90), (1.1, 3.0, -10)):
        gap = 38 / radius
        centre.coated(STONE).prism(band(radius - 0.2, radius + 0.2, start, start + 360 - gap), height)
        coping = band(radius - 0.26, radius + 0.26, start, start + 360 - gap)
        centre.coated(TRIM).up(height).prism(coping, 0.1)
        bays = round(radius * 9)
        for bay in range(bays):
            wall = centre.turned(start + (360 - gap) * (bay + 0.5) / bays).at(radius + 0.2, 0, height - 0.78)
            opening(wall.turned(90), 0.28, 0.62, WINDOW if chance.random() < 0.6 else HOLLOW)
    centre.coated(STONE).drum(0.62, 4.1)
    centre.coated(TRIM).up(4.1).drum(0.9, 0.14)
    pavilion(centre.up(4.24), 1.1, roof, lit=True)
    pennant(centre.up(6.3), Coat(0xFF8070, glow=0.5), 0.8)
    stairs(centre.turned(42).at(0, -1.3, 1.2), 0.55, 1.2, 2)
    flame(centre.at(1.5, -1.7, 0.9), 0.07, 3)
    for x, y, height in ((-3.8, -1.6, 1.9), (-3.1, -1.8, 1.3), (1.7, 3.8, 2.1), (1.9, 3.0, 1.4)):
        cypress(origin.at(x, y), height, Coat(0x78C8B8))


def _forge(wired: Wiring, chance: Random) -> None:
    """A furnace, with its anvil and a gear."""
    origin = _island(wired, Coat(0x686060, Finish.TURF), Coat(0xFFB058, glow=1))
    hall = origin.at(-1.7, 1.7)
    hall.coated(TRIM).box(3.5, 3.5, 0.2)
    hall.coated(STONE).box(3, 3, 2.2)
    hall.coated(TRIM).up(2.2).box(3.4, 3.4, 0.2)
    hall.coated(Coat(0xB09088, Finish.COURSES)).up(2.4).turned(45).lathe([(2.3, 0), (0.7, 1.3), (0, 1.3)], 4)
    hall.coated(STONE).up(3.5).box(0.95, 0.95, 1.7)
    hall.coated(TRIM).up(5.2).box(1.2, 1.2, 0.2)
    hall.coated(_MELT).up(5.4).box(0.8, 0.8, 0.02)
    hall.up(5.6).halo(1.7, _FIRE, 0.7)
    for wall in hall.up(0.2).faces(1.5):
        opening(wall, 1.9, 1.8, TRIM)
        opening(wall.at(0, -0.03), 1.55, 1.6, Coat(0xE84C14, glow=1))
        opening(wall.at(0, -0.06), 1.0, 1.1, _MELT)
        wall.at(0, -0.9, 0.7).shine(4.2, _FIRE)
        wall.at(0, -0.3, 0.6).halo(2, _FIRE, 0.4)
    for spark in range(16):
        drift = chance.gauss(0, 0.08 + spark * 0.03) + spark * 0.04
        hall.at(drift, drift, 5.7 + spark * 0.13).halo(0.13, 0xFFB060, 1.6 - spark * 0.08)
    gear(origin.at(0.9, 3.7, 1.1).coated(BRASS).scaled(0.62).tipped(90), 15)
    anvil = origin.at(0.9, -0.7).coated(IRON).scaled(0.8)
    anvil.coated(Coat(0xA88068)).drum(0.62, 0.4)
    waist = [
        (-0.5, 0),
        (0.5, 0),
        (0.2, 0.25),
        (0.25, 0.45),
        (0.6, 0.6),
        (0.6, 0.8),
        (-1.1, 0.8),
        (-0.2, 0.42),
    ]
    anvil.up(0.4).slab(waist, 0.45)
    anvil.coated(_MELT).up(1.2).box(0.6, 0.2, 0.08)
    for x, y, size in ((-3.6, -1.2, 0.6), (-3.0, -1.6, 0.4), (-3.8, -1.9, 0.3)):
        boulder(origin.at(x, y).coated(Coat(0x786868)), size, chance)
    waterfall(origin.faces(_HALF)[1].at(-2.25), _FIRE)


def _cloud(wired: Wiring, chance: Random) -> None:
    """Fields and a mill, in the rain."""
    origin = _island(wired, Coat(0x787090, Finish.TURF), WINDOW)
    centre = origin.at(-1.3, 1.3)
    for furrow in centre.at(0.6, -0.6).along(8, 0.44):
        furrow.coated(Coat(0x48C898, glow=0.35)).up(0.03).scaled(0.16, 1.7, 0.16).tipped(90).up(-1).drum(1, 2)
    mill = origin.at(-0.4, 3.5)
    house(mill.coated(STONE).scaled(0.8), (2, 1.4, 1.4), Coat(0xF09888, Finish.COURSES), chance, lit=0.7)
    water_wheel(mill.at(1.15, 0, 0.7).turned(90).coated(Coat(0xC09878)), 0.7, 0.3)
    for x, y, height in ((-3.6, -1.5, 1.0), (-3.5, -0.2, 1.4), (-3.6, 1.6, 1.2), (1.9, 2.6, 0.8)):
        tree = origin.at(x, y)
        tree.coated(Coat(0xA88068)).drum(0.06, height * 0.5, 6)
        tree.coated(Coat(0x68D0A8)).up(height * 0.75).scaled(1, 1, 1.2).ball(height * 0.4)
    rain = Random(1)  # its own, so that the cloud is the same with no rain
    for _ in range(44 if is_on(origin) else 0):
        drop = centre.at(rain.uniform(-1.2, 2), rain.uniform(-2, 1.2), rain.uniform(0.8, 4))
        drop.coated(Coat(0x90D8FF, glow=0.9)).drum(0.022, rain.uniform(0.3, 0.6), 4)
    cloud = centre.at(0.5, -0.5, 5.0).turned(45).coated(Coat(0xFFE0E4, glow=0.3))
    puffs = (-0.2, 0.2, 1.0, 1.45), (-1.6, 0, 0.45, 1.05), (1.4, 0, 0.55, 1.15), (2.6, -0.1, 0.1, 0.7)
    for *place, radius in (*puffs, (-2.7, -0.1, 0.1, 0.62), (-0.7, -1, 0.2, 0.85), (0.6, -1, 0.15, 0.8)):
        puff = cloud.at(*place).scaled(radius, radius, radius * 0.85)
        puff.ball(1, 32)
        for bud in range(9):
            tilted = puff.turned(bud * 137.5).tipped(chance.uniform(30, 100))
            tilted.up(0.72).ball(chance.uniform(0.34, 0.48))
    waterfall(origin.faces(_HALF)[1].at(-2.25), 0x58B8F0)


# With the colours of their light and their shade
ISLANDS = {
    "mazes": (_mazes, 0xE898A0, 0x381840),
    "forge": (_forge, 0xC88060, 0x2C161E),
    "cloud": (_cloud, 0xC8A8E0, 0x302860),
}
