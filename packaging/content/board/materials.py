"""What boards are made of. A material is grey: a theme colours it.

Each covers two rooms by two and repeats, and lengths are in cells.
"""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazeblocks.themes.materials import MATERIAL_PIXELS

Field = NDArray[np.float64]

_PIXELS = 2 * MATERIAL_PIXELS  # it is reduced afterwards
_PIXEL = 2 / _PIXELS
X, Y = np.meshgrid(*[(np.arange(_PIXELS) + 0.5) * _PIXEL] * 2)
_NONE = np.zeros_like(X)


class Surface(NamedTuple):
    tone: Field  # about 1
    height: Field
    inlay: Field = _NONE  # how much of the theme's second colour shows


class Tiles(NamedTuple):
    """For each pixel, the tile that it is on."""

    edge: Field  # how far it is from a joint
    luck: Field  # from 0 to 1
    x: Field  # from the tile's middle
    y: Field

    def pillows(self, joint: float, bevel: float) -> Field:
        return bevel * np.sqrt(ramp(joint, joint + bevel, self.edge) + 1e-4)

    def facets(self) -> Field:
        """Each leans its own way."""
        return np.asarray(self.x * np.cos(40 * self.luck) + self.y * np.sin(40 * self.luck))


def ramp(low: float, high: float, value: Field) -> Field:
    part = np.clip((value - low) / (high - low), 0, 1)
    return part * part * (3 - 2 * part)


def within(distance: Field, reach: float) -> Field:
    return ramp(reach + 0.003, reach - 0.003, np.abs(distance))


def luck_of(column: Field, row: Field, seed: int = 0) -> Field:
    table = np.random.default_rng(seed).random((256, 256))
    return np.asarray(table[column.astype(int) % 256, row.astype(int) % 256])


def noise(across: int, down: int, seed: int, octaves: int = 4) -> Field:
    """About 0, with that many bumps each way."""
    total = _NONE
    for octave in range(octaves):
        columns, rows = across << octave, down << octave
        (column, right), (row, lower) = divmod(X * columns / 2, 1), divmod(Y * rows / 2, 1)
        for dx, dy in product((0, 1), repeat=2):
            weight = ramp(1 - dx, dx, right) * ramp(1 - dy, dy, lower)
            luck = luck_of((column + dx) % columns, (row + dy) % rows, 10 * seed + octave)
            total = total + weight * (luck - 0.5) / 1.9**octave
    return total


def crazed(count: int, seed: int, *, warp: float = 0, jitter: float = 1, rows: int = 0) -> Tiles:
    """Cells round scattered points. With no jitter they are hexagons."""
    rows = rows or count
    x, y = X + warp * noise(8, 8, seed), Y + warp * noise(8, 8, seed + 1)
    found = []
    for dx, dy in product((-1, 0, 1), repeat=2):
        column, row = np.floor(x * count / 2) + dx, np.floor(y * rows / 2) + dy
        first, second, luck = (luck_of(column % count, row % rows, seed + part) for part in range(3))
        stagger = (1 - jitter) * (row % 2 - 0.5) / 2
        right = x - (column + 0.5 + stagger + jitter * 0.8 * (first - 0.5)) * 2 / count
        lower = y - (row + 0.5 + jitter * 0.8 * (second - 0.5)) * 2 / rows
        found.append((np.hypot(right, lower), luck, right, lower))
    fields = np.array(found)
    nearest, second = np.take_along_axis(fields, np.argsort(fields[:, :1], axis=0)[:2], axis=0)
    apart = np.hypot(*(nearest[2:] - second[2:]))
    return Tiles((second[0] ** 2 - nearest[0] ** 2) / (2 * apart), *nearest[1:])


def courses(columns: int, rows: int, *, bond: float = 0.5, warp: float = 0) -> Tiles:
    """Rows of oblongs, each row shifted by `bond` of one."""
    row, down = divmod((Y + warp * noise(10, 10, 1, 2)) * rows / 2, 1)
    column, across = divmod((X + warp * noise(10, 10, 2, 2)) * columns / 2 + bond * row, 1)
    x, y = (across - 0.5) * 2 / columns, (down - 0.5) * 2 / rows
    edge = np.minimum(1 / columns - np.abs(x), 1 / rows - np.abs(y))
    return Tiles(edge, luck_of(column % columns, row % rows), x, y)


