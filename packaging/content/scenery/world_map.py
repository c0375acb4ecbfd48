"""Bakes the map's pictures: the regions' islands, the levels' towers and bridges, and the overview's doors.

Each island keeps its two front edges clear for the road that the game draws. The game tints the towers.
"""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise

import numpy as np
from PIL import Image

from content.scenery.pen import Coat, Finish, SolidPen
from content.scenery.props import (
    BRASS,
    HOLLOW,
    IRON,
    LIT,
    STONE,
    TRIM,
    arcade,
    boulder,
    cypress,
    fireflies,
    flame,
    gear,
    house,
    lamp_post,
    opening,
    pavilion,
    pennant,
    pine,
    stairs,
    water_wheel,
)
from content.scenery.shapes import band, shoreline
from content.scenery.site import BuildingSite, Composition, Lighting
from content.scenery.studio import Studio
from mazeblocks.themes.colour import rgb
from mazeblocks.themes.cutouts import CUTOUT_SIZES, ISLAND_SIDE, PITCH, TOWER_GAP, TOWER_SIDE, cutout_file
from mazeblocks.themes.theme import Palette

_HALF = ISLAND_SIDE / 2
_FIRE, _MELT = 0xFF6A1C, Coat(0xFFB040, glow=1)


def _lighting(light: int, shade: int) -> Lighting:
    return Lighting(light, shade, mist=(-4.6, -0.2), pitch=PITCH)


def _island(site: BuildingSite, ground: Coat, lit: Coat) -> SolidPen:
    """Gives the pen where its landmark stands."""
    pen = site.origin
    pen.coated(STONE).up(-0.2).box(ISLAND_SIDE - 0.4, ISLAND_SIDE - 0.4, -8)
    pen.coated(TRIM).up(-0.02).box(ISLAND_SIDE, ISLAND_SIDE, -0.24)
    pen.coated(TRIM).up(-0.42).box(ISLAND_SIDE - 0.2, ISLAND_SIDE - 0.2, -0.1)
    pen.coated(ground).box(ISLAND_SIDE - 0.36, ISLAND_SIDE - 0.36, -0.1)
    for wall in pen.faces(_HALF - 0.2):
        for niche in wall.up(-2.5).along(9, 0.9):
            opening(niche, 0.44, 1.7, lit if site.chance.random() < 0.2 else HOLLOW)
        for pilaster in wall.coated(TRIM).up(-0.5).along(4, 2.7):
            pilaster.box(0.2, 0.2, -7)
    return pen.at(-1.3, 1.3)


def _fall(wall: SolidPen, colour: int) -> None:
    """A stream over the edge that the pen is on."""
    stream = wall.coated(Coat(colour, glow=0.9))
    stream.at(0, 0.15, 0.02).box(0.6, 0.5, -0.05)
    stream.at(0, -0.08).box(0.6, 0.08, -7)
    for streak, top in zip(wall.at(0, -0.13).along(3, 0.19), (-0.5, -0.1, -0.9), strict=True):
        streak.coated(Coat(0xFFF4E0, glow=0.8)).up(top).box(0.04, 0.02, -1.3)
    wall.at(0, -0.3, -1).halo(2, colour, 0.3)


def _mazes(site: BuildingSite) -> None:
    """Rings of arcaded wall that climb to a lantern."""
    centre, roof = _island(site, Coat(0x786078, Finish.TURF), LIT), Coat(0xFFB090)
    for radius, height, start in ((2.65, 0.9, -30), (1.85, 1.9, -90), (1.1, 3.0, -10)):
        gap = 38 / radius
        centre.coated(STONE).prism(band(radius - 0.2, radius + 0.2, start, start + 360 - gap), height)
        coping = band(radius - 0.26, radius + 0.26, start, start + 360 - gap)
        centre.coated(TRIM).up(height).prism(coping, 0.1)
        bays = round(radius * 9)
        for bay in range(bays):
            wall = centre.turned(start + (360 - gap) * (bay + 0.5) / bays).at(radius + 0.2, 0, height - 0.78)
            opening(wall.turned(90), 0.28, 0.62, LIT if site.chance.random() < 0.16 else HOLLOW)
    centre.coated(STONE).drum(0.62, 4.1)
    centre.coated(TRIM).up(4.1).drum(0.9, 0.14)
    pavilion(centre.up(4.24), 1.1, roof, lit=True)
    pennant(centre.up(6.3), Coat(0xFF8070, glow=0.5), 0.8)
    stairs(centre.turned(42).at(0, -1.3, 1.2), 0.55, 1.2, 2)
    flame(centre.at(1.5, -1.7, 0.9), 0.07, 3)
    for x, y, height in ((-3.8, -1.6, 1.9), (-3.1, -1.8, 1.3), (1.7, 3.8, 2.1), (1.9, 3.0, 1.4)):
        cypress(site.origin.at(x, y), height, Coat(0x78C8B8))


