"""Each world's shape: the course of its road, and what its levels stand on.

Lengths are in spacings, which the page scales to fit. y runs down.
"""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate, cycle, islice, pairwise
from typing import NamedTuple

from mazeblocks.themes.cutouts import FORESHORTENING
from mazeblocks.ui.toolkit.rect import Point, Rect

STONE_ROOM = 0.9, 0.8  # what a level takes, across and down
_SLOPE = FORESHORTENING
_STRIDE = 1.35

Course = Callable[[int], list[Point]]  # where that many levels stand


def _walked(*steps: Point) -> Course:
    """A course that repeats these steps."""

    def course(count: int) -> list[Point]:
        taken = islice(cycle(steps), count - 1)
        return list(accumulate(taken, lambda a, b: (a[0] + b[0], a[1] + b[1]), initial=(0.0, 0.0)))

    return course


def _switchbacks(run: int, down: int) -> Course:
    """Back and forth, `run` steps each way. It is steepest at the turns, which keeps its rows apart."""
    drops = [0.52 if step in (0, run - 1) else 0.16 for step in range(run)]
    return _walked(*((way * _STRIDE, drop * down) for way in (1, -1) for drop in drops))


def _meander(count: int) -> list[Point]:
    return [(1.15 * step, 0.75 * math.sin(1.05 * step)) for step in range(count)]


