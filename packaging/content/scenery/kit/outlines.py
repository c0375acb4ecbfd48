"""Flat shapes, as the corners of their outlines. Angles are in degrees."""

import math
from collections.abc import Sequence
from random import Random

Spot = tuple[float, float]
Outline = Sequence[Spot]


def polar(radius: float, angle: float) -> Spot:
    return radius * math.cos(math.radians(angle)), radius * math.sin(math.radians(angle))


def arc(radius: float, start: float, end: float, steps: int = 12, about: Spot = (0, 0)) -> list[Spot]:
    spots = (polar(radius, start + (end - start) * step / steps) for step in range(steps + 1))
    return [(about[0] + x, about[1] + y) for x, y in spots]


def polygon(radius: float, sides: int = 32) -> list[Spot]:
    return arc(radius, 0, 360, sides)[:-1]


def band(inner: float, outer: float, start: float, end: float) -> list[Spot]:
    steps = max(2, round(abs(end - start) / 3))
    return arc(outer, start, end, steps) + arc(inner, end, start, steps)


def doorway(width: float, height: float, x: float = 0, y: float = 0) -> list[Spot]:
    """Round-headed, from its left foot to its right."""
    half = width / 2
    return [(x - half, y), *arc(half, 180, 0, about=(x, y + height - half)), (x + half, y)]


def star(radius: float, waist: float, points: int) -> list[Spot]:
    return [polar(waist if tip % 2 else radius, 90 + 180 * tip / points) for tip in range(2 * points)]


def shoreline(radius: float, seed: float, roughness: float = 0.13, steps: int = 56) -> list[Spot]:
    """One seed gives one shape at every radius, so that shorelines nest like contours."""
    chance = Random(seed)
    waves = [(lobes, chance.uniform(0, math.tau), roughness * 2 / lobes) for lobes in (2, 3, 5, 7)]
    angles = [math.tau * step / steps for step in range(steps)]
    swells = [sum(size * math.sin(lobes * angle + phase) for lobes, phase, size in waves) for angle in angles]
    return [polar(radius * (1 + swell), math.degrees(a)) for a, swell in zip(angles, swells, strict=True)]


def sunflower(radius: float, count: int) -> list[Spot]:
    """Spots that fill a disc evenly, from the middle outwards."""
    return [polar(radius * math.sqrt((seed + 0.3) / count), 137.5 * seed) for seed in range(count)]


def swell(x: float, y: float) -> float:
    """Rolling ground, between about -1 and 1."""
    return (
        0.5 * math.sin(x + 1.3 * math.sin(0.7 * y))
        + 0.35 * math.sin(1.3 * y + 2 + math.sin(0.9 * x))
        + 0.15 * math.sin(2.9 * x - 2.3 * y)
    )