def _lamplight(site: BuildingSite) -> None:
    """A lighthouse among pines."""
    ice = Coat(0xC0ECFF, glow=1)
    centre, chance = _island(site, Coat(0x608098, Finish.TURF), Coat(0x60C0F0, glow=0.8)), site.chance
    rock = centre.at(-0.3, 0.3)
    for tier, radius in enumerate((1.9, 1.35)):
        rock.coated(Coat(0xB4C0D0, Finish.COURSES)).prism(shoreline(radius, tier), 0.35 * (tier + 1))
    for storey in range(4):
        radii = 0.9 - 0.1 * storey, 0.8 - 0.1 * storey
        coat = Coat(0x6888C8) if storey % 2 else TRIM
        rock.coated(coat).up(0.7 + storey).lathe([(radii[0], 0), (radii[1], 1)])
        opening(rock.turned(45).at(0, -radii[0] + 0.01, 0.8 + storey), 0.24, 0.5, HOLLOW if storey else LIT)
    gallery = rock.coated(TRIM).up(4.7)
    gallery.drum(0.85, 0.14)
    gallery.up(0.42).ring(0.78, 0.83, 0.04)
    for post in (*gallery.around(14, 0.8), *gallery.up(0.45).around(6, 0.43)):
        post.drum(0.025, 0.45, 6)
    gallery.coated(ice).drum(0.4, 0.9)
    gallery.coated(Coat(0x6888C8)).up(0.9).cone(0.66, 0.75)
    lamp = gallery.up(0.55)
    lamp.halo(2.3, 0x30A8FF, 0.9)
    lamp.turned(-45).beam(8, 1.5, 0x50B8FF, 0.5)
    lamp.at(1.2, -1.2, -0.6).shine(7, 0x4890D0)
    trees = (
        (-3.6, 0.2, 3.1),
        (-3.7, -1.3, 2.2),
        (-2.5, -1.2, 1.6),
        (0.3, 3.7, 3.2),
        (1.6, 3.6, 2.1),
        (-3.6, 3.4, 3),
    )
    for x, y, height in trees:
        pine(site.origin.at(x, y), height, Coat(0x80D8C8), chance)
    cabin = site.origin.at(0.8, 1.4).coated(Coat(0xD0A890, Finish.COURSES))
    house(cabin.scaled(0.75), (1.7, 1.3, 1.1), Coat(0x90A0C0, Finish.COURSES), chance, lit=1)
    lamp_post(site.origin.at(-0.4, -1.0))
    fireflies(centre, 7, 3.6, 0x70E0A0, chance)


def _forge(site: BuildingSite) -> None:
    """A furnace, with its anvil and a gear."""
    centre, chance = _island(site, Coat(0x686060, Finish.TURF), Coat(_FIRE, glow=0.9)), site.chance
    hall = centre.at(-0.4, 0.4)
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
    gear(site.origin.at(0.9, 3.7, 1.1).coated(BRASS).scaled(0.62).tipped(90), 15)
    anvil = site.origin.at(0.9, -0.7).coated(IRON).scaled(0.8)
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
        boulder(site.origin.at(x, y).coated(Coat(0x786868)), size, chance)
    _fall(site.origin.faces(_HALF)[1].at(-1.8), _FIRE)


