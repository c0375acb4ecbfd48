"""The pieces that stand on a maze, modelled as distance fields and marched once into sprites.

Lengths are in cells. x runs right, y up, and z away from the player.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image

from content.board.materials import Field, ramp
from mazeblocks.kinds.maze.play.drawing import DIGITS, KEY_COLOURS, SYMBOLS
from mazeblocks.kinds.maze.view.sprites import SPRITE_SIZE
from mazeblocks.themes.colour import rgb
from mazeblocks.ui.toolkit.pen import spikes
from mazeblocks.ui.toolkit.rect import Point

_PIXELS, _OVERSAMPLING = 176, 2
_KEYLINE = 0.011
_SUN = np.array([-0.55, 0.66, -0.51])


class Hit(NamedTuple):
    x: Field
    y: Field
    z: Field
    light: Field  # from 0 to 1


class Solid(NamedTuple):
    distance: Callable[[Field, Field, Field], Field]
    paint: Callable[[Hit], Field]


class Piece(NamedTuple):
    solids: Sequence[Solid]
    middle: float  # the height that is in the middle of the sprite
    pitch: float = (
        24  # the degrees that it is seen from above: less than the board, so that it shows its face
    )
    shadow: float = 0.15  # the radius of the one that it stands on


def _colour(code: int) -> Field:
    return np.array(rgb(code)[:3])


def _mixed(first: Field, second: Field, part: Field) -> Field:
    return first + (second - first) * np.clip(part, 0, 1)[..., None]


def _shaded(dark: Field, light: Field) -> Callable[[Hit], Field]:
    return lambda hit: _mixed(dark, light, hit.light) + 0.3 * ramp(0.9, 1, hit.light)[..., None]


def _most(*fields: Field) -> Field:
    return np.asarray(np.maximum.reduce(fields))


def _least(*fields: Field) -> Field:
    return np.asarray(np.minimum.reduce(fields))


def _turned(first: Field, second: Field, angle: float) -> tuple[Field, Field]:
    cos, sin = math.cos(angle), math.sin(angle)
    return cos * first - sin * second, sin * first + cos * second


def _slab(outline: Field, depth: Field, bevel: float) -> Field:
    """Where both distances are negative, with its edge rounded."""
    first, second = outline + bevel, depth + bevel
    inside = np.minimum(np.maximum(first, second), 0)
    return np.asarray(np.hypot(np.maximum(first, 0), np.maximum(second, 0)) + inside - bevel)


def _hexagon(x: Field, z: Field) -> Field:
    return np.maximum(0.866 * np.abs(x) + 0.5 * np.abs(z), np.abs(z))


def _strokes(x: Field, y: Field, strokes: Sequence[Sequence[Point]]) -> Field:
    found = []
    for (ax, ay), (bx, by) in (pair for stroke in strokes for pair in pairwise(stroke)):
        dx, dy = bx - ax, by - ay
        along = np.clip(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy), 0, 1)
        found.append(np.hypot(x - ax - along * dx, y - ay - along * dy))
    return _least(*found)


def _symbol(x: Field, y: Field, letter: str, radius: float) -> Field:
    """1 inside the letter's symbol."""
    radii, repeats = SYMBOLS[letter]
    corners = spikes((0, 0), [radius * part for part in radii], repeats)
    inside = np.zeros(x.shape, bool)
    for (ax, ay), (bx, by) in pairwise([*corners, corners[0]]):
        inside ^= ((ay > -y) != (by > -y)) & (x < ax + (-y - ay) * (bx - ax) / (by - ay + 1e-9))
    return inside.astype(float)


