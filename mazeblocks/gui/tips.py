"""When a control's tip is due."""

import math

_DELAY = 0.5


class TipTimer:
    def __init__(self) -> None:
        self._wait = math.inf

    @property
    def due(self) -> bool:
        return self._wait <= 0

    def restart(self, *, wanted: bool) -> None:
        self._wait = _DELAY if wanted else math.inf

    def tick(self, seconds: float) -> bool:
        """True as the tip falls due."""
        self._wait -= seconds
        return -seconds < self._wait <= 0