def _cloud(site: BuildingSite) -> None:
    """Fields and a mill, in the rain."""
    centre, chance = _island(site, Coat(0x787090, Finish.TURF), LIT), site.chance
    for furrow in centre.at(0.6, -0.6).along(8, 0.44):
        furrow.coated(Coat(0x48C898, glow=0.35)).up(0.03).scaled(0.16, 1.7, 0.16).tipped(90).up(-1).drum(1, 2)
    mill = site.origin.at(-0.4, 3.5)
    house(mill.coated(STONE).scaled(0.8), (2, 1.4, 1.4), Coat(0xF09888, Finish.COURSES), chance, lit=0.7)
    water_wheel(mill.at(1.15, 0, 0.7).turned(90).coated(Coat(0xC09878)), 0.7, 0.3)
    for x, y, height in ((-3.6, -1.5, 1.0), (-3.5, -0.2, 1.4), (-3.6, 1.6, 1.2), (1.9, 2.6, 0.8)):
        tree = site.origin.at(x, y)
        tree.coated(Coat(0xA88068)).drum(0.06, height * 0.5, 6)
        tree.coated(Coat(0x68D0A8)).up(height * 0.75).scaled(1, 1, 1.2).ball(height * 0.4)
    for _ in range(44):
        drop = centre.at(chance.uniform(-1.2, 2), chance.uniform(-2, 1.2), chance.uniform(0.8, 4))
        drop.coated(Coat(0x90D8FF, glow=0.9)).drum(0.016, chance.uniform(0.3, 0.6), 4)
    cloud = centre.at(0.5, -0.5, 5.0).turned(45).coated(Coat(0xFFE0E4, glow=0.3))
    puffs = (-0.2, 0.2, 1.0, 1.45), (-1.6, 0, 0.45, 1.05), (1.4, 0, 0.55, 1.15), (2.6, -0.1, 0.1, 0.7)
    for *place, radius in (*puffs, (-2.7, -0.1, 0.1, 0.62), (-0.7, -1, 0.2, 0.85), (0.6, -1, 0.15, 0.8)):
        puff = cloud.at(*place).scaled(radius, radius, radius * 0.85)
        puff.ball(1, 32)
        for bud in range(9):
            tilted = puff.turned(bud * 137.5).tipped(chance.uniform(30, 100))
            tilted.up(0.72).ball(chance.uniform(0.34, 0.48))
    _fall(site.origin.faces(_HALF)[1].at(-1.8), 0x58B8F0)


_ISLANDS = {
    "mazes": (_lighting(0xE08C98, 0x381840), _mazes),
    "lamplight": (_lighting(0x5C8CD0, 0x0C1838), _lamplight),
    "forge": (_lighting(0xB87058, 0x24121A), _forge),
    "cloud": (_lighting(0xC0A0D8, 0x302860), _cloud),
}


_MASONRY = Lighting(light=0xF0ECF0, shade=0x48445C, mist=(-4.4, -0.1), pitch=PITCH)
_DOOR = Lighting(light=0xE8E0FF, shade=0x403868, mist=(-9, -8), pitch=PITCH)
_PALE, _DARK = Coat(0xF0E8FF, glow=0.25), Coat(0x484070)
_GOLD, _BLUE = Coat(0xFFC23D, glow=0.7), Coat(0x14B4FF, glow=0.6)


def _tower(site: BuildingSite) -> None:
    pen = site.origin
    pen.coated(STONE).up(-0.2).box(TOWER_SIDE - 0.24, TOWER_SIDE - 0.24, -8)
    pen.coated(TRIM).up(-0.01).box(TOWER_SIDE, TOWER_SIDE, -0.22)
    pen.coated(Coat(0x807C90)).box(TOWER_SIDE - 0.2, TOWER_SIDE - 0.2, -0.1)
    for wall in pen.faces(TOWER_SIDE / 2 - 0.12):
        for niche in wall.up(-2.1).along(2, 0.74):
            opening(niche, 0.36, 1.4)


def _bridge(pen: SolidPen) -> None:
    length = TOWER_GAP - TOWER_SIDE + 0.12
    arcade(pen.coated(STONE).up(-0.16), 2, length / 2, 8, 0.62)
    pen.coated(TRIM).up(-0.01).box(length, 0.8, -0.16)
    pen.coated(Coat(0x807C90)).box(length, 0.64, -0.1)


def _plinth(site: BuildingSite) -> SolidPen:
    pen = site.origin.up(-0.55)
    pen.coated(Coat(0x8880B0)).up(-0.01).box(2.2, 2.2, -0.3)
    pen.coated(_DARK).box(2.06, 2.06, -0.1)
    return pen


