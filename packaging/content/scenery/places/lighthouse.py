"""The top of the lighthouse, high over a heavy sea, and the ships that wait for it."""

import math
from random import Random

from content.scenery.pen import Coat, Finish, SolidPen
from content.scenery.props import BRASS, HOLLOW, IRON, LIT, TIMBER, TRIM, flame, hoop, opening, pennant
from content.scenery.shapes import Spot, arc, sunflower
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(light=0xA8B8E0, shade=0x141C40, mist=(-3.4, 2.2), pitch=24, sun=(0.85, -0.15, 0.55))
_WHITE, _RED = Coat(0xFFFFFF, Finish.MASONRY), Coat(0xF05850, Finish.MASONRY)
_ROOF, _LENS, _FIRE = Coat(0xF05850), Coat(0x6898C0, Finish.CRYSTAL), Coat(0xFFE8B0, glow=1)
_SEA, _FOAM = Coat(0x5888B8), Coat(0xE0F0FF, glow=0.06)
_ROCK, _CANVAS = Coat(0x788098), Coat(0xFFF0D8, glow=0.12)


def build(site: BuildingSite, *, lit: bool = False) -> None:
    chance = site.chance
    first, second = site.composition.landmarks
    gallery = site.under((first[0], first[1] + (2.2 if first[1] < 0 else 0.6)), 10.5)
    _tower(gallery, lit=lit)
    if lit:
        _fire(site, gallery.up(3))
    horizon = site.half_size[1] - (8.6 if second[0] > 0 else 5)  # the moon stays under the HUD
    _sea(site, horizon)
    _ship(site.under((second[0] + 0.4, second[1] - 2.2), 0.3).turned(42).tipped(-5))
    moon = (second[0] + 1.5, horizon + 1.9) if second[0] > 0 else (-7.5, horizon + 2)
    _moon(site, moon)
    for index, (x, y) in enumerate(site.composition.outskirts[:8]):
        pen = site.under((x, min(y, horizon - 1.6)), -0.6)
        if y > 0 and index == 1 and second[0] > 0:
            continue  # the ship is there
        if y > 0 and index != 2:
            _ship(pen.up(0.3).scaled(0.3).turned(chance.uniform(15, 70)))
        else:
            _stack(pen, chance)
    for pen in site.scattered(800, -40):
        if site.spot_of(pen)[1] > horizon + 0.6:
            pen.halo(chance.uniform(0.06, 0.15), 0xD0DCFF, chance.uniform(0.3, 1))
    for x, y in ((5.4, 7.4), (6.8, 8.5), (-5, 6), (-6.2, 3.8), (4.9, -3)):
        _gull(site.under((first[0] + x, first[1] + y), 12).turned(45), chance)


def _sea(site: BuildingSite, horizon: float) -> None:
    """Rows of crests, like the waves of a toy theatre, that grow from the horizon towards the eye."""
    chance, (across, up), y = site.chance, site.half_size, horizon
    while y > -up - 2:
        size = 0.3 + 0.9 * min(1, (horizon - y) / 15)
        row, x = site.under((0, y), -1.7 + 1.3 * size).turned(45), -across - chance.uniform(1, 5)
        crest: list[Spot] = []
        while x < across + 1:
            length, height = size * chance.uniform(3, 5), size * chance.uniform(0.5, 1)
            for share in (step / 14 for step in range(14)):
                trough = math.sin(math.pi * share**0.72)
                crest.append(
                    (
                        x + length * share,
                        0.3 * math.sin((x + length * share) * 0.35 + y * 2) * size - height * trough,
                    )
                )
            x += length
        row.coated(_SEA).slab([(crest[0][0], -4), *crest, (crest[-1][0], -4)], 0.02)
        for start in range(14, len(crest) - 14, 14):
            cap = crest[start - 5 : start + 5]
            hem = [
                (x, z - size * 0.2 * math.sin(math.pi * at / 9) ** 2 - 0.005) for at, (x, z) in enumerate(cap)
            ]
            if chance.random() < 0.75:
                row.coated(_FOAM).slab([*cap, *reversed(hem)], 0.08)
        y -= size * 1.35


def _moon(site: BuildingSite, spot: Spot) -> None:
    middle = site.under(spot, -40)
    middle.halo(9, 0x5078B8, 0.6)
    disc = site.under(spot, 3).turned(45).tipped(90 - site.lighting.pitch)
    disc.coated(Coat(0xC0CCE4, glow=1)).drum(1.3, 0.01, 64)
    for x, y, radius in ((-0.45, 0.4, 0.34), (0.35, -0.45, 0.24), (0.5, 0.35, 0.15), (-0.35, -0.5, 0.12)):
        disc.coated(Coat(0xA8B6D4, glow=1)).at(x, y).drum(radius, 0.02)
    for step in range(4):
        site.under((spot[0], spot[1] - 4 - 3 * step), 2.5).shine(8, 0x506890)


def _railing(pen: SolidPen, radius: float, height: float) -> None:
    for share in (0.5, 1):
        hoop(pen.coated(IRON).up(height * share), radius, 0.045 * share)
    for post in pen.coated(IRON).around(round(radius * 8), radius):
        post.drum(0.035, height, 6)


