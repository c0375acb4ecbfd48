"""The board's angle: held by the pointer, aimed by the keys, or easing to a direction."""

import math

from mazeblocks.kinds.cloud.play import look
from mazeblocks.kinds.cloud.play.placement import angle_for, shortest
from mazeblocks.kinds.cloud.rules.geometry import Direction
from mazeblocks.ui.board.motion import Timer, eased

_ARRIVED = 0.5  # degrees


class Dial:
    def __init__(self, directions: tuple[Direction, ...], down: Direction) -> None:
        self._directions = directions
        self.aim = down  # what the board is heading for, or would snap to
        self._start = self._end = angle_for(down)
        self._easing = Timer(look.TURN)

    @property
    def angle(self) -> float:
        return self._start + (self._end - self._start) * eased(self._easing.progress)

    @property
    def turning(self) -> bool:
        return self._easing.running

    def point(self, down: Direction, *, animated: bool) -> None:
        self.aim, self._start = down, self.angle
        self._end = self._start + shortest(angle_for(down) - self._start)
        self._easing.start()
        if not animated or math.isclose(self._start, self._end, abs_tol=_ARRIVED):
            self._easing.finish()

    def notch(self, clockwise: int, *, animated: bool) -> None:
        self.point(self.aim.turned(-clockwise * 8 // len(self._directions)), animated=animated)

    def twist(self, degrees: float) -> None:
        self._start = self._end = angle = self.angle + degrees
        self._easing.finish()
        self.aim = min(self._directions, key=lambda way: abs(shortest(angle_for(way) - angle)))

    def finish(self) -> None:
        self._easing.finish()

    def tick(self, seconds: float) -> bool:
        return self._easing.tick(seconds)