def _daily(site: BuildingSite) -> None:
    """A sundial."""
    pen = _plinth(site)
    pen.coated(_PALE).drum(0.84, 0.16, 48)
    for mark in pen.coated(_DARK).around(12, 0.68):
        mark.box(0.05, 0.16, 0.17)
    pen.coated(_GOLD).up(0.16).turned(70).slab([(-0.5, 0), (0.5, 0), (0.5, 1.3)], 0.09)


def _endless(site: BuildingSite) -> None:
    """A loop that crosses itself."""
    pen = _plinth(site).up(0.9).turned(45).tipped(-PITCH).coated(_PALE)
    turns = (math.tau * step / 80 for step in range(81))
    loop = [(0.95 * math.cos(turn), 0.2 * math.sin(turn), 0.4 * math.sin(2 * turn)) for turn in turns]
    for start, end in pairwise(loop):
        pen.rod(start, end, 0.12, 14)
        pen.at(*start).ball(0.12, 14)


def _library(site: BuildingSite) -> None:
    """A stack of boards."""
    pen = _plinth(site)
    for board, colour in enumerate((0xE88890, 0x68C8B0, 0xF0E8FF)):
        top = pen.up(0.05 + 0.36 * board).turned(12 * board - 24)
        top.coated(Coat(colour, glow=0.25)).box(1.3, 1.3, 0.2)
    corridor = [(-0.65, -0.14), (0.14, -0.14), (0.14, 0.65), (-0.14, 0.65), (-0.14, 0.14), (-0.65, 0.14)]
    top.coated(_DARK).prism(corridor, 0.21)


def _editor(site: BuildingSite) -> None:
    """The last of four rooms, on its way into place."""
    pen = _plinth(site)
    for x, y in ((-0.38, -0.38), (-0.38, 0.38), (0.38, -0.38)):
        pen.at(x, y).coated(_PALE).box(0.66, 0.66, 0.36)
    pen.at(0.38, 0.38, 0.85).coated(_BLUE).box(0.66, 0.66, 0.36)


_FURNITURE = {
    "tower": (_MASONRY, _tower),
    "falling": (_MASONRY, lambda site: _bridge(site.origin)),  # as it runs to the right
    "rising": (_MASONRY, lambda site: _bridge(site.origin.turned(90))),
    "daily": (_DOOR, _daily),
    "endless": (_DOOR, _endless),
    "library": (_DOOR, _library),
    "editor": (_DOOR, _editor),
}


_SUBJECTS = _ISLANDS | _FURNITURE
_GREY = 0x60  # dark enough that a glow in front of it is seldom clipped
_HAZIEST = 0.74  # the studio's distance leaves this much of a solid at the top of a picture


def bake(name: str) -> Image.Image:
    """Renders it on black and on grey: the difference gives its opacity, which is stored to the right."""
    (units, pixels), (lighting, build) = CUTOUT_SIZES[name], _SUBJECTS[name]
    site = BuildingSite(name, Composition(name, units, ((0, 0), (0, 0)), ()), 1, lighting)
    build(site)
    on_black, on_grey = (
        np.asarray(Studio().picture(site, Palette(*[rgb(air * 0x010101)] * 8), (pixels, pixels), 2)) / 255
        for air in (0, _GREY)
    )
    solid = np.clip(1 - (on_grey - on_black).max(axis=2, keepdims=True) * 255 / _GREY, 0, 1)
    cleared = np.minimum(1 / _HAZIEST, 1 / np.maximum(solid, 0.01))
    colours = np.minimum(1, on_black * cleared)
    opacity = np.maximum(solid * cleared, colours.max(axis=2, keepdims=True))  # a glow has no solid in it
    from_edge = np.minimum(np.arange(pixels), np.arange(pixels)[::-1])
    fade = np.clip(np.minimum.outer(from_edge, from_edge) / (pixels * 0.03), 0, 1)[..., None]
    both = np.hstack([colours * fade, (opacity * fade).repeat(3, axis=2)])
    return Image.fromarray((both * 255).round().astype(np.uint8))


def _save(name: str) -> None:
    bake(name).save(cutout_file(name), quality=90, subsampling=0, optimize=True)


def jobs() -> dict[str, Callable[[], None]]:
    return {f"map/{name}": partial(_save, name) for name in _SUBJECTS}