def _tower(pen: SolidPen, *, lit: bool) -> None:
    """The pen is on its gallery."""
    for band in range(7):
        top, foot = 2.5 + 0.17 * band, 2.5 + 0.17 * (band + 1)
        shaft = pen.up(-1 - 2.3 * band)
        shaft.coated(_WHITE if band % 2 else _RED).lathe([(foot, -2.3), (top, 0)], 64)
        if band % 2:
            opening(
                shaft.turned(20 + 14 * band).at(0, -foot + 0.04, -1.7),
                0.5,
                1.1,
                LIT if lit or band == 1 else HOLLOW,
            )
    pen.coated(TRIM).lathe([(2.5, -1.2), (2.7, -1), (2.7, -0.4), (3.8, -0.25), (3.8, 0), (0, 0)], 64)
    for corbel in pen.coated(TRIM).around(20, 2.5):
        corbel.turned(-90).slab([(0, -1.5), (0.35, -1.3), (0.5, -0.75), (1.1, -0.3), (0, -0.3)], 0.24)
    _railing(pen, 3.65, 0.9)
    pen.coated(_WHITE).drum(2.25, 1.3, 48)
    opening(pen.turned(62).at(0, -2.25), 0.6, 1.1)
    flame(pen.turned(40).at(0, -2.55, 0.8), 0.1, 3)
    room = pen.up(1.3)
    room.coated(IRON).drum(2.4, 0.14, 48)
    ribs = [
        (1.2 * math.cos(math.radians(a)) + 0.1 * (a // 6 % 2), 1.7 + 1.35 * math.sin(math.radians(a)))
        for a in range(-72, 78, 6)
    ]
    room.coated(_FIRE if lit else _LENS).lathe(ribs, 32)
    room.coated(BRASS).lathe([(0.9, 0.1), (0.5, 0.3), (0.5, 0.5)])
    for frame in room.coated(BRASS).up(1.7).around(3):
        hoop(frame.turned(15).scaled(1, 1, 1.1).tipped(90), 1.3, 0.04)
    for bar in room.coated(IRON).turned(27).around(10, 2.15):
        bar.box(0.08, 0.08, 3.2)
    if not lit:
        room.up(1.6).halo(3.2, 0x4070A8, 0.3)
    cap = room.up(3.2).coated(_ROOF)
    cap.drum(2.6, 0.16, 48)
    cap.up(0.16).cone(2.6, 2.9, 48)
    for rib in cap.turned(27).around(10):
        rib.rod((0, 2.6, 0.16), (0, 0, 3.06), 0.04)
    cap.coated(BRASS).up(3.15).ball(0.24)


def _fire(site: BuildingSite, lantern: SolidPen) -> None:
    """Its glow, its light on the gallery and the sea, and two beams, each a row of halos."""
    lantern.halo(3, 0xFFE0A0, 0.6)
    lantern.halo(10, 0xFF9C38, 0.7)
    for side in lantern.around(6, 3.4):
        side.shine(5.5, 0x906028)
    x, y = site.spot_of(lantern)
    for across, up in ((0.97, 0.24), (-0.97, -0.1)):
        for far in (1.5 * 1.05**step for step in range(68)):
            beam = site.under((x + across * far, y + up * far), 14)
            beam.halo(1.1 + 0.2 * far, 0xFFB858, 0.17 - 0.003 * far)
    for step in range(-2, 3):
        site.under((x + 4 * step, y - 7 + abs(step)), 2.5).shine(8, 0x805020)


def _stack(pen: SolidPen, chance: Random) -> None:
    """Columns of basalt, tallest in the middle."""
    tallest = chance.uniform(2.2, 3.4)
    for index, spot in enumerate(sunflower(1.6, 13)):
        height = tallest * (1 - index / 16) * chance.uniform(0.8, 1.1)
        pen.coated(_ROCK).at(*spot, height).drum(0.52, -height - 2, 6)


def _ship(pen: SolidPen) -> None:
    side = arc(7, 60, 120, 12, (0, -6.06))
    hull = side + [(x, -y) for x, y in reversed(side[1:-1])]
    for strake in range(6):
        coat = Coat(0xE8D8C0) if strake == 4 else TIMBER
        pen.coated(coat).up(0.28 * strake - 0.7).scaled(0.8 + 0.04 * strake).prism(hull, 0.3)
    pen.coated(TIMBER).at(2.1, 0, 0.9).box(1.5, 1.2, 0.75)
    for window in pen.at(2.1, -0.6, 1.1).along(3, 0.42):
        opening(window, 0.2, 0.36, LIT)
    pen.coated(TIMBER).rod((-3, 0, 0.9), (-4.9, 0, 1.7), 0.05)
    flame(pen.at(3.1, 0, 2.1), 0.13, 3.6)
    flame(pen.at(-0.3, -0.8, 1.4), 0.1, 3.6)
    for x, height in ((-1.4, 6), (0.9, 7)):
        mast = pen.at(x)
        mast.coated(TIMBER).drum(0.06, height, 8)
        pennant(mast.up(height).scaled(0.7), Coat(0xFF6858), 0.6)
        foot = 1.9
        for width, share in ((3.2, 0.4), (2.5, 0.32), (1.8, 0.22)):
            drop = (height - 2) * share
            sail = mast.up(foot).turned(-28)
            belly = arc(1, 235, 305, 8, (0, 0.82))
            sail.coated(_CANVAS).scaled(width * 0.78, 2, 1).prism(
                [*belly, *((x, y + 0.01) for x, y in belly[::-1])], drop - 0.14
            )
            sail.coated(TIMBER).up(drop - 0.14).box(width, 0.07, 0.07)
            foot += drop
    pen.coated(_CANVAS).slab([(-4.7, 1.8), (-2.6, 1.9), (-1.7, 5.4)], 0.02)


def _gull(pen: SolidPen, chance: Random) -> None:
    wing = [(0, -0.07), (0.3, 0.13), (0.75, 0.06), (0.3, 0.26)]
    outline = [*wing, (0, 0.06), *((-x, y) for x, y in wing[:0:-1])]
    pen.coated(_CANVAS).scaled(chance.uniform(0.6, 0.95)).turned(chance.uniform(-25, 25)).slab(outline, 0.02)
