"""Plays a turn's events back, at a pace that the eye can follow.

The visits sweep down the screen at an even speed, and an event happens as the sweep reaches its cell. So the
order is the rules' own, a falling block keeps pace with the sweep, and a full board takes no longer than an
empty one.
"""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.core.grid import Cell
from mazeblocks.kinds.cloud.play import look
from mazeblocks.kinds.cloud.play.picture import ShownBlock, ShownWall
from mazeblocks.kinds.cloud.play.placement import middle_of
from mazeblocks.kinds.cloud.rules import events
from mazeblocks.kinds.cloud.rules.geometry import Direction, Edge
from mazeblocks.kinds.cloud.rules.pieces import COUNTERS, Block, Wall
from mazeblocks.kinds.cloud.rules.puzzle import Cloud, CloudState
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.toolkit.rect import Point, clamp

_ROW_SPREAD = 0.8  # how much of a row's time passes between its leftmost and its rightmost visit
_LEAN = 0.09  # cells that a block leans towards what stops it
_LEAVES_BY = 0.8  # the fraction of its last step that a leaving block is seen to take


class Flight(NamedTuple):
    """A counted block between the cloud and the land or sky."""

    block: Block
    place: Point  # where it crosses the board's rim
    number: int  # which of its counter's blocks it is, from 1
    returning: bool
    fraction: float = 0.0

    @property
    def soaked(self) -> float:
        """How much of its change the land or sky shows."""
        fraction = (
            self.fraction / look.LANDING if self.returning else 1 - (1 - self.fraction) / (1 - look.LANDING)
        )
        return eased(clamp(fraction, 0, 1))


@dataclass(frozen=True)
class _Interval:
    begins: float = -math.inf
    lasts: float = 1.0

    def fraction(self, now: float) -> float:
        return clamp((now - self.begins) / self.lasts, 0, 1)


@dataclass
class _TrackedBlock:
    block: Block
    source: Point
    target: Point
    moving: _Interval = _Interval()
    leaning: _Interval = _Interval()
    lean: Point = (0, 0)
    flashing: _Interval = _Interval()
    arriving: _Interval = _Interval()
    vanishing: _Interval = _Interval(math.inf)

    def shown(self, now: float) -> ShownBlock:
        along, gone, here = (
            self.moving.fraction(now),
            self.vanishing.fraction(now),
            eased(self.arriving.fraction(now)),
        )
        lean = _LEAN * math.sin(math.pi * self.leaning.fraction(now))
        x, y = (
            start + (end - start) * along + towards * lean
            for start, end, towards in zip(self.source, self.target, self.lean, strict=True)
        )
        return ShownBlock(self.block, (x, y), here * (1 - gone**2), 1 - self.flashing.fraction(now))