def stone(number: int, *, is_next: bool) -> Piece:
    """No two are chipped alike. The number of the one that is next shines."""
    dice, hand = np.random.default_rng(number), 1 if number % 2 else -1
    faces = [
        ((0, 0.1, -1), 0.078),
        ((0, 0.1, 1), 0.08),
        *(((side, 0.11, 0), 0.142) for side in (-1, 1)),
        *(((side, dice.uniform(0.12, 0.26), -0.95), 0.138) for side in (-1, 1)),
        ((0.35 * hand, 1, -0.15), 0.345),
        ((-hand, 0.85, -0.25), 0.268),
        ((hand, 0.6, -0.35), 0.24),
        ((dice.uniform(-0.3, 0.3), 0.8, -1), 0.247),
        ((0, -1, 0), 0),
    ]

    def groove(x: Field, y: Field) -> Field:
        return 0.0158 * _strokes(x / 0.0158, (0.172 - y) / 0.0158, DIGITS[number])

    def rock(x: Field, y: Field, z: Field) -> Field:
        planes = [(a * x + b * y + c * z) / math.hypot(a, b, c) - far for (a, b, c), far in faces]
        worn = np.log(sum(np.exp(260 * plane) for plane in planes)) / 260
        return np.asarray(worn + 0.0016 * np.sin(47 * y + 31 * x + number) * np.sin(53 * x - 20 * y))

    def paint(hit: Hit) -> Field:
        x, y, _, light = hit
        grit = 0.04 * np.sin(310 * x + 9 * np.sin(170 * y)) * np.sin(290 * y + 7 * np.sin(130 * x))
        colour = _mixed(_colour(0x222A40), _colour(0xB4C0D4), light**2.6 + 0.5 * y - 0.08 + grit)
        moss = ramp(0.01, -0.01, y - 0.035 - 0.03 * np.sin(28 * x + 2 * number) - 0.25 * grit)
        colour = _mixed(colour, _mixed(_colour(0x1C3826), _colour(0x6C9C50), light + 3 * grit), moss)
        cut = groove(x, y)
        colour = _mixed(colour, _colour(0x0A1024), 0.85 * ramp(0.027, 0.021, groove(x + 0.003, y - 0.003)))
        if not is_next:
            return _mixed(colour, _colour(0xF0EAD8), ramp(0.0165, 0.0135, cut))
        colour = colour + _colour(0x0878E0) * ramp(0.075, 0.005, cut)[..., None]
        return _mixed(
            _mixed(colour, _colour(0x58E0FF), ramp(0.02, 0.017, cut)), np.ones(3), ramp(0.015, 0.008, cut)
        )

    def pebbles(x: Field, y: Field, z: Field) -> Field:
        places = (0.125 * hand, -0.05, 0.036), (-0.13 * hand, -0.03, 0.028)
        return _least(*(np.abs(x - a) * 0.3 + np.hypot(np.hypot(x - a, z - c), y) - r for a, c, r in places))

    return Piece([Solid(rock, paint), Solid(pebbles, _shaded(_colour(0x222A40), _colour(0x8894AC)))], 0.165)


def lantern() -> Piece:
    def radius(y: Field) -> Field:
        return 0.072 + 0.18 * (y - 0.04)

    def glass(x: Field, y: Field, z: Field) -> Field:
        return _most(_hexagon(x, z) - radius(y), np.abs(y - 0.135) - 0.1)

    def flame(hit: Hit) -> Field:
        far = np.hypot(hit.x * (1.3 + 7 * np.maximum(hit.y - 0.08, 0)), 0.85 * (hit.y - 0.1))
        colour = _mixed(_colour(0xF4622C), _colour(0xFFD890), ramp(0.15, 0.03, far))
        return _mixed(colour, _colour(0xFFFFF4), ramp(0.056, 0.04, far))

    def iron(x: Field, y: Field, z: Field) -> Field:
        across, wide, (x, z) = _hexagon(x, z), radius(y), np.abs((x, z))
        bars = np.minimum(np.hypot(x - 1.155 * wide, z), np.hypot(x - 0.577 * wide, z - wide)) - 0.008
        return _least(
            _slab(across - 0.098, np.abs(y - 0.02) - 0.02, 0.006),
            _most(bars, np.abs(y - 0.135) - 0.11),
            _most(0.6 * (across - 0.128 + 1.3 * (y - 0.25)), np.abs(y - 0.28) - 0.04),
            np.hypot(np.hypot(x, y - 0.35) - 0.034, z) - 0.01,
        )

    return Piece([Solid(glass, flame), Solid(iron, _shaded(_colour(0x1C1018), _colour(0x8C5844)))], 0.17, 18)