def _pass(count: int) -> list[Point]:
    """Over a summit."""
    return [(1.1 * step, 0.55 * abs(step - count // 2)) for step in range(count)]


def _summit(count: int) -> list[Point]:
    """Up to it, by ever shorter flights. It is worked out from the top."""
    steps = [((-1) ** run * 1.05, 0.52) for run in range(1, count + 1) for _ in range(run)]
    return _walked(*steps)(count)[::-1]


def _valley(count: int) -> list[Point]:
    return [
        (x, min(1.9, 0.25 * count) * math.sin(math.pi * step / max(1, count - 1)))
        for step, (x, _y) in enumerate(_pass(count))
    ]


def _arch(start: float, end: float, steps: int, bulge: float = 0.23) -> list[Point]:
    """Clockwise, without its last spot. Its ends are pointed, so that no step is upright."""
    shares = (step / steps for step in range(steps))
    return [
        (start + (end - start) * at, bulge * (start - end) * math.sin(math.pi * at) ** 0.8) for at in shares
    ]


def _ring(count: int) -> list[Point]:
    """From the front, where it leaves a gap."""
    half = max(3, (count + 1) // 2)
    spots, first = _arch(0, 1.3 * half, half) + _arch(1.3 * half, 0, half), -((half - 1) // 2)
    return [spots[first + step] for step in range(count)]


def _spiral(count: int) -> list[Point]:
    """Inwards, and so worked out from the middle."""
    spots, x, steps = [(0.1, 0.0)], -1.3, 3
    while len(spots) < count:
        across = -math.copysign(1.3 * steps - 0.4, x)
        spots += _arch(x, x + across, steps, 0.31)
        x, steps = x + across, steps + 1
    return spots[:count][::-1]


def _walls(count: int) -> list[Point]:
    """Round the four sides of a courtyard, from its gate at the front."""
    long = max(1, (count + 1) // 4)
    short = max(1, math.ceil(count / 2) - long)
    sides = ((-1.1, -1.1 * _SLOPE), long), ((1.1, -1.1 * _SLOPE), short), ((1.1, 1.1 * _SLOPE), long)
    return _walked(
        *(step for step, length in (*sides, ((-1.1, 1.1 * _SLOPE), count)) for _ in range(length))
    )(count)


_UP, _DOWN, _LEVEL = (1, -_SLOPE), (1, _SLOPE), (1.25, 0)
_WAVE = _walked(_UP, _UP, _DOWN, _DOWN, _DOWN, _UP)
_ZIGZAG = _walked(_UP, _DOWN)
_QUAY = _walked(*[_LEVEL] * 3, _DOWN)
_STAIRS = _walked((1.05, -0.62), (1.2, -0.1))
_RAINFALL = _walked((1.05, 0.55), (1.15, 0.05))

# What a long course becomes in a tall, narrow window
_UPRIGHT = {
    _WAVE: _walked(_UP, _UP, (-1, -_SLOPE), (-1, -_SLOPE)),
    _QUAY: _walked(*[_LEVEL] * 3, (-0.95, 1.3), (-1.25, 0), (-1.25, 0), (-0.95, 1.3)),
    _pass: _summit,
}


class Shape(NamedTuple):
    course: Course
    footing: str  # one of the cutouts' FOOTINGS


# By theme
SHAPES = {
    "first-light": Shape(_WAVE, "tower"),
    "waystones": Shape(_meander, "crag"),
    "lantern-quay": Shape(_QUAY, "pier"),
    "keep": Shape(_walls, "turret"),
    "deep-mine": Shape(_switchbacks(3, 1), "scaffold"),
    "frozen-pass": Shape(_pass, "ice"),
    "tide-mill": Shape(_ring, "gear"),
    "observatory": Shape(_spiral, "column"),
    "lighthouse": Shape(_switchbacks(2, -1), "tower"),
    "first-steps": Shape(_STAIRS, "tower"),
    "crossroads": Shape(_ZIGZAG, "crag"),
    "blind-alleys": Shape(_switchbacks(2, 1), "tower"),
    "solid-stone": Shape(_pass, "crag"),
    "new-bearings": Shape(_meander, "pier"),
    "lock-and-key": Shape(_QUAY, "turret"),
    "labyrinth": Shape(_spiral, "tower"),
    "sliding-halls": Shape(_valley, "column"),
    "clockwork": Shape(_ring, "gear"),
    "foundry": Shape(_RAINFALL, "gear"),
    "smithy": Shape(_ZIGZAG, "scaffold"),
    "first-rain": Shape(_meander, "cloud"),
    "slanting-rain": Shape(_RAINFALL, "cloud"),
    "thunderhead": Shape(_switchbacks(4, -1), "cloud"),
    "cold-front": Shape(_pass, "ice"),
    "water-cycle": Shape(_ring, "cloud"),
    "warming-sky": Shape(_STAIRS, "cloud"),
}
PLAIN = Shape(_WAVE, "tower")


class Slot(NamedTuple):
    spot: Point
    comes_from: int | None  # the slot that leads here


@lru_cache(maxsize=4)
def place_levels(optional: tuple[bool, ...], course: Course, width: float) -> list[Slot]:
    """A slot for each level: the road along its course, and the optional ones on side branches.

    Spots lie between 0 and `width` across, and from 0 down. A road that would not fit is drawn tighter, or
    else stood upright, or else winds to and fro.
    """
    road = [index for index, is_optional in enumerate(optional) if not is_optional] or [0]
    spots = course(len(road))
    winding = _switchbacks(max(1, int(0.8 * width / _STRIDE)), -1 if spots[-1][1] < -1 else 1)
    tried = (_squeezed(one(len(road)), width) for one in (course, _UPRIGHT.get(course, winding), winding))
    spots = next(spots for spots in tried if not _is_crowded(spots))
    slots = {
        index: Slot(spot, before) for index, spot, before in zip(road, spots, [None, *road], strict=False)
    }
    branches = [index for index in range(len(optional)) if index not in slots]
    width = max(0.8 * width, Rect.holding(spots).width + 1e-9)  # branches alone do not make the stones small
    for number, index in enumerate(branches):
        slots[index] = _branch(slots, road, (number + 1) / (len(branches) + 1), width)
    left, top = Rect.holding(slot.spot for slot in slots.values())[:2]
    return [Slot((x - left, y - top), before) for _, ((x, y), before) in sorted(slots.items())]


def _squeezed(spots: list[Point], width: float) -> list[Point]:
    share = width / max(width, Rect.holding(spots).width + 1e-6)
    return [(x * share, y) for x, y in spots]


def _is_crowded(spots: Sequence[Point]) -> bool:
    """Some stones would touch, or a bridge would be too steep."""
    if any(abs(one[0] - other[0]) < 0.85 for one, other in pairwise(spots)):
        return True
    return any(_collide(spot, other) for place, spot in enumerate(spots) for other in spots[:place])


def _collide(one: Point, other: Point) -> bool:
    return all(abs(one[axis] - other[axis]) < STONE_ROOM[axis] + 0.02 for axis in (0, 1))


_BRANCHES = [
    (way * across, up * down)
    for across, down in ((0.6, 1.05), (1.05, 0.7), (1.3, 0.25))
    for way in (1, -1)
    for up in (-1, 1)
]


def _branch(slots: dict[int, Slot], road: list[int], share: float, width: float) -> Slot:
    """About that share of the way along the road, and clear of the rest. Under the lowest there is room."""
    taken = [slot.spot for slot in slots.values()]
    links = [
        (slot.spot, slots[slot.comes_from].spot) for slot in slots.values() if slot.comes_from is not None
    ]
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in links]
    bounds, options = Rect.holding(taken), []
    for origin, ((x, y), before) in slots.items():
        cost = abs(road.index(origin) - share * (len(road) - 1)) if origin in road else len(road)
        if origin in (road[0], road[-1]):  # it would look like more of the road
            cost += 3
        # Up and Down each follow one branch.
        joined = [
            place for place, slot in slots.items() if slot.comes_from == origin and place not in road
        ] + ([] if origin in road else [before])
        used = {slots[place].spot[1] > y for place in joined if place is not None}
        for across, down in (step for step in _BRANCHES if (step[1] > 0) not in used):
            spot = x + across, y + down
            grown = bounds.joined_with(Rect(*spot, 0, 0))
            if grown.width <= width and not any(_collide(spot, other) for other in taken):
                halfway = x + across / 2, y + down / 2
                crowding = sum(max(0, 1.5 - math.dist(spot, one)) for one in taken if one != (x, y))
                crowding += 2 * sum(
                    max(0, 0.8 - math.dist(at, one)) for one in middles for at in (spot, halfway)
                )
                growth = 2 * (grown.height - bounds.height) + grown.width - bounds.width
                options.append((cost + 5 * crowding + growth, Slot(spot, origin)))
    return min(options)[1]