class Playback:
    """Shows `state`, and then what `happenings` make of it with `down` down."""

    def __init__(
        self,
        cloud: Cloud,
        state: CloudState,
        happenings: Sequence[events.CloudEvent] = (),
        down: Direction = Direction.S,
    ) -> None:
        self._returns = cloud.returns
        blocks = zip(cloud.lattice.cells, cloud.blocks(state).items, strict=True)
        self._pieces = {cell: _TrackedBlock(block, cell, cell) for cell, block in blocks if block}
        self._all_pieces = list(self._pieces.values())
        self._walls = cloud.walls(state)
        self._struck: dict[Edge, _Interval] = {}
        self._broken: dict[Edge, _Interval] = {}
        self.counters = state.contents.counters
        self.queue = cloud.queue(state)
        self._flights: list[tuple[Flight, _Interval]] = []
        self._now = self._ends = 0.0
        self._visited_at = _sweep(cloud.lattice.cells, down) if happenings else {}
        self._due = deque(self._timed(happenings))

    @property
    def running(self) -> bool:
        return bool(self._due) or self._now < self._ends

    def advance(self, seconds: float) -> None:
        self._now += seconds
        while self._due and self._due[0][0] <= self._now:
            self._apply(*self._due.popleft())

    def blocks(self) -> tuple[ShownBlock, ...]:
        return tuple(piece.shown(self._now) for piece in self._all_pieces)

    def walls(self) -> tuple[ShownWall, ...]:
        flashes = {edge: 1 - interval.fraction(self._now) for edge, interval in self._struck.items()}
        sizes = {edge: 1 - eased(interval.fraction(self._now)) for edge, interval in self._broken.items()}
        return tuple(
            ShownWall(wall, edge, sizes.get(edge, 1.0), flashes.get(edge, 0.0))
            for edge, wall in self._walls.items()
        )

    def flights(self) -> list[Flight]:
        flights = (
            flight._replace(fraction=interval.fraction(self._now)) for flight, interval in self._flights
        )
        return [flight for flight in flights if flight.fraction < 1]

    def levels(self) -> tuple[float, ...]:
        """The counters as the land and sky show them: each change only as its flight arrives."""
        levels: dict[str | None, float] = dict(zip(COUNTERS, self.counters, strict=True))
        for flight in self.flights():
            levels[flight.block.nature.counter] += (1 - flight.soaked) * (1 if flight.returning else -1)
        return tuple(levels.values())

    def _timed(self, happenings: Sequence[events.CloudEvent]) -> list[tuple[float, events.CloudEvent]]:
        visits = [event for event in happenings if not isinstance(event, events.Returned)]
        first = self._visited_at[visits[0].cell] if visits else 0.0
        timed = [(self._visited_at[event.cell] - first, event) for event in visits]
        settled = timed[-1][0] + look.FLASH if timed else 0.0
        returns = happenings[len(visits) :]
        pause = min(look.STEP, look.RETURNING / max(1, len(returns)))
        return timed + [(settled + pause * place, event) for place, event in enumerate(returns)]

    def _schedule(self, begins: float, lasts: float) -> _Interval:
        self._ends = max(self._ends, begins + lasts)
        return _Interval(begins, lasts)

    def _apply(self, moment: float, event: events.CloudEvent) -> None:
        cell = event.cell
        match event:
            case events.Stepped(target=target):
                # A falling block must have landed by the time its new cell is visited.
                next_visit = self._visited_at[target] - self._visited_at[cell]
                self._pieces[target] = self._send(cell, target, moment, max(next_visit, 0) or 2 * look.STEP)
            case events.Left(target=target):
                self._leave(cell, target, moment)
            case events.Swallowed(edge=edge):
                piece = self._send(cell, middle_of(edge)[0], moment, look.FLASH)
                piece.vanishing = piece.moving
            case events.Blocked(by=obstacle) | events.Cornered(target=obstacle):
                self._lean(cell, obstacle, moment)
            case events.Bumped(edge=edge):
                self._lean(cell, middle_of(edge)[0], moment)
                self._struck[edge] = self._schedule(moment, look.FLASH)
            case events.Reversed():
                piece = self._pieces[cell]
                piece.block, piece.flashing = piece.block.turned, self._schedule(moment, look.FLASH)
            case events.WallChanged(edge=edge, wall=None):
                self._broken[edge] = self._schedule(moment, look.FLASH)
            case events.WallChanged(edge=edge, wall=Wall() as wall):
                self._walls[edge], self._struck[edge] = wall, self._schedule(moment, 2 * look.FLASH)
            case events.Returned(block=block):
                arriving = self._schedule(moment + look.FLIGHT * look.LANDING, look.RETURNING)
                self._pieces[cell] = _TrackedBlock(block, cell, cell, arriving=arriving)
                self._all_pieces.append(self._pieces[cell])
                self.queue.remove((cell, block))
                self._count(block, -1, cell, moment)

    def _send(self, cell: Cell, target: Point, moment: float, seconds: float) -> _TrackedBlock:
        piece = self._pieces.pop(cell)
        piece.source, piece.target, piece.moving = cell, target, self._schedule(moment, seconds)
        return piece

    def _leave(self, cell: Cell, target: Cell, moment: float) -> None:
        beyond = cell.x + (target.x - cell.x) * _LEAVES_BY, cell.y + (target.y - cell.y) * _LEAVES_BY
        piece = self._send(cell, beyond, moment, 1.4 * look.STEP)
        piece.vanishing = piece.moving
        self._count(
            piece.block, 1, ((cell.x + target.x) / 2, (cell.y + target.y) / 2), moment + look.STEP / 2
        )
        if self._returns and piece.block.nature.counter:
            self.queue.append((cell, piece.block))

    def _lean(self, cell: Cell, towards: Point, moment: float) -> None:
        piece, distance = self._pieces[cell], math.dist(cell, towards)
        piece.lean = (towards[0] - cell.x) / distance, (towards[1] - cell.y) / distance
        piece.leaning = self._schedule(moment, 1.5 * look.STEP)

    def _count(self, block: Block, change: int, place: Point, moment: float) -> None:
        if block.nature.counter is None:
            return
        counts, which = list(self.counters), COUNTERS.index(block.nature.counter)
        flight = Flight(block, place, counts[which] + max(change, 0), returning=change < 0)
        self._flights.append((flight, self._schedule(moment, look.FLIGHT)))
        counts[which] += change
        self.counters = tuple(counts)


def _sweep(cells: Sequence[Cell], down: Direction) -> dict[Cell, float]:
    """The moment of each cell's visit."""
    places = [down.place_on_screen(cell) for cell in cells]
    lows, rights = zip(*places, strict=True)
    row_seconds = min(look.STEP / math.hypot(*down.offset), look.LONGEST_FALL / (max(lows) - min(lows) + 1))
    spread = _ROW_SPREAD / (max(rights) - min(rights) + 1)
    return {
        cell: (low + right * spread) * row_seconds for cell, (low, right) in zip(cells, places, strict=True)
    }