def crystal() -> Piece:
    # Where each stands, how it leans, and its radius and length
    shards = [
        (0, 0, 0.05, 0.058, 0.39),
        (0.03, -0.02, 0.55, 0.042, 0.26),
        (-0.03, -0.02, -0.52, 0.044, 0.28),
        (0.015, -0.075, 0.75, 0.03, 0.15),
        (-0.02, -0.075, -0.85, 0.028, 0.14),
    ]

    def ice(x: Field, y: Field, z: Field) -> Field:
        found = []
        for right, back, lean, radius, length in shards:
            aside, up = _turned(x - right, y, lean)
            across = _hexagon(*_turned(aside, z - back, 0.35))
            found.append(
                _most(across - radius * (0.72 + 0.4 * up / length), 0.55 * (1.5 * across + up - length), -up)
            )
        return _least(*found)

    def paint(hit: Hit) -> Field:
        colour = _mixed(_colour(0x1C50A0), _colour(0xF0FFFF), ramp(0.2, 0.9, hit.light))
        colour = _mixed(colour, _colour(0x1890C0), 0.7 * ramp(0.22, 0, hit.y))
        return colour + 0.12 * ramp(0.6, 0.9, np.sin(36 * hit.y + 50 * hit.x))[..., None]

    return Piece([Solid(ice, paint)], 0.17)


def _enamel(letter: str) -> Callable[[Hit], Field]:
    colour = np.array(KEY_COLOURS[letter][:3])
    return _shaded(0.5 * colour**2, 0.2 + 0.85 * colour)


def _medal(letter: str, centre: Point, radius: float, front: float) -> Solid:
    """A disc that bears the letter's symbol."""
    colour = np.array(KEY_COLOURS[letter][:3])

    def disc(x: Field, y: Field, z: Field) -> Field:
        return _slab(np.hypot(x - centre[0], y - centre[1]) - radius, np.abs(z - front) - 0.018, 0.012)

    def paint(hit: Hit) -> Field:
        x, y = hit.x - centre[0], hit.y - centre[1]
        face = _mixed(0.3 + 0.75 * colour, colour, 0.5 + (x - y) / radius / 2)
        face = _mixed(_enamel(letter)(hit), face, ramp(0.86 * radius, 0.8 * radius, np.hypot(x, y)))
        return _mixed(face, 0.16 * colour, _symbol(x, y, letter, 0.68 * radius))

    return Solid(disc, paint)


def gate(letter: str) -> Piece:
    def arch(x: Field, y: Field, z: Field) -> Field:
        wall = _slab(np.abs(np.hypot(x, np.maximum(y - 0.18, 0)) - 0.135) - 0.026, np.abs(z) - 0.034, 0.012)
        feet = _slab(
            _most(np.abs(np.abs(x) - 0.135) - 0.036, np.abs(z) - 0.044), np.abs(y - 0.018) - 0.018, 0.008
        )
        return _least(_most(wall, -y), feet)

    def bars(x: Field, y: Field, z: Field) -> Field:
        rods = np.minimum(np.hypot((x + 0.029) % 0.058 - 0.029, z), np.hypot(y - 0.06, z)) - 0.009
        return _most(rods, np.hypot(x, np.maximum(y - 0.18, 0)) - 0.13, -y)

    solids = [Solid(arch, _enamel(letter)), Solid(bars, _enamel(letter))]
    return Piece([*solids, _medal(letter, (0, 0.205), 0.088, -0.04)], 0.155, 18, 0.16)


def key(letter: str) -> Piece:
    """It lies corner to corner, where there are no doors."""

    def shank(x: Field, y: Field, z: Field) -> Field:
        strokes = [[(0, 0), (0.21, 0), (0.21, -0.07)], [(0.135, 0), (0.135, -0.055)]]
        return np.hypot(_strokes(*_turned(x, y, 0.7), strokes), z) - 0.022

    return Piece([Solid(shank, _enamel(letter)), _medal(letter, (-0.06, 0.05), 0.105, -0.01)], 0, 10, 0)


