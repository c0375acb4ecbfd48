"""Keeps the second half of a double click off whatever the first half has put under the pointer."""

import math
from dataclasses import dataclass

from mazeblocks.gui.input.keys import Button
from mazeblocks.gui.rect import Point

SECONDS = 0.4  # from the first half's release to the second's press
_TREMOR = 5  # points that an unmoved pointer may wander


@dataclass
class _Click:
    point: Point
    button: Button
    target: object
    age: float = 0.0


class DoubleClickGuard:
    def __init__(self) -> None:
        self._last: _Click | None = None

    def clicked(self, point: Point, button: Button, target: object) -> None:
        self._last = _Click(point, button, target)

    def strays(self, point: Point, button: Button, target: object) -> bool:
        """Whether a press repeats the last click, yet would land on something else."""
        self.moved(point)
        return self._last is not None and self._last.button == button and self._last.target != target

    def moved(self, point: Point) -> None:
        if self._last is not None and math.dist(point, self._last.point) > _TREMOR:
            self.forget()

    def tick(self, seconds: float) -> None:
        if self._last is not None:
            self._last.age += seconds
            if self._last.age > SECONDS:
                self.forget()

    def forget(self) -> None:
        self._last = None
