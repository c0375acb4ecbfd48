"""Standing stones on a heather moor, their carvings faintly alight."""

from random import Random

from content.scenery.pen import Coat, Finish, SolidPen
from content.scenery.props import boulder, fireflies
from content.scenery.shapes import polar, shoreline
from content.scenery.site import BuildingSite, Lighting

LIGHTING = Lighting(light=0xA0B0C4, shade=0x1C2440, mist=(-4.4, 1.2), pitch=31, sun=(-0.5, -0.65, 0.55))
_GRANITE = Coat(0xF0F0FF, Finish.TURF)
_TURFS = [Coat(colour, Finish.TURF) for colour in (0x90C0A8, 0x88B0A8, 0xA898C0)]
_HEATHER = [Coat(colour, glow=0.1) for colour in (0xE090D8, 0xB888D8, 0xC878B8)]
_WISP = 0x70E0B8


def build(site: BuildingSite) -> None:
    chance = site.chance
    first, second = site.landmarks()
    _knoll(first, 4.7, chance)
    _circle(first, chance)
    _knoll(second, 3.6, chance)
    _menhir(second.turned(30), 6, chance, carved=True)
    second.at(1, -1.6, 2).shine(5, 0x308068)
    for stone in second.turned(20).around(5, 2.7):
        _menhir(stone, chance.uniform(1.1, 1.9), chance)
    for index, pen in enumerate(site.outskirts(-1.4)):
        _knoll(pen, 1.9, chance)
        if index % 3 == 2:
            _trilithon(pen.turned(20).scaled(0.8), chance)
        else:
            _menhir(pen.turned(30), chance.uniform(2, 3), chance, carved=index % 3 == 0)
    for landmark in (first, second):
        fireflies(landmark, 9, 7, _WISP, chance)


def _knoll(pen: SolidPen, radius: float, chance: Random) -> None:
    seed = chance.random()
    for tier in range(9):
        reach = radius + tier * 0.95
        outline = shoreline(reach, seed + tier // 3, 0.09, 90)
        terrace = pen.up(-0.45 * tier)
        terrace.coated(_TURFS[tier % 3]).prism(outline, -0.5)
        for x, y in chance.sample(outline, 9 if tier < 6 else 0):
            inside = terrace.at(x * (1 - 0.4 / reach), y * (1 - 0.4 / reach))
            if chance.random() < 0.25:
                boulder(inside.coated(_GRANITE), chance.uniform(0.2, 0.5), chance)
            else:
                _heather(inside.coated(chance.choice(_HEATHER)), chance)


def _heather(pen: SolidPen, chance: Random) -> None:
    for _ in range(14):
        sprig = (
            pen.turned(chance.uniform(0, 360)).at(0, -chance.uniform(0, 0.35)).tipped(chance.uniform(0, 35))
        )
        sprig.scaled(chance.uniform(0.3, 0.6)).lathe([(0.03, 0), (0.16, 0.45), (0, 1)], 4)


def _menhir(pen: SolidPen, height: float, chance: Random, *, carved: bool = False) -> None:
    half = 0.2 + height * 0.115
    shoulder = chance.uniform(0.75, 0.9)
    profile = [(0.9, -0.1), (1.1, 0.35), (0.9, shoulder), (0.45, 1), (0, 1.01)]
    stone = pen.tipped(chance.uniform(-4, 2))
    stone.coated(_GRANITE).scaled(half * 1.15, half * 0.62, height).lathe(profile, 6)
    if carved:
        face = stone.coated(Coat(0x90E8C8, glow=0.9)).at(0, -half * 0.6, height * 0.55).scaled(half)
        angles = range(0, 900, 20)
        outer = [polar(0.08 + angle / 2100, angle) for angle in angles]
        face.slab(outer + [polar(0.02 + angle / 2100, angle) for angle in reversed(angles)], 0.03)
        for notch in range(3):
            face.up(-0.8 - 0.22 * notch).box(0.5 - 0.14 * notch, 0.05, 0.06)
        face.halo(2.2, _WISP, 0.25)


def _trilithon(pen: SolidPen, chance: Random) -> None:
    for upright in pen.along(2, 1.45):
        _menhir(upright, 2.6, chance)
    lintel = [(-1.2, 0), (1.22, 0.02), (1.28, 0.34), (1.08, 0.52), (-1.05, 0.48), (-1.26, 0.3)]
    pen.coated(_GRANITE).up(2.42).slab(lintel, 0.66)


def _circle(pen: SolidPen, chance: Random) -> None:
    for index, place in enumerate(pen.turned(25).around(8, 3.6)):
        if index in (2, 3, 4, 5, 6):
            _trilithon(place, chance)
        else:
            _menhir(place, chance.uniform(1.2, 1.8), chance)
    pen.coated(_GRANITE).drum(0.8, 0.4, 7)
    pen.coated(Coat(0x70C8A8, glow=0.55)).ring(1.7, 1.77, 0.02)
    pen.up(1.1).coated(Coat(0xC0F8E0, glow=1)).ball(0.15)
    pen.up(1.1).halo(2, _WISP, 0.55)
    pen.up(1.3).shine(6.5, 0x48A888)
