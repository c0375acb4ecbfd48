"""How far pieces are from their cells while they glide, spin, shake or are dealt."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from mazeblocks.core.grid import Cell
from mazeblocks.core.puzzle import Moved
from mazeblocks.ui.toolkit.rect import clamp

# Seconds
GLIDE = 0.28
SPIN = 1.5 * GLIDE
SHAKE = 0.35
DEAL = 0.4
CELEBRATION = 0.9
PULSE = 4.5
GOAL_TURN = 7.0
TUTORIAL_LOOP = 3.0
PLAN_LOOP = 3.6

PLAN_AT_REST = 0.5  # the moment of that loop to show when motion is reduced


LIFT = 0.34  # cells that a piece is carried above another


class Offset(NamedTuple):
    x: float = 0.0
    y: float = 0.0
    lift: float = 0.0


AT_REST = Offset()


def eased(fraction: float) -> float:
    return fraction * fraction * (3 - 2 * fraction)


class Timer:
    """The progress of one animation, from 0 to 1. It rests at 1."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.progress = 1.0

    @property
    def running(self) -> bool:
        return self.progress < 1

    def start(self) -> None:
        self.progress = 0.0

    def finish(self) -> None:
        self.progress = 1.0

    def tick(self, seconds: float) -> bool:
        """True if it moved on."""
        was_running = self.running
        self.progress = min(1.0, self.progress + seconds / self._seconds)
        return was_running


class Motion:
    """One animation at a time. The board is already in its new state, so starting another loses nothing.

    On a board that wraps, an offset may carry a piece over the edge. The view draws it on the other side.
    """

    def __init__(self) -> None:
        self._glide, self._shake, self._deal = Timer(GLIDE), Timer(SHAKE), Timer(DEAL)
        self._spin = Timer(SPIN)
        self._starts: dict[Cell, Offset] = {}
        self._carried: Cell | None = None
        self._cells: list[Cell] = []
        self._pivot, self._clockwise = Cell(0, 0), True

    @property
    def gliding(self) -> bool:
        return self._glide.running or self._spin.running

    def glide(self, moves: Iterable[Moved], held: Mapping[Cell, Offset], carried: Cell | None) -> None:
        """Pieces set out from where a drag `held` them. The one that ends on `carried` goes over the rest."""
        self.finish()
        self._starts = {}
        for source, target in moves:
            at = held.get(source, AT_REST)
            self._starts[target] = Offset(source.x + at.x - target.x, source.y + at.y - target.y, at.lift)
        self._carried = carried
        self._glide.start()

    def settle(self, offsets: Mapping[Cell, Offset]) -> None:
        """The pieces glide back to their own cells."""
        self.glide([Moved(cell, cell) for cell in offsets], offsets, carried=None)

    def spin(self, cells: Iterable[Cell], pivot: Cell, *, clockwise: bool) -> None:
        """The pieces arrive on `cells` by a quarter turn about the pivot."""
        self.finish()
        self._cells, self._pivot, self._clockwise = list(cells), pivot, clockwise
        self._spin.start()

    def shake(self, cells: Iterable[Cell]) -> None:
        self.finish()
        self._cells = list(cells)
        self._shake.start()

    def deal(self, cells: Iterable[Cell]) -> None:
        """The pieces hop in a wave from the top left, as after a scramble."""
        self.finish()
        self._cells = list(cells)
        self._deal.start()

    def finish(self) -> None:
        for timer in (self._glide, self._spin, self._shake, self._deal):
            timer.finish()

    def tick(self, seconds: float) -> bool:
        return any(timer.tick(seconds) for timer in (self._glide, self._spin, self._shake, self._deal))

    def offsets(self) -> dict[Cell, Offset]:
        if self._glide.running:
            return {cell: self._gliding(cell, start) for cell, start in self._starts.items()}
        if self._spin.running:
            return {cell: self._spinning(cell) for cell in self._cells}
        if self._shake.running:
            progress = self._shake.progress
            return dict.fromkeys(
                self._cells, Offset(0.035 * (1 - progress) * math.sin(3 * math.tau * progress))
            )
        if self._deal.running:
            farthest = max((cell.x + cell.y for cell in self._cells), default=0) or 1
            hops = {cell: 2 * self._deal.progress - (cell.x + cell.y) / farthest for cell in self._cells}
            return {
                cell: Offset(lift=LIFT * math.sin(math.pi * hop)) for cell, hop in hops.items() if 0 < hop < 1
            }
        return {}

    def _gliding(self, cell: Cell, start: Offset) -> Offset:
        """What is carried rises first, and lands with a small bounce."""
        progress = self._glide.progress
        left = 1 - eased(clamp((progress - 0.06) / 0.72, 0, 1))
        aloft = clamp(min(progress / 0.22, (0.84 - progress) / 0.22), 0, 1)
        bounce = 0.09 * math.sin(math.pi * clamp((progress - 0.84) / 0.16, 0, 1))
        lift = start.lift * (1 - progress**3)
        if cell == self._carried and not start.lift:
            lift = LIFT * (math.sin(math.pi / 2 * aloft) + bounce)
        return Offset(start.x * left, start.y * left, lift)

    def _spinning(self, cell: Cell) -> Offset:
        progress = self._spin.progress
        angle = (1 - eased(progress)) * math.pi / 2 * (-1 if self._clockwise else 1)
        sin, cos = math.sin(angle), math.cos(angle)
        x, y = cell.x - self._pivot.x, cell.y - self._pivot.y
        lift = LIFT * min(1.0, 2.5 * math.sin(math.pi * progress))
        return Offset(x * cos - y * sin - x, x * sin + y * cos - y, lift)