def slate() -> Surface:
    layer, part = divmod(5 * noise(3, 6, 1, 4), 1)
    tone = 1 + 0.075 * layer + 0.1 * noise(12, 60, 2, 2)
    return Surface(tone, 0.009 * (layer + ramp(0, 0.16, part)), 0.5 * ramp(0.5, 0.6, noise(70, 70, 3, 2)))


def granite() -> Surface:
    stones, grit = crazed(7, 1, warp=0.05), noise(90, 90, 4, 2)
    moss = ramp(0.26, 0.4, noise(5, 5, 5) + 0.3 * ramp(0.04, 0, stones.edge) + 0.2 * grit)
    tone = (0.88 + 0.24 * stones.luck + 0.16 * grit) * (1 - 0.4 * within(stones.edge, 0.004) * (1 - moss))
    height = stones.pillows(0, 0.012) * (1 - moss) + moss * (0.014 + 0.004 * grit)
    return Surface(tone + 0.25 * stones.facets(), height, moss)


def cobbles() -> Surface:
    setts = crazed(14, 3, warp=0.01, jitter=0.45, rows=16)
    dome = -2.2 * (setts.x**2 + setts.y**2)
    tone = (0.86 + 0.3 * setts.luck + 0.1 * noise(50, 50, 1, 2)) * (1 - 0.42 * within(setts.edge, 0.006))
    glint = ramp(0.04, 0, np.hypot(setts.x + 0.015, 1.8 * (setts.y + 0.026))) * ramp(0.3, 1, setts.luck)
    return Surface(tone, 0.5 * setts.pillows(0.003, 0.022) + dome, 0.6 * glint)


def brick() -> Surface:
    bricks = courses(8, 18, warp=0.006)
    tone = (0.86 + 0.3 * bricks.luck + 0.16 * noise(30, 30, 1)) * (1 - 0.42 * within(bricks.edge, 0.006))
    return Surface(
        tone, 0.7 * bricks.pillows(0.004, 0.012), 0.6 * (bricks.luck > 0.86) * (bricks.edge > 0.006)
    )


def ore() -> Surface:
    """Hewn rock, in which crystals gather here and there."""
    rock, gems = crazed(9, 7, warp=0.015), crazed(17, 2)
    along, across = gems.facets(), gems.y * np.cos(40 * gems.luck) - gems.x * np.sin(40 * gems.luck)
    size = 0.055 * ramp(0.0, 0.35, noise(4, 4, 8, 1)) * (0.4 + 0.6 * gems.luck) * (gems.luck > 0.3)
    crystal = ramp(0.003, -0.003, np.abs(along) + 1.9 * np.abs(across) - size) * (size > 0.016)
    tone = 1 + 0.18 * np.cos(40 * rock.luck) + 0.8 * rock.facets() + 0.08 * noise(40, 40, 2)
    tone += crystal * (1 + 0.2 * np.sign(across) + 0.1 * np.sign(along) - tone)
    return Surface(tone, 0.6 * rock.pillows(0, 0.008) + 0.006 * crystal, crystal)


def timber() -> Surface:
    """A winter's logs, stacked end on."""
    logs = crazed(7, 11, jitter=0.12, rows=8)
    radius = np.hypot(logs.x, logs.y) + 0.007 * noise(16, 16, 1, 2)
    inside = np.minimum(logs.edge, 0.128 + 0.014 * logs.luck - radius)
    split = within(logs.facets(), 0.002) * ramp(0.12, 0.05, radius) * (logs.x > 0) * (logs.luck > 0.4)
    rings = 0.11 * np.tanh(2 * np.cos(210 * radius + 6 * logs.luck) + 1)
    wood = (0.9 + 0.18 * logs.luck + rings) * (1 - 0.4 * split)
    cut = ramp(0.002, 0.012, inside)
    return Surface(0.62 + (wood - 0.62) * cut, 0.006 * cut, 0.4 * cut * ramp(0.04, 0, radius))