def seal(letter: str | None) -> Piece:
    """The straps that hold the ring shut, and the boss that says what is owed: a key, or else stops."""
    iron = _shaded(_colour(0x303850), _colour(0xB8C4DC))

    def straps(x: Field, y: Field, z: Field) -> Field:
        along, aside = np.sort(np.abs(_turned(x, y, math.pi / 4)), axis=0)[::-1]
        strap = _slab(_slab(along - 0.212, aside - 0.026, 0.018), np.abs(z - 0.5 * along**2) - 0.012, 0.009)
        return _least(strap, np.hypot(np.hypot(along - 0.18, aside), z - 0.006) - 0.014)

    def boss(x: Field, y: Field, z: Field) -> Field:
        return _slab(np.hypot(x, y) - 0.125, np.abs(z + 0.02) - 0.018, 0.014)

    def paint(hit: Hit) -> Field:
        return _mixed(iron(hit), _colour(0x101830), ramp(0.111, 0.107, np.hypot(hit.x, hit.y)))

    if letter:
        return Piece([Solid(straps, _enamel(letter)), _medal(letter, (0, 0), 0.11, -0.02)], 0, 0, 0)
    return Piece([Solid(straps, iron), Solid(boss, paint)], 0, 0, 0)


def pieces() -> Iterator[tuple[str, Piece]]:
    yield from (("lamp", lantern()), ("frost", crystal()), ("seal", seal(None)))
    for number in DIGITS:
        yield f"stop-{number}", stone(number, is_next=False)
        yield f"stop-{number}-next", stone(number, is_next=True)
    for letter in KEY_COLOURS:
        yield from ((f"{model.__name__}-{letter}", model(letter)) for model in (key, gate, seal))


def paint(piece: Piece) -> Image.Image:
    """With a dark keyline, so that it shows on a pale floor."""
    side = _PIXELS * _OVERSAMPLING
    steps = ((np.arange(side) + 0.5) / side - 0.5) * SPRITE_SIZE
    right, up = (grid.ravel() for grid in np.meshgrid(steps, -steps))
    sin, cos = math.sin(math.radians(piece.pitch)), math.cos(math.radians(piece.pitch))
    ahead = np.array([[0], [-sin], [cos]])
    at = np.array([right, piece.middle + up * cos, up * sin]) - 0.3 * ahead

    def distance(points: Field) -> Field:
        return _least(*(solid.distance(*points) for solid in piece.solids))

    nearest, going = np.ones_like(right), np.arange(right.size)
    for _ in range(90):
        clear = distance(at[:, going])
        nearest[going] = np.minimum(nearest[going], clear)
        at[:, going] += 0.8 * clear * ahead
        going = going[(clear > 0.0003) & (at[2, going] < 0.3)]

    picture = np.tile([0.03, 0.035, 0.08, 0], (right.size, 1))
    if piece.shadow:
        foot = np.hypot(right - 0.015, 2.2 * (up + piece.middle * cos + 0.01))
        picture[:, 3] = 0.5 * ramp(1.3 * piece.shadow, 0.7 * piece.shadow, foot)
    picture[nearest < _KEYLINE, 3] = 1

    at = at[:, (solid_here := nearest < 0.002)]
    normal = np.array(
        [distance(at + step[:, None]) - distance(at - step[:, None]) for step in np.eye(3) / 800]
    )
    normal /= np.linalg.norm(normal, axis=0) + 1e-9
    openness = 0.6 + 0.4 * np.clip(distance(at + 0.03 * normal) / 0.03, 0, 1)
    hit = Hit(at[0], at[1], at[2], np.clip(0.18 + 0.82 * (_SUN @ normal), 0, 1) * openness)
    which = np.argmin([solid.distance(*at) for solid in piece.solids], axis=0)
    picture[solid_here, :3] = np.choose(which[:, None], [solid.paint(hit) for solid in piece.solids])
    pixels = np.round(255 * np.clip(picture, 0, 1)).astype(np.uint8).reshape(side, side, 4)
    return Image.fromarray(pixels).reduce(_OVERSAMPLING)
