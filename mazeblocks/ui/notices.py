"""Messages that show for a while, one at a time."""

from collections import deque
from collections.abc import Iterable

from mazeblocks.ui import theme


class Notices:
    def __init__(self) -> None:
        self._queue: deque[str] = deque()
        self._seconds_left = 0.0

    @property
    def shown(self) -> str | None:
        return self._queue[0] if self._queue else None

    def show(self, text: str, seconds: float) -> None:
        """At once, in place of the present one."""
        self.dismiss()
        self._queue.appendleft(text)
        self._seconds_left = seconds

    def dismiss(self) -> None:
        if self._queue:
            self._queue.popleft()
        self._seconds_left = theme.NOTICE

    def tick(self, seconds: float, arrivals: Iterable[str]) -> bool:
        """Arrivals wait their turn. True if another notice, or none, now shows."""
        before = self.shown
        self._seconds_left -= seconds
        if before is None or self._seconds_left <= 0:
            self.dismiss()
        self._queue.extend(arrivals)
        return self.shown != before
