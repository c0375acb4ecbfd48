"""Runs the clock of a timed game, and saves it often enough that a crash gives no time back."""

from collections.abc import Callable

from mazeblocks.core.history import History

_SECONDS_BETWEEN_SAVES = 1.0


class Timekeeper:
    def __init__(self, history: History, save_clock: Callable[[History], object]) -> None:
        self._history = history
        self._save_clock = save_clock
        self._unsaved = 0.0
        self.hold()

    def hold(self) -> None:
        """A player who comes back to a game gets to look at it first."""
        self._history.paused = self._history.now.attempt.time_left is not None

    def release(self) -> None:
        self._history.paused = False

    def tick(self, seconds: float) -> bool:
        """True if the clock is running."""
        running = self._history.tick(seconds)
        self._unsaved += seconds * running
        if self._unsaved >= _SECONDS_BETWEEN_SAVES:
            self.save()
        return running

    def save(self) -> None:
        self._unsaved = 0.0
        if self._history.now.attempt.time_left is not None:  # all else was saved as it happened
            self._save_clock(self._history)
