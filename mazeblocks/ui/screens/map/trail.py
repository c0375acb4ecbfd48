"""Lays a world's levels on a diagonal lattice: a road that winds across and down, with side branches."""

from collections.abc import Sequence
from typing import NamedTuple

LEAST_COLUMNS = 3
_WAVE = 2, 1, 0, 1, 2, 3, 2, 1, 0, 1


class TrailStop(NamedTuple):
    column: int
    row: int
    comes_from: int | None  # the stop that leads here, which is a diagonal neighbour


def lay_trail(challenges: Sequence[bool], columns: int) -> list[TrailStop]:
    """One stop for each level, told by whether it is a challenge. Columns and rows start at 0."""
    road = [place for place, challenge in enumerate(challenges) if not challenge] or [0][: len(challenges)]
    stops: dict[int, TrailStop] = {}
    for step, (column, row) in enumerate(_winding(len(road), max(LEAST_COLUMNS, columns))):
        stops[road[step]] = TrailStop(column, row, road[step - 1] if step else None)
    for place in range(len(challenges)):
        if place not in stops:
            stops[place] = _branch(stops, place, max(LEAST_COLUMNS, columns), road)
    top = min((stop.row for stop in stops.values()), default=0)
    return [stops[place]._replace(row=stops[place].row - top) for place in range(len(challenges))]


def _winding(count: int, columns: int) -> list[tuple[int, int]]:
    """It zigzags along a row, and only descends near a turn, which keeps one sweep clear of the next."""
    spots, span = [(0, 0)][:count], columns - 1
    if count <= columns:  # one sweep has room for taller waves
        return [(column, _WAVE[column % len(_WAVE)]) for column in range(count)]
    rose = False
    for step in range(count - 1):
        sweep, along = divmod(step, span)
        turning = (sweep > 0 and along < 2) or (along >= span - 2 and count - 1 > (sweep + 1) * span)
        rose = not (turning or rose)
        column, row = spots[-1]
        spots.append((column + (-1 if sweep % 2 else 1), row + (-1 if rose else 1)))
    return spots


def _branch(stops: dict[int, TrailStop], place: int, columns: int, road: list[int]) -> TrailStop:
    """Off a level near it, and clear of the rest. There is always room under the lowest stop."""
    taken = {stop[:2] for stop in stops.values()}
    free = [
        TrailStop(stop.column + across, stop.row + down, origin)
        for origin, stop in stops.items()
        for across in (1, -1)
        for down in (-1, 1)
        if 0 <= stop.column + across < columns and (stop.column + across, stop.row + down) not in taken
    ]

    def awkwardness(stop: TrailStop) -> float:
        beside = sum((stop.column + x, stop.row + y) in taken for x in (-1, 1) for y in (-1, 1))
        origin = stop.comes_from or 0
        return abs(place - origin) + 4 * beside + 6 * (origin not in road) + 4 * (origin == road[-1])

    return min(free, key=awkwardness)