def planks() -> Surface:
    boards = courses(2, 12, bond=0)
    nail = np.hypot(np.abs(boards.x) - 0.38, boards.y)
    grain = noise(4, 70, 1, 3) + 0.3 * np.sin(30 * noise(3, 12, 2, 2) + 20 * boards.luck)
    tone = (0.88 + 0.26 * boards.luck + 0.2 * grain) * (1 - 0.55 * within(boards.edge, 0.005))
    height = 0.7 * boards.pillows(0.003, 0.01) + 0.006 * ramp(0.018, 0, nail)
    return Surface(tone * (1 - 0.4 * within(nail - 0.016, 0.003)), height, within(nail, 0.012))


def lapis() -> Surface:
    stars = crazed(13, 5)
    star = np.sqrt(np.abs(stars.x)) + np.sqrt(np.abs(stars.y)) - 0.42 * (stars.luck - 0.52)
    tone = 1 + 0.34 * noise(7, 7, 1, 5) + 0.12 * ramp(0.05, 0, np.abs(noise(4, 4, 2, 5)))
    return Surface(tone, _NONE, ramp(0.02, -0.02, star))


def enamel() -> Surface:
    """Plates laid corner to corner, as a lantern room's panes are, with a stud where they meet."""
    (first, along), (second, across) = divmod(3 * (X + Y), 1), divmod(3 * (X - Y), 1)
    seams = (0.5 - np.abs(np.array([along, across]) - 0.5)) / 4.24
    seam, stud = seams.min(axis=0), np.hypot(*seams)
    luck = luck_of((first + second) % 12, (first - second) % 12)
    tone = 0.86 + 0.14 * luck + 0.2 * (1 - along) + 0.1 * noise(12, 12, 1)
    height = 0.008 * ramp(0, 0.02, seam) + 0.012 * ramp(0.02, 0, stud)
    return Surface(tone * (1 - 0.3 * within(seam, 0.003) * (stud > 0.014)), height, 0.4 * within(stud, 0.011))


def flagstones() -> Surface:
    flags = courses(4, 6, warp=0.012)
    grass = ramp(0.016, 0.004, flags.edge - 0.03 * noise(6, 6, 2) + 0.014 * noise(90, 90, 3, 1))
    tone = (0.92 + 0.16 * flags.luck + 0.12 * noise(14, 14, 1)) * (1 - 0.35 * within(flags.edge, 0.004))
    return Surface(tone, 0.6 * flags.pillows(0.002, 0.014), grass * ramp(-0.1, 0.1, noise(6, 6, 2)))


def parquet() -> Surface:
    """Pavers in threes, each three across its neighbours."""
    lying, standing = courses(6, 18, bond=0), courses(18, 6, bond=0)
    turned = (np.floor(3 * X) + np.floor(3 * Y)) % 2 == 1
    pavers = Tiles(*np.where(turned, standing, lying))
    tone = (0.88 + 0.16 * pavers.luck + 0.08 * turned) * (1 - 0.35 * within(pavers.edge, 0.004))
    return Surface(tone + 0.1 * noise(30, 30, 1), 0.6 * pavers.pillows(0.002, 0.01))


