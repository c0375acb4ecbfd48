"""The meshes of a cloud. Plans have y down the screen, and meshes have z up it."""

import math
from collections.abc import Iterator, Sequence
from functools import cache

from mazeblocks.core.dice import Dice
from mazeblocks.gui.rect import Point
from mazeblocks.kinds.cloud.play import look
from mazeblocks.kinds.cloud.play.shapes import BLOCK_SHAPES, WALL_SHAPES, Bar, turned
from mazeblocks.kinds.cloud.rules.pieces import Wall
from mazeblocks.kinds.cloud.view import SHADERS
from mazeblocks.scene.meshes import MeshBuilder, Rib, Station, Vector
from mazeblocks.scene.props import Model, Part

_BEVEL = 0.022
_PLATE_DEPTH = 0.2
_PUFF_DEPTH = 0.09  # they are shaded as balls but all but flat, so that the far ones show too
_RING_BAND = 0.3  # half its width, in markers


class _Contour(Rib):
    """A rib that shrinks its outline towards 0,0 by the factor `out`, as a dome does."""

    def on(self, station: Station) -> Vector:
        return station.x * self.out, self.height, station.z * self.out


@cache
def block_model(letter: str, fine: bool) -> Model:
    body = Part(SHADERS / "block.frag", _build_block, (letter, fine))
    return (body, Part(SHADERS / "glow.frag", MeshBuilder.square, (1.6, 0.02), veil=3)) if fine else (body,)


@cache
def wall_model(wall: Wall, fine: bool) -> Model:
    body = Part(SHADERS / "wall.frag", _build_wall, (wall, fine))
    shaded = fine and wall is not Wall.GATE
    return (body, Part(SHADERS / "wall_shadow.frag", _build_wall_shadow, veil=1)) if shaded else (body,)


def plate_model(size: tuple[int, int]) -> Model:
    return (Part(SHADERS / "plate.frag", _build_plate, size),)


def puffs_model(size: tuple[int, int], reach: float) -> Model:
    return (Part(SHADERS / "puff.frag", _build_puffs, (*size, reach)),)


def ring_model(radius: float) -> Model:
    """`radius` is in markers."""
    return (Part(SHADERS / "ring.frag", _build_ring, (radius,), veil=0),)


def _stations(outline: Sequence[Point]) -> list[Station]:
    stations = []
    for place, (x, y) in enumerate(outline):
        before, after = outline[place - 1], outline[(place + 1) % len(outline)]
        across, down = after[0] - before[0], after[1] - before[1]
        length = math.hypot(across, down)
        stations.append(Station(x, -y, down / length, across / length))
    return [*stations, stations[0]]


def _bar_stations(bar: Bar, steps: int) -> list[Station]:
    stations = [Station(x, -y, out_x, -out_y) for (x, y), (out_x, out_y) in bar.outline(steps)]
    return [*stations, stations[0]]


def _circle(steps: int) -> list[Point]:
    return [turned((0, -1), 360 * step / steps) for step in range(steps)]


def _build_block(builder: MeshBuilder, letter: str, fine: bool) -> None:
    outline, height, flat_top = BLOCK_SHAPES[letter]
    waist = height * 0.38
    leans = (120, 90, 72, 54, 36, 18, 0) if fine else (90, 45, 0)
    profile = [
        _Contour(
            flat_top + (1 - flat_top) * math.sin(math.radians(lean)),
            waist + (height - waist) * math.cos(math.radians(lean)),
            lean,
        )
        for lean in leans
    ]
    builder.sweep(_stations(outline[:: 1 if fine else 2]), [*profile, _Contour(0, height, 0)])


def _build_slab(builder: MeshBuilder, bar: Bar, steps: int, bottom: float, top: float, bevel: float) -> None:
    stations = _bar_stations(bar, steps)
    profile = [Rib(0, bottom, 90), Rib(0, top - bevel, 85), Rib(-bevel, top, 5)]
    builder.sweep(stations, profile)
    builder.fan([profile[-1].on(station) for station in stations[:-1]])


def _build_wall(builder: MeshBuilder, wall: Wall, fine: bool) -> None:
    for bar in WALL_SHAPES[wall]:
        bevel = bar.width * 0.3 if wall is Wall.SPONGE else min(_BEVEL, bar.width / 3)
        _build_slab(builder, bar, 3 if fine else 1, 0, bar.height * look.WALL_HEIGHT, bevel)


def _build_wall_shadow(builder: MeshBuilder) -> None:
    builder.fan([(-0.65, 0.004, 0.26), (0.65, 0.004, 0.26), (0.65, 0.004, -0.26), (-0.65, 0.004, -0.26)])


def _build_plate(builder: MeshBuilder, width: int, height: int) -> None:
    length, depth = width + 2 * look.PLATE_RIM, height + 2 * look.PLATE_RIM
    plate = Bar(0, length, depth, roundness=0.6 / min(length, depth))
    _build_slab(builder, plate, 6, -_PLATE_DEPTH, 0, _BEVEL)


def _puffs(width: int, height: int, reach: float) -> Iterator[tuple[Point, float, float]]:
    """Balls along the rim, each with its radius and the height of its top. None pokes out beyond `reach`."""
    dice = Dice(width * 100 + height)
    usual = 0.26 + math.sqrt(width * height) / 9
    for side, (length, depth) in enumerate(((width, height), (height, width)) * 2):
        count = max(3, round(length / usual / 0.9))
        for step in range(count):
            along = (step + (dice.below(100) - 50) / 250) / count - 0.5
            in_front = step % 2 == 0  # small ones lie on the large
            radius = usual * (0.6 + 0.55 * math.cos(math.pi * along) + dice.below(100) / 400)
            radius *= 0.72 if in_front else 1
            x, y = along * length, -depth / 2 - 0.2 * usual
            kept = min(1, (reach - radius) / math.hypot(x, y))
            yield turned((x * kept, y * kept), 90 * side), radius, -0.02 if in_front else -0.1


def _build_puffs(builder: MeshBuilder, width: int, height: int, reach: float) -> None:
    for (x, y), radius, top in _puffs(width, height, reach):
        stations = [Station(x, -y, out_x, -out_y) for out_x, out_y in _circle(32)]
        leans = [(lean, math.radians(lean)) for lean in range(120, -1, -15)]
        profile = [
            Rib(radius * math.sin(angle), top + _PUFF_DEPTH * (math.cos(angle) - 1), lean)
            for lean, angle in leans
        ]
        builder.sweep([*stations, stations[0]], profile)


def _build_ring(builder: MeshBuilder, radius: float) -> None:
    stations = [Station(0, 0, x, -y) for x, y in _circle(72)]
    builder.sweep([*stations, stations[0]], [Rib(radius + _RING_BAND, 0, 0), Rib(radius - _RING_BAND, 0, 0)])
