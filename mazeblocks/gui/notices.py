"""Messages that show for a while, one at a time."""

from collections import deque
from collections.abc import Callable, Iterable

from mazeblocks.gui import skin


class Notices:
    def __init__(self) -> None:
        self._queue: deque[str] = deque()
        self._seconds_left = 0.0
        self._holds: Callable[[], bool] | None = None

    @property
    def shown(self) -> str | None:
        return self._queue[0] if self._queue else None

    def show(self, text: str, seconds: float, holds: Callable[[], bool] | None = None) -> None:
        """At once, in place of the present one. It goes early when `holds` turns false."""
        self.dismiss()
        self._queue.appendleft(text)
        self._seconds_left, self._holds = seconds, holds

    def dismiss(self) -> None:
        if self._queue:
            self._queue.popleft()
        self._seconds_left, self._holds = skin.NOTICE, None

    def tick(self, seconds: float, arrivals: Iterable[str]) -> bool:
        """Arrivals wait their turn. True if another notice, or none, now shows."""
        before = self.shown
        self._seconds_left -= seconds
        if before is None or self._seconds_left <= 0 or (self._holds is not None and not self._holds()):
            self.dismiss()
        self._queue.extend(arrivals)
        return self.shown != before