def shingles() -> Surface:
    upper = courses(12, 14)
    lip = np.hypot(upper.x, upper.y + 1 / 84) - 1 / 12
    below = (lip > 0) & (upper.y > -1 / 84)
    luck = np.where(below, np.roll(upper.luck, -_PIXELS // 28, axis=0), upper.luck)
    gap = np.where(upper.y > -1 / 84, lip, np.abs(upper.x) - 1 / 12)
    shadow = np.where(below, 0.72 + 2.5 * lip, 1 + 1.6 * upper.y) * (1 - 0.35 * within(gap, 0.004))
    return Surface((0.94 + 0.24 * luck + 0.1 * noise(40, 12, 1)) * shadow, _NONE)


def basalt() -> Surface:
    columns = crazed(7, 2, warp=0.012, jitter=0.15, rows=8)
    tone = (0.84 + 0.32 * columns.luck + 0.14 * noise(40, 40, 1)) * (1 - 0.5 * within(columns.edge, 0.005))
    weed = within(columns.edge, 0.008) * ramp(0.1, 0.3, noise(5, 5, 2))
    return Surface(tone + 0.4 * columns.facets(), columns.pillows(0.003, 0.016), weed)


def chart() -> Surface:
    """A sea's depths, with their contours."""
    depth = 6 * noise(3, 3, 4, 3)
    slope = np.hypot(*np.gradient(depth, _PIXEL)) + 0.01
    contour = within((depth - np.round(depth)) / slope, 0.003)
    return Surface(1 + 0.06 * np.floor(depth) + 0.05 * noise(60, 60, 1, 2), _NONE, 0.45 * contour)


def steel() -> Surface:
    plates = courses(4, 4, bond=0)
    rivet = np.hypot(np.abs(plates.x) - 0.165, np.abs(plates.y) - 0.165)
    tone = 0.92 + 0.14 * plates.luck + 0.14 * noise(3, 120, 1, 2) - 0.3 * (plates.x + plates.y)
    height = 0.5 * plates.pillows(0.002, 0.01) + 0.014 * ramp(0.028, 0, rivet)
    return Surface(tone * (1 - 0.45 * within(plates.edge, 0.004)), height, 0.8 * within(rivet, 0.02))


def mosaic() -> Surface:
    chips = courses(26, 26, bond=0, warp=0.008)
    ring = np.round(13 * (np.abs((X - chips.x) % 1 - 0.5) + np.abs((Y - chips.y) % 1 - 0.5)))
    tone = (0.9 + 0.24 * chips.luck) * (1 - 0.35 * within(chips.edge, 0.004))
    return Surface(tone, 0.4 * chips.pillows(0.002, 0.008), 0.6 * (ring % 4 == 1) * (chips.edge > 0.004))


def marble() -> Surface:
    vein = np.abs(np.sin(np.pi * (X + 2 * Y + 1.6 * noise(3, 3, 1, 6))))
    fine = np.abs(np.sin(np.pi * (2 * X - Y + 2.5 * noise(4, 4, 2, 5))))
    inlay = 0.5 * ramp(0.09, 0, vein) + 0.22 * ramp(0.07, 0, fine) + 0.1 * ramp(0.5, 0, vein)
    return Surface(1 + 0.24 * noise(5, 5, 3, 5), _NONE, inlay)


def bronze() -> Surface:
    """Turned on a lathe, as a watch's plates are."""
    x, y = X % 1 - 0.5, Y % 1 - 0.5
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    tone = 1 + 0.16 * np.cos(2 * angle - 1.4) + 0.04 * np.sin(260 * radius)
    teeth = radius - 0.385 - 0.018 * np.clip(3 * np.sin(20 * angle), -1, 1)
    return Surface(tone, 0.006 * ramp(0.006, -0.006, teeth), 0.35 * within(teeth, 0.003))


MATERIALS: list[Callable[[], Surface]] = [
    *(slate, granite, cobbles, brick, ore, timber, planks, lapis, enamel),
    *(flagstones, parquet, shingles, basalt, chart, steel, mosaic, marble, bronze),
]


def paint(surface: Surface) -> Image.Image:
    """Its shade, where mid-grey is the theme's colour, and to the right of that its inlay."""
    height = surface.height
    slope = (np.roll(height, (-1, -1), (0, 1)) - np.roll(height, (1, 1), (0, 1))) / (2 * _PIXEL)
    shade = surface.tone * (1 + 0.2 * np.tanh(slope))
    return _grey(np.hstack([shade / shade.mean() / 2, surface.inlay]))


def paint_ice() -> Image.Image:
    """Up to 0.5 it is facets and their cracks. Above that it is rime, which grows from a room's corners."""
    shards = crazed(10, 21)
    facets = 0.14 + 0.2 * shards.luck + 0.45 * shards.facets()
    ice = facets + (0.5 - facets) * within(shards.edge, 0.003)
    x, y = 0.48 - np.abs(X % 1 - 0.5), 0.48 - np.abs(Y % 1 - 0.5)
    spike, part = divmod(np.arctan2(y, x) / (np.pi / 2) * 5, 1)
    length = 0.05 + 0.11 * luck_of(spike + 8 * np.floor(2 * X), np.floor(2 * Y))
    rime = ramp(0.004, -0.004, np.hypot(x, y) - 0.085 - length * (1 - np.abs(2 * part - 1)))
    return _grey(ice + (0.8 + 0.2 * (part > 0.5) - ice) * rime)


def _grey(field: Field) -> Image.Image:
    return Image.fromarray(np.round(255 * np.clip(field, 0, 1)).astype(np.uint8)).reduce(2)
